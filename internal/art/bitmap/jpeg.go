package bitmap

import (
	"bytes"
	"encoding/binary"

	"kitpress/layout/canvas"
)

// The second bytes of JPEG's markers.
const (
	baselineFrame, progressiveFrame = 0xC0, 0xC2
	huffmanTables                   = 0xC4
	firstRestart, lastRestart       = 0xD0, 0xD7
	endOfImage                      = 0xD9
	startOfScan                     = 0xDA
	quantizers                      = 0xDB
	restartInterval                 = 0xDD
	jfifHeader                      = 0xE0
	exifHeader                      = 0xE1
	adobeHeader                     = 0xEE
	comment                         = 0xFE
)

// inspectJPEG copies the segments that describe pixels. All else stays behind:
// where and when a photograph was taken, thumbnails, and whatever follows its end.
func (r *raster) inspectJPEG() error {
	stored := &canvas.Samples{Width: r.width, Height: r.height, JPEG: true}
	stored.Data = append(make([]byte, 0, len(r.content)), r.content[:2]...)
	adobe, scanned := false, false
	for rest := r.content[2:]; ; {
		rest = rest[nextMarker(rest):]
		if len(rest) >= 2 && rest[1] == endOfImage && scanned {
			stored.Data = append(stored.Data, rest[:2]...)
			stored.Inverted = adobe && stored.Channels == 4
			r.stored = stored
			return nil
		}
		if len(rest) < 4 {
			return errCutShort
		}
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			return errCutShort
		}
		keep := rest[:end]
		switch marker, body := rest[1], rest[4:end]; {
		case marker == startOfScan:
			end += nextMarker(rest[end:])
			keep, scanned = rest[:end], true
		case baselineFrame <= marker && marker <= progressiveFrame && len(body) > 5:
			stored.Channels = int(body[5])
		case marker == huffmanTables, marker == quantizers, marker == restartInterval:
		case marker == jfifHeader && bytes.HasPrefix(body, []byte("JFIF\x00")) && len(body) >= 12:
			r.ppi = perInch(body[7], int(binary.BigEndian.Uint16(body[8:])))
			keep = []byte("\xFF\xE0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00")
		case marker == adobeHeader && bytes.HasPrefix(body, []byte("Adobe")) && len(body) >= 12:
			adobe = true // it says how the colours are stored
			keep = append([]byte("\xFF\xEE\x00\x0E"), body[:12]...)
		case marker == exifHeader && bytes.HasPrefix(body, []byte("Exif\x00")):
			r.readEXIF(body)
			keep = nil
		case jfifHeader <= marker && marker <= jfifHeader+15, marker == comment:
			keep = nil
		default:
			return errGarbled
		}
		stored.Data = append(stored.Data, keep...)
		rest = rest[end:]
	}
}

// nextMarker returns the index of the next segment, or len(data).
func nextMarker(data []byte) int {
	for i := 0; ; i++ {
		ahead := bytes.IndexByte(data[i:], 0xFF)
		i += ahead
		if ahead < 0 || i+1 == len(data) {
			return len(data)
		}
		if next := data[i+1]; next != 0 && next != 0xFF && (next < firstRestart || next > lastRestart) {
			return i
		}
	}
}

func perInch(unit byte, density int) int {
	switch unit {
	case 1:
		return density
	case 2:
		return (density*254 + 50) / 100
	}
	return 0
}
