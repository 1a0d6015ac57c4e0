// Package lint finds mistakes in the rules themselves: in random tables and in
// bands. What may well be meant, it leaves alone.
package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/dice"
	"kitpress/internal/random"
)

// Random checks tables, and those under their entries.
func Random(tables []*random.Table, follow random.Follower, problems *diag.List) {
	for _, t := range tables {
		check(t, problems)
	}
	endless(tables, follow, problems)
}

func check(t *random.Table, problems *diag.List) {
	for _, date := range t.Dates {
		problems.Add(diag.Errorf(date.Pos, "%q stands where a range should: a spreadsheet has taken the range for a date", date.Text).
			Hintf("format the column as text and type the range again, or write it as in 3 to 4"))
	}
	if t.Dates != nil {
		return
	}
	if t.Weight > 0 {
		problems.Add(checkList(t))
	} else if mismatch := wrongDie(t); mismatch != nil {
		problems.Add(mismatch)
	} else {
		checkRanges(t, problems)
	}
	meant := t.LeavesBlanks()
	for _, entry := range t.Entries {
		if entry.Blank() && !meant {
			problems.Add(diag.Warnf(entry.Pos, "blank-entry", "the result for %s is blank", cmp.Or(entry.Range.String(), "this entry")).
				Hintf(`write one, or a dash if nothing happens`))
		}
		if entry.Sub != nil {
			check(entry.Sub, problems)
		}
	}
}

func checkList(t *random.Table) error {
	if t.Fits() {
		return nil
	}
	sides, has := len(t.Die.Odds.Outcomes), fmt.Sprintf("%d entries", t.Weight)
	if listed := len(t.Entries); t.Weight > sides && listed != t.Weight || t.Weight < sides && listed-1 != t.Weight {
		has = fmt.Sprintf("weights that add up to %d", t.Weight)
	}
	if t.Die.Chosen {
		return diag.Warnf(t.Pos, "no-die", "no real die fits %s, so this table takes a %s and says to roll again on %s",
			has, t.Die.Label, t.Entries[len(t.Entries)-1].Range).
			Hintf("%s", remedy(t.Weight, sides))
	}
	problem := diag.Warnf(t.Pos, "wrong-die", "%s has %d results, but this table has %s", t.Die.Label, sides, has)
	if t.Weight > sides {
		problem.Message += ", so not all of them can be rolled"
	}
	if fitting := random.RealDie(t.Weight); fitting != "" {
		return problem.Hintf("write %s, or leave the die out to have it chosen", fitting)
	}
	return problem.Hintf("make the entries, with weights such as 2x, add up to %d; or leave the die out to have it chosen", sides)
}

func remedy(weight, sides int) string {
	smaller := weight - 1
	for random.RealDie(smaller) == "" {
		smaller--
	}
	return fmt.Sprintf("add %d more, as entries or as weights such as 2x; or take away %d for a %s",
		sides-weight, weight-smaller, random.RealDie(smaller))
}

// wrongDie finds rows that are sound for another die than the one over them.
func wrongDie(t *random.Table) error {
	reach, outcomes := t.Reach(), t.Die.Odds.Outcomes
	if t.Die.Modified || reach.From == outcomes[0].Value && reach.To == outcomes[len(outcomes)-1].Value {
		return nil
	}
	var fitting string
	switch count := reach.From; {
	case reach == dice.Span{From: 11, To: 66}:
		fitting = "d66"
	case count == 1 && reach.To != 36 && reach.To != 216:
		fitting = random.RealDie(int(reach.To))
	case 1 < count && count <= 10 && reach.To%count == 0 && random.RealDie(int(reach.To/count)) != "":
		fitting = fmt.Sprint(count, random.RealDie(int(reach.To/count)))
	}
	// Rows from 2 to 6 have more likely lost their first than been meant for 2d3.
	if fitting == "" || reach.From > 1 && reach.To == outcomes[len(outcomes)-1].Value && (reach.To < 12 || t.Die.Plain() >= 20) {
		return nil
	}
	return diag.Warnf(t.Pos, "wrong-die", "this table is headed %s, but its rows run from %d to %d", t.Die.Label, reach.From, reach.To).
		Hintf("head it %s, or change the rows", fitting)
}

