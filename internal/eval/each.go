package eval

import (
	"cmp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"

	"kitpress/internal/data"
	"kitpress/internal/diag"
)

// An Each says which rows there are: "roles", or "p in pedigrees, year in
// 91..96". It may end in "where" and a condition.
type Each struct {
	diag.Pos
	loops []eachLoop
	where *Expr
}

type eachLoop struct {
	name string // "" if the items' own columns come into scope
	over *Expr
}

// Named reports whether the rows' columns are loop names, rather than those of a table.
func (e *Each) Named() bool { return e.loops[0].name != "" }

// Mentions reports whether one of its expressions mentions a name.
func (e *Each) Mentions(name string) bool {
	for _, loop := range e.loops {
		if loop.over.Mentions(name) {
			return true
		}
	}
	return e.where != nil && e.where.Mentions(name)
}

// ParseEach parses text whose first character stands at a place.
func ParseEach(text string, at diag.Pos) (*Each, error) {
	tokens, err := lexer.Lex(file.NewSource(text))
	if err != nil || len(text) > MaxLength || strings.TrimSpace(text) == "" {
		if _, err := Parse(text, at); err != nil {
			return nil, err
		}
	}
	runes := []rune(text)
	parse := func(from, to int) (*Expr, error) {
		part := string(runes[from:to])
		trimmed := strings.TrimLeft(part, " ")
		return Parse(trimmed, after(at, string(runes[:from])+part[:len(part)-len(trimmed)]))
	}
	each, first, from, depth := &Each{Pos: at}, 0, 0, 0
	for i, token := range tokens {
		if token.Kind == lexer.Bracket && strings.Contains("([{", token.Value) {
			depth++
		} else if token.Kind == lexer.Bracket {
			depth--
		}
		isWhere := token.Is(lexer.Identifier, "where") && i > first && tokens[i-1].Kind != lexer.Operator
		if token.Kind != lexer.EOF && (depth > 0 || !isWhere && !token.Is(lexer.Operator, ",")) {
			continue
		}
		var loop eachLoop
		if i-first >= 2 && tokens[first].Kind == lexer.Identifier && tokens[first+1].Is(lexer.Operator, "in") {
			loop.name, from = tokens[first].Value, tokens[first+1].To
		}
		to := token.From
		if token.Kind == lexer.EOF {
			to = len(runes)
		}
		if loop.over, err = parse(from, to); err != nil {
			return nil, err
		}
		if err := each.add(loop); err != nil {
			return nil, err
		}
		if isWhere {
			if each.where, err = parse(token.To, len(runes)); err != nil {
				return nil, err
			}
			break
		}
		first, from = i+1, token.To
	}
	return each, nil
}

func (e *Each) add(loop eachLoop) error {
	for _, earlier := range e.loops {
		if earlier.name == "" || loop.name == "" {
			return diag.Errorf(loop.over.Pos, "with more than one list, each needs a name").Hintf("for example: p in pedigrees, year in 91..96")
		}
		if data.Name(earlier.name) == data.Name(loop.name) {
			return diag.Errorf(loop.over.Pos, "two lists are both called %q", loop.name).Hintf("rename one of them")
		}
	}
	e.loops = append(e.loops, loop)
	return nil
}

