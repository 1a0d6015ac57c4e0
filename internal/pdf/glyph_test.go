package pdf

import (
	"bytes"
	"encoding/binary"
	"math"
	"testing"

	typeface "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// embedded returns an outline as an independent parser reads it from the font that we write.
func embedded(t *testing.T, path canvas.Path) []opentype.Segment {
	g := encodeGlyph(path)
	c := &char{charKey: charKey{advance: 500}, outline: func() *glyph { return g }}
	program, _ := trueType(new(scratchSpace), &canvas.FontInfo{UnitsPerEm: 1000}, []codedChar{{char: c}})
	if checksum(program) != 0xB1B0AFBA {
		t.Fatal("the font's checksum is wrong")
	}
	face, err := typeface.ParseTTF(bytes.NewReader(program))
	if err != nil {
		t.Fatal(err)
	}
	if advance := face.HorizontalAdvance(1); advance != 500 {
		t.Fatalf("the advance is %v", advance)
	}
	outline, _ := face.GlyphData(1).(typeface.GlyphOutline)
	if len(outline.Segments) == 0 != (g.contours == 0) {
		t.Fatalf("%d contours are read as %d segments", g.contours, len(outline.Segments))
	}
	return outline.Segments
}

func TestCubicCurvesKeepTheirShape(t *testing.T) {
	const radius = 400
	var from opentype.SegmentPoint
	for _, s := range embedded(t, canvas.Ellipse(style.Rect{X: -radius, Y: -radius, W: 2 * radius, H: 2 * radius})) {
		to := s.ArgsSlice()[len(s.ArgsSlice())-1]
		if s.Op == opentype.SegmentOpQuadTo {
			x, y := (from.X+2*s.Args[0].X+to.X)/4, (from.Y+2*s.Args[0].Y+to.Y)/4
			if off := math.Hypot(float64(x), float64(y)) - radius; math.Abs(off) > 1 {
				t.Errorf("the curve to %v is %.2f units off the circle", to, off)
			}
		} else if s.Op == opentype.SegmentOpLineTo && to != from {
			t.Errorf("a circle has a line to %v", to)
		}
		from = to
	}
}

func FuzzFontEncoder(f *testing.F) {
	const segmentSize = 13
	f.Add([]byte{})
	f.Add([]byte("\x00000000000000\x01aaaaaaaaaaaa\x02bbbbccccdddd\x03\x7f\xff\x80\x00\x80\x00\x7f\xff\x00\x00\x00\x00\x04............"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var path canvas.Path
		for ; len(data) >= segmentSize; data = data[segmentSize:] {
			at := func(i int) style.Point {
				return style.Point{X: style.Length(int16(binary.BigEndian.Uint16(data[i:]))), Y: style.Length(int16(binary.BigEndian.Uint16(data[i+2:])))}
			}
			path = append(path, canvas.Segment{Op: canvas.Op(data[0] % 5), C1: at(1), C2: at(5), To: at(9)})
		}
		box := encodeGlyph(path).box
		for _, s := range embedded(t, path) {
			for _, p := range s.ArgsSlice() {
				if p.X < float32(box.left) || p.X > float32(box.right) || p.Y < float32(box.bottom) || p.Y > float32(box.top) {
					t.Fatalf("%v is read back outside %v", p, box)
				}
			}
		}
	})
}
