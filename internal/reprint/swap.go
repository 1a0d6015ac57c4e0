package reprint

import (
	"maps"
	"slices"

	"kitpress/internal/press"
)

// A Change is how the paper of one item must change.
type Change struct {
	Name  string     // in the record
	Run   *press.Run // nil if the kit no longer has the item
	Print []press.Copy
	Moves []Move
	Void  []string // serials that no longer exist

	earlier map[*press.Thing]*Thing // the printed version of a document that has changed
	details map[*Thing]string       // what tells a thing from others of its title
}

// A Move takes copies of a thing out of one pack and puts them in another. From
// is "" for new copies, and To is "" for those that go out of use.
type Move struct {
	Thing    *Thing
	From, To string
	Count    int
}

// Compare returns how the recorded paper differs from the snapshot, for the items that differ.
func (s *Snapshot) Compare(record *Record, whole bool) (changes []*Change) {
	for _, run := range s.runs {
		old := record.Items[NameOf(run)]
		if old == nil && run.Paperwork {
			continue // it was never printed
		}
		if change := s.compare(NameOf(run), run, old); len(change.Moves) > 0 {
			changes = append(changes, change)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(record.Items)) {
		if whole && s.Items[name] == nil && len(record.Items[name].Things) > 0 {
			changes = append(changes, s.compare(name, nil, record.Items[name]))
		}
	}
	return changes
}

// A kind is things that can stand in for each other.
type kind struct{ digest, holder, serial string }

// stock is the recorded copies of one kind.
type stock struct {
	thing *Thing
	held  map[string]int
}

// stocks sorts recorded things by the look that they would have if they were made now.
func stocks(old, now []*Thing) (all map[kind]*stock, order []kind) {
	looks := map[kind]string{}
	for _, t := range now {
		looks[kind{t.Content, t.For, t.Serial}] = t.Look
	}
	for _, t := range now {
		looks[kind{t.Look, t.For, t.Serial}] = t.Look
	}
	all = map[kind]*stock{}
	for _, t := range old {
		k := kind{t.Look, t.For, t.Serial}
		if look, same := looks[kind{t.Content, t.For, t.Serial}]; same && looks[k] == "" {
			k.digest = look
		}
		if all[k] == nil {
			all[k] = &stock{t, map[string]int{}}
			order = append(order, k)
		}
		for holder, n := range t.Held {
			all[k].held[holder] += n
		}
	}
	return all, order
}

func (s *Snapshot) compare(name string, run *press.Run, old *Item) *Change {
	change := &Change{Name: name, Run: run, earlier: map[*press.Thing]*Thing{}}
	var printed, now []*Thing
	var copies []press.Copy
	if old != nil {
		printed = old.Things
	}
	if run != nil {
		now, copies = s.Items[name].Things, run.Copies
	}
	change.details = merged(detailsOf(printed), detailsOf(now))
	stocks, order := stocks(printed, now)
	stockOf := func(c press.Copy) *stock {
		t := s.of[c.Thing]
		return stocks[kind{t.Look, t.For, t.Serial}]
	}
	// What is already in the right place stays there.
	missing := slices.DeleteFunc(slices.Clone(copies), func(c press.Copy) bool {
		stock := stockOf(c)
		return stock != nil && stock.take(holderOf(c))
	})
	surplus := map[*stock][]string{}
	for _, stock := range stocks {
		surplus[stock] = slices.Sorted(maps.Keys(stock.held))
	}
	for _, c := range missing {
		move, stock := Move{Thing: s.of[c.Thing], To: holderOf(c), Count: 1}, stockOf(c)
		if givers := surplus[stock]; len(givers) > 0 {
			move.From = givers[0]
			if stock.take(move.From) && stock.held[move.From] == 0 {
				surplus[stock] = givers[1:]
			}
		} else {
			change.Print = append(change.Print, c)
		}
		change.add(move)
	}
	for _, k := range order {
		for _, holder := range surplus[stocks[k]] {
			change.add(Move{Thing: stocks[k].thing, From: holder, Count: stocks[k].held[holder]})
		}
	}
	change.findVoid(printed, now)
	if run != nil {
		change.findEarlier(s, printed, stocks)
	}
	return change
}

func (s *stock) take(holder string) bool {
	if s.held[holder] == 0 {
		return false
	}
	s.held[holder]--
	if s.held[holder] == 0 {
		delete(s.held, holder)
	}
	return true
}

func (c *Change) add(move Move) {
	if n := len(c.Moves) - 1; n >= 0 && c.Moves[n].Thing == move.Thing && c.Moves[n].From == move.From && c.Moves[n].To == move.To {
		c.Moves[n].Count += move.Count
	} else {
		c.Moves = append(c.Moves, move)
	}
}

func (c *Change) findVoid(printed, now []*Thing) {
	valid := map[string]bool{"": true}
	for _, t := range now {
		valid[t.Serial] = true
	}
	for _, t := range printed {
		if !valid[t.Serial] {
			c.Void = append(c.Void, t.Serial)
		}
	}
}

// findEarlier pairs each changed document with the printed one of its row and holder.
func (c *Change) findEarlier(s *Snapshot, printed []*Thing, stocks map[kind]*stock) {
	versions := versionsOf(printed)
	for _, t := range c.Run.Things {
		now := s.of[t]
		if old := versions[now.version()]; t.Book != nil && old != nil && stocks[kind{now.Look, now.For, now.Serial}] == nil {
			c.earlier[t] = old
		}
	}
}

// version is the same for a thing before and after an edit.
func (t *Thing) version() kind { return kind{t.Key, t.For, t.Serial} }

func versionsOf(things []*Thing) map[kind]*Thing {
	versions := make(map[kind]*Thing, len(things))
	for _, t := range things {
		versions[t.version()] = t
	}
	return versions
}
