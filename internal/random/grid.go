package random

import (
	"slices"
	"strings"

	"kitpress/internal/dice"
	"kitpress/internal/lazy"
	"kitpress/layout/doc"
)

// longestHeader is room for "1d100 (22-Card Deck)"; a longer cell is a sentence.
const longestHeader = 40

// headerDie reads "2d6", "d6+", "d6/d12", "d20 Weather" or "Roll (1d8)".
func headerDie(header string) (Die, bool) {
	if len(header) > longestHeader || !strings.ContainsAny(header, "0123456789%F") && !strings.ContainsFunc(header, isWideDigit) {
		return Die{}, false
	}
	if die, ok, _ := dieNamed(header); ok {
		return die, true
	}
	words := strings.FieldsFunc(header, func(r rune) bool { return strings.ContainsRune(" ()/+±:,", r) })
	var found []Die
	for i, word := range words {
		if die, ok, _ := dieNamed(strings.TrimRight(word, "-−")); ok && (i < 2 || found != nil) {
			found = append(found, die)
		}
	}
	if found == nil {
		return Die{}, false
	}
	found[0].Modified = len(found) > 1 || strings.ContainsAny(header, "+±−") || strings.Contains(header+" ", "- ")
	return found[0], true
}

func isWideDigit(r rune) bool { return '０' <= r && r <= '９' }

// Headed reports whether a table's first header is a die.
func Headed(grid *doc.Table) bool {
	for _, rows := range [...][]doc.Row{grid.Head, grid.Body} {
		for _, row := range rows {
			if len(row.Cells) == 0 || row.Cells[0].ColSpan > 1 || !slices.ContainsFunc(row.Cells, isFilled) {
				continue
			}
			_, ok := headerDie(plain(row.Cells[0].Blocks))
			return ok
		}
	}
	return false
}

func isFilled(cell doc.Cell) bool { return len(cell.Blocks) > 0 }

// A line is a row with a place for every column, and the words in each.
type line struct {
	doc.Row
	texts []string
	index int
}

// linesOf repeats a cell that spans rows in each of them, but not its words,
// so that a range is read once.
func linesOf(grid *doc.Table) (lines []line) {
	var above []doc.Cell
	for _, row := range slices.Concat(grid.Head, grid.Body) {
		l, cells := line{Row: doc.Row{Pos: row.Pos.Or(grid.Pos)}, index: len(lines)}, row.Cells
		for i := 0; len(cells) > 0 || i < len(above); i = len(l.Cells) {
			switch {
			case i < len(above) && above[i].RowSpan > 1:
				l.Cells = append(l.Cells, doc.Cell{Blocks: above[i].Blocks, RowSpan: above[i].RowSpan - 1})
				l.texts = append(l.texts, "")
			case len(cells) == 0:
				l.Cells = append(l.Cells, doc.Cell{})
				l.texts = append(l.texts, "")
			default:
				l.Cells, l.texts = append(l.Cells, cells[0]), append(l.texts, plain(cells[0].Blocks))
				for range cells[0].ColSpan - 1 {
					l.Cells = append(l.Cells, doc.Cell{RowSpan: cells[0].RowSpan})
					l.texts = append(l.texts, "")
				}
				cells = cells[1:]
			}
		}
		lines = append(lines, l)
		above = l.Cells
	}
	for i := range lines {
		for len(lines[i].Cells) < len(above) {
			lines[i].Cells = append(lines[i].Cells, doc.Cell{})
			lines[i].texts = append(lines[i].texts, "")
		}
	}
	return lines
}

// FromGrid returns the random tables in a table whose first header is a die:
// mostly one, but several may be stacked in it or stand side by side.
func FromGrid(grid *doc.Table, above *doc.Heading) (tables []*Table) {
	if !Headed(grid) {
		return nil
	}
	lines := linesOf(grid)
	var starts []int
	for i, l := range lines {
		if _, ok := headerDie(l.texts[0]); ok {
			starts = append(starts, i)
		}
	}
	for i, start := range starts {
		end := append(starts, len(lines))[i+1]
		if i == 0 {
			lines[start].Pos = grid.Pos
		}
		for _, t := range fromLines(lines[start], lines[start+1:end]) {
			t.Heading, t.Title = above, doc.Plain(grid.Caption)
			if len(starts) > 1 && t.column+1 < len(lines[start].texts) {
				t.Title = lines[start].texts[t.column+1]
			}
			tables = append(tables, t)
		}
	}
	return tables
}

// A half is a column of ranges, with the columns up to the next.
type half struct {
	table  *Table
	column int
	ranges []dice.Range // by line; nil where there is none
}

