package data

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"kitpress/internal/diag"
)

// A grid makes a table of the rows of a CSV file or a sheet, as people lay them out.
type grid struct {
	*Table
	problems  *diag.List
	separator byte // 0 in a workbook
	cells     int
}

func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
}

func filled(cells []Cell) (count int) {
	for _, cell := range cells {
		if cell.Text != "" {
			count++
		}
	}
	return count
}

func tooManyColumns(at diag.Pos) error {
	return diag.Errorf(at, "this table has more columns than the limit of %d", MaxColumns)
}

func checkSize(rows, cells int, at diag.Pos) error {
	if rows > MaxRows {
		return diag.Excessf(at, "this table has more rows than the limit of %d", MaxRows).Hintf("split it into several files")
	}
	if cells > MaxCells {
		return diag.Excessf(at, "this table has more cells than the limit of %d", MaxCells).Hintf("remove the columns that are not needed")
	}
	return nil
}

// add takes the next row, unless it is empty.
func (g *grid) add(row Row) error {
	if filled(row.Cells) == 0 {
		return nil
	}
	g.Rows = append(g.Rows, row)
	g.cells = g.cells + len(row.Cells)
	return checkSize(len(g.Rows)-1, g.cells, row.Pos)
}

func (g *grid) finish() (*Table, error) {
	if len(g.Rows) == 0 {
		return nil, diag.Errorf(g.Pos, "this file is empty").Hintf("give it a first row that names the columns")
	}
	rows := g.Rows[g.titleRows():]
	header := rows[0]
	// Sheets that were pasted together repeat their header.
	g.Rows = slices.DeleteFunc(rows[1:], func(row Row) bool {
		return slices.EqualFunc(row.Cells, header.Cells, func(a, b Cell) bool { return a.Text == b.Text }) && filled(row.Cells) > 1
	})
	places := g.header(header)
	if err := checkSize(len(g.Rows), len(g.Rows)*len(places), g.Pos); err != nil {
		return nil, err
	}
	unnamed := map[int]bool{}
	for i, row := range g.Rows {
		g.checkSurplus(row, header, unnamed)
		cells := row.Cells[:0] // no place lies to the left of where it goes
		for _, place := range places {
			if place < len(row.Cells) {
				cells = append(cells, row.Cells[place])
			} else {
				cells = append(cells, Cell{Pos: row.Pos})
			}
		}
		g.Rows[i].Cells = cells
	}
	g.checkErrors(g.problems)
	g.checkTotals()
	return g.Table, nil
}

func isNumber(cell Cell) bool {
	_, ok := number(cell)
	return ok
}

// number is good enough to recognise a header or a total, and is not used to compute.
func number(cell Cell) (float64, bool) {
	text := cell.Stored
	if text == "" {
		text = strings.Replace(cell.Text, ",", ".", 1)
	}
	if text == "" || text[0] > '9' {
		return 0, false
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil
}

// header sets the columns, and returns where each of them stands in a row.
func (g *grid) header(row Row) (places []int) {
	seen := map[string]Cell{}
	for i, cell := range row.Cells {
		if cell.Text == "" {
			continue
		}
		if first, twice := seen[Name(cell.Text)]; twice {
			g.problems.Add(duplicateColumn(cell.Pos, first.Text, cell.Text))
			continue
		}
		seen[Name(cell.Text)] = cell
		g.Columns = append(g.Columns, Column{cell.Pos, strings.Join(strings.Fields(cell.Text), " ")})
		places = append(places, i)
	}
	return places
}

func duplicateColumn(at diag.Pos, first, second string) error {
	if first == second {
		return diag.Errorf(at, "two columns are both headed %q", first).Hintf("rename one of them")
	}
	return diag.Errorf(at, "the columns %q and %q count as the same name", first, second).
		Hintf("rename one of them: capitals, spaces and hyphens make no difference")
}

// letters returns what a spreadsheet calls the column with an index from 0.
func letters(index int) string {
	if index < 26 {
		return string(rune('A' + index))
	}
	return letters(index/26-1) + letters(index%26)
}
