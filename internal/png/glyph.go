package png

import (
	"image"
	"math"
	"slices"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

const (
	// phases is how many positions within a pixel a remembered glyph is drawn at.
	phases = 4
	// largestRemembered is the size in pixels above which a glyph is too rare and
	// too large to keep.
	largestRemembered = 160
)

type glyphKey struct {
	font       canvas.Font
	a, b, c, d float32 // from the font's units to pixels
	id         uint16
	x, y       uint8 // the phase
}

func (d *drawing) run(run *canvas.Run, s *state) {
	em := float64(run.Font.Info().UnitsPerEm)
	unit := float64(run.Size) / em
	eachGlyph := func(draw func(id uint16, m matrix)) {
		for _, placed := range run.Words {
			x := float64(run.At.X) + float64(placed.X)
			for _, g := range placed.Word.Glyphs {
				draw(g.ID, matrix{a: unit, d: -unit, e: x + float64(g.DX)*unit, f: float64(run.At.Y) - float64(g.DY)*unit}.then(s.matrix))
				x += float64(g.Advance) * unit
			}
		}
	}
	if run.Outline != nil && !run.Outline.IsNone() && unit > 0 {
		stroke := style.Stroke{Width: style.Length(math.Round(float64(run.Outline.Width) / unit)), Join: run.Outline.Join}
		eachGlyph(func(id uint16, m matrix) {
			s.paint(d.scanner.stroke(closed(run.Font.Outline(id)), stroke, m, s.bounds), image.Point{}, s.color(run.Outline.Color))
		})
	}
	color := s.color(run.Color)
	if float64(run.Size)*s.matrix.scale() > largestRemembered {
		eachGlyph(func(id uint16, m matrix) {
			s.paint(d.scanner.fill(run.Font.Outline(id), m, false, s.bounds), image.Point{}, color)
		})
		return
	}
	eachGlyph(func(id uint16, m matrix) {
		mask, at := d.glyph(run.Font, id, m)
		s.paint(mask, at, color)
	})
}

// glyph returns the mask of a glyph that m places, and where it goes.
func (d *drawing) glyph(font canvas.Font, id uint16, m matrix) (*image.Alpha, image.Point) {
	x, y := math.Round(m.e*phases)/phases, math.Round(m.f*phases)/phases
	if m.b == 0 {
		y = math.Round(m.f) // a baseline between two rows would blur
	}
	left, top := math.Floor(x), math.Floor(y)
	key := glyphKey{font, float32(m.a), float32(m.b), float32(m.c), float32(m.d), id, uint8((x - left) * phases), uint8((y - top) * phases)}
	mask, known := d.glyphs.get(key)
	if !known {
		const reach = 8 * largestRemembered
		// From the key alone, so that it does not matter which page came first.
		m = matrix{float64(key.a), float64(key.b), float64(key.c), float64(key.d), x - left, y - top}
		drawn := d.scanner.fill(font.Outline(id), m, false, image.Rect(-reach, -reach, reach, reach))
		mask = &image.Alpha{Pix: slices.Clone(drawn.Pix), Stride: drawn.Stride, Rect: drawn.Rect}
		d.glyphs.put(key, mask, len(mask.Pix))
	}
	return mask, image.Pt(int(left), int(top))
}

// closed ends each contour, as fonts take for granted.
func closed(outline canvas.Path) canvas.Path {
	var path canvas.Path
	for i, s := range outline {
		path = append(path, s)
		if s.Op != canvas.Close && (i+1 == len(outline) || outline[i+1].Op == canvas.MoveTo) {
			path = append(path, canvas.Segment{Op: canvas.Close})
		}
	}
	return path
}
