// Package random reads random tables from document trees, rolls on them, and
// arranges them for print.
package random

import (
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"kitpress/internal/diag"
	"kitpress/internal/dice"
	"kitpress/layout/doc"
)

// A Table is a die and what its results mean.
type Table struct {
	diag.Pos
	Title   string // its own, if it has one
	Heading *doc.Heading
	Die     Die
	Entries []*Entry
	Weight  int // of a list, the sum of its entries' weights; 0 where the ranges were typed

	Dates []Date // cells among its ranges that a spreadsheet has made dates of

	grid   *doc.Table // as typed, in a roll block
	header string     // the row of headers, which a table that continues this one repeats
	column int        // where its ranges stand
	halves []int      // that column, and those in which it goes on beside itself
}

// A Date is what a spreadsheet shows for a range such as 3-4.
type Date struct {
	diag.Pos
	Text string
}

// A Die is what is rolled on a table.
type Die struct {
	*dice.Roll
	Odds     *dice.Odds
	Label    string
	Chosen   bool // by kitpress
	Modified bool // something is added to it, or there is a choice of dice, so its reach is unknown
}

// An Entry is one result.
type Entry struct {
	diag.Pos
	Range dice.Range // empty if it cannot be rolled
	Name  []doc.Span
	Text  []doc.Block
	Sub   *Table
	Again bool // it fills up a die that has more sides than the list has entries

	fields []field // the cells of a row
	line   int     // that row, counted from the first of the head
	typed  string  // its range, in a table that is printed as a list
}

type field struct{ header, text string }

// Name returns what the table is called.
func (t *Table) Name() string {
	if t.Title == "" && t.Heading != nil {
		return doc.Plain(t.Heading.Spans)
	}
	return t.Title
}

// Beside reports whether this is a further die column of another table.
func (t *Table) Beside() bool { return t.column > 0 }

// Blank reports whether the entry says nothing.
func (e *Entry) Blank() bool {
	return !e.Again && e.Sub == nil && len(e.Text) == 0 && !slices.ContainsFunc(e.Name, func(span doc.Span) bool {
		return span.Kind != doc.Words || strings.TrimSpace(span.Text) != ""
	})
}

// LeavesBlanks reports whether blank entries are meant: in a form to fill in,
// which has no others, or in a chart of ticks.
func (t *Table) LeavesBlanks() bool {
	return !slices.ContainsFunc(t.Entries, func(e *Entry) bool {
		ticks := len(e.fields) > 1 && !slices.ContainsFunc(e.fields, func(f field) bool { return utf8.RuneCountInString(f.text) > 1 })
		return !e.Blank() && !e.Again && !ticks
	})
}

// Links returns the addresses to which the entry links.
func (e *Entry) Links() (addresses []string) {
	for spans := range doc.AllTexts(e.blocks()) {
		for _, span := range spans {
			if span.Link != nil && span.Link.URL != "" {
				addresses = append(addresses, span.Link.URL)
			}
		}
	}
	return addresses
}

func (e *Entry) blocks() []doc.Block { return append(paragraph(e.Name, e.Pos), e.Text...) }

func paragraph(spans []doc.Span, at diag.Pos) []doc.Block {
	if len(spans) == 0 {
		return nil
	}
	return []doc.Block{&doc.Paragraph{Pos: at, Spans: spans}}
}

// chances returns that of each entry, given that a roll without a result is made again.
func (t *Table) chances() []*big.Rat {
	all, total := make([]*big.Rat, len(t.Entries)), new(big.Rat)
	for i, entry := range t.Entries {
		all[i] = new(big.Rat)
		if !entry.Again {
			total.Add(total, all[i].Set(t.Die.Odds.Chance(entry.Range)))
		}
	}
	for _, chance := range all {
		if total.Sign() > 0 {
			chance.Quo(chance, total)
		}
	}
	return all
}

// maxDieWork is enough for d10000 or 3d100, and keeps a book of absurd headers quick.
const maxDieWork = 150_000

// dieNamed returns an error only for what is dice, but too many.
func dieNamed(label string) (die Die, ok bool, err error) {
	if !strings.ContainsAny(label, "dDwWｄＤ") {
		return die, false, nil
	}
	roll, err := dice.Parse(label)
	if err != nil || roll.Dice() == 0 {
		return die, false, nil
	}
	odds, err := roll.OddsWithin(maxDieWork)
	return Die{Roll: roll, Odds: odds, Label: label}, err == nil, err
}

// plain returns the words of blocks on one line.
func plain(blocks []doc.Block) string {
	var texts []string
	for spans := range doc.AllTexts(blocks) {
		texts = append(texts, doc.Plain(spans))
	}
	return strings.TrimSpace(strings.Join(texts, " "))
}

// cut parts spans after so many bytes of the words of span i.
func cut(spans []doc.Span, i, bytes int) (before, after []doc.Span) {
	before, after = slices.Clone(spans[:i+1]), slices.Clone(spans[i:])
	before[i].Text, after[0].Text = spans[i].Text[:bytes], spans[i].Text[bytes:]
	return trimmed(before, " "), trimmed(after, " ")
}

// trimmed returns spans without these characters at either end.
func trimmed(spans []doc.Span, characters string) []doc.Span {
	return trimmedEnd(trimmedStart(spans, characters), characters)
}

func trimmedStart(spans []doc.Span, characters string) []doc.Span {
	for spans = slices.Clone(spans); len(spans) > 0 && spans[0].Kind == doc.Words; spans = spans[1:] {
		if spans[0].Text = strings.TrimLeft(spans[0].Text, characters); spans[0].Text != "" {
			break
		}
	}
	return spans
}

func trimmedEnd(spans []doc.Span, characters string) []doc.Span {
	for spans = slices.Clone(spans); len(spans) > 0 && spans[len(spans)-1].Kind == doc.Words; spans = spans[:len(spans)-1] {
		last := &spans[len(spans)-1]
		if last.Text = strings.TrimRight(last.Text, characters); last.Text != "" {
			break
		}
	}
	return spans
}

// fill takes an entry's name from the bold words that open it, if they stand
// apart as a name does, or else from its whole first paragraph.
func (e *Entry) fill(blocks []doc.Block) {
	e.Text = blocks
	if len(blocks) == 0 {
		return
	}
	first, ok := blocks[0].(*doc.Paragraph)
	if !ok {
		return
	}
	e.Name, e.Text = first.Spans, blocks[1:]
	end := slices.IndexFunc(first.Spans, func(span doc.Span) bool { return span.Kind == doc.Words && span.Marks&doc.Bold == 0 })
	if end <= 0 || strings.TrimSpace(doc.Plain(first.Spans[:end])) == "" {
		return
	}
	name, rest := trimmedEnd(first.Spans[:end], " .:"), trimmedStart(first.Spans[end:], " ")
	text := rest
	for _, mark := range [...]string{". ", ": ", "– ", "— ", "- "} {
		if len(rest) > 0 && strings.HasPrefix(rest[0].Text+" ", mark) {
			_, text = cut(rest, 0, len(mark)-1)
		}
	}
	if doc.Plain(text) != doc.Plain(rest) || strings.TrimSpace(doc.Plain(first.Spans[:end])) != doc.Plain(name) {
		e.Name, e.Text = name, append(paragraph(text, first.Pos), e.Text...)
	}
}
