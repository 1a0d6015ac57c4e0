// Package hyphen finds where words may be divided, by Liang's method.
//
// Each language is a trie that is searched as it is stored. A node is a count of
// levels, each a position and a value; then a count of children, their labels,
// and their offsets in three bytes each. The root's offset ends the file.
package hyphen

import (
	"bytes"
	"embed"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

//go:embed patterns/*.trie
var files embed.FS

// Patterns divide the words of one language.
type Patterns struct {
	trie        []byte
	syllables   func(letters []rune, at int) bool // for a language that is divided by rule
	left, right int                               // the fewest letters before and after a hyphen
}

var loaded sync.Map // of *Patterns by file name

// For returns the patterns for a BCP 47 tag in lower case, or nil if there are none.
func For(tag string) *Patterns {
	name, _, _ := strings.Cut(tag, "-")
	switch name {
	case "", "en":
		name = "en-us"
		for _, region := range []string{"-gb", "-au", "-nz", "-ie", "-za", "-in"} {
			if strings.Contains(tag, region) {
				name = "en-gb"
			}
		}
	case "no", "nn":
		name = "nb"
	}
	// Two letters carried over look lost, except where words are long enough to need it.
	p := &Patterns{left: 2, right: 3, syllables: syllableRules[name]}
	if name == "de" || name == "fi" || name == "el" || p.syllables != nil {
		p.right = 2
	}
	if p.syllables != nil {
		return p
	}
	if known, ok := loaded.Load(name); ok {
		return known.(*Patterns)
	}
	var err error
	if p.trie, err = files.ReadFile("patterns/" + name + ".trie"); err != nil {
		return nil
	}
	loaded.Store(name, p)
	return p
}

// Points returns the byte offsets at which a word of letters may be divided.
func (p *Patterns) Points(word string) []int {
	var allowed func(letter, offset int) bool
	if p.syllables != nil {
		letters := []rune(word)
		for i, r := range letters {
			letters[i] = unicode.ToLower(r)
		}
		allowed = func(letter, _ int) bool { return p.syllables(letters, letter) }
	} else {
		levels := p.levels("." + strings.ToLower(word) + ".")
		allowed = func(_, offset int) bool { return levels[offset+1]%2 == 1 }
	}
	var points []int
	count, letter, lowerOffset := utf8.RuneCountInString(word), 0, 0
	for offset, r := range word {
		if letter >= p.left && count-letter >= p.right && allowed(letter, lowerOffset) {
			points = append(points, offset)
		}
		letter, lowerOffset = letter+1, lowerOffset+utf8.RuneLen(unicode.ToLower(r))
	}
	return points
}

// levels returns the highest value that any pattern puts before each byte.
func (p *Patterns) levels(word string) []byte {
	offsetAt := func(i int) int { return int(p.trie[i])<<16 | int(p.trie[i+1])<<8 | int(p.trie[i+2]) }
	levels := make([]byte, len(word)+1)
	root := offsetAt(len(p.trie) - 3)
	for start := range word {
		for node, next := root, start; ; next++ {
			children := node + 1 + 2*int(p.trie[node])
			for i := node + 1; i < children; i += 2 {
				at := start + int(p.trie[i])
				levels[at] = max(levels[at], p.trie[i+1])
			}
			if next == len(word) {
				break
			}
			labels := p.trie[children+1:][:p.trie[children]]
			child := bytes.IndexByte(labels, word[next])
			if child < 0 {
				break
			}
			node = offsetAt(children + 1 + len(labels) + 3*child)
		}
	}
	return levels
}
