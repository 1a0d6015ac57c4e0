package eval

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"kitpress/internal/data"
	"kitpress/internal/diag"
)

// A Table is rows with the same columns.
type Table struct {
	diag.Pos
	Name string

	layout  *layout
	rows    []*Row
	items   List // the rows again, as values
	dropped []*Row
	secrets []*Secret
	index   func() *keyIndex
}

// A Row is one line of a table. Its cells are read through a Scope.
type Row struct {
	diag.Pos
	layout    *layout
	cells     []Value     // nil for a let that is still to be computed
	secrets   [][]*Secret // by column; nil if there are none
	existence causes
	key       string
	origin    *Row     // the row that this one only adds columns to, or itself
	sources   []*Row   // the rows among its loop values
	droppedBy diag.Pos // the where that left it out
}

// A layout is the columns that the rows of one table share.
type layout struct {
	table   string
	columns []*column
	byName  map[string]*column
	key     int  // the column of keys, or -1 if they are loop values
	loose   bool // its rows are in no table, and are equal if they print alike
	label   int  // the column by which a row prints, or -1 for its key
}

type column struct {
	layout *layout
	index  int
	header string
}

func newLayout(table string) *layout {
	return &layout{table: table, byName: map[string]*column{}, key: -1, label: -1}
}

// add returns the index of a column, which it makes if it is new.
func (l *layout) add(header string) int {
	name := data.Name(header)
	if l.byName[name] == nil {
		l.byName[name] = &column{l, len(l.columns), header}
		l.columns = append(l.columns, l.byName[name])
	}
	return l.byName[name].index
}

func (l *layout) find(typed string) *column {
	if column := l.byName[typed]; column != nil {
		return column
	}
	return l.byName[data.Name(typed)]
}

// settle chooses the key and the label, once all columns are there.
func (l *layout) settle(fallbackKey int) {
	l.key = fallbackKey
	for _, name := range [...]string{"title", "name", "id"} {
		if column := l.byName[name]; column != nil {
			l.key = column.index
			if name != "id" {
				l.label = column.index
			}
		}
	}
	if l.label < 0 {
		l.label = l.key
	}
}

func (l *layout) headers() []string {
	headers := make([]string, len(l.columns))
	for i, column := range l.columns {
		headers[i] = column.header
	}
	return headers
}

func (l *layout) names() []string {
	names := l.headers()
	for i, header := range names {
		names[i] = data.Name(header)
	}
	return names
}

func (l *layout) describe() string {
	if l.table == "" {
		return "this table"
	}
	return "the table " + l.table
}

// NewTable returns a data file's table as a value.
func NewTable(from *data.Table) *Table {
	l := newLayout(from.Name)
	for _, column := range from.Columns {
		l.add(column.Header)
	}
	width := len(l.columns)
	l.settle(min(0, width-1))
	rows := make([]*Row, len(from.Rows))
	for i, record := range from.Rows {
		row := &Row{Pos: record.Pos, layout: l, cells: make([]Value, width)}
		row.origin, rows[i] = row, row
		cells := make([]Cell, width)
		for j, cell := range record.Cells {
			cells[j] = Cell{cell.Pos, cell.Text, cell.Stored, row, int32(j), from.DecimalComma}
			row.cells[j] = &cells[j]
			if cell.Nested != nil {
				row.cells[j] = fromNode(cell.Nested, cells[j])
			}
		}
		if l.key >= 0 {
			row.key = cells[l.key].Text
		}
	}
	return newTable(from.Pos, l, rows)
}

// NewRecord returns a row that is in no table. It prints and compares as its first value.
func NewRecord(at diag.Pos, headers, texts []string) *Row {
	l := newLayout("")
	l.key, l.label, l.loose = 0, 0, true
	row := &Row{Pos: at, layout: l, key: texts[0]}
	row.origin = row
	for i, header := range headers {
		if l.add(header) == len(row.cells) {
			row.cells = append(row.cells, &Cell{Pos: at, Text: texts[i], row: row, column: int32(len(row.cells))})
		}
	}
	return row
}

func newTable(at diag.Pos, l *layout, rows []*Row) *Table {
	t := &Table{Pos: at, Name: l.table, layout: l, rows: rows, items: make(List, len(rows))}
	for i, row := range rows {
		t.items[i] = row
	}
	t.index = sync.OnceValue(func() *keyIndex { return indexKeys(rows) })
	return t
}

