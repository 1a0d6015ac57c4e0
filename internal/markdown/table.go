package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/text"

	"kitpress/internal/diag"
	"kitpress/internal/lazy"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// A tableNode is a table of pipes. goldmark's own would drop surplus cells.
type tableNode struct {
	ownNode
	aligns []style.Align // nil without a line of dashes
	rows   []tableRow
	heads  int
}

type tableRow struct {
	offset int
	cells  []tableCell
}

type tableCell struct {
	stretch
	colSpan int  // the Homebrewery's ||
	joinsUp bool // and its ^|
}

// parseTable returns the table that starts lines, if one does, and how many it takes.
func (r *reader) parseTable(lines []text.Segment) (*tableNode, int) {
	line := func(i int) string {
		if i >= len(lines) {
			return ""
		}
		return strings.TrimSpace(r.masked[lines[i].Start:lines[i].Stop])
	}
	if !strings.Contains(line(0), "|") {
		return nil, 0
	}
	ruled := func(i int) bool { return len(line(i)) > 1 && line(i)[0] == '|' && strings.HasSuffix(line(i), "|") }
	heads := 0
	for alignments(line(heads)) == nil && (ruled(heads) || heads == 0) {
		heads++
	}
	aligns, end := alignments(line(heads)), heads+1
	switch {
	case aligns != nil && (heads > 0 || strings.Contains(line(0), "--") || strings.Contains(line(0), ":")):
		// A second line of dashes starts a second table; "| - | - |" is a row.
		restarts := func(i int) bool {
			return line(i+1) != "" && strings.Contains(line(i), "---") && alignments(line(i)) != nil
		}
		for strings.Contains(line(end), "|") && !(restarts(end+1) && end > heads+1) {
			end++
		}
	case ruled(0):
		aligns, heads, end = nil, 0, max(heads, 1)
	default:
		return nil, 0
	}
	table := &tableNode{aligns: aligns, heads: heads, rows: make([]tableRow, 0, end)}
	table.Init(table)
	for i, segment := range lines[:end] {
		if i != heads || aligns == nil {
			table.rows = append(table.rows, r.parseRow(table, r.trim(segment)))
		}
	}
	return table, end
}

// alignments reads the line of dashes under a table's head, or returns nil.
func alignments(line string) []style.Align {
	if strings.Trim(line, "|-: \t") != "" || !strings.Contains(line, "|") {
		return nil
	}
	var aligns []style.Align
	for cell := range strings.SplitSeq(strings.Trim(line, "|"), "|") {
		cell = strings.TrimSpace(cell)
		if !strings.Contains(cell, "-") {
			return nil
		}
		align := style.AlignStart
		switch left, right := cell[0] == ':', cell[len(cell)-1] == ':'; {
		case left && right:
			align = style.AlignCenter
		case left:
			align = style.AlignLeft
		case right:
			align = style.AlignRight
		}
		aligns = append(aligns, align)
	}
	return aligns
}

func (r *reader) parseRow(table *tableNode, line text.Segment) tableRow {
	row := tableRow{offset: line.Start, cells: make([]tableCell, 0, len(table.aligns))}
	start := line.Start
	if r.masked[start] == '|' {
		start++
	}
	for start < line.Stop {
		stop := start
		for stop < line.Stop && (r.masked[stop] != '|' || stop > 0 && r.masked[stop-1] == '\\') {
			stop++
		}
		if last := len(row.cells) - 1; r.homebrewery && stop == start && last >= 0 {
			row.cells[last].colSpan = max(row.cells[last].colSpan, 1) + 1
		} else if r.homebrewery && stop > start && r.masked[stop-1] == '^' {
			row.cells = append(row.cells, tableCell{stretch: r.newStretch(table, text.NewSegment(start, stop-1)), joinsUp: true})
		} else {
			row.cells = append(row.cells, tableCell{stretch: r.newStretch(table, text.NewSegment(start, stop))})
		}
		start = stop + 1
	}
	return row
}

