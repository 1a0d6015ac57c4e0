package data

import (
	"errors"

	"kitpress/internal/diag"
	"kitpress/internal/source"
)

const (
	// MaxRows is twenty times the largest deck that we know of.
	MaxRows = 100_000
	// MaxColumns is far more than fit on any page.
	MaxColumns = 1000
	// MaxCells keeps a table within a few hundred megabytes.
	MaxCells = 2_000_000
	// MaxBuildCells does the same for all of a kit's files.
	MaxBuildCells = 4_000_000
)

var cellQuota = &diag.Quota{Most: MaxBuildCells, What: "cells of data", Hint: "move the files that the kit does not use out of its data folder"}

var readers = map[string]func(*source.Root, string, *diag.List) ([]*Table, error){
	".csv": readCSV, ".tsv": readCSV,
	".xlsx": readWorkbook, ".xlsm": readWorkbook,
	".yaml": readYAML, ".yml": readYAML, ".json": readJSON,
}

// Readable reports whether a file's ending is that of a data file.
func Readable(name string) bool { return readers[source.Ext(name)] != nil }

// Read returns the table in a file, or one for each sheet of a workbook, or the
// error for which there is none. Mistakes within a table go to problems.
func Read(root *source.Root, name string, problems *diag.List) ([]*Table, error) {
	read := readers[source.Ext(name)]
	if read == nil {
		return nil, diag.Errorf(root.Place(name), "this kind of file cannot be read as a table").Hintf(`save it as XLSX or "CSV UTF-8"`)
	}
	if problems.Stopped() {
		return nil, nil
	}
	tables, err := read(root, name, problems)
	if problem, ok := errors.AsType[*diag.Problem](err); ok {
		problem.Pos = problem.Pos.Or(root.Place(name))
	}
	if err != nil {
		return nil, err
	}
	for _, table := range tables {
		if !problems.Spend(cellQuota, len(table.Rows)*len(table.Columns), table.Pos) {
			return nil, nil
		}
	}
	if len(tables) == 1 && Name(tables[0].Name) != Name(source.Stem(name)) {
		tables[0].Name, tables[0].Alias = source.Stem(name), tables[0].Name
	} else if main := besideNotes(tables, source.Stem(name)); main != nil {
		main.Alias = source.Stem(name)
	}
	return tables, nil
}

// besideNotes returns the only table with several columns, unless one has the
// file's name. Adding a sheet of notes then does not take that name from it.
func besideNotes(tables []*Table, stem string) (main *Table) {
	for _, table := range tables {
		switch {
		case Name(table.Name) == Name(stem), len(table.Columns) > 1 && main != nil:
			return nil
		case len(table.Columns) > 1:
			main = table
		}
	}
	return main
}
