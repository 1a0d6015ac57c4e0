package expand

import (
	"slices"

	"kitpress/layout/doc"
)

// A pass changes content. It returns the very slice that it was given if
// nothing in it changes.
type pass interface {
	blocks([]doc.Block) []doc.Block
	spans([]doc.Span) []doc.Span
}

func same[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// update sets a field to its new value, and reports whether that is another.
func update[T any](field *[]T, to []T) bool {
	changed := !same(*field, to)
	*field = to
	return changed
}

// mapped returns the items as change leaves them, and copies them only if it reports a change.
func mapped[T any](items []T, change func(T) (T, bool)) []T {
	out := items
	for i := range items {
		if item, changed := change(items[i]); changed {
			if same(out, items) {
				out = slices.Clone(items)
			}
			out[i] = item
		}
	}
	return out
}

func either(changes ...bool) bool { return slices.Contains(changes, true) }

// inside applies a pass to all that a block holds, and copies the block if that changes.
func inside(p pass, block doc.Block) doc.Block {
	switch old := block.(type) {
	case *doc.Paragraph:
		if b := *old; update(&b.Spans, p.spans(b.Spans)) {
			return new(b)
		}
	case *doc.Heading:
		if b := *old; update(&b.Spans, p.spans(b.Spans)) {
			return new(b)
		}
	case *doc.Picture:
		if b := *old; update(&b.Caption, p.spans(b.Caption)) {
			return new(b)
		}
	case *doc.Quote:
		if b := *old; update(&b.Blocks, p.blocks(b.Blocks)) {
			return new(b)
		}
	case *doc.List:
		if b := *old; update(&b.Items, mapped(b.Items, func(item doc.Item) (doc.Item, bool) {
			changed := update(&item.Blocks, p.blocks(item.Blocks))
			return item, changed
		})) {
			return new(b)
		}
	case *doc.Definitions:
		if b := *old; update(&b.Entries, mapped(b.Entries, func(entry doc.Definition) (doc.Definition, bool) {
			changed := either(update(&entry.Term, p.spans(entry.Term)), update(&entry.Blocks, p.blocks(entry.Blocks)))
			return entry, changed
		})) {
			return new(b)
		}
	case *doc.Box:
		b := *old
		b.Slots = mapped(b.Slots, func(slot doc.Slot) (doc.Slot, bool) {
			changed := update(&slot.Value, p.spans(slot.Value))
			return slot, changed
		})
		b.Title, b.Blocks = p.spans(b.Title), p.blocks(b.Blocks)
		return new(b) // always, for each pass gives it a design
	case *doc.Table:
		b := *old
		key := mapped(b.Key, func(entry doc.KeyEntry) (doc.KeyEntry, bool) {
			changed := either(update(&entry.Label, p.spans(entry.Label)), update(&entry.Meaning, p.spans(entry.Meaning)))
			return entry, changed
		})
		if either(update(&b.Caption, p.spans(b.Caption)), update(&b.Head, insideRows(p, b.Head)),
			update(&b.Body, insideRows(p, b.Body)), update(&b.Key, key)) {
			return new(b)
		}
	}
	return block
}

func insideRows(p pass, rows []doc.Row) []doc.Row {
	return mappedCells(rows, func(cell doc.Cell) (doc.Cell, bool) {
		changed := update(&cell.Blocks, p.blocks(cell.Blocks))
		return cell, changed
	})
}

func mappedCells(rows []doc.Row, change func(doc.Cell) (doc.Cell, bool)) []doc.Row {
	return mapped(rows, func(row doc.Row) (doc.Row, bool) {
		changed := update(&row.Cells, mapped(row.Cells, change))
		return row, changed
	})
}

func firstParagraph(blocks []doc.Block) *doc.Paragraph {
	if len(blocks) == 0 {
		return nil
	}
	paragraph, _ := blocks[0].(*doc.Paragraph)
	return paragraph
}

// withSpans returns blocks with other spans in their first paragraph, or without it if there are none.
func withSpans(blocks []doc.Block, spans []doc.Span) []doc.Block {
	if len(spans) == 0 {
		return blocks[1:]
	}
	paragraph := *firstParagraph(blocks)
	paragraph.Spans = spans
	return append([]doc.Block{&paragraph}, blocks[1:]...)
}
