// Package icons holds the icons of game-icons.net. Each is compressed by
// itself, so that a build pays only for those that it prints.
package icons

import (
	"compress/flate"
	_ "embed"
	"io"
	"sort"
	"strconv"
	"strings"
)

// Side is the width and height of the square in which each icon is drawn.
const Side = 512

var (
	//go:embed index.tsv
	index string
	//go:embed paths.bin
	paths string

	// License is the notice that must go with the icons.
	//go:embed LICENSE
	License string
)

// An Icon is an entry in the index.
type Icon struct {
	Authors []string // as game-icons.net spells them in addresses
	offset  int
}

// Find returns the icon of exactly this name.
func Find(name string) (Icon, bool) {
	// The lines are in order, so the search halves the bytes until it is on the right one.
	_, lines, _ := strings.Cut(index, "\n")
	entryAt := func(i int) (name, rest string) {
		line, _, _ := strings.Cut(lines[strings.LastIndexByte(lines[:i], '\n')+1:], "\n")
		name, rest, _ = strings.Cut(line, "\t")
		return name, rest
	}
	at, found := sort.Find(len(lines), func(i int) int {
		other, _ := entryAt(i)
		return strings.Compare(name, other)
	})
	if !found {
		return Icon{}, false
	}
	_, line := entryAt(at)
	authors, number, _ := strings.Cut(line, "\t")
	offset, err := strconv.Atoi(number)
	return Icon{strings.Split(authors, ","), offset}, err == nil
}

// PathData returns the icon's outline as SVG path data.
func (i Icon) PathData() (string, error) {
	data, err := io.ReadAll(flate.NewReader(strings.NewReader(paths[i.offset:])))
	return string(data), err
}

// Names returns the name of each icon, in alphabetical order.
func Names() []string {
	var names []string
	for line := range strings.Lines(index) {
		name, _, _ := strings.Cut(line, "\t")
		names = append(names, name)
	}
	return names[1:]
}
