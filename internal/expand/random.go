package expand

import "kitpress/layout/doc"

// rollable is given each block with its expressions worked out, before it is
// finished, and the heading above it, or nil. It returns what is printed for
// one that may be a random table: a roll box, or a table.
func (f *finisher) rollable(block doc.Block, above *doc.Heading) doc.Block {
	box, ok := block.(*doc.Box)
	if !ok || box.Name != "roll" {
		return block
	}
	return &doc.Box{Pos: box.Pos, Name: "keep", Title: box.Title, Blocks: box.Blocks}
}
