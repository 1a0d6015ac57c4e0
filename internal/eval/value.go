// Package eval computes expressions over values, rows and tables. It parses
// with expr-lang and evaluates the tree itself, so that numbers are exact,
// cells stay as typed, and no secret is read without being noted.
package eval

import (
	"fmt"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/source"
	"kitpress/layout/doc"
)

// A Value is Nothing, Bool, Number, Text, *Cell, List, *Row, *Table, *Map or
// Content. Values are never changed once shared. Where a Value is taken, nil
// stands for Nothing; none that is returned without an error is nil.
type Value interface{ kind() string }

// Nothing is nil, which prints as nothing, or the result of a failed search,
// which is an error to print.
type Nothing struct{ search string }

// A Bool is true or false.
type Bool bool

// Text is words that an expression spelt out or computed.
type Text string

// A List is values in order.
type List []Value

// Content is formatted text: either whole blocks or spans within a line.
type Content struct {
	Blocks []doc.Block
	Spans  []doc.Span
}

func (Nothing) kind() string { return "nothing" }
func (Bool) kind() string    { return "true or false" }
func (Number) kind() string  { return "a number" }
func (Text) kind() string    { return "text" }
func (*Cell) kind() string   { return "a cell" }
func (List) kind() string    { return "a list" }
func (*Row) kind() string    { return "a row" }
func (*Table) kind() string  { return "a table" }
func (*Map) kind() string    { return "a group of named values" }
func (Content) kind() string { return "formatted text" }

func orNothing(v Value) Value {
	if v == nil {
		return Nothing{}
	}
	return v
}

// Describe says what a value is, for a message: `the text "abc"`, "a list".
func Describe(v Value) string {
	if text, ok := textOf(v); ok && text == "" {
		return "a blank"
	} else if ok {
		return fmt.Sprintf("the text %q", diag.Shorten(text))
	}
	if n, ok := v.(Number); ok {
		return "the number " + n.String()
	}
	return orNothing(v).kind()
}

func textOf(v Value) (string, bool) {
	switch v := v.(type) {
	case *Cell:
		return v.Text, true
	case Text:
		return string(v), true
	}
	return "", false
}

// Blank reports whether a value is Nothing, a blank cell or empty text.
func Blank(v Value) bool {
	if _, nothing := orNothing(v).(Nothing); nothing {
		return true
	}
	text, ok := textOf(v)
	return ok && text == ""
}

// A Map is values by name, in the order in which they were set.
type Map struct {
	keys   []Value // as they print
	values []Value
	index  map[string]int
	load   func(key string) (Value, error) // in place of values
}

// NewMap returns an empty map.
func NewMap() *Map { return &Map{index: map[string]int{}} }

// Set adds or replaces a value, in a map that is not yet shared.
func (m *Map) Set(key string, v Value) { m.set(key, Text(key), v) }

func (m *Map) set(text string, key, v Value) {
	if i, ok := m.index[text]; ok {
		m.values[i] = orNothing(v)
		return
	}
	m.index[text] = len(m.keys)
	m.keys, m.values = append(m.keys, key), append(m.values, orNothing(v))
}

func (m *Map) names() []string {
	names := make([]string, len(m.keys))
	for name, i := range m.index {
		names[i] = name
	}
	return names
}

// find prefers the key as typed, and otherwise matches it like a column's name.
func (m *Map) find(key string) (int, bool) {
	if i, ok := m.index[key]; ok {
		return i, true
	}
	key = data.Name(key)
	for i, name := range m.names() {
		if data.Name(name) == key {
			return i, true
		}
	}
	return 0, false
}

func (m *Map) at(i int) (Value, error) {
	if m.load != nil {
		return m.load(string(m.keys[i].(Text)))
	}
	return m.values[i], nil
}

// FromYAML returns a node as a value: a cell, or a list or map of such values.
func FromYAML(node *source.Node) Value { return fromNode(node, Cell{}) }

func fromNode(node *source.Node, in Cell) Value {
	switch {
	case node == nil:
		return Nothing{}
	case node.Kind == source.List:
		list := make(List, len(node.Items))
		for i, item := range node.Items {
			list[i] = fromNode(item, in)
		}
		return list
	case node.Kind == source.Map:
		m := NewMap()
		for _, entry := range node.Entries {
			m.Set(entry.Key, fromNode(entry.Value, in))
		}
		return m
	}
	in.Pos, in.Text = node.Pos, strings.TrimSpace(node.Text)
	return &in
}

