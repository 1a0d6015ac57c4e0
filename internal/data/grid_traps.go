package data

import (
	"slices"
	"strings"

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

// formulaErrors are what Excel, LibreOffice and Google Sheets leave of a failed formula.
var formulaErrors = []string{
	"#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#N/A", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!",
	"#BEZUG!", "#WERT!", "#NV", "#VALEUR!", "#NOM?", "#¡REF!", "#¡VALOR!",
}

func isFormulaError(text string) bool {
	return strings.HasPrefix(text, "#") && slices.Contains(formulaErrors, text) || strings.HasPrefix(text, "Err:5")
}

func (g *grid) checkErrors() {
	for _, row := range g.Rows {
		for i, cell := range row.Cells {
			if isFormulaError(cell.Text) {
				g.problems.Add(diag.Errorf(cell.Pos, "the column %q shows %s, left by a formula that failed", g.Columns[i].Header, cell.Text).
					Hintf("mend the formula in the spreadsheet, and save it again"))
			}
		}
	}
}

var totalWords = []string{"total", "totals", "grand_total", "sum", "summe", "gesamt", "somme", "totale", "totaal", "suma", "合計"}

// checkTotals reports a last row that adds up the others, which would be printed as one more card.
func (g *grid) checkTotals() {
	if len(g.Rows) < 3 {
		return
	}
	rows, last := g.Rows[:len(g.Rows)-1], g.Rows[len(g.Rows)-1]
	labelled, worded, sums := false, false, false
	for i, cell := range last.Cells {
		total, ok := number(cell)
		if !ok {
			isLabel := slices.Contains(totalWords, Name(strings.TrimRight(cell.Text, ": ")))
			labelled, worded = labelled || isLabel, worded || cell.Text != "" && !isLabel
			continue
		}
		for _, row := range rows {
			n, _ := number(row.Cells[i])
			total -= n
		}
		sums = sums || -1e-6 < total && total < 1e-6 && cell.Text != "0"
	}
	// Without a label, it is a total only if it lacks the name that all other rows have.
	nameless := last.Cells[0].Text == "" && !slices.ContainsFunc(rows, func(r Row) bool { return r.Cells[0].Text == "" })
	sparse := filled(last.Cells) > 1 && filled(last.Cells) < filled(rows[0].Cells)
	if sums && (labelled || nameless && !worded) || labelled && !worded && sparse {
		g.problems.Add(diag.Flawf(last.Pos, "total-row", "this row looks like the total of those above it, and is not taken as one of them").
			Hintf("delete it or move it to another sheet; if it is a real row, move it up"))
		g.Rows = rows
	}
}
