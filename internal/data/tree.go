package data

import (
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/source"
)

func readYAML(root *source.Root, name string, problems *diag.List) ([]*Table, error) {
	tree, err := root.YAML(name)
	if tree == nil {
		return nil, err
	}
	problems.Add(err)
	return fromTree(tree, source.Stem(name), problems)
}

func readJSON(root *source.Root, name string, problems *diag.List) ([]*Table, error) {
	tree, err := root.JSON(name)
	if err != nil {
		return nil, err
	}
	return fromTree(tree, source.Stem(name), problems)
}

// fromTree takes a list of rows, rows under their keys, or named lists of rows.
func fromTree(tree *source.Node, name string, problems *diag.List) ([]*Table, error) {
	isRows := func(e source.Entry) bool {
		return e.Value.Kind == source.List && len(e.Value.Items) > 0 && e.Value.Items[0].Kind == source.Map
	}
	parts := []source.Entry{{Pos: diag.Pos{File: tree.File}, Key: name, Value: tree}}
	if slices.ContainsFunc(tree.Entries, isRows) {
		parts = nil
		for _, entry := range tree.Entries {
			if entry.Value.Kind == source.List {
				parts = append(parts, entry)
			} else {
				problems.Add(diag.Warnf(entry.Pos, "not-a-table", "%q is not a list of rows, so it is left out", entry.Key).
					Hintf("put single values under values in kit.yaml"))
			}
		}
	}
	var tables []*Table
	for _, part := range parts {
		table := &Table{Pos: part.Pos, Name: part.Key}
		if err := table.fill(part.Value, problems); err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	return tables, nil
}

func (t *Table) fill(node *source.Node, problems *diag.List) error {
	switch {
	case node.Kind == source.Map:
		return t.fillRecords(keyedRecords(node), problems)
	case node.Kind != source.List:
		hint := `start each row with a dash, as in "- name: Sword"`
		if source.Ext(t.File.Name) == ".json" {
			hint = `write them as in [{"name": "Sword"}, {"name": "Bow"}]`
		}
		return diag.Errorf(t.Pos, "this file holds no list of rows").Hintf("%s", hint)
	case len(node.Items) > 0 && node.Items[0].Kind == source.List:
		return t.fillGrid(node.Items, problems)
	}
	var records []*source.Node
	for _, item := range node.Items {
		switch {
		case item.Kind == source.Map:
			records = append(records, item)
		case item.Kind == source.Scalar && node.Items[0].Kind != source.Map:
			records = append(records, &source.Node{Pos: item.Pos, Entries: []source.Entry{{Pos: item.Pos, Key: "name", Value: item}}})
		case item.Kind != source.Null:
			_, err := item.AsMap("a row")
			problems.Add(err)
		}
	}
	return t.fillRecords(records, problems)
}

// keyedRecords puts each key in the first of the columns name, id and key that the rows lack.
func keyedRecords(node *source.Node) (records []*source.Node) {
	used := map[string]bool{}
	for _, entry := range node.Entries {
		for _, cell := range entry.Value.Entries {
			used[Name(cell.Key)] = true
		}
	}
	column := "name"
	if used["id"] {
		column = "key"
	} else if used["name"] || used["title"] {
		column = "id"
	}
	for _, entry := range node.Entries {
		key := source.Entry{Pos: entry.Pos, Key: column, Value: &source.Node{Pos: entry.Pos, Kind: source.Scalar, Text: entry.Key, Quoted: true}}
		cells := entry.Value.Entries
		if entry.Value.Kind != source.Map && !entry.Value.IsNull() {
			cells = []source.Entry{{Pos: entry.Pos, Key: "value", Value: entry.Value}}
		}
		records = append(records, &source.Node{Pos: entry.Pos, Entries: append([]source.Entry{key}, cells...)})
	}
	return records
}

func (t *Table) fillGrid(lines []*source.Node, problems *diag.List) error {
	g := grid{Table: t, problems: problems}
	for _, line := range lines {
		items, err := line.AsList("a row")
		problems.Add(err)
		row := Row{Pos: line.Pos}
		for _, item := range items {
			_, err := item.AsText("a cell in a list of lists")
			problems.Add(err)
			row.Cells = append(row.Cells, cellOf(item))
		}
		if err := g.add(row); err != nil {
			return err
		}
	}
	_, err := g.finish()
	return err
}

func cellOf(node *source.Node) Cell {
	cell := Cell{Pos: node.Pos, Text: trim(node.Text)}
	if node.Kind == source.List || node.Kind == source.Map {
		cell.Nested = node
	} else if !node.Quoted && strings.ContainsAny(cell.Text, "eE") {
		cell.Stored = storedNumber(cell.Text) // 1e3
	}
	return cell
}

func (t *Table) fillRecords(records []*source.Node, problems *diag.List) error {
	places := map[string]int{}
	var uses []int
	for _, record := range records {
		for _, entry := range record.Entries {
			header := trim(entry.Key)
			if _, known := places[Name(header)]; !known {
				if len(t.Columns) == MaxColumns {
					return tooManyColumns(entry.Pos)
				}
				places[Name(header)] = len(t.Columns)
				t.Columns = append(t.Columns, Column{entry.Pos, header})
				uses = append(uses, 0)
			}
			uses[places[Name(header)]]++
		}
	}
	if err := checkSize(len(records), len(records)*len(t.Columns), t.Pos); err != nil {
		return err
	}
	var common []string
	for i, column := range t.Columns {
		if uses[i] > 1 {
			common = append(common, Name(column.Header))
		}
	}
	for _, record := range records {
		row := Row{Pos: record.Pos, Cells: make([]Cell, len(t.Columns))}
		for _, entry := range record.Entries {
			place := places[Name(trim(entry.Key))]
			if row.Cells[place].File != nil {
				problems.Add(duplicateColumn(entry.Pos, t.Columns[place].Header, entry.Key))
			}
			row.Cells[place] = cellOf(entry.Value)
		}
		for i, cell := range row.Cells {
			if cell.File == nil || uses[i] > 1 {
				continue
			}
			// A misspelt name would make a column of its own, and leave a blank in the right one.
			if meant := diag.Nearest(Name(t.Columns[i].Header), common); len(meant) > 2 && row.Cells[places[meant]].File == nil {
				problems.Add(diag.Warnf(t.Columns[i].Pos, "stray-column", "only this row has %q", t.Columns[i].Header).
					Hintf("did you mean %q?", t.Columns[places[meant]].Header))
			}
		}
		for i := range row.Cells {
			row.Cells[i].Pos = row.Cells[i].Or(record.Pos)
		}
		t.Rows = append(t.Rows, row)
	}
	t.checkErrors(problems)
	return nil
}
