package expand

import (
	"slices"

	"kitpress/layout/doc"
)

// Marked returns finished blocks with a mark on each text that chosen reports.
func Marked(blocks []doc.Block, mark doc.Marks, chosen func([]doc.Span) bool) []doc.Block {
	return marker{mark, chosen}.blocks(blocks)
}

type marker struct {
	mark   doc.Marks
	chosen func([]doc.Span) bool
}

func (m marker) blocks(blocks []doc.Block) []doc.Block {
	return mapped(blocks, func(block doc.Block) (doc.Block, bool) {
		marked := inside(m, block)
		return marked, marked != block
	})
}

func (m marker) spans(spans []doc.Span) []doc.Span {
	if len(spans) == 0 || !m.chosen(spans) {
		return spans
	}
	spans = slices.Clone(spans)
	for i := range spans {
		spans[i].Marks |= m.mark
	}
	return spans
}
