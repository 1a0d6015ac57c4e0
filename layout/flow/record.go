package flow

import (
	"slices"
	"strings"

	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

func isLineBreak(span doc.Span) bool { return span.Kind == doc.LineBreak }

// isRecord reports whether spans are lines of which two or more start with a bold label.
func isRecord(spans []doc.Span) bool {
	labels := 0
	for i := range spans {
		if (i == 0 || isLineBreak(spans[i-1])) && spans[i].Marks&doc.Bold != 0 && !strings.HasSuffix(spans[i].Text, ".") {
			labels++
		}
	}
	return labels > 1
}

// isInRecord reports whether p is a record, or one line of a record of several paragraphs.
func (s setter) isInRecord(p *doc.Paragraph, before, after doc.Block) bool {
	if p.Style != "" || p.Align != style.AlignStart || s.hanging || s.body.Align == style.AlignCenter || s.body.Align == style.AlignRight {
		return false
	}
	entry := func(block doc.Block) bool {
		other, ok := block.(*doc.Paragraph)
		return ok && isEntry(other)
	}
	return (isRecord(p.Spans) || isEntry(p) && (entry(before) || entry(after))) &&
		!slices.ContainsFunc(p.Spans, func(span doc.Span) bool { return span.Kind == doc.Blank })
}

// record sets labelled lines. Each hangs, so that the labels can be read down the edge.
func (s setter) record(p *doc.Paragraph, look *style.Block) {
	start, labelled := len(s.g.strips), false
	for rest := p.Spans; len(rest) > 0; {
		end := slices.IndexFunc(rest, isLineBreak)
		if end < 0 {
			end = len(rest)
		}
		line, inner, options := rest[:end], s, s.options(look)
		rest = rest[min(end+1, len(rest)):]
		if len(line) == 0 {
			s.g.skip(look.Leading)
			continue
		}
		if boldLength(line) > 0 {
			labelled, inner, options.Align = true, s.inset(look.Size, 0), style.AlignStart
			if len(s.g.strips) > start {
				s.g.hold(inBox)
			}
		} else if labelled && !s.stats && len(doc.Plain(line)) > longestLeadIn { // the description
			s.g.skip(look.Above)
		} else {
			options.Align = style.AlignStart
			if len(s.g.strips) > start {
				s.g.hold(untidy)
			}
		}
		in := s.prepare(s.inline(withFieldsParted(line), &look.Text, p.Pos), options)
		inner.addLines(in.lines(text.Measure{Width: inner.width, Indent: s.x - inner.x}), in.marks, p.Pos)
	}
}

// withFieldsParted widens the space between a figure and the next label: "**AC** 12 **HP** 7".
func withFieldsParted(line []doc.Span) []doc.Span {
	const mostSpans = 24
	for i := 2; i < min(len(line)-1, mostSpans); i++ {
		value, spaced := strings.CutSuffix(line[i-1].Text, " ")
		if spaced && line[0].Marks&line[i].Marks&^line[i-1].Marks&doc.Bold != 0 && len(value) <= longestValue &&
			strings.TrimRight(value, "0123456789)") != value {
			line = slices.Clone(line)
			line[i-1].Text = value + "\u2002 "
		}
	}
	return line
}

// longestValue is the most bytes in a value such as "22 (3d10 + 6)".
const longestValue = 16
