// Package setting defines the settings that templates, kit.yaml, front matter
// and --set may give, in that order of strength.
package setting

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/layout/style"
)

// Settings is how one item is set and printed. A zero field leaves the choice
// to the template or the theme.
type Settings struct {
	Paper      style.Size
	Theme      string
	Language   string
	Seed       string
	LargePrint bool
	LowInk     bool
	Stamp      bool

	Size        style.Size // of a page or a piece; see TrimSize
	HalfPaper   bool
	Orientation string // "portrait" or "landscape"
	Shape       string // "rectangle", "square", "round" or "hexagon"
	Columns     int
	FontSize    style.Length
	MinFontSize style.Length
	Justify     Switch
	Hyphenate   Switch
	Cover       Switch
	Contents    Switch
	Fillable    bool

	Booklet   bool
	Signature int // pages folded together; 0 for all
	Thickness style.Length

	Duplex     string // "long-edge", "short-edge", "manual" or "fold"
	BackOffset style.Point
	Sheets     string // "packed", "by-holder" or "stack"
	Bleed      style.Length
	Gap        style.Length
	Marks      bool
	Labels     string // the name of a label stock
	StartAt    int    // counted from 1
	Grid       Grid

	given []Entry
}

// A Grid places pieces by hand. Its zero fields are worked out.
type Grid struct {
	Columns, Rows int
	Origin        *style.Point
	Pitch         style.Point
}

// A Switch is on, off, or left to kitpress.
type Switch uint8

const (
	Auto Switch = iota
	On
	Off
)

// Or reports whether s is on, or returns fallback if it is left open.
func (s Switch) Or(fallback bool) bool { return s == On || s == Auto && fallback }

// An Entry is one setting as it was typed.
type Entry struct {
	Key, Text string
	Pos       diag.Pos
}

// Check reports whether the key is known and the text suits it.
func (e Entry) Check() error { return e.apply(new(Settings)) }

func (e Entry) apply(s *Settings) error {
	definition, ok := find(e.Key)
	if !ok {
		return diag.Errorf(e.Pos, "there is no setting %q", e.Key).Suggest(e.Key, Keys())
	}
	if problem := definition.set(s, e.Text); problem != nil {
		problem.Pos, problem.Message = e.Pos, e.Key+": "+problem.Message
		return problem
	}
	return nil
}

// Resolve returns the settings that the layers give, later ones overriding
// earlier ones. An entry that fails its Check has no effect.
func Resolve(layers ...[]Entry) *Settings {
	s := &Settings{
		Paper: papers["a4"], Theme: "fantasy", Language: "en", Seed: "1", Stamp: true, Fillable: true,
		Thickness: style.MM(0.1), Duplex: "long-edge", Sheets: "packed", Marks: true, StartAt: 1,
	}
	for _, entry := range slices.Concat(layers...) {
		trial := *s
		if entry.apply(&trial) == nil {
			*s = trial
			s.given = append(s.given, entry)
		}
	}
	return s
}

// Given returns the entry that decided a setting, if one did.
func (s *Settings) Given(key string) (Entry, bool) {
	for _, entry := range slices.Backward(s.given) {
		if entry.Key == key {
			return entry, true
		}
	}
	return Entry{}, false
}

// Pos returns the place where a setting was decided.
func (s *Settings) Pos(key string) diag.Pos {
	entry, _ := s.Given(key)
	return entry.Pos
}

// TrimSize returns the size of one page or piece, turned as asked.
func (s *Settings) TrimSize() style.Size {
	size := s.Size
	if size == (style.Size{}) {
		size = s.Paper
		if s.HalfPaper && size.W*size.H > largestHalfPage {
			size = style.Size{W: max(size.W, size.H) / 2, H: min(size.W, size.H)}
		}
	}
	if s.Orientation == "landscape" && size.W < size.H || s.Orientation == "portrait" && size.W > size.H {
		return size.Turned()
	}
	return size
}

// FoldedPaper returns the paper on which a booklet is printed.
func (s *Settings) FoldedPaper() style.Size {
	if s.Paper.W*s.Paper.H > largestHalfPage {
		return s.Paper
	}
	double := style.Size{W: max(s.Paper.W, s.Paper.H), H: 2 * min(s.Paper.W, s.Paper.H)}
	for _, paper := range papers { // two A5 pages are a millimetre short of A4
		if paper.W == double.W && paper.H >= double.H && paper.H <= double.H+style.MM(1) {
			return paper
		}
	}
	return double
}

// largestHalfPage is the area of B5. Whoever asks for a booklet on paper this
// small means the page, not the sheet to be folded.
var largestHalfPage = papers["b5"].W * papers["b5"].H
