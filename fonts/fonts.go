// Package fonts holds the typefaces and hyphenation patterns that are built
// into the program. README.md says where each came from.
package fonts

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed faces/*.ttf
var faces embed.FS

//go:embed licenses/*.txt
var licenses embed.FS

// A Face is one weight and slant of a bundled family.
type Face struct {
	Family string
	Weight int
	Italic bool
	File   string // in Files
}

// The families that supply what a chosen family lacks.
const (
	Symbols = "DejaVu Sans"
	Emoji   = "Noto Emoji"
)

// families gives each family with the number of styles that it has.
var families = []struct {
	name   string
	styles int
}{
	{"Alegreya", 4}, {"Alegreya Sans", 4}, {"Atkinson Hyperlegible Next", 4}, {"Cinzel", 2}, {Symbols, 2},
	{"Exo 2", 4}, {Emoji, 1}, {"Oxanium", 2}, {"Source Code Pro", 4}, {"Special Elite", 1},
}

// Faces lists the bundled faces without reading any of them.
func Faces() []Face {
	var all []Face
	for _, family := range families {
		for i, name := range []string{"Regular", "Bold", "Italic", "BoldItalic"}[:family.styles] {
			file := "faces/" + strings.ReplaceAll(family.name, " ", "") + "-" + name + ".ttf"
			all = append(all, Face{family.name, 400 + i%2*300, i >= 2, file})
		}
	}
	return all
}

// Files holds the files that Faces names.
func Files() fs.FS { return faces }

// Licenses holds, under licenses/, the text that must go with each bundled
// family and with the hyphenation patterns.
func Licenses() fs.FS { return licenses }
