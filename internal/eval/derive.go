package eval

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
)

const (
	// MaxAttempts is how often until rolls a row again: enough for a chance of 1 in 1,000.
	MaxAttempts = 20_000
	// maxRowErrors is as many as anyone reads; one mistake often fails in every row.
	maxRowErrors = 100
)

// Derive computes a table. It notes in the scope's Reads only what is revealed:
// the table and its cells carry the secrets that went into them, to be noted
// when they are read.
//
// With an error about single rows it still returns the table: without the rows
// that could not be computed, and with those that only fail a check.
func (r *Recipe) Derive(s *Scope) (*Table, error) {
	d := &deriver{Recipe: r, scope: s, m: s.machine(), layout: newLayout(r.Name), places: map[*layout][]int{}, firstKey: -1}
	if r.Steps != nil {
		defer func() { *r.Steps += d.m.steps }()
	}
	starts, err := d.start()
	if err != nil {
		return nil, err
	}
	for _, start := range starts {
		d.adopt(start.layout)
	}
	d.plan()
	if err := d.room(len(starts)); err != nil {
		return nil, err
	}
	steps := rowSteps + 2*len(d.layout.columns)
	if d.Name != "" { // unlike a block's, these rows take room until the build ends
		steps += 2 * rowSteps
	}
	if err := d.m.spendEach(len(starts), steps, d.Pos); err != nil {
		return nil, err
	}
	given := make([]*Row, len(starts))
	for i, start := range starts {
		given[i] = d.widen(start)
	}
	if d.Before != nil {
		table := newTable(r.Pos, d.layout, given)
		d.Before(table)
		d.shaping.Note(r.Pos, table.secrets...)
	}
	rows := make([]*Row, 0, len(starts))
	d.repeats = make(map[string]int, len(starts))
	for _, start := range given {
		row, err := d.row(start)
		if errors.Is(err, errLimit) || errors.Is(err, ErrNoColumn) || len(d.problems) >= maxRowErrors {
			return nil, errors.Join(append(d.problems, err)...)
		} else if err != nil {
			d.problems = append(d.problems, inRow(err, start))
		} else if row != nil {
			rows = append(rows, row)
		}
	}
	table := newTable(r.Pos, d.layout, rows)
	table.dropped, table.secrets = d.dropped, d.shaping.Secrets()
	return table, errors.Join(d.problems...)
}

type deriver struct {
	*Recipe
	scope    *Scope
	m        *machine // one for all rows, so that they share MaxSteps
	layout   *layout
	places   map[*layout][]int // where the columns of each starting layout go
	firstKey int
	given    int   // how many columns there are before let
	lets     []int // the column of each let
	early    []*Expr
	late     []*Expr   // conditions that need a let
	over     Value     // the table or list, unless each names its lists
	overRead []*Secret // to compute that
	shaping  Reads     // what decided which rows there are
	repeats  map[string]int
	dropped  []*Row
	problems []error
}

// adopt adds the columns of starting rows.
func (d *deriver) adopt(from *layout) {
	if _, known := d.places[from]; known {
		return
	}
	places := make([]int, len(from.columns))
	for i, column := range from.columns {
		places[i] = d.layout.add(column.header)
	}
	if len(d.places) == 0 && from.key >= 0 {
		d.firstKey = places[from.key]
	}
	d.places[from] = places
}

func (d *deriver) plan() {
	d.given = len(d.layout.columns)
	for _, let := range d.Lets {
		d.lets = append(d.lets, d.layout.add(let.Name))
	}
	d.layout.settle(d.firstKey)
	conditions := []*Expr{d.Where}
	if d.Each != nil {
		conditions = []*Expr{d.Each.where, d.Where}
	}
	for _, where := range conditions {
		if where == nil {
			continue
		}
		if slices.ContainsFunc(d.layout.columns[d.given:], func(c *column) bool { return where.Mentions(c.header) }) {
			d.late = append(d.late, where)
		} else {
			d.early = append(d.early, where)
		}
	}
}

