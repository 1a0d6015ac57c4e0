package template

import (
	"cmp"
	"math"
	"slices"

	"kitpress/internal/diag"
	"kitpress/layout/doc"
	"kitpress/layout/flow"
	"kitpress/layout/style"
)

// frameRoom is about what a frame takes of a piece's shorter side, and a frame and a title of its longer.
var frameRoom = style.Size{W: style.MM(14), H: style.MM(24)}

// specimen has letters and spaces in about their usual numbers.
const specimen = "Draw two cards, then choose one of them and put it on top of the deck."

// HasBody reports whether there is a place for an item's text.
func (d *Design) HasBody() bool {
	var holds func(*node) bool
	holds = func(n *node) bool { return n != nil && (n.content == "body" || slices.ContainsFunc(n.children, holds)) }
	return d.template.Kind != Piece || holds(d.roots["front"]) || holds(d.roots["back"])
}

// Room estimates how many letters a piece holds in its smallest type.
func (d *Design) Room() int {
	if d.template.Kind != Piece {
		return math.MaxInt32
	}
	theme := *d.base
	theme.mistakes = nil // each row reports them
	theme.resolveFonts()
	theme.resolveSheet()
	body := *theme.sheet.Blocks["body"]
	body.Size = cmp.Or(d.settings.MinFontSize, usualLeast)
	line := flow.Stack(flow.Env{Fonts: d.Fonts, Sheet: theme.sheet, Problems: new(diag.List)},
		[]doc.Block{&doc.Paragraph{Spans: []doc.Span{{Text: specimen}}}}, 100*style.Inch, flow.Options{Base: &body})

	short, long := min(d.blank.Size.W, d.blank.Size.H), max(d.blank.Size.W, d.blank.Size.H)
	lines := max(long-scaled(frameRoom.H, d.zoom), long/3) / (body.Size * 13 / 10)
	const raggedEnd = 4 // letters lost on each line
	across := (short-scaled(frameRoom.W, d.zoom))*style.Length(len(specimen))/max(line.Size.W, 1) - raggedEnd
	return int(lines * max(across, 0))
}
