package pdf

import (
	"bytes"
	"fmt"
	"strconv"
	"sync"
	"unicode/utf16"

	"github.com/klauspost/compress/zlib"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// Canvas coordinates grow downward and PDF's upward, so every Y is written negated.

// appendInt is several times as quick as strconv for the small numbers of which pages are full.
func appendInt(b []byte, n int64) []byte {
	if n < 0 {
		b = append(b, '-')
		n = -n
	}
	switch {
	case n < 10:
		return append(b, '0'+byte(n))
	case n < 100:
		return append(b, '0'+byte(n/10), '0'+byte(n%10))
	case n < 1000:
		return append(b, '0'+byte(n/100), '0'+byte(n/10%10), '0'+byte(n%10))
	}
	return strconv.AppendInt(b, n, 10)
}

// appendFixed appends value/unit, where unit is a power of ten up to a million, and a space.
func appendFixed(b []byte, value, unit int64) []byte {
	return appendMillionths(b, value*(1e6/unit))
}

func appendMillionths(b []byte, value int64) []byte {
	if value < 0 {
		b = append(b, '-')
		value = -value
	}
	whole, rest := value/1e6, value%1e6
	if whole > 0 || rest == 0 {
		b = appendInt(b, whole)
	}
	if rest > 0 {
		b = append(b, '.')
		for ; rest > 0; rest = rest % 1e5 * 10 {
			b = append(b, '0'+byte(rest/1e5))
		}
	}
	return append(b, ' ')
}

func appendLength(b []byte, l style.Length) []byte { return appendFixed(b, int64(l), int64(style.Pt)) }

func appendPoint(b []byte, p style.Point) []byte { return appendLength(appendLength(b, p.X), -p.Y) }

func appendMatrix(b []byte, m canvas.Matrix) []byte {
	for _, factor := range [...]int64{m.A, -m.B, -m.C, m.D} {
		b = appendFixed(b, factor, canvas.One)
	}
	return appendPoint(b, style.Point{X: m.E, Y: m.F})
}

// array returns lengths as a PDF array.
func array(lengths ...style.Length) string {
	b := []byte{'['}
	for _, l := range lengths {
		b = appendLength(b, l)
	}
	return string(append(bytes.TrimSpace(b), ']'))
}

func appendChannel(b []byte, value uint8) []byte {
	return appendFixed(b, (int64(value)*1000+127)/255, 1000)
}

func isGrey(c style.Color) bool { return c.R == c.G && c.G == c.B }

func appendChannels(b []byte, c style.Color, grey bool) []byte {
	if grey {
		return appendChannel(b, c.R)
	}
	return appendChannel(appendChannel(appendChannel(b, c.R), c.G), c.B)
}

// appendColor appends the operator that sets a colour. Greys are given as such,
// so that black is printed with one ink.
func appendColor(b []byte, c style.Color, greyOperator, rgbOperator string) []byte {
	if isGrey(c) {
		return append(appendChannels(b, c, true), greyOperator...)
	}
	return append(appendChannels(b, c, false), rgbOperator...)
}

func utf16BE(text string) []byte {
	b := make([]byte, 0, 2*len(text))
	for _, unit := range utf16.Encode([]rune(text)) {
		b = append(b, byte(unit>>8), byte(unit))
	}
	return b
}

// textBytes returns the bytes of a PDF text string, before they are quoted.
func textBytes(text string) string {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return "\xfe\xff" + string(utf16BE(text))
		}
	}
	return text
}

// textString quotes users' text. In hexadecimal it cannot be taken for syntax.
func textString(text string) string { return fmt.Sprintf("<%X>", textBytes(text)) }

// A compressor is pooled, because its state is costly to make.
type compressor struct {
	writer *zlib.Writer
	buffer bytes.Buffer
}

var compressors = sync.Pool{New: func() any {
	// Higher levels take half as long again to save a twentieth.
	writer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed)
	return &compressor{writer: writer}
}}

func compress(data []byte) []byte {
	z := compressors.Get().(*compressor)
	defer compressors.Put(z)
	z.buffer.Reset()
	z.writer.Reset(&z.buffer)
	z.writer.Write(data) // a bytes.Buffer does not fail
	z.writer.Close()
	return bytes.Clone(z.buffer.Bytes())
}
