package bitmap

import (
	"image"
	"testing"
)

func TestAPhotographIsReducedAsAnyOtherPicture(t *testing.T) {
	for ratio := image.YCbCrSubsampleRatio444; ratio <= image.YCbCrSubsampleRatio410; ratio++ {
		for _, size := range []image.Point{{1, 1}, {7, 3}, {203, 151}} {
			from := image.NewYCbCr(image.Rectangle{Max: size}, ratio)
			for y := range size.Y {
				for x := range size.X {
					from.Y[from.YOffset(x, y)] = byte(80 + x/4 + y/4)
					from.Cb[from.COffset(x, y)], from.Cr[from.COffset(x, y)] = byte(100+x/4), byte(150-y/4)
				}
			}
			for _, factor := range []int{2, 3} {
				want, got := Reduce(from, factor), Reduce(reducePhotograph(from, factor), 1)
				if got.Rect != want.Rect {
					t.Fatalf("%v by %d: %v, want %v", ratio, factor, got.Rect, want.Rect)
				}
				for i, v := range got.Pix {
					if off := int(v) - int(want.Pix[i]); off*off > 25 {
						t.Fatalf("%v, %v by %d: byte %d is %d, want %d", ratio, size, factor, i, v, want.Pix[i])
					}
				}
			}
		}
	}
}
