package svg

import (
	"math"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// farthest bounds coordinates and scales, so that whole-number arithmetic on
// them cannot overflow. In points it is 350 metres.
const farthest = 1e6

type point struct{ x, y float64 }

func (p point) plus(q point) point  { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }

func (p point) rounded() style.Point { return style.Point{X: rounded(p.x), Y: rounded(p.y)} }

func rounded(points float64) style.Length { return style.Points(bounded(points)) }

func bounded(v float64) float64 {
	if math.IsNaN(v) {
		return 0
	}
	return max(-farthest, min(v, farthest))
}

type box struct{ x, y, w, h float64 }

// A matrix takes (x, y) to (ax + cy + e, bx + dy + f).
type matrix struct{ a, b, c, d, e, f float64 }

var identity = matrix{a: 1, d: 1}

func translation(x, y float64) matrix { return matrix{1, 0, 0, 1, x, y} }
func scaling(x, y float64) matrix     { return matrix{a: x, d: y} }

func rotation(radians float64) matrix {
	sin, cos := math.Sincos(radians)
	return matrix{a: cos, b: sin, c: -sin, d: cos}
}

// dot rounds each product, which stops some processors fusing it with the sum
// and getting another result.
func dot(a, x, b, y float64) float64 { return float64(a*x) + float64(b*y) }

func (m matrix) apply(p point) point {
	return point{dot(m.a, p.x, m.c, p.y) + m.e, dot(m.b, p.x, m.d, p.y) + m.f}
}

// then returns the matrix that applies m and then n.
func (m matrix) then(n matrix) matrix {
	origin := n.apply(point{m.e, m.f})
	return matrix{
		dot(m.a, n.a, m.b, n.c), dot(m.a, n.b, m.b, n.d),
		dot(m.c, n.a, m.d, n.c), dot(m.c, n.b, m.d, n.d), origin.x, origin.y,
	}
}

// scale returns by how much m enlarges lengths, on average.
func (m matrix) scale() float64 { return math.Sqrt(math.Abs(dot(m.a, m.d, -m.b, m.c))) }

// keepsShape reports whether m takes circles to circles.
func (m matrix) keepsShape() bool {
	across, down := dot(m.a, m.a, m.b, m.b), dot(m.c, m.c, m.d, m.d)
	return math.Abs(across-down)+math.Abs(dot(m.a, m.c, m.b, m.d)) <= across/1000
}

func (m matrix) rounded() canvas.Matrix {
	factor := func(v float64) int64 { return int64(math.Round(bounded(v) * canvas.One)) }
	return canvas.Matrix{A: factor(m.a), B: factor(m.b), C: factor(m.c), D: factor(m.d), E: rounded(m.e), F: rounded(m.f)}
}

// An outline is a path in a drawing's own units.
type outline []segment

type segment struct {
	op         canvas.Op
	c1, c2, to point
}

// path returns the outline as m places it, with m's results in points.
func (o outline) path(m matrix) canvas.Path {
	path := make(canvas.Path, len(o))
	for i, s := range o {
		path[i].Op = s.op
		switch s.op {
		case canvas.CubicTo:
			path[i].C1, path[i].C2 = m.apply(s.c1).rounded(), m.apply(s.c2).rounded()
			fallthrough
		case canvas.MoveTo, canvas.LineTo:
			path[i].To = m.apply(s.to).rounded()
		}
	}
	return path
}
