package reprint

import (
	"cmp"
	"fmt"
	"slices"

	"kitpress/internal/paperwork"
	"kitpress/internal/press"
	"kitpress/layout/canvas"
	"kitpress/layout/impose"
	"kitpress/layout/parallel"
)

// A Snapshot is runs as a record would hold them.
type Snapshot struct {
	Edition
	office  *paperwork.Office
	press   *press.Press
	runs    []*press.Run
	sources *sources
	origins *origins
	of      map[*press.Thing]*Thing

	standsIn map[string][]*Thing // by a passage's key; made when first needed
}

// Take describes runs, which were built with these --set.
func Take(office *paperwork.Office, runs []*press.Run, set []string) *Snapshot {
	p := office.Press
	s := &Snapshot{office: office, press: p, runs: runs, sources: newSources(office, set), origins: newOrigins(p), of: map[*press.Thing]*Thing{}}
	s.Edition = Edition{Set: set, Holders: map[string]string{}, Figures: figuresOf(p.Kit), Items: map[string]*Item{}}
	for _, holder := range p.Packs.Holders {
		s.Holders[holder.ID()] = holder.Name
	}
	for _, run := range runs {
		item := &Item{Secrets: s.origins.rules, Things: make([]*Thing, len(run.Things))}
		parallel.Steps(p.Problems, "things recorded", len(run.Things), func(i int) { item.Things[i] = s.describe(run, run.Things[i]) })
		for i, thing := range run.Things {
			s.of[thing] = item.Things[i]
		}
		for _, c := range run.Copies {
			s.of[c.Thing].Held[holderOf(c)]++
		}
		// In the order of keys, a change in who gets what moves no line of the record.
		slices.SortStableFunc(item.Things, func(a, b *Thing) int {
			return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.For, b.For), cmp.Compare(a.Serial, b.Serial))
		})
		s.Items[NameOf(run)] = item
	}
	return s
}

// NameOf returns a run's name in the record. That of paperwork is in brackets,
// where no item's can be mistaken for it.
func NameOf(run *press.Run) string {
	if run.Paperwork {
		return "(" + run.Item.Name + ")"
	}
	return run.Item.Name
}

func holderOf(c press.Copy) string {
	if c.Holder == nil {
		return loose
	}
	return c.Holder.ID()
}

func (s *Snapshot) describe(run *press.Run, t *press.Thing) *Thing {
	thing := &Thing{Key: t.Row.ID, Title: run.NameOf(t), Subtitle: t.Subtitle, Serial: t.Serial, Readers: t.Readers, Held: map[string]int{}}
	if t.Holder != nil {
		thing.For = t.Holder.ID()
	}
	var stamps canvas.Stamps
	var drawn []string
	switch {
	case t.Piece != nil:
		drawn = append(drawn, fmt.Sprint(stamps.Form(t.Piece.Front), t.Piece.Cut))
		if t.Piece.Back != nil {
			drawn = append(drawn, fmt.Sprint(stamps.Form(t.Piece.Back)))
		}
	case t.Book != nil:
		for sheet := range slices.Chunk(Bound(t).Document.Pages, 2) {
			var sides []string
			for _, page := range sheet {
				sides = append(sides, fmt.Sprint(stamps.Form(&canvas.Form{Size: page.Size, Items: page.Items})))
			}
			thing.Sheets = append(thing.Sheets, digest(sides...))
		}
		drawn = thing.Sheets
		if !run.Paperwork {
			thing.Text = passagesOf(t, s.origins)
		}
	default:
		drawn = []string{thing.Title, thing.Subtitle} // it is bought
	}
	thing.Look = digest(append(drawn, run.Stock)...)
	thing.Content = s.sources.content(run, t)
	return thing
}

// Bound returns a document as it goes on paper: folded, if it is a booklet.
func Bound(t *press.Thing) impose.Result {
	if t.Settings.Booklet {
		return press.Fold(t.Book.Title, t)
	}
	return press.Join(t.Book.Title, t)
}
