package svg

import (
	"cmp"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// undrawn elements say something about the drawing, or wait to be referred to.
var undrawn = map[string]bool{
	"": true, "defs": true, "style": true, "title": true, "desc": true, "symbol": true, "clipPath": true, "view": true,
	"linearGradient": true, "radialGradient": true, "pattern": true, "mask": true, "marker": true, "filter": true,
}

func (d *drawer) children(e *element, s *state) canvas.List {
	var items canvas.List
	for _, child := range e.children {
		if d.spend(e, 1) && !undrawn[child.tag] {
			items = append(items, d.draw(child, s, nil)...)
		}
	}
	return items
}

// enter reports whether an element may be drawn. If so, leave must follow.
func (d *drawer) enter(e *element) bool {
	if e.open || d.depth >= MaxDepth {
		d.fail(diag.Errorf(d.at(e), "this part of the drawing contains itself, or is nested past the limit of %d", MaxDepth).
			Hintf("look for a <use> or a clip-path that refers to something around it"))
	}
	steps := elementSteps
	for _, value := range e.attributes { // they are read again at each use
		steps += len(value) / 64
	}
	if e.attributes["display"] == "none" || !d.spend(e, steps) {
		return false
	}
	e.open, d.depth = true, d.depth+1
	return true
}

func (d *drawer) leave(e *element) { e.open, d.depth = false, d.depth-1 }

// draw returns an element's items. If a <use> shows it, that is user.
func (d *drawer) draw(e *element, parent *state, user *element) canvas.List {
	if !d.enter(e) {
		return nil
	}
	defer d.leave(e)
	s := d.inherit(*parent, e)
	s.matrix = d.transform(e, "transform").then(s.matrix)
	if !(s.matrix.scale() > 0) {
		return nil
	}
	var items canvas.List
	switch e.tag {
	case "g", "a":
		items = d.children(e, &s)
	case "svg", "symbol":
		items = d.viewport(e, s, user)
	case "switch":
		if i := slices.IndexFunc(e.children, isDrawnChoice); d.spend(e, len(e.children)) && i >= 0 {
			items = d.draw(e.children[i], &s, nil)
		}
	case "use":
		if target := d.used(e, &s); target != nil {
			items = d.draw(target, &s, e)
		}
	case "text":
		items = d.text(e, &s)
	case "image":
		items = d.image(e, &s)
	default:
		if o := d.outline(e, &s); len(o) > 1 && !s.hidden {
			items = d.shape(e, o, &s)
		}
	}
	return d.wrap(e, &s, items)
}

func isDrawnChoice(e *element) bool {
	_, extended := e.attributes["requiredExtensions"]
	return !undrawn[e.tag] && e.tag != "foreignObject" && !extended && e.attributes["systemLanguage"] == ""
}

// used returns what a <use> shows, and moves s to its place.
func (d *drawer) used(e *element, s *state) *element {
	s.matrix = translation(d.length(e, "x", s, across, 0), d.length(e, "y", s, down, 0)).then(s.matrix)
	return d.target(e, e.attributes["href"])
}

// wrap gives items their element's opacity and clipping path.
func (d *drawer) wrap(e *element, s *state, items canvas.List) canvas.List {
	opacity := d.fraction(e, "opacity", 1)
	if len(items) == 0 || opacity == 0 {
		return nil
	}
	return translucent(d.clipped(e, s, items), opacity)
}

func translucent(items canvas.List, opacity float64) canvas.List {
	if level(opacity) == 255 || len(items) == 0 {
		return items
	}
	// A lone fill needs no group, which would cost a layer of its own.
	if shape, ok := items[0].(*canvas.Shape); ok && len(items) == 1 && shape.Stroke.IsNone() && shape.Gradient == nil && shape.Fill != style.Tint {
		shape.Fill = faded(shape.Fill, opacity)
		return items
	}
	return canvas.List{&canvas.Group{Matrix: canvas.Identity, Transparency: 255 - level(opacity), Items: items}}
}

// area returns the rectangle that an element's x, y, width and height give.
func (d *drawer) area(e *element, s *state, size point) box {
	return box{
		d.length(e, "x", s, across, 0), d.length(e, "y", s, down, 0),
		d.length(e, "width", s, across, size.x), d.length(e, "height", s, down, size.y),
	}
}

func (d *drawer) viewport(e *element, s state, user *element) canvas.List {
	port := d.area(e, &s, s.viewport)
	if user != nil {
		port.w, port.h = d.length(user, "width", &s, across, port.w), d.length(user, "height", &s, down, port.h)
	}
	if port.w <= 0 || port.h <= 0 {
		return nil
	}
	view, ok := d.viewBox(e)
	if !ok {
		view = box{w: port.w, h: port.h}
	}
	edge := rectangle(port, 0, 0).path(s.matrix)
	s.matrix, s.viewport = fit(e, view, port).then(s.matrix), point{view.w, view.h}
	items := d.children(e, &s)
	if overflow := e.attributes["overflow"]; overflow == "visible" || overflow == "auto" {
		return items
	}
	return canvas.List{&canvas.Group{Matrix: canvas.Identity, Clip: edge, Items: items}}
}

func (d *drawer) image(e *element, s *state) canvas.List {
	form, err := d.Picture(e.attributes["href"], d.at(e))
	d.problems.Add(err)
	if form == nil || s.hidden {
		return nil
	}
	natural := box{w: form.Size.W.Points(), h: form.Size.H.Points()}
	pixels := float64(form.Pixels)
	port := d.area(e, s, point{})
	port.w = cmp.Or(port.w, port.h*natural.w/natural.h, pixels)
	port.h = cmp.Or(port.h, port.w*natural.h/natural.w)
	items := canvas.List{&canvas.Use{Form: form, Matrix: fit(e, natural, port).then(s.matrix).rounded()}}
	edge := rectangle(port, 0, 0).path(s.matrix)
	d.extend(edge, 0)
	if strings.Contains(e.attributes["preserveAspectRatio"], "slice") {
		return canvas.List{&canvas.Group{Matrix: canvas.Identity, Clip: edge, Items: items}}
	}
	return items
}

// extend notes how far a path reaches, for a drawing that states no size.
func (d *drawer) extend(path canvas.Path, margin style.Length) {
	for _, s := range path {
		d.reach.x = max(d.reach.x, (max(s.To.X, s.C1.X, s.C2.X) + margin).Points())
		d.reach.y = max(d.reach.y, (max(s.To.Y, s.C1.Y, s.C2.Y) + margin).Points())
	}
}
