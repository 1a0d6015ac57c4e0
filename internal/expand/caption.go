package expand

import (
	"slices"
	"strings"

	"kitpress/layout/doc"
)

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
			likeFirst := (end-start)%2 == 0
			if isTable := likeFirst == tableFirst; isTable && !wantsCaption(blocks[end]) || !isTable && captionOf(blocks[end]) == nil {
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
			out = append(append(out, blocks[done:i]...), &captioned)
			done = i + 2
		}
		start = next
	}
	if out == nil {
		return blocks
	}
	return append(out, blocks[done:]...)
}
