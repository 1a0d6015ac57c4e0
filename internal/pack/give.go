package pack

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/setting"
)

// MaxPairs bounds the gives that must be asked for every holder and row, to about a second.
const MaxPairs = 1_500_000

var pairQuota = &diag.Quota{Most: MaxPairs, What: "pairs of a holder and a row to work out", Hint: "use own, or give rows with pick or filter"}

// A share is the copies of one row that one holder gets.
type share struct {
	holder *Holder
	row    *Row
	count  int
}

// shares returns them in the order of holders, then of rows.
func (p *Packs) shares(plan *Plan) []share {
	if len(plan.Rows) == 0 {
		return nil
	}
	byTable := map[string]*giver{}
	var tables []string
	for _, table := range p.kit.Packs {
		tables = append(tables, data.Name(table.Name))
	}
	for _, give := range plan.Item.Give {
		name := data.Name(give.Table)
		if !slices.Contains(tables, name) {
			p.problems.Add(p.notAPack(give, tables))
			continue
		}
		byTable[name] = p.newGiver(plan, give.Count)
		holders := len(p.kit.Packs[slices.Index(tables, name)].AllRows())
		p.problems.Spend(pairQuota, holders*len(byTable[name].particular), give.Count.Pos)
		p.problems.Add(byTable[name].checkOwn(p.kit.Packs[slices.Index(tables, name)]))
	}
	var all []share
	total := 0
	for _, holder := range p.Holders {
		if g := byTable[holder.Table]; g != nil && total <= MaxCopies && !p.problems.Stopped() {
			counts, err := g.to(holder)
			p.problems.AddAt(g.count.Pos, forHolder(err, holder))
			if errors.Is(err, eval.ErrNoColumn) {
				delete(byTable, holder.Table)
			}
			slices.SortStableFunc(counts, func(a, b rowCount) int { return cmp.Compare(a.row, b.row) })
			for i, c := range counts {
				total += c.count
				if i > 0 && counts[i-1].row == c.row {
					all[len(all)-1].count += c.count
				} else {
					all = append(all, share{holder, plan.Rows[c.row], c.count})
				}
			}
		}
	}
	return all
}

func (p *Packs) notAPack(give kit.Give, tables []string) error {
	name := data.Name(give.Table)
	problem := diag.Errorf(give.Pos, "%s is not among the packs", give.Table)
	switch {
	case diag.Nearest(name, tables) != "":
		return problem.Suggest(name, tables)
	case len(tables) == 0 || slices.Contains(p.Scope.TableNames(), name):
		return problem.Hintf("in %s, write packs: [%s]", kit.File, strings.Join(append(tables, give.Table), ", "))
	}
	return problem.Hintf("choose from: %s. For copies that go in no envelope, such as a bank, write spare: in place of this line",
		strings.Join(tables, ", "))
}

// checkOwn finds "own" where no row can be a holder's, and a number where "own" is meant.
func (g *giver) checkOwn(holders *eval.Table) error {
	item, table, owners := g.plan.Item, data.Name(holders.Name), 0
	for _, row := range holders.AllRows() {
		owners += min(1, len(g.byOrigin[row.Origin()]))
	}
	switch own := strings.TrimSpace(g.count.Source) == "own"; {
	case own && !item.Repeats():
		return diag.Errorf(g.count.Pos, "own gives each holder the copy that is made from their row, but %s has no each", item.Name).
			Hintf(`add "each: %s" to make one for each of them, or write 1 to give them all the same`, table)
	case own && owners == 0 && len(holders.AllRows()) > 0:
		return diag.Warnf(g.count.Pos, "nobodys-own", "no row of %s comes from %s, so own gives it to nobody", item.Name, table).
			Hintf("say whose each row is with a condition, such as holder.name == owner")
	case owners > 1 && len(g.count.Names()) == 0 && strings.TrimSpace(g.count.Source) != "0":
		return diag.Warnf(g.count.Pos, "all-get-all",
			"this gives every holder all %d of %s, the others' as well as their own", len(g.plan.Rows), item.Name).
			Hintf("to give each just their own, write %s: own", table)
	}
	return nil
}

// A giver works out one line under give.
type giver struct {
	*Packs
	plan       *Plan
	count      *eval.Expr
	perRow     bool                // the expression reads the row
	byOrigin   map[*eval.Row][]int // the rows that are, or are computed from, another
	stranger   []rowCount          // what a holder gets of rows that are not their own
	particular []int               // the rows for which that depends on the holder
}

type rowCount struct{ row, count int }

func (p *Packs) newGiver(plan *Plan, count *eval.Expr) *giver {
	g := &giver{Packs: p, plan: plan, count: count, byOrigin: map[*eval.Row][]int{}}
	g.perRow = slices.ContainsFunc(count.Names(), func(name string) bool {
		return name == "row" || name == "own" || name != "holder" && plan.Rows[0].Has(name)
	})
	for i, row := range plan.Rows {
		for _, origin := range row.Origins() {
			g.byOrigin[origin] = append(g.byOrigin[origin], i)
		}
		if !g.perRow {
			continue
		}
		// Most rows come out the same for all but their owner, so try without a holder.
		asked := false
		n, err := g.of(i, false, plan.RowScope(row, "give").WithLazy("holder", func(*eval.Scope) (eval.Value, error) {
			asked = true
			return nil, errors.ErrUnsupported
		}))
		if asked || err != nil || throwsDice(count) {
			g.particular = append(g.particular, i)
		} else if n > 0 {
			g.stranger = append(g.stranger, rowCount{i, n})
		}
	}
	return g
}

