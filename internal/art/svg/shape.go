package svg

import (
	"math"
	"slices"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// outline returns the geometry of a path or a basic shape.
func (d *drawer) outline(e *element, s *state) (o outline) {
	x := func(name string, fallback float64) float64 { return d.length(e, name, s, across, fallback) }
	y := func(name string, fallback float64) float64 { return d.length(e, name, s, down, fallback) }
	ellipse := func(rx, ry float64) outline {
		return rectangle(box{x("cx", 0) - rx, y("cy", 0) - ry, 2 * rx, 2 * ry}, rx, ry)
	}
	switch e.tag {
	case "path":
		var err error
		if o, err = parseOutline(e.attributes["d"]); err != nil {
			d.warn(e, "correct it, or export the picture again", "%v, so the rest of it is left out", err)
		}
	case "rect":
		o = rectangle(d.area(e, s, point{}), x("rx", y("ry", 0)), y("ry", x("rx", 0)))
	case "circle":
		r := d.length(e, "r", s, diagonal, 0)
		o = ellipse(r, r)
	case "ellipse":
		o = ellipse(x("rx", y("ry", 0)), y("ry", x("rx", 0)))
	case "line":
		o = outline{{op: canvas.MoveTo, to: point{x("x1", 0), y("y1", 0)}}, {op: canvas.LineTo, to: point{x("x2", 0), y("y2", 0)}}}
	case "polyline", "polygon":
		if points := e.attributes["points"]; points != "" {
			if e.tag == "polygon" {
				points += "Z"
			}
			var err error
			if o, err = parseOutline("M" + points); err != nil {
				d.unreadable(e, "points")
			}
		}
	default:
		d.unsupported(e, "<"+excerpt(e.tag)+">")
	}
	for _, child := range e.children { // such as an animation
		if !undrawn[child.tag] {
			d.unsupported(child, "<"+excerpt(child.tag)+">")
		}
	}
	d.spend(e, len(o)+len(e.children))
	return o
}

// rectangle rounds its corners by the two radii. It starts where SVG starts a
// rectangle or, if it is all corners, an ellipse, because dashes show that.
func rectangle(b box, rx, ry float64) outline {
	if b.w <= 0 || b.h <= 0 {
		return nil
	}
	rx, ry = min(rx, b.w/2), min(ry, b.h/2)
	if rx <= 0 || ry <= 0 {
		rx, ry = 0, 0
	}
	left, top, right, bottom := b.x, b.y, b.x+b.w, b.y+b.h
	sides := [][2]point{
		{{left + rx, top}, {right - rx, top}}, {{right, top + ry}, {right, bottom - ry}},
		{{right - rx, bottom}, {left + rx, bottom}}, {{left, bottom - ry}, {left, top + ry}},
	}
	round := rx == b.w/2 && ry == b.h/2
	if round {
		sides = append(sides[1:], sides[0])
	}
	var p pen
	p.move(sides[0][0])
	for i, side := range sides {
		if !round {
			p.line(side[1])
		}
		if rx > 0 {
			p.arc(rx, ry, 0, false, true, sides[(i+1)%4][0])
		}
	}
	p.close()
	return p.outline
}

// ownUnits splits m into a scale and what remains of it, for what cannot simply
// have its points moved: text, and a stroke that is stretched.
func ownUnits(m matrix) (scale float64, rest canvas.Matrix) {
	scale = m.scale()
	return scale, scaling(1/scale, 1/scale).then(m).rounded()
}

func (d *drawer) shape(e *element, o outline, s *state) canvas.List {
	m, stroke := s.matrix, d.stroke(e, s)
	scale, rest := ownUnits(m)
	path := o.path(m)
	d.extend(path, stroke.Width/2)
	stretched := !stroke.IsNone() && !m.keepsShape()
	if stretched {
		m = scaling(scale, scale)
		path = o.path(m)
	}
	shape := &canvas.Shape{Path: path, EvenOdd: s.evenOdd}
	switch {
	case e.tag == "line":
	case s.fill.gradient != nil:
		d.fillWithGradient(shape, o, m, s)
	default:
		shape.Fill = d.flat(e, s, s.fill, "")
	}

	var items canvas.List
	if shape.Gradient != nil || !shape.Fill.IsNone() {
		items = fadedTint(canvas.List{shape}, shape.Fill, s.fill.opacity)
	}
	switch line := fadedTint(canvas.List{&canvas.Shape{Path: path, Stroke: stroke}}, stroke.Color, s.stroke.opacity); {
	case stroke.IsNone():
	case s.strokeFirst:
		items = append(line, items...)
	case len(items) == 1 && s.fill.opacity == 1 && s.stroke.opacity == 1:
		shape.Stroke = stroke
	default:
		items = append(items, line...)
	}
	if stretched {
		return canvas.List{&canvas.Group{Matrix: rest, Items: items}}
	}
	return items
}

// fadedTint gives an opacity to items drawn in the tint, which cannot carry one.
func fadedTint(items canvas.List, color style.Color, opacity float64) canvas.List {
	if color != style.Tint {
		return items
	}
	return translucent(items, opacity)
}

func (d *drawer) stroke(e *element, s *state) style.Stroke {
	color, scale := d.flat(e, s, s.stroke, "a line"), s.matrix.scale()
	if color.IsNone() || s.strokeWidth <= 0 || !d.spend(e, len(s.dashes)) {
		return style.Stroke{}
	}
	stroke := style.Stroke{Width: max(1, rounded(s.strokeWidth*scale)), Color: color, Cap: s.cap, Join: s.join}
	stroke.Miter = uint16(10 * max(1, min(s.miterLimit, 1000)))
	for _, dash := range shifted(s.dashes, s.dashOffset) {
		stroke.Dash = append(stroke.Dash, rounded(dash*scale))
	}
	if !slices.ContainsFunc(stroke.Dash, func(l style.Length) bool { return l > 0 }) {
		stroke.Dash = nil
	}
	return stroke
}

// shifted returns the pattern that starts so far into dashes.
func shifted(dashes []float64, offset float64) []float64 {
	if len(dashes)%2 == 1 {
		dashes = slices.Concat(dashes, dashes)
	}
	period := 0.0
	for _, dash := range dashes {
		period += dash
	}
	offset = math.Mod(math.Mod(offset, period)+period, period)
	if !(offset > 0) {
		return dashes
	}
	i := 0
	for ; i < len(dashes)-1 && offset >= dashes[i]; i++ {
		offset -= dashes[i]
	}
	turned := slices.Concat([]float64{max(0, dashes[i]-offset)}, dashes[i+1:], dashes[:i], []float64{offset})
	if i%2 == 1 { // it starts in a gap
		return append([]float64{0}, turned...)
	}
	return append(turned, 0)
}
