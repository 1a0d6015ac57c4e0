package eval

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
)

func rowFunctions() []builtin {
	return []builtin{
		{2, 2, `lookup(roles, target)`, func(c *Call) (Value, error) {
			table, err := c.searchable()
			if err != nil {
				return nil, err
			}
			return c.lookup(table, c.Args[1])
		}},
		{2, 2, `pick(moves, "Parry; 2x Thrust")`, pick},
		{2, 2, `band(ranks, prestige)`, band},
		{2, 2, `change(counters, 137)`, change},
		{1, 1, `blank(party)`, blankRow},
		{1, 1, `items("rope; lamp")`, func(c *Call) (Value, error) { return c.split(c.Args[0]) }},
	}
}

// blankRow returns a row with a table's columns and nothing in them, from which
// the text of a filled form makes the empty one.
func blankRow(c *Call) (Value, error) {
	table, ok := c.Args[0].(*Table)
	if !ok {
		return nil, diag.Errorf(c.Pos, "blank takes a table, not %s", Describe(c.Args[0])).Hintf("for example: blank(party)")
	}
	row := &Row{Pos: c.Pos, layout: table.layout, cells: make([]Value, len(table.layout.columns))}
	for i := range row.cells {
		row.cells[i] = NewCell("", c.Pos)
	}
	row.origin = row
	return row, nil
}

// searchable returns the first argument as a table whose keys are unique.
func (c *Call) searchable() (*Table, error) {
	table, ok := c.Args[0].(*Table)
	if ok {
		c.Scope.readRows(table, c.Pos)
	} else {
		rows, err := c.Rows(0)
		if err != nil {
			return nil, err
		}
		table, c.m.steps = newTable(c.Pos, newLayout(""), rows), c.m.steps+len(rows)*itemSteps
	}
	return table, table.index().duplicates
}

func (c *Call) keyText(key Value) (string, error) {
	if row, ok := key.(*Row); ok {
		return row.key, nil
	}
	return c.m.print(key, c.Pos)
}

func (c *Call) lookup(table *Table, key Value) (Value, error) {
	text, err := c.keyText(key)
	if err != nil {
		return nil, err
	}
	if row := table.index().find(text, key); row != nil {
		return row, nil
	}
	c.m.steps += len(table.dropped)
	at, asker := c.Pos, "this"
	if cell, ok := key.(*Cell); ok {
		at, asker = cell.Pos.Or(at), cell.subject()
	} else if row := c.Scope.Row(); row != nil {
		asker = "for " + row.describe() + ", this"
	}
	if text == "" {
		return nil, classed{diag.Errorf(at, "%s is blank, but %s looks for it in %s", asker, c.Where(), table.layout.describe()).
			Hintf("fill it in, or say after ?? what to use instead"), errNotFound}
	}
	if i := slices.IndexFunc(table.dropped, func(row *Row) bool { return row.key == text }); i >= 0 {
		gone := table.dropped[i]
		return nil, classed{diag.Errorf(at, "%s refers to %q, which has been dropped from %s", asker, text, table.layout.describe()).
			Hintf("refer to another row, or bring back the one at %s, which the where at %s leaves out", gone.Where(), gone.droppedBy.Where()), errNotFound}
	}
	keys := make([]string, len(table.rows))
	for i, row := range table.rows {
		keys[i] = row.key
	}
	if err := c.m.spendEach(len(keys), 2*itemSteps, c.Pos); err != nil {
		return nil, err
	}
	problem := diag.Errorf(at, "%s refers to %q, but %s has no such row", asker, shorten(text), table.layout.describe())
	if problem.Suggest(shorten(text), keys); strings.Contains(text, ",") && diag.Nearest(shorten(text), keys) == "" {
		problem.Hintf("between the entries of a list, write a semicolon")
	}
	return nil, classed{problem, errNotFound}
}

// split makes a list from "a; b", or from entries on lines of their own.
func (c *Call) split(v Value) (List, error) {
	if _, isNumber := v.(Number); isNumber {
		return List{v}, nil
	}
	text, ok := textOf(v)
	if !ok {
		return c.Scope.Items(v, c.Pos)
	}
	cell, ok := v.(*Cell)
	if !ok {
		cell = &Cell{Pos: c.Pos}
	}
	var items List
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || r == '\n' }) {
		if err := c.Spend(2*itemSteps + textSteps(len(part))); err != nil {
			return nil, err
		}
		if part = strings.TrimSpace(part); part == cell.Text && part != "" {
			items = append(items, cell)
		} else if part != "" {
			items = append(items, cell.part(part))
		}
	}
	return items, nil
}

