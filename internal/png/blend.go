package png

import (
	"image"
	"math"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// times multiplies two fractions of 255.
func times(a, b uint8) uint8 {
	product := uint32(a)*uint32(b) + 128
	return uint8((product + product>>8) >> 8)
}

func alphaRow(mask *image.Alpha, r image.Rectangle, y int) []byte {
	return mask.Pix[mask.PixOffset(r.Min.X, y):][:r.Dx()]
}

func colorRow(pixels *image.RGBA, r image.Rectangle, y int) []byte {
	return pixels.Pix[pixels.PixOffset(r.Min.X, y):][:4*r.Dx()]
}

// fillRows sets pixels to an opaque colour, or clears them.
func fillRows(pixels *image.RGBA, r image.Rectangle, c style.Color) {
	if r.Empty() {
		return
	}
	first := colorRow(pixels, r, r.Min.Y)
	for x := 0; x < len(first); x += 4 {
		*(*[4]byte)(first[x:]) = [4]byte{c.R, c.G, c.B, c.A}
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(colorRow(pixels, r, y), first)
	}
}

// over lays a colour on a pixel at an opacity, which stands for the colour's own.
func over(pixel *[4]byte, c style.Color, opacity uint8) {
	if opacity == 255 {
		*pixel = [4]byte{c.R, c.G, c.B, 255}
		return
	}
	mix := func(old, v uint8) uint8 {
		sum := uint32(v)*uint32(opacity) + uint32(old)*uint32(255-opacity) + 128
		return uint8((sum + sum>>8) >> 8)
	}
	*pixel = [4]byte{mix(pixel[0], c.R), mix(pixel[1], c.G), mix(pixel[2], c.B), mix(pixel[3], 255)}
}

// paint lays a colour through a mask that is moved by offset.
func (s *state) paint(mask *image.Alpha, offset image.Point, c style.Color) {
	s.through(mask, offset, c, nil)
}

// through lays the colour c, or that which colorAt gives for each pixel.
func (s *state) through(mask *image.Alpha, offset image.Point, c style.Color, colorAt func(x, y int) style.Color) {
	r := mask.Rect.Add(offset).Intersect(s.bounds)
	s.layer.touched = s.layer.touched.Union(r)
	var clip []byte
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row, covers := colorRow(s.layer.RGBA, r, y), alphaRow(mask, r.Sub(offset), y-offset.Y)
		if s.clip != nil {
			clip = alphaRow(s.clip, r, y)
		}
		for x := 0; x < len(covers); x++ {
			cover := covers[x]
			if cover == 0 {
				for x+9 <= len(covers) && [8]byte(covers[x+1:]) == [8]byte{} { // the inside of a frame
					x += 8
				}
				continue
			}
			if clip != nil {
				cover = times(cover, clip[x])
			}
			if colorAt != nil {
				c = colorAt(r.Min.X+x, y)
			}
			over((*[4]byte)(row[4*x:]), c, times(cover, c.A))
		}
	}
}

func (s *state) shade(mask *image.Alpha, g *canvas.Gradient) {
	inverse, ok := fromCanvas(g.Matrix).then(s.matrix).inverse()
	if !ok || len(g.Stops) == 0 {
		return
	}
	var ramp [512]style.Color
	next := 0
	for i := range ramp {
		offset := int64(i) * canvas.One / int64(len(ramp)-1)
		for next < len(g.Stops) && g.Stops[next].Offset <= offset {
			next++
		}
		from, to := g.Stops[max(next-1, 0)], g.Stops[min(next, len(g.Stops)-1)]
		mix := func(a, b uint8) uint8 {
			return uint8(int64(a) + (int64(b)-int64(a))*(offset-from.Offset)/max(1, to.Offset-from.Offset))
		}
		a, b := s.color(from.Color), s.color(to.Color)
		ramp[i] = style.Color{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
	}
	start := pointOf(g.From)
	way, radius := pointOf(g.To).minus(start), float64(g.Radius)
	s.through(mask, image.Point{}, style.Color{}, func(x, y int) style.Color {
		p := inverse.apply(point{float64(x) + 0.5, float64(y) + 0.5}).minus(start)
		t := p.dot(way) / way.dot(way)
		if radius > 0 { // p lies on the circle of t times the radius, t of the way along
			along := p.dot(way)
			t = p.dot(p) / (along + math.Sqrt(along*along+(radius*radius-way.dot(way))*p.dot(p)))
		}
		if !(t > 0) {
			return ramp[0]
		}
		return ramp[int(min(t, 1)*float64(len(ramp)-1)+0.5)]
	})
}
