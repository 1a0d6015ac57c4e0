package bitmap

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"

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
			return errors.New("its data is garbled")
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
			if channels > 0 {
				r.stored = &canvas.Samples{Width: r.width, Height: r.height, Channels: channels, Predicted: true, Data: bytes.Join(pixels, nil)}
			}
			return nil
		}
		rest = rest[length+framing:]
	}
	return errCutShort
}
