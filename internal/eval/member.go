package eval

import (
	"errors"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"

	"kitpress/internal/data"
	"kitpress/internal/diag"
)

// errShortCut ends a chain such as a?.b.c at the part that is blank.
var errShortCut = errors.New("a chain met a blank")

func (c *compiler) chain(node *ast.ChainNode) code {
	inner := c.compile(node.Node)
	return func(m *machine) (Value, error) {
		v, err := inner(m)
		if err == errShortCut {
			return Nothing{}, nil
		}
		return v, err
	}
}

// owner compiles what stands before a dot or a square bracket.
func (c *compiler) owner(node ast.Node, optional bool) code {
	owner := c.compile(node)
	if !optional {
		return owner
	}
	return func(m *machine) (Value, error) {
		v, err := owner(m)
		if absent(v, err) {
			return nil, errShortCut
		}
		return v, err
	}
}

func absent(v Value, err error) bool {
	return err == nil && Blank(v) || errors.Is(err, errNotFound)
}

func (c *compiler) member(node *ast.MemberNode) code {
	owner, property, at := c.owner(node.Node, node.Optional), c.compile(node.Property), c.at(node)
	var ref *reference
	if name, ok := node.Property.(*ast.StringNode); ok {
		ref = &reference{name: data.Name(name.Value)}
	}
	if name, ok := node.Node.(*ast.IdentifierNode); ok && name.Value == "data" {
		named := owner
		owner = func(m *machine) (Value, error) {
			if tables := m.scope.tables(); tables != nil {
				return tables, nil
			}
			return named(m)
		}
	}
	return func(m *machine) (Value, error) {
		v, err := owner(m)
		if err != nil {
			return nil, err
		}
		if row, ok := v.(*Row); ok && ref != nil {
			if i := ref.in(row); i >= 0 {
				return m.scope.read(row, i, at), nil
			}
		}
		key, err := property(m)
		if err != nil {
			return nil, err
		}
		return m.member(v, key, at)
	}
}

func (m *machine) member(owner, key Value, at diag.Pos) (Value, error) {
	name, err := m.print(key, at)
	if err != nil {
		return nil, err
	}
	m.steps += callSteps + textSteps(len(name))
	switch owner := owner.(type) {
	case *Row:
		return m.scope.Cell(owner, name, at)
	case *Map:
		i, ok := m.find(owner, name)
		if ok {
			v, err := owner.at(i)
			return v, placed(err, at)
		}
		if owner.load != nil {
			return nil, diag.Errorf(at, "there is no table %q", name).Suggest(name, owner.names())
		}
		return nil, classed{diag.Errorf(at, "there is no %q among these values", name).Suggest(name, owner.names()), errNotFound}
	case List, *Table:
		if _, isTable := owner.(*Table); isTable && data.Readable("."+name) {
			return nil, diag.Errorf(at, "a table is named after its file, without the folder or .%s", name).Hintf("for data/roles.%s, write roles", name)
		}
		if !IsNumber(key) {
			return nil, diag.Errorf(at, "%s has many items, so %q does not name one value", owner.kind(), name).
				Hintf("choose a row with lookup() or first(), or take that column of them all with map(…, .%s)", data.Name(name))
		}
		items, _ := m.scope.Items(owner, at)
		i, err := AsInt(key, at)
		if err != nil {
			return nil, err
		}
		if i < -len(items) || i >= len(items) {
			return nil, classed{diag.Errorf(at, "there is no item %d in a list of %d", i, len(items)).
				Hintf("the first item is number 0"), errNotFound}
		}
		return items[(i+len(items))%len(items)], nil
	case Nothing:
		if owner.search != "" {
			return nil, owner.failed(at)
		}
	}
	problem := diag.Errorf(at, "%s has no part named %q", Describe(owner), name)
	if _, ok := owner.(*Cell); ok {
		problem.Hintf("if it is the key of a row, write lookup(TABLE, …).%s", data.Name(name))
	}
	return nil, problem
}

// find looks for a key, and pays for the search that a miss takes.
func (m *machine) find(in *Map, key string) (int, bool) {
	if _, exact := in.index[key]; !exact {
		m.steps += len(in.keys) * itemSteps
	}
	return in.find(key)
}

func (c *compiler) slice(node *ast.SliceNode) code {
	owner, at := c.owner(node.Node, node.Optional), c.at(node)
	var ends [2]code
	for i, end := range [...]ast.Node{node.From, node.To} {
		if end != nil {
			ends[i] = c.compile(end)
		}
	}
	bounds := func(m *machine, length int) (from, to int, err error) {
		bounds := [2]int{0, length}
		for i, end := range ends {
			if end == nil {
				continue
			}
			v, err := end(m)
			if err != nil {
				return 0, 0, err
			}
			if bounds[i], err = AsInt(v, at); err != nil {
				return 0, 0, err
			}
			if bounds[i] < 0 {
				bounds[i] += length
			}
			bounds[i] = min(max(bounds[i], 0), length)
		}
		return min(bounds[0], bounds[1]), bounds[1], nil
	}
	return func(m *machine) (Value, error) {
		v, err := owner(m)
		if err != nil {
			return nil, err
		}
		if text, ok := textOf(v); ok {
			from, to, err := bounds(m, utf8.RuneCountInString(text))
			m.steps += len(text)
			return Text([]rune(text)[from:to]), err
		}
		items, err := m.scope.Items(v, at)
		if err != nil {
			return nil, err
		}
		from, to, err := bounds(m, len(items))
		return items[from:to:to], err
	}
}