// A claim is one span of an entry.
type claim struct {
	dice.Span
	entry *random.Entry
}

func checkRanges(t *random.Table, problems *diag.List) {
	outcomes := t.Die.Odds.Outcomes
	lowest, highest := outcomes[0].Value, outcomes[len(outcomes)-1].Value
	// reached narrows a span to the results that the die can give.
	reached := func(span dice.Span) (dice.Span, bool) {
		if t.Die.Modified || span.From > span.To {
			return span, span.From <= span.To
		}
		within := t.Die.Odds.Within(span)
		if len(within) == 0 {
			return span, false
		}
		return dice.Span{From: within[0].Value, To: within[len(within)-1].Value}, true
	}
	var claims []claim
	for _, entry := range t.Entries {
		for _, typed := range entry.Range {
			span, ok := reached(typed)
			if ok {
				claims = append(claims, claim{span, entry})
			}
			if ok && !t.Die.Modified && typed.To > highest && typed.To != dice.Open {
				typed.From, ok = highest+1, false
			}
			if !ok {
				problems.Add(diag.Warnf(entry.Pos, "unreachable-row", "%s cannot be rolled on %s", dice.Range{typed}, t.Die.Label).
					Hintf("change the range; or, if something is added to the roll, head the table %s+", t.Die.Label))
			}
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(a.From, b.From) })
	if t.Die.Modified {
		lowest, highest = t.Reach().From, t.Reach().To
	}
	gap := func(from, to int64, at diag.Pos) {
		if span, ok := reached(dice.Span{From: from, To: to}); ok {
			problems.Add(diag.Warnf(at, "table-gap", "this %s table has no row for %s", t.Die.Label, dice.Range{span}).
				Hintf("add one, or widen a range beside it"))
		}
	}
	furthest := claim{dice.Span{To: lowest - 1}, &random.Entry{Pos: t.Pos}}
	for _, next := range claims {
		gap(furthest.To+1, next.From-1, next.entry.Pos)
		if next.From <= furthest.To {
			problems.Add(diag.Warnf(next.entry.Pos, "table-overlap", "this row and the one on line %d both take %s",
				furthest.entry.Line, dice.Range{{From: next.From, To: min(next.To, furthest.To)}}).
				Hintf("narrow one of the two ranges"))
		}
		if next.To > furthest.To {
			furthest = next
		}
	}
	gap(furthest.To+1, highest, furthest.entry.Pos)
}

// endless reports the tables from which every result leads to another roll.
func endless(tables []*random.Table, follow random.Follower, problems *diag.List) {
	leadsHere := map[*random.Table][]*random.Table{}
	var ending []*random.Table
	seen, all := map[*random.Table]bool{}, slices.Clone(tables)
	for i := 0; i < len(all); i++ {
		t := all[i]
		if seen[t] {
			continue
		}
		seen[t] = true
		for _, entry := range t.Entries {
			if entry.Again || len(entry.Range) == 0 {
				continue
			}
			next := entry.Sub
			if next == nil {
				next = follow(entry)
			}
			if next == nil {
				ending = append(ending, t)
			} else {
				leadsHere[next] = append(leadsHere[next], t)
				all = append(all, next)
			}
		}
	}
	ends := map[*random.Table]bool{}
	for i := 0; i < len(ending); i++ {
		if t := ending[i]; !ends[t] {
			ends[t] = true
			ending = append(ending, leadsHere[t]...)
		}
	}
	for _, t := range tables {
		if !ends[t] {
			problems.Add(diag.Warnf(t.Pos, "endless-roll",
				"a roll on %s never ends: every result leads to another roll", cmp.Or(strings.TrimSpace(t.Name()), "this table")).
				Hintf("give this table, or one that it links to, a result without a link"))
		}
	}
}
