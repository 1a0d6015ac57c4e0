package flow

import "slices"

// shortNote is the most lines in a note that is repeated on each page that cites it.
const shortNote = 3

// footnote sets a note with its number in the margin of its text.
func (s setter) footnote(n *note) {
	look, start := s.get("footnote"), len(s.g.strips)
	number := s.label(n.number, markerText(look.Text, look), s.role, n.pos)
	inner := s.inset(max(number.Width+look.Size/2, look.Size*5/4), 0)
	base := s.paragraphsOf(look)
	base.Above, base.Below = 0, 0
	inner.look = s.within("footnote", base)
	s.g.skip(look.Below)
	inner.blocks(n.blocks)
	if len(s.g.strips) == start {
		s.g.add(strip{height: look.Leading, pos: n.pos})
	}
	s.markItem(&s.g.strips[start], s.x, number.Draw)
}

// cited appends the notes that strips cite, and those that the notes cite, once each.
func cited(notes []*note, strips []strip) []*note {
	for i := range strips {
		for _, m := range strips[i].marks {
			if m.note != nil && !slices.Contains(notes, m.note) {
				notes = cited(append(notes, m.note), m.note.strips)
			}
		}
	}
	return notes
}

// pageWithNotes fills a page, and gives up room at its foot until the notes that it
// cites fit there. A long note runs on to the next page.
func (b *book) pageWithNotes(from cursor) (*page, cursor) {
	if len(b.notes) == 0 {
		return b.fillPage(from, b.area.H)
	}
	gap, most := b.newSetter(b.area.W, b.area.H).get("footnote").Above, b.area.H/2
	var reserved length
	for {
		p, next := b.fillPage(from, b.area.H-reserved)
		var notes []*note
		for _, col := range p.columns {
			notes = cited(notes, col.strips)
		}
		strips, need := slices.Clip(from.notes), gap+heightOf(from.notes)
		wanted := reserved
		if len(strips) > 0 {
			wanted = max(wanted, min(need, most))
		}
		for _, n := range notes {
			if wanted == reserved {
				wanted = max(wanted, min(need+n.strips[0].space+min(heightOf(n.strips), b.area.H/5), most))
			}
			strips, need = append(strips, n.strips...), need+n.strips[0].space+heightOf(n.strips)
		}
		if wanted > reserved && !p.sideways {
			reserved = wanted
			continue
		}
		n := 0
		if len(p.columns) == 0 {
			n = atLeastOne(cutter{b.area.H}.cut(strips, b.area.H, mustFill), strips, mustFill)
		} else if !p.sideways {
			n = cutter{b.area.H}.cut(strips, b.area.H-p.bottom-gap, kept)
		}
		p.notes, next.notes = strips[:n], strips[n:]
		return p, next
	}
}

func (b *book) setNotes() {
	for _, n := range b.noteOrder {
		s := b.newSetter(b.area.W, b.area.H/2)
		s.footnote(n)
		n.strips = s.g.finish()
	}
}
