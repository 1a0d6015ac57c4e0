package eval

import (
	"maps"
	"slices"
	"sync/atomic"

	"kitpress/internal/data"
	"kitpress/internal/diag"
)

// A Scope is the names and functions that an expression can use. It is never
// changed: each With method returns a new one, in which later names hide
// earlier ones. It is safe for concurrent use.
type Scope struct {
	names     *binding
	functions *functionSet
	problems  *diag.List
	reads     *Reads
	occasion  *occasions
}

// A binding is one name, or the columns of a row, or the kit's tables, or a group.
type binding struct {
	outer   *binding
	name    string
	value   Value
	compute func(*Scope) (Value, error)
	row     *Row
	tables  *Map
	group   *Group
}

type functionSet struct {
	outer  *functionSet
	byName map[string]Func
}

// NewScope returns a scope with only the built-in functions. Warnings go to
// problems; errors are returned.
func NewScope(problems *diag.List) *Scope {
	return &Scope{problems: problems, occasion: new(occasions)}
}

func (s *Scope) bind(b binding) *Scope {
	inner := &struct {
		Scope
		binding
	}{*s, b}
	inner.outer, inner.names = s.names, &inner.binding
	return &inner.Scope
}

// With adds a name.
func (s *Scope) With(name string, v Value) *Scope {
	return s.bind(binding{name: data.Name(name), value: orNothing(v)})
}

// A Group is many names, which cost less to add together than one by one.
type Group struct {
	Index  map[string]int // by data.Name; many groups may share it
	Values []Value        // a name whose value is still nil is not in scope
}

// WithGroup adds a group, whose owner may fill it in until the scope is shared.
func (s *Scope) WithGroup(g *Group) *Scope { return s.bind(binding{group: g}) }

// WithLazy adds a name whose value is computed each time that it is read, and
// only then. compute is given the scope in which it is read.
func (s *Scope) WithLazy(name string, compute func(*Scope) (Value, error)) *Scope {
	return s.bind(binding{name: data.Name(name), compute: compute})
}

// WithRow adds a row's columns, and the row itself as "row".
func (s *Scope) WithRow(row *Row) *Scope { return s.bind(binding{name: "row", value: row, row: row}) }

// WithColumns adds a row's columns, and leaves "row" as it was.
func (s *Scope) WithColumns(row *Row) *Scope { return s.bind(binding{row: row}) }

// WithTables adds tables by name, and all of them as data.NAME, which no
// column hides. load is called, with one of names, each time that one is read.
func (s *Scope) WithTables(names []string, load func(name string) (*Table, error)) *Scope {
	tables := NewMap()
	for _, name := range names {
		tables.set(data.Name(name), Text(name), nil)
	}
	tables.load = func(name string) (Value, error) {
		table, err := load(name)
		if err != nil {
			return nil, err
		}
		return table, nil
	}
	return s.bind(binding{name: "data", value: tables, tables: tables})
}

// WithFuncs adds functions.
func (s *Scope) WithFuncs(byName map[string]Func) *Scope {
	inner := *s
	inner.functions = &functionSet{s.functions, byName}
	return &inner
}

// WithReads notes secrets in reads from here on, or nowhere if it is nil.
func (s *Scope) WithReads(reads *Reads) *Scope {
	inner := *s
	inner.reads = reads
	return &inner
}

// Reads returns where the scope notes secrets, or nil.
func (s *Scope) Reads() *Reads { return s.reads }

// Row returns the row that the scope calls "row", or nil.
func (s *Scope) Row() *Row {
	for b := s.names; b != nil; b = b.outer {
		if b.row != nil && b.name != "" {
			return b.row
		}
	}
	return nil
}

// Has reports whether a name is in scope, without reading it.
func (s *Scope) Has(name string) bool {
	b, _ := s.resolve(&reference{name: data.Name(name)})
	return b != nil
}

// Lookup returns the value of a name, as an expression at a place would read it.
func (s *Scope) Lookup(name string, at diag.Pos) (Value, error) {
	return s.lookup(&reference{name: data.Name(name), typed: name}, at)
}

