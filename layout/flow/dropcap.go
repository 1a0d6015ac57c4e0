package flow

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

// An opening is the first paragraph of a chapter.
type opening struct{ *doc.Paragraph }

const dropCapLines = 3

// openingParagraph sets p with a drop capital, if it starts with a capital and
// has the lines to hold one.
func (s setter) openingParagraph(p *doc.Paragraph, after doc.Block) {
	look := s.find("drop-cap")
	first := p.Spans[0]
	letter, size := utf8.DecodeRuneInString(first.Text)
	next, _ := utf8.DecodeRuneInString(first.Text[size:])
	if look == nil || !unicode.IsUpper(letter) || unicode.IsMark(next) || first.Marks&^doc.Changed != 0 || first.Link != nil {
		s.paragraph(p, nil, after)
		return
	}
	large := look.Text
	tall := (dropCapLines-1)*s.body.Leading + s.Fonts.Metrics(&s.body.Text).CapHeight
	large.Size = large.Size * tall / max(s.Fonts.Metrics(&large).CapHeight, 1)
	capital := s.label(first.Text[:size], &large, s.role, p.Pos)

	spans := slices.Clone(p.Spans)
	spans[0].Text = first.Text[size:]
	rest := s.prepare(s.inline(spans, &s.body.Text, p.Pos), s.options(s.body))
	inset := capital.Width + max(look.Padding.Right, s.body.Size/5)
	lines := rest.lines(text.Measure{Width: s.width, Inset: min(inset, s.width/2), InsetLines: dropCapLines})
	if len(lines) < dropCapLines || inset > s.width/3 {
		s.paragraph(p, nil, after)
		return
	}
	start := len(s.g.strips)
	s.addLines(lines, rest.marks, p.Pos)
	foot := style.Point{X: s.x, Y: lines[0].Ascent + (dropCapLines-1)*s.body.Leading}
	// The capital is a drawing and the first line carries its letter, so that the word
	// is whole when it is copied or searched for.
	prefix := first.Text[:size]
	if unicode.IsSpace(next) {
		prefix += " "
	}
	top := &s.g.strips[start]
	top.line, top.draw = nil, func(items canvas.List, at style.Point) canvas.List {
		items = append(items, outlined(capital.Draw(nil, at.Add(foot)))...)
		return append(items, prefixed(lines[0].Draw(nil, at.Add(style.Point{X: foot.X, Y: lines[0].Ascent})), prefix)...)
	}
	s.g.strips[start+dropCapLines-1].cost = never
	s.endParagraph(p, s.body, nil, after)
}

// outlined returns the runs among items as shapes.
func outlined(items canvas.List) (shapes canvas.List) {
	for _, item := range items {
		if run, ok := item.(*canvas.Run); ok {
			shapes = append(shapes, &canvas.Shape{Path: run.Path(), Fill: run.Color})
		}
	}
	return shapes
}

// prefixed makes the first glyph of freshly drawn items stand for more text.
func prefixed(items canvas.List, prefix string) canvas.List {
	for _, item := range items {
		if run, ok := item.(*canvas.Run); ok && len(run.Words) > 0 {
			word := *run.Words[0].Word // which other paragraphs share
			word.Text, word.Glyphs = prefix+word.Text, slices.Clone(word.Glyphs)
			for i := range word.Glyphs {
				glyph := &word.Glyphs[i]
				glyph.To += uint16(len(prefix))
				if glyph.From > 0 {
					glyph.From += uint16(len(prefix))
				}
			}
			run.Words[0].Word = &word
			break
		}
	}
	return items
}
