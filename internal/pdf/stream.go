package pdf

import (
	"math"
	"strconv"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A stream is the compressed operators of a page or a form. It names its
// resources by their places in its own lists, so it suits any file.
type stream struct {
	data    []byte
	entries string         // of a form's dictionary
	draw    func(*encoder) // makes the stream again, for a file that moves one of its codes

	faces    []*face         // /F0 …
	forms    []*stream       // /X0 …
	images   []canvas.Raster // /I0 …
	masks    []*stream       // /M0 …
	alphas   []uint8         // /A0 …
	shadings []string        // /S0 …
	chars    []*char

	// These take in the forms that the stream uses.
	spots   []spot
	printed map[canvas.Raster]style.Size
}

// A spot is a link or a field, with the matrix from its coordinates to its stream's.
type spot struct {
	item   canvas.Item
	matrix canvas.Matrix
}

// An encoder writes one stream at a time.
type encoder struct {
	writer  *Writer
	stream  *stream
	out     []byte
	inlined map[*canvas.Form]bool
	state
	textState
}

// state is what q saves and Q restores. A form inherits colours, line width and
// font, so their zero values mean "unknown"; the rest is reset before it is used.
type state struct {
	matrix       canvas.Matrix
	tint         style.Color
	fill         style.Color
	line         style.Stroke
	transparency uint8
	face         *face
	size         style.Length
}

func (w *Writer) encode(draw func(*encoder), moved map[*char]uint16) *stream {
	e, ok := w.encoders.Get().(*encoder)
	if !ok {
		e = &encoder{writer: w}
		e.alphabets = map[faceKey]*alphabet{}
	}
	defer w.encoders.Put(e)
	e.stream, e.out, e.inlined, e.moved = &stream{draw: draw}, e.out[:0], nil, moved
	e.state = state{matrix: canvas.Identity}
	draw(e)
	e.endText()
	e.stream.data = compress(e.out)
	return e.stream
}

// xobject encodes items as a form that is clipped to box.
func (w *Writer) xobject(box style.Rect, group string, tint style.Color, items canvas.List) *stream {
	s := w.encode(func(e *encoder) {
		e.tint = tint
		e.list(items)
	}, nil)
	s.entries = "/Type/XObject/Subtype/Form/BBox" + array(box.X, -box.Y-box.H, box.X+box.W, -box.Y) + group
	return s
}

func (e *encoder) page(page *canvas.Page, inlined map[*canvas.Form]bool) {
	e.inlined = inlined
	e.transform(canvas.Translate(page.Bleed, -page.Size.H-page.Bleed))
	e.list(page.Items)
}

func (e *encoder) list(items canvas.List) {
	for _, item := range items {
		switch item := item.(type) {
		case *canvas.Run:
			e.run(item)
		case *canvas.Shape:
			e.shape(item)
		case *canvas.Image:
			e.image(item)
		case *canvas.Group:
			e.group(item)
		case *canvas.Use:
			e.use(item)
		case *canvas.Link, *canvas.Field:
			e.stream.spots = append(e.stream.spots, spot{item, e.matrix})
		}
	}
}

func (e *encoder) op(operator string) { e.out = append(e.out, operator...) }

func (e *encoder) save() state {
	e.endText()
	e.op("q\n")
	return e.state
}

func (e *encoder) restore(saved state) {
	e.endText()
	e.op("Q\n")
	e.state = saved
}

func (e *encoder) transform(m canvas.Matrix) {
	if m != canvas.Identity {
		e.out = append(appendMatrix(e.out, m), "cm\n"...)
		e.matrix = m.Then(e.matrix)
	}
}

// isFlat reports whether m leaves nothing to see. Some readers stop at such a matrix.
func isFlat(m canvas.Matrix) bool { return m.A*m.D == m.B*m.C }

// everywhere bounds a transparent group, whose extent readers take from the clip.
var everywhere = style.Rect{X: -32000 * style.Pt, Y: -32000 * style.Pt, W: 64000 * style.Pt, H: 64000 * style.Pt}

func (e *encoder) group(g *canvas.Group) {
	if len(g.Items) == 0 || isFlat(g.Matrix) || g.Clip != nil && len(g.Clip) == 0 {
		return
	}
	defer e.restore(e.save())
	e.transform(g.Matrix)
	if g.Clip != nil {
		e.clip(g.Clip, false)
	}
	if g.Transparency == 0 {
		e.list(g.Items)
		return
	}
	// Without a colour space of its own the group leaves black as one ink.
	e.call(e.writer.xobject(everywhere, "/Group<</S/Transparency>>", e.tint, g.Items), g.Transparency)
}

func (e *encoder) use(use *canvas.Use) {
	if isFlat(use.Matrix) {
		return
	}
	defer e.restore(e.save())
	e.transform(use.Matrix)
	e.tint = e.color(use.Tint)
	if !e.inlined[use.Form] {
		e.call(e.writer.form(use.Form, e.tint), 0)
		return
	}
	inlined := e.inlined
	e.inlined = nil // the uses inside forms were not counted
	e.rectangle(use.Form.Bounds())
	e.op("W n\n")
	e.list(use.Form.Items)
	e.inlined = inlined
}

func (e *encoder) call(form *stream, transparency uint8) {
	e.setTransparency(transparency)
	e.setLineStyle(style.Stroke{})
	e.name('X', enlist(&e.stream.forms, form))
	e.op("Do\n")
	for _, s := range form.spots {
		e.stream.spots = append(e.stream.spots, spot{s.item, s.matrix.Then(e.matrix)})
	}
	for raster, size := range form.printed {
		e.notePrinted(raster, size)
	}
}

func (e *encoder) image(image *canvas.Image) {
	r := image.Rect
	if r.W == 0 || r.H == 0 {
		return
	}
	e.notePrinted(image.Raster, style.Size{W: r.W, H: r.H})
	defer e.restore(e.save())
	e.setTransparency(0)
	const factor = canvas.One / int64(style.Pt)
	e.transform(canvas.Matrix{A: int64(r.W) * factor, D: int64(r.H) * factor, E: r.X, F: r.Y + r.H})
	e.name('I', enlist(&e.stream.images, image.Raster))
	e.op("Do\n")
}

// notePrinted keeps the largest size at which each image appears.
func (e *encoder) notePrinted(raster canvas.Raster, size style.Size) {
	if e.stream.printed == nil {
		e.stream.printed = map[canvas.Raster]style.Size{}
	}
	m := e.matrix
	stretch := max(magnitude(m.A, m.B), magnitude(m.C, m.D))
	size = style.Size{W: size.W * stretch / canvas.One, H: size.H * stretch / canvas.One}
	e.stream.printed[raster] = larger(e.stream.printed[raster], size)
}

func magnitude(x, y int64) style.Length {
	// The conversions forbid fused operations, which round differently on arm64.
	return style.Length(math.Sqrt(float64(float64(x)*float64(x)) + float64(float64(y)*float64(y))))
}

func larger(a, b style.Size) style.Size { return style.Size{W: max(a.W, b.W), H: max(a.H, b.H)} }

func (e *encoder) name(kind byte, index int) {
	e.out = append(strconv.AppendInt(append(e.out, '/', kind), int64(index), 10), ' ')
}
