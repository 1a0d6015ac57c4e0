package png

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"math"

	"kitpress/internal/art/bitmap"
)

// Encode returns opaque pixels as an RGB file that states its resolution, so
// that it prints at the right size. The standard library's encoder cannot state
// one, and is slower.
func Encode(pixels *image.RGBA, dpi float64) []byte {
	be := binary.BigEndian
	file := []byte("\x89PNG\r\n\x1a\n")
	chunk := func(kind string, body []byte) {
		file = be.AppendUint32(file, uint32(len(body)))
		start := len(file)
		file = append(append(file, kind...), body...)
		file = be.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
	}
	pair := func(x, y int) []byte { return be.AppendUint32(be.AppendUint32(nil, uint32(x)), uint32(y)) }
	const bits, rgb, inMetres = 8, 2, 1
	perMetre := int(math.Round(dpi / 0.0254))
	chunk("IHDR", append(pair(pixels.Rect.Dx(), pixels.Rect.Dy()), bits, rgb, 0, 0, 0))
	chunk("pHYs", append(pair(perMetre, perMetre), inMetres))
	chunk("IDAT", bitmap.Compress(pixels, 3))
	chunk("IEND", nil)
	return file
}
