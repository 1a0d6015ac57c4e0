package expand

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kitpress/internal/lazy"
	"kitpress/layout/doc"
)

// quotationMarks are the outer pair and the inner pair.
type quotationMarks [4]string

var marksByLanguage = func() map[string]quotationMarks {
	byLanguage := map[string]quotationMarks{}
	for languages, marks := range map[string]quotationMarks{
		"de cs sk sl lt et is bg":       {"„", "“", "‚", "‘"},
		"de-ch fr-ch it-ch":             {"«", "»", "‹", "›"},
		"fr":                            {"«\u00a0", "\u00a0»", "“", "”"},
		"es it pt-pt ca el eu gl ar fa": {"«", "»", "“", "”"},
		"ru uk be":                      {"«", "»", "„", "“"},
		"nb nn no":                      {"«", "»", "‘", "’"},
		"pl ro hu hr":                   {"„", "”", "«", "»"},
		"da":                            {"»", "«", "›", "‹"},
		"sv fi":                         {"”", "”", "’", "’"},
		"ja zh-tw zh-hant":              {"「", "」", "『", "』"},
		"he yi":                         {`"`, `"`, "'", "'"}, // which also mark abbreviations
	} {
		for language := range strings.FieldsSeq(languages) {
			byLanguage[language] = marks
		}
	}
	return byLanguage
}()

func marksFor(language string) quotationMarks {
	language = strings.ToLower(strings.ReplaceAll(language, "_", "-"))
	for {
		if marks, ok := marksByLanguage[language]; ok {
			return marks
		}
		end := strings.LastIndexByte(language, '-')
		if end < 0 {
			return quotationMarks{"“", "”", "‘", "’"}
		}
		language = language[:end]
	}
}

// isProse reports whether a span is typed text, and neither a cell, code nor an address.
func isProse(span *doc.Span) bool {
	return span.Kind == doc.Words && span.Marks&(doc.Verbatim|doc.Mono) == 0 && (span.Link == nil || !strings.Contains(span.Text, "://"))
}

// withQuotationMarks sets typewriter quotation marks and dashes as a printer would.
func withQuotationMarks(spans []doc.Span, language string) []doc.Span {
	var q quoter
	for i := range spans {
		text := spans[i].Text
		if !isProse(&spans[i]) || strings.IndexByte(text, '\'') < 0 && strings.IndexByte(text, '"') < 0 && !strings.Contains(text, "--") {
			continue
		}
		if q.set == nil {
			q = quoter{typed: spans, set: slices.Clone(spans), marks: marksFor(language)}
		}
		q.set[i].Text = q.convert(i)
	}
	if q.set == nil {
		return spans
	}
	return q.set
}

// A quoter goes through one paragraph.
type quoter struct {
	typed, set     []doc.Span
	marks          quotationMarks
	double, single bool // a quotation is open
	neverCloses    bool // no later ' could end one
}

// beside returns the nearest character before a span (step -1) or after it (1).
func (q *quoter) beside(span, step int) rune {
	for i := span + step; 0 <= i && i < len(q.typed); i += step {
		switch next := &q.typed[i]; next.Kind {
		case doc.Anchor, doc.IndexTerm:
		case doc.LineBreak, doc.Footnote:
			return ' '
		case doc.Words:
			r, _ := utf8.DecodeRuneInString(next.Text)
			if step < 0 {
				r, _ = utf8.DecodeLastRuneInString(next.Text)
			}
			return r
		default:
			return 'x'
		}
	}
	return ' '
}

func (q *quoter) around(span, from, to int) (before, after rune) {
	text := q.typed[span].Text
	before, _ = utf8.DecodeLastRuneInString(text[:from])
	after, _ = utf8.DecodeRuneInString(text[to:])
	if from == 0 {
		before = q.beside(span, -1)
	}
	if to == len(text) {
		after = q.beside(span, 1)
	}
	return before, after
}

func (q *quoter) convert(span int) string {
	text, done := q.typed[span].Text, 0
	out := make([]byte, 0, len(text)+16)
	for at := 0; at < len(text); at++ {
		c, end := text[at], at+1
		if c != '"' && c != '\'' && (c != '-' || !strings.HasPrefix(text[end:], "-")) {
			continue
		}
		for c == '-' && end < len(text) && text[end] == '-' {
			end++
		}
		before, after := q.around(span, at, end)
		out = append(out, text[done:at]...)
		var mark string
		switch c {
		case '"':
			mark = q.doubleMark(before, after)
		case '\'':
			mark = q.singleMark(before, after, span, end)
		default:
			mark = dash(text[at:end], before, after)
		}
		// French writers type the spaces that their marks bring with them.
		if strings.HasPrefix(mark, "\u00a0") && at > 0 && before == ' ' && len(out) > 0 && out[len(out)-1] == ' ' {
			out = out[:len(out)-1]
		} else if strings.HasSuffix(mark, "\u00a0") && strings.HasPrefix(text[end:], " ") {
			end++
		}
		out = append(out, mark...)
		done = end
		at = end - 1
	}
	return string(append(out, text[done:]...))
}

func isWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func startsWord(before rune) bool {
	return unicode.IsSpace(before) || strings.ContainsRune("([{-–—/“‘«„\"'", before)
}

func (q *quoter) doubleMark(before, after rune) string {
	switch spaced := unicode.IsSpace(before); {
	case q.double && spaced && isWord(after):
		return q.marks[0]
	case q.double:
		q.double = false
		return q.marks[1]
	case unicode.IsNumber(before) || before == '\'' && !isWord(after): // inches
		return `"`
	case spaced && unicode.IsSpace(after) && !strings.HasSuffix(q.marks[0], "\u00a0"): // a ditto mark
		return `"`
	case startsWord(before) || isWord(after):
		q.double = true
		return q.marks[0]
	}
	return q.marks[1]
}

func (q *quoter) singleMark(before, after rune, span, end int) string {
	switch {
	case q.marks[3] == "'":
		return "'"
	case q.single && !isWord(after) && !unicode.IsSpace(before):
		q.single = false
		return q.marks[3]
	case unicode.IsNumber(before) && !unicode.IsLetter(after), before == '\'' && !isWord(after): // feet
		return "'"
	case startsWord(before) && !unicode.IsSpace(after) && !elided().MatchString(q.typed[span].Text[end:]) && (q.single || q.closes(span, end)):
		q.single = true
		return q.marks[2]
	}
	return "’"
}

// elided are words that start with an apostrophe.
var elided = lazy.Regexp(`^(?i:\d0s|tis|twas|til|em|n)\b`)

// closes reports whether a later ' could end a quotation. Without one, this is
// an apostrophe.
func (q *quoter) closes(span, from int) bool {
	for ; span < len(q.typed) && !q.neverCloses; span, from = span+1, 0 {
		for at, text := from, q.typed[span].Text; at < len(text) && isProse(&q.typed[span]); at++ {
			if text[at] != '\'' {
				continue
			}
			if before, after := q.around(span, at, at+1); !unicode.IsSpace(before) && !isWord(after) {
				return true
			}
		}
	}
	q.neverCloses = true
	return false
}

// dash leaves alone the hyphens of --strict, --> and lines to write on.
func dash(hyphens string, before, after rune) string {
	switch {
	case len(hyphens) > 3 || before == '<' || after == '>' || unicode.IsSpace(before) && !unicode.IsSpace(after) && len(hyphens) == 2:
		return hyphens
	case len(hyphens) == 2:
		return "–"
	}
	return "—"
}
