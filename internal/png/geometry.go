package png

import (
	"image"
	"math"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

type point struct{ x, y float64 }

func pointOf(p style.Point) point { return point{float64(p.X), float64(p.Y)} }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y }
func (p point) length() float64       { return math.Sqrt(p.dot(p)) }

// toward returns the point a fraction t of the way to q.
func (p point) toward(q point, t float64) point { return p.plus(q.minus(p).times(t)) }

type matrix struct{ a, b, c, d, e, f float64 }

func fromCanvas(m canvas.Matrix) matrix {
	const one = canvas.One
	return matrix{float64(m.A) / one, float64(m.B) / one, float64(m.C) / one, float64(m.D) / one, float64(m.E), float64(m.F)}
}

func (m matrix) apply(p point) point { return point{m.a*p.x + m.c*p.y + m.e, m.b*p.x + m.d*p.y + m.f} }

func (m matrix) then(n matrix) matrix {
	origin := n.apply(point{m.e, m.f})
	return matrix{m.a*n.a + m.b*n.c, m.a*n.b + m.b*n.d, m.c*n.a + m.d*n.c, m.c*n.b + m.d*n.d, origin.x, origin.y}
}

func (m matrix) inverse() (matrix, bool) {
	det := m.a*m.d - m.b*m.c
	return matrix{m.d / det, -m.b / det, -m.c / det, m.a / det, (m.c*m.f - m.d*m.e) / det, (m.b*m.e - m.a*m.f) / det}, det != 0
}

// scale returns the greater of m's enlargements along the two axes.
func (m matrix) scale() float64 { return max(point{m.a, m.b}.length(), point{m.c, m.d}.length()) }

type box struct{ min, max point }

var noBox = box{point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}}

func (b box) with(p point) box {
	return box{point{min(b.min.x, p.x), min(b.min.y, p.y)}, point{max(b.max.x, p.x), max(b.max.y, p.y)}}
}

// pixels returns those within limit that the box touches.
func (b box) pixels(limit image.Rectangle) image.Rectangle {
	const slack = 1.0 / 512 // too little of a pixel to show
	x0, x1 := max(math.Floor(b.min.x+slack), float64(limit.Min.X)), min(math.Ceil(b.max.x-slack), float64(limit.Max.X))
	y0, y1 := max(math.Floor(b.min.y+slack), float64(limit.Min.Y)), min(math.Ceil(b.max.y-slack), float64(limit.Max.Y))
	if !(x0 < x1 && y0 < y1) {
		return image.Rectangle{}
	}
	return image.Rect(int(x0), int(y0), int(x1), int(y1))
}

// upright returns the box that a path is, if it is a rectangle along the pixels.
func upright(path canvas.Path, m matrix) (box, bool) {
	if len(path) != 5 || path[4].Op != canvas.Close {
		return box{}, false
	}
	b, before, wasLevel := noBox, m.apply(pointOf(path[3].To)), false
	for i, s := range path[:4] {
		p := m.apply(pointOf(s.To))
		level := p.y == before.y
		if !level && p.x != before.x || i > 0 && (s.Op != canvas.LineTo || level == wasLevel) {
			return box{}, false
		}
		b, before, wasLevel = b.with(p), p, level
	}
	return b, true
}

const (
	// flatness is how far, in pixels, straight lines may stray from a curve.
	flatness = 0.05
	// maxChords is enough for a curve across the largest picture.
	maxChords = 400
)

// flatten calls contour with each of a path's contours as straight lines, in
// the path's own units, of which scale make a pixel.
func (sc *scanner) flatten(path canvas.Path, scale float64, contour func(points []point, closed bool)) {
	points := sc.points[:0]
	end := func(closed bool) {
		if len(points) > 1 {
			contour(points, closed)
		}
	}
	for _, s := range path {
		to := pointOf(s.To)
		switch {
		case s.Op == canvas.MoveTo || len(points) == 0:
			end(false)
			points = append(points[:0], to)
		case s.Op == canvas.LineTo:
			points = append(points, to)
		case s.Op == canvas.Close:
			points = append(points, points[0])
			end(true)
			points = points[:1]
		default:
			from, c1, c2 := points[len(points)-1], pointOf(s.C1), pointOf(s.C2)
			if s.Op == canvas.QuadTo {
				c1, c2 = from.toward(c1, 2.0/3), to.toward(c1, 2.0/3)
			}
			bend := max(from.plus(c2).minus(c1.times(2)).length(), c1.plus(to).minus(c2.times(2)).length())
			chords := min(math.Ceil(math.Sqrt(0.75*bend*scale/flatness)), maxChords)
			for i := 1.0; i < chords; i++ {
				t := i / chords
				middle := c1.toward(c2, t)
				points = append(points, from.toward(c1, t).toward(middle, t).toward(middle.toward(c2.toward(to, t), t), t))
			}
			points = append(points, to)
		}
	}
	end(false)
	sc.points = points
}
