package eval

import (
	"slices"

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

// Reads notes the secrets read in a scope, for one goroutine. The zero Reads
// is ready to use, and a nil *Reads notes nothing.
type Reads struct {
	All     []Read // in the order of first reading, each once
	Reveals []Reveal

	seen   map[Read]struct{}
	tables map[tableRead]struct{} // so that a table's many secrets are gone through once
}

type tableRead struct {
	table *Table
	at    diag.Pos
}

// Note records that secrets were read at a place.
func (r *Reads) Note(at diag.Pos, secrets ...*Secret) {
	if r == nil {
		return
	}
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
	var secrets []*Secret
	var seen map[*Secret]struct{}
	for _, read := range r.All {
		if insert(&seen, read.Secret) {
			secrets = append(secrets, read.Secret)
		}
	}
	return slices.Clip(secrets)
}

func (r *Reads) reveal(reveals ...Reveal) {
	if r != nil {
		r.Reveals = append(r.Reveals, reveals...)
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
	if len(table.secrets) > 0 && s.reads != nil && insert(&s.reads.tables, tableRead{table, at}) {
		s.reads.Note(at, table.secrets...)
	}
	return table.items
}

// Mark makes it a secret which rows the table has. To guard their cells as
// well, use MarkColumn. Marks are set before a table is shared or derived from.
func (t *Table) Mark(secret *Secret) { t.secrets = append(slices.Clip(t.secrets), secret) }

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
