package bitmap

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/zlib"

	"kitpress/layout/canvas"
)

// inspectPNG tests each chunk's checksum. Opaque grey and RGB pixels are
// compressed just as PDF wants them, and are kept as they are.
func (r *raster) inspectPNG() error {
	const signature, framing = 8, 12
	var channels int
	var pixels [][]byte
	for rest := r.content[signature:]; len(rest) >= framing; {
		length := int64(binary.BigEndian.Uint32(rest))
		if length+framing > int64(len(rest)) {
			break
		}
		body := rest[8 : 8+length]
		if crc32.ChecksumIEEE(rest[4:8+length]) != binary.BigEndian.Uint32(rest[8+length:]) {
			return errGarbled
		}
		switch kind := string(rest[4:8]); {
		case kind == "IHDR" && length == 13 && body[8] == 8 && body[12] == 0: // 8 bits, not interlaced
			channels = map[byte]int{0: 1, 2: 3}[body[9]]
		case kind == "tRNS":
			channels = 0
		case kind == "pHYs" && length == 9 && body[8] == 1: // pixels to the metre
			r.ppi = int((int64(binary.BigEndian.Uint32(body))*254 + 5000) / 10000)
		case kind == "eXIf":
			r.readEXIF(body)
		case kind == "IDAT":
			pixels = append(pixels, body)
		case kind == "IEND" && len(pixels) > 0:
			return r.inspectRows(bytes.Join(pixels, nil), channels)
		}
		rest = rest[length+framing:]
	}
	return errCutShort
}

// inspectRows unpacks the pixels without keeping them, since a PDF viewer would
// show a fault in them as a black or missing picture.
func (r *raster) inspectRows(packed []byte, channels int) error {
	rows, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return errGarbled
	}
	const deepestPixel = 8 // in bytes
	most := int64(r.height+8) * int64(r.width*deepestPixel+8)
	length, err := io.Copy(io.Discard, io.LimitReader(rows, most))
	if err != nil || length == most || channels > 0 && length != int64(r.height)*int64(r.width*channels+1) {
		return errGarbled
	}
	if channels > 0 {
		r.stored = &canvas.Samples{Width: r.width, Height: r.height, Channels: channels, Predicted: true, Data: packed}
	}
	return nil
}
