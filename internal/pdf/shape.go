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

func (e *encoder) gradient(s *canvas.Shape) {
	g := *s.Gradient
	if len(g.Stops) == 0 || isFlat(g.Matrix) {
		return
	}
	g.Stops = slices.Clone(g.Stops)
	for i := range g.Stops {
		g.Stops[i].Color = e.color(g.Stops[i].Color)
	}
	defer e.restore(e.save())
	e.clip(s.Path, s.EvenOdd)
	alpha := g.Stops[0].Color.A
	if slices.ContainsFunc(g.Stops, func(stop canvas.Stop) bool { return stop.Color.A != alpha }) {
		alpha = 255
		e.name('M', enlist(&e.stream.masks, e.writer.opacityMask(*s, g)))
		e.op("gs ")
	}
	e.setTransparency(255 - alpha)
	e.transform(g.Matrix)
	e.name('S', enlist(&e.stream.shadings, shading(g)))
	e.op("sh\n")
}

// opacityMask returns the shape in a grey gradient that is white where g is opaque.
func (w *Writer) opacityMask(s canvas.Shape, g canvas.Gradient) *stream {
	g.Stops = slices.Clone(g.Stops)
	for i, stop := range g.Stops {
		g.Stops[i].Color = style.Color{R: stop.Color.A, G: stop.Color.A, B: stop.Color.A, A: 255}
	}
	s.Gradient, s.Stroke = &g, style.Stroke{}
	return w.xobject(everywhere, "/Group<</S/Transparency/CS/DeviceGray>>", style.Color{}, canvas.List{&s})
}

func shading(g canvas.Gradient) string {
	grey := !slices.ContainsFunc(g.Stops, func(stop canvas.Stop) bool { return !isGrey(stop.Color) })
	kind, space, coords := 2, "RGB", array(g.From.X, -g.From.Y, g.To.X, -g.To.Y)
	if g.Radius > 0 {
		kind, coords = 3, array(g.From.X, -g.From.Y, 0, g.To.X, -g.To.Y, g.Radius)
	}
	if grey {
		space = "Gray"
	}
	var functions, limits, ranges []byte
	from := canvas.Stop{Color: g.Stops[0].Color}
	for _, to := range append(g.Stops, canvas.Stop{Offset: canvas.One, Color: g.Stops[len(g.Stops)-1].Color}) {
		to.Offset = min(max(to.Offset, from.Offset), canvas.One)
		if to.Offset > from.Offset {
			if functions != nil {
				limits = appendFixed(limits, from.Offset, canvas.One)
			}
			functions = fmt.Appendf(functions, "<</FunctionType 2/Domain[0 1]/N 1/C0[%s]/C1[%s]>>",
				appendChannels(nil, from.Color, grey), appendChannels(nil, to.Color, grey))
			ranges = append(ranges, "0 1 "...)
		}
		from = to
	}
	return fmt.Sprintf("<</ShadingType %d/ColorSpace/Device%s/Coords%s/Extend[true true]"+
		"/Function<</FunctionType 3/Domain[0 1]/Functions[%s]/Bounds[%s]/Encode[%s]>>>>", kind, space, coords, functions, limits, ranges)
}
