package expand

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/layout/doc"
)

// A sequence collects the blocks that some typed blocks make. It joins the
// pieces of a list or a table that directives have parted.
type sequence struct {
	typed       []doc.Block
	blocks      []doc.Block // a part of typed, for as long as they agree
	ownsLast    bool        // the last block is a copy, which may be changed
	atDirective bool        // one begins or ends after the last block
}

func (s *sequence) add(block doc.Block) {
	if n := len(s.blocks); n < len(s.typed) && s.typed[n] == block && s.sharesTyped() {
		s.blocks = s.typed[: n+1 : n+1]
	} else {
		s.blocks = append(s.blocks, block)
	}
	s.ownsLast, s.atDirective = false, false
}

func (s *sequence) sharesTyped() bool {
	return same(s.blocks, s.typed[:min(len(s.blocks), len(s.typed))])
}

func (s *sequence) last() doc.Block {
	if len(s.blocks) == 0 {
		return nil
	}
	return s.blocks[len(s.blocks)-1]
}

func (s *sequence) replaceLast(block doc.Block) {
	if s.sharesTyped() {
		s.blocks = slices.Clone(s.blocks)
	}
	s.blocks[len(s.blocks)-1], s.ownsLast = block, true
}

func (s *sequence) addList(list *doc.List) {
	if len(list.Items) == 0 {
		return
	}
	above, ok := s.last().(*doc.List)
	if !ok || !s.atDirective || above.Ordered != list.Ordered {
		s.add(list)
		return
	}
	if !s.ownsLast {
		above = new(*above)
		above.Items = slices.Clip(above.Items)
		s.replaceLast(above)
	}
	above.Items = append(above.Items, list.Items...)
	above.Tight = above.Tight && list.Tight
	s.atDirective = false
}

// lastTable returns the table that ends the sequence, ready to be changed, or nil.
func (s *sequence) lastTable() *doc.Table {
	table, ok := s.last().(*doc.Table)
	if ok && !s.ownsLast {
		table = new(*table)
		table.Body, table.Key = slices.Clip(table.Body), slices.Clip(table.Key)
		s.replaceLast(table)
	}
	return table
}

// addRows continues the table above, in the manner of its columns, or starts one.
func (s *sequence) addRows(at diag.Pos, rows []doc.Row) {
	table := s.lastTable()
	if table == nil {
		s.add(&doc.Table{Pos: at, Body: rows})
		return
	}
	var model []doc.Cell
	if len(table.Head) > 0 {
		model = table.Head[len(table.Head)-1].Cells
	}
	for _, row := range rows {
		row.Cells = slices.Clone(row.Cells)
		for i := range min(len(row.Cells), len(model)) {
			row.Cells[i].Align = model[i].Align
			row.Cells[i].Header = i == 0 && len(model[0].Blocks) == 0
		}
		table.Body = append(table.Body, row)
	}
}
