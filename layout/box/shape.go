package box

import (
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A Shape is the outline that a box fills, strokes and clips to.
type Shape struct {
	Kind    ShapeKind
	Corner  Corner
	Radii   [4]Distance // of a rectangle's corners, clockwise from the top left
	Count   int         // of sides, points or rays
	Measure Distance    // the radius of a star's valleys; the distance between rings
	Points  []Spot
	Path    canvas.Path // on a grid of PathGrid
}

// PathGrid is the side of the square in which a Shape's Path is drawn.
const PathGrid = 100 * style.Pt

// A ShapeKind names a family of shapes.
type ShapeKind uint8

const (
	Rectangle ShapeKind = iota
	Ellipse
	Hexagon
	Regular
	Star
	Rays
	Rings
	Polygon
	Line
	Path
)

// A Corner is what is done to the corners of a rectangle.
type Corner uint8

const (
	Round Corner = iota
	Cut
	Step
	Scoop
)

// maxRings are finer than print can show on any page.
const maxRings = 1000

// filled returns the shape painted in a box's fill.
func (s *Shape) filled(look *Look, r style.Rect, overhang style.Sides) canvas.Item {
	area := grown(r, overhang)
	if s.Kind != Rays && s.Kind != Rings {
		return &canvas.Shape{Path: s.path(r, overhang), Fill: look.Fill}
	}
	focus := look.focus().in(r)
	radius := max(focus.X-area.X, area.X+area.W-focus.X) + max(focus.Y-area.Y, area.Y+area.H-focus.Y)
	var pattern canvas.Path
	if s.Kind == Rays {
		wedge := 360 / float64(s.Count)
		for i := range s.Count {
			angle := wedge * float64(i)
			pattern = append(pattern, canvas.Polygon(focus, polar(focus, 2*radius, angle-wedge/4), polar(focus, 2*radius, angle+wedge/4))...)
		}
	} else {
		band := max(s.Measure.Of(min(r.W, r.H))/2, radius/maxRings, 1)
		for i := radius / band / 2 * 2; i > 0; i-- {
			pattern = append(pattern, canvas.Ellipse(grown(style.Rect{X: focus.X, Y: focus.Y}, style.AllSides(i*band)))...)
		}
	}
	return clipped(canvas.List{&canvas.Shape{Path: pattern, Fill: look.Fill, EvenOdd: s.Kind == Rings}}, s.path(r, overhang))
}

// polar returns the point at a distance from another, clockwise from straight up.
func polar(from style.Point, distance style.Length, degrees float64) style.Point {
	return from.Add(canvas.Rotate(degrees, style.Point{}).Apply(style.Point{Y: -distance}))
}

// path returns the outline in r, reaching past it by the overhang where the
// shape runs along the cut.
func (s *Shape) path(r style.Rect, overhang style.Sides) canvas.Path {
	// A round shape that touches the cut on every side is the piece's own.
	allRound := min(overhang.Top, overhang.Right, overhang.Bottom, overhang.Left)
	radius := min(r.W, r.H) / 2
	var points []style.Point
	switch s.Kind {
	case Ellipse:
		return canvas.Ellipse(grown(r, style.AllSides(allRound)))
	case Hexagon:
		points = hexagon(r, -allRound)
	case Regular:
		for i := range s.Count {
			points = append(points, polar(centre(r), radius, float64(i)*360/float64(s.Count)))
		}
	case Star:
		for i := range 2 * s.Count {
			points = append(points, polar(centre(r), [...]style.Length{radius, s.Measure.Of(radius)}[i%2], float64(i)*180/float64(s.Count)))
		}
	case Polygon:
		points = s.polygon(r, overhang)
	case Line:
		return canvas.Polyline(s.polygon(r, style.Sides{})...)
	case Path:
		return s.Path.Transformed((&canvas.Form{Size: style.Size{W: PathGrid, H: PathGrid}}).Into(r, style.Color{}).Matrix)
	default:
		return s.rectangle(grown(r, overhang), min(r.W, r.H))
	}
	return canvas.Polygon(points...)
}

// hexagon returns the corners of the largest flat-topped hexagon in r, with
// its sides moved inward by inset.
func hexagon(r style.Rect, inset style.Length) []style.Point {
	const sin60 = 866_025
	apothem := min(times(r.W, sin60), r.H)/2 - inset
	points := make([]style.Point, 6)
	for i := range points {
		points[i] = polar(centre(r), apothem*canvas.One/sin60, float64(30+60*i))
	}
	return points
}

// polygon returns the points in r. A side that lies on the cut is pushed out
// past it, without changing the sides that meet it.
func (s *Shape) polygon(r style.Rect, overhang style.Sides) []style.Point {
	outward := func(a, b style.Point) (by style.Point) {
		switch {
		case a.X == r.X && b.X == r.X:
			by.X = -overhang.Left
		case a.X == r.X+r.W && b.X == a.X:
			by.X = overhang.Right
		case a.Y == r.Y && b.Y == r.Y:
			by.Y = -overhang.Top
		case a.Y == r.Y+r.H && b.Y == a.Y:
			by.Y = overhang.Bottom
		}
		return by
	}
	n := len(s.Points)
	points := make([]style.Point, 0, n)
	for i, spot := range s.Points {
		at := spot.in(r)
		before, after := outward(s.Points[(i+n-1)%n].in(r), at), outward(at, s.Points[(i+1)%n].in(r))
		switch none := (style.Point{}); {
		case before == after:
			points = append(points, at.Add(before))
		case before == none || after == none:
			points = append(points, at.Add(before), at.Add(after))
		default:
			points = append(points, at.Add(before).Add(after))
		}
	}
	return points
}

func (s *Shape) rectangle(r style.Rect, shorterSide style.Length) canvas.Path {
	if s.Radii == [4]Distance{} {
		return canvas.Rectangle(r)
	}
	// The direction in which the outline leaves each corner.
	headings := [...]style.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}
	along := func(from style.Point, side int, distance style.Length) style.Point {
		return from.Add(style.Point{X: headings[side%4].X * distance, Y: headings[side%4].Y * distance})
	}
	path := make(canvas.Path, 0, 9)
	for i, corner := range r.Corners() {
		radius := max(min(s.Radii[i].Of(shorterSide), r.W/2, r.H/2), 0)
		arriving, leaving := i+3, i
		from, to := along(corner, arriving, -radius), along(corner, leaving, radius)
		path = append(path, canvas.Segment{Op: canvas.LineTo, To: from})
		handle := radius * 5523 / 10000 // makes a cubic curve a quarter circle
		switch {
		case radius == 0:
		case s.Corner == Round:
			path = append(path, canvas.Segment{Op: canvas.CubicTo, C1: along(from, arriving, handle), C2: along(to, leaving, -handle), To: to})
		case s.Corner == Scoop:
			path = append(path, canvas.Segment{Op: canvas.CubicTo, C1: along(from, leaving, handle), C2: along(to, arriving, -handle), To: to})
		case s.Corner == Step:
			path = append(path, canvas.Segment{Op: canvas.LineTo, To: along(from, leaving, radius)}, canvas.Segment{Op: canvas.LineTo, To: to})
		default:
			path = append(path, canvas.Segment{Op: canvas.LineTo, To: to})
		}
	}
	path[0].Op = canvas.MoveTo
	return append(path, canvas.Segment{Op: canvas.Close})
}
