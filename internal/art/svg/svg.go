// Package svg turns a drawing into a form, keeping it as vectors. It draws the
// part of SVG that docs/art.md lists, and names whatever else it meets.
package svg

import (
	"errors"
	"fmt"
	"math"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

const (
	// MaxDepth is far deeper than any editor nests its groups.
	MaxDepth = 200
	// MaxElements is room for a detailed street map.
	MaxElements = 300_000
	// MaxSteps bounds the work of drawing, since a few <use> elements can repeat
	// each other without end. Each segment of a path is one step.
	MaxSteps = 4_000_000
	// elementSteps is what an element, or a letter, costs in steps.
	elementSteps = 8

	pointsPerPixel = 0.75
	// A drawing's natural size is held between these many points. Smaller would
	// lose detail to rounding, and larger is more than a PDF page can be.
	smallest, largest = 6, 14400
)

// Options are what a drawing needs from outside its file.
type Options struct {
	Fonts *text.Library
	// Ink is currentColor, and the fill of shapes that state none.
	Ink style.Color
	// Picture loads the raster picture that an <image> names.
	Picture func(href string, at diag.Pos) (*canvas.Form, error)
}

type drawer struct {
	Options
	file     *diag.File
	byID     map[string]*element
	families map[string]string // a font-family as typed, and the family chosen for it
	problems diag.List
	named    map[string]bool // what has been reported
	steps    int
	depth    int
	reach    point // the bottom right corner of the shapes so far
	fatal    error
}

// Draw returns the drawing in file. With a form, the error holds the problems
// of what was left out; without one, it says why there is none.
func Draw(file *diag.File, options Options) (*canvas.Form, error) {
	d := &drawer{Options: options, file: file, byID: map[string]*element{}, families: map[string]string{}, named: map[string]bool{}}
	root, err := d.parse()
	if err != nil {
		return nil, err
	}
	d.applyStyles(root)
	form := d.form(root)
	if d.fatal != nil {
		return nil, d.fatal
	}
	for _, problem := range d.problems.All() {
		err = errors.Join(err, problem)
	}
	return form, err
}

func (d *drawer) form(root *element) *canvas.Form {
	s := d.inherit(initial(d.Ink), root)
	view, hasView := d.viewBox(root)
	s.viewport = point{} // a percentage of the unknown page states nothing
	w, h := d.length(root, "width", &s, across, 0), d.length(root, "height", &s, down, 0)
	switch {
	case !hasView, w > 0 && h > 0:
	case w > 0:
		h = w * view.h / view.w
	case h > 0:
		w = h * view.w / view.h
	default:
		w, h = view.w, view.h
	}
	scale := pointsPerPixel
	if longer := max(w, h); w > 0 && h > 0 {
		scale = max(smallest, min(longer*scale, largest)) / longer
	}
	s.matrix, s.viewport = scaling(scale, scale), point{max(w, 0), max(h, 0)}
	if hasView {
		s.matrix, s.viewport = fit(root, view, box{w: w, h: h}).then(s.matrix), point{view.w, view.h}
	}
	s.matrix = d.transform(root, "transform").then(s.matrix)
	items := d.wrap(root, &s, d.children(root, &s))

	size := point{w * scale, h * scale}
	if !(w > 0) {
		size.x = min(d.reach.x, largest)
	}
	if !(h > 0) {
		size.y = min(d.reach.y, largest)
	}
	corner := size.rounded()
	if corner.X < 1 || corner.Y < 1 || math.IsInf(w+h, 0) {
		d.fail(diag.Errorf(d.at(root), "this drawing has no size").Hintf(`give <svg> a viewBox, such as viewBox="0 0 100 100"`))
	}
	return &canvas.Form{Size: style.Size{W: corner.X, H: corner.Y}, Items: items}
}

func (d *drawer) at(e *element) diag.Pos { return d.file.At(e.line, 0) }

func (d *drawer) fail(err error) {
	if d.fatal == nil {
		d.fatal = err
	}
}

// spend reports whether the drawing may go on after so many more steps.
func (d *drawer) spend(e *element, steps int) bool {
	d.steps += steps
	if d.steps > MaxSteps && d.fatal == nil {
		d.fail(diag.Excessf(d.at(e), "this drawing, with all that it repeats, is past the limit of %d million steps", MaxSteps/1_000_000).
			Hintf("simplify it, or export it as PNG"))
	}
	return d.fatal == nil
}

// maxNamed is how many different problems of one drawing are worth reading.
const maxNamed = 50

// warn reports a problem once, at the first element that has it.
func (d *drawer) warn(e *element, hint, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if len(d.named) >= maxNamed {
		message = "this drawing has more problems than are listed"
	}
	if !d.named[message] {
		d.named[message] = true
		d.problems.Add(diag.Warnf(d.at(e), "svg-unsupported", "%s", message).Hintf("%s", hint))
	}
}

func (d *drawer) unsupported(e *element, what string) {
	d.warn(e, "in your drawing program, turn it into plain paths, or export the picture as PNG",
		"kitpress does not draw %s, so this picture prints without it", what)
}

func (d *drawer) unreadable(e *element, name string) {
	d.warn(e, "correct it, or export the picture again", "%s=%q cannot be read, and is ignored", name, fmt.Sprintf("%.40s", e.attributes[name]))
}
