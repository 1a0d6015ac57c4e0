package box

import (
	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A Subject is what is being drawn, as its problems name it.
type Subject struct {
	What     string // "row 14 of moves.csv"
	Pos      diag.Pos
	Problems *diag.List
}

// A painter lays out and draws one tree, once.
type painter struct {
	Subject
	matrix canvas.Matrix // from the present coordinates to the piece's
	trim   style.Rect    // of the piece or page, in the present coordinates
	bleed  style.Length  // 0 where nothing bleeds
	safe   *outline      // nil where text may stand anywhere
	within *outline      // the round or six-sided box that text stands in, in the present coordinates
	crops  []crop        // of the boxes round the present one

	holeHeight style.Length
	hole       style.Rect
	steps      int
	tightness  int
	crowded    *Box // the first whose children did not fit
}

func (s Subject) painter() *painter { return &painter{Subject: s, matrix: canvas.Identity} }

// maxSteps is a hundred for each box of the largest template. Boxes turned
// inside turned boxes are measured twice as often at each level.
const maxSteps = 2_000_000

// exhausted counts the measuring of a box, and reports whether there has been too much.
func (p *painter) exhausted(b *Box) bool {
	p.steps++
	if p.steps == maxSteps {
		p.Problems.Add(diag.Errorf(b.Pos, "these boxes take too long to lay out").
			Hintf("give some of them a width and a height, or put fewer inside each other"))
	}
	return p.steps >= maxSteps
}

// bare is the look of the area round an outermost box.
var bare = new(Look)

// root draws the outermost box of a tree in an area.
func (p *painter) root(b *Box, size style.Size) canvas.List {
	parent := Box{Look: bare, Children: []*Box{b}}
	items := p.content(make(canvas.List, 0, 2*usualChildren), &parent, style.Rect{W: size.W, H: size.H})
	if p.crowded != nil {
		p.Problems.Add(diag.Errorf(p.Pos.Or(p.crowded.Pos), "the boxes of %s do not fit in the one at %s", p.What, p.crowded.Pos.Where()).
			Hintf("choose a larger size, or make those boxes fewer or smaller"))
	}
	return items
}

// draw appends b, for which its parent has set aside r.
func (p *painter) draw(items canvas.List, b *Box, r style.Rect, parent *Look, within style.Rect) canvas.List {
	if max(r.W, r.H, -r.W, -r.H, r.X, r.Y, -r.X, -r.Y) > endless {
		p.Problems.Add(diag.Errorf(b.Pos, "this box reaches farther than %v", endless).Hintf("check its size and that of the boxes round it"))
		return items
	}
	if b.Aspect > 0 {
		width := min(r.W, times(r.H, b.Aspect))
		height := min(r.H, width*canvas.One/style.Length(b.Aspect))
		r = style.Rect{X: r.X + b.Place.or(parent.Align).or(Center).shift(r.W-width),
			Y: r.Y + b.VPlace.or(Center).shift(r.H-height), W: width, H: height}
	}
	r.X, r.Y = r.X+b.Offset.X.Of(r.W), r.Y+b.Offset.Y.Of(r.H)
	switch {
	case b.Tile:
		return p.tile(items, b, r, within)
	case b.Around > 1:
		for i := range b.Around {
			items = p.turned(items, b, r, canvas.Rotate(float64(i)*360/float64(b.Around), centre(within)), (*painter).upright)
		}
		return items
	case b.IsShared():
		return p.artwork(items, b, r)
	}
	return p.upright(items, b, r)
}

func centre(r style.Rect) style.Point { return style.Point{X: r.X + r.W/2, Y: r.Y + r.H/2} }

// upright appends b with its own rotation alone.
func (p *painter) upright(items canvas.List, b *Box, r style.Rect) canvas.List {
	if b.Rotate == 0 {
		return p.paint(items, b, r)
	}
	middle := centre(r)
	if b.sideways() {
		r = style.Rect{X: middle.X - r.H/2, Y: middle.Y - r.W/2, W: r.H, H: r.W}
	}
	return p.turned(items, b, r, canvas.Rotate(b.Rotate, middle), (*painter).paint)
}

func (p *painter) turned(items canvas.List, b *Box, r style.Rect, turn canvas.Matrix, draw func(*painter, canvas.List, *Box, style.Rect) canvas.List) canvas.List {
	matrix, trim, bleed, within := p.matrix, p.trim, p.bleed, p.within
	p.matrix, p.within = turn.Then(matrix), nil
	if turn.A == 0 || turn.B == 0 {
		// After a right angle the cut still runs along the box's sides.
		back := canvas.Translate(-turn.E, -turn.F).Then(canvas.Matrix{A: turn.A, B: turn.C, C: turn.B, D: turn.D})
		p.trim = back.Bounds(trim)
	} else {
		p.bleed = 0
	}
	group := &canvas.Group{Matrix: turn, Items: draw(p, nil, b, r)}
	p.matrix, p.trim, p.bleed, p.within = matrix, trim, bleed, within
	return append(items, group)
}

// overhang returns how far r must grow on each side to bleed where it touches the cut.
func (p *painter) overhang(r style.Rect) style.Sides {
	side := func(inside style.Length) style.Length {
		if p.bleed == 0 || inside > slack {
			return 0
		}
		return max(p.bleed+inside, 0)
	}
	return style.Sides{
		Top: side(r.Y - p.trim.Y), Bottom: side(p.trim.Y + p.trim.H - r.Y - r.H),
		Left: side(r.X - p.trim.X), Right: side(p.trim.X + p.trim.W - r.X - r.W),
	}
}

func grown(r style.Rect, by style.Sides) style.Rect {
	return r.Inset(style.Sides{Top: -by.Top, Right: -by.Right, Bottom: -by.Bottom, Left: -by.Left})
}

func (p *painter) paint(items canvas.List, b *Box, r style.Rect) canvas.List {
	if b.Transparency > 0 {
		return append(items, &canvas.Group{Matrix: canvas.Identity, Transparency: b.Transparency, Items: p.opaque(nil, b, r)})
	}
	return p.opaque(items, b, r)
}

func (p *painter) opaque(items canvas.List, b *Box, r style.Rect) canvas.List {
	overhang := p.overhang(r)
	fill, strokes := b.ground(r, overhang)
	items = append(items, fill...)
	// A tab may stand on the line round a box; what is clipped lies under that line.
	if b.Clip || b.Picture != nil && b.Fit != Contain {
		path := b.Shape.path(r, overhang)
		p.crops = append(p.crops, crop{path, p.matrix})
		items = append(items, clipped(p.content(nil, b, r), path))
		p.crops = p.crops[:len(p.crops)-1]
		return append(items, strokes...)
	}
	return p.content(append(items, strokes...), b, r)
}

func clipped(items canvas.List, to canvas.Path) *canvas.Group {
	return &canvas.Group{Matrix: canvas.Identity, Clip: to, Items: items}
}

// content appends what b holds.
func (p *painter) content(items canvas.List, b *Box, r style.Rect) canvas.List {
	inner := r.Inset(b.Padding.Of(r.W, r.W))
	outer := p.within
	defer func() { p.within = outer }()
	within := outer
	if b.Shape.Kind == Ellipse || b.Shape.Kind == Hexagon {
		within = &outline{shape: b.Shape.Kind, trim: r, margin: min(r.W, r.H) / 40}
	}
	p.within = within
	switch {
	case b.Text != nil:
		items = p.text(items, b, inner)
	case b.Picture != nil:
		items = p.picture(items, b, inner)
	case b.Field != nil:
		field := *b.Field
		field.Rect = inner
		items = append(items, &field)
	case b.Hole:
		p.hole = inner
	}
	if len(b.Children) == 0 {
		return items
	}
	size := style.Size{W: inner.W, H: inner.H}
	cells := p.cells(b, size)
	defer release(cells)
	if !p.arrange(cells, b, size) && p.crowded == nil && (!b.Clip || hasText(b)) {
		p.crowded = b
	}
	for _, child := range b.Children {
		p.within = within
		if child.floats() {
			p.within = nil
			items = p.draw(items, child, p.pinned(child, b.Look, r), b.Look, r)
			continue
		}
		placed := cells[0].Rect
		placed.X, placed.Y, cells = placed.X+inner.X, placed.Y+inner.Y, cells[1:]
		items = p.draw(items, child, placed, b.Look, r)
	}
	return items
}

func (p *painter) picture(items canvas.List, b *Box, r style.Rect) canvas.List {
	if r.W <= 0 || r.H <= 0 {
		return items
	}
	p.Problems.Add(b.Picture.CheckResolution("a picture of "+p.What, b.pictureIn(r).W, p.Pos.Or(b.Pos)))
	if b.Fit == Contain {
		return append(items, b.Picture.Into(b.pictureIn(r), b.Tint))
	}
	// What is inside the cut stays as it was framed. The bleed shows more of the
	// picture or, where that ends, its mirror image, so that no line breaks at the cut.
	whole, outer := b.pictureIn(r), grown(r, p.overhang(r))
	var copies canvas.List
	for _, across := range mirrored(span{whole.X, whole.W}, span{outer.X, outer.W}) {
		for _, down := range mirrored(span{whole.Y, whole.H}, span{outer.Y, outer.H}) {
			copies = append(copies, b.Picture.Into(style.Rect{X: across.from, Y: down.from, W: across.length, H: down.length}, b.Tint))
		}
	}
	return append(items, clipped(copies, canvas.Rectangle(outer)))
}

// A span is a stretch along one axis. A negative length runs backwards.
type span struct{ from, length style.Length }

// underlap is how far a reflection reaches under its picture, or a viewer would
// show a pale line between them.
const underlap = style.Pt / 2

// mirrored returns the reflections of s that it needs to cover an area, and then s.
func mirrored(s, area span) (spans []span) {
	if gap := s.from - area.from; gap > slack {
		spans = append(spans, span{s.from + underlap, -max(s.length, gap+underlap)})
	}
	end := s.from + s.length
	if gap := area.from + area.length - end; gap > slack {
		length := max(s.length, gap+underlap)
		spans = append(spans, span{end - underlap + length, -length})
	}
	return append(spans, s)
}

// pictureIn returns where the whole picture lies when it is fitted to r.
func (b *Box) pictureIn(r style.Rect) style.Rect {
	if b.Fit == Stretch {
		return r
	}
	natural := style.Size{W: max(b.Picture.Size.W, 1), H: max(b.Picture.Size.H, 1)}
	whole := style.Rect{W: r.W, H: r.W * natural.H / natural.W}
	if whole.H < r.H == (b.Fit == Cover) {
		whole.W, whole.H = r.H*natural.W/natural.H, r.H
	}
	if b.Fit == Contain {
		whole.X, whole.Y = r.X+(r.W-whole.W)/2, r.Y+b.VAlign.or(Center).shift(r.H-whole.H)
		return whole
	}
	focus := b.focus().in(whole)
	whole.X = r.X + min(max(r.W/2-focus.X, r.W-whole.W), 0)
	whole.Y = r.Y + min(max(r.H/2-focus.Y, r.H-whole.H), 0)
	return whole
}
