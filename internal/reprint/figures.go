package reprint

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/lazy"
	"kitpress/internal/press"
	"kitpress/layout/doc"
)

const (
	// valuesRow holds the kit's values among the figures.
	valuesRow = "values"
	// mostRuleRows is the longest table whose figures are kept: prose quotes rules, not decks.
	mostRuleRows = 200
	// nearWords is how far from a figure the words that it goes with may stand.
	nearWords = 12
)

// A figure is a number that the kit's data gives.
type figure struct {
	row, column string
	label       string // what prose would call the row
	text        string
	at          diag.Pos
}

func eachFigure(k *kit.Kit, visit func(figure)) {
	add := func(f figure, value eval.Value) {
		if cell, typed := value.(*eval.Cell); typed && eval.IsNumber(cell) {
			f.text, f.at = cell.Text, cell.Pos
			visit(f)
		}
	}
	for _, name := range k.ValueNames() {
		value, _ := k.Scope.Lookup(name, diag.Pos{})
		add(figure{row: valuesRow, column: data.Name(name), label: name}, value)
	}
	for _, table := range k.Tables() {
		if len(table.AllRows()) > mostRuleRows {
			continue
		}
		for _, row := range table.AllRows() {
			label, _ := k.Scope.Print(row, row.Pos)
			for _, header := range table.Columns() {
				value, _ := k.Scope.Cell(row, header, row.Pos)
				add(figure{row: data.Name(table.Name) + "/" + row.Key(), column: data.Name(header), label: label}, value)
			}
		}
	}
}

func figuresOf(k *kit.Kit) map[string]map[string]string {
	figures := map[string]map[string]string{}
	eachFigure(k, func(f figure) {
		if figures[f.row] == nil {
			figures[f.row] = map[string]string{}
		}
		figures[f.row][f.column] = f.text
	})
	return figures
}

var token = lazy.Regexp(`\pN+(?:[.,:]\pN+)*\pL*|\pL+|[.!?;](?:\s|$)`)

// A proseWord is a word, a figure or the end of a sentence.
type proseWord struct {
	text  string
	at    diag.Pos
	typed bool
}

func proseOf(spans []doc.Span) (words []proseWord) {
	for _, span := range spans {
		if span.Kind == doc.Words {
			for _, text := range token().FindAllString(strings.ToLower(span.Text), -1) {
				words = append(words, proseWord{strings.TrimSpace(text), span.Pos, span.Marks&doc.Verbatim == 0})
			}
		}
	}
	return words
}

// stem lets "turn" find "turns".
func stem(word string) string { return strings.TrimSuffix(word, "s") }

func tellingWords(text string) (words []string) {
	for _, word := range token().FindAllString(strings.ToLower(text), -1) {
		if utf8.RuneCountInString(word) > 3 {
			words = append(words, stem(word))
		}
	}
	return words
}

// WarnOfOldFigures finds a figure that has changed since printing still typed in
// prose: near its row's or value's name, or before the word that follows it
// where it is worked in with {{ }}.
func (r *Record) WarnOfOldFigures(p *press.Press, runs []*press.Run) {
	byOld := map[string][]figure{}
	eachFigure(p.Kit, func(f figure) {
		if old := r.Figures[f.row][f.column]; old != "" && old != f.text {
			byOld[old] = append(byOld[old], f)
		}
	})
	if len(byOld) == 0 {
		return
	}
	texts := map[diag.Pos][]proseWord{}
	units := map[diag.Pos][]string{} // the words that follow the figure at that place
	for _, run := range runs {
		for _, t := range run.Things {
			for spans := range doc.AllTexts(t.Blocks) {
				words := proseOf(spans)
				for i, word := range words {
					if word.typed && byOld[word.text] != nil {
						texts[word.at] = words
					} else if !word.typed && i+1 < len(words) {
						units[word.at] = append(units[word.at], tellingWords(words[i+1].text)...)
					}
				}
			}
		}
	}
	for words := range maps.Values(texts) {
		for i, word := range words {
			for _, f := range byOld[word.text] {
				if word.typed && (names(sentenceAround(words, i), f) ||
					f.row == valuesRow && i+1 < len(words) && slices.Contains(units[f.at], stem(words[i+1].text))) {
					p.Problems.Add(diag.Warnf(word.at, "old-figure",
						"this still says %s, but %s has changed from %s to %s since printing (%s)",
						word.text, f.describe(), word.text, f.text, f.at.Where()).
						Hintf("correct it, or better, put it in with {{ }} so that it follows the data"))
				}
			}
		}
	}
}

func sentenceAround(words []proseWord, at int) (near []string) {
	for _, step := range []int{-1, 1} {
		for i := at + step; i >= 0 && i < len(words) && (i-at)*step <= nearWords &&
			!strings.ContainsAny(words[i].text[len(words[i].text)-1:], ".!?;"); i += step {
			near = append(near, stem(words[i].text))
		}
	}
	return near
}

// names reports whether words name a figure's row, or its value.
func names(words []string, f figure) bool {
	label := tellingWords(strings.ReplaceAll(f.label, "_", " "))
	if len(label) == 0 {
		label = []string{stem(strings.ToLower(f.label))}
	}
	return !slices.ContainsFunc(label, func(word string) bool { return !slices.Contains(words, word) })
}

func (f figure) describe() string {
	if f.row == valuesRow {
		return f.column
	}
	return f.column + " of " + f.label
}