// start returns the rows that an each stands for, before where and let. They
// may differ in their columns.
func (d *deriver) start() ([]*Row, error) {
	switch {
	case d.Each == nil && d.Base != nil:
		d.over = d.Base
		return d.ofTable(d.Base), nil
	case d.Each == nil:
		row := &Row{Pos: d.Pos, layout: newLayout(d.Name)}
		row.origin = row
		return []*Row{row}, nil
	case d.Each.Named():
		l := newLayout(d.Name)
		for _, loop := range d.Each.loops {
			l.add(loop.name)
		}
		d.adopt(l)
		return d.combine(nil, &Row{Pos: d.Each.Pos, layout: l, cells: make([]Value, len(l.columns))}, 0)
	}
	over := d.Each.loops[0].over
	v, secrets, err := d.eval(over, d.scope)
	if err != nil {
		return nil, err
	}
	d.shaping.Note(over.Pos, secrets...)
	d.over, d.overRead = v, secrets
	if table, ok := v.(*Table); ok {
		return d.ofTable(table), nil
	}
	items, err := d.items(v, over.Pos)
	if err == nil {
		err = d.room(len(items))
	}
	if err != nil {
		return nil, err
	}
	rows, plain := make([]*Row, len(items)), newLayout(d.Name)
	plain.add("value")
	for i, item := range items {
		if rows[i], err = d.asRow(item, plain, secrets); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

func (d *deriver) ofTable(table *Table) []*Row {
	d.scope.WithReads(&d.shaping).readRows(table, d.Pos)
	d.adopt(table.layout)
	d.dropped = append(d.dropped, table.dropped...)
	if d.layout.table == "" {
		d.layout.table = table.Name
	}
	return table.rows
}

// items takes named values, such as the result of groupBy, as keys with values.
func (d *deriver) items(v Value, at diag.Pos) (List, error) {
	named, ok := v.(*Map)
	if !ok {
		return d.scope.WithReads(&d.shaping).Items(v, at)
	}
	items := make(List, len(named.keys))
	for i, key := range named.keys {
		value, err := named.at(i)
		if err != nil {
			return nil, err
		}
		pair := d.m.newMap()
		pair.Set("key", key)
		pair.Set("value", value)
		items[i] = pair
	}
	return items, nil
}

// asRow makes a row of named values, or of a single value as the column "value".
func (d *deriver) asRow(item Value, plain *layout, secrets []*Secret) (*Row, error) {
	if row, ok := item.(*Row); ok {
		return row, nil
	}
	row := &Row{Pos: d.Each.Pos, layout: plain, cells: []Value{item}}
	row.origin = row
	if named, ok := item.(*Map); ok {
		row.layout, row.cells = newLayout(d.Name), nil
		for i, name := range named.names() {
			v, err := named.at(i)
			if err != nil {
				return nil, err
			}
			if row.layout.add(name) == len(row.cells) {
				row.cells = append(row.cells, v)
			}
		}
	}
	row.layout.settle(min(0, len(row.cells)-1))
	for i := range row.cells {
		row.setSecrets(i, secrets)
	}
	if row.layout.key >= 0 {
		row.key = d.keyOf(row.cells[row.layout.key])
	}
	return row, d.m.spendEach(len(row.cells), 3*itemSteps, d.Each.Pos)
}

// combine appends a row for each combination of the loops from the nth on.
// The earlier ones have their values in partial.
func (d *deriver) combine(rows []*Row, partial *Row, n int) ([]*Row, error) {
	if n == len(d.Each.loops) {
		row := partial.copy()
		row.origin = row
		keys := make([]string, n)
		for i, v := range row.cells {
			keys[i] = d.keyOf(v)
			if source, ok := v.(*Row); ok {
				row.sources = append(row.sources, source)
			}
		}
		row.key = strings.Join(keys, "-")
		if len(row.sources) > 0 {
			row.Pos = row.sources[0].Pos
		}
		return append(rows, row), cmp.Or(d.room(len(rows)+1), d.m.spend(rowSteps, d.Each.Pos))
	}
	over := d.Each.loops[n].over
	v, secrets, err := d.eval(over, d.scope.WithColumns(partial))
	if err != nil {
		return nil, err
	}
	d.shaping.Note(over.Pos, secrets...)
	items, err := d.items(v, over.Pos)
	outer, trial := partial.existence.with(secrets), d.scope.WithColumns(partial).WithReads(new(Reads))
	for i := 0; i < len(items) && err == nil; i++ {
		partial.cells[n], partial.existence = items[i], outer
		// A row guards its own cells; any other value is as secret as its list.
		if row, isRow := items[i].(*Row); isRow {
			partial.existence = slices.Concat(outer, row.existenceIn(v))
			partial.setSecrets(n, nil)
		} else {
			partial.setSecrets(n, secrets)
		}
		if n+1 < len(d.Each.loops) || !d.plainlyUnwanted(trial) {
			rows, err = d.combine(rows, partial, n+1)
		}
	}
	partial.cells[n] = nil
	return rows, err
}

// plainlyUnwanted spares a block the making of a row that its where leaves out
// without a secret, a roll or an error. Each of 1,000 briefings may pick its few
// rows from thousands.
func (d *deriver) plainlyUnwanted(trial *Scope) bool {
	where := d.Each.where
	if where == nil || d.Name != "" || len(d.Lets) > 0 || len(where.functions) > 0 {
		return false
	}
	d.m.scope, *trial.reads = trial, Reads{}
	v, err := where.run(d.m)
	return err == nil && !trial.Truth(v, where.Pos) && len(trial.reads.All) == 0 && d.m.spend(len(where.Source)/8, where.Pos) == nil
}

// keyOf returns a value as a key or a part of one.
func (d *deriver) keyOf(v Value) string {
	switch v := v.(type) {
	case *Row:
		return v.key
	case *Map:
		if len(v.keys) > 0 && v.load == nil {
			return d.keyOf(v.values[0])
		}
	case *Cell, Text, Number, Bool:
		text, _ := d.m.print(v, d.Pos)
		return strings.TrimSpace(text)
	}
	return ""
}
