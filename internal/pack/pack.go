// Package pack works out how many of each thing exist, and who gets them.
package pack

import (
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
)

const (
	// MaxCopies is the most copies of one item: over 20,000 sheets of cards.
	MaxCopies = 200_000
	// MaxBuildCopies is that of all items together.
	MaxBuildCopies = 500_000
	// MaxHolders is more than any event has envelopes.
	MaxHolders = 10_000
)

var (
	copyQuota   = &diag.Quota{Most: MaxBuildCopies, What: "copies", Hint: "check the quantities of this item, and of those before it"}
	holderQuota = &diag.Quota{Most: MaxHolders, What: "holders", Hint: "list under packs only the tables whose rows each get an envelope"}
)

// A Holder is a row of a pack table: someone or something with an envelope.
type Holder struct {
	Table, Key string
	Name       string // what everyone may call it
	Row        *eval.Row
}

// ID returns what tells the holder from those of other tables.
func (h *Holder) ID() string { return h.Table + "/" + h.Key }

// A Copy is one thing on the table.
type Copy struct {
	Row    *Row
	Holder *Holder // nil if it is loose
	Number int     // among the holder's copies of the row, from 1
}

// A Row is one of an item's things, of which there may be many copies.
type Row struct {
	*eval.Row
	ID string // its key, numbered if an earlier row has the same
}

// A Plan is all the copies of an item.
type Plan struct {
	Item     *kit.Item
	Scope    *eval.Scope
	Rows     []*Row
	Copies   []Copy // in the order of holders, then of rows; loose ones last
	Quantity string // the header of the column that says how many exist
	Naming   string // that of the column that gives titles, where none is called name or title
	Reveals  []eval.Reveal
	Dealing  eval.Reads     // what decided who gets which
	Shaping  []*eval.Secret // what decided which rows there are

	serials *serials
}

// Packs is the holders of a kit, and the plan of each item.
type Packs struct {
	Holders []*Holder
	Scope   *eval.Scope // the kit's, with made()

	kit      *kit.Kit
	problems *diag.List
	download bool
	plans    map[*kit.Item]*Plan // nil while one is being worked out
	issued   issued
}

// New plans every item of a kit. For a download nothing is given, there are no
// spares, and a quantity that is secret counts as 1.
func New(k *kit.Kit, download bool, problems *diag.List) *Packs {
	p := &Packs{kit: k, problems: problems, download: download, plans: map[*kit.Item]*Plan{}}
	p.Scope = k.Scope.WithFuncs(map[string]eval.Func{"made": p.made})
	for _, table := range k.Packs {
		for _, row := range table.AllRows() {
			if !problems.Spend(holderQuota, 1, row.Pos) {
				break
			}
			p.Holders = append(p.Holders, &Holder{data.Name(table.Name), row.Key(), p.publicName(row), row})
		}
	}
	for _, item := range k.Items {
		p.plan(item)
	}
	return p
}

// Dropped returns who would be holders but for a where, and are in none of the kit's tables.
func (p *Packs) Dropped() (dropped []*Holder) {
	seen := map[*eval.Row]bool{}
	if slices.ContainsFunc(p.kit.Packs, func(table *eval.Table) bool { return len(table.Dropped()) > 0 }) {
		for _, table := range p.kit.Tables() {
			for _, row := range table.AllRows() {
				seen[row.Origin()] = true
			}
		}
	}
	for _, table := range p.kit.Packs {
		for _, row := range table.Dropped() {
			if !seen[row.Origin()] {
				seen[row.Origin()] = true
				dropped = append(dropped, &Holder{data.Name(table.Name), row.Key(), p.publicName(row), row})
			}
		}
	}
	return dropped
}

// Plan returns that of an item of the kit.
func (p *Packs) Plan(item *kit.Item) *Plan { return p.plans[item] }

// Holder returns the holder that a user means by KEY or TABLE/KEY, or else by
// their name or their player's, in any letter case.
func (p *Packs) Holder(typed string, at diag.Pos) (*Holder, error) {
	var found, alike []*Holder
	var keys []string
	for _, holder := range p.Holders {
		if holder.Key == typed || holder.ID() == typed {
			found = append(found, holder)
		}
		if slices.ContainsFunc([]string{holder.Key, holder.Name, p.Public(holder.Row, "player")}, func(name string) bool {
			return strings.EqualFold(name, typed)
		}) {
			alike = append(alike, holder)
		}
		keys = append(keys, holder.Key)
	}
	if found == nil {
		found = alike
	}
	switch len(found) {
	case 0:
		for _, gone := range p.Dropped() {
			if strings.EqualFold(gone.Key, typed) {
				return nil, diag.Errorf(at, "%s has been dropped from %s, and so has no pack", gone.Key, gone.Table).
					Hintf("bring back the row at %s", gone.Row.Where())
			}
		}
		return nil, diag.Errorf(at, "no holder has the key %q", typed).
			Hintf("give the whole key, name or player's name of someone who is in the game, in quotes if it has spaces").Suggest(typed, keys)
	case 1:
		return found[0], nil
	}
	return nil, diag.Errorf(at, "more than one holder has the key or name %q", typed).Hintf("write %s or %s", found[0].ID(), found[1].ID())
}

func (p *Packs) publicName(row *eval.Row) string {
	for _, column := range []string{"name", "title"} {
		if text := p.Public(row, column); text != "" {
			return text
		}
	}
	return row.Key()
}

// Public returns a cell's text, or "" if there is none that everyone may read.
func (p *Packs) Public(row *eval.Row, column string) string {
	if !row.Has(column) || !p.allPublic(row.Secrets(column)) {
		return ""
	}
	value, _ := p.Scope.Cell(row, column, row.Pos)
	text, _ := p.Scope.Print(value, row.Pos)
	return strings.Join(strings.Fields(text), " ")
}

func (p *Packs) allPublic(secrets []*eval.Secret) bool {
	return !slices.ContainsFunc(secrets, func(s *eval.Secret) bool { return !p.kit.Secrets.IsPublic(s) })
}
