package kit

import (
	"path"
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/source"
)

// Ranks order the entries that match one thing, the most specific highest. A
// name outranks any pattern, and a pattern those with fewer letters.
const (
	rankOfName   = 500
	rankOfColumn = 1000 // each step in a column's rank outweighs all in its table's
	// A column's being named "secret" outranks TABLE.* and yields to TABLE.secret*.
	rankOfSecretName = len("secret") * rankOfColumn
)

// rank returns 0 unless a name fits a pattern.
func rank(pattern, name string) int {
	switch {
	case pattern == name:
		return rankOfName
	case source.Match(pattern, name):
		return 1 + min(len(strings.ReplaceAll(pattern, "*", "")), rankOfName-2)
	}
	return 0
}

// rankFile also takes a folder for all that is in it, and a name without its ending.
func (e *entry) rankFile(name string) int {
	pattern := strings.ToLower(strings.TrimPrefix(path.Clean(e.pattern), "/"))
	name = strings.ToLower(name)
	best := rank(pattern, name)
	if strings.Contains(pattern, "/") {
		best = max(best, rank(pattern, strings.TrimSuffix(name, path.Ext(name))))
	}
	for dir := path.Dir(name); best == 0 && dir != "."; dir = path.Dir(dir) {
		if rank(pattern, dir) > 0 && (pattern == dir || strings.Contains(pattern, "/")) {
			best = min(len(strings.ReplaceAll(pattern, "*", "")), rankOfName-2)
		}
	}
	return best
}

func (e *entry) rankColumn(table, column string) int {
	tablePattern, columnPattern, found := strings.Cut(e.pattern, ".")
	ofTable, ofColumn := rank(data.Name(tablePattern), table), rank(data.Name(columnPattern), column)
	if !found || ofTable == 0 || ofColumn == 0 {
		return 0
	}
	return ofColumn*rankOfColumn + ofTable
}

// best returns the most specific entry, or nil if all rank 0.
func (s *Secrets) best(rank func(*entry) int) *entry {
	var best, rival *entry
	highest := 0
	for _, e := range s.entries {
		r := rank(e)
		e.used = e.used || r > 0
		if r > highest {
			best, rival, highest = e, nil, r
		} else if r == highest && r > 0 && e.readers() != best.readers() {
			rival = e
		}
	}
	if rival != nil {
		s.kit.problems.Add(diag.Errorf(rival.Pos, "%s and %s match the same thing, and neither is more specific", rival.pattern, best.pattern).
			Hintf("add an entry with that thing's full name"))
	}
	return best
}

func (e *entry) readers() string {
	switch {
	case e.public:
		return string(Public)
	case e.rule == nil:
		return string(Control)
	}
	return e.rule.Source
}

func isSecretColumn(name string) bool {
	return name == "secret" || name == "secrets" || strings.HasPrefix(name, "secret_")
}

// marks puts the secrets on one table.
type marks struct {
	*Secrets
	table    string
	listed   bool   // entries can name it, which they cannot an item's rows
	whole    *entry // for the table as a whole
	derived  bool   // its first columns come from another table, with their marks
	ofColumn map[string]*entry
	rules    map[*entry]*eval.Expr
}

func (s *Secrets) forTable(name, file string) *marks {
	m := &marks{Secrets: s, table: name, listed: true, derived: file == "", ofColumn: map[string]*entry{}, rules: map[*entry]*eval.Expr{}}
	m.whole = s.best(func(e *entry) int {
		if file != "" && e.rankFile(file) > 0 {
			return min(e.rankFile(file), rankOfName-1)
		}
		return rank(data.Name(e.pattern), name)
	})
	return m
}

func (s *Secrets) forItem(item *Item) *marks {
	return &marks{Secrets: s, table: data.Name(item.Name), ofColumn: map[string]*entry{}, rules: map[*entry]*eval.Expr{}}
}

