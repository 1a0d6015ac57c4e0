package flow

import (
	"strings"

	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

// A border draws a style's rule on a part of a panel.
type border func(items canvas.List, r style.Rect, stroke style.Stroke, part Part) canvas.List

func leftRule(items canvas.List, r style.Rect, stroke style.Stroke, _ Part) canvas.List {
	x := r.X + stroke.Width/2
	return rule(items, style.Point{X: x, Y: r.Y}, style.Point{X: x, Y: r.Y + r.H}, stroke)
}

// edgeRules leaves a cut end open.
func edgeRules(items canvas.List, r style.Rect, stroke style.Stroke, part Part) canvas.List {
	if part&Last == 0 {
		items = across(items, r.X, r.Y+stroke.Width/2, r.W, stroke)
	}
	if part&First == 0 {
		items = across(items, r.X, r.Y+r.H-stroke.Width/2, r.W, stroke)
	}
	return items
}

func allRules(items canvas.List, r style.Rect, stroke style.Stroke, part Part) canvas.List {
	items = leftRule(edgeRules(items, r, stroke, part), r, stroke, part)
	r.X += r.W - stroke.Width
	return leftRule(items, r, stroke, part)
}

// panel sets content on the fill of a style, inside its padding.
func (s setter) panel(scope string, look *style.Block, border border, content func(inner setter)) {
	x, width, padding := s.x, s.width, look.Padding
	f := &frame{top: padding.Top, bottom: padding.Bottom, resume: padding.Top, suspend: padding.Bottom,
		draw: func(part framePart) canvas.List {
			r := style.Rect{X: x, W: width, H: part.height}
			return border(fill(nil, r, look.Fill), r, look.Rule, part.Part)
		}}
	s.g.skipBlock(look.Above)
	s.g.open(f)
	content(s.inset(padding.Left, padding.Right).enclosed(f, scope, s.paragraphsOf(look)))
	s.g.close()
	s.g.skip(look.Below)
	s.fillWidth()
}

// paragraphsOf returns the unscaled look of paragraphs inside a panel, whose own
// spacing is meant for its outside.
func (s setter) paragraphsOf(look *style.Block) *style.Block {
	base := *scaled(look, 1000*1000/s.scale)
	gap := min(max(s.base.Above, s.base.Below, base.Leading/4), base.Leading/3)
	base.Above, base.Below, base.Indent = gap, gap, 0
	return &base
}

func (s setter) quote(quote *doc.Quote) {
	start := len(s.g.strips)
	s.panel("quote", s.get("quote"), leftRule, func(inner setter) { inner.blocks(quote.Blocks) })
	s.together(start, untidy)
}

func (s setter) code(code *doc.Code) {
	look, start := s.get("code"), len(s.g.strips)
	s.panel("code", look, leftRule, func(inner setter) {
		options := text.Options{Language: s.Sheet.Language, Align: style.AlignLeft, Preformatted: true, Role: s.role}
		hang := min(look.Size*3/2, inner.width/4) // marks a line that was wrapped
		inner = inner.inset(hang, 0)
		for line := range strings.Lines(code.Text) {
			p := s.Fonts.Prepare([]text.Span{{Text: strings.TrimRight(line, " \r\n"), Style: &look.Text, Pos: code.Pos}}, options, s.Problems)
			lines := p.Break(text.Measure{Width: inner.width, Indent: -hang})
			inner.addLines(lines, nil, code.Pos)
			if len(lines) == 0 {
				s.g.add(strip{height: look.Leading, pos: code.Pos})
			}
		}
	})
	s.together(start, untidy)
	if n := len(s.g.strips); n > start+1 {
		s.g.strips[start+1].cost, s.g.strips[n-1].cost = never, never
	}
}
