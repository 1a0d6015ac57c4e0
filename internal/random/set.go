package random

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"kitpress/internal/diag"
	"kitpress/internal/dice"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

const (
	// MaxColumns is as many as the widest page has room for.
	MaxColumns = 6
	// A table of at least longTable rows is set side by side, if together they
	// stay within narrowLine characters: a line of a two-column page.
	longTable, narrowLine = 12, 56
)

// Options say how a roll block is printed.
type Options struct {
	Odds       bool
	Columns    int    // side by side; 0 to let its shape decide
	Again      string // the words for "Roll again"
	OddsHeader string
}

// A setter makes the boxes that the templates roll and roll-row draw.
type setter struct {
	Options
	levels, figures int
	described       bool // some name has text beside it
	indent, name    int  // the depth and the length of the name that reaches furthest
}

// Set returns the box that prints a table. Like those inside it, it has no design yet.
func (t *Table) Set(title []doc.Span, options Options) *doc.Box {
	s := setter{Options: options}
	s.measure(t, 0)
	box := &doc.Box{Pos: t.Pos, Name: "roll", Title: title, Slots: t.Die.slots(t.Pos)}
	switch {
	case t.grid == nil || s.levels > 0:
	case len(title) == 0 && IsList(t.grid):
		box.Title = headerOf(t.grid)
		t.keepRanges()
		s.measure(t, 0)
	default:
		box.Blocks = []doc.Block{s.asTyped(t)}
		return box
	}
	if grid := s.sideBySide(t); grid != nil {
		box.Blocks = []doc.Block{grid}
		return box
	}
	box.Slots = append(box.Slots, slots(t.Pos, "odds", strconv.FormatBool(s.Odds), "figures", strconv.Itoa(s.figures),
		"levels", strconv.Itoa(s.levels), "described", strconv.FormatBool(s.described))...)
	box.Blocks = s.rows(t, big.NewRat(1, 1), "")
	return box
}

func words(text string, at diag.Pos) []doc.Span {
	if text == "" {
		return nil
	}
	return []doc.Span{{Pos: at, Text: text}}
}

func slots(at diag.Pos, keysAndValues ...string) (all []doc.Slot) {
	for pair := range slices.Chunk(keysAndValues, 2) {
		all = append(all, doc.Slot{Key: pair[0], Value: words(pair[1], at)})
	}
	return all
}

func (d Die) slots(at diag.Pos) []doc.Slot {
	return slots(at, "die", d.Label, "sides", strconv.Itoa(d.Plain()))
}

func length(spans []doc.Span) int { return utf8.RuneCountInString(doc.Plain(spans)) }

func (e *Entry) label() string {
	if e.typed != "" {
		return e.typed
	}
	if len(e.Range) == 0 {
		return "—"
	}
	return e.Range.String()
}

// standsApart reports whether the name has a column of its own. Only text
// that flows, as the rest of an entry does, can hold a page number or a footnote.
func (e *Entry) standsApart() bool {
	return (e.Sub != nil || len(e.Text) > 0) && len(e.Name) > 0 && length(e.Name) <= narrowLine &&
		!slices.ContainsFunc(e.Name, func(span doc.Span) bool { return span.Link != nil || span.Kind != doc.Words && span.Kind != doc.Icon })
}

// indentLength is about how many characters one level of indentation takes.
const indentLength = 6

func (s *setter) measure(t *Table, depth int) {
	s.levels = max(s.levels, depth)
	for _, entry := range t.Entries {
		s.figures = max(s.figures, utf8.RuneCountInString(entry.label()))
		s.described = s.described || entry.standsApart() && len(entry.Text) > 0
		if n := length(entry.Name); entry.standsApart() && depth*indentLength+n > s.indent*indentLength+s.name {
			s.indent, s.name = depth, n
		}
		if entry.Sub != nil {
			s.measure(entry.Sub, depth+1)
		}
	}
}

func (s *setter) blocks(e *Entry) []doc.Block {
	if e.Again {
		return paragraph([]doc.Span{{Pos: e.Pos, Text: s.Again, Marks: doc.Italic}}, e.Pos)
	}
	return e.blocks()
}

func (s *setter) odds(e *Entry, chance *big.Rat) string {
	if !s.Odds {
		return ""
	}
	if e.Again {
		return "—"
	}
	return dice.Percent(chance)
}

// rows returns a box for each entry. branches has a word for each level above:
// whether more entries follow on it.
func (s *setter) rows(t *Table, reached *big.Rat, branches string) (rows []doc.Block) {
	for i, chance := range t.chances() {
		entry := t.Entries[i]
		here := branches + " " + strconv.FormatBool(i+1 < len(t.Entries))
		_, below, _ := strings.Cut(here[1:], " ") // the first level has no branch
		row := &doc.Box{Pos: entry.Pos, Name: "roll-row", Blocks: s.blocks(entry), Slots: slots(entry.Pos,
			"range", entry.label(), "odds", s.odds(entry, chance.Mul(chance, reached)), "branches", below, "number", strconv.Itoa(i+1),
			"levels", strconv.Itoa(s.levels), "figures", strconv.Itoa(s.figures),
			"name-depth", strconv.Itoa(s.indent), "name-length", strconv.Itoa(s.name))}
		if entry.standsApart() {
			row.Title, row.Blocks = entry.Name, entry.Text
		}
		if entry.Sub == nil {
			rows = append(rows, row)
			continue
		}
		row.Slots = append(row.Slots, entry.Sub.Die.slots(entry.Pos)...)
		rows = append(rows, &doc.Box{Pos: entry.Pos, Name: "keep", Blocks: append([]doc.Block{row}, s.rows(entry.Sub, chance, here)...)})
	}
	return rows
}

