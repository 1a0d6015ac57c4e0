package pack

import (
	"fmt"
	"slices"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
)

// plan returns nil if the item is being planned already.
func (p *Packs) plan(item *kit.Item) *Plan {
	if plan, begun := p.plans[item]; begun {
		return plan
	}
	p.plans[item] = nil
	p.plans[item] = p.PlanIn(p.Scope, item)
	return p.plans[item]
}

// PlanIn plans an item that is not one of the kit's, such as a checklist, in a
// scope that adds to Scope.
func (p *Packs) PlanIn(scope *eval.Scope, item *kit.Item) *Plan {
	plan := &Plan{Item: item, Scope: scope}
	if p.problems.Stopped() {
		return plan
	}
	var reads eval.Reads
	if table := p.kit.Rows(item, scope.WithReads(&reads)); table != nil {
		plan.Reveals, plan.Rows = reads.Reveals, identify(table.AllRows())
		plan.Shaping = table.Secrets()
		plan.Quantity, plan.Naming = quantityColumn(item, table), namingColumn(item, table)
		if err := p.count(plan); err != nil {
			p.problems.AddAt(item.Pos, err)
			plan.Copies = nil
		}
		p.problems.Spend(copyQuota, len(plan.Copies), item.Pos)
	}
	plan.serials = &serials{plan: plan, seed: p.Scope.Occasion().Seed, issued: &p.issued}
	return plan
}

func identify(rows []*eval.Row) []*Row {
	identified := make([]*Row, len(rows))
	repeats := make(map[string]int, len(rows))
	for i, row := range rows {
		identified[i] = &Row{row, row.Key()}
		repeats[row.Key()]++
		if repeats[row.Key()] > 1 {
			identified[i].ID += fmt.Sprint("#", repeats[row.Key()])
		}
	}
	return identified
}

func quantityColumn(item *kit.Item, table *eval.Table) string {
	if item.Copies != nil || !item.Repeats() {
		return ""
	}
	if item.Deck != nil {
		return item.Deck.Quantity
	}
	for _, name := range kit.QuantityColumns {
		if i := slices.IndexFunc(table.Columns(), func(header string) bool { return data.Name(header) == name }); i >= 0 {
			return table.Columns()[i]
		}
	}
	return ""
}

// namingColumn returns the first, such as "Character", if it does the work of a
// name column and the item does not place it itself.
func namingColumn(item *kit.Item, table *eval.Table) string {
	key := table.KeyColumn()
	if item.Recipe.Each == nil || item.Deck != nil || slices.ContainsFunc([]string{"id", "name", "title"}, table.Has) ||
		slices.Contains(kit.QuantityColumns, data.Name(key)) || item.Shows(key) {
		return ""
	}
	return key
}

// RowScope returns the names with which a row is worked on. Each purpose has rolls of its own.
func (plan *Plan) RowScope(row *Row, purpose string) *eval.Scope {
	return plan.Scope.WithRow(row.Row).WithOccasion(eval.Occasion{Seed: plan.Scope.Occasion().Seed,
		Subject: plan.Item.Name, Row: row.ID, Let: purpose})
}

// count lists the copies: those given, then those left over, with the spares.
func (p *Packs) count(plan *Plan) error {
	given := map[*Row]int{}
	if !p.download {
		for _, share := range p.shares(plan) {
			if err := plan.add(share); err != nil {
				return err
			}
			given[share.row] += share.count
		}
	}
	for _, row := range plan.Rows {
		loose, err := p.loose(plan, row, given[row])
		p.problems.AddAt(row.Pos, err)
		if err := plan.add(share{row: row, count: loose}); err != nil {
			return err
		}
	}
	return nil
}

func (plan *Plan) add(s share) error {
	if s.count > MaxCopies-len(plan.Copies) {
		return diag.Errorf(s.row.Pos, "%s comes to more copies than the limit of %d", plan.Item.Name, MaxCopies).
			Hintf("check the quantity here, and the item's give, copies and spare")
	}
	for n := range s.count {
		plan.Copies = append(plan.Copies, Copy{s.row, s.holder, n + 1})
	}
	return nil
}

func (p *Packs) loose(plan *Plan, row *Row, given int) (int, error) {
	item := plan.Item
	exist, at, err := p.existing(plan, row)
	switch {
	case err != nil:
		return 0, err
	case exist < 0 && (item.Give == nil || p.download):
		exist = 1
	case exist < 0:
		exist = given
	case exist < given:
		return 0, diag.Errorf(at, "%s gives out %d of %s, but only %d exist", item.Name, given, describe(item, row), exist).
			Hintf("raise this number, or give fewer")
	}
	spare := 0
	if item.Spare != nil && !p.download {
		spare, err = evalCount(item.Spare, plan.RowScope(row, "spare"))
	}
	return exist - given + spare, err
}

// existing returns how many of a row the item or the row says exist, or -1.
func (p *Packs) existing(plan *Plan, row *Row) (n int, at diag.Pos, err error) {
	var reads eval.Reads
	switch item := plan.Item; {
	case item.Copies != nil:
		at = item.Copies.Pos
		n, err = evalCount(item.Copies, plan.RowScope(row, "copies").WithReads(&reads))
	case plan.Quantity != "":
		at = row.Pos
		cell, _ := p.Scope.WithReads(&reads).Cell(row.Row, plan.Quantity, at)
		if typed, ok := cell.(*eval.Cell); ok {
			at = typed.Pos.Or(at)
		}
		n = 1
		if eval.Blank(cell) {
			p.problems.Add(diag.Warnf(at, "blank-quantity", "%s has no %s, so one is printed", describe(item, row), plan.Quantity).
				Hintf("write 1, or 0 for none"))
		} else {
			n, err = asCount(cell, at)
		}
	default:
		return -1, at, nil
	}
	if p.download && !p.allPublic(reads.Secrets()) {
		return -1, at, nil
	}
	return n, at, err
}

func evalCount(expr *eval.Expr, scope *eval.Scope) (int, error) {
	value, err := expr.Eval(scope)
	if err != nil {
		return 0, err
	}
	return asCount(value, expr.Pos)
}

func describe(item *kit.Item, row *Row) string {
	if !item.Repeats() || row.Key() == "" {
		return "it"
	}
	return fmt.Sprintf("%q", row.Key())
}
