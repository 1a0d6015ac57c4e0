package box

import (
	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// maxTiles is a pattern of 2 mm on A3, with room to spare.
const maxTiles = 50_000

// A drawingKey is all on which the drawing of shared artwork depends.
type drawingKey struct {
	size  style.Size
	trim  style.Rect // seen from the box, if it touches the cut
	bleed style.Length
}

type drawing struct {
	form     *canvas.Form
	crowded  *Box
	problems []*diag.Problem
}

// artwork appends a shared box, which is drawn only the first time.
func (p *painter) artwork(items canvas.List, b *Box, r style.Rect) canvas.List {
	key := drawingKey{size: style.Size{W: r.W, H: r.H}}
	if p.overhang(r) != (style.Sides{}) {
		key.trim, key.bleed = p.trim, p.bleed
		key.trim.X, key.trim.Y = p.trim.X-r.X, p.trim.Y-r.Y
	}
	known, ok := b.drawings.Load(key)
	if !ok {
		alone := Subject{Problems: new(diag.List)}.painter()
		alone.trim, alone.bleed, alone.steps = key.trim, key.bleed, p.steps
		form := newForm(alone.upright(nil, b, style.Rect{W: r.W, H: r.H}), key.size)
		if alone.steps >= maxSteps {
			p.steps = alone.steps
		}
		known, _ = b.drawings.LoadOrStore(key, drawing{form, alone.crowded, alone.Problems.All()})
	}
	drawn := known.(drawing)
	for _, problem := range drawn.problems {
		p.Problems.Add(problem)
	}
	if p.crowded == nil {
		p.crowded = drawn.crowded
	}
	if len(drawn.form.Items) == 0 {
		return items
	}
	return append(items, &canvas.Use{Form: drawn.form, Matrix: canvas.Translate(r.X, r.Y)})
}

// newForm returns a form that cuts nothing off its items.
func newForm(items canvas.List, size style.Size) *canvas.Form {
	return &canvas.Form{Size: size, Items: items, Bleed: reach(items, canvas.Identity, size)}
}

// reach returns how far items may go beyond an area at the origin.
func reach(items canvas.List, m canvas.Matrix, size style.Size) (farthest style.Length) {
	include := func(path canvas.Path, m canvas.Matrix, margin style.Length) {
		r := bounds(path.Transformed(m))
		farthest = max(farthest, max(-r.X, -r.Y, r.X+r.W-size.W, r.Y+r.H-size.H)+margin)
	}
	for _, item := range items {
		switch item := item.(type) {
		case *canvas.Shape:
			include(item.Path, m, 5*item.Stroke.Width) // the longest mitre
		case *canvas.Use:
			include(canvas.Rectangle(item.Form.Bounds()), item.Matrix.Then(m), 0)
		case *canvas.Group:
			if item.Clip != nil {
				include(item.Clip, item.Matrix.Then(m), 0)
			} else {
				farthest = max(farthest, reach(item.Items, item.Matrix.Then(m), size))
			}
		case *canvas.Run:
			farthest = max(farthest, size.W, size.H)
		}
	}
	return farthest
}

// bounds returns a rectangle that holds a path and its control points.
func bounds(path canvas.Path) style.Rect {
	if len(path) == 0 {
		return style.Rect{}
	}
	low, high := path[0].To, path[0].To
	for _, s := range path {
		points := [...][]style.Point{canvas.MoveTo: {s.To}, canvas.LineTo: {s.To},
			canvas.QuadTo: {s.To, s.C1}, canvas.CubicTo: {s.To, s.C1, s.C2}, canvas.Close: nil}
		for _, at := range points[s.Op] {
			low = style.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}
			high = style.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
		}
	}
	return style.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// tile repeats b from its place r all over its parent.
func (p *painter) tile(items canvas.List, b *Box, r, parent style.Rect) canvas.List {
	area := grown(parent, p.overhang(parent))
	if r.W <= 0 || r.H <= 0 || (area.W/r.W+2)*(area.H/r.H+2) > maxTiles {
		p.Problems.Add(diag.Errorf(b.Pos, "this tile would be drawn more than %d times", maxTiles).Hintf("give it a larger width and height"))
		return items
	}
	form := newForm(p.Subject.painter().upright(nil, b, style.Rect{W: r.W, H: r.H}), style.Size{W: r.W, H: r.H})
	var tiles canvas.List
	// A pattern is cut at its edges, but its words must be whole somewhere.
	readable := !hasText(b)
	shown := outline{trim: parent}
	for y := area.Y + (r.Y-area.Y)%r.H - r.H; y < area.Y+area.H; y += r.H {
		for x := area.X + (r.X-area.X)%r.W - r.W; x < area.X+area.W; x += r.W {
			tiles = append(tiles, &canvas.Use{Form: form, Matrix: canvas.Translate(x, y)})
			if !readable {
				at := canvas.Translate(x, y)
				readable = allLines(form.Items, at, shown.holdsRect) && (p.safe == nil || allLines(form.Items, at.Then(p.matrix), p.safe.holdsRect))
			}
		}
	}
	if !readable {
		p.Problems.Add(diag.Errorf(b.Pos, "the text of this tile is cut off in every copy").
			Hintf("make the tile smaller, or the box round it larger"))
	}
	return append(items, clipped(tiles, canvas.Rectangle(area)))
}
