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

// A format is a kind of data file.
type format struct {
	read func(*source.Root, string, *diag.List) ([]*Table, error)
	// foresee counts the cells without parsing, where that is slow. It leaves errors to read.
	foresee func(*source.Root, string) int
}

var formats = map[string]format{
	".csv": {read: readCSV}, ".tsv": {read: readCSV},
	".xlsx": {readWorkbook, foreseeWorkbook}, ".xlsm": {readWorkbook, foreseeWorkbook},
	".yaml": {readYAML, foreseeYAML}, ".yml": {readYAML, foreseeYAML}, ".json": {readJSON, foreseeJSON},
}

// Readable reports whether a file's ending is that of a data file.
func Readable(name string) bool { return formats[source.Ext(name)].read != nil }

// A File is what Read gives for a name.
type File struct {
	Name   string
	Tables []*Table
	Err    error
}

// ReadAll reads some files, and reports their errors too. It counts the cells
// of all before any slow parsing.
func ReadAll(root *source.Root, names []string, problems *diag.List) []File {
	files, foreseen := make([]File, len(names)), map[int]int{}
	read := func(i int) {
		tables, err := readForeseen(root, names[i], foreseen[i], problems)
		problems.AddAt(root.Place(names[i]), err) // at once, since it may stop the build
		files[i] = File{names[i], tables, err}
	}
	for i, name := range names {
		if foresee := formats[source.Ext(name)].foresee; foresee == nil {
			read(i)
		} else if !problems.Stopped() {
			foreseen[i] = foresee(root, name)
			problems.Spend(cellQuota, foreseen[i], root.Place(name))
		}
	}
	for i := range names {
		if _, waiting := foreseen[i]; waiting {
			read(i)
		}
	}
	return files
}

// Read returns the table in a file, or one for each sheet of a workbook, or the
// error for which there is none. Mistakes within a table go to problems.
func Read(root *source.Root, name string, problems *diag.List) ([]*Table, error) {
	return readForeseen(root, name, 0, problems)
}

// readForeseen is Read for a file of which so many cells have been counted.
func readForeseen(root *source.Root, name string, foreseen int, problems *diag.List) ([]*Table, error) {
	if !Readable(name) {
		return nil, diag.Errorf(root.Place(name), "this kind of file cannot be read as a table").Hintf(`save it as XLSX or "CSV UTF-8"`)
	}
	if problems.Stopped() {
		return nil, nil
	}
	tables, err := formats[source.Ext(name)].read(root, name, problems)
	if problem, ok := errors.AsType[*diag.Problem](err); ok {
		problem.Pos = problem.Pos.Or(root.Place(name))
	}
	if err != nil {
		return nil, err
	}
	cells := 0
	for _, table := range tables {
		cells += len(table.Rows) * len(table.Columns)
	}
	if !problems.Spend(cellQuota, diag.Unforeseen(foreseen, cells), root.Place(name)) {
		return nil, nil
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
