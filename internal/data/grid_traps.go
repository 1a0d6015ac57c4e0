package data

import (
	"slices"

	"kitpress/internal/diag"
)

// checkSurplus reports what stands under no header.
func (g *grid) checkSurplus(row, header Row, unnamed map[int]bool) {
	for i, cell := range row.Cells {
		switch {
		case cell.Text == "" || unnamed[i] || i < len(header.Cells) && header.Cells[i].Text != "":
		case i >= len(header.Cells) && g.separator != 0:
			name := map[byte]string{',': "comma", ';': "semicolon", '\t': "tab"}[g.separator]
			if name == "" {
				name = string(g.separator)
			}
			g.problems.Add(diag.Errorf(cell.Pos, "this row has %d cells, but the header has only %d", len(row.Cells), len(header.Cells)).
				Hintf("if a cell has a %s in it, put that cell in double quotes", name))
			return
		case row.Line == g.Rows[0].Line && g.hasSecondHeader(header):
			g.problems.Add(diag.Errorf(header.Pos, "the header seems to take two rows, this and the next").
				Hintf("keep one row that names every column, and delete the other"))
			for column := range row.Cells {
				unnamed[column] = true
			}
		default:
			unnamed[i] = true
			g.problems.Add(diag.Warnf(cell.Pos, "unnamed-column",
				"column %s has no header, so %q and the cells below it are left out", letters(i), diag.Shorten(cell.Text)).
				Hintf("give the column a name in row %d", header.Line))
		}
	}
}

// hasSecondHeader reports whether the first row has words over every column, even those of numbers.
func (g *grid) hasSecondHeader(header Row) bool {
	first := g.Rows[0].Cells
	return len(g.Rows) > 1 && filled(first) == len(first) && filled(first) > filled(header.Cells) &&
		!slices.ContainsFunc(first, isNumber) && slices.ContainsFunc(g.Rows[1].Cells, isNumber)
}

func (t *Table) checkErrors(problems *diag.List) {
	const hint = "mend the formula in the spreadsheet, and save it again"
	for _, column := range t.Columns {
		if isFormulaError(column.Header) {
			problems.Add(diag.Errorf(column.Pos, "a header shows %s, left by a formula that failed", column.Header).Hintf(hint))
		}
	}
	for _, row := range t.Rows {
		for i, cell := range row.Cells {
			if isFormulaError(cell.Text) {
				problems.Add(diag.Errorf(cell.Pos, "the column %q shows %s, left by a formula that failed", t.Columns[i].Header, cell.Text).Hintf(hint))
			}
		}
	}
}
