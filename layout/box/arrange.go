package box

import (
	"iter"
	"slices"
	"sync"

	"kitpress/layout/style"
)

// usualChildren is how many children are arranged without allocating.
const usualChildren = 8

// slack is the overflow that rounding may cause.
const slack = style.Pt / 10

// A cell is a child that takes room, on its way to a rectangle.
type cell struct {
	style.Rect
	box    *Box
	margin style.Sides
}

func (c *cell) outerHeight() style.Length { return c.margin.Top + c.H + c.margin.Bottom }

// spareCells are kept between pieces, each of which measures dozens of boxes.
var spareCells = sync.Pool{New: func() any { return new([usualChildren]cell) }}

// release gives back cells that are no longer needed.
func release(cells []cell) {
	if cap(cells) == usualChildren {
		spareCells.Put((*[usualChildren]cell)(cells[:usualChildren]))
	}
}

// cells returns b's children that take room, with their widths and their
// distances from the left of b's content.
func (p *painter) cells(b *Box, inner style.Size) []cell {
	cells := spareCells.Get().(*[usualChildren]cell)[:0]
	for _, child := range b.Children {
		if !child.floats() {
			cells = append(cells, cell{box: child, margin: child.Margin.Of(inner.W, inner.H)})
		}
	}
	gap := b.ColumnGap.Of(inner.W)
	if b.Arrange == Row {
		p.spreadRow(cells, b, inner, gap)
		return cells
	}
	columns, align := 1, b.Align.or(Center)
	switch b.Arrange {
	case Grid:
		columns = max(b.Columns, 1)
	case Column:
		align = b.Align
	}
	inner.W = (inner.W+gap)/style.Length(columns) - gap
	for i := range cells {
		c := &cells[i]
		room := inner.W - c.margin.Left - c.margin.Right
		c.W = p.widthAcross(c.box, room, inner)
		c.X = style.Length(i%columns)*(inner.W+gap) + c.margin.Left + c.box.Place.or(align).shift(room-c.W)
	}
	return cells
}

func (p *painter) spreadRow(cells []cell, b *Box, inner style.Size, gap style.Length) {
	spare := inner.W + gap
	var growth int64
	for i := range cells {
		c := &cells[i]
		if c.box.Grow == 0 || c.box.Width.Given {
			c.W = p.naturalWidth(c.box, inner)
		} else {
			c.W = c.box.MinWidth.Of(inner.W)
		}
		spare -= c.margin.Left + c.W + c.margin.Right + gap
		growth += c.box.Grow
	}
	if spare < 0 {
		spare = -narrowWidest(cells, -spare)
	}
	for i := range cells {
		if c := &cells[i]; spare > 0 && c.box.Grow > 0 {
			width := limit(c.W+spare*style.Length(c.box.Grow)/style.Length(growth), Distance{}, c.box.MaxWidth, inner.W)
			spare, growth, c.W = spare-(width-c.W), growth-c.box.Grow, width
		}
	}
	x := b.Align.shift(spare)
	for i := range cells {
		c := &cells[i]
		c.X = x + c.margin.Left
		x = c.X + c.W + c.margin.Right + gap
	}
}

// narrowWidest takes a shortfall from the cells that have no width of their
// own, the widest first, so that short labels keep theirs. It returns what is left.
func narrowWidest(cells []cell, short style.Length) style.Length {
	var yielding []int
	var room style.Length
	for i, c := range cells {
		if !c.box.Width.Given && c.box.Grow == 0 && c.box.Aspect == 0 {
			yielding = append(yielding, i)
			room = room + c.W
		}
	}
	if room < short {
		return short
	}
	slices.SortStableFunc(yielding, func(a, b int) int { return int(cells[a].W - cells[b].W) })
	room -= short
	for n, i := range yielding {
		cells[i].W = min(cells[i].W, room/style.Length(len(yielding)-n))
		room -= cells[i].W
	}
	return 0
}

