package face

import (
	"math"
	"slices"

	"kitpress/internal/press"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// fanned is how many faces a thumbnail shows.
const fanned = 3

// Sample returns the faces that stand for some things: the first pages of a
// document, or the first, middle and last of many things.
func Sample(things []*press.Thing) (faces []Face) {
	if len(things) == 1 {
		faces = Of(things[0])
		return faces[:min(len(faces), fanned)]
	}
	n := min(len(things), fanned)
	for i := range n {
		all := Of(things[i*(len(things)-1)/(n-1)])
		faces = append(faces, all[:min(len(all), 1)]...)
	}
	return faces
}

// Fan returns a thumbnail, 4 by 3, of faces spread on a table with the first on top.
func Fan(faces []Face, table style.Color) Face {
	const width, height = 400 * style.Pt, 300 * style.Pt
	fan := Face{Page: &canvas.Page{Size: style.Size{W: width, H: height}}}
	fan.Items = canvas.List{&canvas.Shape{Path: fan.Outline(), Fill: table}}
	faces = faces[:min(len(faces), fanned)]
	for i, f := range slices.Backward(faces) {
		tallest, widest := height*80/100, width*style.Length(90-10*len(faces))/100
		if f.Cut != nil && len(faces) > 1 {
			tallest = height * 52 / 100 // counters lie side by side
		}
		scale := min(float64(tallest)/float64(f.Size.H), float64(widest)/float64(f.Size.W))
		w, h := float64(f.Size.W)*scale, float64(f.Size.H)*scale
		// From -1 for the first face to 1 for the last.
		place := float64(2*i+1-len(faces)) / float64(max(len(faces)-1, 1))
		x := place * min((float64(width)*0.86-w)/2, w*0.45*float64(len(faces)-1))
		y := -place * max(0, float64(tallest)-h) / 2
		if f.Cut != nil {
			y = -place * float64(height) / 12
		}
		factor := int64(scale * canvas.One)
		matrix := canvas.Matrix{A: factor, D: factor, E: style.Length(-w / 2), F: style.Length(-h / 2)}.
			Then(canvas.Rotate(place*4, style.Point{})).
			Then(canvas.Translate(width/2+style.Length(math.Round(x)), height/2+style.Length(math.Round(y))))
		fan.Items = append(fan.Items, f.Laid(matrix)...)
	}
	return fan
}

// Laid returns the face as it lies on a table, with its shadow.
func (f Face) Laid(matrix canvas.Matrix) canvas.List {
	return append(shadow(f.Outline().Transformed(matrix)), &canvas.Group{Matrix: matrix, Items: canvas.List{f.CutOut()}})
}

// shadow blurs an outline by laying faint strokes on each other.
func shadow(outline canvas.Path) (items canvas.List) {
	for _, spread := range []style.Length{9, 7, 5, 3, 1} {
		items = append(items, &canvas.Shape{
			Path:   outline.Transformed(canvas.Translate(0, spread*style.Pt/4)),
			Stroke: style.Stroke{Width: spread * style.Pt, Color: style.Color{A: uint8(30 / (1 + spread/2))}, Join: style.RoundJoin},
		})
	}
	return items
}
