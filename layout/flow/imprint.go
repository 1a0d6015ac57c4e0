package flow

import (
	"regexp"
	"slices"
	"sync"

	"kitpress/layout/doc"
	"kitpress/layout/style"
)

var legalWords = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)©|\bcopyright\b|\blicensed under\b|\bCC[ -]BY\b`)
})

// takeNotice removes from a book a first "chapter" that is only a few lines about its copyright.
func (b *book) takeNotice(blocks []doc.Block) (notice, rest []doc.Block) {
	first, ok := at(blocks, 0).(*doc.Heading)
	if !ok || b.Cover == nil || b.TitlePage == Never {
		return nil, blocks
	}
	end := 1 + slices.IndexFunc(blocks[1:], func(block doc.Block) bool {
		other, ok := block.(*doc.Heading)
		return ok && other.Level <= first.Level
	})
	if end == 0 || b.extentOfAll(blocks[:end]) > longestImprint || !isLegal(blocks[:end]) || b.extentOfAll(blocks[end:]) < shortestBook {
		return nil, blocks
	}
	for _, block := range blocks[:end] {
		if h, ok := block.(*doc.Heading); ok {
			block = &doc.Heading{Pos: h.Pos, Level: 4, Spans: h.Spans, ID: h.ID}
		}
		if !isBreak(block) {
			notice = append(notice, block)
		}
	}
	return notice, blocks[end:]
}

func isLegal(blocks []doc.Block) bool {
	for block := range doc.All(blocks) {
		if p, ok := block.(*doc.Paragraph); ok && legalWords().MatchString(doc.Plain(p.Spans)) {
			return true
		}
	}
	return false
}

// takeImprint removes a few lines before the first opener, which would otherwise
// have a page to themselves.
func (o *structure) takeImprint(b *book) {
	end := slices.IndexFunc(o.blocks, isHeading)
	if !o.openers || end <= 0 || b.extentOfAll(o.blocks[:end]) > longestImprint || !slices.ContainsFunc(o.blocks[:end], shows) {
		return
	}
	o.imprint, o.blocks = slices.DeleteFunc(slices.Concat(o.imprint, o.blocks[:end]), isBreak), o.blocks[end:]
}

// setImprint sets blocks at the foot of a page.
func (b *book) setImprint(blocks []doc.Block) []*page {
	base := *b.Sheet.Block("body")
	base.Align, base.Indent, base.Hyphenate = style.AlignStart, 0, false
	s := b.setter(newLook(b.Sheet, &base, "", 1000), min(b.area.W, widestLoose*base.Size), b.area.H)
	s.blocks(blocks)
	pages := b.paginate([]region{{strips: s.g.finish(), columns: 1, width: s.width}})
	if p := pages[0]; len(p.notes) == 0 && len(p.columns) > 0 {
		p.columns[0].at.Y = b.area.H - p.bottom
	}
	return pages
}
