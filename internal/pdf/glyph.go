package pdf

import (
	"slices"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A glyph is an outline as TrueType's glyf table holds it, without hints.
type glyph struct {
	data             []byte
	box              box
	points, contours int
}

type box struct{ left, bottom, right, top int }

func (b box) union(c box) box {
	return box{min(b.left, c.left), min(b.bottom, c.bottom), max(b.right, c.right), max(b.top, c.top)}
}

type glyphPoint struct {
	x, y    int
	onCurve bool
}

const (
	// farthest keeps the step between any two points within 16 bits.
	farthest = 1<<14 - 1
	// mostPoints is what TrueType can count. Only a damaged font comes near it.
	mostPoints = 1<<15 - 1
)

func clamped(p style.Point) style.Point {
	return style.Point{X: min(max(p.X, -farthest), farthest), Y: min(max(p.Y, -farthest), farthest)}
}

func pointAt(p style.Point, onCurve bool) glyphPoint {
	p = clamped(p)
	return glyphPoint{int(p.X), int(p.Y), onCurve}
}

// contours returns a path as closed contours of quadratic curves.
func contours(path canvas.Path) (all [][]glyphPoint) {
	contour := make([]glyphPoint, 0, 3*len(path)) // each goes on in the room that the last has left
	var start, at style.Point
	closeContour := func() {
		if n := len(contour); n > 1 && contour[0] == contour[n-1] {
			contour = contour[:n-1]
		}
		if len(contour) > 1 {
			all = append(all, withoutImplied(contour))
		}
		contour = contour[len(contour):]
	}
	for _, s := range path {
		if s.Op == canvas.MoveTo || s.Op == canvas.Close {
			closeContour()
			if s.Op == canvas.MoveTo {
				start = s.To
			}
			at = start
			continue
		}
		if len(contour) == 0 {
			contour = append(contour, pointAt(at, true))
		}
		switch s.Op {
		case canvas.QuadTo:
			contour = append(contour, pointAt(s.C1, false))
		case canvas.CubicTo:
			contour = appendCubic(contour, [4]style.Point{clamped(at), clamped(s.C1), clamped(s.C2), clamped(s.To)})
		}
		contour = append(contour, pointAt(s.To, true))
		at = s.To
	}
	closeContour()
	return all
}

// appendCubic appends, but for the last point, quadratic curves that keep
// within a quarter of a unit of a cubic one before rounding.
func appendCubic(contour []glyphPoint, p [4]style.Point) []glyphPoint {
	// The error of n pieces is √3/36 of the third difference, over n³.
	third := magnitude(int64(p[3].X-3*p[2].X+3*p[1].X-p[0].X), int64(p[3].Y-3*p[2].Y+3*p[1].Y-p[0].Y))
	n := style.Length(1)
	for 5*n*n*n < third {
		n++
	}
	// blossom returns n³ times the curve's polar form at a/n, b/n and c/n.
	blossom := func(a, b, c style.Length) (sum style.Point) {
		u, v, w := n-a, n-b, n-c
		for i, weight := range [4]style.Length{u * v * w, a*v*w + u*b*w + u*v*c, a*b*w + a*v*c + u*b*c, a * b * c} {
			sum = sum.Add(style.Point{X: weight * p[i].X, Y: weight * p[i].Y})
		}
		return sum
	}
	for i := range n {
		from, c1, c2, to := blossom(i, i, i), blossom(i, i, i+1), blossom(i, i+1, i+1), blossom(i+1, i+1, i+1)
		if i > 0 {
			contour = append(contour, pointAt(divided(from, n*n*n), true))
		}
		control := style.Point{X: 3*(c1.X+c2.X) - from.X - to.X, Y: 3*(c1.Y+c2.Y) - from.Y - to.Y}
		contour = append(contour, pointAt(divided(control, 4*n*n*n), false))
	}
	return contour
}

func divided(p style.Point, by style.Length) style.Point {
	const bias = 4 * farthest // makes the quotient positive, so that it rounds the same way throughout
	return style.Point{X: (p.X+by/2+bias*by)/by - bias, Y: (p.Y+by/2+bias*by)/by - bias}
}

// withoutImplied leaves out, in place, the points midway between two control points.
func withoutImplied(contour []glyphPoint) []glyphPoint {
	kept, before := contour[:1], contour[0]
	for i := 1; i < len(contour); i++ {
		p, after := contour[i], contour[(i+1)%len(contour)]
		dx, dy := before.x+after.x-2*p.x, before.y+after.y-2*p.y
		if !p.onCurve || before.onCurve || after.onCurve || dx*dx > 1 || dy*dy > 1 {
			kept = append(kept, p)
		}
		before = p
	}
	return kept
}

func encodeGlyph(path canvas.Path) *glyph {
	g := new(glyph)
	var ends []byte
	flags, xs, ys := make([]byte, 0, 3*len(path)), make([]byte, 0, 4*len(path)), make([]byte, 0, 4*len(path))
	var last glyphPoint
	for _, contour := range contours(path) {
		if g.points+len(contour) > mostPoints {
			break
		}
		for _, p := range contour {
			if g.points == 0 {
				g.box = box{p.x, p.y, p.x, p.y}
			}
			g.box = g.box.union(box{p.x, p.y, p.x, p.y})
			var xFlags, yFlags, onCurve byte
			xs, xFlags = appendStep(xs, p.x-last.x)
			ys, yFlags = appendStep(ys, p.y-last.y)
			if p.onCurve {
				onCurve = 1
			}
			flags = append(flags, onCurve|xFlags|yFlags<<1)
			last = p
			g.points++
		}
		ends = appendWords(ends, g.points-1)
		g.contours++
	}
	if g.contours > 0 {
		g.data = slices.Concat(appendWords(nil, g.contours, g.box.left, g.box.bottom, g.box.right, g.box.top), appendWords(ends, 0), flags, xs, ys)
		g.data = append(g.data, make([]byte, len(g.data)%2)...)
	}
	return g
}

// appendStep appends a change of coordinate, and returns its flags as they are for X.
func appendStep(b []byte, step int) ([]byte, byte) {
	const short, sameOrPositive = 0x02, 0x10
	switch {
	case step == 0:
		return b, sameOrPositive
	case 0 < step && step < 256:
		return append(b, byte(step)), short | sameOrPositive
	case -256 < step && step < 0:
		return append(b, byte(-step)), short
	}
	return appendWords(b, step), 0
}
