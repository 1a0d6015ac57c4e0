package box

import (
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

const (
	// endless is room enough for any text.
	endless = 1000 * style.Inch
	// pictureSide is given to a picture when nothing else decides its size.
	pictureSide = 14 * style.Pt
)

func limit(l style.Length, least, most Distance, whole style.Length) style.Length {
	if most, ok := most.in(whole); ok {
		l = min(l, most)
	}
	if least, ok := least.in(whole); ok {
		l = max(l, least)
	}
	return l
}

// naturalWidth returns the width that b asks for inside a parent of that size.
func (p *painter) naturalWidth(b *Box, parent style.Size) style.Length {
	if p.exhausted(b) {
		return 0
	}
	width, given := b.Width.in(parent.W)
	if !given {
		width = p.contentWidth(b, parent)
	}
	return limit(width, b.MinWidth, b.MaxWidth, parent.W)
}

func (p *painter) contentWidth(b *Box, parent style.Size) style.Length {
	margin := b.Margin.Of(parent.W, parent.H)
	height, given := b.Height.in(parent.H)
	if !given && parent.H != unknown {
		height, given = limit(parent.H-margin.Top-margin.Bottom, b.MinHeight, b.MaxHeight, parent.H), true
	}
	room := limit(parent.W-margin.Left-margin.Right, Distance{}, b.MaxWidth, parent.W)
	switch {
	case given && b.Aspect > 0:
		return min(times(height, b.Aspect), room)
	case given && b.Picture != nil:
		return min(height*b.Picture.Size.W/max(b.Picture.Size.H, 1), room)
	case b.Picture != nil:
		return pictureSide
	case b.sideways():
		return p.contentHeight(b, max(height, parent.W), false)
	}
	padding := b.Padding.Of(0, 0)
	inner := style.Size{W: room - padding.Left - padding.Right, H: unknown}
	if height, ok := b.Height.in(parent.H); ok {
		inner.H = height - padding.Top - padding.Bottom
	}
	return padding.Left + p.innerWidth(b, inner) + padding.Right
}

func (p *painter) innerWidth(b *Box, inner style.Size) style.Length {
	switch {
	case b.Text != nil:
		return min(b.Text.fit(inner.W, endless, nil).Size.W, inner.W)
	case b.Hole, b.Field != nil, b.Arrange == Grid:
		return inner.W
	}
	var widest, sum style.Length
	gap := b.ColumnGap.Of(inner.W)
	for _, child := range b.Children {
		if !child.floats() {
			width := p.naturalWidth(child, inner) + child.Margin.Left.Of(inner.W) + child.Margin.Right.Of(inner.W)
			widest, sum = max(widest, width), sum+width+gap
		}
	}
	if b.Arrange == Row {
		return min(max(sum-gap, 0), inner.W)
	}
	return widest
}

// widthAcross returns b's width where it may stretch over room.
func (p *painter) widthAcross(b *Box, room style.Length, parent style.Size) style.Length {
	if b.Width.Given || b.Width.Fit || b.Aspect > 0 && b.Height.Given {
		return p.naturalWidth(b, parent)
	}
	return limit(room, b.MinWidth, b.MaxWidth, parent.W)
}

// naturalHeight returns the height that b asks for at a width or, if tight,
// the least with which it can do.
func (p *painter) naturalHeight(b *Box, width, parent style.Length, tight bool) style.Length {
	if p.exhausted(b) {
		return 0
	}
	height, given := b.Height.in(parent)
	least, yields := b.MinHeight.in(parent)
	switch {
	case given && tight && yields:
		return least
	case given:
	case b.Aspect > 0 && (b.Grow == 0 || b.Width.Given):
		height = width * canvas.One / style.Length(b.Aspect)
	case b.sideways():
		padding := b.Padding.Of(0, 0)
		height = padding.Left + p.innerWidth(b, style.Size{W: endless, H: unknown}) + padding.Right
	case b.Text != nil && b.MaxHeight.Given && !tight:
		// Text that has shrunk to its limit may then need less.
		most, known := b.MaxHeight.in(parent)
		if !known {
			most = endless
		}
		padding := b.Padding.Of(width, width)
		height = padding.Top + b.Text.fit(width-padding.Left-padding.Right, most-padding.Top-padding.Bottom, nil).height + padding.Bottom
	default:
		height = p.contentHeight(b, width, tight)
	}
	return limit(height, b.MinHeight, b.MaxHeight, parent)
}

func (p *painter) contentHeight(b *Box, width style.Length, tight bool) style.Length {
	padding := b.Padding.Of(width, width)
	return padding.Top + p.innerHeight(b, width-padding.Left-padding.Right, tight) + padding.Bottom
}

func (p *painter) innerHeight(b *Box, width style.Length, tight bool) style.Length {
	switch {
	case b.Text != nil && tight:
		return b.Text.fit(width, 0, nil).height
	case b.Text != nil:
		return b.Text.fit(width, endless, nil).height
	case b.Hole:
		return p.holeHeight
	case b.Field != nil:
		return b.Field.Size * 3 / 2
	case b.Picture != nil && b.Grow == 0:
		return width * b.Picture.Size.H / max(b.Picture.Size.W, 1)
	}
	if len(b.Children) == 0 {
		return 0
	}
	inner := style.Size{W: width, H: unknown}
	cells := p.cells(b, inner)
	defer release(cells)
	if len(cells) == 0 {
		return 0
	}
	var tallest, sum style.Length
	for i := range cells {
		c := &cells[i]
		c.H = p.naturalHeight(c.box, c.W, unknown, tight)
		// A picture without a size takes the height of what is beside or over it.
		if b.Arrange != Column && len(cells) > 1 && c.box.Picture != nil && !c.box.Height.Given && !c.box.Width.Given {
			c.H = min(c.H, pictureSide)
		}
	}
	if b.Arrange == Row && b.VAlign == Baseline {
		p.alignBaselines(cells)
	}
	for _, c := range cells {
		tallest, sum = max(tallest, c.outerHeight()), sum+c.outerHeight()
	}
	gap := b.RowGap.Of(width)
	switch b.Arrange {
	case Column:
		return sum + gap*style.Length(len(cells)-1)
	case Grid:
		sum = -gap
		for row := range rowsOf(b, cells) {
			sum += rowHeight(row) + gap
		}
		return sum
	}
	return tallest
}

// baseline returns the distance from b's top to the baseline of its first text.
func (p *painter) baseline(b *Box, size style.Size) (style.Length, bool) {
	padding := b.Padding.Of(size.W, size.W)
	size.W -= padding.Left + padding.Right
	if b.Text != nil {
		set := b.Text.fit(size.W, endless, nil)
		return padding.Top + set.FirstBaseline - set.top, true
	}
	for _, child := range b.Children {
		if !child.floats() {
			depth, ok := p.baseline(child, size)
			return padding.Top + depth, ok
		}
	}
	return 0, false
}

// alignBaselines adds to the top margins what brings first baselines into line.
// A box without text stands on that line.
func (p *painter) alignBaselines(cells []cell) {
	depths := make([]style.Length, len(cells))
	var deepest style.Length
	for i, c := range cells {
		depth, ok := p.baseline(c.box, style.Size{W: c.W, H: c.H})
		if !ok {
			depth = c.H
		}
		depths[i], deepest = depth, max(deepest, depth)
	}
	for i := range cells {
		cells[i].margin.Top += deepest - depths[i]
	}
}