func (r *reader) table(blocks []doc.Block, at diag.Pos, node *tableNode) []doc.Block {
	rows := make([]doc.Row, len(node.rows))
	var above []*doc.Cell // the last cell of each column
	for i, from := range node.rows {
		row := &rows[i]
		row.Pos, row.Cells = r.pos(from.offset), make([]doc.Cell, 0, len(from.cells))
		column := 0
		for _, typed := range from.cells {
			r.inline.inCell = true
			cell := doc.Cell{ColSpan: typed.colSpan, Blocks: r.cellBlocks(typed.stretch)}
			for len(above) <= column {
				above = append(above, nil)
			}
			if column < len(node.aligns) {
				cell.Align = node.aligns[column]
			}
			if joined := above[column]; typed.joinsUp && joined != nil && i != node.heads {
				joined.RowSpan = max(joined.RowSpan, 1) + 1
				joined.Blocks = append(joined.Blocks, cell.Blocks...)
			} else {
				row.Cells = append(row.Cells, cell)
				above[column] = &row.Cells[len(row.Cells)-1]
			}
			column += max(typed.colSpan, 1)
		}
		if i >= node.heads && node.heads > 0 {
			r.checkSurplus(row, max(len(node.aligns), len(rows[node.heads-1].Cells)))
		}
	}
	if node.aligns == nil {
		return append(blocks, &Rows{doc.Table{Pos: at, Body: rows}})
	}
	// Converters leave one empty row at the end. Several are there to be written in.
	if n := len(rows); r.mode == Foreign && n > node.heads+1 && !slices.ContainsFunc(rows[n-1].Cells, isFilled) &&
		slices.ContainsFunc(rows[n-2].Cells, isFilled) && !slices.ContainsFunc(rows[n-2].Cells, func(c doc.Cell) bool { return c.RowSpan > 1 }) {
		rows = rows[:n-1]
	}
	table := &doc.Table{Pos: at, Head: rows[:node.heads:node.heads], Body: rows[node.heads:]}
	findHeads(table)
	return append(blocks, table)
}

func (r *reader) cellBlocks(content stretch) []doc.Block {
	at := r.pos(content.start)
	spans := r.stretchSpans(content)
	if spans == nil {
		return nil
	}
	cell := &struct { // one allocation, for a book may have 100,000 cells
		paragraph doc.Paragraph
		blocks    [1]doc.Block
	}{paragraph: doc.Paragraph{Pos: at, Spans: spans}}
	cell.blocks[0] = &cell.paragraph
	return cell.blocks[:]
}

func (r *reader) checkSurplus(row *doc.Row, columns int) {
	for len(row.Cells) > columns && isEmpty(row.Cells[len(row.Cells)-1]) {
		row.Cells = row.Cells[:len(row.Cells)-1]
	}
	if len(row.Cells) > columns && (r.mode != Kit || !slices.ContainsFunc(row.Cells, hasPlaceholder)) {
		r.problems.Add(diag.Warnf(row.Pos, "surplus-cell",
			"this row has %d cells, but the table's head has %d; all are printed", len(row.Cells), columns).
			Hintf(`add a column to the head, or write \| for a bar inside a cell`))
	}
}

func isEmpty(cell doc.Cell) bool  { return len(cell.Blocks) == 0 }
func isFilled(cell doc.Cell) bool { return len(cell.Blocks) > 0 }

func hasPlaceholder(cell doc.Cell) bool {
	return slices.ContainsFunc(cellSpans(cell), func(s doc.Span) bool { return s.Kind == doc.Placeholder })
}

func cellSpans(cell doc.Cell) []doc.Span {
	if paragraph := firstParagraph(cell.Blocks); paragraph != nil {
		return paragraph.Spans
	}
	return nil
}

// findHeads drops the empty head row that pipe tables force on their writers,
// and takes the row below for the head if it looks like one. Under an empty
// corner, the first column heads the rows.
func findHeads(table *doc.Table) {
	table.Head = slices.DeleteFunc(table.Head, func(row doc.Row) bool { return !slices.ContainsFunc(row.Cells, isFilled) })
	if len(table.Head) == 0 && len(table.Body) > 1 && looksLikeHead(table.Body[0], table.Body[1]) {
		table.Head, table.Body = table.Body[:1:1], table.Body[1:]
	}
	if len(table.Head) == 0 {
		return
	}
	if head := table.Head[len(table.Head)-1].Cells; len(head) > 1 && isEmpty(head[0]) && !slices.ContainsFunc(head[1:], isEmpty) {
		for _, row := range table.Body {
			if len(row.Cells) > 0 && len(row.Cells) >= len(head) {
				row.Cells[0].Header = true
			}
		}
	}
}

var die = lazy.Regexp(`^\d*[dDwW](?:\d+|%)(?:\s|$)`)

func looksLikeHead(first, second doc.Row) bool {
	if !slices.ContainsFunc(first.Cells, isFilled) || len(second.Cells) == 0 {
		return false
	}
	plain := func(cell doc.Cell) bool {
		return slices.ContainsFunc(cellSpans(cell), func(s doc.Span) bool { return s.Marks&doc.Bold == 0 && s.Text != " " })
	}
	text := func(cell doc.Cell) string { return doc.Plain(cellSpans(cell)) }
	hasDigit := func(cell doc.Cell) bool { return strings.ContainsAny(text(cell), "0123456789") }
	numbered := text(second.Cells[0]) != "" && strings.Trim(text(second.Cells[0]), "0123456789–- ") == ""
	return !slices.ContainsFunc(first.Cells, plain) && slices.ContainsFunc(second.Cells, plain) ||
		numbered && (die().MatchString(text(first.Cells[0])) || !slices.ContainsFunc(first.Cells, hasDigit))
}
