package main

import (
	"encoding/csv"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
)

// A writer invents the same text at every run.
type writer struct {
	*rand.Rand
	words []string // running text
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// quoting returns a writer that takes runs of words from a book.
func quoting(b book) writer {
	return writer{seeded(), regexp.MustCompile(`\b[a-z]{1,12}\b`).FindAllString(b.markdown+" and", -1)}
}

// babbling returns a writer of made-up words. As in real rules, a few short ones
// make most of the text, and some thousands are rare.
func babbling() writer {
	w := writer{Rand: seeded()}
	pick := func(choices string) string {
		all := strings.Split(choices, " ")
		return all[w.IntN(len(all))]
	}
	vocabulary := make([]string, 9000)
	for rank := range vocabulary {
		for range len(strconv.Itoa(rank/30 + 1)) {
			vocabulary[rank] += pick("b c d f g h l m n p r s t th v w st") + pick("a e i o u e a ea") + pick("   n r s t l")
		}
	}
	ranks := rand.NewZipf(w.Rand, 1.25, 4, uint64(len(vocabulary)-1))
	for range 250_000 {
		w.words = append(w.words, vocabulary[ranks.Uint64()])
	}
	return w
}

// phrase returns so many words, the first with a capital.
func (w writer) phrase(count int) string {
	words, start := make([]string, count), w.IntN(len(w.words))
	for i := range words {
		words[i] = w.words[(start+i)%len(w.words)]
	}
	text := strings.Join(words, " ")
	return strings.ToUpper(text[:1]) + text[1:]
}

func (w writer) prose(paragraphs, words int) string {
	all := make([]string, paragraphs)
	for i := range all {
		all[i] = w.phrase(words) + "."
	}
	return strings.Join(all, "\n\n")
}

func (w writer) cards(count int) [][]string {
	rows := [][]string{{"title", "corner", "text"}}
	for i := range count {
		rows = append(rows, []string{fmt.Sprint(w.phrase(1), " ", i), strconv.Itoa(w.IntN(10)), w.prose(1, 40)})
	}
	return rows
}

func (w writer) roles(count int) [][]string {
	rows := [][]string{{"id", "name", "guild", "history", "goals", "rumours"}}
	for i := range count {
		rows = append(rows, []string{fmt.Sprint("r", i), fmt.Sprint(w.phrase(2), " ", i),
			fmt.Sprint("Guild ", i/8), w.prose(4, 90), w.prose(3, 60), w.prose(3, 70)})
	}
	return rows
}

func (b bench) writeTable(name string, rows [][]string) error {
	var text strings.Builder
	return errors.Join(csv.NewWriter(&text).WriteAll(rows), b.write(name, text.String()))
}

// inventBook writes about so many bytes of chapters, sections, paragraphs, lists and tables.
func inventBook(name string, size int) book {
	w := babbling()
	var markdown, typst strings.Builder
	typst.WriteString(source("book.typ"))
	both := func(ours, theirs string, args ...any) {
		fmt.Fprintf(&markdown, ours, args...)
		fmt.Fprintf(&typst, theirs, args...)
	}
	for section := 0; markdown.Len() < size; section++ {
		if section%80 == 0 {
			both("# %s\n\n", "= %s\n\n", w.phrase(2))
		}
		if section%8 == 0 {
			both("## %s\n\n", "== %s\n\n", w.phrase(2))
		}
		both("### %s\n\n", "=== %s\n\n", w.phrase(1+w.IntN(3)))
		for range 1 + w.IntN(4) {
			both("**%s.** %s. *%s*, %s. %s.\n\n", "*%s.* %s. _%s_, %s. %s.\n\n",
				w.phrase(2), w.phrase(5+w.IntN(20)), w.phrase(2), strings.ToLower(w.phrase(5+w.IntN(20))), w.phrase(5+w.IntN(30)))
		}
		switch w.IntN(6) {
		case 0:
			for range 3 + w.IntN(5) {
				both("- %s\n", "- %s\n", w.phrase(3+w.IntN(12)))
			}
			both("\n", "\n")
		case 1:
			both("| %s | %s | %s |\n|---|---|---|\n", "#table(columns: 3, table.header[%s][%s][%s],\n", w.phrase(1), w.phrase(1), w.phrase(1))
			for range 4 + w.IntN(10) {
				both("| %s | %d | %s |\n", "[%s], [%d], [%s],\n", w.phrase(2), w.IntN(100), w.phrase(1+w.IntN(8)))
			}
			both("\n", ")\n\n")
		}
	}
	return book{name, markdown.String(), typst.String()}
}
