package eval

import (
	"errors"
	"fmt"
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
			Hintf("refer to another row, or bring back the one at %s, which the where at %s leaves out",
				gone.Where(), gone.droppedBy.Where()), errNotFound}
	}
	keys := make([]string, len(table.rows))
	for i, row := range table.rows {
		keys[i] = row.key
	}
	if err := c.m.spendEach(len(keys), 2*itemSteps, c.Pos); err != nil {
		return nil, err
	}
	problem := diag.Errorf(at, "%s refers to %q, but %s has no such row", asker, diag.Shorten(text), table.layout.describe())
	problem.Suggest(diag.Shorten(text), keys)
	if strings.Contains(text, ",") && diag.Nearest(diag.Shorten(text), keys) == "" {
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
		picked = append(picked, slices.Repeat(List{row}, count)...)
		problems = append(problems, err)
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
		for _, column := range [...]string{"from", "to"} {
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
			if order := n.Compare(end); column == "from" && order < 0 || column == "to" && order > 0 {
				holds = false
			}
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
