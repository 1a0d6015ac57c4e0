package pdf

import (
	"fmt"
	"slices"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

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
