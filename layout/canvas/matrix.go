package canvas

import (
	"math"

	"kitpress/layout/style"
)

// One is the factor 1 in a Matrix, whose factors are millionths.
const One = 1_000_000

// A Matrix takes (x, y) to (Ax + Cy + E, Bx + Dy + F).
type Matrix struct {
	A, B, C, D int64
	E, F       style.Length
}

// Identity leaves each point where it is.
var Identity = Matrix{A: One, D: One}

// Translate moves right by x and down by y.
func Translate(x, y style.Length) Matrix { return Matrix{A: One, D: One, E: x, F: y} }

// Rotate turns clockwise about a point.
func Rotate(degrees float64, about style.Point) Matrix {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	s, c := int64(math.Round(sin*One)), int64(math.Round(cos*One))
	return Translate(-about.X, -about.Y).Then(Matrix{c, s, -s, c, about.X, about.Y})
}

// TurnLeft turns a thing of this size anticlockwise, keeping it at the origin.
func TurnLeft(size style.Size) Matrix { return Matrix{B: -One, C: One, F: size.W} }

// TurnRight turns a thing of this size clockwise, keeping it at the origin.
func TurnRight(size style.Size) Matrix { return Matrix{B: One, C: -One, E: size.H} }

// Then returns the matrix that applies m and then n.
func (m Matrix) Then(n Matrix) Matrix {
	origin := n.Apply(style.Point{X: m.E, Y: m.F})
	return Matrix{
		A: (m.A*n.A + m.B*n.C) / One, B: (m.A*n.B + m.B*n.D) / One,
		C: (m.C*n.A + m.D*n.C) / One, D: (m.C*n.B + m.D*n.D) / One,
		E: origin.X, F: origin.Y,
	}
}

// Apply returns where m takes p.
func (m Matrix) Apply(p style.Point) style.Point {
	x, y := int64(p.X), int64(p.Y)
	return style.Point{
		X: style.Length((m.A*x+m.C*y)/One) + m.E,
		Y: style.Length((m.B*x+m.D*y)/One) + m.F,
	}
}

// Bounds returns the upright rectangle round where m takes r.
func (m Matrix) Bounds(r style.Rect) style.Rect {
	corners := r.Corners()
	a, b, c, d := m.Apply(corners[0]), m.Apply(corners[1]), m.Apply(corners[2]), m.Apply(corners[3])
	x, y := min(a.X, b.X, c.X, d.X), min(a.Y, b.Y, c.Y, d.Y)
	return style.Rect{X: x, Y: y, W: max(a.X, b.X, c.X, d.X) - x, H: max(a.Y, b.Y, c.Y, d.Y) - y}
}
