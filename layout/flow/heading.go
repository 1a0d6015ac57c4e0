package flow

import (
	"slices"

	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
	"kitpress/layout/words"
)

func headingStyle(level int) string {
	return [...]string{"h1", "h2", "h3", "h4", "h5", "h6"}[min(max(level, 1), 6)-1]
}

func (s setter) heading(h *doc.Heading, look *style.Block) {
	if h.ID != "" {
		s.g.marks = append(s.g.marks, mark{anchor: h.ID})
	}
	above := look.Above
	if s.g.cost == never { // under another heading, whose space it shares
		above /= 2
	}
	s.g.skip(above)
	s.role = canvas.HeadingText
	title, hint := s.withoutHint(h)
	in := s.inline(title, &look.Text, h.Pos)
	s.topic = doc.Plain(title)
	if look.Marker != "" && in.visible {
		in.spans = slices.Insert(in.spans, 0, s.ornament(look, h))
	}
	options := s.options(look)
	options.Balance, options.Hyphenate = true, false
	if options.Align == style.AlignJustify {
		options.Align = style.AlignStart
	}
	p := s.prepare(in, options)
	framed := p.Paragraph != nil && !(look.Fill.IsNone() && look.Rule.IsNone())
	inner, start := s, len(s.g.strips)
	if framed {
		inner = s.openHeadingFrame(look)
	}
	inner.addLines(p.lines(text.Measure{Width: inner.width}), p.marks, h.Pos)
	if hint != nil {
		inner.headingHint(hint, p, h)
	}
	if framed {
		s.g.close()
	}
	s.g.bind(start, len(s.g.strips), never)
	s.g.skip(look.Below)
	s.g.hold(never)
	s.g.snug = true
}

// withoutHint parts a heading from the italic words at its end, if the sheet has a style for them.
func (s setter) withoutHint(h *doc.Heading) (title, hint []doc.Span) {
	if s.find("heading-hint") == nil {
		return h.Spans, nil
	}
	return h.TitleAndHint()
}

// headingHint sets a hint at the far end of the heading that was just added or, for lack of room, under it.
func (s setter) headingHint(hint []doc.Span, title prepared, h *doc.Heading) {
	look := s.get("heading-hint")
	hint = unmarked(hint, doc.Italic)
	p := s.prepare(s.inline(hint, &look.Text, h.Pos), text.Options{Language: s.Sheet.Language, Align: style.AlignRight, Role: s.role})
	if p.Paragraph == nil || title.Paragraph == nil || len(p.marks) > 0 || words.RightToLeft(s.Sheet.Language) ||
		title.MaxWidth+s.body.Size+p.MaxWidth > s.width {
		s.write(hint, look, h.Pos)
		return
	}
	lines, last := p.lines(text.Measure{Width: s.width}), &s.g.strips[len(s.g.strips)-1]
	if len(lines) != 1 {
		s.write(hint, look, h.Pos)
		return
	}
	foot := style.Point{X: s.x, Y: last.baseline}
	last.draw = func(items canvas.List, at style.Point) canvas.List { return lines[0].Draw(items, at.Add(foot)) }
}

// ornament returns a heading's marker as an object, so that it is not copied with the words.
func (s setter) ornament(look *style.Block, h *doc.Heading) text.Span {
	span := text.Span{Style: &look.Text, Pos: h.Pos}
	if marker := s.label(look.Marker, markerText(look.Text, look), canvas.Decoration, h.Pos); marker != nil {
		span.Object = &text.Object{Width: marker.Width + look.Size*2/5,
			Draw: func(items canvas.List, at style.Point, _ length) canvas.List { return marker.Draw(items, at) }}
	}
	return span
}

func (s setter) openHeadingFrame(look *style.Block) setter {
	padding := look.Padding
	if look.Fill.IsNone() {
		padding = style.Sides{Bottom: padding.Bottom}
	}
	x, width := s.x, s.width
	s.g.open(&frame{top: padding.Top, bottom: padding.Bottom + look.Rule.Width, draw: func(part framePart) canvas.List {
		items := fill(nil, style.Rect{X: x, W: width, H: part.height}, look.Fill)
		return across(items, x, part.height-look.Rule.Width/2, width, look.Rule)
	}})
	return s.inset(padding.Left, padding.Right)
}

// underRule reports whether the last thing set is a heading with a rule or a fill.
func (s setter) underRule() bool {
	n := len(s.g.strips)
	return s.g.snug && n > 0 && s.g.strips[n-1].closes > 0
}

// thematicBreak sets a rule. Straight under a heading it underlines it.
func (s setter) thematicBreak(r *doc.Rule, before doc.Block) {
	look := s.get("rule")
	x, width, stroke := s.x, s.width, look.Rule
	if isHeading(before) {
		if last := len(s.g.strips) - 1; last >= 0 && s.g.strips[last].closes == 0 { // it has no rule of its own
			s.g.space = 0
			s.g.add(strip{height: stroke.Width, pos: r.Pos, draw: func(items canvas.List, at style.Point) canvas.List {
				return across(items, at.X+x, at.Y+stroke.Width/2, width, stroke)
			}})
			s.g.skip(s.body.Leading / 5)
			s.g.hold(never)
		}
		return
	}
	if s.stats { // it only parts one group of lines from the next
		plain := *look
		plain.Marker, plain.Above, plain.Below = "", s.body.Above, s.body.Below
		look = &plain
	}
	marker := s.label(look.Marker, markerText(look.Text, look), canvas.Decoration, r.Pos)
	height, gap, drop := max(stroke.Width, style.Pt), length(0), s.Fonts.Metrics(&look.Text).CapHeight/2
	if marker != nil {
		height, gap = look.Size, marker.Width+look.Size
	}
	s.g.skip(look.Above)
	s.g.hold(untidy)
	s.g.add(strip{height: height, pos: r.Pos, draw: func(items canvas.List, at style.Point) canvas.List {
		left, y, arm := at.X+x, at.Y+height/2, (width-gap)/2
		if marker == nil {
			return across(items, left, y, width, stroke)
		}
		items = across(across(items, left, y, arm, stroke), left+width-arm, y, arm, stroke)
		return marker.Draw(items, style.Point{X: left + (width-marker.Width)/2, Y: y + drop})
	}})
	s.g.skip(look.Below)
	s.fillWidth()
}
