package doc

import "iter"

// All yields blocks and all blocks inside them in reading order, a parent
// before its children. It enters cells and footnotes, and a box's Blocks but
// not its Design.
func All(blocks []Block) iter.Seq[Block] {
	return func(yield func(Block) bool) { walk(blocks, yield) }
}

func walk(blocks []Block, yield func(Block) bool) bool {
	for _, block := range blocks {
		if !yield(block) {
			return false
		}
		for spans := range Texts(block) {
			for i := range spans {
				if spans[i].Kind == Footnote && !walk(spans[i].Inset.Note, yield) {
					return false
				}
			}
		}
		for children := range Children(block) {
			if !walk(children, yield) {
				return false
			}
		}
	}
	return true
}

// AllTexts yields the Texts of All the blocks.
func AllTexts(blocks []Block) iter.Seq[[]Span] {
	return func(yield func([]Span) bool) {
		for block := range All(blocks) {
			for spans := range Texts(block) {
				if !yield(spans) {
					return
				}
			}
		}
	}
}

// OnlyParagraph returns nil unless blocks are one paragraph.
func OnlyParagraph(blocks []Block) *Paragraph {
	if len(blocks) != 1 {
		return nil
	}
	paragraph, _ := blocks[0].(*Paragraph)
	return paragraph
}

// Children yields the lists of blocks directly inside a block.
func Children(block Block) iter.Seq[[]Block] {
	return func(yield func([]Block) bool) {
		switch block := block.(type) {
		case *Quote:
			yield(block.Blocks)
		case *Box:
			yield(block.Blocks)
		case *List:
			for _, item := range block.Items {
				if !yield(item.Blocks) {
					return
				}
			}
		case *Definitions:
			for _, entry := range block.Entries {
				if !yield(entry.Blocks) {
					return
				}
			}
		case *Table:
			for _, rows := range [...][]Row{block.Head, block.Body} {
				for _, row := range rows {
					for i := range row.Cells {
						if !yield(row.Cells[i].Blocks) {
							return
						}
					}
				}
			}
		}
	}
}

// Texts yields the inline content that belongs to a block itself, such as a
// caption, and not that of the blocks inside it.
func Texts(block Block) iter.Seq[[]Span] {
	return func(yield func([]Span) bool) {
		switch block := block.(type) {
		case *Paragraph:
			yield(block.Spans)
		case *Heading:
			yield(block.Spans)
		case *Picture:
			yield(block.Caption)
		case *Definitions:
			for _, entry := range block.Entries {
				if !yield(entry.Term) {
					return
				}
			}
		case *Box:
			if !yield(block.Title) {
				return
			}
			for _, slot := range block.Slots {
				if !yield(slot.Value) {
					return
				}
			}
		case *Table:
			if !yield(block.Caption) {
				return
			}
			for _, entry := range block.Key {
				if !yield(entry.Label) || !yield(entry.Meaning) {
					return
				}
			}
		}
	}
}
