package svg

import (
	"maps"
	"math"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// resolve returns a gradient with all that it takes from those it refers to.
func (d *drawer) resolve(gradient *element) *element {
	whole := &element{tag: gradient.tag, line: gradient.line, attributes: map[string]string{}}
	for e, depth := gradient, 0; e != nil && depth < MaxDepth && d.spend(e, elementSteps+len(e.attributes)); depth++ {
		inherited := maps.Clone(e.attributes)
		maps.Copy(inherited, whole.attributes)
		whole.attributes = inherited
		if len(whole.children) == 0 {
			whole.children = e.children
		}
		if e.attributes["href"] == "" {
			break
		}
		e = d.target(e, e.attributes["href"])
	}
	return whole
}

func (d *drawer) stops(gradient *element, s *state, opacity float64) []canvas.Stop {
	var stops []canvas.Stop
	offset := 0.0
	for _, e := range gradient.children {
		if !d.spend(e, elementSteps) {
			break
		}
		if e.tag != "stop" {
			continue
		}
		color := d.color(e, "stop-color", s.color, style.Black)
		if color == style.Tint { // a gradient cannot be tinted
			color = style.Black
		}
		color.A = level(float64(color.A) / 255 * opacity * d.fraction(e, "stop-opacity", 1))
		if color == style.Tint {
			color.R = 0
		}
		offset = max(offset, d.fraction(e, "offset", 0))
		stops = append(stops, canvas.Stop{Offset: int64(math.Round(offset * canvas.One)), Color: color})
	}
	return stops
}

// fillWithGradient fills a shape whose outline o is placed by m.
func (d *drawer) fillWithGradient(shape *canvas.Shape, o outline, m matrix, s *state) {
	e := d.resolve(s.fill.gradient)
	stops := d.stops(e, s, s.fill.opacity)
	if len(stops) == 0 {
		return
	}
	if spread := e.attributes["spreadMethod"]; spread != "" && spread != "pad" {
		d.unsupported(e, "the repetition of a gradient")
	}
	units := *s
	if e.attributes["gradientUnits"] != "userSpaceOnUse" {
		b := o.bounds()
		m, units.viewport = matrix{b.w, 0, 0, b.h, b.x, b.y}.then(m), point{1, 1}
	}
	m = d.transform(e, "gradientTransform").then(m)
	at := func(x, y string, fallback point) point {
		return point{d.length(e, x, &units, across, fallback.x), d.length(e, y, &units, down, fallback.y)}
	}
	var from, to point
	var radius, span float64
	if e.tag == "linearGradient" {
		from, to = at("x1", "y1", point{}), at("x2", "y2", point{x: units.viewport.x})
		span = math.Hypot(to.x-from.x, to.y-from.y)
	} else {
		half, _ := units.length("50%", diagonal)
		to = at("cx", "cy", point{units.viewport.x / 2, units.viewport.y / 2})
		from, radius = at("fx", "fy", to), d.length(e, "r", &units, diagonal, half)
		span = radius
		if d.length(e, "fr", &units, diagonal, 0) > 0 {
			d.unsupported(e, "a gradient's inner circle, fr")
		}
	}
	if len(stops) == 1 || !(span*m.scale() > 0.001) {
		shape.Fill = stops[len(stops)-1].Color
		return
	}
	// The gradient gets coordinates of its own, in which it is 100 points long.
	const length = 100
	k := length / span
	shape.Gradient = &canvas.Gradient{
		Matrix: scaling(1/k, 1/k).then(translation(from.x, from.y)).then(m).rounded(),
		To:     scaling(k, k).apply(to.minus(from)).rounded(),
		Radius: rounded(radius * k),
		Stops:  stops,
	}
}