func pick(c *Call) (Value, error) {
	table, err := c.searchable()
	if err != nil {
		return nil, err
	}
	entries, err := c.split(c.Args[1])
	if err != nil {
		return nil, err
	}
	entries = splitAtCommas(entries, table)
	var picked List
	var problems []error
	for _, key := range entries {
		count := 1
		if text, ok := textOf(key); ok && table.index().find(text, key) == nil {
			if count, text = multiple(text); count < 0 {
				count = 1
			} else if cell, ok := key.(*Cell); ok {
				key = cell.part(text)
			} else {
				key = Text(text)
			}
		}
		if err := c.m.spendEach(max(count, 1), itemSteps, c.Pos); err != nil {
			return nil, err
		}
		row, err := c.lookup(table, key)
		picked, problems = append(picked, slices.Repeat(List{row}, count)...), append(problems, err)
	}
	return picked, errors.Join(problems...)
}

// splitAtCommas takes "Parry, 2x Thrust" for two entries, if it is not a key
// itself and each part is.
func splitAtCommas(entries List, table *Table) (split List) {
	unknown := func(text string) bool {
		_, key := multiple(text)
		return table.index().find(text, Text(text)) == nil && table.index().find(key, Text(key)) == nil
	}
	for _, entry := range entries {
		text, _ := textOf(entry)
		if parts := strings.Split(text, ","); len(parts) > 1 && unknown(text) && !slices.ContainsFunc(parts, unknown) {
			for _, part := range parts {
				split = append(split, Text(strings.TrimSpace(part)))
			}
		} else {
			split = append(split, entry)
		}
	}
	return split
}

// multiple reads "2x Thrust", "2 × Thrust" or "Thrust x2". The count is -1 if there is none.
func multiple(text string) (int, string) {
	words := strings.Fields(strings.ReplaceAll(text, "×", " x "))
	for _, n := range [...]int{1, 2} {
		if len(words) <= n {
			break
		}
		if count, ok := strings.CutSuffix(strings.ToLower(strings.Join(words[:n], "")), "x"); ok && allDigits(count) && count != "" {
			times, _ := strconv.Atoi(count) // the largest int if it is longer
			return times, strings.Join(words[n:], " ")
		}
		rest := len(words) - n
		if count, ok := strings.CutPrefix(strings.ToLower(strings.Join(words[rest:], "")), "x"); ok && allDigits(count) && count != "" {
			times, _ := strconv.Atoi(count)
			return times, strings.Join(words[:rest], " ")
		}
	}
	return -1, text
}

func band(c *Call) (Value, error) {
	rows, err := c.Rows(0)
	if err != nil {
		return nil, err
	}
	n, err := c.Number(1)
	if err != nil {
		return nil, err
	}
	var found *Row
	for _, row := range rows {
		holds := true
		for i, column := range [...]string{"from", "to"} {
			cell, err := c.Scope.Cell(row, column, c.Pos)
			if err != nil {
				return nil, err
			}
			if Blank(cell) {
				continue
			}
			end, err := AsNumber(cell, c.Pos)
			if err != nil {
				return nil, err
			}
			holds = holds && n.Compare(end) != 2*i-1
		}
		if holds && found != nil {
			return nil, diag.Errorf(row.Pos, "%s lies in two bands: %s and %s", n, found.describe(), row.describe()).
				Hintf("change their from and to so that they do not overlap")
		} else if holds {
			found = row
		}
	}
	if found == nil {
		return nil, classed{diag.Errorf(c.Pos, "no row has a from and a to that hold %s%s", n, origin(c.Args[1])).
			Hintf("widen a band, or leave its from or to blank for an open end"), errNotFound}
	}
	return found, c.Spend(len(rows) * itemSteps)
}

func origin(v Value) string {
	if cell, ok := v.(*Cell); ok && cell.File != nil {
		return fmt.Sprintf(", which is %s at %s", cell.subject(), cell.Where())
	}
	return ""
}