// throwsDice reports whether a count comes out anew for each holder, even if it does not ask for them.
func throwsDice(count *eval.Expr) bool {
	return slices.Contains(count.Functions(), "roll") || slices.Contains(count.Functions(), "draw")
}

// to returns what one holder gets, in any order and perhaps with repeats.
func (g *giver) to(holder *Holder) ([]rowCount, error) {
	occasion := eval.Occasion{Seed: g.Scope.Occasion().Seed, Subject: g.plan.Item.Name, Let: "give " + holder.ID()}
	if !g.perRow {
		return g.ofAll(g.Scope.With("holder", holder.Row).WithOccasion(occasion).WithReads(&g.plan.Dealing))
	}
	own := g.byOrigin[holder.Row.Origin()]
	isOwn := func(row int) bool { _, found := slices.BinarySearch(own, row); return found }
	counts := slices.DeleteFunc(slices.Clone(g.stranger), func(c rowCount) bool { return isOwn(c.row) })
	rows := append(slices.DeleteFunc(slices.Clone(g.particular), isOwn), own...)
	for _, i := range rows {
		n, err := g.of(i, isOwn(i), g.plan.RowScope(g.plan.Rows[i], occasion.Let).With("holder", holder.Row))
		if err != nil {
			return nil, err
		} else if n > 0 {
			counts = append(counts, rowCount{i, n})
		}
	}
	return counts, nil
}

// of returns how many of one row are given in a scope that has the row.
func (g *giver) of(row int, own bool, scope *eval.Scope) (int, error) {
	value, err := g.count.Eval(scope.With("own", eval.Bool(own)).WithReads(&g.plan.Dealing))
	if err != nil {
		return 0, err
	}
	if !isRows(value) {
		return asCount(value, g.count.Pos)
	}
	counts, err := g.match(value)
	return len(slices.DeleteFunc(counts, func(c rowCount) bool { return c.row != row })), err
}

// ofAll evaluates once for all rows.
func (g *giver) ofAll(scope *eval.Scope) ([]rowCount, error) {
	value, err := g.count.Eval(scope)
	if err != nil {
		return nil, err
	}
	if isRows(value) {
		return g.match(value)
	}
	n, err := asCount(value, g.count.Pos)
	if n == 0 {
		return nil, err
	}
	counts := make([]rowCount, len(g.plan.Rows))
	for i := range counts {
		counts[i] = rowCount{i, n}
	}
	return counts, nil
}

// match finds the item's rows that a give names.
func (g *giver) match(value eval.Value) ([]rowCount, error) {
	rows, err := g.Scope.Rows(value, g.count.Pos)
	var counts []rowCount
	for _, row := range rows {
		found := g.byOrigin[row.Origin()]
		for _, i := range found {
			counts = append(counts, rowCount{i, 1})
		}
		if len(found) == 0 {
			problem := diag.Errorf(g.count.Pos, "this gives %q, which is not one of the rows of %s", row.Key(), g.plan.Item.Name).
				Hintf("give rows of the table that each names")
			if g.plan.Item.Recipe.Where == nil {
				return nil, problem
			}
			problem.Severity, problem.ID = diag.Warning, "not-made"
			g.problems.Add(problem.Hintf("the item's where leaves it out, so nobody gets it"))
		}
	}
	return counts, err
}

func isRows(value eval.Value) bool {
	switch value.(type) {
	case eval.List, *eval.Row, *eval.Table:
		return true
	}
	return false
}

// asCount reads a whole number, or true for 1. A blank is none.
func asCount(value eval.Value, at diag.Pos) (int, error) {
	yes, isFlag := value.(eval.Bool)
	if cell, ok := value.(*eval.Cell); ok {
		on, problem := setting.ParseBool(cell.Text)
		ticked := strings.EqualFold(cell.Text, "x")
		yes, isFlag, at = eval.Bool(on || ticked), problem == nil || ticked, cell.Pos.Or(at)
	}
	switch {
	case bool(yes):
		return 1, nil
	case isFlag || eval.Blank(value):
		return 0, nil
	}
	n, err := eval.AsInt(value, at)
	if err == nil && n < 0 {
		err = diag.Errorf(at, "there cannot be %d copies", n).Hintf("write 0 for none")
	}
	if err != nil {
		return 0, err
	}
	return min(n, MaxCopies+1), nil
}

// forHolder says whose share could not be worked out.
func forHolder(err error, holder *Holder) error {
	known, ok := errors.AsType[*diag.Problem](err)
	if _, joined := err.(interface{ Unwrap() []error }); !ok || joined || errors.Is(err, eval.ErrNoColumn) {
		return err
	}
	problem := *known
	problem.Message += ", in the pack of " + holder.Key
	return &problem
}
