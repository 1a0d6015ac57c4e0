package pdf

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// acroForm is the fields of a file.
type acroForm struct {
	fields      []byte         // references
	names       map[string]int // how often each has been asked for
	appearances map[appearance]int
}

// An appearance is a field as it looks while empty or, given a colour, ticked.
type appearance struct {
	size style.Size
	tick style.Color
}

// addFields adds the fields among a page's spots, and returns references to them.
func (f *file) addFields(spots []spot, page int) (references []byte) {
	for _, spot := range spots {
		field, ok := spot.item.(*canvas.Field)
		if !ok {
			continue
		}
		if f.names == nil {
			f.names, f.appearances = map[string]int{}, map[appearance]int{}
		}
		r := spot.area(field.Rect)
		references = fmt.Appendf(references, "%d 0 R ", f.addf("<</Type/Annot/Subtype/Widget/F 4/P %d 0 R/Rect%s/T%s/TU%s/BS<</W 0>>%s>>",
			page, array(r.X, -r.Y-r.H, r.X+r.W, -r.Y), textString(f.uniqueName(field.Name)), textString(field.Name),
			f.fieldEntries(field, style.Size{W: r.W, H: r.H}, spot.matrix)))
	}
	f.fields = append(f.fields, references...)
	return references
}

func (f *file) fieldEntries(field *canvas.Field, size style.Size, m canvas.Matrix) string {
	color := opaque(field.Color)
	ink := appendColor(nil, color, "g", "rg")
	empty := f.appearance(appearance{size: size})
	if field.Kind == canvas.TickField {
		return fmt.Sprintf("/FT/Btn/V/Off/AS/Off/DA(/ZaDb 0 Tf %s)/MK<</CA(4)>>/AP<</N<</Off %d 0 R/Yes %d 0 R>>>>",
			ink, empty, f.appearance(appearance{size, color}))
	}
	const multiline, noSpellCheck = 1 << 12, 1 << 22
	flags := noSpellCheck
	if field.Kind == canvas.LinesField {
		flags |= multiline
	}
	alignment := map[style.Align]int{style.AlignCenter: 1, style.AlignRight: 2}[field.Align]
	return fmt.Sprintf("/FT/Tx/Ff %d/Q %d/DA(/Helv %sTf %s)/MK<</R %d>>/AP<</N %d 0 R>>",
		flags, alignment, appendLength(nil, field.Size*magnitude(m.C, m.D)/canvas.One), ink, quarterTurns(m)*90, empty)
}

// quarterTurns returns how far m turns things anticlockwise, to the nearest right angle.
func quarterTurns(m canvas.Matrix) int {
	switch max(m.A, -m.B, -m.A, m.B) {
	case m.A:
		return 0
	case -m.B:
		return 1
	case -m.A:
		return 2
	}
	return 3
}

// uniqueName keeps fields apart: those of one name would share their value, and
// a full stop in a name makes it a path.
func (f *file) uniqueName(typed string) string {
	base := cmp.Or(strings.ReplaceAll(typed, ".", "_"), "Field")
	name := base
	for f.names[name] > 0 {
		f.names[base]++
		name = base + " " + strconv.Itoa(f.names[base])
	}
	f.names[name] = 1
	return name
}

func (f *file) appearance(a appearance) int {
	if f.appearances[a] == 0 {
		w, h := a.size.W, a.size.H
		tick := &canvas.Shape{
			Path: canvas.Polyline(style.Point{X: w * 22 / 100, Y: -h / 2},
				style.Point{X: w * 42 / 100, Y: -h / 4}, style.Point{X: w * 4 / 5, Y: -h * 78 / 100}),
			Stroke: style.Stroke{Width: min(w, h) / 8, Color: a.tick, Cap: style.RoundCap, Join: style.RoundJoin},
		}
		f.appearances[a] = f.form(f.writer.xobject(style.Rect{Y: -h, W: w, H: h}, "", style.Color{}, canvas.List{tick}))
	}
	return f.appearances[a]
}

// acroFormEntry names two fonts that every reader has. A subset would lack the
// letters that are yet to be typed.
func (f *file) acroFormEntry() string {
	if len(f.fields) == 0 {
		return ""
	}
	return fmt.Sprintf("/AcroForm<</Fields[%s]/DA(/Helv 0 Tf 0 g)/DR<</Font<</Helv %d 0 R/ZaDb %d 0 R>>>>>>", f.fields,
		f.addf("<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"),
		f.addf("<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>"))
}
