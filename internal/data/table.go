// Package data reads CSV, TSV, XLSX, YAML and JSON files as tables of cells
// that keep their text as typed and know their places.
package data

import (
	"strings"
	"unicode"

	"kitpress/internal/diag"
	"kitpress/internal/source"
)

// A Table is a file, or one sheet of a workbook.
type Table struct {
	diag.Pos
	Name         string // of the file without its ending, or of the sheet, as typed
	Alias        string // a second name: the sheet's for a file's only table, or the file's for its main one
	Hidden       bool   // a hidden sheet
	Columns      []Column
	Rows         []Row
	DecimalComma bool // 1,5 is one and a half
}

// A Column has a header that no other column of its table shares, even as a Name.
type Column struct {
	diag.Pos
	Header string
}

// A Row has one cell for each column.
type Row struct {
	diag.Pos
	Cells []Cell
}

// A Cell is one value.
type Cell struct {
	diag.Pos
	Text   string       // trimmed, and otherwise as typed or shown
	Stored string       // the number behind the text, if the file keeps one
	Nested *source.Node // a list or map in a YAML or JSON cell
}

// Name returns the form in which the names of tables, columns and values are
// matched: lower case, with each run of spaces and hyphens as one underscore.
func Name(typed string) string {
	name := strings.ToLower(typed)
	apart := func(r rune) bool { return r == '-' || unicode.IsSpace(r) }
	if !strings.ContainsFunc(name, apart) {
		return name
	}
	if words := strings.FieldsFunc(name, apart); len(words) > 0 {
		return strings.Join(words, "_")
	}
	return strings.TrimSpace(name)
}
