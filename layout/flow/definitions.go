package flow

import (
	"slices"

	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

func (s setter) definitions(list *doc.Definitions) {
	term := s.find("term")
	if term == nil {
		term = s.get("term")
		term.Weight, term.Indent = 700, s.body.Size
	}
	s.g.skipText(s.body.Above)
	s.hanging = true
	if !slices.ContainsFunc(list.Entries, needsOwnLines) {
		for _, entry := range list.Entries {
			s.shortDefinition(entry, term)
		}
		s.g.skip(s.body.Below)
		return
	}
	for _, entry := range list.Entries {
		s.g.skipText(term.Above)
		s.write(entry.Term, term, list.Pos)
		if len(entry.Term) > 0 && len(entry.Blocks) > 0 {
			s.g.hold(never)
			s.g.space, s.g.snug = 0, true
		}
		s.inset(term.Indent, 0).blocks(entry.Blocks)
	}
	s.g.skip(s.body.Below)
}

func needsOwnLines(entry doc.Definition) bool {
	return len(entry.Blocks) != 1 || !isBrief(entry.Blocks[0]) || slices.ContainsFunc(entry.Blocks[0].(*doc.Paragraph).Spans, isRuledLines)
}

// shortDefinition sets a meaning on the line of its term.
func (s setter) shortDefinition(entry doc.Definition, term *style.Block) {
	meaning := entry.Blocks[0].(*doc.Paragraph)
	spans := slices.Clone(entry.Term)
	for i := range spans {
		spans[i].Marks |= doc.Bold
	}
	if len(spans) > 0 {
		spans = append(spans, doc.Span{Text: "\u2002"})
	}
	in := s.inline(append(spans, meaning.Spans...), &s.body.Text, meaning.Pos)
	for i := range min(len(entry.Term), len(in.spans)) {
		if !s.stats {
			colored := *in.spans[i].Style
			colored.Color, in.spans[i].Style = term.Color, &colored
		}
	}
	options := s.options(s.body)
	options.Align = style.AlignStart
	p, inner := s.prepare(in, options), s.inset(term.Indent, 0)
	inner.addLines(p.lines(text.Measure{Width: inner.width, Indent: s.x - inner.x}), p.marks, meaning.Pos)
	s.g.skip(s.body.Leading / 8)
}
