package flow

import (
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// smallestText is the size below which flow itself never shrinks text: smaller
// type does not survive an office printer.
const smallestText = 7 * style.Pt

// fallbacks names the style that stands in for one that a sheet lacks.
var fallbacks = map[string]string{
	"h2": "h1", "h3": "h2", "h4": "h3", "h5": "h4", "h6": "h5",
	"list-2": "list", "reference": "link", "index-letter": "h3",
	"table-head": "table-cell", "table-group": "table-head", "table-row-head": "table-cell",
	"table-caption": "caption", "table-key": "table-cell",
	"contents-3": "contents-2", "statblock-name": "h3", "statblock-head": "h4",
}

// A look finds the styles for one stretch of content. It belongs to one goroutine.
type look struct {
	sheet *style.Sheet
	base  *style.Block // of paragraphs, before scale
	body  *style.Block // and after
	scope string
	scale length // thousandths

	found  []foundStyle
	marked []markedText
}

type foundStyle struct {
	name  string
	block *style.Block
}

type markedText struct {
	base  *style.Text
	marks doc.Marks
	role  string
	text  *style.Text
}

func newLook(sheet *style.Sheet, base *style.Block, scope string, scale length) *look {
	return &look{sheet: sheet, base: base, body: scaled(base, scale), scope: scope, scale: scale}
}

// within returns the look inside a box, whose paragraphs are base if that is not nil.
func (l *look) within(scope string, base *style.Block) *look {
	if base == nil {
		base = l.base
	}
	return newLook(l.sheet, base, scope, l.scale)
}

// find returns a style or its fallback, or nil if the sheet has neither.
func (l *look) find(name string) *style.Block {
	for _, found := range l.found {
		if found.name == name {
			return found.block
		}
	}
	var block *style.Block
	for try := name; try != "" && block == nil; try = fallbacks[try] {
		if own := l.sheet.Blocks[l.scope+"."+try]; own != nil {
			block = scaled(own, l.scale)
		} else if common := l.sheet.Blocks[try]; common != nil {
			block = l.adapted(common)
		}
	}
	l.found = append(l.found, foundStyle{name, block})
	return block
}

// get is like find, with plain paragraphs as the last fallback.
func (l *look) get(name string) *style.Block {
	if block := l.find(name); block != nil {
		return block
	}
	return &style.Block{Text: l.body.Text, Above: l.body.Above, Below: l.body.Below}
}

// adapted fits a style that was made for body text to the surrounding text.
func (l *look) adapted(block *style.Block) *style.Block {
	body := l.sheet.Block("body")
	if l.body == body {
		return block
	}
	scale := l.body.Size * 1000 / max(body.Size, 1)
	floor := min(smallestText, l.body.Size, block.Size) * 1000 / max(block.Size, 1)
	fitted := *scaled(block, max(scale, floor))
	if fitted.Color == body.Color {
		fitted.Color = l.body.Color
	}
	return &fitted
}

func scaled(block *style.Block, scale length) *style.Block {
	if scale == 1000 {
		return block
	}
	b := *block
	for _, l := range [...]*length{&b.Size, &b.Leading, &b.Rise, &b.OutlineWidth, &b.Above, &b.Below, &b.Indent,
		&b.Padding.Top, &b.Padding.Right, &b.Padding.Bottom, &b.Padding.Left} {
		*l = (*l*scale + 999) / 1000
	}
	return &b
}

// text returns base with a span's marks, and with what the style named by role
// (link, run-in …) adds to it.
func (l *look) text(base *style.Text, marks doc.Marks, role string) *style.Text {
	marks &^= doc.Verbatim | doc.Changed
	if marks == 0 && role == "" {
		return base
	}
	const remembered = 48 // more than a book uses; keeps the search short whatever the input
	for _, m := range l.marked {
		if m.base == base && m.marks == marks && m.role == role {
			return m.text
		}
	}
	t := l.withMarks(*base, marks)
	if role != "" {
		if extra := l.find(role); extra != nil {
			l.emphasise(&t, extra)
		}
	}
	if len(l.marked) == remembered {
		l.marked = l.marked[:0]
	}
	l.marked = append(l.marked, markedText{base, marks, role, &t})
	return &t
}

// emphasise gives t whatever sets a style apart from body text.
func (l *look) emphasise(t *style.Text, extra *style.Block) {
	if extra.Color != l.body.Color && !extra.Color.IsNone() {
		t.Color = extra.Color
	}
	t.Weight = max(t.Weight, extra.Weight)
	t.Italic = t.Italic || extra.Italic
	t.Underline = t.Underline || extra.Underline
}

func (l *look) withMarks(t style.Text, marks doc.Marks) style.Text {
	if marks&doc.Mono != 0 {
		if mono := l.find("mono"); mono != nil {
			t.Family, t.Size = mono.Family, t.Size*mono.Size/max(l.body.Size, 1)
			t.Case, t.Tracking, t.WordSpace = style.AsTyped, 0, 0
			l.emphasise(&t, mono)
		}
	}
	if marks&doc.Bold != 0 {
		t.Weight = max(t.Weight, 700)
	}
	if marks&doc.Italic != 0 {
		t.Italic = !t.Italic
	}
	if marks&doc.SmallCaps != 0 {
		t.Case = style.SmallCapitals
	}
	t.Strike = t.Strike || marks&doc.Struck != 0
	t.Underline = t.Underline || marks&doc.Underlined != 0
	switch {
	case marks&doc.Superscript != 0:
		t.Rise, t.Size = t.Size*35/100, t.Size*68/100
	case marks&doc.Subscript != 0:
		t.Rise, t.Size = -t.Size*15/100, t.Size*68/100
	}
	return t
}

// markerText returns a style's text in the colour of its marker.
func markerText(t style.Text, block *style.Block) *style.Text {
	if !block.MarkerColor.IsNone() {
		t.Color = block.MarkerColor
	}
	return &t
}
