package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/width"
)

// Open is the far end of a range such as 10+, and its negative that of "3 or less".
const Open = MaxResult + 1

// A Span is the results from one to another, both included.
type Span struct{ From, To int64 }

// A Range is the results that lead to a row of a table.
type Range []Span

// Holds reports whether a result lies in the range.
func (r Range) Holds(result int64) bool {
	for _, span := range r {
		if span.From <= result && result <= span.To {
			return true
		}
	}
	return false
}

// String prints a closed range as a typographer would: "1–3, 5".
func (r Range) String() string {
	parts := make([]string, len(r))
	for i, span := range r {
		switch from, to := Signed(span.From), Signed(span.To); {
		case span.From == span.To:
			parts[i] = from
		case span.From < 0:
			parts[i] = fmt.Sprintf("%s…%s", from, to)
		default:
			parts[i] = fmt.Sprintf("%s–%s", from, to)
		}
	}
	return strings.Join(parts, ", ")
}

// Signed prints a number with a true minus sign.
func Signed(n int64) string { return strings.Replace(strconv.FormatInt(n, 10), "-", "−", 1) }

const (
	orLess = `-|or (?:less|lower|fewer|under|below)|and (?:under|below)|oder weniger|ou moins|o menos|以下`
	orMore = `\+|or (?:more|higher|greater|over|above|better)|and (?:up|over|above)|oder mehr|ou plus|o más|以上`
)

var spanPattern = sync.OnceValue(func() *regexp.Regexp {
	const number = `([-+]?\d{1,9})`
	return regexp.MustCompile(`^(<=?|>=?|≤|≥|up to)? ?` + number + `(?: ?(?:-|to|bis|à|\.\.\.?|…|~|〜) ?` + number + `| ?(` + orLess + `)| ?(` + orMore + `))?[.:)]? ?(?:$|(?:[,;/&、]|or|and) ?)`)
})

// ParseRange reads the first cell of a row: 3, 01–05, 99–00, 10+, 6-, 11,12 or
// "3 or less". A lone dash is the empty range. signed says that results can be
// below zero, so that -2 is a number; otherwise it means "up to 2".
func ParseRange(text string, signed bool) (r Range, ok bool) {
	if n, err := strconv.ParseUint(text, 10, 30); err == nil && n > 0 {
		return Range{{int64(n), int64(n)}}, true
	}
	if len(text) > MaxLength {
		return nil, false
	}
	text = strings.Join(strings.Fields(strings.Map(plainSign, width.Fold.String(text))), " ")
	if text == "-" || text == "--" {
		return nil, true
	}
	if !signed {
		text = strings.ReplaceAll(text, "--", "-") // typed for a dash
	}
	for text != "" {
		match := spanPattern().FindStringSubmatch(text)
		if match == nil {
			return nil, false
		}
		span, ok := spanOf(match, signed)
		if !ok {
			return nil, false
		}
		r = append(r, span)
		text = text[len(match[0]):]
	}
	return r, r != nil
}

func spanOf(match []string, signed bool) (Span, bool) {
	before, first, second, less, more := match[1], match[2], match[3], match[4] != "", match[5] != ""
	n := percentile(first)
	switch {
	case before != "" && (second != "" || less || more):
		return Span{}, false
	case second != "":
		from, _ := strconv.ParseInt(first, 10, 64)
		to := percentile(second)
		if second == "0" && 0 < from && from < 10 {
			to = 10 // as a d10 shows it
		}
		return Span{from, to}, from <= to
	case before == "<":
		return Span{-Open, n - 1}, true
	case before == ">":
		return Span{n + 1, Open}, true
	case more || before == ">=" || before == "≥":
		return Span{n, Open}, true
	case less || before != "":
		return Span{-Open, n}, true
	case n < 0 && !signed:
		return Span{-Open, -n}, true
	}
	return Span{n, n}, true
}

// percentile reads 00 as 100, and 000 as 1000.
func percentile(digits string) int64 {
	if len(digits) > 1 && strings.Trim(digits, "0") == "" {
		digits = "1" + digits
	}
	n, _ := strconv.ParseInt(digits, 10, 64)
	return n
}
