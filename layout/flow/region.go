package flow

import (
	"slices"

	"kitpress/layout/doc"
)

// A region is strips that run through one set of columns. Regions stand one
// under another, so the columns of each are balanced where it ends.
type region struct {
	strips   []strip
	columns  int
	width    length // of all its columns
	below    length
	heads    bool // an opener, which brings its own space
	floats   bool // text that follows may go before it to fill a hole
	sideways bool

	side []strip // in the side panel
	// widen sets the rest again from a block on, once the panel has ended. It may be nil.
	widen func(block int) []region
}

// A stretch is neighbouring blocks that one goroutine sets.
type stretch struct {
	blocks  []doc.Block
	asides  []doc.Block
	regions []region
}

// longestStretch is how many blocks are worth a turn on another core.
const longestStretch = 150

// stretches divides blocks where the two sides can be set apart.
func (b *book) stretches(blocks []doc.Block) []*stretch {
	panel := b.Panel > 0 && slices.ContainsFunc(blocks, isAside)
	all := []*stretch{{}}
	for i, block := range blocks {
		last := all[len(all)-1]
		if panel && isAside(block) {
			last.asides = append(last.asides, block)
			continue
		}
		last.blocks = append(last.blocks, block)
		if panel && isWide(block) {
			from := wideStart(last.blocks, len(last.blocks)-1, 0)
			all = append(all, &stretch{blocks: last.blocks[from:]}, &stretch{})
			last.blocks = last.blocks[:from]
		} else if !panel && len(last.blocks) >= longestStretch && standsApart(block, at(blocks, i+1)) {
			all = append(all, &stretch{})
		}
	}
	return all
}

// standsApart reports whether neither of two neighbours affects how the other is set.
func standsApart(block, next doc.Block) bool {
	_, stats := next.(*statBlock)
	return !isBreak(block) && !leadsOn(block) && (isHeading(next) || stats)
}

func isAside(block doc.Block) bool {
	box, ok := block.(*doc.Box)
	return ok && box.Name == "aside"
}

func isHeading(block doc.Block) bool {
	switch block.(type) {
	case *section, *doc.Heading:
		return true
	}
	return false
}

// leadsOn reports whether a block means nothing without the one after it.
func leadsOn(block doc.Block) bool {
	p, ok := block.(*doc.Paragraph)
	return isHeading(block) || ok && (isLeadIn(p) || isInvisible(p))
}

func (b *book) setStretch(st *stretch) {
	if len(st.asides) == 0 {
		st.regions, st.blocks = b.regions(st.blocks, b.area.W), nil
		return
	}
	side := b.newSetter(b.Panel, b.area.H)
	side.blocks(st.asides)
	width := b.area.W - b.Panel - b.Gutter
	st.regions = b.regions(st.blocks, width)
	if len(st.regions) == 0 || st.regions[0].width != width {
		st.regions = slices.Insert(st.regions, 0, region{columns: b.Columns, width: width})
	} else if len(st.regions) == 1 {
		st.regions[0].widen = func(block int) []region { return b.regions(st.blocks[block-1:], b.area.W) }
	}
	st.regions[0].side = side.g.finish()
}

// regions sets blocks in columns, but for those that need the page's width.
func (b *book) regions(blocks []doc.Block, width length) (regions []region) {
	s := b.newSetter(b.columnWidth(width), b.area.H)
	s.g.strips = make([]strip, 0, 3*len(blocks)+4)
	flush := func() {
		if r := (region{columns: b.Columns, width: width, below: s.g.space, strips: s.g.finish()}); len(r.strips) > 0 {
			regions = append(regions, r)
		}
	}
	before := make([]galley, len(blocks)) // to take back what turns out to be wide
	fits, floor := b.fits(s, blocks), 0
	for i := range blocks {
		before[i] = *s.g
		if width != b.area.W && (i == 0 || !leadsOn(blocks[i-1])) {
			s.g.marks = append(s.g.marks, mark{block: i + 1})
		}
		fit := fits[i]
		if fit == inColumn {
			s.cramped = false
			s.block(blocks, i)
			if !s.cramped || s.width == b.area.W {
				continue
			}
			fit = acrossPage
		}
		from := wideStart(blocks, i, floor)
		*s.g = before[from]
		marks := s.g.marks
		s.g.marks = nil
		flush()
		regions = append(regions, b.wideRegion(blocks[from:i+1], marks, fit))
		*s.g, floor = galley{}, i+1
	}
	flush()
	return regions
}

// joined returns the regions of stretches, with the columns of neighbours run together.
func (b *book) joined(stretches []*stretch) (regions []region) {
	var run []region
	flush := func() {
		if len(run) > 0 {
			regions = append(regions, merged(run...))
			run = nil
		}
	}
	for _, st := range stretches {
		for _, r := range st.regions {
			if len(run) > 0 && !run[0].runsInto(&r) {
				flush()
			}
			run = append(run, r)
		}
		st.regions = nil
	}
	flush()
	return regions
}

func (r *region) runsInto(next *region) bool {
	return r.columns == next.columns && r.width == next.width && next.side == nil && r.side == nil &&
		!r.floats && !next.floats && !r.sideways && !next.sideways
}

func merged(run ...region) region {
	if len(run) == 1 {
		return run[0]
	}
	n := 0
	for _, r := range run {
		n += len(r.strips)
	}
	all := run[0]
	all.strips = make([]strip, 0, n)
	for _, r := range run {
		start := len(all.strips)
		all.strips = append(all.strips, r.strips...)
		if start > 0 && len(r.strips) > 0 {
			all.strips[start].space = max(all.strips[start].space, all.below)
		}
		all.below = r.below
	}
	return all
}
