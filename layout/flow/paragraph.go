package flow

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

// longestLeadIn is the most bytes in a bold line that serves as a heading.
const longestLeadIn = 80

func (s setter) paragraph(p *doc.Paragraph, before, after doc.Block) {
	look := s.body
	if p.Style != "" {
		look = s.get(p.Style)
	}
	measure := text.Measure{Width: s.width}
	if s.runsOn(before, p) {
		measure.Indent = min(look.Indent, s.width/4)
	} else if !s.tight {
		s.g.skip(look.Above)
	}
	options := s.options(look)
	if p.Align != style.AlignStart {
		options.Align = p.Align
	} else if options.Align == style.AlignJustify && s.width < narrowestJustified*look.Size {
		options.Align = style.AlignStart
	}
	for spans := p.Spans; len(spans) > 0; {
		end := slices.IndexFunc(spans, isRuledLines)
		if end < 0 {
			end = len(spans)
		}
		in := s.prepare(s.inlineWithRunIn(spans[:end], &look.Text, p.Pos, runInLength(spans[:end])), options)
		s.addLines(in.lines(measure), in.marks, p.Pos)
		if end == len(spans) {
			break
		}
		if in.Paragraph != nil {
			s.g.hold(never)
		}
		s.ruledLines(spans[end].Inset.Blank, spans[end].Pos.Or(p.Pos))
		spans, measure.Indent = spans[end+1:], 0
	}
	s.endParagraph(p, look, after)
}

// narrowestJustified is the width in ems below which justified lines gape.
const narrowestJustified = 16

func (s setter) endParagraph(p *doc.Paragraph, look *style.Block, after doc.Block) {
	if !s.tight && !s.runsOn(p, after) {
		s.g.skip(look.Below)
	}
	if _, next := after.(*doc.Paragraph); after != nil && isLeadIn(p) {
		s.g.hold(never)
	} else if n := len(p.Spans); after != nil && !next && n > 0 && strings.HasSuffix(p.Spans[n-1].Text, ":") {
		s.g.hold(untidy)
	}
}

// runsOn reports whether b is told from the paragraph before it by an indent
// alone. One that opens with a bold label, or is made of short lines, gets space.
func (s setter) runsOn(a, b doc.Block) bool {
	if s.body.Indent == 0 {
		return false
	}
	if first, ok := a.(*opening); ok {
		a = first.Paragraph
	}
	first, ok := a.(*doc.Paragraph)
	second, both := b.(*doc.Paragraph)
	return ok && both && isProse(first) && isProse(second) && boldLength(second.Spans) == 0 &&
		!isLeadIn(first) && !allMarked(first.Spans, doc.Italic) && !isLabelled(first.Spans)
}

func isProse(p *doc.Paragraph) bool {
	return p.Style == "" && p.Align == style.AlignStart && len(p.Spans) > 0 && p.Spans[0].Kind != doc.Icon &&
		!slices.ContainsFunc(p.Spans, func(span doc.Span) bool { return span.Kind == doc.LineBreak || span.Kind == doc.Blank }) &&
		slices.ContainsFunc(p.Spans, func(span doc.Span) bool { return span.Kind == doc.Words })
}

// isLabelled reports whether spans are a bold label and a value, not a sentence.
func isLabelled(spans []doc.Span) bool {
	n := boldLength(spans)
	return n > 0 && n < len(spans) && !strings.HasSuffix(strings.TrimRight(spans[len(spans)-1].Text, " "), ".")
}

// isLeadIn reports whether p is a short bold line, which heads what follows.
func isLeadIn(p *doc.Paragraph) bool {
	return allMarked(p.Spans, doc.Bold) && len(doc.Plain(p.Spans)) <= longestLeadIn
}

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
	s.g.strips[start].draw = func(items canvas.List, at style.Point) canvas.List {
		return capital.Draw(items, at.Add(foot))
	}
	s.g.strips[start+dropCapLines-1].cost = never
	s.endParagraph(p, s.body, after)
}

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
	in := s.inline(h.Spans, &look.Text, h.Pos)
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
	if framed {
		s.g.close()
	}
	s.g.bind(start, len(s.g.strips), never)
	s.g.skip(look.Below)
	s.g.hold(never)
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