// entryOf returns the entry that decides a column, or nil. fresh is false for
// a column that brings its marks from another table.
func (m *marks) entryOf(column string, fresh bool, at diag.Pos) *entry {
	e, known := m.ofColumn[column]
	if known {
		return e
	}
	if m.listed {
		e = m.best(func(e *entry) int { return e.rankColumn(m.table, column) })
	}
	if fresh && isSecretColumn(column) && (e == nil || e.rankColumn(m.table, column) <= rankOfSecretName) {
		own, _ := eval.Parse("own", at)
		e = &entry{Pos: at, pattern: m.table + "." + column, rule: own}
	}
	if e == nil {
		e = m.whole
	}
	m.ofColumn[column] = e
	return e
}

// secret returns nil for what is public.
func (m *marks) secret(e *entry, name string, row *eval.Row) *eval.Secret {
	if e == nil || e.public {
		return nil
	}
	// Each table has its own copy of a rule, by which its rows are found again.
	rule, known := m.rules[e]
	if !known && e.rule != nil {
		rule, _ = eval.Parse(e.rule.Source, e.rule.Pos)
		m.rules[e] = rule
		if m.tableOf == nil {
			m.tableOf = map[*eval.Expr]string{}
		}
		m.tableOf[rule] = m.table
	}
	return &eval.Secret{Name: name, Pos: e.Pos, Row: row, Rule: rule}
}

func (m *marks) let(column string, row *eval.Row) *eval.Secret {
	e := m.entryOf(column, true, row.Pos)
	if e == m.whole && slices.Contains([]string{"id", "name", "title"}, column) {
		return nil // it may become the key; the table's own mark guards it
	}
	return m.secret(e, m.table+"."+column, row)
}

// before marks the columns that no let computes, and which rows there are.
func (m *marks) before(table *eval.Table, recipe *eval.Recipe) {
	columns := slices.DeleteFunc(table.Columns(), func(header string) bool {
		return m.derived && slices.ContainsFunc(recipe.Lets, func(let eval.Named) bool { return data.Name(let.Name) == data.Name(header) })
	})
	hidden := m.whole != nil && !m.whole.public && !slices.ContainsFunc(columns, func(header string) bool {
		return m.entryOf(data.Name(header), !m.derived, table.Pos).public
	})
	for _, header := range columns {
		column := data.Name(header)
		e := m.entryOf(column, !m.derived, table.Pos)
		if e == nil || e.public {
			continue
		}
		if header == table.KeyColumn() && !(hidden && e == m.whole) && !m.becomesKeyless(column, recipe) {
			if column != "id" || !strings.Contains(e.pattern, "*") && e != m.whole {
				m.kit.problems.Add(diag.Errorf(e.Pos,
					"%s.%s is the key of its rows, which names their files, so it cannot be secret", m.table, column).
					Hintf("add a column named id, with a harmless word that differs in every row"))
			}
			continue
		}
		table.MarkColumn(header, func(row *eval.Row) *eval.Secret { return m.secret(e, m.table+"."+column, row) })
	}
	if hidden {
		var secrets []*eval.Secret
		for _, row := range table.AllRows() {
			secrets = append(secrets, m.secret(m.whole, m.table, row))
		}
		if len(secrets) == 0 {
			secrets = append(secrets, m.secret(m.whole, m.table, nil))
		}
		table.Mark(secrets...)
	}
}

// becomesKeyless reports whether a let takes over as the key from a column.
func (m *marks) becomesKeyless(column string, recipe *eval.Recipe) bool {
	return column != "id" && recipe != nil && slices.ContainsFunc(recipe.Lets, func(let eval.Named) bool { return data.Name(let.Name) == "id" })
}

// after takes note of the finished table.
func (m *marks) after(table *eval.Table) {
	for _, header := range table.Columns() {
		column := data.Name(header)
		e := m.ofColumn[column]
		if len(table.AllRows()) == 0 {
			e = m.entryOf(column, false, table.Pos) // no let has run
		}
		if e == nil || e.public {
			continue
		}
		m.checkNames(e, table)
		if m.refined == nil {
			m.refined = map[tableRow]*eval.Row{}
		}
		for _, row := range table.AllRows() {
			m.refined[tableRow{m.table, row.Origin()}] = row
			if secrets := row.Secrets(header); len(secrets) > 0 && secrets[len(secrets)-1].Name == m.table+"."+column {
				m.Cells = append(m.Cells, SecretCell{secrets[len(secrets)-1], row, header})
			}
		}
	}
}
