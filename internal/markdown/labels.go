package markdown

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kitpress/internal/lazy"
	"kitpress/layout/doc"
)

// longestEntry is the most bytes in a line that its writer ended on purpose: an
// editor that wraps text fills lines further.
const longestEntry = 50

var plainLabel = lazy.Regexp(`^\p{Lu}[\pL ]{0,20}: \S`)

// keepsLineEnd reports whether the line just read and the one that next starts
// are those of a record, such as a stat block, and must not run together.
func (state *inlineState) keepsLineEnd(next *doc.Span) bool {
	letter, _ := utf8.DecodeRuneInString(next.Text)
	first, last := &state.spans[0], &state.spans[len(state.spans)-1]
	bold, colon := next.Marks&doc.Bold != 0, strings.HasSuffix(next.Text, ":")
	if !unicode.IsUpper(letter) && !(bold && colon) {
		return false
	}
	if bold && first.Marks&doc.Bold != 0 &&
		(colon || last.Marks&doc.Bold == 0 && strings.HasSuffix(first.Text, ".") == strings.HasSuffix(next.Text, ".")) {
		return true
	}
	line := state.spans[min(state.lineStart, len(state.spans)-1):]
	if line[0].Text == " " && len(line) > 1 { // between it and the line before
		line = line[1:]
	}
	hasLabel := line[0].Marks&doc.Bold != 0 && !strings.HasSuffix(line[0].Text, ".")
	if !hasLabel && !bold {
		return strings.Contains(next.Text, ": ") && plainLabel().MatchString(next.Text) &&
			plainLabel().MatchString(strings.TrimLeft(line[0].Text, " "))
	}
	short := len(doc.Plain(line)) <= longestEntry
	// A name in bold or a kind in italics may stand above the labels.
	emphasised := !slices.ContainsFunc(line, func(s doc.Span) bool { return s.Marks&(doc.Bold|doc.Italic) == 0 })
	if !bold && emphasised {
		return short && state.lineStart == 0 && next.Marks&doc.Italic != 0
	} else if !bold {
		return short && state.labelled && last.Marks&doc.Bold == 0 // the description, under the last label
	}
	return colon && (hasLabel || short) || emphasised && (state.lineStart == 0 || state.labelled) ||
		hasLabel && (state.labelled || short) && last.Marks&doc.Bold == 0
}
