package pdf

import (
	"fmt"
	"slices"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

func (e *encoder) color(c style.Color) style.Color {
	if c == style.Tint {
		return e.tint
	}
	return c
}

func (e *encoder) shape(s *canvas.Shape) {
	if len(s.Path) == 0 {
		return
	}
	e.endText()
	fill, stroke := e.color(s.Fill), s.Stroke
	stroke.Color = e.color(stroke.Color)
	operator := "f"
	switch {
	case s.Gradient != nil:
		e.gradient(s)
	case !fill.IsNone():
		e.setFill(fill)
		if fill.A == 255 && stroke.Color.A == 255 && !stroke.IsNone() {
			e.setStroke(stroke)
			operator, stroke = "B", style.Stroke{}
		}
		e.path(s.Path)
		e.op(operator)
		if s.EvenOdd {
			e.op("*")
		}
		e.op("\n")
	}
	if !stroke.IsNone() {
		e.setStroke(stroke)
		e.path(s.Path)
		e.op("S\n")
	}
}

func (e *encoder) clip(path canvas.Path, evenOdd bool) {
	e.path(path)
	if evenOdd {
		e.op("W* n\n")
	} else {
		e.op("W n\n")
	}
}

func (e *encoder) path(p canvas.Path) {
	if isRectangle(p) {
		e.rectangle(style.Rect{X: p[0].To.X, Y: p[0].To.Y, W: p[2].To.X - p[0].To.X, H: p[2].To.Y - p[0].To.Y})
		return
	}
	b := e.out
	var start, at style.Point
	for _, s := range p {
		switch s.Op {
		case canvas.MoveTo:
			b = append(appendPoint(b, s.To), "m "...)
			start = s.To
		case canvas.LineTo:
			b = append(appendPoint(b, s.To), "l "...)
		case canvas.QuadTo:
			s.C1, s.C2 = twoThirds(at, s.C1), twoThirds(s.To, s.C1)
			fallthrough
		case canvas.CubicTo:
			b = append(appendPoint(appendPoint(appendPoint(b, s.C1), s.C2), s.To), "c "...)
		case canvas.Close:
			b = append(b, "h "...)
			s.To = start
		}
		at = s.To
	}
	e.out = b
}

func (e *encoder) rectangle(r style.Rect) {
	e.out = append(appendPoint(appendPoint(e.out, style.Point{X: r.X, Y: r.Y}), style.Point{X: r.W, Y: r.H}), "re "...)
}

func twoThirds(from, to style.Point) style.Point {
	return style.Point{X: (from.X + 2*to.X) / 3, Y: (from.Y + 2*to.Y) / 3}
}

func isRectangle(p canvas.Path) bool {
	return len(p) == 5 && p[4].Op == canvas.Close &&
		p[1] == canvas.Segment{Op: canvas.LineTo, To: style.Point{X: p[2].To.X, Y: p[0].To.Y}} && p[2].Op == canvas.LineTo &&
		p[3] == canvas.Segment{Op: canvas.LineTo, To: style.Point{X: p[0].To.X, Y: p[2].To.Y}}
}

func opaque(c style.Color) style.Color { return style.Color{R: c.R, G: c.G, B: c.B, A: 255} }

func (e *encoder) setTransparency(transparency uint8) {
	if e.transparency != transparency {
		e.transparency = transparency
		e.name('A', enlist(&e.stream.alphas, transparency))
		e.op("gs ")
	}
}

func (e *encoder) setFill(c style.Color) {
	e.setTransparency(255 - c.A)
	c = opaque(c)
	if e.fill != c {
		e.fill, e.out = c, appendColor(e.out, c, "g ", "rg ")
	}
}

func (e *encoder) setStroke(s style.Stroke) {
	e.setTransparency(255 - s.Color.A)
	if c := opaque(s.Color); e.line.Color != c {
		e.line.Color, e.out = c, appendColor(e.out, c, "G ", "RG ")
	}
	if e.line.Width != s.Width {
		e.line.Width, e.out = s.Width, append(appendLength(e.out, s.Width), "w "...)
	}
	e.setLineStyle(s)
}

func (e *encoder) setLineStyle(s style.Stroke) {
	// PDF forbids a dash pattern with a negative length, or with no length at all.
	if len(s.Dash) > 0 && (slices.Min(s.Dash) < 0 || slices.Max(s.Dash) == 0) {
		s.Dash = nil
	}
	if !slices.Equal(e.line.Dash, s.Dash) {
		e.op(array(s.Dash...) + "0 d ")
	}
	if e.line.Cap != s.Cap {
		e.out = append(e.out, '0'+byte(s.Cap), ' ', 'J', ' ')
	}
	if e.line.Join != s.Join {
		e.out = append(e.out, '0'+byte(s.Join), ' ', 'j', ' ')
	}
	if e.line.Miter != s.Miter {
		e.out = fmt.Appendf(e.out, "%g M ", s.MiterLimit())
	}
	e.line.Dash, e.line.Cap, e.line.Join, e.line.Miter = s.Dash, s.Cap, s.Join, s.Miter
}
