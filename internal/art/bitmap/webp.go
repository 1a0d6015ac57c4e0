package bitmap

import (
	"encoding/binary"
	"image"
)

func (r *raster) inspectWebP() {
	for rest := r.content[12:]; len(rest) >= 8; {
		end := min(8+int64(binary.LittleEndian.Uint32(rest[4:])), int64(len(rest)))
		if string(rest[:4]) == "EXIF" {
			r.readEXIF(rest[8:end])
		}
		rest = rest[min(end+end%2, int64(len(rest))):]
	}
}

// expandRange mends a lossy WebP picture. Its values run from 16 to 235, as in
// video, but Go takes them to run from 0 to 255, which turns white paper grey.
func expandRange(pixels image.Image) {
	if translucent, ok := pixels.(*image.NYCbCrA); ok {
		pixels = &translucent.YCbCr
	}
	planes, ok := pixels.(*image.YCbCr)
	if !ok {
		return
	}
	stretch := func(plane []byte, from, to, span int) {
		var table [256]byte
		for v := range table {
			table[v] = byte(max(0, min(255, ((v-from)*255+to*span+span/2)/span)))
		}
		for i, v := range plane {
			plane[i] = table[v]
		}
	}
	stretch(planes.Y, 16, 0, 219)
	stretch(planes.Cb, 128, 128, 224)
	stretch(planes.Cr, 128, 128, 224)
}
