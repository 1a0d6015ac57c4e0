package flow

import (
	"slices"

	"kitpress/layout/style"
	"kitpress/layout/words"
)

// A page is strips in their places, before any is drawn.
type page struct {
	columns  []column
	notes    []strip
	cover    bool
	opens    bool
	sideways bool
	number   int    // from 1
	bottom   length // of the lowest column
}

// A column is strips at a place within the margins.
type column struct {
	strips  []strip
	at      style.Point
	width   length
	stretch length
}

// A cursor is what is still to be placed. A copy can be moved on by itself.
type cursor struct {
	begun    []region // before rest; never changed in place
	rest     []region
	deferred []region // for the top of the next page
	notes    []strip  // that earlier pages had no room for
}

func (c *cursor) done() bool { return len(c.begun)+len(c.rest)+len(c.deferred) == 0 }

// peek returns the region n places on, or nil.
func (c *cursor) peek(n int) *region {
	if n < len(c.begun) {
		return &c.begun[n]
	} else if n -= len(c.begun); n < len(c.rest) {
		return &c.rest[n]
	}
	return nil
}

func (c *cursor) pop() region {
	r := *c.peek(0)
	if len(c.begun) > 0 {
		c.begun = c.begun[1:]
	} else {
		c.rest = c.rest[1:]
	}
	return r
}

func (c *cursor) push(regions ...region) { c.begun = slices.Concat(regions, c.begun) }

// paginate cuts regions into pages. If the last would hold only a few lines, it tries
// to win them back from the spaces on the pages before.
func (b *book) paginate(regions []region) []*page {
	const reach = 4 // pages
	pages, starts := b.fillPages(cursor{rest: regions})
	n := len(pages)
	if n < 2 || pages[n-1].bottom > b.area.H/3 {
		return pages
	}
	from := max(n-1-reach, 0)
	var best []*page
	for _, keep := range [...]length{550, 700, 850} { // the loosest that saves the page wins
		tighter, _ := b.fillPages(starts[from].squeezed(keep))
		if from+len(tighter) >= n {
			break
		}
		best = tighter
	}
	if best == nil {
		return pages
	}
	return append(pages[:from], best...)
}

// fillPages returns all the pages from a cursor on, and where each starts.
func (b *book) fillPages(c cursor) (pages []*page, starts []cursor) {
	for !c.done() || len(c.notes) > 0 {
		c.push(c.deferred...)
		c.deferred, starts = nil, append(starts, c)
		var p *page
		p, c = b.pageWithNotes(c)
		pages = append(pages, p)
	}
	return pages, starts
}

// squeezed returns a copy of what is left, with so many thousandths of its spaces.
func (c cursor) squeezed(keep length) cursor {
	c.begun, c.rest = slices.Concat(c.begun, c.rest), nil
	for i := range c.begun {
		c.begun[i].strips = squeezed(c.begun[i].strips, keep)
	}
	return c
}

// fillPage places regions one under another until the room is used.
func (b *book) fillPage(c cursor, room length) (*page, cursor) {
	p := &page{}
	var last region
	for c.peek(0) != nil {
		r := c.pop()
		top, empty := length(0), mustFill
		switch {
		case len(p.columns) == 0:
		case r.sideways:
			c.push(r)
			return p, c
		case last.heads:
			top, empty = p.bottom+last.below, kept
		default:
			top, empty = p.bottom+b.between(&last, &r), free
		}
		if r.sideways {
			p.sideways, room = true, b.area.W
		}
		if empty != mustFill && len(r.strips) > 0 && r.strips[0].cost == forced && (r.strips[0].startsPage() || b.Columns == 1) {
			c.push(r)
			break
		}
		r = b.deferFloats(&c, r, room-top)
		p.opens = p.opens || r.heads
		if !b.place(p, &c, r, top, room-top, empty) || r.sideways {
			break
		}
		last = r
	}
	return p, c
}

// mustFill is the cost of leaving a whole page empty, which would never end.
const mustFill cost = 30000

// between returns the space between two regions: more than within a column, so that
// the eye does not read on across it.
func (b *book) between(upper, lower *region) length {
	space := upper.below
	if len(lower.strips) > 0 {
		space = max(space, lower.strips[0].space)
	}
	leading := b.Sheet.Block("body").Leading
	if upper.columns+lower.columns > 2 {
		return max(space, leading*3/4) + leading/3
	}
	return space
}

// deferFloats runs r into the columns beyond any floats that would not fit under it.
func (b *book) deferFloats(c *cursor, r region, room length) region {
	for {
		float, next := c.peek(0), c.peek(1)
		if next == nil || !float.floats || !r.runsInto(next) || len(next.strips) == 0 || next.strips[0].cost == forced {
			return r
		}
		parts := cutter{b.area.H}.balance(r.strips, r.columns, room)
		hole := room - tallest(parts)
		fits := !float.sideways && len(c.deferred) == 0 && heightOf(float.strips)+b.between(&r, float) <= hole
		if parts == nil || fits || hole < b.area.H/8 {
			return r
		}
		c.deferred = append(slices.Clip(c.deferred), c.pop())
		r = merged(r, c.pop())
	}
}

