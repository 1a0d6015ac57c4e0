// Package text sets paragraphs: it finds fonts, shapes words, hyphenates,
// chooses line breaks and draws the lines.
//
//	paragraph := library.Prepare(spans, options, problems)
//	for _, line := range paragraph.Break(text.Measure{Width: width}) {
//		items = line.Draw(items, style.Point{X: left, Y: top + line.Ascent})
//		top += line.Height()
//	}
package text

import (
	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A Span is text in one style, or an object. In Text, "\n" forces a break and a
// run of spaces counts as one.
type Span struct {
	Text      string
	Style     *style.Text // never nil, and not changed while the paragraph is in use
	Pos       diag.Pos
	Link      *canvas.Link // copied, with its Rect set, for each line that the span touches
	Highlight style.Color
	Object    *Object // stands in place of Text

	// Tag, unless it is 0, is reported by each line that the span touches. The
	// span may be empty.
	Tag int

	// Late is text that is known only after the lines are broken, such as a page
	// number. Text stands in for it until the line is drawn, and should be no
	// narrower; the line then closes up round *Late.
	Late *string
}

// An Object is a drawing that wraps like a word.
type Object struct {
	Width           style.Length
	Ascent, Descent style.Length // above and below the baseline

	// Fill makes the object take what is left of its line, and at least Width.
	// Several on one line share it equally.
	Fill bool

	// Draw appends the drawing, given its left end on the baseline. It may be nil.
	Draw func(items canvas.List, at style.Point, width style.Length) canvas.List
}

// Options hold for a whole paragraph.
type Options struct {
	Language     string // a BCP 47 tag
	Align        style.Align
	Hyphenate    bool
	Balance      bool // lines of even length, as for a title; centred text always has them
	Preformatted bool // every space and tab is kept
	Role         canvas.Role
}

// A Measure is the room for a paragraph's lines.
type Measure struct {
	Width  style.Length
	Indent style.Length // of the first line; a negative one hangs outside

	// The first InsetLines lines start Inset later, beside a drop capital.
	Inset      style.Length
	InsetLines int
}

// indent returns the room lost at the start of a line, counted from 0.
func (m Measure) indent(line int) style.Length {
	var lost style.Length
	if line == 0 {
		lost = m.Indent
	}
	if line < m.InsetLines {
		lost += m.Inset
	}
	return lost
}

// Metrics are the heights of a style's letters above the baseline or, for
// Descent, below it.
type Metrics struct {
	CapHeight style.Length
	Descent   style.Length // of letters such as p
}
