package doc

import (
	"strings"

	"kitpress/internal/diag"
)

// A Span is a stretch of inline content with one look. Inline content is a
// flat list of them.
type Span struct {
	Pos   diag.Pos
	Text  string
	Kind  Kind
	Marks Marks
	Link  *Link // shared by the spans of one link
	Inset *Inset
}

// A Kind says what a span holds.
type Kind uint8

const (
	Words       Kind = iota
	LineBreak        // forced
	Icon             // Text is its name, and Inset.Image the icon
	InlineImage      // Inset.Image
	Footnote         // Inset.Note is its text
	Anchor           // Text is what links call this place
	IndexTerm        // prints nothing; Inset.Term is the entry and its sub-entries
	Blank            // Inset.Blank is something to write in or tick
	Placeholder      // Text is an expression, which is replaced before layout
	CellLook         // Inset.Cell has a tint or a span for the cell round it; removed before layout
)

// Marks are the emphases on a span.
type Marks uint16

const (
	Bold Marks = 1 << iota
	Italic
	Mono
	Struck
	Underlined
	Superscript
	Subscript
	SmallCaps
	Highlighted
	Verbatim // a cell's text: its quotation marks and dashes stay as typed
	Changed  // since it was printed: its lines get a bar in the margin
)

// A Link leads to a web address, or to a heading or anchor in the same document.
type Link struct {
	URL string
	ID  string
}

// An Inset is the content of a span that is not text.
type Inset struct {
	Image *Image
	Note  []Block
	Term  []string
	Blank *WriteIn
	Cell  *Cell
}

// A WriteIn is a line to write on, several lines, or boxes to tick.
type WriteIn struct {
	Name   string
	Value  string // already written in
	Lines  int    // 0 for the rest of the present line
	Boxes  int
	Ticked int
}

// Plain returns the words of spans without their marks.
func Plain(spans []Span) string {
	if len(spans) == 1 && spans[0].Kind == Words {
		return spans[0].Text
	}
	var text strings.Builder
	for _, span := range spans {
		switch span.Kind {
		case Words:
			text.WriteString(span.Text)
		case LineBreak:
			text.WriteByte(' ')
		}
	}
	return text.String()
}