// Columns returns the headers as typed.
func (t *Table) Columns() []string { return t.layout.headers() }

// Has reports whether the table has a column.
func (t *Table) Has(column string) bool { return t.layout.find(column) != nil }

// KeyColumn returns the header of the column of keys, or "" if they are loop values.
func (t *Table) KeyColumn() string {
	if t.layout.key < 0 {
		return ""
	}
	return t.layout.columns[t.layout.key].header
}

// AllRows returns the rows without noting the table's Secrets, which the
// caller must then answer for. Scope.Rows notes them.
func (t *Table) AllRows() []*Row { return t.rows }

// Dropped returns the rows that a where has left out.
func (t *Table) Dropped() []*Row { return t.dropped }

// UniqueKeys returns an error for each row whose key is blank or is used before.
func (t *Table) UniqueKeys() error {
	problems := []error{t.index().duplicates}
	for _, row := range t.rows {
		if row.key == "" {
			problems = append(problems, diag.Errorf(row.Pos, "this row of %s has no key", t.layout.describe()).
				Hintf("fill in its column %q", t.KeyColumn()))
		}
	}
	return errors.Join(problems...)
}

// Key returns what names the row's files and follows it across edits.
func (r *Row) Key() string { return r.key }

// Columns returns the headers as typed.
func (r *Row) Columns() []string { return r.layout.headers() }

// Has reports whether the row has a column.
func (r *Row) Has(column string) bool {
	found := r.layout.find(column)
	return found != nil && r.cells[found.index] != nil
}

// Origin returns the row to which this one only adds columns, or else the row
// itself. Rows with one origin are the same role or card, in different tables.
func (r *Row) Origin() *Row { return r.origin }

// Origins returns the Origin of the row and of each that it is computed from.
func (r *Row) Origins() []*Row {
	origins := []*Row{r.origin}
	for i := 0; i < len(origins); i++ {
		for _, source := range origins[i].sources {
			if !slices.Contains(origins, source.origin) {
				origins = append(origins, source.origin)
			}
		}
	}
	return origins
}

// From reports whether the row is other, or is computed from it: it is "own".
func (r *Row) From(other *Row) bool {
	return r.origin == other.origin || len(r.origin.sources) > 0 && slices.Contains(r.Origins(), other.origin)
}

func (r *Row) describe() string {
	if r.key == "" {
		return "this row"
	}
	return fmt.Sprintf("the row %q", diag.Shorten(r.key))
}

// Cell returns the value in a column of a row. If there is no such column, the
// error is ErrNoColumn.
func (s *Scope) Cell(row *Row, column string, at diag.Pos) (Value, error) {
	found := row.layout.find(column)
	if found == nil {
		return nil, classed{diag.Errorf(at, "%s has no column %q", row.layout.describe(), column).
			Suggest(data.Name(column), row.layout.names()), ErrNoColumn}
	}
	if row.cells[found.index] == nil {
		return nil, tooEarly(column, at)
	}
	return s.read(row, found.index, at), nil
}

func tooEarly(column string, at diag.Pos) error {
	return diag.Errorf(at, "%q is used before it is worked out", column).Hintf("under let, put it above the lines that use it")
}

type keyIndex struct {
	byText     map[string]*Row
	byNumber   map[string]*Row // so that 10 finds 010; nil where that is ambiguous
	duplicates error
}

func indexKeys(rows []*Row) *keyIndex {
	index := &keyIndex{byText: make(map[string]*Row, len(rows)), byNumber: map[string]*Row{}}
	var problems []error
	for _, row := range rows {
		first := index.byText[row.key]
		switch {
		case row.key == "" || first != nil && first.origin == row.origin:
			continue
		case first != nil:
			problems = append(problems, diag.Errorf(row.Pos,
				"two rows of %s have the key %q; the other is at %s", row.layout.describe(), row.key, first.Where()).
				Hintf("rename one, or add a column named id that differs in every row"))
			continue
		}
		index.byText[row.key] = row
		if n, how := readNumeral(row.key, false); how == numeric {
			if _, twice := index.byNumber[n.String()]; twice {
				row = nil
			}
			index.byNumber[n.String()] = row
		}
	}
	index.duplicates = errors.Join(problems...)
	return index
}

func (index *keyIndex) find(text string, key Value) *Row {
	if row := index.byText[strings.TrimSpace(text)]; row != nil {
		return row
	}
	if n, how := readNumber(key); how == numeric {
		return index.byNumber[n.String()]
	}
	return nil
}
