package reprint

import (
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/press"
	"kitpress/layout/doc"
)

// A Passage is a paragraph, a heading or a table's row, as errata quote it.
type Passage struct {
	Page    int      `json:"page"`
	Section string   `json:"section,omitempty"`
	Text    string   `json:"text,omitempty"`
	Cells   []string `json:"cells,omitempty"`
	From    []string `json:"from,omitempty"` // where its words come from, should that become secret

	pos    diag.Pos
	spans  [][]doc.Span
	labels []string // of the cells: the last head row above them
}

// key is what must be the same for a passage to be unchanged.
func (p Passage) key() string { return p.Text + strings.Join(p.Cells, "\x00") }

func (p Passage) words() string { return p.Text + strings.Join(p.Cells, " ") }

// reader gathers the passages of blocks.
type reader struct {
	passages []Passage
	section  string
}

func read(blocks []doc.Block) []Passage {
	var r reader
	r.blocks(blocks)
	return r.passages
}

// wording is doc.Plain, with what is not words named: a changed icon is a changed rule.
func wording(spans []doc.Span) string {
	var text strings.Builder
	for _, span := range spans {
		switch span.Kind {
		case doc.Words:
			text.WriteString(span.Text)
		case doc.LineBreak:
			text.WriteByte(' ')
		case doc.Icon:
			if !slices.ContainsFunc(spans, func(s doc.Span) bool { return s.Kind == doc.Words && s.Marks&doc.Verbatim != 0 }) {
				text.WriteString("[" + span.Text + "]")
			}
		case doc.Blank:
			text.WriteString(span.Inset.Blank.Value + strings.Repeat("☐", span.Inset.Blank.Boxes))
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

func (r *reader) add(at diag.Pos, text string, spans ...[]doc.Span) {
	if text != "" {
		r.passages = append(r.passages, Passage{Section: r.section, Text: text, pos: at, spans: spans})
	}
	for _, span := range slices.Concat(spans...) {
		if span.Kind == doc.Footnote {
			r.blocks(span.Inset.Note)
		}
	}
}

func (r *reader) blocks(blocks []doc.Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case *doc.Heading:
			r.section = strings.TrimSpace(doc.Plain(b.Spans))
			r.add(b.Pos, r.section, b.Spans)
			continue
		case *doc.Code:
			r.add(b.Pos, b.Text)
		case *doc.Box:
			words, spans := []string{wording(b.Title)}, [][]doc.Span{b.Title}
			for _, slot := range b.Slots {
				words = append(words, slot.Key+" "+wording(slot.Value))
				spans = append(spans, slot.Value)
			}
			r.add(b.Pos, strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), ", "), spans...)
			r.blocks(b.Blocks)
			continue
		}
		for spans := range doc.Texts(block) {
			r.add(block.Place(), wording(spans), spans)
		}
		if table, ok := block.(*doc.Table); ok {
			r.table(table)
			continue
		}
		for children := range doc.Children(block) {
			r.blocks(children)
		}
	}
}

func (r *reader) table(table *doc.Table) {
	var labels []string
	for i, row := range slices.Concat(table.Head, table.Body) {
		passage := Passage{Section: r.section, pos: row.Pos}
		for _, cell := range row.Cells {
			var words []string
			for _, inner := range read(cell.Blocks) {
				words = append(words, inner.words())
				passage.spans = append(passage.spans, inner.spans...)
			}
			passage.Cells = append(passage.Cells, strings.Join(words, " "))
		}
		if i < len(table.Head) {
			labels = passage.Cells
		} else if len(labels) == len(passage.Cells) {
			passage.labels = labels
		}
		if strings.TrimSpace(passage.words()) != "" {
			r.passages = append(r.passages, passage)
		}
	}
}

// passagesOf returns a document's, with their pages and origins.
func passagesOf(t *press.Thing, origins *origins) []Passage {
	pages := map[diag.Pos][]int{} // a place comes again in each row that it is repeated for
	for i, holding := range t.Book.Holds {
		for _, at := range holding {
			pages[at] = append(pages[at], i+1)
		}
	}
	passages := read(t.Blocks)
	page := 1
	for i := range passages {
		p := &passages[i]
		on := pages[p.pos]
		if next := slices.IndexFunc(on, func(n int) bool { return n >= page }); next >= 0 {
			page = on[next]
		}
		p.Page, p.From = page, origins.of(p.spans)
	}
	if heading := strings.TrimSpace(t.Title + " " + t.Subtitle); t.Subtitle != "" {
		passages = slices.Insert(passages, 0, Passage{Page: 1, Text: heading, From: []string{computed}})
	}
	return passages
}
