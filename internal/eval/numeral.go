package eval

import (
	"strings"

	"golang.org/x/text/width"
)

// maxNumeral is longer than any number that is meant as one.
const maxNumeral = 100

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
