package svg

import (
	"math"

	"kitpress/layout/canvas"
)

// clipped returns items inside the clipping path that an element names.
func (d *drawer) clipped(e *element, s *state, items canvas.List) canvas.List {
	reference := stated(e, "clip-path")
	if reference == "" || reference == "none" {
		return items
	}
	clip := d.target(e, reference)
	if clip == nil || !d.enter(clip) {
		return items
	}
	defer d.leave(clip)
	inside := initial(d.Ink)
	inside.matrix, inside.viewport = s.matrix, s.viewport
	if clip.attributes["clipPathUnits"] == "objectBoundingBox" {
		if !isShape[e.tag] {
			d.unsupported(e, "a clipping path in objectBoundingBox units on <"+e.tag+">")
			return items
		}
		b := d.outline(e, s).bounds()
		inside.matrix = matrix{b.w, 0, 0, b.h, b.x, b.y}.then(s.matrix)
	}
	inside = d.inherit(inside, clip)
	inside.matrix = d.transform(clip, "transform").then(inside.matrix)
	var path canvas.Path
	for _, child := range clip.children {
		path = append(path, d.clipPart(child, inside)...)
	}
	if len(path) == 0 {
		return nil
	}
	return d.clipped(clip, s, canvas.List{&canvas.Group{Matrix: canvas.Identity, Clip: path, Items: items}})
}

var isShape = map[string]bool{"path": true, "rect": true, "circle": true, "ellipse": true, "line": true, "polyline": true, "polygon": true}

// clipPart returns a shape that winds clockwise round its inside and not at
// all round its holes, so that several of them join into one non-zero path.
func (d *drawer) clipPart(e *element, s state) canvas.Path {
	if e == nil || !d.spend(e, 1) || undrawn[e.tag] || !d.enter(e) {
		return nil
	}
	defer d.leave(e)
	s = d.inherit(s, e)
	s.matrix = d.transform(e, "transform").then(s.matrix)
	if e.attributes["clip-path"] != "" {
		d.unsupported(e, "a clipping path on a part of another")
	}
	switch {
	case e.tag == "use":
		target := d.used(e, &s)
		return d.clipPart(target, s)
	case !isShape[e.tag]:
		d.unsupported(e, "a clipping path made of <"+excerpt(e.tag)+">")
		return nil
	case s.hidden:
		return nil
	}
	contours := d.outline(e, &s).contours()
	polygons, areas, total := make([][]point, len(contours)), make([]float64, len(contours)), 0.0
	for i, contour := range contours {
		polygons[i] = contour.polygon(s.matrix)
		areas[i] = signedArea(polygons[i])
		total += areas[i]
	}
	var path canvas.Path
	for i, contour := range contours {
		backwards := total < 0
		if s.clipEvenOdd {
			backwards = areas[i] < 0
			for j, other := range polygons {
				if !d.spend(e, 1+len(other)/32) {
					return nil
				}
				if math.Abs(areas[j]) > math.Abs(areas[i]) && encloses(other, polygons[i][0]) {
					backwards = !backwards
				}
			}
		}
		if backwards {
			contour = contour.reversed()
		}
		path = append(path, contour.path(s.matrix)...)
	}
	return path
}

func (o outline) contours() []outline {
	var all []outline
	for start, i := 0, 1; i <= len(o); i++ {
		if i == len(o) || o[i].op == canvas.MoveTo {
			all = append(all, o[start:i])
			start = i
		}
	}
	return all
}

// reversed returns one contour drawn from its end.
func (o outline) reversed() outline {
	back := outline{{op: canvas.MoveTo, to: o[len(o)-1].to}}
	for i := len(o) - 1; i > 0; i-- {
		op := canvas.LineTo
		if o[i].op == canvas.CubicTo {
			op = canvas.CubicTo
		}
		back = append(back, segment{op, o[i].c2, o[i].c1, o[i-1].to})
	}
	return back
}

// polygon returns points along an outline, as m places them.
func (o outline) polygon(m matrix) []point {
	const pointsPerCurve = 12
	var points []point
	for i, s := range o {
		for step := 1; s.op == canvas.CubicTo && step < pointsPerCurve; step++ {
			t := float64(step) / pointsPerCurve
			a, b, c, e := (1-t)*(1-t)*(1-t), 3*t*(1-t)*(1-t), 3*t*t*(1-t), t*t*t
			from := o[i-1].to
			points = append(points, m.apply(point{
				dot(a, from.x, b, s.c1.x) + dot(c, s.c2.x, e, s.to.x), dot(a, from.y, b, s.c1.y) + dot(c, s.c2.y, e, s.to.y),
			}))
		}
		points = append(points, m.apply(s.to))
	}
	return points
}

func (o outline) bounds() box {
	points := o.polygon(identity)
	if len(points) == 0 {
		return box{}
	}
	low, high := points[0], points[0]
	for _, p := range points {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	return box{low.x, low.y, high.x - low.x, high.y - low.y}
}

func signedArea(polygon []point) (area float64) {
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		area += dot(p.x, q.y, -q.x, p.y) / 2
	}
	return area
}

func encloses(polygon []point, at point) (inside bool) {
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		if p.y > at.y != (q.y > at.y) && at.x < p.x+(at.y-p.y)*(q.x-p.x)/(q.y-p.y) {
			inside = !inside
		}
	}
	return inside
}
