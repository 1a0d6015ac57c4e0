package expand

import (
	"cmp"
	"slices"
	"strings"

	"kitpress/internal/diag"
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

// key gives the table above the entries of a key block, and tints the cells
// that say what one of the labels says.
func (r *run) key(s *sequence, box *doc.Box) {
	const example = `- {{ tint("Hit", "good") }} Your rival takes a hit.`
	if n := len(s.blocks); n > 1 && captionOf(s.last()) != nil {
		defer s.add(s.last())
		s.blocks, s.ownsLast = slices.Clone(s.blocks[:n-1]), false
	}
	table := s.lastTable()
	if table == nil {
		r.Problems.Add(diag.Errorf(box.Pos, "this key follows no table").Hintf("put it straight after the table whose cells it explains"))
		return
	}
	if len(box.Title)+len(box.Slots) > 0 {
		r.Problems.Add(diag.Errorf(box.Pos, "a key has no title").Hintf("write ::: key alone on its line"))
	}
	tints := map[string]string{}
	for _, block := range box.Blocks {
		list, ok := block.(*doc.List)
		if !ok {
			r.Problems.Add(diag.Errorf(block.Place(), "a key holds only a list").Hintf("for example: %s", example))
			continue
		}
		for _, item := range list.Items {
			only := onlyParagraph(item.Blocks)
			if only == nil || !slices.ContainsFunc(only.Spans, isCellLook) {
				r.Problems.Add(diag.Errorf(item.Pos, "an entry of a key is one line that starts with a tint").Hintf("for example: %s", example))
				continue
			}
			end := slices.IndexFunc(only.Spans, isCellLook)
			entry := doc.KeyEntry{Tint: only.Spans[end].Inset.Cell.Tint, Label: only.Spans[:end:end], Meaning: without(only.Spans[end:], isCellLook)}
			table.Key, tints[doc.Plain(entry.Label)] = append(table.Key, entry), entry.Tint
		}
	}
	table.Body = mappedCells(table.Body, func(cell doc.Cell) (doc.Cell, bool) {
		only := onlyParagraph(cell.Blocks)
		if only == nil || cell.Header || cell.Tint != "" {
			return cell, false
		}
		cell.Tint = tints[doc.Plain(only.Spans)]
		return cell, cell.Tint != ""
	})
}

// captionOf returns the words of a paragraph "Table: Weapons", or nil. As in
// pandoc, the colon alone will do.
func captionOf(block doc.Block) []doc.Span {
	paragraph, ok := block.(*doc.Paragraph)
	if !ok || paragraph.Spans[0].Kind != doc.Words || paragraph.Spans[0].Marks&(doc.Verbatim|doc.Mono) != 0 {
		return nil
	}
	for _, prefix := range [...]string{"Table:", "table:", ": "} {
		if rest, ok := strings.CutPrefix(paragraph.Spans[0].Text, prefix); ok {
			spans := slices.Clone(paragraph.Spans)
			spans[0].Text = rest
			return without(spans, func(doc.Span) bool { return false })
		}
	}
	return nil
}

func wantsCaption(block doc.Block) bool {
	table, ok := block.(*doc.Table)
	return ok && table.Caption == nil
}

// withCaptions moves captions into their tables. Where tables and captions
// alternate, each caption belongs to the table below it, unless a table comes
// first and a caption last.
func withCaptions(blocks []doc.Block) []doc.Block {
	if len(blocks) < 2 {
		return blocks
	}
	var out []doc.Block
	done := 0
	for start := 0; start < len(blocks)-1; {
		tableFirst, end := wantsCaption(blocks[start]), start
		for ; end < len(blocks); end++ {
			if isTable := (end-start)%2 == 0 == tableFirst; isTable && !wantsCaption(blocks[end]) || !isTable && captionOf(blocks[end]) == nil {
				break
			}
		}
		next := max(end, start+1)
		if tableFirst && (end-start)%2 == 1 {
			start, tableFirst = start+1, false
		}
		for i := start; i+1 < end; i += 2 {
			caption, table := blocks[i], blocks[i+1]
			if tableFirst {
				caption, table = table, caption
			}
			captioned := *table.(*doc.Table)
			captioned.Caption = captionOf(caption)
			out, done = append(append(out, blocks[done:i]...), &captioned), i+2
		}
		start = next
	}
	if out == nil {
		return blocks
	}
	return append(out, blocks[done:]...)
}