func rowsOf(grid *Box, cells []cell) iter.Seq[[]cell] {
	return slices.Chunk(cells, max(grid.Columns, 1))
}

func rowHeight(row []cell) (tallest style.Length) {
	for i := range row {
		tallest = max(tallest, row[i].outerHeight())
	}
	return tallest
}

// arrange gives the cells their heights and their distances from the top of
// b's content, and reports whether they fit.
func (p *painter) arrange(cells []cell, b *Box, inner style.Size) bool {
	if len(cells) == 0 {
		return true
	}
	gap := b.RowGap.Of(inner.W)
	switch b.Arrange {
	case Column:
		return p.spreadColumn(cells, b, inner.H, gap)
	case Grid:
		return p.spreadGrid(cells, b, inner.H, gap)
	case Row:
		if b.VAlign == Baseline {
			p.standOnBaseline(cells, inner.H)
		} else {
			p.stretchDown(cells, 0, inner.H, b.VAlign, b.VAlign != Unaligned)
		}
		first, last := cells[0], cells[len(cells)-1]
		return last.X+last.W+last.margin.Right-(first.X-first.margin.Left) <= inner.W+slack
	}
	p.stretchDown(cells, 0, inner.H, b.VAlign.or(Center), false)
	return true
}

// stretchDown sets cells side by side in a band. Unless natural, those without
// a height of their own fill it.
func (p *painter) stretchDown(cells []cell, top, height style.Length, align Alignment, natural bool) {
	for i := range cells {
		c := &cells[i]
		room := height - c.margin.Top - c.margin.Bottom
		c.H = p.heightAcross(c.box, c.W, room, height, natural)
		c.Y = top + c.margin.Top + c.box.VPlace.or(align).shift(room-c.H)
	}
}

// heightAcross returns b's height where it may stretch over room.
func (p *painter) heightAcross(b *Box, width, room, parent style.Length, natural bool) style.Length {
	switch {
	case b.Height.Given, b.Aspect > 0 && b.Width.Given:
		return p.naturalHeight(b, width, parent, false)
	case b.Height.Fit, b.VPlace != Unaligned, natural && (b.Text != nil || b.Children != nil || b.Aspect > 0):
		return min(p.naturalHeight(b, width, parent, false), room)
	}
	return limit(room, b.MinHeight, b.MaxHeight, parent)
}

func (p *painter) standOnBaseline(cells []cell, height style.Length) {
	for i := range cells {
		c := &cells[i]
		c.H = min(p.naturalHeight(c.box, c.W, height, false), height)
	}
	p.alignBaselines(cells)
	top := max(height-rowHeight(cells), 0) / 2
	for i := range cells {
		cells[i].Y = top + cells[i].margin.Top
	}
}

func (p *painter) spreadGrid(cells []cell, b *Box, height, gap style.Length) bool {
	for i := range cells {
		cells[i].H = p.naturalHeight(cells[i].box, cells[i].W, unknown, false)
	}
	var natural, rows style.Length
	for row := range rowsOf(b, cells) {
		natural, rows = natural+rowHeight(row), rows+1
	}
	spare := height - natural - gap*(rows-1)
	var top style.Length
	if spare > 0 && b.VAlign != Unaligned {
		top, spare = b.VAlign.shift(spare), 0
	}
	// Rows that are short of room give what their text can spare, and only then alike.
	play := func(row []cell) style.Length {
		var least style.Length
		for _, c := range row {
			least = max(least, c.margin.Top+p.naturalHeight(c.box, c.W, unknown, true)+c.margin.Bottom)
		}
		return max(rowHeight(row)-least, 0)
	}
	var allPlay style.Length
	for row := range rowsOf(b, cells) {
		if spare < 0 {
			allPlay += play(row)
		}
	}
	fits := true
	for row := range rowsOf(b, cells) {
		band := rowHeight(row)
		if spare >= 0 {
			band += spare / rows
		} else if allPlay >= -spare {
			band += spare * play(row) / allPlay
		} else if natural > 0 {
			band += spare * band / natural
		}
		p.stretchDown(row, top, band, Center, false)
		fits = fits && rowHeight(row) <= band+slack
		top += band + gap
	}
	return fits
}

