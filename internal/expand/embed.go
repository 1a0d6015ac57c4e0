package expand

import (
	"slices"
	"strings"

	"kitpress/internal/kit"
	"kitpress/internal/markdown"
	"kitpress/layout/doc"
)

func isEmbed(link *doc.Link) bool { return strings.HasPrefix(link.URL, markdown.EmbedScheme) }

// embed places the note or the section that a ![[Note#Heading]] names. If it
// reports that it cannot, the embed is taken for a link.
func (r *run) embed(l *line, span doc.Span) bool {
	page, section, _ := strings.Cut(strings.TrimPrefix(span.Link.URL, markdown.EmbedScheme), "#")
	name := r.name(span.Pos.File)
	if page != "" {
		name = r.vault().find(r.folder(span.Pos), page)
	}
	if !kit.IsMarkdown(name) || r.stopped() {
		return false
	}
	file, err := r.open(name, span.Pos, r.scope)
	if err != nil || r.includes.holds(file) || file == span.Pos.File && section == "" {
		return false
	}
	blocks, inner := sectionOf(r.tree(file), section), r.enter(file, span.Pos, r.scope)
	if blocks == nil || inner == nil {
		return false
	}
	// Links to its headings should lead to the note itself, not to this copy.
	r.interrupt(l, mapped(inner.blocks(blocks), func(block doc.Block) (doc.Block, bool) {
		heading, ok := block.(*doc.Heading)
		if ok {
			block = &doc.Heading{Pos: span.Pos, Level: heading.Level, Spans: heading.Spans}
		}
		return block, ok
	}))
	return true
}

// sectionOf returns a heading with all that is under it, or the block with a ^name.
func sectionOf(blocks []doc.Block, name string) []doc.Block {
	if name == "" {
		return blocks
	}
	key := looseKey(name[strings.LastIndexByte(name, '#')+1:])
	for i, block := range blocks {
		if heading, ok := block.(*doc.Heading); ok && looseKey(doc.Plain(heading.Spans)) == key {
			length := slices.IndexFunc(blocks[i+1:], func(block doc.Block) bool {
				next, ok := block.(*doc.Heading)
				return ok && next.Level <= heading.Level
			})
			if length < 0 {
				return blocks[i:]
			}
			return blocks[i : i+1+length]
		}
		if paragraph, ok := block.(*doc.Paragraph); ok && slices.ContainsFunc(paragraph.Spans, func(s doc.Span) bool {
			return s.Kind == doc.Anchor && s.Text == name
		}) {
			if len(paragraph.Spans) == 1 && i > 0 { // it names the table or list above
				return blocks[i-1 : i]
			}
			return blocks[i : i+1]
		}
	}
	return nil
}
