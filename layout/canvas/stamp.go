package canvas

import (
	"math/bits"

	"kitpress/layout/style"
)

// Stamps gives edition stamps: short codes that follow from what is drawn and
// from nothing else. It remembers the forms that it has seen. The zero Stamps
// is ready to use, by one goroutine.
type Stamps struct{ forms map[*Form]uint64 }

// Of returns the stamp of a page's items, such as "K7QF". Leave out of them what
// other pages decide, such as "page 2 of 5". Links do not count: they are not seen.
func (s *Stamps) Of(items List) string {
	// No vowels, so no words; nothing that is taken for 0 or 1.
	const letters = "23456789BCDFGHJKMNPQRSTVWXZ"
	sum := s.list(items)
	var code [4]byte
	for i := range code {
		code[i], sum = letters[sum%digest(len(letters))], sum/digest(len(letters))
	}
	return string(code[:])
}

// Form returns a number that is the same for forms that look the same.
func (s *Stamps) Form(form *Form) uint64 {
	sum, known := s.forms[form]
	if !known {
		var d digest
		d.pair(form.Size.W, form.Size.H)
		if form.Source != "" {
			d.text(form.Source)
		} else {
			d.add(uint64(s.list(form.Items)))
		}
		sum = uint64(d)
		if s.forms == nil {
			s.forms = map[*Form]uint64{}
		}
		s.forms[form] = sum
	}
	return sum
}

func (s *Stamps) list(items List) (d digest) {
	for _, item := range items {
		switch item := item.(type) {
		case *Run:
			d.run(item)
		case *Shape:
			d.shape(item)
		case *Image:
			d.pair(item.Rect.X, item.Rect.Y)
			d.pair(item.Rect.W, item.Rect.H)
		case *Group:
			d.matrix(item.Matrix)
			d.path(item.Clip)
			d.add(uint64(item.Transparency))
			d.add(uint64(s.list(item.Items)))
		case *Use:
			d.matrix(item.Matrix)
			d.color(item.Tint)
			d.add(s.Form(item.Form))
		}
	}
	return d
}

// A digest is a running hash. It tells editions apart, and keeps no secrets.
type digest uint64

func (d *digest) add(value uint64) {
	high, low := bits.Mul64((uint64(*d)^value)+0xA0761D6478BD642F, 0xE7037ED1A0B428DB)
	*d = digest(high ^ low)
}

func (d *digest) pair(x, y style.Length) { d.add(uint64(x)<<32 ^ uint64(uint32(y))) }

func (d *digest) color(c style.Color) {
	d.add(uint64(c.R)<<24 | uint64(c.G)<<16 | uint64(c.B)<<8 | uint64(c.A))
}

func (d *digest) text(text string) {
	var word uint64
	for i := range len(text) {
		word = word<<8 | uint64(text[i])
		if i%8 == 7 {
			d.add(word)
		}
	}
	d.add(word<<8 | uint64(uint8(len(text))))
}

func (d *digest) matrix(m Matrix) {
	d.pair(style.Length(m.A), style.Length(m.B))
	d.pair(style.Length(m.C), style.Length(m.D))
	d.pair(m.E, m.F)
}

func (d *digest) path(path Path) {
	for _, s := range path {
		d.pair(s.To.X<<3|style.Length(s.Op), s.To.Y)
		if s.Op == QuadTo || s.Op == CubicTo {
			d.pair(s.C1.X, s.C1.Y)
			d.pair(s.C2.X, s.C2.Y)
		}
	}
}

func (d *digest) run(r *Run) {
	d.pair(r.At.X, r.At.Y)
	d.add(uint64(r.Size))
	d.color(r.Color)
	d.text(r.Font.Info().Name)
	for _, placed := range r.Words {
		d.pair(style.Length(placed.X), style.Length(placed.Word.Width))
		d.text(placed.Word.Text)
	}
	if r.Outline != nil {
		d.stroke(*r.Outline)
	}
}

func (d *digest) stroke(s style.Stroke) {
	d.color(s.Color)
	d.pair(s.Width, style.Length(s.Cap)<<8|style.Length(s.Join))
	for _, length := range s.Dash {
		d.add(uint64(length))
	}
}

func (d *digest) shape(s *Shape) {
	d.path(s.Path)
	d.color(s.Fill)
	d.stroke(s.Stroke)
	if g := s.Gradient; g != nil {
		d.matrix(g.Matrix)
		d.pair(g.From.X, g.From.Y)
		d.pair(g.To.X, g.To.Y)
		d.add(uint64(g.Radius))
		for _, stop := range g.Stops {
			d.add(uint64(stop.Offset))
			d.color(stop.Color)
		}
	}
}