func (d *deriver) room(rows int) error {
	at := d.Pos
	if d.Each != nil {
		at = d.Each.Pos
	}
	if rows > data.MaxRows {
		return diag.Errorf(at, "this makes more rows than the limit of %d", data.MaxRows)
	}
	if rows*len(d.layout.columns) > data.MaxCells {
		return diag.Errorf(at, "this makes more cells than the limit of %d", data.MaxCells)
	}
	return nil
}

// eval returns a value and the secrets that went into it.
func (d *deriver) eval(expr *Expr, s *Scope) (Value, []*Secret, error) {
	var reads Reads
	d.m.scope = s.WithReads(&reads)
	v, err := expr.run(d.m)
	d.scope.reads.reveal(reads.Reveals...)
	if err == nil {
		err = d.m.spend(2*callSteps+len(expr.Source)/2+len(reads.All)*itemSteps, expr.Pos)
	}
	return v, reads.Secrets(), err
}

// holds tests a where or an until, and notes what it reads in deciding.
func (d *deriver) holds(condition *Expr, s *Scope, deciding *Reads) (bool, error) {
	v, secrets, err := d.eval(condition, s)
	deciding.Note(condition.Pos, secrets...)
	return s.WithReads(deciding).Truth(v, condition.Pos), err
}

func (r *Row) copy() *Row {
	row := *r
	row.cells, row.secrets = slices.Clone(r.cells), slices.Clone(r.secrets)
	return &row
}

// widen returns a starting row with the columns of the new table.
func (d *deriver) widen(start *Row) *Row {
	row := &Row{Pos: start.Pos, layout: d.layout, cells: make([]Value, len(d.layout.columns)), key: start.key, origin: start.origin}
	row.existence = start.existence
	if d.over != nil {
		row.existence = start.existenceIn(d.over).with(d.overRead)
	}
	for i, place := range d.places[start.layout] {
		row.cells[place] = start.cells[i]
		row.setSecrets(place, start.secretsAt(i))
	}
	for i, v := range row.cells[:d.given] {
		if v == nil {
			row.cells[i] = &Cell{Pos: row.Pos, row: row, column: int32(i)}
		}
	}
	return row
}

// row completes one row, and returns nil if where drops it.
func (d *deriver) row(row *Row) (*Row, error) {
	deciding := new(Reads)
	defer func() {
		secrets := deciding.Secrets()
		row.existence = row.existence.with(secrets)
		d.shaping.Note(d.Pos, secrets...)
	}()
	scope, occasion := d.scope.WithRow(row), d.occasion(row)
	if d.Name == "" && d.Each != nil && d.Each.Named() {
		scope = d.scope.WithColumns(row) // in a block, "row" stays the item's
	}
	on := func(let string) *Scope {
		occasion.Let = let
		return scope.WithOccasion(occasion)
	}
	if kept, err := d.keeps(d.early, row, on, deciding); !kept {
		return nil, err
	}
	for given := row; ; occasion.Attempt++ {
		if d.Until != nil && occasion.Attempt == 0 {
			given = row.copy()
		}
		if err := d.compute(row, on); err != nil {
			return nil, err
		}
		if d.Until == nil {
			break
		}
		if done, err := d.holds(d.Until, on("until"), deciding); err != nil {
			return nil, err
		} else if done {
			break
		}
		if occasion.Attempt+1 == MaxAttempts {
			return nil, classed{diag.Errorf(d.Until.Pos,
				"until still does not hold for %s after the limit of %d attempts", row.describe(), MaxAttempts).
				Hintf("check that the rolls under let can meet it"), errLimit}
		}
		if err := d.m.spend(attemptSteps+len(row.cells), d.Until.Pos); err != nil {
			return nil, err
		}
		*row = *given.copy()
	}
	if err := d.setKey(row); err != nil {
		return nil, err
	}
	if kept, err := d.keeps(d.late, row, on, deciding); !kept {
		return nil, err
	}
	return row, d.check(row, on)
}

