// Package icons holds the icons of game-icons.net. Each is compressed by
// itself, so that a build pays only for those that it prints.
package icons

import (
	"compress/flate"
	_ "embed"
	"io"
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
	_, rest, found := strings.Cut(index, "\n"+name+"\t")
	if !found || strings.ContainsAny(name, "\t\n") {
		return Icon{}, false
	}
	line, _, _ := strings.Cut(rest, "\n")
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
