package pdf

import (
	"image"
	"testing"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A flagRaster is red above clear, and notes the sizes at which it is asked for.
type flagRaster struct{ asked []style.Size }

func (*flagRaster) Decode() (image.Image, error) { return nil, image.ErrFormat }

func (r *flagRaster) Encode(printed style.Size) (*canvas.Samples, error) {
	r.asked = append(r.asked, printed)
	return &canvas.Samples{Width: 1, Height: 2, Channels: 3,
		Data: compress([]byte{255, 0, 0, 0, 0, 0}), Alpha: compress([]byte{255, 0})}, nil
}

func TestImageIsEmbeddedOnceForItsLargestUse(t *testing.T) {
	raster := new(flagRaster)
	picture := &canvas.Form{Size: style.Size{W: 10 * pt, H: 20 * pt}, Items: canvas.List{&canvas.Image{Raster: raster, Rect: rect(0, 0, 10, 20)}}}
	name := write(t, document(page(picture.Into(rect(0, 0, 100, 200), style.Black)), page(picture.Into(rect(0, 0, 5, 10), style.Black))))
	if len(raster.asked) != 1 || raster.asked[0] != (style.Size{W: 100 * pt, H: 200 * pt}) {
		t.Errorf("the pixels were asked for at %v", raster.asked)
	}
	for reader, drawn := range pictures(t, name) {
		red, green, _, _ := drawn.At(50, 10).RGBA()
		below, _, _, _ := drawn.At(50, 190).RGBA()
		if red < 0xF000 || green > 0x1000 || below < 0xF000 {
			t.Errorf("%s draws %v above %v", reader, drawn.At(50, 10), drawn.At(50, 190))
		}
	}
}
