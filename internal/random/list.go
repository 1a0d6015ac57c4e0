package random

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/dice"
	"kitpress/internal/lazy"
	"kitpress/layout/doc"
)

// MaxWeight is the sides of the largest die that is rolled in one throw, d1000.
const MaxWeight = 1000

// realDice are in the order in which they are chosen.
var realDice = [...]struct {
	label string
	sides int
}{{"d2", 2}, {"d3", 3}, {"d4", 4}, {"d6", 6}, {"d8", 8}, {"d10", 10}, {"d12", 12},
	{"d20", 20}, {"d66", 36}, {"d100", 100}, {"d666", 216}, {"d1000", 1000}}

// RealDie returns the die that has so many sides, or "".
func RealDie(sides int) string {
	for _, die := range realDice {
		if die.sides == sides {
			return die.label
		}
	}
	return ""
}

// Title returns the title of a roll block, without the die that may open it.
func Title(box *doc.Box) (die string, title []doc.Span) {
	// The first word runs on through {{ }}, as in d{{ sides }}, which counts as a number until it is worked out.
	word, last, end := "", 0, 0
	for i, span := range box.Title {
		if span.Kind == doc.Placeholder {
			word, last, end = word+"6", i, -1
			continue
		}
		if span.Kind != doc.Words {
			break
		}
		part, _, ended := strings.Cut(span.Text, " ")
		word, last, end = word+part, i, len(part)
		if ended {
			break
		}
	}
	if roll, err := dice.Parse(word); (err != nil || roll.Dice() == 0) && !dice.Resembles(word) {
		return "", box.Title
	}
	if end < 0 {
		return word, box.Title[last+1:]
	}
	_, title = cut(box.Title, last, end)
	return word, title
}

var (
	weight = lazy.Regexp(`^(\\?)(\d+) ?[x×](?: |$)`)
	subDie = lazy.Regexp(` ?\((\d*[dDwW][^ ()]*)\)$`)
)

// FromBlock reads a roll block, which holds a list or a table whose first header is a die.
func FromBlock(box *doc.Box, above *doc.Heading) (*Table, error) {
	label, title := Title(box)
	var items []doc.Item
	for _, block := range box.Blocks {
		if list, ok := block.(*doc.List); ok {
			items = append(items, list.Items...)
			continue
		}
		if grid, ok := block.(*doc.Table); ok && len(box.Blocks) == 1 {
			if tables := FromGrid(grid, above); len(tables) == 1 && (label == "" || sameDie(label, tables[0].Die)) {
				tables[0].Title, tables[0].grid = doc.Plain(title), grid
				return tables[0], nil
			}
			return nil, diag.Errorf(grid.Pos, "a table in a roll block must have one die, as its first header").
				Hintf("head its first column with the die, or write a list")
		}
		return nil, diag.Errorf(block.Place(), "a roll block holds only the list of its results").
			Hintf("move this above or below the block, or indent it under an entry")
	}
	if len(items) == 0 {
		return nil, diag.Errorf(box.Pos, "this roll block has no entries").Hintf(`start each on a line of its own with "- "`)
	}
	table, err := fromList(items, label, box.Pos)
	if err != nil {
		return nil, err
	}
	table.Title, table.Heading = doc.Plain(title), above
	return table, nil
}

func sameDie(label string, die Die) bool {
	roll, err := dice.Parse(label)
	return err == nil && roll.String() == die.Roll.String()
}

