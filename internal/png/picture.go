package png

import (
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"kitpress/internal/art/bitmap"
	"kitpress/layout/canvas"
)

// A pictureKey names a picture as it is reduced for so many pixels.
type pictureKey struct {
	raster canvas.Raster
	size   image.Point
}

func (d *drawing) image(item *canvas.Image, s *state) {
	r := item.Rect
	unitSquare := matrix{a: float64(r.W), d: float64(r.H), e: float64(r.X), f: float64(r.Y)}.then(s.matrix)
	extent := noBox
	for _, corner := range []point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		extent = extent.with(unitSquare.apply(corner))
	}
	area := extent.pixels(s.bounds)
	if _, ok := unitSquare.inverse(); !ok || area.Empty() {
		return
	}
	side := func(way point) int { return int(min(way.length(), 1<<20)) + 1 }
	key := pictureKey{item.Raster, image.Pt(side(point{unitSquare.a, unitSquare.b}), side(point{unitSquare.c, unitSquare.d}))}
	pixels, known := d.pictures.get(key)
	if !known {
		whole, err := item.Raster.Decode()
		if err != nil {
			d.err = err
			return
		}
		// Sampling skips pixels, so all but the last halving is done by averaging.
		pixels = bitmap.Reduce(whole, max(1, min(whole.Bounds().Dx()/key.size.X, whole.Bounds().Dy()/key.size.Y)))
		d.pictures.put(key, pixels, len(pixels.Pix))
	}

	m := matrix{a: 1 / float64(pixels.Rect.Dx()), d: 1 / float64(pixels.Rect.Dy())}.then(unitSquare)
	target, placed := s.layer.SubImage(area).(*image.RGBA), f64.Aff3{m.a, m.c, m.e, m.b, m.d, m.f}
	s.layer.touched = s.layer.touched.Union(area)
	if s.clip == nil {
		draw.ApproxBiLinear.Transform(target, placed, pixels, pixels.Rect, draw.Over, nil)
		return
	}
	apart := image.NewRGBA(area) // a masked Transform is several times slower
	draw.ApproxBiLinear.Transform(apart, placed, pixels, pixels.Rect, draw.Src, nil)
	draw.DrawMask(target, area, apart, area.Min, s.clip, area.Min, draw.Over)
}
