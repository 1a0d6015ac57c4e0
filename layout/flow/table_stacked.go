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
			i := slices.IndexFunc(table.Body, isInnerHead)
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

func isInnerHead(row doc.Row) bool {
	return startsWithDie(row) && !slices.ContainsFunc(row.Cells, func(cell doc.Cell) bool { return !isEmphasised(&cell) })
}

func startsWithDie(row doc.Row) bool {
	if len(row.Cells) == 0 {
		return false
	}
	p, ok := at(row.Cells[0].Blocks, 0).(*doc.Paragraph)
	if !ok {
		return false
	}
	words := strings.ToLower(doc.Plain(p.Spans))
	return len(words) > 1 && strings.Trim(words, "0123456789") == "d"
}
