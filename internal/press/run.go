package press

import (
	"cmp"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/pack"
	"kitpress/internal/template"
)

// A Run is an item, made.
type Run struct {
	Plan   *pack.Plan
	Item   *kit.Item
	Title  string // what lists call the item
	Stock  string
	Things []*Thing // each once, in the order of their first copies
	Copies []Copy

	Paperwork bool // it is not one of the kit's items

	foreseenSheets int
}

// A Copy is one of a plan's copies, and the thing that it is a copy of.
type Copy struct {
	pack.Copy
	Thing *Thing
}

// Run makes these copies of a plan. Copies that come out alike share one thing.
// Things that could not be made are left out, after an error.
func (p *Press) Run(plan *pack.Plan, copies []pack.Copy) *Run { return p.Finish(p.Draft(plan, copies)) }

// Finish lays out a draft.
func (p *Press) Finish(draft *Draft) *Run {
	plan, copies := draft.plan, draft.copies
	run := &Run{Plan: plan, Item: plan.Item, Title: kit.Readable(plan.Item.Name), Paperwork: !slices.Contains(p.Kit.Items, plan.Item),
		foreseenSheets: draft.sheets}
	for i, thing := range p.things(draft, p.layOut) {
		if thing.laidOut {
			run.Copies = append(run.Copies, Copy{copies[i], thing})
		}
	}
	run.Things = ThingsOf(run.Copies)
	if len(run.Things) == 0 {
		return run
	}
	first := run.Things[0]
	if !plan.Item.Repeats() && first.Holder == nil && first.Serial == "" && first.Title != "" && first.Readers == kit.Public {
		run.Title = first.Title
	}
	if plan.Item.Stock != nil {
		var err error
		run.Stock, err = printSetting("stock", plan.Item.Stock, plan.RowScope(run.Copies[0].Row, ""), plan.Scope)
		p.Problems.Add(err)
	}
	if i := slices.IndexFunc(run.Things, func(t *Thing) bool { return t.Kind() != first.Kind() }); i >= 0 {
		p.Problems.Add(diag.Errorf(plan.Item.Template.Pos, "some rows of %s are documents and some are pieces", plan.Item.Name).
			Hintf("make two items, each with a where"))
		run.Things, run.Copies = nil, nil
		return run
	}
	p.checkSlots(run)
	p.guard(run)
	p.warnOfAbsentees(run)
	return run
}

// NameOf returns what lists call one of the run's things: its printed title, and
// never its row's key, which may say more than its holder should know.
func (r *Run) NameOf(t *Thing) string {
	name := cmp.Or(t.Title, r.Title)
	if t.IsToken() && !slices.Contains(strings.Fields(name), t.Slot("value")) { // counters often differ by their value alone
		name = strings.TrimSpace(t.Slot("value") + " " + name)
	}
	return name
}

// Part returns a run of only some of the copies.
func (r *Run) Part(copies []Copy) *Run {
	part := *r
	part.Copies, part.Things = copies, ThingsOf(copies)
	return &part
}

// webKeys give away the front matter of a chapter that was written for a web site.
var webKeys = []string{"nav_order", "order", "permalink", "slug", "sidebar_position", "aliases"}

// commonSlots are no misspellings, even where a template lacks them.
var commonSlots = []string{"title", "subtitle", "icon", "color", "corner", "footer", "image", "back"}

// checkSlots reports the keys that none of the item's templates knows.
func (p *Press) checkSlots(run *Run) {
	var slots []string
	var last *design
	for _, thing := range run.Things {
		if thing.design != last && len(run.Item.Slots) > 0 {
			last = thing.design
			slots = slices.Compact(slices.Sorted(slices.Values(append(slots, last.template.Slots()...))))
		}
	}
	for _, field := range run.Item.Slots {
		switch {
		case slices.ContainsFunc(slots, func(slot string) bool { return template.SameSlot(slot, field.Key) }):
		case slices.Contains(webKeys, field.Key):
			p.Problems.Add(diag.Errorf(field.Pos,
				"%q is a key of a web page, but each file beside %s is printed as an item of its own", field.Key, kit.File).
				Hintf(`remove it or, if this is a chapter, move the file to text/ and write {{ include("text/*.md") }} in the book's item`))
			return
		default:
			problem := diag.Errorf(field.Pos, "the template %s has no setting or slot %q", last.template.Name, field.Key).
				Hintf("its slots are %s; a name of your own goes under let", list(slots))
			if !slices.Contains(commonSlots, field.Key) {
				problem.Suggest(field.Key, kit.KnownKeys(slots))
			}
			p.Problems.Add(problem)
		}
	}
}
