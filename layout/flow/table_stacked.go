package flow

import (
	"slices"
	"strings"

	"kitpress/layout/doc"
)

// unstacked parts each table that is several random tables typed as one, so that
// the head repeated in a new column is the right one.
func unstacked(blocks []doc.Block) []doc.Block {
	out := make([]doc.Block, 0, len(blocks))
	for _, block := range blocks {
		table, ok := block.(*doc.Table)
		if !ok || len(table.Head) != 1 || !startsWithDie(table.Head[0]) || slices.ContainsFunc(table.Body, spansRows) {
			out = append(out, block)
			continue
		}
		for {
			i := slices.IndexFunc(table.Body, IsInnerHead)
			if i < 1 || i == len(table.Body)-1 {
				break
			}
			out = append(out, &doc.Table{Pos: table.Pos, Caption: table.Caption, Head: table.Head, Body: table.Body[:i]})
			table = &doc.Table{Pos: table.Body[i].Pos, Head: table.Body[i : i+1], Body: table.Body[i+1:], Key: table.Key}
		}
		out = append(out, table)
	}
	return out
}

func spansRows(row doc.Row) bool {
	return slices.ContainsFunc(row.Cells, func(cell doc.Cell) bool { return cell.RowSpan > 1 })
}

// IsInnerHead reports whether a row in the body of a random table heads another.
func IsInnerHead(row doc.Row) bool {
	return len(row.Cells) > 1 && startsWithDie(row) && (isEmphasised(&row.Cells[0]) || drawnDie(&row.Cells[0]) != "") &&
		!slices.ContainsFunc(row.Cells[1:], func(cell doc.Cell) bool { return !isEmphasised(&cell) })
}

func startsWithDie(row doc.Row) bool {
	if len(row.Cells) == 0 {
		return false
	}
	p, ok := at(row.Cells[0].Blocks, 0).(*doc.Paragraph)
	return ok && (isDie(doc.Plain(p.Spans)) || isDie(drawnDie(&row.Cells[0])))
}

// drawnDie returns the words for the picture that is all of a cell, or "".
func drawnDie(cell *doc.Cell) string {
	if p, ok := at(cell.Blocks, 0).(*doc.Paragraph); ok && len(p.Spans) == 1 && p.Spans[0].Kind == doc.InlineImage {
		return p.Spans[0].Inset.Image.Alt
	}
	return ""
}

func isDie(words string) bool {
	letter := strings.Trim(words, "0123456789")
	return (letter == "d" || letter == "D") && !strings.HasSuffix(words, letter)
}
