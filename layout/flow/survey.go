package flow

import (
	"strconv"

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
	page string
}

// A note is a footnote.
type note struct {
	number string
	pos    diag.Pos
	blocks []doc.Block
}

// addNotes numbers the footnotes among spans.
func (v *survey) addNotes(spans []doc.Span) {
	for i := range spans {
		if span := &spans[i]; span.Kind == doc.Footnote && v.notes[span.Inset] == nil {
			if v.notes == nil {
				v.notes = map[*doc.Inset]*note{}
			}
			n := &note{strconv.Itoa(len(v.notes) + 1), span.Pos, span.Inset.Note}
			v.notes[span.Inset], v.noteOrder = n, append(v.noteOrder, n)
		}
	}
}

// footnote sets a note with its number in the margin of its text.
func (s setter) footnote(n *note) {
	look, start := s.get("footnote"), len(s.g.strips)
	number := s.label(n.number, markerText(look.Text, look), s.role, n.pos)
	inner := s.inset(max(number.Width+look.Size/2, look.Size*5/4), 0)
	base := s.paragraphsOf(look)
	base.Above, base.Below = 0, 0
	inner.look = s.within("footnote", base)
	s.g.skip(look.Below)
	if inner.blocks(n.blocks); len(s.g.strips) == start {
		s.g.add(strip{height: look.Leading, pos: n.pos})
	}
	s.markItem(&s.g.strips[start], s.x, number.Draw)
}
