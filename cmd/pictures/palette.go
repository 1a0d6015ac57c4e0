package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
)

// colors are enough for flat artwork, and make a much smaller file than all would.
const colors = 128

func encodeSmall(pixels *image.RGBA) ([]byte, error) {
	var shades []*shade
	found := map[color.RGBA]*shade{}
	ofPixel := make([]*shade, len(pixels.Pix)/4)
	for i := range ofPixel {
		c := color.RGBA{pixels.Pix[4*i], pixels.Pix[4*i+1], pixels.Pix[4*i+2], 0xff}
		if found[c] == nil {
			found[c] = &shade{RGBA: c, miss: 3 * 256 * 256}
			shades = append(shades, found[c])
		}
		ofPixel[i] = found[c]
		ofPixel[i].pixels++
	}
	small := image.NewPaletted(pixels.Rect, choosePalette(shades))
	for i, s := range ofPixel {
		small.Pix[i] = s.nearest
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, small)
	return file.Bytes(), err
}

// A shade is a colour of the picture, with its stand-in in the palette.
type shade struct {
	color.RGBA
	pixels  int
	nearest uint8
	miss    int // the square of the distance to that
}

// choosePalette adds, each time, the shade that is worst served so far.
func choosePalette(shades []*shade) (palette color.Palette) {
	for i := range colors {
		worst := shades[0]
		for _, s := range shades {
			if s.pixels*s.miss > worst.pixels*worst.miss {
				worst = s
			}
		}
		palette = append(palette, worst.RGBA)
		for _, s := range shades {
			r, g, b := int(s.R)-int(worst.R), int(s.G)-int(worst.G), int(s.B)-int(worst.B)
			if miss := r*r + g*g + b*b; miss < s.miss {
				s.nearest, s.miss = uint8(i), miss
			}
		}
	}
	return palette
}