// Truth reports whether a value counts as true. What is empty, 0, "no" or
// "false" does not.
func (s *Scope) Truth(v Value, at diag.Pos) bool {
	switch v := v.(type) {
	case Bool:
		return bool(v)
	case Number:
		return v.Sign() != 0
	case Text, *Cell:
		text, _ := textOf(v)
		if n, how := readNumber(v); how == numeric {
			return n.Sign() != 0
		}
		return text != "" && !data.SaysNo(text)
	case List:
		return len(v) > 0
	case *Table:
		return len(s.readRows(v, at)) > 0
	case *Map:
		return len(v.keys) > 0
	case Content:
		return len(v.Blocks)+len(v.Spans) > 0
	case *Row:
		return true
	}
	return false
}

// Print returns a value as plain text. A row prints as its name, and a list
// with commas between its items.
func (s *Scope) Print(v Value, at diag.Pos) (string, error) { return s.machine().print(v, at) }

func (m *machine) print(v Value, at diag.Pos) (string, error) {
	switch v := orNothing(v).(type) {
	case *Cell:
		return v.Text, nil
	case Text:
		return string(v), nil
	case Number:
		return v.String(), nil
	case Bool:
		return fmt.Sprint(bool(v)), nil
	case Nothing:
		if v.search != "" {
			return "", v.failed(at)
		}
		return "", nil
	case *Row:
		if v.layout.label < 0 || v.cells[v.layout.label] == nil {
			return v.key, nil
		}
		return m.print(m.scope.read(v, v.layout.label, at), at)
	case List, *Table:
		items, _ := m.scope.Items(v, at)
		return m.join(items, ", ", at)
	case Content:
		if len(v.Blocks) == 0 {
			return doc.Plain(v.Spans), nil
		}
		if only := doc.OnlyParagraph(v.Blocks); only != nil {
			return doc.Plain(only.Spans), nil
		}
		return "", diag.Errorf(at, "only plain text can stand here, not paragraphs or a table").
			Hintf("put it in {{ }} on a line of its own in the text")
	}
	return "", diag.Errorf(at, "%s cannot be printed as a whole", v.kind()).Hintf("name one of them after a dot, or use keys() or values()")
}

func (m *machine) join(items List, separator string, at diag.Pos) (string, error) {
	var joined strings.Builder
	for i, item := range items {
		text, err := m.print(item, at)
		if err == nil {
			err = m.spend(itemSteps+textSteps(len(text)+len(separator)), at)
		}
		if err != nil {
			return "", err
		}
		if i > 0 {
			joined.WriteString(separator)
		}
		joined.WriteString(text)
	}
	return joined.String(), nil
}

func (n Nothing) failed(at diag.Pos) error {
	return classed{diag.Errorf(at, "%s found nothing", n.search).Hintf("check what is sought, or say after ?? what to use instead"), errNotFound}
}

// Items returns the items of a list, the rows of a table, or a row as the only
// item. A blank has none. The caller must not change them.
func (s *Scope) Items(v Value, at diag.Pos) (List, error) {
	switch v := v.(type) {
	case List:
		return v, nil
	case *Table:
		return s.readRows(v, at), nil
	case *Row:
		return List{v}, nil
	case Nothing:
		if v.search != "" {
			return nil, v.failed(at)
		}
	}
	if Blank(v) {
		return nil, nil
	}
	problem := diag.Errorf(at, "a list or a table is needed here, not %s", Describe(v))
	switch v.(type) {
	case *Cell:
		problem.Hint = `items(…) makes a list from a cell such as "a; b". If a column hides a table of the same name, write data.NAME`
	case Text:
		problem.Hint = `write a table's name without quotes; items("a; b") makes a list from text`
	case Number:
		problem.Hint = "to count up to a number, write 1..n"
	}
	return nil, problem
}

// Rows is like Items, for a value that must consist of rows.
func (s *Scope) Rows(v Value, at diag.Pos) ([]*Row, error) {
	items, err := s.Items(v, at)
	rows := make([]*Row, len(items))
	for i, item := range items {
		row, ok := item.(*Row)
		if !ok {
			return nil, diag.Errorf(at, "rows of a table are needed here, not %s", Describe(item))
		}
		rows[i] = row
	}
	return rows, err
}
