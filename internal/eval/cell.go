package eval

import (
	"fmt"
	"strings"

	"kitpress/internal/diag"
)

// A Cell is a value as a user typed it. It prints as typed, and is a number
// where one is needed.
type Cell struct {
	diag.Pos
	Text string

	stored       string // the number that a workbook keeps behind Text
	row          *Row   // nil outside a table
	column       int32
	decimalComma bool
}

// NewCell returns text that was typed at a place, such as a value on the command line.
func NewCell(text string, at diag.Pos) *Cell { return &Cell{Pos: at, Text: strings.TrimSpace(text)} }

// Shown returns a number that prints as text, like a formatted cell of a workbook.
func Shown(n Number, text string, at diag.Pos) *Cell {
	return &Cell{Pos: at, Text: text, stored: n.Rat().String()}
}

// part returns a piece of the cell's text as a cell in the same place.
func (c *Cell) part(text string) *Cell {
	part := *c
	part.Text, part.stored = text, ""
	return &part
}

// subject names the cell in a message.
func (c *Cell) subject() string {
	if c.row == nil {
		return "this value"
	}
	return fmt.Sprintf("the column %q of %s", c.row.layout.columns[c.column].header, c.row.describe())
}

// A reading says whether a value can be taken as a number.
type reading uint8

const (
	wordy reading = iota
	numeric
	ambiguous // 1,200
)

func readNumber(v Value) (Number, reading) {
	switch v := v.(type) {
	case Number:
		return v, numeric
	case Text:
		return readNumeral(string(v), false)
	case *Cell:
		if v.stored != "" {
			if n, ok := decimal(v.stored); ok {
				return n, numeric
			}
		}
		return readNumeral(v.Text, v.decimalComma)
	}
	return Number{}, wordy
}

// commaNumber reads 1,5 in a file whose separator does not say that it is a number.
func commaNumber(v Value) (Number, bool) {
	cell, ok := v.(*Cell)
	if !ok || !strings.Contains(cell.Text, ",") || IsNumber(cell) {
		return Number{}, false
	}
	n, how := readNumeral(cell.Text, true)
	return n, how == numeric
}

// IsNumber reports whether a value can be taken as a number.
func IsNumber(v Value) bool {
	_, how := readNumber(v)
	return how == numeric
}

// AsNumber returns a value as a number, for an expression at a place. The
// error about a cell stands at the cell.
func AsNumber(v Value, at diag.Pos) (Number, error) {
	n, how := readNumber(v)
	if how == numeric {
		return n, nil
	}
	if nothing, ok := v.(Nothing); ok && nothing.search != "" {
		return n, nothing.failed(at)
	}
	cell, ok := v.(*Cell)
	if !ok {
		return n, diag.Errorf(at, "a number is needed here, not %s", Describe(v))
	}
	switch {
	case how == ambiguous:
		mark := strings.IndexAny(cell.Text, ",.")
		before, after := cell.Text[:mark], cell.Text[mark+1:]
		point := "."
		if cell.decimalComma {
			point = ","
		}
		fraction := strings.TrimSuffix(before+point+strings.TrimRight(after, "0"), point)
		if !strings.HasSuffix(after, "0") && cell.decimalComma {
			fraction += "0"
		}
		return n, diag.Errorf(cell.Pos.Or(at), "%s is %q, which could be two different numbers", cell.subject(), cell.Text).
			Hintf("write %s or %s", before+after, fraction)
	case cell.Text == "":
		return n, diag.Errorf(cell.Pos.Or(at), "%s is blank, but %s", cell.subject(), needs(cell, at, "a number")).
			Hintf("fill it in, or write ?? 0 after its name to count a blank as 0")
	}
	problem := diag.Errorf(cell.Pos.Or(at), "%s is %q, but %s", cell.subject(), diag.Shorten(cell.Text), needs(cell, at, "a number"))
	if _, how := readNumeral(cell.Text, true); how == numeric {
		return n, problem.Hintf("write a decimal point in place of the comma")
	}
	return n, problem.Hintf("write only a number there")
}

func needs(cell *Cell, at diag.Pos, what string) string {
	if at.File == nil || at == cell.Pos {
		return what + " is needed"
	}
	return at.Where() + " needs " + what
}

// AsInt is like AsNumber, for a whole number.
func AsInt(v Value, at diag.Pos) (int, error) {
	n, err := AsNumber(v, at)
	if err != nil {
		return 0, err
	}
	if whole, ok := n.Int(); ok {
		return whole, nil
	}
	if n.Rat().IsInt() {
		return 0, diag.Errorf(at, "the number %s is too large here", diag.Shorten(n.String()))
	}
	if cell, ok := v.(*Cell); ok {
		return 0, diag.Errorf(cell.Pos.Or(at), "%s is %q, but %s", cell.subject(), cell.Text, needs(cell, at, "a whole number"))
	}
	return 0, diag.Errorf(at, "a whole number is needed here, not %s", n).Hintf("round it with round(), floor() or ceil()")
}
