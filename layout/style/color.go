package style

import "cmp"

// A Color is sRGB with an opacity. The zero Color paints nothing.
type Color struct{ R, G, B, A uint8 }

// Colours that layout needs whatever the theme.
var (
	Black = Color{0, 0, 0, 255}
	White = Color{255, 255, 255, 255}

	// Tint stands, inside a form, for the colour with which the form is
	// placed, so that one icon serves in every colour.
	Tint = Color{R: 1}
)

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color { return Color{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }

// IsNone reports whether c paints nothing.
func (c Color) IsNone() bool { return c.A == 0 && c != Tint }

// A Stroke is how a line is drawn. The zero Stroke draws nothing.
type Stroke struct {
	Width Length
	Color Color
	Dash  []Length // drawn and skipped in turn; empty for a solid line
	Cap   Cap
	Join  Join
	Miter uint16 // the longest spike of a corner, in tenths of the width; 0 for PDF's own 100
}

// MiterLimit returns the length, in widths, past which a spike is bevelled.
func (s Stroke) MiterLimit() float64 { return float64(cmp.Or(s.Miter, 100)) / 10 }

// IsNone reports whether s draws nothing.
func (s Stroke) IsNone() bool { return s.Width <= 0 || s.Color.IsNone() }

// A Cap is the shape of a line's end. The values are PDF's.
type Cap uint8

const (
	ButtCap Cap = iota
	RoundCap
	SquareCap
)

// A Join is the shape of a line's corner. The values are PDF's.
type Join uint8

const (
	MiterJoin Join = iota
	RoundJoin
	BevelJoin
)
