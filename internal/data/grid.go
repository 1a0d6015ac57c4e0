package data

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"kitpress/internal/diag"
)

// maxTitleRows is how many lines of title and remarks may stand above a header.
const maxTitleRows = 3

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
		return diag.Errorf(at, "this table has more rows than the limit of %d", MaxRows).Hintf("split it into several files")
	}
	if cells > MaxCells {
		return diag.Errorf(at, "this table has more cells than the limit of %d", MaxCells).Hintf("remove the columns that are not needed")
	}
	return nil
}

// add takes the next row, unless it is empty.
func (g *grid) add(row Row) error {
	if filled(row.Cells) == 0 {
		return nil
	}
	g.Rows, g.cells = append(g.Rows, row), g.cells+len(row.Cells)
	return checkSize(len(g.Rows)-1, g.cells, row.Pos)
}

func (g *grid) finish() (*Table, error) {
	if len(g.Rows) == 0 {
		return nil, diag.Errorf(g.Pos, "this file is empty").Hintf("give it a first row that names the columns")
	}
	rows := g.Rows[g.titleRows():]
	header := rows[0]
	g.Rows = rows[1:]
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
	g.checkErrors()
	g.checkTotals()
	return g.Table, nil
}

// titleRows counts the rows above the header. They have one filled cell, and
// the header names more columns than that and is not made of numbers.
func (g *grid) titleRows() int {
	for i, row := range g.Rows[:min(len(g.Rows), maxTitleRows+1)] {
		if filled(row.Cells) == 1 {
			continue
		}
		numbers := slices.ContainsFunc(row.Cells[:1], isNumber) || !slices.ContainsFunc(row.Cells, func(c Cell) bool { return c.Text != "" && !isNumber(c) })
		// A single column has no title: its second row is a cell with a separator in it.
		wide := 0
		for _, below := range g.Rows[i:] {
			if len(below.Cells) > 1 {
				wide++
			}
		}
		if numbers || i == len(g.Rows)-1 || g.separator != 0 && 2*wide <= len(g.Rows)-i {
			return 0
		}
		return i
	}
	return 0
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
		g.Columns, places = append(g.Columns, Column{cell.Pos, strings.Join(strings.Fields(cell.Text), " ")}), append(places, i)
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
			g.problems.Add(diag.Warnf(cell.Pos, "unnamed-column", "column %s has no header, so %s and the cells below it are left out", letters(i), quote(cell.Text)).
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

func quote(text string) string {
	if short := fmt.Sprintf("%.40s", text); short != text {
		text = short + "…"
	}
	return strconv.Quote(text)
}

// letters returns what a spreadsheet calls the column with an index from 0.
func letters(index int) string {
	if index < 26 {
		return string(rune('A' + index))
	}
	return letters(index/26-1) + letters(index%26)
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
	if sums && (labelled || nameless && !worded) || labelled && !worded && filled(last.Cells) > 1 && filled(last.Cells) < filled(rows[0].Cells) {
		g.problems.Add(diag.Flawf(last.Pos, "total-row", "this row looks like the total of those above it, and is not taken as one of them").
			Hintf("delete it or move it to another sheet; if it is a real row, move it up"))
		g.Rows = rows
	}
}
