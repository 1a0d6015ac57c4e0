package eval

import (
	"slices"
	"sync"

	"kitpress/internal/diag"
)

// A Secret marks something that not everyone may read. This package notes
// where it is read; whoever set the mark decides whether that is allowed.
type Secret struct {
	Name string   // as messages call it: "roles.target"
	Pos  diag.Pos // where it is declared
	Row  *Row     // the row that it concerns, if any
	Rule *Expr    // who may read it; nil for Control alone
}

// A Read is a place where a secret was read.
type Read struct {
	Secret *Secret
	Pos    diag.Pos
}

// A Reveal is a leak on purpose.
type Reveal struct {
	Reason  string
	Pos     diag.Pos
	Secrets []*Secret
}

// Reads notes the secrets read in a scope. Any number of goroutines may note;
// the fields are for when they have all finished. The zero Reads is ready to
// use, and a nil *Reads notes nothing.
type Reads struct {
	All     []Read // in the order of first reading, each once
	Reveals []Reveal

	mu     sync.Mutex
	seen   map[Read]struct{}
	tables map[tableRead]struct{} // so that a table's many secrets are gone through once
}

type tableRead struct {
	table *Table
	at    diag.Pos
}

// Note records that secrets were read at a place.
func (r *Reads) Note(at diag.Pos, secrets ...*Secret) {
	if r == nil || len(secrets) == 0 {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, secret := range secrets {
		if read := (Read{secret, at}); insert(&r.seen, read) {
			r.All = append(r.All, read)
		}
	}
}

// insert adds a key to a set, which may be nil, and reports whether it is new.
func insert[K comparable](set *map[K]struct{}, key K) bool {
	if _, ok := (*set)[key]; ok {
		return false
	}
	if *set == nil {
		*set = map[K]struct{}{}
	}
	(*set)[key] = struct{}{}
	return true
}

// Secrets returns each secret that was read, once.
func (r *Reads) Secrets() []*Secret {
	if r == nil {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	var secrets []*Secret
	var seen map[*Secret]struct{}
	for _, read := range r.All {
		if insert(&seen, read.Secret) {
			secrets = append(secrets, read.Secret)
		}
	}
	return slices.Clip(secrets)
}

// Repeat notes at a place all that was read and revealed in other, which is complete.
func (r *Reads) Repeat(other *Reads, at diag.Pos) {
	r.Note(at, other.Secrets()...)
	r.reveal(other.Reveals...)
}

func (r *Reads) reveal(reveals ...Reveal) {
	if r == nil || len(reveals) == 0 {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Reveals = append(r.Reveals, reveals...)
}

func (r *Reads) noteTable(table *Table, at diag.Pos) {
	if r == nil || len(table.secrets) == 0 {
		return
	}
	r.mu.Lock()
	first := insert(&r.tables, tableRead{table, at})
	r.mu.Unlock()
	if first {
		r.Note(at, table.secrets...)
	}
}

// read is the only way to a cell's value.
func (s *Scope) read(row *Row, column int, at diag.Pos) Value {
	if row.secrets != nil {
		s.reads.Note(at, row.secrets[column]...)
	}
	return row.cells[column]
}

// readRows is the only way from an expression to a table's rows.
func (s *Scope) readRows(table *Table, at diag.Pos) List {
	s.reads.noteTable(table, at)
	return table.items
}

// Mark makes it a secret which rows the table has. To guard their cells as
// well, use MarkColumn. Marks are set before a table is shared or derived from.
func (t *Table) Mark(secrets ...*Secret) {
	t.secrets = slices.Concat(t.secrets, secrets)
	byOrigin := map[*Row][]*Secret{}
	for _, secret := range secrets {
		var origin *Row
		if secret.Row != nil {
			origin = secret.Row.origin
		}
		byOrigin[origin] = append(byOrigin[origin], secret)
	}
	for _, row := range t.rows {
		row.existence = row.existence.with(byOrigin[nil]).with(byOrigin[row.origin])
	}
}

// causes are secrets in groups, which many rows share without copying them.
type causes [][]*Secret

func (c causes) with(secrets []*Secret) causes {
	if len(secrets) == 0 {
		return c
	}
	return append(slices.Clip(c), secrets)
}

// Existence returns the secrets that decided that this row exists: its table's
// marks that concern it, and what each, where and until read for it, here or
// in the tables that it comes from. Why other rows are absent is told only by
// the table's Secrets.
func (r *Row) Existence() []*Secret { return slices.Concat(r.existence...) }

// existenceIn returns what taking the row from a value adds to the secrets
// that computing the value has read. Only a whole table is yet to be read.
func (r *Row) existenceIn(v Value) causes {
	if table, ok := v.(*Table); ok && len(table.secrets) > 0 {
		return r.existence
	}
	return nil
}

// MarkColumn puts on each cell of a column the secret, if not nil, that mark
// returns for its row. It reports whether there is such a column.
func (t *Table) MarkColumn(name string, mark func(*Row) *Secret) bool {
	column := t.layout.find(name)
	if column == nil {
		return false
	}
	for _, row := range slices.Concat(t.rows, t.dropped) {
		if row.layout == t.layout {
			row.mark(column.index, mark(row))
		}
	}
	return true
}

// Secrets returns the table's marks and what its each, where and until read.
func (t *Table) Secrets() []*Secret { return t.secrets }

func (r *Row) mark(column int, secret *Secret) {
	if secret != nil {
		r.setSecrets(column, append(slices.Clip(r.secretsAt(column)), secret))
	}
}

func (r *Row) secretsAt(column int) []*Secret {
	if r.secrets == nil {
		return nil
	}
	return r.secrets[column]
}

func (r *Row) setSecrets(column int, secrets []*Secret) {
	if r.secrets == nil && len(secrets) > 0 {
		r.secrets = make([][]*Secret, len(r.cells))
	}
	if r.secrets != nil {
		r.secrets[column] = secrets
	}
}

// Secrets returns those that reading a column of the row would note.
func (r *Row) Secrets(name string) []*Secret {
	if column := r.layout.find(name); column != nil {
		return r.secretsAt(column.index)
	}
	return nil
}

// compileReveal evaluates its first argument with reads of its own.
func compileReveal(args []code, at diag.Pos) code {
	return func(m *machine) (Value, error) {
		var reason string
		if len(args) == 2 {
			v, err := args[1](m)
			if err != nil {
				return nil, err
			}
			if reason, err = m.print(v, at); err != nil {
				return nil, err
			}
		}
		if reason == "" {
			return nil, diag.Errorf(at, "reveal takes a value and the reason for showing it").Hintf(`write reveal(target, "the victim is warned")`)
		}
		outer, inner := m.scope, new(Reads)
		m.scope = outer.WithReads(inner)
		v, err := args[0](m)
		if table, ok := v.(*Table); ok {
			m.scope.readRows(table, at)
			open := *table
			open.secrets = nil
			v = &open
		}
		m.scope = outer
		outer.reads.reveal(append(inner.Reveals, Reveal{reason, at, inner.Secrets()})...)
		return v, err
	}
}
