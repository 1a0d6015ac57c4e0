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
	average(reduced.Pix, reduced.Rect.Max, from.Size(), 4, func(y int) []byte {
		draw.Draw(row, row.Rect, pixels, from.Min.Add(image.Pt(0, y)), draw.Src)
		return row.Pix
	})
	return reduced
}

// reducePhotograph is Reduce without the conversion to red, green and blue and back.
func reducePhotograph(from *image.YCbCr, factor int) *image.YCbCr {
	size := from.Rect.Size()
	to := image.NewYCbCr(image.Rect(0, 0, max(1, size.X/factor), max(1, size.Y/factor)), image.YCbCrSubsampleRatio420)
	average(to.Y, to.Rect.Max, size, 1, func(y int) []byte { return from.Y[y*from.YStride:] })
	for _, plane := range [][2][]byte{{to.Cb, from.Cb}, {to.Cr, from.Cr}} {
		average(plane[0], chromaSize(to), chromaSize(from), 1, func(y int) []byte { return plane[1][y*from.CStride:] })
	}
	return to
}

func chromaSize(p *image.YCbCr) image.Point {
	last := p.COffset(p.Rect.Max.X-1, p.Rect.Max.Y-1)
	return image.Pt(last%p.CStride+1, last/p.CStride+1)
}

// average fills pixels of a size with the means of a larger picture's, whose rows it asks for in turn.
func average(pixels []byte, size, from image.Point, channels int, row func(y int) []byte) {
	// covered returns what the ith of so many pixels replaces: at least one.
	covered := func(i, count, all int) (start, end int) { return i * all / count, max((i+1)*all/count, i*all/count+1) }
	lefts, rights := make([]int, size.X), make([]int, size.X)
	for x := range size.X {
		lefts[x], rights[x] = covered(x, size.X, from.X)
	}
	columns := make([]uint32, channels*from.X)
	for y := range size.Y {
		top, bottom := covered(y, size.Y, from.Y)
		clear(columns)
		for line := top; line < bottom; line++ {
			for i, v := range row(line)[:len(columns)] {
				columns[i] += uint32(v)
			}
		}
		for x, left := range lefts {
			count := uint64((rights[x] - left) * (bottom - top))
			for channel := range channels {
				sum := count / 2
				for i := channels*left + channel; i < channels*rights[x]; i += channels {
					sum += uint64(columns[i])
				}
				pixels[(y*size.X+x)*channels+channel] = byte(sum / count)
			}
		}
	}
}
