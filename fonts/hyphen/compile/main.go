// Compile turns hyph-utf8's patterns into the tries of package hyphen, and gathers
// their licences. Run it in fonts/, naming hyph-utf8's patterns folder:
//
//	go run ./hyphen/compile /usr/share/texlive/texmf-dist/tex/generic/hyph-utf8/patterns
package main

import (
	"errors"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// languages are those whose patterns have a permissive licence.
var languages = strings.Fields("bg da de-1996 el-monoton en-gb en-us es et eu fi fr it lt nb nl pl pt sl uk")

// An exception outranks every pattern, whose values end at 9.
const exceptionLevel = 10

type node struct {
	levels   []byte // positions and values in turn
	children map[byte]*node
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("name hyph-utf8's patterns folder")
	}
	read := func(folder, language, ending string) string {
		data, err := os.ReadFile(filepath.Join(os.Args[1], folder, "hyph-"+language+ending))
		if err != nil && (ending != ".hyp.txt" || !errors.Is(err, fs.ErrNotExist)) {
			log.Fatal(err)
		}
		return string(data)
	}
	var licenses strings.Builder
	for _, language := range languages {
		root := new(node)
		for pattern := range strings.FieldsSeq(read("txt", language, ".pat.txt")) {
			root.add(pattern)
		}
		for word := range strings.FieldsSeq(read("txt", language, ".hyp.txt")) {
			root.addException(strings.ToLower(word))
		}
		var trie []byte
		start := root.write(&trie, map[string]int{})
		name := strings.TrimSuffix(strings.TrimSuffix(language, "-1996"), "-monoton")
		write(filepath.Join("hyphen", "patterns", name+".trie"), appendOffset(trie, start))

		header, _, _ := strings.Cut(read("tex", language, ".tex"), "\n% texlive:")
		header, _, _ = strings.Cut(header, "\n% hyphenmins:")
		licenses.WriteString("hyph-" + language + ".tex\n\n" + header + "\n\n")
	}
	write(filepath.Join("licenses", "Hyphenation.txt"), []byte(licenses.String()))
}

func write(name string, data []byte) {
	if err := os.WriteFile(name, data, 0o644); err != nil {
		log.Fatal(err)
	}
}

// add enters a pattern such as "hy3ph".
func (n *node) add(pattern string) {
	var letters, levels []byte
	for _, b := range []byte(pattern) {
		if '0' <= b && b <= '9' {
			levels = append(levels, byte(len(letters)), b-'0')
		} else {
			letters = append(letters, b)
		}
	}
	n.insert(letters, levels)
}

// addException enters a whole word such as "ta-ble".
func (n *node) addException(word string) {
	letters, levels := []byte("."), []byte(nil)
	for i, b := range []byte(word) {
		if b == '-' {
			continue
		}
		level := byte(exceptionLevel)
		if i > 0 && word[i-1] == '-' {
			level++
		}
		letters, levels = append(letters, b), append(levels, byte(len(letters)), level)
	}
	n.insert(append(letters, '.'), levels)
}

func (n *node) insert(letters, levels []byte) {
	for _, b := range letters {
		if n.children == nil {
			n.children = map[byte]*node{}
		}
		if n.children[b] == nil {
			n.children[b] = new(node)
		}
		n = n.children[b]
	}
	n.levels = append(n.levels, levels...)
}

// write appends a node after its children, unless its like is there already, and
// returns its offset.
func (n *node) write(trie *[]byte, written map[string]int) int {
	labels := slices.Sorted(maps.Keys(n.children))
	record := slices.Concat([]byte{byte(len(n.levels) / 2)}, n.levels, []byte{byte(len(labels))}, labels)
	for _, label := range labels {
		record = appendOffset(record, n.children[label].write(trie, written))
	}
	if _, ok := written[string(record)]; !ok {
		written[string(record)] = len(*trie)
		*trie = append(*trie, record...)
	}
	return written[string(record)]
}

func appendOffset(data []byte, offset int) []byte {
	return append(data, byte(offset>>16), byte(offset>>8), byte(offset))
}
