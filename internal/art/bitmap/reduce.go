package bitmap

import (
	"image"
	"image/draw"
)

// Reduce returns a copy of a picture with each side divided by factor, each
// pixel the mean of those that it replaces.
func Reduce(pixels image.Image, factor int) *image.RGBA {
	from := pixels.Bounds()
	w, h := max(1, from.Dx()/factor), max(1, from.Dy()/factor)
	reduced := image.NewRGBA(image.Rect(0, 0, w, h))
	if factor == 1 {
		draw.Draw(reduced, reduced.Rect, pixels, from.Min, draw.Src)
		return reduced
	}
	row := image.NewRGBA(image.Rect(0, 0, from.Dx(), 1))
	columns := make([]uint32, len(row.Pix))
	for y := range h {
		top, bottom := y*from.Dy()/h, (y+1)*from.Dy()/h
		clear(columns)
		for line := top; line < bottom; line++ {
			draw.Draw(row, row.Rect, pixels, from.Min.Add(image.Pt(0, line)), draw.Src)
			for i, v := range row.Pix[:len(columns)] {
				columns[i] += uint32(v)
			}
		}
		for x := range w {
			left, right := x*from.Dx()/w, (x+1)*from.Dx()/w
			count := uint64((right - left) * (bottom - top))
			for channel := range 4 {
				sum := count / 2
				for i := 4*left + channel; i < 4*right; i += 4 {
					sum += uint64(columns[i])
				}
				reduced.Pix[y*reduced.Stride+4*x+channel] = byte(sum / count)
			}
		}
	}
	return reduced
}
