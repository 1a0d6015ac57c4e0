package doc

import (
	"kitpress/internal/diag"
	"kitpress/layout/style"
)

// A Table is rows of cells. As in HTML, a row leaves out the places that cells
// spanning from above or from the left cover; it may also be short.
type Table struct {
	diag.Pos
	Caption []Span
	Head    []Row // repeated wherever the table continues
	Body    []Row
	Key     []KeyEntry
}

// A Row is one line of a table.
type Row struct {
	diag.Pos
	Cells []Cell
}

// MaxSpan is more rows or columns than a page can show of one cell.
const MaxSpan = 100

// A Cell is one place in a table.
type Cell struct {
	Blocks           []Block
	Align            style.Align // AlignStart leaves it to the content
	ColSpan, RowSpan int         // 0 means 1
	Header           bool        // heads its row
	Tint             string      // the name of a theme's style, whose fill and type it takes
}

// A KeyEntry explains one kind of tinted cell, under the table.
type KeyEntry struct {
	Tint           string
	Label, Meaning []Span
}
