package box

import (
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A Blank is a piece before anything is drawn on it.
type Blank struct {
	Size  style.Size
	Shape ShapeKind    // Rectangle, Ellipse or Hexagon
	Bleed style.Length // how far colour that touches the cut runs past it
	Safe  style.Length // how far text keeps from the cut

	cut, safe canvas.Path
}

// NewBlank returns a blank with its outlines worked out.
func NewBlank(size style.Size, shape ShapeKind, bleed, safe style.Length) Blank {
	b := Blank{Size: size, Shape: shape, Bleed: bleed, Safe: safe}
	b.safe = b.outline(safe).path()
	if shape != Rectangle {
		b.cut = b.outline(0).path()
	}
	return b
}

func (b *Blank) outline(margin style.Length) *outline {
	return &outline{shape: b.Shape, trim: style.Rect{W: b.Size.W, H: b.Size.H}, margin: margin}
}

// A Piece is a card, a counter or the like, laid out.
type Piece struct {
	Front, Back *canvas.Form // Back is nil if there is none
	Cut         canvas.Path  // nil for a rectangle
	Safe        canvas.Path

	// Tightness is how full the fullest text is. At Full it fills its box, and
	// at twice that it has shrunk as far as it may.
	Tightness int
}

// Full is the tightness of text that just fits without shrinking.
const Full = 1000

// A Face is one side of a piece.
type Face struct {
	form      *canvas.Form
	tightness int
}

// Face draws a box, which may be nil, over a blank.
func (s Subject) Face(blank *Blank, b *Box) Face {
	p := s.painter()
	p.safe = blank.outline(blank.Safe)
	p.trim, p.bleed = p.safe.trim, blank.Bleed
	form := &canvas.Form{Size: blank.Size, Bleed: blank.Bleed}
	if b != nil {
		form.Items = p.root(b, blank.Size)
	}
	return Face{form, p.tightness}
}

// Piece joins two faces. The zero Face is no back.
func (b *Blank) Piece(front, back Face) *Piece {
	return &Piece{Front: front.form, Back: back.form, Cut: b.cut, Safe: b.safe, Tightness: max(front.tightness, back.tightness)}
}

// An outline is a line that runs at a margin inside a piece's cut.
type outline struct {
	shape  ShapeKind
	trim   style.Rect
	margin style.Length
}

func (o *outline) path() canvas.Path {
	if o.shape == Hexagon {
		return canvas.Polygon(hexagon(o.trim, o.margin)...)
	}
	return (&Shape{Kind: o.shape}).path(o.trim.Inset(style.AllSides(o.margin)), style.Sides{})
}

func (o *outline) holds(at style.Point) bool {
	r := o.trim.Inset(style.AllSides(o.margin - slack))
	switch o.shape {
	case Ellipse:
		const unit = 10_000
		x, y := (at.X-centre(r).X)*2*unit/max(r.W, 1), (at.Y-centre(r).Y)*2*unit/max(r.H, 1)
		return x*x+y*y <= unit*unit
	case Hexagon:
		corners := hexagon(o.trim, o.margin-slack)
		for i, from := range corners {
			if to := corners[(i+1)%6]; (to.X-from.X)*(at.Y-from.Y) < (to.Y-from.Y)*(at.X-from.X) {
				return false
			}
		}
		return true
	}
	return r.X <= at.X && at.X <= r.X+r.W && r.Y <= at.Y && at.Y <= r.Y+r.H
}

// holdsRect relies on every outline being convex.
func (o *outline) holdsRect(r style.Rect, m canvas.Matrix) bool { return allCorners(r, m, o.holds) }

func allCorners(r style.Rect, m canvas.Matrix, good func(style.Point) bool) bool {
	for _, corner := range r.Corners() {
		if !good(m.Apply(corner)) {
			return false
		}
	}
	return true
}

// holdsText reports whether every line of a setting lies inside.
func (o *outline) holdsText(set *setting, origin style.Point, m canvas.Matrix) bool {
	return o.holdsRect(style.Rect{X: origin.X, Y: origin.Y + set.top, W: set.width, H: set.height}, m) ||
		allLines(set.Items, canvas.Translate(origin.X, origin.Y).Then(m), o.holdsRect)
}

func allLines(items canvas.List, m canvas.Matrix, good func(style.Rect, canvas.Matrix) bool) bool {
	for _, item := range items {
		switch item := item.(type) {
		case *canvas.Group:
			if !allLines(item.Items, item.Matrix.Then(m), good) {
				return false
			}
		case *canvas.Run:
			if len(item.Words) > 0 && !good(item.Capitals(), m) {
				return false
			}
		}
	}
	return true
}
