package data

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"kitpress/internal/diag"
)

// A storedCell is a cell with something in it, as the sheet's XML has it.
type storedCell struct {
	row, column, style int
	kind, value        string
	formula, hasValue  bool
}

func (w *workbook) fill(table *Table, sheet, part string) error {
	content, err := w.part(part)
	if err != nil {
		return err
	}
	cells, merged, err := scanSheet(content, table.File)
	if err != nil {
		return err
	}
	w.checkFormulas(cells, table.File)
	g := grid{Table: table, problems: w.problems}
	if err := w.addRows(&g, sheet, withoutSpareRows(cells)); err != nil || len(g.Rows) == 0 {
		return err
	}
	if err := g.spread(merged); err != nil {
		return err
	}
	_, err = g.finish()
	return err
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

var errDisorder = errors.New("cells are out of order")

func scanSheet(content []byte, file *diag.File) (cells []storedCell, merged []area, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(content))
	var cell storedCell
	inValue, rows := false, 0
	for err == nil {
		var token xml.Token
		token, err = decoder.Token()
		switch token := token.(type) {
		case xml.CharData:
			if inValue {
				cell.value += string(token)
			}
		case xml.StartElement:
			switch token.Name.Local {
			case "row":
				cell = storedCell{row: cell.row + 1}
				if number := attribute(token, "r"); number != "" {
					cell.row, err = strconv.Atoi(number)
				}
			case "c":
				cell = storedCell{row: cell.row, column: cell.column + 1, kind: attribute(token, "t")}
				cell.style, _ = strconv.Atoi(attribute(token, "s"))
				if name := attribute(token, "r"); name != "" {
					cell.column, _, err = excelize.CellNameToCoordinates(name)
				}
			case "f":
				cell.formula = true
			case "v", "is":
				cell.hasValue, inValue = true, true
			case "mergeCell":
				var a area
				a, err = parseArea(attribute(token, "ref"))
				merged = append(merged, a)
			}
		case xml.EndElement:
			inValue = inValue && token.Name.Local != "v" && token.Name.Local != "is"
			if token.Name.Local != "c" || cell.value == "" && !cell.formula {
				continue
			}
			var last storedCell
			if len(cells) > 0 {
				last = cells[len(cells)-1]
			}
			if cell.row > last.row {
				rows++
			} else if cell.row < max(last.row, 1) || cell.column <= last.column {
				return nil, nil, errDisorder
			}
			if cell.column > MaxColumns {
				return nil, nil, tooManyColumns(file.At(cell.row, cell.column))
			}
			cells, err = append(cells, cell), checkSize(rows-1, len(cells), file.At(cell.row, 0))
		}
	}
	if errors.Is(err, io.EOF) && len(content) > 0 {
		err = nil
	}
	return cells, merged, err
}

// checkFormulas reports the first formula that was never worked out. Programs
// that write workbooks leave no result, or a 0 and a request to recalculate.
func (w *workbook) checkFormulas(cells []storedCell, file *diag.File) {
	placeholders := w.stale && !slices.ContainsFunc(cells, func(c storedCell) bool { return c.formula && c.value != "0" })
	for _, cell := range cells {
		if cell.formula && (placeholders || !cell.hasValue || cell.value == "" && cell.kind != "str") {
			w.problems.Add(diag.Errorf(file.At(cell.row, cell.column),
				"the formula in %s%d was saved without its result", letters(cell.column-1), cell.row).
				Hintf("open the workbook in a spreadsheet program and save it again"))
			return
		}
	}
}

// withoutSpareRows drops the last rows while they hold only formulas that were
// filled down past the data, and so give 0 or nothing.
func withoutSpareRows(cells []storedCell) []storedCell {
	last := len(cells) - 1
	for last >= 0 && cells[last].formula && (cells[last].value == "0" || cells[last].value == "") {
		last--
	}
	if last < 0 || cells[last].row == cells[0].row {
		return cells
	}
	end, worded := 0, false
	for i, cell := range cells {
		if cell.row == cells[last].row {
			end, worded = i+1, worded || cell.value != "" && slices.Contains([]string{"s", "str", "inlineStr"}, cell.kind)
		}
	}
	if !worded { // in a table of numbers, a row of zeros may be meant
		return cells
	}
	return cells[:end]
}

func (w *workbook) addRows(g *grid, sheet string, cells []storedCell) error {
	rows, err := w.shown.Rows(sheet)
	if err != nil {
		return err
	}
	defer rows.Close()
	for line := 1; len(cells) > 0; line++ {
		if !rows.Next() {
			return errDisorder
		}
		shown, err := rows.Columns()
		if err != nil {
			return err
		}
		row := Row{Pos: g.File.At(line, 0)}
		for ; len(cells) > 0 && cells[0].row == line; cells = cells[1:] {
			stored := cells[0]
			row.widen(stored.column)
			cell := &row.Cells[stored.column-1]
			if stored.column <= len(shown) {
				cell.Text = trim(norm.NFC.String(strings.ReplaceAll(shown[stored.column-1], "\r\n", "\n")))
			}
			switch {
			case cell.Text == "" && stored.kind == "s" && !w.hasString(stored.value):
				return errDisorder
			case stored.kind == "e" && !isFormulaError(cell.Text):
				cell.Text = "#ERROR!"
			case stored.kind == "" || stored.kind == "n":
				cell.Stored = storedNumber(stored.value)
			}
			if cell.Stored != "" {
				if err := w.mend(cell, stored.style); err != nil {
					return err
				}
			}
		}
		if err := g.add(row); err != nil {
			return err
		}
	}
	return nil
}

func (r *Row) widen(columns int) {
	for len(r.Cells) < columns {
		r.Cells = append(r.Cells, Cell{Pos: r.File.At(int(r.Line), len(r.Cells)+1)})
	}
}

// hasString tells a shared string that is empty from one that is lost.
func (w *workbook) hasString(index string) bool {
	if w.strings < 0 {
		var shared struct {
			All []struct{} `xml:"si"`
		}
		_ = w.decode("xl/sharedStrings.xml", &shared) // then there are none
		w.strings = len(shared.All)
	}
	i, err := strconv.Atoi(strings.TrimSpace(index))
	return err == nil && 0 <= i && i < w.strings
}
