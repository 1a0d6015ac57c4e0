package flow

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
	if s.stats && isLeadIn(p) && after != nil {
		s.heading(&doc.Heading{Pos: p.Pos, Spans: unmarked(p.Spans, doc.Bold|doc.Italic)}, s.get("statblock-head"))
		return
	}
	if s.paged && s.isInRecord(p, before, after) {
		s.g.skipText(look.Above)
		s.record(p, look)
		s.endParagraph(p, look, before, after)
		return
	}
	measure := text.Measure{Width: s.width}
	if s.runsOn(before, p) {
		measure.Indent = min(look.Indent, s.width/4)
	} else if !s.tight {
		s.g.skipText(look.Above)
	}
	options := s.options(look)
	if p.Align != style.AlignStart {
		options.Align = p.Align
	} else if options.Align == style.AlignJustify && (s.width < narrowestJustified*look.Size || isEntry(p) || isVerse(p.Spans) || s.tight) {
		options.Align = style.AlignStart
	} else if s.hanging && options.Align != style.AlignJustify {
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
		s.ruledLines(spans[end].Inset.Blank, spans[:end], spans[end].Pos.Or(p.Pos))
		spans, measure.Indent = spans[end+1:], 0
	}
	s.endParagraph(p, look, before, after)
}

// narrowestJustified is the width in ems below which justified lines gape.
const narrowestJustified = 16

// endParagraph leaves the space after p, and keeps it with what it introduces.
func (s setter) endParagraph(p *doc.Paragraph, look *style.Block, before, after doc.Block) {
	if !s.tight && !s.runsOn(p, after) {
		s.g.skip(look.Below)
	}
	if after == nil || isHeading(after) || len(p.Spans) == 0 {
		return
	}
	next, isText := after.(*doc.Paragraph)
	tagline := isHeading(before) && isBrief(p) && allMarked(p.Spans, doc.Italic)
	introduces := strings.HasSuffix(p.Spans[len(p.Spans)-1].Text, ":")
	switch {
	case isLeadIn(p), tagline:
		s.g.hold(never)
		s.g.space, s.g.snug = s.g.space/2, true
	case isText && isEntry(p) && isEntry(next):
		s.g.hold(untidy)
		if s.paged {
			s.g.space, s.g.snug = 0, true
		}
	case !isText && isHeading(before) && isBrief(p):
		s.g.hold(inTable + inBox)
	case !isText && (introduces || isBrief(p) && isTable(before) && isTable(after)):
		s.g.hold(inBox)
	}
}

// isEntry reports whether p is one line of a record: "**Range:** 60 feet".
func isEntry(p *doc.Paragraph) bool { return isLabelled(p.Spans) && isBrief(p) || isMeasure(p.Spans) }

// isMeasure reports whether spans are a label and a value that ends in an abbreviation: "**Speed** 30 ft."
func isMeasure(spans []doc.Span) bool {
	n := boldLength(spans)
	if n == 0 || n != len(spans)-1 || strings.HasSuffix(spans[n-1].Text, ".") {
		return false
	}
	value := strings.TrimSpace(spans[n].Text)
	return value != "" && unicode.IsDigit(rune(value[0])) && len(value) <= longestLeadIn
}

// isVerse reports whether spans are short lines, which justifying would pull apart.
func isVerse(spans []doc.Span) bool {
	lines, letters := 1, 0
	for i := range spans {
		letters += len(spans[i].Text)
		if spans[i].Kind == doc.LineBreak {
			lines++
		}
	}
	return lines > 1 && letters/lines <= longestLeadIn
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
	return n > 0 && n < len(spans) && !endsSentence(spans)
}

func endsSentence(spans []doc.Span) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(spans[len(spans)-1].Text, ` "”’»`))
	return strings.ContainsRune(".!?:。", last)
}

// isLeadIn reports whether p is a short bold line, which heads what follows.
func isLeadIn(p *doc.Paragraph) bool {
	return allMarked(p.Spans, doc.Bold) && len(doc.Plain(p.Spans)) <= longestLeadIn
}
