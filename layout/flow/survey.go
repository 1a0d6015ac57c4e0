package flow

import (
	"kitpress/layout/words"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
)

// A survey is what must be known of a whole document before any of it is set.
type survey struct {
	notes      map[*doc.Inset]*note
	noteOrder  []*note
	targets    map[string]*target    // by the name that links use
	tables     map[*doc.Table]string // their numbers
	widestPage string                // stands in for a page number
}

// A target is a place that links lead to. It is filled in when its page is made.
type target struct {
	canvas.Target
	number int
	page   string
}

// A note is a footnote.
type note struct {
	number string
	pos    diag.Pos
	blocks []doc.Block
	strips []strip // at the width of the page
}

// addNotes numbers the footnotes among spans.
func (v *survey) addNotes(spans []doc.Span) {
	for i := range spans {
		if span := &spans[i]; span.Kind == doc.Footnote && v.notes[span.Inset] == nil {
			if v.notes == nil {
				v.notes = map[*doc.Inset]*note{}
			}
			n := &note{number: strconv.Itoa(len(v.notes) + 1), pos: span.Pos, blocks: span.Inset.Note}
			v.notes[span.Inset] = n
			v.noteOrder = append(v.noteOrder, n)
		}
	}
}

// surveyAll finds a document's notes and targets, and numbers its captioned tables.
func (b *book) surveyAll(blocks []doc.Block, o *structure) {
	b.targets, b.tables = map[string]*target{}, map[*doc.Table]string{}
	chapters := map[*doc.Heading]int{}
	for _, s := range o.sections {
		if s.chapter != nil && s.chapter.Number > 0 {
			chapters[s.Heading] = s.chapter.Number
		}
	}
	label, prefix, count := words.For(b.Sheet.Language)["table"]+" ", "", 0
	for block := range doc.All(blocks) {
		switch block := block.(type) {
		case *doc.Heading:
			if block.ID != "" {
				b.targets[block.ID] = &target{}
			}
			if n := chapters[block]; n > 0 {
				prefix, count = strconv.Itoa(n)+".", 0
			}
		case *doc.Table:
			if len(block.Caption) > 0 && !strings.HasPrefix(doc.Plain(block.Caption), label) {
				count++
				b.tables[block] = prefix + strconv.Itoa(count)
			}
		}
		for spans := range doc.Texts(block) {
			b.addNotes(spans)
			for i := range spans {
				if spans[i].Kind == doc.Anchor {
					b.targets[spans[i].Text] = &target{}
				}
			}
		}
	}
}
