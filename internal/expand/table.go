package expand

import (
	"cmp"
	"slices"

	"kitpress/layout/doc"
)

func (r *run) table(typed *doc.Table) *doc.Table {
	table := *typed
	if either(update(&table.Caption, r.spans(table.Caption)), update(&table.Head, r.rows(table.Head)), update(&table.Body, r.rows(table.Body))) {
		return withSpannedCells(new(table))
	}
	return typed
}

func (r *run) rows(rows []doc.Row) []doc.Row {
	return mapped(rows, func(row doc.Row) (doc.Row, bool) {
		changed := update(&row.Cells, r.cells(row.Cells))
		return row, changed
	})
}

func repeats(cell doc.Cell) bool {
	first := firstParagraph(cell.Blocks)
	if first == nil {
		return false
	}
	_, ok := cellLoop(first.Spans[0])
	return ok
}

func (r *run) cells(typed []doc.Cell) []doc.Cell {
	r.spend(len(typed))
	if !slices.ContainsFunc(typed, repeats) {
		return mapped(typed, r.cell)
	}
	var cells []doc.Cell
	for _, cell := range typed {
		add := func(r *run) {
			filled, _ := r.cell(cell)
			cells = append(cells, filled)
		}
		if !repeats(cell) {
			add(r)
			continue
		}
		spans := firstParagraph(cell.Blocks).Spans
		loop, _ := cellLoop(spans[0])
		cell.Blocks = withSpans(cell.Blocks, without(spans, func(span doc.Span) bool { return span == spans[0] }))
		r.repeat(loop, add)
	}
	return cells
}

func (r *run) cell(cell doc.Cell) (doc.Cell, bool) {
	if !update(&cell.Blocks, r.blocks(cell.Blocks)) {
		return cell, false
	}
	return withLook(cell), true
}

// without returns a copy of spans that lacks some, and the space that they leave.
func without(spans []doc.Span, drop func(doc.Span) bool) []doc.Span {
	var l line
	for _, span := range spans {
		if !drop(span) {
			l.add(span)
		}
	}
	return l.take()
}

func isCellLook(span doc.Span) bool { return span.Kind == doc.CellLook }

// withLook gives a cell what the calls of tint and span in it ask for.
func withLook(cell doc.Cell) doc.Cell {
	first := firstParagraph(cell.Blocks)
	if first == nil || !slices.ContainsFunc(first.Spans, isCellLook) {
		return cell
	}
	for _, span := range first.Spans {
		if isCellLook(span) {
			cell.Tint, cell.ColSpan = cmp.Or(span.Inset.Cell.Tint, cell.Tint), cmp.Or(span.Inset.Cell.ColSpan, cell.ColSpan)
		}
	}
	cell.Blocks = withSpans(cell.Blocks, without(first.Spans, isCellLook))
	return cell
}

func width(row doc.Row) (columns int) {
	for _, cell := range row.Cells {
		columns += max(cell.ColSpan, 1)
	}
	return columns
}

// withSpannedCells removes the empty cells that were typed under a span, to
// keep the bars of a row in line with the others. It changes table.
func withSpannedCells(table *doc.Table) *doc.Table {
	columns := 0
	for _, rows := range [...][]doc.Row{table.Head, table.Body} {
		for _, row := range rows {
			columns = max(columns, len(row.Cells))
		}
	}
	trim := func(row doc.Row) (doc.Row, bool) {
		surplus, covered := width(row)-columns, 0
		if surplus <= 0 {
			return row, false
		}
		row.Cells = slices.DeleteFunc(slices.Clone(row.Cells), func(cell doc.Cell) bool {
			if covered > 0 && surplus > 0 && len(cell.Blocks) == 0 && cell.ColSpan <= 1 {
				covered, surplus = covered-1, surplus-1
				return true
			}
			covered = cell.ColSpan - 1
			return false
		})
		return row, true
	}
	table.Head, table.Body = mapped(table.Head, trim), mapped(table.Body, trim)
	return table
}
