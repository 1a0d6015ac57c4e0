package source

import (
	"cmp"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Hidden reports whether a file or folder, by its base name, is hidden or is
// something that a program leaves beside the user's files.
func Hidden(base string) bool {
	return strings.HasPrefix(base, ".") || strings.HasPrefix(base, "~$") || strings.HasSuffix(base, "~") ||
		base == "__MACOSX" || strings.EqualFold(base, "Thumbs.db") || strings.EqualFold(base, "desktop.ini")
}

// Ext returns the ending of a name in lower case, with its dot.
func Ext(name string) string { return strings.ToLower(path.Ext(name)) }

// Stem returns the base of a name without its ending.
func Stem(name string) string {
	return norm.NFC.String(strings.TrimSuffix(path.Base(name), path.Ext(name)))
}

var literal = strings.NewReplacer(`[`, `\[`, `?`, `\?`, `\`, `\\`)

// Match reports whether a name fits a pattern as Glob reads it.
func Match(pattern, name string) bool {
	names := strings.Split(norm.NFC.String(name), "/")
	fits := make([]bool, len(names)+1) // whether the pattern so far fits so many parts
	fits[0] = true
	for part := range strings.SplitSeq(literal.Replace(norm.NFC.String(pattern)), "/") {
		next := make([]bool, len(fits))
		for i := range fits {
			if part == "**" {
				next[i] = fits[i] || i > 0 && next[i-1]
			} else if i > 0 && fits[i-1] {
				next[i], _ = path.Match(part, names[i-1])
			}
		}
		fits = next
	}
	return fits[len(names)]
}

// Compare orders names naturally: 2 before 10, and without regard to case.
func Compare(a, b string) int {
	x, y := a, b
	for x != "" && y != "" {
		if m, n := digits(x), digits(y); m > 0 && n > 0 {
			p, q := strings.TrimLeft(x[:m], "0"), strings.TrimLeft(y[:n], "0")
			if order := cmp.Or(cmp.Compare(len(p), len(q)), strings.Compare(p, q)); order != 0 {
				return order
			}
			x, y = x[m:], y[n:]
			continue
		}
		p, m := utf8.DecodeRuneInString(x)
		q, n := utf8.DecodeRuneInString(y)
		if order := cmp.Compare(rank(p), rank(q)); order != 0 {
			return order
		}
		x, y = x[m:], y[n:]
	}
	return cmp.Or(cmp.Compare(len(x), len(y)), strings.Compare(a, b))
}

func digits(s string) int { return len(s) - len(strings.TrimLeft(s, "0123456789")) }

// rank puts "magic.md" before "magic/…", and both before "magic-items.md".
func rank(r rune) rune {
	switch r {
	case '.':
		return -2
	case '/':
		return -1
	}
	return unicode.ToLower(r)
}