// A reference is a name in an expression. It remembers the column that it last
// meant, because it is mostly read in row after row of one table.
type reference struct {
	name, typed string
	last        atomic.Pointer[column]
}

// in returns the index of the column of that name in a row, or -1.
func (r *reference) in(row *Row) int {
	found := r.last.Load()
	if found == nil || found.layout != row.layout {
		if found = row.layout.byName[r.name]; found == nil {
			return -1
		}
		r.last.Store(found)
	}
	if row.cells[found.index] == nil {
		return -1
	}
	return found.index
}

// resolve returns the binding of a name, and its index among columns or tables, or -1.
func (s *Scope) resolve(ref *reference) (*binding, int) {
	for b := s.names; b != nil; b = b.outer {
		switch {
		case b.name == ref.name:
			return b, -1
		case b.row != nil:
			if i := ref.in(b.row); i >= 0 {
				return b, i
			}
		case b.group != nil:
			if i, ok := b.group.Index[ref.name]; ok && b.group.Values[i] != nil {
				return b, i
			}
		case b.tables != nil:
			if i, ok := b.tables.index[ref.name]; ok {
				return b, i
			}
		}
	}
	return nil, -1
}

func (s *Scope) lookup(ref *reference, at diag.Pos) (Value, error) {
	b, i := s.resolve(ref)
	switch {
	case b == nil:
		return nil, s.unknownName(ref, at)
	case i >= 0 && b.row != nil:
		return s.read(b.row, i, at), nil
	case b.group != nil:
		return b.group.Values[i], nil
	case i >= 0:
		v, err := b.tables.at(i)
		return v, placed(err, at)
	case b.compute != nil:
		v, err := b.compute(s)
		return orNothing(v), placed(err, at)
	}
	return b.value, nil
}

func (s *Scope) tables() *Map {
	for b := s.names; b != nil; b = b.outer {
		if b.tables != nil {
			return b.tables
		}
	}
	return nil
}

func (s *Scope) unknownName(ref *reference, at diag.Pos) error {
	var known []string
	problem := diag.Errorf(at, "there is no column, table or value named %q", ref.typed)
	for b := s.names; b != nil; b = b.outer {
		if b.row != nil {
			if b.row.layout.byName[ref.name] != nil {
				return tooEarly(ref.typed, at)
			}
			known = append(known, b.row.layout.names()...)
		}
		if b.tables != nil {
			known = append(known, b.tables.names()...)
		}
		if b.group != nil {
			for _, name := range slices.Sorted(maps.Keys(b.group.Index)) {
				if b.group.Values[b.group.Index[name]] != nil {
					known = append(known, name)
				}
			}
		}
		if row, ok := b.value.(*Row); ok && row.Has(ref.name) {
			return classed{problem.Hintf("did you mean %s.%s?", b.name, ref.name), ErrNoColumn}
		}
		if b.name != "" {
			known = append(known, b.name)
		}
	}
	problem.Suggest(ref.name, known)
	if nearest := diag.Nearest(ref.name, known); nearest != "" && ref.name != ref.typed {
		problem.Hintf("did you mean %q? If it is meant as text, put it in quotes: %q", nearest, ref.typed)
	} else if nearest == "" {
		for _, name := range slices.Sorted(slices.Values(known)) {
			if len(name) > len(ref.name) && name[:len(ref.name)+1] == ref.name+"_" {
				return classed{problem.Hintf("did you mean %q? Spaces and hyphens in a name are written as _", name), ErrNoColumn}
			}
		}
		if ref.name != ref.typed || problem.Hint == "" {
			problem.Hintf("if it is meant as text, put it in quotes: %q", ref.typed)
		}
	}
	return classed{problem, ErrNoColumn}
}

// TableNames returns those of the kit's tables, in the form of data.Name.
func (s *Scope) TableNames() []string {
	if tables := s.tables(); tables != nil {
		return tables.names()
	}
	return nil
}

// Depth returns how often a name has been added, each time hiding the last.
func (s *Scope) Depth(name string) (depth int) {
	for b := s.names; b != nil; b = b.outer {
		if b.name == name {
			depth++
		}
	}
	return depth
}
