package press

import (
	"slices"
	"sync"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/pack"
	"kitpress/internal/template"
	"kitpress/layout/flow"
	"kitpress/layout/parallel"
)

// MaxThings is how many different documents and pieces a build may make:
// twenty times the largest deck that we know of.
const MaxThings = 100_000

var thingQuota = &diag.Quota{Most: MaxThings, What: "different documents and pieces",
	Hint: "check this item's each; with holder or serial() in it, it is made again for each holder or copy"}

// A Draft is an item whose text is worked out. That costs little beside layout,
// so a build that is too large is refused between the two.
type Draft struct {
	plan   *pack.Plan
	copies []pack.Copy
	made   []*Thing // for the copies that others are modelled on

	packPages, sheets int // counted against the limits
}

// Draft works out the text of these copies of a plan.
func (p *Press) Draft(plan *pack.Plan, copies []pack.Copy) *Draft {
	draft := &Draft{plan: plan, copies: copies, made: make([]*Thing, len(copies))}
	if things := p.things(draft, nil); !plan.Item.Bought {
		draft.sheets = foreseeSheets(copies, things)
		p.Problems.Spend(sheetQuota, draft.sheets, plan.Item.Pos)
	}
	return draft
}

// likeness is what copies must share to come out alike. Holder and number are
// zero unless the thing that was made asked for them.
type likeness struct {
	row    *pack.Row
	holder *pack.Holder
	number int
}

// things returns the thing of each copy. It makes one for each row; then, where
// that asked for its holder, one for each holder; then, where that asked for its
// serial, one for each copy. A template may ask only once it is laid out.
func (p *Press) things(draft *Draft, layOut func(*Thing, *kit.Item, pack.Copy)) []*Thing {
	copies := draft.copies
	things := make([]*Thing, len(copies))
	pending := make([]int, len(copies))
	for i := range pending {
		pending[i] = i
	}
	for depth := 0; len(pending) > 0; depth++ {
		like := func(i int) likeness {
			l := likeness{row: copies[i].Row}
			if depth > 0 {
				l.holder = copies[i].Holder
			}
			if depth > 1 {
				l.number = copies[i].Number
			}
			return l
		}
		model := make(map[likeness]int, len(pending))
		var models []int
		for _, i := range pending {
			if _, ok := model[like(i)]; !ok {
				model[like(i)] = i
				models = append(models, i)
			}
		}
		p.fillAll(draft, slices.DeleteFunc(slices.Clone(models), func(i int) bool { return draft.made[i] != nil }))
		if layOut != nil {
			parallel.Steps(p.Problems, "rows", len(models), func(n int) {
				if t := draft.made[models[n]]; t.design != nil && !t.laidOut {
					layOut(t, draft.plan.Item, copies[models[n]])
				}
			})
		}
		pending = slices.DeleteFunc(pending, func(i int) bool {
			things[i] = draft.made[model[like(i)]]
			return !(depth == 0 && things[i].Holder != nil || depth < 2 && things[i].Serial != "")
		})
	}
	p.spendPackPages(draft, things)
	return things
}

func (p *Press) fillAll(draft *Draft, fresh []int) {
	item := draft.plan.Item
	p.Problems.Spend(thingQuota, len(fresh), item.Pos)
	blank := &Thing{}
	for _, i := range fresh {
		draft.made[i] = blank // which stays if the build is stopped
	}
	var firstPages sync.Once // an item's things are all of one kind
	parallel.Steps(p.Problems, "rows read", len(fresh), func(n int) {
		c := draft.copies[fresh[n]]
		t := &Thing{Row: c.Row}
		draft.made[fresh[n]] = t
		p.fill(t, draft.plan, c)
		if t.design != nil && t.Kind() == template.Document && !item.Bought {
			firstPages.Do(func() { p.Problems.Spend(pageQuota, len(fresh), item.Pos) })
			t.master = new(t.filled.Master(t.Blocks))
			t.countedPages = flow.Foresee(t.Sheet, *t.master, t.Blocks)
			p.Problems.Spend(pageQuota, t.countedPages-1, item.Pos)
		}
	})
}
