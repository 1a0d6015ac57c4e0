package random

import (
	"slices"
	"strings"

	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// IsList reports whether a table says no more than a roll block's list does: it
// has a die, one header beside it, and a range and a result in each row.
func IsList(grid *doc.Table) bool {
	if len(grid.Head) != 1 || len(grid.Caption) > 0 || len(grid.Key) > 0 || !Headed(grid) {
		return false
	}
	for _, row := range slices.Concat(grid.Head, grid.Body) {
		if len(row.Cells) != 2 || slices.ContainsFunc(row.Cells, func(c doc.Cell) bool { return c.Tint != "" || c.RowSpan > 1 || c.ColSpan > 1 }) {
			return false
		}
		if _, onlyWords := wordsIn(row.Cells[0]); !onlyWords {
			return false
		}
	}
	header, _ := wordsIn(grid.Head[0].Cells[0])
	if _, onlyDie, _ := dieNamed(header); !onlyDie || headerOf(grid) == nil {
		return false
	}
	tables := FromGrid(grid, nil)
	return len(tables) == 1 && len(tables[0].Entries) == len(grid.Body)
}

// spansIn returns nil unless a cell is one paragraph.
func spansIn(cell doc.Cell) []doc.Span {
	if len(cell.Blocks) == 1 {
		if text, ok := cell.Blocks[0].(*doc.Paragraph); ok {
			return text.Spans
		}
	}
	return nil
}

func wordsIn(cell doc.Cell) (text string, onlyWords bool) {
	spans := spansIn(cell)
	return doc.Plain(spans), spans != nil && !slices.ContainsFunc(spans, func(s doc.Span) bool { return s.Kind != doc.Words || s.Link != nil })
}

// headerOf returns the words above the results.
func headerOf(grid *doc.Table) []doc.Span { return spansIn(grid.Head[0].Cells[1]) }

// keepRanges has the entries of a table that IsList print their ranges as typed.
func (t *Table) keepRanges() {
	for i, row := range t.grid.Body {
		t.Entries[i].typed, _ = wordsIn(asRange(row.Cells[0]))
	}
}

// asTyped returns a roll block's table with all its columns and rows, and one more column for odds.
func (s *setter) asTyped(t *Table) *doc.Table {
	grid := *t.grid
	if s.Odds {
		odds := make([][]string, len(grid.Head)+len(grid.Body))
		for i, chance := range t.chances() {
			entry := t.Entries[i]
			odds[entry.line] = append(odds[entry.line], s.odds(entry, chance))
		}
		rows := slices.Concat(grid.Head, grid.Body)
		for i, row := range rows {
			text := strings.Join(odds[i], " / ") // halves that stand side by side
			if i == max(len(grid.Head)-1, 0) {
				text = s.OddsHeader
			}
			rows[i].Cells = append(slices.Clip(row.Cells), doc.Cell{Blocks: paragraph(words(text, row.Pos), row.Pos), Align: style.AlignRight})
		}
		grid.Head, grid.Body = rows[:len(grid.Head)], rows[len(grid.Head):]
	}
	return SetGrid(&grid, []*Table{t})
}