func tallest(parts [][]strip) (height length) {
	for _, part := range parts {
		height = max(height, heightOf(part))
	}
	return height
}

// place puts as much of a region on the page as belongs there, hands the rest back
// to the cursor, and reports whether there was none.
func (b *book) place(p *page, c *cursor, r region, top, room length, empty cost) bool {
	cut := cutter{b.area.H}
	add := func(strips []strip, x, width, height length) {
		if len(strips) == 0 {
			return
		}
		if words.RightToLeft(b.Sheet.Language) && !r.sideways {
			x = b.area.W - x - width
		}
		col := column{strips, style.Point{X: x, Y: top}, width, stretchTo(strips, height)}
		p.columns = append(p.columns, col)
		if col.stretch == 0 {
			height = heightOf(strips)
		}
		p.bottom = max(p.bottom, top+height)
	}
	side := r.side[:atLeastOne(cut.cut(r.side, room, empty), r.side, empty)]
	r.side = r.side[len(side):]

	parts, even := b.cutColumns(r.strips, r.columns, room, empty)
	used := 0
	for _, part := range parts {
		used += len(part)
	}
	widened := false
	if r.widen != nil && len(r.side) == 0 && used < len(r.strips) && len(parts) > 0 {
		last := &parts[len(parts)-1]
		if back, block := lastBlockStart(r.strips[used-len(*last):used+1], b.area.H/5); block > 0 {
			*last, r.strips, used = (*last)[:back], nil, 0
			c.push(r.widen(block)...)
			widened = true
		}
	}
	width := (r.width+b.Gutter)/length(r.columns) - b.Gutter
	for i, part := range parts {
		add(part, length(i)*(width+b.Gutter), width, even)
	}
	add(lengthened(side, p.bottom-top), b.area.W-b.Panel, b.Panel, 0)
	r.strips = r.strips[used:]
	if len(r.strips)+len(r.side) > 0 {
		c.push(r)
		return false
	}
	return !widened
}

// lengthened returns a side panel that ends level with the text beside it, unless
// it would then be mostly empty.
func lengthened(side []strip, height length) []strip {
	lack := height - heightOf(side)
	if len(side) == 0 || lack <= 0 || lack > height/2 {
		return side
	}
	last := side[len(side)-1]
	if last.closes == 0 {
		return side
	}
	foot := strip{height: lack, frame: last.frame.outer(last.closes - 1), closes: 1}
	foot.insets = foot.frame.bottom
	last.closes, last.insets = last.closes-1, last.insets-foot.insets
	return append(slices.Clone(side[:len(side)-1]), last, foot)
}

func atLeastOne(n int, strips []strip, empty cost) int {
	if empty == mustFill {
		return max(n, min(len(strips), 1))
	}
	return n
}

// cutColumns returns what goes in each column, and the height at which they should end.
func (b *book) cutColumns(strips []strip, columns int, room length, empty cost) (parts [][]strip, height length) {
	const fewestLines = 4 // in shallower columns, the eye loses its way
	cut := cutter{b.area.H}
	if len(strips) == 0 {
		return nil, 0
	}
	if parts = cut.balance(strips, columns, room); parts != nil {
		return parts, tallest(parts)
	}
	if empty == free && room < fewestLines*b.Sheet.Block("body").Leading {
		return nil, 0
	}
	all := strips
	for i := range columns {
		if len(strips) == 0 || i > 0 && strips[0].startsPage() {
			break
		}
		if i > 0 && i == columns-1 {
			if at := cut.overrun(strips); at > 0 {
				strips[at].cost = free
				return b.cutColumns(all, columns, room, empty)
			}
		}
		choose := cut.cutBeside
		if i == columns-1 {
			choose = cut.cut
		}
		n := atLeastOne(cut.fillHole(strips, choose(strips, room, empty), room), strips, empty)
		if n == 0 {
			break
		}
		parts = append(parts, strips[:n])
		strips = strips[n:]
	}
	// A few lines left over would stand alone above a wide block.
	const few = 8
	if 0 < len(strips) && len(strips) <= few && columns > 1 {
		if tight := cut.balance(squeezed(all, 600), columns, room); tight != nil {
			return tight, tallest(tight)
		}
	}
	return parts, room
}

// lastBlockStart returns the last strip within reach of the end at which a block
// starts, and that block's number; or 0, 0.
func lastBlockStart(strips []strip, reach length) (index, block int) {
	for i := len(strips) - 1; i > 0 && reach > 0; i-- {
		for _, m := range strips[i].marks {
			if m.block > 0 && strips[i].cost < never {
				return i, m.block
			}
		}
		reach -= strips[i-1].height + strips[i].space
	}
	return 0, 0
}
