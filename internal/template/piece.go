package template

import (
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/setting"
	"kitpress/layout/box"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// usualMargin is the safe margin that printers ask for.
var usualMargin = style.MM(3)

func shapeName(settings *setting.Settings) string {
	if settings.Shape == "round" || settings.Shape == "hexagon" {
		return settings.Shape
	}
	return "rectangle"
}

// measurePiece works out the blank, and by how much the template's lengths are scaled to it.
func (d *Design) measurePiece() {
	d.zoom = canvas.One
	if d.template.Kind != Piece {
		return
	}
	size := d.blank.Size
	shape := map[string]box.ShapeKind{"round": box.Ellipse, "hexagon": box.Hexagon}[shapeName(d.settings)]
	safe := min(usualMargin, min(size.W, size.H)/10)
	if w := d.fixedOption("safe"); w.text != "" {
		r := reader{look: &look{zoom: canvas.One}}
		safe = r.distance(w.text).Of(min(size.W, size.H))
		if r.problem != nil {
			d.Problems.AddAt(w.pos, r.take("safe"))
		}
	}
	d.blank = box.NewBlank(size, shape, d.bleed(), safe)
	if w := d.fixedOption("drawn-for"); w.text != "" {
		drawn, problem := setting.ParseSize(w.text)
		if problem != nil {
			d.Problems.AddAt(w.pos, problem)
			return
		}
		d.zoom = int64(min(size.W*canvas.One/drawn.W, size.H*canvas.One/drawn.H))
		// Poker cards are half a millimetre from 63 × 88: their type should keep its round sizes.
		if canvas.One <= d.zoom && d.zoom < canvas.One*102/100 {
			d.zoom = canvas.One
		}
	}
}

// fixedOption returns a value at the top of the template that reads only the settings.
func (d *Design) fixedOption(key string) word {
	given, _ := d.last(key)
	if given == nil {
		return word{}
	}
	return d.word(d.compileValue(given, d.known), d.known.scope)
}

// Piece lays out the front and the back.
func (f *Filled) Piece(body []doc.Block) *box.Piece {
	if front, _ := f.last("front"); front.IsNull() {
		f.Problems.Add(diag.Errorf(f.template.node.Pos, "the template %q does not say what is on a piece", f.template.Name).
			Hintf(`add "front:" with a box under it, or start from another with "extends: card"`))
	}
	f.bindBody(body)
	m := maker{Filled: f, body: body}
	front, back := m.tree("front", f.scope), m.tree("back", f.scope)
	m.checkBody()
	if back.box == nil {
		return f.blank.Piece(f.face(front), box.Face{})
	}
	return f.blank.Piece(f.face(front), f.face(back))
}

// bindBody is withBody for a piece. That has only one body, so its names join
// the slots, where thousands of pieces find them quickest.
func (f *Filled) bindBody(body []doc.Block) {
	f.bound[f.index["has_body"]], f.bound[f.index["body_letters"]] = eval.Bool(len(body) > 0), eval.Int(lettersIn(body))
	for _, l := range f.lets {
		if l.late {
			f.bound[f.index[l.name]] = f.let(l, f.scope)
		}
	}
}

// face draws a side only once if many pieces have it, as they often do a back.
func (f *Filled) face(side made) box.Face {
	subject := f.subject()
	if side.sharing == unique {
		return subject.Face(&f.blank, side.box)
	}
	if face, ok := f.faces.find(side.box); ok {
		return face
	}
	// A side with problems is drawn again, so that each row's are reported.
	subject.Problems = new(diag.List)
	face := subject.Face(&f.blank, side.box)
	problems := subject.Problems.All()
	for _, problem := range problems {
		f.Problems.Add(problem)
	}
	if len(problems) > 0 {
		return face
	}
	return f.faces.get(side.box, func() box.Face { return face })
}

// bleed is at least what print-on-demand asks for. A sheet shows only as much as it has room for.
func (s *setup) bleed() style.Length { return max(s.settings.Bleed, style.Inch/8) }
