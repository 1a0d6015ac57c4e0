package bitmap

import (
	"image"
	"image/draw"
)

// onScreen returns the first frame of a GIF where it stands in the whole picture.
func onScreen(frame image.Image, screen image.Rectangle) image.Image {
	if frame.Bounds() == screen {
		return frame
	}
	whole := image.NewRGBA(screen)
	draw.Draw(whole, frame.Bounds(), frame, frame.Bounds().Min, draw.Src)
	return whole
}