func fromLines(header line, body []line) (tables []*Table) {
	var halves []half
	highest := int64(0)
	for column, text := range header.texts {
		die, named := headerDie(text)
		if !named && (text != "" || tables == nil) {
			continue
		}
		if !named {
			die = tables[len(tables)-1].Die
		}
		ranges, ok := rangesIn(body, column, die)
		if !ok && column == 0 {
			return nil
		} else if !ok {
			continue
		}
		reach := reachOf(ranges...)
		if last := len(tables) - 1; last < 0 || reach.From <= highest || named && text != header.texts[tables[last].column] {
			if !named {
				continue
			}
			tables = append(tables, &Table{Pos: header.Pos, Die: die, header: strings.Join(header.texts, "|"), column: column})
		}
		halves = append(halves, half{tables[len(tables)-1], column, ranges})
		highest = reach.To
	}
	if len(halves) == 2 && halves[1].column == 1 && slices.ContainsFunc(body, func(l line) bool { return l.texts[0] == "" && l.texts[1] != "" }) {
		return []*Table{twoStage(header, body, halves[0], halves[1])}
	}
	for i, h := range halves {
		h.table.halves = append(h.table.halves, h.column)
		// Dice that stand next to each other share the columns after them.
		from, to := h.column+1, len(header.texts)
		for _, next := range halves[i+1:] {
			if next.column > from {
				to = next.column
				break
			}
			from++
		}
		for j, l := range body {
			if date().MatchString(l.texts[h.column]) {
				h.table.Dates = append(h.table.Dates, Date{l.Pos, l.texts[h.column]})
			} else if h.ranges[j] != nil {
				h.table.Entries = append(h.table.Entries, entryOf(l, header, h.ranges[j], from, to))
			}
		}
	}
	for _, t := range tables {
		t.settle()
	}
	return tables
}

// twoStage reads a table in which a second die starts afresh under each result of the first.
func twoStage(header line, body []line, first, second half) *Table {
	t := first.table
	t.halves = []int{first.column, second.column}
	for i, l := range body {
		if first.ranges[i] != nil {
			t.Entries = append(t.Entries, entryOf(l, header, first.ranges[i], 2, len(l.Cells)))
		}
		if second.ranges[i] == nil || t.Entries == nil {
			continue
		}
		above := t.Entries[len(t.Entries)-1]
		if above.Sub == nil {
			above.Sub = &Table{Pos: l.Pos, Die: second.table.Die}
		}
		if first.ranges[i] != nil {
			above.Name, above.Text, above.fields = nil, nil, nil
		}
		above.Sub.Entries = append(above.Sub.Entries, entryOf(l, header, second.ranges[i], 2, len(l.Cells)))
	}
	return t
}

const months = `(jan|feb|m[aä]r|mrz|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])`

var date = lazy.Regexp(`(?i)^(\d\d?(-|\. ?)` + months + `|` + months + `[- ]\d\d|20\d\d-\d\d-\d\d|\d\d?[./]\d\d?[./]20\d\d)$`)

// rangesIn reports whether a column is mostly ranges.
func rangesIn(body []line, column int, die Die) ([]dice.Range, bool) {
	ranges, read, unread := make([]dice.Range, len(body)), 0, 0
	for i, l := range body {
		r, ok := dice.ParseRange(l.texts[column], die.Modified || die.Odds.Outcomes[0].Value < 1)
		ranges[i] = r
		if r != nil || date().MatchString(l.texts[column]) {
			read++
		} else if !ok && l.texts[column] != "" {
			unread++
		}
	}
	// A square of a d66's two digits has rows from 1 to 6.
	isSquare := (die.Plain() == 66 || die.Plain() == 666) && reachOf(ranges...).To <= 6
	return ranges, read > unread && !isSquare
}

func reachOf(ranges ...dice.Range) dice.Span {
	reach := dice.Span{From: dice.Open, To: -dice.Open}
	for _, r := range ranges {
		for _, span := range r {
			reach = dice.Span{From: min(reach.From, span.From), To: max(reach.To, span.To)}
		}
	}
	return reach
}

// Reach returns the lowest and the highest result that has an entry.
func (t *Table) Reach() dice.Span {
	ranges := make([]dice.Range, len(t.Entries))
	for i, entry := range t.Entries {
		ranges[i] = entry.Range
	}
	return reachOf(ranges...)
}

func entryOf(l, header line, r dice.Range, from, to int) *Entry {
	entry := &Entry{Pos: l.Pos, Range: r, line: l.index}
	var blocks []doc.Block
	for column := from; column < to; column++ {
		blocks = append(blocks, l.Cells[column].Blocks...)
		entry.fields = append(entry.fields, field{header.texts[column], plain(l.Cells[column].Blocks)})
	}
	entry.fill(blocks)
	return entry
}

// settle reads the 0 on a d10 as 10, and takes a row such as "21+" under a d20 as a sign of modifiers.
func (t *Table) settle() {
	outcomes, sides := t.Die.Odds.Outcomes, int64(t.Die.Plain())
	zeroIsHighest := (sides == 10 || sides == 100 || sides == 1000) && !t.Die.Modified && t.Reach().To < sides
	for _, entry := range t.Entries {
		for i, span := range entry.Range {
			if span.To == dice.Open && span.From > outcomes[len(outcomes)-1].Value || span.From == -dice.Open && span.To < outcomes[0].Value {
				t.Die.Modified = true
			}
			if zeroIsHighest && span.From == 0 {
				entry.Range[i] = dice.Span{From: sides, To: sides}
				if span.To > 0 {
					entry.Range = append(entry.Range, dice.Span{From: 1, To: span.To})
				}
			}
		}
	}
}

// Join returns tables with each that only continues an earlier one made part of it.
func Join(tables []*Table) (joined []*Table) {
	type place struct {
		header string
		column int
	}
	latest := map[place]*Table{}
	for _, t := range tables {
		at := place{t.header, t.column}
		first := latest[at]
		if t.header != "" && first != nil && t.Reach().From > first.Reach().To {
			first.Entries = append(first.Entries, t.Entries...)
			continue
		}
		latest[at] = t
		joined = append(joined, t)
	}
	return joined
}
