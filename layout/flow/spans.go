package flow

import (
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
	"kitpress/layout/words"
)

// An inline is a paragraph's content as layout/text takes it.
type inline struct {
	spans   []text.Span
	marks   []mark // a span's Tag counts them from 1
	visible bool
}

// A prepared is an inline that has been shaped.
type prepared struct {
	*text.Paragraph // nil if there is nothing to see
	marks           []mark
}

func (s setter) prepare(in inline, options text.Options) prepared {
	if !in.visible {
		return prepared{marks: in.marks}
	}
	return prepared{s.Fonts.Prepare(in.spans, options, s.Problems), in.marks}
}

func (p prepared) lines(m text.Measure) []text.Line {
	if p.Paragraph == nil {
		return nil
	}
	return p.Break(m)
}

func (in *inline) tag(m mark) int {
	in.marks = append(in.marks, m)
	return len(in.marks)
}

func (s setter) inline(spans []doc.Span, base *style.Text, pos diag.Pos) inline {
	return s.inlineWithRunIn(spans, base, pos, 0)
}

// inlineWithRunIn converts spans, of which the first runIn are a run-in heading.
func (s setter) inlineWithRunIn(spans []doc.Span, base *style.Text, pos diag.Pos, runIn int) inline {
	for len(spans) > 0 && (spans[len(spans)-1].Kind == doc.LineBreak || isSpace(spans[len(spans)-1])) {
		spans = spans[:len(spans)-1]
	}
	in := inline{spans: make([]text.Span, 0, len(spans))}
	for i := range spans {
		span := &spans[i]
		out := text.Span{Pos: span.Pos.Or(pos)}
		role := ""
		if i < runIn {
			role = "run-in"
		}
		var to *target
		if span.Link != nil {
			out.Link, to, role = s.link(span.Link)
		}
		out.Style = s.text(base, span.Marks, role)
		if span.Marks&doc.Highlighted != 0 {
			out.Highlight = s.highlight()
		}
		switch span.Kind {
		case doc.Words, doc.Placeholder:
			out.Text = span.Text
		case doc.LineBreak:
			out.Text = "\n"
		case doc.Icon, doc.InlineImage:
			s.inlinePicture(&out, span)
		case doc.Footnote:
			if note := s.notes[span.Inset]; note != nil {
				out.Text = note.number
				if out.Pos == note.pos.Or(pos) || len(note.strips) <= shortNote {
					out.Tag = in.tag(mark{note: note})
				}
				out.Style = markerText(*s.text(base, doc.Superscript, ""), s.get("footnote"))
			}
		case doc.Anchor:
			out.Tag = in.tag(mark{anchor: span.Text})
		case doc.IndexTerm:
			out.Tag = in.tag(mark{term: span.Inset.Term})
		case doc.Blank:
			in.spans, in.visible = s.blank(in.spans, out, span.Inset.Blank), true
			continue
		}
		if span.Marks&doc.Changed != 0 && out.Tag == 0 {
			out.Tag = in.tag(mark{changed: true})
		}
		in.visible = in.visible || out.Object != nil || strings.Trim(out.Text, " \n") != ""
		in.spans = append(in.spans, out)
		if to != nil && s.role != canvas.HeadingText && (i+1 == len(spans) || spans[i+1].Link != span.Link) {
			in.spans = s.pageReference(in.spans, out, base, to, spans[i+1:])
		}
	}
	return in
}

func isSpace(span doc.Span) bool {
	return span.Kind == doc.Words && strings.TrimLeft(span.Text, " ") == ""
}

// link returns where a link leads, the target if that is in this document, and its style.
func (s setter) link(link *doc.Link) (*canvas.Link, *target, string) {
	if link.URL != "" {
		return &canvas.Link{URL: link.URL}, nil, "link"
	}
	if to := s.targets[link.ID]; to != nil {
		return &canvas.Link{To: &to.Target}, to, "reference"
	}
	return nil, nil, ""
}

// pageReference appends " (page 12)" after a link, or ", page 12" where a bracket closes.
func (s setter) pageReference(spans []text.Span, link text.Span, base *style.Text, to *target, rest []doc.Span) []text.Span {
	language := words.For(s.Sheet.Language)
	pattern := language["reference"]
	if len(rest) > 0 && strings.HasPrefix(rest[0].Text, ")") {
		pattern = ", " + language["page_n"]
	}
	before, after, _ := strings.Cut(pattern, "#")
	part := func(words string, late *string) text.Span {
		return text.Span{Text: words, Late: late, Style: base, Pos: link.Pos, Link: link.Link}
	}
	return append(spans, part(before, nil), part(s.widestPage, &to.page), part(after, nil))
}

// highlight returns the colour behind marked words.
func (l *look) highlight() style.Color {
	if block := l.find("highlight"); block != nil {
		return block.Fill
	}
	return style.Color{}
}

// runInLength returns how many spans make the bold words that open a paragraph
// and end in a full stop or a colon, or 0.
func runInLength(spans []doc.Span) int {
	n := boldLength(spans)
	if n == 0 || n == len(spans) {
		return 0
	}
	if words := strings.TrimRight(spans[n-1].Text, " "); strings.HasSuffix(words, ".") || strings.HasSuffix(words, ":") {
		return n
	}
	return 0
}

// boldLength returns how many spans at the start are bold.
func boldLength(spans []doc.Span) int {
	n := 0
	for n < len(spans) && spans[n].Marks&doc.Bold != 0 && spans[n].Kind != doc.LineBreak {
		n++
	}
	return n
}

// allMarked reports whether spans have words, and all of them have a mark.
func allMarked(spans []doc.Span, marks doc.Marks) bool {
	found := false
	for _, span := range spans {
		if span.Kind == doc.Words && !isSpace(span) {
			if span.Marks&marks == 0 {
				return false
			}
			found = true
		}
	}
	return found
}

// unmarked returns a copy of spans without some marks.
func unmarked(spans []doc.Span, marks doc.Marks) []doc.Span {
	spans = slices.Clone(spans)
	for i := range spans {
		spans[i].Marks &^= marks
	}
	return spans
}

// quoted returns a heading's spans as other places repeat them: without links,
// notes, anchors and breaks.
func quoted(spans []doc.Span) []doc.Span {
	var out []doc.Span
	for _, span := range spans {
		span.Link, span.Marks = nil, span.Marks&^(doc.Changed|doc.Bold)
		switch span.Kind {
		case doc.LineBreak:
			span.Kind, span.Text = doc.Words, " "
			fallthrough
		case doc.Words, doc.Icon:
			out = append(out, span)
		}
	}
	return out
}
