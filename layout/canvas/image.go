package canvas

import (
	"image"

	"kitpress/internal/diag"
	"kitpress/layout/style"
)

// Coarsest is the resolution in pixels to the inch below which print looks blurred.
const Coarsest = 150

// CheckResolution warns of a raster picture that is too coarse for a printed width.
func (f *Form) CheckResolution(name string, width style.Length, at diag.Pos) error {
	ppi := style.Length(f.Pixels) * style.Inch / max(width, 1)
	if f.Pixels == 0 || ppi >= Coarsest-1 {
		return nil
	}
	return diag.Warnf(at, "low-resolution",
		"%s has only %d pixels to the inch at its printed width of %v, and will look blurred", name, int(ppi), width).
		Hintf("use a picture at least %d pixels wide, or print it smaller", int(width*Coarsest/style.Inch)+1)
}

// An Image is pixels stretched over a rectangle.
type Image struct {
	Raster Raster
	Rect   style.Rect
}

// A Raster is the pixels of a picture file as they are stored; a group round
// the image turns it upright. It is known by its address, is safe for
// concurrent use, and remembers what it has encoded.
type Raster interface {
	// Decode returns the pixels.
	Decode() (image.Image, error)
	// Encode returns the pixels for a PDF in which they are at most this
	// large, reduced if they are far finer than print needs.
	Encode(printed style.Size) (*Samples, error)
}

// Samples are pixels as PDF stores them, 8 bits to a channel.
type Samples struct {
	Width, Height int
	Channels      int  // 1 grey, 3 RGB or 4 CMYK
	JPEG          bool // else Data is zlib-compressed rows
	Inverted      bool // as in Adobe's CMYK JPEG
	Predicted     bool // each row of Data starts with a PNG filter byte
	Data          []byte
	Alpha         []byte // zlib-compressed rows; nil if opaque
}
