package flow

import (
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A painter draws strips as one column.
type painter struct {
	stretch length                   // thousandths by which each space grows
	visit   func(s *strip, y length) // told where each strip's top is; may be nil
}

// An openFrame is a frame whose end the painter has not reached.
type openFrame struct {
	*frame
	behind *canvas.Group // holds its place in the list, under its content
	top    length
	first  *strip
	part   Part
}

func (p painter) paint(items canvas.List, strips []strip, at style.Point) canvas.List {
	var open []openFrame
	for i := range strips {
		s := &strips[i]
		if i == 0 {
			items, open, at.Y = openFrames(items, open, s.frame.outer(s.opens), nil, s, at, Last)
			at.Y += s.resume
		} else {
			at.Y += s.space + s.space*p.stretch/1000
		}
		items, open, at.Y = openFrames(items, open, s.frame, s.frame.outer(s.opens), s, at, Whole)
		if p.visit != nil {
			p.visit(s, at.Y)
		}
		if s.draw != nil {
			items = s.draw(items, at)
		}
		if s.line != nil {
			items = s.line.Draw(items, style.Point{X: at.X + s.x, Y: at.Y + s.baseline})
		}
		at.Y += s.height
		for range s.closes {
			f := open[len(open)-1]
			open, at.Y = open[:len(open)-1], at.Y+f.bottom
			f.behind.Items = f.draw(framePart{f.part, at.Y - f.top, f.first, s})
		}
	}
	for i := len(open) - 1; i >= 0; i-- {
		f, last := open[i], &strips[len(strips)-1]
		if i == len(open)-1 {
			at.Y += last.suspend
		}
		at.Y += f.suspend
		f.behind.Items = f.draw(framePart{f.part | First, at.Y - f.top, f.first, last})
	}
	return items
}

// openFrames opens f and the frames round it, up to but without stop, and
// returns where their content starts.
func openFrames(items canvas.List, open []openFrame, f, stop *frame, first *strip, at style.Point, part Part) (canvas.List, []openFrame, length) {
	if f == stop {
		return items, open, at.Y
	}
	items, open, at.Y = openFrames(items, open, f.parent, stop, first, at, part)
	behind := canvas.Moved(nil, at)
	inset := f.top
	if part == Last {
		inset = f.resume
	}
	return append(items, behind), append(open, openFrame{f, behind, at.Y, first, part}), at.Y + inset
}

// fill appends a filled rectangle, unless it would not show.
func fill(items canvas.List, r style.Rect, color style.Color) canvas.List {
	if color.IsNone() {
		return items
	}
	return append(items, &canvas.Shape{Path: canvas.Rectangle(r), Fill: color})
}

// outline appends the edge of a rectangle, unless it would not show.
func outline(items canvas.List, r style.Rect, stroke style.Stroke) canvas.List {
	if stroke.IsNone() {
		return items
	}
	return append(items, &canvas.Shape{Path: canvas.Rectangle(r.Inset(style.AllSides(stroke.Width / 2))), Stroke: stroke})
}

// rule appends a straight line, unless it would not show.
func rule(items canvas.List, from, to style.Point, stroke style.Stroke) canvas.List {
	if stroke.IsNone() {
		return items
	}
	return append(items, &canvas.Shape{Path: canvas.Polyline(from, to), Stroke: stroke})
}

// across appends a level line.
func across(items canvas.List, x, y, width length, stroke style.Stroke) canvas.List {
	return rule(items, style.Point{X: x, Y: y}, style.Point{X: x + width, Y: y}, stroke)
}