type coin struct {
	row   *Row
	value Number
}

func change(c *Call) (Value, error) {
	coins, err := c.coins()
	if err != nil {
		return nil, err
	}
	amount, err := c.Number(1)
	if err != nil {
		return nil, err
	}
	impossible := func() error {
		return diag.Errorf(c.Pos, "no choice of these rows adds up to %s%s", amount, origin(c.Args[1])).
			Hintf("change the amount, or add a row with a smaller value")
	}
	if amount.Sign() == 0 {
		return List{}, nil
	}
	if amount.Sign() < 0 || len(coins) == 0 {
		return nil, impossible()
	}
	unit := coins[0].value
	for _, coin := range coins {
		unit = commonUnit(unit, coin.value)
	}
	if !amount.over(unit).Rat().IsInt() {
		return nil, impossible()
	}
	coins = slices.DeleteFunc(coins, func(c coin) bool { return c.value.Compare(amount) > 0 })
	total, fits := amount.over(unit).Int()
	if !fits {
		return nil, tooManySteps(c.Pos)
	}
	values := make([]int, len(coins))
	for i, coin := range coins {
		values[i], _ = coin.value.over(unit).Int()
	}
	counts, err := c.fewest(values, total)
	if err != nil {
		return nil, err
	}
	if counts == nil {
		return nil, impossible()
	}
	var rows List
	for i, count := range counts {
		if err := c.m.spendEach(count, itemSteps, c.Pos); err != nil {
			return nil, err
		}
		rows = append(rows, slices.Repeat(List{coins[i].row}, count)...)
	}
	return rows, nil
}

// coins returns the rows that are worth something, the largest first.
func (c *Call) coins() ([]coin, error) {
	rows, err := c.Rows(0)
	var coins []coin
	for _, row := range rows {
		cell, err := c.Scope.Cell(row, "value", c.Pos)
		if err != nil {
			return nil, err
		}
		value, err := AsNumber(cell, c.Pos)
		if err != nil {
			return nil, err
		}
		if value.Sign() < 0 {
			return nil, diag.Errorf(row.Pos, "the value of %s is below zero, so %s cannot make change with it", row.describe(), c.Where())
		} else if value.Sign() > 0 {
			coins = append(coins, coin{row, value})
		}
	}
	c.m.steps += len(coins) * fractionSteps
	slices.SortStableFunc(coins, func(a, b coin) int { return b.value.Compare(a.value) })
	return coins, err
}

// commonUnit returns the largest number of which both are multiples.
func commonUnit(a, b Number) Number {
	x, y := a.Rat(), b.Rat()
	gcd := new(big.Int).GCD(nil, nil, new(big.Int).Mul(x.Num(), y.Denom()), new(big.Int).Mul(y.Num(), x.Denom()))
	return Ratio(new(big.Rat).SetFrac(gcd, new(big.Int).Mul(x.Denom(), y.Denom())))
}

// fewest returns how many of each value, largest first, make up total, or nil.
// Taking the largest each time is not enough: 6 is 3+3, not 4+1+1.
func (c *Call) fewest(values []int, total int) ([]int, error) {
	if len(values) == 0 {
		return nil, nil
	}
	counts, largest := make([]int, len(values)), values[0]
	// Among any `largest` smaller coins, some add up to a multiple of it and
	// would be better replaced. So above this bound only the largest is used.
	if second := values[min(1, len(values)-1)]; total/largest > second {
		counts[0] = total/largest - second
		total -= counts[0] * largest
	}
	if err := c.m.spendEach(total, 1+len(values)/4, c.Pos); err != nil {
		return nil, err
	}
	needed := make([]int32, total+1) // one more than the fewest coins; 0 if there is no way
	needed[0] = 1
	for sum := 1; sum <= total; sum++ {
		for _, value := range values {
			if value <= sum && needed[sum-value] > 0 && (needed[sum] == 0 || needed[sum-value] < needed[sum]) {
				needed[sum] = needed[sum-value] + 1
			}
		}
	}
	if needed[total] == 0 {
		return nil, nil
	}
	for total > 0 {
		i := slices.IndexFunc(values, func(value int) bool { return value <= total && needed[total-value] == needed[total]-1 })
		counts[i]++
		total -= values[i]
	}
	return counts, nil
}
