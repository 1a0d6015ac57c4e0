// Package style holds the lengths, colours and text styles that go into layout.
package style

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Length is a whole number of thousandths of a point, so that layout gives
// the same result on every processor.
type Length int64

// Whole units. A millimetre is not one: use MM.
const (
	Pt   Length = 1000
	Inch Length = 72 * Pt
)

// maxLength is the largest page that PDF readers accept.
const maxLength = 200 * Inch

// MM returns the length nearest to so many millimetres.
func MM(mm float64) Length { return Length(math.Round(mm * float64(Inch) / 25.4)) }

// Points returns the length nearest to so many points.
func Points(pt float64) Length { return Length(math.Round(pt * float64(Pt))) }

// MM returns l in millimetres.
func (l Length) MM() float64 { return float64(l) * 25.4 / float64(Inch) }

// Points returns l in points.
func (l Length) Points() float64 { return float64(l) / float64(Pt) }

// String returns l as messages show it: "63.5 mm".
func (l Length) String() string {
	return strconv.FormatFloat(math.Round(l.MM()*10)/10, 'f', -1, 64) + " mm"
}

var pointsPerUnit = map[string]float64{"mm": 72 / 25.4, "cm": 720 / 25.4, "in": 72, `"`: 72, "pt": 1}

// ParseLength reads a number with a unit: mm, cm, in or pt. Zero needs none.
func ParseLength(text string) (Length, error) {
	lower := strings.ToLower(strings.TrimSpace(text))
	figures := strings.TrimRightFunc(lower, func(r rune) bool { return 'a' <= r && r <= 'z' || r == '"' })
	figures, unitName := strings.TrimSpace(figures), lower[len(figures):]
	if !isDecimal(figures) {
		return 0, fmt.Errorf("%q is not a length such as 5mm, 1.5cm, 0.25in or 10pt", text)
	}
	number, err := strconv.ParseFloat(strings.Replace(figures, ",", ".", 1), 64)
	unit, known := pointsPerUnit[unitName]
	switch {
	case !known && (number != 0 || unitName != ""):
		return 0, fmt.Errorf("%q needs one of the units mm, cm, in or pt, as in %smm", text, figures)
	case err != nil || math.Abs(number*unit) > maxLength.Points():
		return 0, fmt.Errorf("%q is longer than the limit of 200in", text)
	}
	return Points(number * unit), nil
}

// isDecimal accepts 5, -5, 1.5, 1,5 and .5.
func isDecimal(text string) bool {
	if text != "" && (text[0] == '+' || text[0] == '-') {
		text = text[1:]
	}
	const digits = "0123456789"
	rest := strings.TrimLeft(text, digits)
	if rest == "" {
		return text != ""
	}
	return len(rest) > 1 && (rest[0] == '.' || rest[0] == ',' && rest != text) && strings.TrimLeft(rest[1:], digits) == ""
}
