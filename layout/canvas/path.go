package canvas

import "kitpress/layout/style"

// A Shape is a path that is filled, then stroked.
type Shape struct {
	Path     Path
	Fill     style.Color
	Gradient *Gradient // fills in place of Fill
	EvenOdd  bool
	Stroke   style.Stroke
}

// A Gradient runs along the line From–To or, if Radius is set, from the point
// From to the circle round To. Its end colours go on beyond it.
type Gradient struct {
	Matrix   Matrix // from the gradient's coordinates to the shape's
	From, To style.Point
	Radius   style.Length
	Stops    []Stop
}

// A Stop is a gradient's colour at an offset from 0 to One.
type Stop struct {
	Offset int64
	Color  style.Color
}

// A Path is a number of contours, each starting with a move.
type Path []Segment

// A Segment is one step of a path. It ends at To; a quadratic curve has the
// control point C1, and a cubic one C2 as well.
type Segment struct {
	Op         Op
	C1, C2, To style.Point
}

// An Op is the kind of a segment.
type Op uint8

const (
	MoveTo Op = iota
	LineTo
	QuadTo
	CubicTo
	Close
)

// Polyline returns an open path through the points.
func Polyline(points ...style.Point) Path {
	path := make(Path, len(points), len(points)+1)
	for i, point := range points {
		path[i].To = point
		if i > 0 {
			path[i].Op = LineTo
		}
	}
	return path
}

// Polygon returns a closed path through the points.
func Polygon(points ...style.Point) Path {
	return append(Polyline(points...), Segment{Op: Close})
}

// Rectangle returns the outline of r.
func Rectangle(r style.Rect) Path {
	corners := r.Corners()
	return Polygon(corners[:]...)
}

// Ellipse returns the ellipse that fills r.
func Ellipse(r style.Rect) Path {
	// Control points at 55.23% of the radius make a cubic curve a quarter circle.
	kx, ky := r.W*5523/20000, r.H*5523/20000
	x0, x1, x2 := r.X, r.X+r.W/2, r.X+r.W
	y0, y1, y2 := r.Y, r.Y+r.H/2, r.Y+r.H
	at := func(x, y style.Length) style.Point { return style.Point{X: x, Y: y} }
	return Path{
		{Op: MoveTo, To: at(x1, y0)},
		{CubicTo, at(x1+kx, y0), at(x2, y1-ky), at(x2, y1)},
		{CubicTo, at(x2, y1+ky), at(x1+kx, y2), at(x1, y2)},
		{CubicTo, at(x1-kx, y2), at(x0, y1+ky), at(x0, y1)},
		{CubicTo, at(x0, y1-ky), at(x1-kx, y0), at(x1, y0)},
		{Op: Close},
	}
}

// Transformed returns a copy of p with m applied to each point.
func (p Path) Transformed(m Matrix) Path {
	moved := make(Path, len(p))
	for i, s := range p {
		moved[i] = Segment{s.Op, m.Apply(s.C1), m.Apply(s.C2), m.Apply(s.To)}
	}
	return moved
}
