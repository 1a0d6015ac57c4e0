package bitmap

import (
	"bytes"
	"encoding/binary"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

const (
	orientationTag = 0x0112
	tagSize        = 12
)

// readEXIF notes which way up the picture is. EXIF is laid out like a TIFF file.
func (r *raster) readEXIF(exif []byte) {
	exif = bytes.TrimPrefix(exif, []byte("Exif\x00\x00"))
	if len(exif) < 8 {
		return
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := int64(order.Uint32(exif[4:]))
	if directory+2 > int64(len(exif)) {
		return
	}
	tags := exif[directory+2:]
	for n := order.Uint16(exif[directory:]); n > 0 && len(tags) >= tagSize; n, tags = n-1, tags[tagSize:] {
		if value := order.Uint16(tags[8:]); order.Uint16(tags) == orientationTag && value <= 8 {
			r.orientation = int(value)
		}
	}
}

// upright returns the matrix that undoes an orientation from 2 to 8, for
// pixels that are stored w wide and h high.
func upright(orientation int, w, h style.Length) canvas.Matrix {
	const one = canvas.One
	return [...]canvas.Matrix{
		2: {A: -one, D: one, E: w},
		3: {A: -one, D: -one, E: w, F: h},
		4: {A: one, D: -one, F: h},
		5: {B: one, C: one},
		6: {B: one, C: -one, E: h},
		7: {B: -one, C: -one, E: h, F: w},
		8: {B: -one, C: one, F: w},
	}[orientation]
}
