package expand

import (
	"kitpress/internal/random"
	"kitpress/layout/doc"
)

// inRollBlocks gives a kit's plain random tables the look of its roll blocks. Those
// in a box or under no heading, as on a card, are left to the design round them.
func (f *finisher) inRollBlocks(blocks []doc.Block) []doc.Block {
	if !f.Kit || f.job.Box == nil {
		return blocks
	}
	headed := false
	return mapped(blocks, func(block doc.Block) (doc.Block, bool) {
		headed = headed || !isNotHeading(block)
		if grid, ok := block.(*doc.Table); ok && headed && random.IsList(grid) {
			return &doc.Box{Pos: grid.Pos, Name: "roll", Blocks: []doc.Block{grid}, Design: &undesigned{grid.Pos, f.job.Scope}}, true
		}
		return block, false
	})
}