func fromList(items []doc.Item, label string, at diag.Pos) (*Table, error) {
	t := &Table{Pos: at}
	var weights []int
	var problems []error
	for _, item := range items {
		entry, weight, err := fromItem(item)
		t.Entries = append(t.Entries, entry)
		weights = append(weights, weight)
		problems = append(problems, err)
		t.Weight += weight
	}
	if err := t.choose(label); err != nil {
		problem := *err
		problem.Pos = at
		problems = append(problems, &problem)
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	t.number(weights)
	return t, nil
}

func fromItem(item doc.Item) (entry *Entry, times int, err error) {
	entry, times = &Entry{Pos: item.Pos}, 1
	var blocks []doc.Block
	var below []doc.Item
	for _, block := range item.Blocks {
		if list, ok := block.(*doc.List); ok {
			below = append(below, list.Items...)
		} else {
			blocks = append(blocks, block)
		}
	}
	var label string
	if len(blocks) > 0 {
		if first, ok := blocks[0].(*doc.Paragraph); ok {
			spans := first.Spans
			if times, spans = cutWeight(spans); times < 1 || times > MaxWeight {
				return entry, 1, diag.Errorf(item.Pos, "a weight must be from 1 to the limit of %d", MaxWeight).
					Hintf(`if this is text, put \ before it`)
			}
			if below != nil {
				label, spans = cutDie(spans)
			}
			blocks = append(paragraph(spans, first.Pos), blocks[1:]...)
		}
	}
	entry.fill(blocks)
	if below == nil {
		return entry, times, nil
	}
	if label == "" {
		label, entry.Name = cutDie(entry.Name)
	}
	entry.Sub, err = fromList(below, label, item.Pos)
	return entry, times, err
}

// cutWeight reads "3x ". The x must have been typed here, so that a cell's "2x Rope" stays text.
func cutWeight(spans []doc.Span) (int, []doc.Span) {
	text := ""
	for i, span := range spans[:min(len(spans), 3)] {
		if span.Kind != doc.Words || span.Marks&^doc.Verbatim != 0 || span.Link != nil {
			break
		}
		before := len(text)
		text += span.Text
		match := weight().FindStringSubmatch(text)
		switch {
		case match == nil:
			continue
		case span.Marks != 0 || len(match[0]) == len(text) && i+1 < len(spans) && !strings.HasSuffix(text, " "):
		case match[1] != "":
			_, rest := cut(spans, 0, 1)
			return 1, rest
		default:
			times, _ := strconv.Atoi(match[2])
			_, rest := cut(spans, i, len(match[0])-before)
			return times, rest
		}
		break
	}
	return 1, spans
}

// cutDie reads the "(d6)" at the end of an entry that has a table under it.
func cutDie(spans []doc.Span) (string, []doc.Span) {
	text := doc.Plain(spans)
	match := subDie().FindStringSubmatch(text)
	if match == nil {
		return "", spans
	}
	if _, err := dice.Parse(match[1]); err != nil && !dice.Resembles(match[1]) {
		return "", spans
	}
	left := len(match[0])
	for i, span := range slices.Backward(spans) {
		if span.Kind != doc.Words {
			break
		}
		if left <= len(span.Text) {
			before, _ := cut(spans, i, len(span.Text)-left)
			return match[1], before
		}
		left -= len(span.Text)
	}
	return "", spans
}

// choose takes the die that is named, or else the smallest real one that the
// entries share out evenly, or else the smallest that has room for them.
func (t *Table) choose(label string) *diag.Problem {
	chosen := label == ""
	for _, die := range realDice {
		// Only a d1000 shares out 40 evenly, and nobody would throw one for that.
		if label == "" && die.sides%t.Weight == 0 && (die.sides <= 100 || die.sides == t.Weight) {
			label = die.label
		}
	}
	for _, die := range realDice {
		if label == "" && die.sides > t.Weight {
			label = die.label
		}
	}
	if label == "" {
		return diag.Errorf(t.Pos, "no real die has the %d sides that this list needs", t.Weight).
			Hintf("divide it into sub-tables, or name a die, as in ::: roll d%d", t.Weight)
	}
	roll, err := dice.Parse(label)
	if err == nil && roll.Dice() == 0 {
		return diag.Errorf(t.Pos, "%s throws no dice", label).Hintf("name a die such as d6, or leave it out to have it chosen")
	} else if err == nil {
		t.Die, _, err = dieNamed(label)
	}
	t.Die.Chosen = chosen
	problem, _ := errors.AsType[*diag.Problem](err)
	return problem
}

// Fits reports whether a list's entries share out its die with nothing left over.
func (t *Table) Fits() bool {
	sides := len(t.Die.Odds.Outcomes)
	return sides == t.Weight || t.Die.Plain() > 0 && sides%t.Weight == 0
}

func (t *Table) number(weights []int) {
	left, each := t.Die.Odds.Outcomes, 1
	if t.Fits() {
		each = len(left) / t.Weight
	}
	take := func(count int) dice.Range {
		if count = min(count, len(left)); count == 0 {
			return nil
		}
		span := dice.Span{From: left[0].Value, To: left[count-1].Value}
		left = left[count:]
		return dice.Range{span}
	}
	for i, entry := range t.Entries {
		entry.Range = take(weights[i] * each)
	}
	if len(left) > 0 {
		t.Entries = append(t.Entries, &Entry{Pos: t.Pos, Range: take(len(left)), Again: true})
	}
}
