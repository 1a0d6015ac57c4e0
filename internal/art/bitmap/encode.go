package bitmap

import (
	"bytes"
	"image"
	"image/jpeg"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/zlib"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

const (
	// printPPI is the resolution below which nothing is reduced.
	printPPI = 300
	// excessPPI is where reducing starts. Line art scanned at 600 ppi stays whole.
	excessPPI = 650
	// jpegQuality leaves no trace that shows on paper at printPPI.
	jpegQuality = 90
)

func (r *raster) Encode(printed style.Size) (*canvas.Samples, error) {
	ppi := min(style.Length(r.width)*style.Inch/max(printed.W, 1), style.Length(r.height)*style.Inch/max(printed.H, 1))
	factor := 1
	if ppi >= excessPPI {
		factor = int(min(ppi/printPPI, maxSide))
	}
	if factor == 1 && r.stored != nil {
		return r.stored, nil
	}
	return r.encoded.Try(factor, func() (*canvas.Samples, error) { return r.encode(factor) })
}

func (r *raster) encode(factor int) (*canvas.Samples, error) {
	pixels, err := r.Decode()
	if err != nil {
		return nil, err
	}
	if photograph, ok := pixels.(*image.YCbCr); ok && factor > 1 && hasColor(photograph) {
		reduced := reducePhotograph(photograph, factor)
		return withJPEG(&canvas.Samples{Width: reduced.Rect.Dx(), Height: reduced.Rect.Dy(), Channels: 3}, reduced)
	}
	reduced := Reduce(pixels, factor)
	samples := &canvas.Samples{Width: reduced.Rect.Dx(), Height: reduced.Rect.Dy(), Channels: 3}
	if !reduced.Opaque() {
		samples.Alpha = deflate(func(w io.Writer) { w.Write(separateAlpha(reduced)) })
	}
	if isGrey(reduced) {
		samples.Channels = 1
	}
	_, lossy := pixels.(*image.YCbCr)
	_, lossyWithAlpha := pixels.(*image.NYCbCrA)
	if !lossy && !lossyWithAlpha && r.format != "jpeg" {
		samples.Predicted, samples.Data = true, Compress(reduced, samples.Channels)
		return samples, nil
	}
	var photograph image.Image = reduced
	if samples.Channels == 1 {
		grey := image.NewGray(reduced.Rect)
		for i := range grey.Pix {
			grey.Pix[i] = reduced.Pix[4*i]
		}
		photograph = grey
	}
	return withJPEG(samples, photograph)
}

func withJPEG(samples *canvas.Samples, photograph image.Image) (*canvas.Samples, error) {
	var data bytes.Buffer
	err := jpeg.Encode(&data, photograph, &jpeg.Options{Quality: jpegQuality})
	samples.JPEG, samples.Data = true, data.Bytes()
	return samples, err
}

// separateAlpha returns the opacities and leaves the pixels opaque.
func separateAlpha(pixels *image.RGBA) []byte {
	alpha := make([]byte, len(pixels.Pix)/4)
	for i := range alpha {
		pixel := pixels.Pix[4*i : 4*i+4]
		a := int(pixel[3])
		alpha[i], pixel[3] = pixel[3], 255
		if a == 255 {
			continue
		}
		for channel, v := range pixel[:3] {
			pixel[channel] = 255 // viewers blend unseen pixels into the edge, where paper shows least
			if a > 0 {
				pixel[channel] = byte(min(255, (int(v)*255+a/2)/a))
			}
		}
	}
	return alpha
}

// hasColor looks at the middle row, which is enough to know most photographs.
func hasColor(p *image.YCbCr) bool {
	size := chromaSize(p)
	return slices.ContainsFunc(p.Cb[size.Y/2*p.CStride:][:size.X], func(blueness byte) bool { return blueness != 128 })
}

func isGrey(pixels *image.RGBA) bool {
	for p := pixels.Pix; len(p) >= 4; p = p[4:] {
		if p[0] != p[1] || p[1] != p[2] {
			return false
		}
	}
	return true
}

// Compress returns the first channels of each pixel as both PNG and PDF store
// them, with each row as its difference from the one above.
func Compress(pixels *image.RGBA, channels int) []byte {
	const upFilter = 2
	out := make([]byte, 1+pixels.Rect.Dx()*channels)
	out[0] = upFilter
	above := make([]byte, 4*pixels.Rect.Dx())
	return deflate(func(w io.Writer) {
		for y := range pixels.Rect.Dy() {
			row := pixels.Pix[y*pixels.Stride:][:len(above)]
			clear(out[1:])
			const stretch = 32 // bytes; most of a page is as it was in the row above
			for from := 0; from < len(row); from += stretch {
				to := min(from+stretch, len(row))
				if to-from == stretch && [stretch]byte(row[from:]) == [stretch]byte(above[from:]) {
					continue
				}
				for i, o := from, 1+from/4*channels; i < to; i, o = i+4, o+channels {
					for channel := range channels {
						out[o+channel] = row[i+channel] - above[i+channel]
					}
				}
			}
			w.Write(out)
			above = row
		}
	})
}

// deflateLevel packs pixels nearly as well as the default, in less time.
const deflateLevel = 2

var deflaters = sync.Pool{New: func() any {
	writer, _ := zlib.NewWriterLevel(nil, deflateLevel)
	return writer
}}

// deflate compresses what write gives it, into a buffer, which cannot fail.
func deflate(write func(io.Writer)) []byte {
	var packed bytes.Buffer
	writer := deflaters.Get().(*zlib.Writer)
	defer deflaters.Put(writer)
	writer.Reset(&packed)
	write(writer)
	writer.Close()
	return packed.Bytes()
}
