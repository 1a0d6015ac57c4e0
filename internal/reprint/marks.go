package reprint

import (
	"kitpress/internal/expand"
	"kitpress/internal/kit"
	"kitpress/internal/pack"
	"kitpress/layout/doc"
)

// Marker returns, for Press.Revise, what puts a bar beside each passage that is not as it was printed.
func (r *Record) Marker() func(*kit.Item, pack.Copy, []doc.Block) []doc.Block {
	versions := map[string]map[kind]*Thing{}
	for name, item := range r.Items {
		versions[name] = versionsOf(item.Things)
	}
	return func(item *kit.Item, c pack.Copy, blocks []doc.Block) []doc.Block {
		old := versions[item.Name][kind{c.Row.ID, "", ""}]
		if c.Holder != nil && old == nil {
			old = versions[item.Name][kind{c.Row.ID, c.Holder.ID(), ""}]
		}
		if old == nil || old.Text == nil {
			return blocks
		}
		changed := map[*doc.Span]bool{}
		passages := read(blocks)
		for _, edit := range edits(old.Text, passages) {
			if edit.new < 0 {
				continue
			}
			for _, spans := range passages[edit.new].spans {
				if len(spans) > 0 {
					changed[&spans[0]] = true
				}
			}
		}
		return expand.Marked(blocks, doc.Changed, func(spans []doc.Span) bool { return changed[&spans[0]] })
	}
}