func (d *deriver) occasion(row *Row) Occasion {
	occasion := d.scope.Occasion()
	key := row.key
	d.repeats[row.key]++
	if d.repeats[row.key] > 1 {
		key += fmt.Sprint("#", d.repeats[row.key])
	}
	if d.Name == "" {
		key = occasion.Row + "/" + key
	}
	return Occasion{Seed: occasion.Seed, Subject: cmp.Or(d.Name, occasion.Subject), Row: key}
}

func (d *deriver) keeps(conditions []*Expr, row *Row, on func(string) *Scope, deciding *Reads) (bool, error) {
	for _, where := range conditions {
		if kept, err := d.holds(where, on("where"), deciding); err != nil {
			return false, err
		} else if !kept {
			row.droppedBy = where.Pos
			d.dropped = append(d.dropped, row)
			return false, nil
		}
	}
	return true, nil
}

func (d *deriver) compute(row *Row, on func(string) *Scope) error {
	for i, let := range d.Lets {
		v, secrets, err := d.eval(let.Expr, on(data.Name(let.Name)))
		if err != nil {
			return err
		}
		row.cells[d.lets[i]] = v
		row.setSecrets(d.lets[i], secrets)
		if d.Mark != nil {
			row.mark(d.lets[i], d.Mark(data.Name(let.Name), row))
		}
	}
	return nil
}

// setKey takes the key from its column, unless that is as it was at the start.
func (d *deriver) setKey(row *Row) error {
	column := d.layout.key
	let := slices.Index(d.lets, column)
	if let < 0 {
		if column >= 0 && column != d.firstKey && len(row.secretsAt(column)) == 0 {
			row.key = d.keyOf(row.cells[column])
		}
		return nil
	}
	if secrets := row.secretsAt(column); len(secrets) > 0 {
		return classed{diag.Errorf(d.Lets[let].Pos,
			"%q is the key of these rows, which names their files, so it cannot depend on the secret %s", d.Lets[let].Name, secrets[0].Name).
			Hintf("add a column named id that is not secret"), errLimit}
	}
	row.key = d.keyOf(row.cells[column])
	return nil
}

func (d *deriver) check(row *Row, on func(string) *Scope) error {
	for _, check := range d.Checks {
		d.m.scope = on("check").WithReads(nil)
		v, err := check.Expr.run(d.m)
		if errors.Is(err, errLimit) || errors.Is(err, ErrNoColumn) {
			return err
		} else if err != nil {
			d.problems = append(d.problems, inRow(err, row))
		} else if !d.m.scope.Truth(v, check.Pos) {
			d.problems = append(d.problems, d.failure(check, row))
		}
	}
	return nil
}

// failure shows the values that the check looked at.
func (d *deriver) failure(check Named, row *Row) error {
	var facts []string
	for _, name := range check.Expr.names {
		if column := row.layout.byName[name]; column != nil {
			if text, err := d.m.print(d.m.scope.read(row, column.index, check.Pos), check.Pos); err == nil {
				facts = append(facts, fmt.Sprintf("%s is %q", name, diag.Shorten(text)))
			}
		}
	}
	at, subject := row.Pos, row.describe()
	if d.Each == nil && d.Base == nil {
		at, subject = check.Pos, "this"
	}
	problem := diag.Errorf(at, "%s fails the check: %s", subject, check.Name).
		Hintf("%s asks that %s", check.Expr.Where(), strings.TrimSpace(check.Expr.Source))
	if len(facts) > 0 {
		problem.Hint += ", but " + strings.Join(facts, " and ")
	}
	return problem
}

// inRow says for which row an expression failed, unless the message names it.
func inRow(err error, row *Row) error {
	known, ok := errors.AsType[*diag.Problem](err)
	if _, joined := err.(interface{ Unwrap() []error }); joined || !ok || row.key == "" ||
		known.Pos.File == row.File && row.Pos.Line == known.Pos.Line && row.origin.layout.key >= 0 || strings.Contains(known.Message, `the row "`) {
		return err
	}
	problem := *known
	problem.Message += ", for " + row.describe()
	return unplaced{&problem, err}
}
