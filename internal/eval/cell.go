package eval

import (
	"fmt"
	"strings"

	"golang.org/x/text/width"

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

// maxNumeral is longer than any number that is meant as one.
const maxNumeral = 100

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

func mayBeNumeral(text string) bool {
	return text != "" && len(text) <= maxNumeral && (text[0] <= '9' || text[0] == "−"[0] || text[0] == "０"[0])
}

func allDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return true
}

// readNumeral reads a number as people type it: 010, +1, −2, 1.10, 50%, 1,200.50, １２.
func readNumeral(text string, decimalComma bool) (Number, reading) {
	if !mayBeNumeral(text) {
		return Number{}, wordy
	}
	if text[0] == "０"[0] {
		text = width.Fold.String(text)
	}
	if allDigits(text) {
		n, _ := decimal(text)
		return n, numeric
	}
	sign := ""
	for _, minus := range [...]string{"-", "−", "–"} {
		if rest, ok := strings.CutPrefix(text, minus); ok && sign == "" {
			text, sign = rest, "-"
		}
	}
	if sign == "" {
		text = strings.TrimPrefix(text, "+")
	}
	exponent := ""
	if rest, ok := strings.CutSuffix(text, "%"); ok {
		text, exponent = strings.TrimSpace(rest), "e-2"
	} else if at := strings.IndexAny(text, "eE"); at > 0 && isExponent(text[at+1:]) {
		text, exponent = text[:at], text[at:]
	}
	point, thousands := ".", ","
	// A semicolon file may have been typed with decimal points all the same.
	if decimalComma && (strings.Contains(text, ",") || grouped(text, ".")) {
		point, thousands = ",", "."
	}
	if len(text) <= len("123,456") && (grouped(text, ",") || grouped(text, thousands)) {
		return Number{}, ambiguous
	}
	whole, fraction, hasPoint := strings.Cut(text, point)
	// Typed with an ordinary space, "1 200" may be two numbers.
	for _, mark := range [...]string{thousands, "\u00a0", "\u202f"} {
		if grouped(whole, mark) {
			whole = strings.ReplaceAll(whole, mark, "")
		}
	}
	if whole+fraction == "" || hasPoint && fraction == "" || !allDigits(whole) || !allDigits(fraction) {
		return Number{}, wordy
	}
	if hasPoint {
		whole += "." + fraction
	}
	n, _ := decimal(sign + whole + exponent)
	return n, numeric
}

// isExponent knows the end of 1.5E+03 as spreadsheets write it. Without a sign, 2E4 is a card's code.
func isExponent(text string) bool {
	return 2 <= len(text) && len(text) <= len("+03") && (text[0] == '+' || text[0] == '-') && allDigits(text[1:])
}

// grouped reports whether text is digits with a mark between the thousands.
func grouped(text, mark string) bool {
	first, rest, ok := strings.Cut(text, mark)
	if !ok || first == "" || len(first) > 3 || first[0] == '0' || !allDigits(first) {
		return false
	}
	for group := range strings.SplitSeq(rest, mark) {
		if len(group) != 3 || !allDigits(group) {
			return false
		}
	}
	return true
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
	problem := diag.Errorf(cell.Pos.Or(at), "%s is %q, but %s", cell.subject(), shorten(cell.Text), needs(cell, at, "a number"))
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
		return 0, diag.Errorf(at, "the number %s is too large here", shorten(n.String()))
	}
	if cell, ok := v.(*Cell); ok {
		return 0, diag.Errorf(cell.Pos.Or(at), "%s is %q, but %s", cell.subject(), cell.Text, needs(cell, at, "a whole number"))
	}
	return 0, diag.Errorf(at, "a whole number is needed here, not %s", n).Hintf("round it with round(), floor() or ceil()")
}
