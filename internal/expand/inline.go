package expand

import (
	"cmp"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/layout/doc"
)

// A line is inline content in the making.
type line struct {
	spans []doc.Span
	// Blocks that a value holds interrupt a paragraph. Other lines have no room for them.
	paragraph *doc.Paragraph
	into      *sequence
}

// add puts no space at the start, nor two where a value was blank.
func (l *line) add(span doc.Span) {
	if span.Kind == doc.Words && span.Marks&doc.Mono == 0 && l.endsInSpace() {
		if span.Text = strings.TrimLeft(span.Text, " "); span.Text == "" {
			return
		}
	}
	if span.Kind != doc.LineBreak || len(l.spans) > 0 {
		l.spans = append(l.spans, span)
	}
}

func (l *line) endsInSpace() bool {
	for _, span := range slices.Backward(l.spans) {
		if span.Kind != doc.Anchor && span.Kind != doc.IndexTerm && span.Kind != doc.CellLook {
			return span.Kind == doc.LineBreak || span.Kind == doc.Words && strings.HasSuffix(span.Text, " ")
		}
	}
	return true
}

// take returns the spans so far, without space at their end.
func (l *line) take() []doc.Span {
	spans := l.spans
	for l.spans = nil; len(spans) > 0; spans = spans[:len(spans)-1] {
		last := &spans[len(spans)-1]
		if last.Kind == doc.Words {
			last.Text = strings.TrimRight(last.Text, " ")
		}
		if last.Kind != doc.LineBreak && (last.Kind != doc.Words || last.Text != "") {
			return spans
		}
	}
	return nil
}

func (l *line) endParagraph() {
	if spans := l.take(); spans != nil {
		paragraph := *l.paragraph
		paragraph.Spans = spans
		l.into.add(&paragraph)
	}
}

// settled reports whether a run would leave spans as they are.
func (r *run) settled(spans []doc.Span) bool {
	settled := true
	for i := range spans {
		span := &spans[i]
		switch span.Kind {
		case doc.Placeholder, doc.Icon, doc.InlineImage, doc.Footnote:
			settled = false
		}
		if span.Link != nil && (strings.Contains(span.Link.URL, "{{") || isEmbed(span.Link)) {
			settled = false
		}
	}
	r.spend(partsOf(spans))
	return settled
}

func partsOf(spans []doc.Span) int { return bytesOf(spans)/bytesToPart + len(spans)/4 }

func bytesOf(spans []doc.Span) (length int) {
	for i := range spans {
		length += len(spans[i].Text)
	}
	return length
}

func (r *run) spans(spans []doc.Span) []doc.Span {
	if r.settled(spans) {
		return spans
	}
	var l line
	r.write(&l, spans)
	return l.take()
}

func (r *run) paragraph(s *sequence, paragraph *doc.Paragraph) {
	if r.settled(paragraph.Spans) {
		s.add(paragraph)
		return
	}
	l := line{paragraph: paragraph, into: s}
	r.write(&l, paragraph.Spans)
	l.endParagraph()
}

func (r *run) write(l *line, spans []doc.Span) {
	l.spans = make([]doc.Span, 0, len(spans))
	var typedLink, link *doc.Link
	for _, span := range spans {
		if span.Link != typedLink {
			typedLink, link = span.Link, r.link(span)
		}
		span.Link = link
		switch span.Kind {
		case doc.Placeholder:
			if _, ok := cellLoop(span); ok {
				r.Problems.Add(diag.Errorf(span.Pos, "{{ each … }} works only at the start of a table's cell").
					Hintf("elsewhere, write ::: %s on a line above, and ::: below", span.Text))
			} else if value := r.value(span.Text, span.Pos); value != nil {
				r.place(l, value, span)
			}
		case doc.Icon:
			l.add(r.namedIcon(span))
		case doc.InlineImage:
			if image := r.image(span.Inset.Image, span.Pos); image != nil {
				span.Text, span.Inset = "", &doc.Inset{Image: image}
				l.add(span)
			}
		case doc.Footnote:
			if note := r.blocks(span.Inset.Note); !same(note, span.Inset.Note) {
				span.Inset = &doc.Inset{Note: note}
			}
			l.add(span)
		default:
			if link == nil || !isEmbed(link) || l.into == nil || !r.embed(l, span) {
				l.add(span)
			}
		}
	}
}