func (p *painter) spreadColumn(cells []cell, b *Box, height, gap style.Length) bool {
	spare := height + gap
	var growth int64
	for i := range cells {
		c := &cells[i]
		c.H = p.naturalHeight(c.box, c.W, height, false)
		spare -= c.outerHeight() + gap
		growth += c.box.Grow
	}
	if spare < 0 {
		spare = -p.giveWay(cells, height, -spare)
	}
	for i := range cells {
		if c := &cells[i]; spare > 0 && c.box.Grow > 0 {
			grown := limit(c.H+spare*style.Length(c.box.Grow)/style.Length(growth), Distance{}, c.box.MaxHeight, height)
			spare, growth, c.H = spare-(grown-c.H), growth-c.box.Grow, grown
		}
	}
	y := b.VAlign.shift(spare)
	for i := range cells {
		c := &cells[i]
		c.Y = y + c.margin.Top
		y += c.outerHeight() + gap
	}
	return spare >= -slack
}

// giveWay takes a shortfall from a column's cells, and returns what is left of it.
func (p *painter) giveWay(cells []cell, height, short style.Length) style.Length {
	for _, yields := range [...]func(*Box) bool{
		func(b *Box) bool { return b.MinHeight.Given && b.Height.Given },
		func(b *Box) bool { return b.Grow > 0 },
		func(*Box) bool { return true },
	} {
		var buffer [usualChildren]style.Length
		play, total := buffer[:0], style.Length(0)
		for i, c := range cells {
			play = append(play, 0)
			if yields(c.box) {
				play[i] = max(c.H-p.naturalHeight(c.box, c.W, height, true), 0)
			}
			total += play[i]
		}
		for i := range cells {
			if play[i] > 0 {
				given := min(short, total) * play[i] / total
				cells[i].H, short, total = cells[i].H-given, short-given, total-play[i]
			}
		}
		if short <= 0 {
			return 0
		}
	}
	// The longest text bears the rest, so that the error names it.
	longest := -1
	for i, c := range cells {
		if !c.box.Height.Given && hasText(c.box) && (longest < 0 || c.H > cells[longest].H) {
			longest = i
		}
	}
	if longest < 0 {
		return short
	}
	cells[longest].H -= short
	return 0
}

func hasText(b *Box) bool { return b.Text != nil || slices.ContainsFunc(b.Children, hasText) }

// pinned returns the rectangle of a box that takes no room in its parent.
func (p *painter) pinned(b *Box, parent *Look, r style.Rect) style.Rect {
	size := style.Size{W: r.W, H: r.H}
	room := r.Inset(b.Pin.Of(r.W, r.H)).Inset(b.Margin.Of(r.W, r.H))
	placed := room
	if b.Pin.Left.Given != b.Pin.Right.Given {
		placed.W = p.naturalWidth(b, size)
	} else {
		placed.W = p.widthAcross(b, room.W, size)
	}
	if b.Pin.Top.Given != b.Pin.Bottom.Given {
		placed.H = p.naturalHeight(b, placed.W, r.H, false)
	} else {
		placed.H = p.heightAcross(b, placed.W, room.H, r.H, false)
	}
	across, down := Center, Center
	if parent.Arrange == Layers {
		across, down = parent.Align.or(Center), parent.VAlign.or(Center)
	}
	placed.X += pinnedTo(b.Pin.Left, b.Pin.Right, b.Place.or(across)).shift(room.W - placed.W)
	placed.Y += pinnedTo(b.Pin.Top, b.Pin.Bottom, b.VPlace.or(down)).shift(room.H - placed.H)
	return placed
}

func pinnedTo(start, end Distance, otherwise Alignment) Alignment {
	switch {
	case start.Given == end.Given:
		return otherwise
	case start.Given:
		return Start
	}
	return End
}
