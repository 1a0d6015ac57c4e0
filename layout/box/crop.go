package box

import (
	"slices"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A crop is the outline of a box that cuts off whatever reaches out of it.
type crop struct {
	path   canvas.Path
	matrix canvas.Matrix // from the path's coordinates to the piece's
}

// corners returns the outline on the piece, with its curves as short lines.
func (c crop) corners() (points []style.Point) {
	const steps = 8
	between := func(a, b style.Point, step style.Length) style.Point {
		return style.Point{X: a.X + (b.X-a.X)*step/steps, Y: a.Y + (b.Y-a.Y)*step/steps}
	}
	var start, from style.Point
	for _, s := range c.path.Transformed(c.matrix) {
		switch s.Op {
		case canvas.MoveTo:
			// Each part is reached from the first and left by the same way, which encloses nothing.
			start = s.To
			if points != nil {
				points = append(points, points[0])
			}
		case canvas.Close:
			s.To = start
		case canvas.QuadTo, canvas.CubicTo:
			for step := style.Length(1); step < steps; step++ {
				a, b := between(from, s.C1, step), between(s.C1, s.To, step)
				if s.Op == canvas.CubicTo {
					middle := between(s.C1, s.C2, step)
					a, b = between(a, middle, step), between(middle, between(s.C2, s.To, step), step)
				}
				points = append(points, between(a, b, step))
			}
		}
		points = append(points, s.To)
		from = s.To
	}
	return points
}

// encloses counts the sides that a line to the right of a point crosses.
func encloses(corners []style.Point, at style.Point) (inside bool) {
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if (a.Y > at.Y) != (b.Y > at.Y) && at.X < a.X+(b.X-a.X)*(at.Y-a.Y)/(b.Y-a.Y) {
			inside = !inside
		}
	}
	return inside
}

// uncropped reports whether the boxes round a setting leave all its lines whole.
func (p *painter) uncropped(set *setting, origin style.Point) bool {
	return !slices.ContainsFunc(p.crops, func(c crop) bool {
		corners := c.corners()
		return !allLines(set.Items, canvas.Translate(origin.X, origin.Y).Then(p.matrix), func(line style.Rect, m canvas.Matrix) bool {
			// Text may stand right on the edge of its box.
			return allCorners(line.Inset(style.AllSides(slack)), m, func(at style.Point) bool { return encloses(corners, at) })
		})
	})
}