// link returns a span's link with its expressions worked out.
func (r *run) link(span doc.Span) *doc.Link {
	if span.Link == nil {
		return nil
	}
	switch address := r.phrase(span.Link.URL, span.Pos); address {
	case span.Link.URL:
		return span.Link
	case "":
		return nil
	default:
		return &doc.Link{URL: address}
	}
}

// phrase works out the expressions in an address or a description.
func (r *run) phrase(text string, at diag.Pos) string {
	if !r.computes || !strings.Contains(text, "{{") {
		return text
	}
	at.Column = 0 // the place is that of the link, not of its address
	phrase := parsed(r.Expander, &r.phrases, eval.ParsePhrase, text, at)
	if phrase == nil {
		return ""
	}
	text, err := phrase.Print(r.scope)
	r.Problems.AddAt(at, err)
	return strings.TrimSpace(text)
}

// place adds a value in the look of the placeholder where it stands.
func (r *run) place(l *line, value eval.Value, where doc.Span) {
	switch value := value.(type) {
	case eval.Content:
		r.placeBlocks(l, value.Blocks, where)
		r.placeSpans(l, value.Spans, where)
		return
	case eval.List:
		if slices.ContainsFunc(value, isContent) {
			r.placeList(l, value, where)
			return
		}
	case *eval.Cell:
		where.Pos = value.Pos.Or(where.Pos)
	}
	text, err := r.scope.Print(value, where.Pos)
	r.Problems.AddAt(where.Pos, err)
	if !r.spend(len(text)/bytesToPart + strings.Count(text, "\n")) {
		return
	}
	where.Marks |= doc.Verbatim
	for text != "" {
		var more bool
		where.Text, text, more = strings.Cut(text, "\n")
		where.Kind, where.Text = doc.Words, strings.TrimSuffix(where.Text, "\r")
		if where.Text != "" {
			l.add(where)
		}
		if more {
			l.add(doc.Span{Pos: where.Pos, Kind: doc.LineBreak})
		}
	}
}

func isContent(value eval.Value) bool { _, ok := value.(eval.Content); return ok }

// placeList puts commas between the items, or sets them one under another if they are blocks.
func (r *run) placeList(l *line, items eval.List, where doc.Span) {
	comma := doc.Span{Pos: where.Pos, Text: ", ", Marks: where.Marks, Link: where.Link}
	for i, item := range items {
		if content, _ := item.(eval.Content); len(content.Blocks) > 0 && l.into != nil {
			r.interrupt(l, content.Blocks)
			continue
		}
		if i > 0 && len(l.spans) > 0 {
			l.add(comma)
		}
		r.place(l, item, where)
	}
}

func (r *run) placeSpans(l *line, spans []doc.Span, where doc.Span) {
	for _, span := range spans {
		parts := 1 + len(span.Text)/bytesToPart
		if span.Kind == doc.Blank {
			parts += span.Inset.Blank.Lines + span.Inset.Blank.Boxes
		}
		if !r.spend(parts) {
			return
		}
		span.Marks, span.Link = span.Marks|where.Marks, cmp.Or(span.Link, where.Link)
		l.add(span)
	}
}

func (r *run) placeBlocks(l *line, blocks []doc.Block, where doc.Span) {
	switch only := doc.OnlyParagraph(blocks); {
	case len(blocks) == 0:
	case only != nil:
		r.placeSpans(l, only.Spans, where)
	case l.into != nil:
		r.interrupt(l, blocks)
	default:
		r.Problems.Add(diag.Errorf(where.Pos, "only a line of text can stand here, not paragraphs, a list or a table").
			Hintf("put it in {{ }} on a line of its own in the text"))
	}
}

// interrupt ends the paragraph so far, and adds blocks after it.
func (r *run) interrupt(l *line, blocks []doc.Block) {
	l.endParagraph()
	for block := range doc.All(blocks) {
		parts := 1
		for spans := range doc.Texts(block) {
			parts += partsOf(spans)
		}
		if !r.spend(parts) {
			return
		}
	}
	for _, block := range blocks {
		if list, ok := block.(*doc.List); ok {
			l.into.addList(list)
		} else {
			l.into.add(block)
		}
	}
}
