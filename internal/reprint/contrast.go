package reprint

import (
	"strings"

	"kitpress/internal/eval"
	"kitpress/layout/doc"
)

// contextWords is how many unchanged words are quoted on each side of a change.
const contextWords = 8

const (
	removed = doc.Struck
	added   = doc.Bold | doc.Highlighted
)

// A quotation is spans in the making.
type quotation []doc.Span

func (q *quotation) add(text string, marks doc.Marks) {
	if text == "" {
		return
	}
	if len(*q) > 0 && !strings.HasPrefix(text, ";") {
		*q = append(*q, doc.Span{Text: " "})
	}
	*q = append(*q, doc.Span{Text: text, Marks: marks | doc.Verbatim})
}

// contrast quotes two versions of a passage, with what differs marked. Either may be empty.
func contrast(was, is Passage) (before, after eval.Value) {
	var old, now quotation
	switch {
	case was.Cells != nil && len(was.Cells) == len(is.Cells):
		for i := range is.Cells {
			if i > 0 && was.Cells[i] == is.Cells[i] {
				continue
			}
			if i > 0 && len(now) > 0 {
				old.add(";", 0)
				now.add(";", 0)
			}
			if i > 0 && is.labels != nil && is.labels[i] != "" {
				old.add(is.labels[i]+":", 0)
				now.add(is.labels[i]+":", 0)
			}
			contrastWords(&old, &now, was.Cells[i], is.Cells[i])
		}
	case was.key() == "" || is.key() == "":
		old.add(was.Text+strings.Join(was.Cells, " · "), 0)
		now.add(is.Text+strings.Join(is.Cells, " · "), 0)
	default:
		contrastWords(&old, &now, was.Text+strings.Join(was.Cells, " · "), is.Text+strings.Join(is.Cells, " · "))
	}
	return eval.Content{Spans: old}, eval.Content{Spans: now}
}

func contrastWords(old, now *quotation, was, is string) {
	olds, news := strings.Fields(was), strings.Fields(is)
	done := 0 // of the old words
	keep := func(to int, last bool) {
		words := olds[done:to]
		head, tail := contextWords, contextWords
		if done == 0 && !last {
			head = 0
		} else if last {
			tail = 0
		}
		text := strings.Join(words, " ")
		if len(words) > head+tail+contextWords/2 {
			text = strings.TrimSpace(strings.Join(words[:head], " ") + " … " + strings.Join(words[len(words)-tail:], " "))
		}
		old.add(text, 0)
		now.add(text, 0)
	}
	between(common(olds, news), len(olds), len(news), func(from, to pair) {
		keep(from.old, false)
		old.add(strings.Join(olds[from.old:to.old], " "), removed)
		now.add(strings.Join(news[from.new:to.new], " "), added)
		done = to.old
	})
	keep(len(olds), true)
}