// sideBySide returns nil unless the entries are to stand in several columns.
func (s *setter) sideBySide(t *Table) *doc.Table {
	if s.levels > 0 {
		return nil
	}
	var rows []doc.Row
	for i, chance := range t.chances() {
		entry := t.Entries[i]
		cells := []doc.Cell{{Blocks: paragraph(words(entry.label(), entry.Pos), entry.Pos), Header: true, Align: style.AlignCenter},
			{Blocks: s.blocks(entry), Align: style.AlignLeft}}
		if s.Odds {
			cells = append(cells, doc.Cell{Blocks: paragraph(words(s.odds(entry, chance), entry.Pos), entry.Pos), Align: style.AlignRight})
		}
		rows = append(rows, doc.Row{Pos: entry.Pos, Cells: cells})
	}
	columns := s.Columns
	if columns == 0 {
		columns = columnsFor(rows)
	}
	if columns = min(columns, len(rows)); columns < 2 {
		return nil
	}
	return &doc.Table{Pos: t.Pos, Body: folded(rows, columns)}
}

// cellRoom is about how many characters a cell's padding takes.
const cellRoom = 3

// columnsFor returns how many times a table fits side by side.
func columnsFor(rows []doc.Row) int {
	if len(rows) < longTable {
		return 1
	}
	widths := make([]int, len(rows[0].Cells))
	for _, row := range rows {
		if len(row.Cells) != len(widths) {
			return 1
		}
		for i, cell := range row.Cells {
			if len(cell.Blocks) > 1 || cell.ColSpan > 1 || cell.RowSpan > 1 {
				return 1
			}
			for _, block := range cell.Blocks {
				text, ok := block.(*doc.Paragraph)
				if !ok || slices.ContainsFunc(text.Spans, func(span doc.Span) bool { return span.Link != nil }) {
					return 1
				}
				// Wide scripts take three bytes, and two characters' room.
				widths[i] = max(widths[i], (length(text.Spans)+len(doc.Plain(text.Spans)))/2)
			}
		}
	}
	width := 0
	for _, each := range widths {
		width += each + cellRoom
	}
	return max(min(narrowLine/width, len(rows)/(longTable/2), 3), 1)
}

// folded returns rows, which are equally long, cut into parts that stand side by side.
func folded(rows []doc.Row, parts int) []doc.Row {
	out := make([]doc.Row, (len(rows)+parts-1)/parts)
	for i, row := range rows {
		at := &out[i%len(out)]
		at.Pos = at.Pos.Or(row.Pos)
		at.Cells = append(at.Cells, row.Cells...)
	}
	return out
}

// SetGrid returns a table that holds these random tables as it is printed: its
// ranges head their rows, and if it is long and narrow it stands side by side.
func SetGrid(typed *doc.Table, tables []*Table) *doc.Table {
	grid := *typed
	grid.Body = slices.Clone(grid.Body)
	spanned := slices.ContainsFunc(grid.Body, func(row doc.Row) bool {
		return slices.ContainsFunc(row.Cells, func(cell doc.Cell) bool { return cell.RowSpan > 1 || cell.ColSpan > 1 })
	})
	if spanned {
		return typed
	}
	for i, row := range grid.Body {
		grid.Body[i].Cells = slices.Clone(row.Cells)
		for _, t := range tables {
			for _, column := range t.halves {
				if column < len(row.Cells) {
					grid.Body[i].Cells[column] = asRange(row.Cells[column])
				}
			}
		}
	}
	if len(tables) > 1 || len(tables[0].halves) > 1 || len(grid.Head) != 1 {
		return &grid
	}
	if parts := columnsFor(slices.Concat(grid.Head, grid.Body)); parts > 1 && len(grid.Body) >= longTable {
		grid.Head, grid.Body = folded(slices.Repeat(grid.Head, parts), parts), folded(grid.Body, parts)
	}
	return &grid
}

// asRange makes a cell head its row, with a dash where a hyphen stood between two numbers.
func asRange(cell doc.Cell) doc.Cell {
	cell.Header = true
	if len(cell.Blocks) != 1 {
		return cell
	}
	if text, ok := cell.Blocks[0].(*doc.Paragraph); ok && len(text.Spans) == 1 && text.Spans[0].Marks&doc.Verbatim == 0 {
		span := text.Spans[0]
		from, to, _ := strings.Cut(span.Text, "-")
		if from != "" && to != "" && strings.Trim(from+to, "0123456789") == "" {
			span.Text = from + "–" + to
			cell.Blocks = paragraph([]doc.Span{span}, text.Pos)
		}
	}
	return cell
}

// longestLabel is that of 1d100.
const longestLabel = 5

// DieBox returns the box that draws a header which is only a die, or nil.
func DieBox(header *doc.Paragraph) *doc.Box {
	label := strings.TrimSpace(doc.Plain(header.Spans))
	if len(label) > longestLabel || slices.ContainsFunc(header.Spans, func(span doc.Span) bool {
		return span.Kind != doc.Words || span.Link != nil
	}) {
		return nil
	}
	die, ok := headerDie(label)
	if !ok {
		return nil
	}
	die.Label = label
	return &doc.Box{Pos: header.Pos, Name: "die", Slots: die.slots(header.Pos)}
}
