// Package doc is the tree of a document as it goes into layout. Trees are
// shared between readers and goroutines: a stage that changes a node copies it.
package doc

import (
	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A Block is one of the pointer types of this package, or a node that another
// stage adds: a directive still to be expanded, or a drawing made from a template.
type Block interface{ Place() diag.Pos }

// A Paragraph is running text.
type Paragraph struct {
	diag.Pos
	Spans []Span
	Style string      // the theme's name for its look; "" takes that of its surroundings
	Align style.Align // AlignStart leaves it to the style
}

// A Heading starts a section. Level 1 is a chapter.
type Heading struct {
	diag.Pos
	Level int
	Spans []Span
	ID    string // what links call it
}

// TitleAndHint parts a heading from any italic words that end it. Forms print those as a hint.
func (h *Heading) TitleAndHint() (title, hint []Span) {
	end := len(h.Spans)
	for end > 0 && h.Spans[end-1].Marks&Italic != 0 {
		end--
	}
	if end == 0 || end == len(h.Spans) {
		return h.Spans, nil
	}
	return h.Spans[:end], h.Spans[end:]
}

// A List is bulleted or numbered items.
type List struct {
	diag.Pos
	Ordered bool
	Start   int
	Tight   bool
	Items   []Item
}

// An Item is one entry of a list.
type Item struct {
	diag.Pos
	Task, Done bool
	Blocks     []Block
}

// Definitions is a list of terms, each with its meaning.
type Definitions struct {
	diag.Pos
	Entries []Definition
}

// A Definition is a term and its meaning.
type Definition struct {
	Term   []Span
	Blocks []Block
}

// A Quote is a block quotation.
type Quote struct {
	diag.Pos
	Blocks []Block
}

// Code is preformatted text.
type Code struct {
	diag.Pos
	Text string
}

// A Rule is a thematic break.
type Rule struct{ diag.Pos }

// A Break ends the page, or only the column.
type Break struct {
	diag.Pos
	Column bool
}

// A Picture is an image that stands alone.
type Picture struct {
	diag.Pos
	Image   *Image
	Caption []Span
}

// An Image is a picture file, or an icon.
type Image struct {
	Path    string // as written
	Alt     string
	Width   style.Length // as asked for; 0 for its natural width
	Percent int          // of the column, as asked for
	Form    *canvas.Form // nil until it is loaded, or if it is missing: it then gets a labelled space
}

// A Box is content set apart under a name. Layout itself knows "wide", "keep",
// "side-by-side" and "aside"; any other look comes from a template.
type Box struct {
	diag.Pos
	Name   string
	Title  []Span
	Slots  []Slot
	Blocks []Block
	Design Block // the template filled in, which layout sets in the box's place
}

// Continued is the design of a box that holds only some of its content. Before
// layout, Block takes its place and Rest goes on a page after the text.
type Continued struct {
	Block
	Rest []Block
}

// A Slot is a key=value word on a box's first line.
type Slot struct {
	Key   string
	Value []Span
}
