package flow

import "kitpress/layout/doc"

// A fit is the room that a block needs.
type fit uint8

const (
	inColumn fit = iota
	acrossPage
	turned
	paired // in two columns, on a page that has one
)

func (b *book) fitOf(s setter, block doc.Block) fit {
	wide := isWide(block)
	switch block := block.(type) {
	case *doc.Picture:
		wide = wantsWidth(block.Image, s.width)
	case *grid:
		if wide = !s.suitsColumn(block); wide && b.area.H > b.area.W && len(block.columns) > 1 && !s.tighten(block, b.area.W) {
			return turned
		}
	case *doc.Box:
		if table, ok := at(block.Blocks, 0).(*doc.Table); ok && wide && len(block.Blocks) == 1 && b.fitOf(s, s.newGrid(table)) == turned {
			return turned
		}
	}
	if wide && s.width < b.area.W {
		return acrossPage
	}
	return inColumn
}

func (b *book) isAlike(s setter, g, other *grid) bool {
	return len(g.columns) == len(other.columns) && b.isHalf(s, g) == b.isHalf(s, other)
}

// isHalf reports whether a table would leave half of a broad column empty.
func (b *book) isHalf(s setter, g *grid) bool {
	return s.width == b.area.W && s.width > widestLoose*s.body.Size && b.Gutter > 0 &&
		total(g.columns, most) <= (s.width-b.Gutter)/2 && s.sideBySide(g) <= 1
}

// fits returns the room that each block needs, and puts its grid in each table's place.
// Tables of one shape that follow one another are set alike.
func (b *book) fits(s setter, blocks []doc.Block) []fit {
	fits := make([]fit, len(blocks))
	var alike []int
	settle := func() {
		wide := 0
		for _, i := range alike {
			if fits[i] != inColumn {
				wide++
			}
		}
		pairs := len(alike) > 2 && wide == 0 && b.isHalf(s, blocks[alike[0]].(*grid))
		for _, i := range alike {
			if pairs {
				fits[i] = paired
			} else if wide*3 >= len(alike) {
				fits[i] = max(fits[i], acrossPage)
			}
		}
		alike = alike[:0]
	}
	for i, block := range blocks {
		if table, ok := block.(*doc.Table); ok {
			blocks[i] = s.newGrid(table)
		}
		fits[i] = b.fitOf(s, blocks[i])
		g, ok := blocks[i].(*grid)
		if len(alike) > 0 && !leadsOn(block) && (!ok || !b.isAlike(s, g, blocks[alike[0]].(*grid))) {
			settle()
		}
		if ok {
			alike = append(alike, i)
		}
	}
	settle()
	return fits
}

// isWide reports whether the author or a template asked for the page's width.
func isWide(block doc.Block) bool {
	if box, ok := block.(*doc.Box); ok {
		if box.Name == "wide" {
			return true
		}
		block = box.Design
	}
	placed, ok := block.(interface{ Placement() Placement })
	return ok && placed.Placement().Wide
}

// isBrief reports whether a block reads well even across the whole page.
func isBrief(block doc.Block) bool {
	const longest = 260 // bytes: two or three lines
	p, ok := block.(*doc.Paragraph)
	return ok && len(doc.Plain(p.Spans)) <= longest
}

// wideStart returns the first of the blocks that go with a wide one: its headings,
// and a few words that would be lost in columns between them and it. Blocks before
// floor are already wide.
func wideStart(blocks []doc.Block, i, floor int) int {
	for i > floor && leadsOn(blocks[i-1]) {
		i--
	}
	if i > floor && !isHeading(blocks[i]) && isBrief(blocks[i-1]) && (i-1 == floor || isHeading(blocks[i-2])) {
		for i--; i > floor && leadsOn(blocks[i-1]); {
			i--
		}
	}
	return i
}

func (b *book) wideRegion(blocks []doc.Block, marks []mark, fit fit) region {
	s := b.newSetter(b.area.W, b.area.H)
	if fit == turned {
		s = b.newSetter(b.area.H, b.area.W)
	}
	columns, width := 1, s.width
	if fit == paired {
		columns, s.width = 2, (width-b.Gutter)/2
	}
	s.g.marks = marks
	s.blocks(blocks)
	_, picture := blocks[0].(*doc.Picture)
	return region{below: s.g.space, strips: s.g.finish(), columns: columns, width: width,
		sideways: fit == turned, floats: picture || fit == turned && len(blocks) == 1}
}
