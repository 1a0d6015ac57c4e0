package canvas

import "kitpress/layout/style"

// A Run is words on one baseline, in one font, size and colour.
type Run struct {
	At      style.Point // on the baseline
	Font    Font
	Size    style.Length
	Color   style.Color
	Outline *style.Stroke // drawn behind the letters
	Role    Role
	Words   []PlacedWord // from left to right
}

// Capitals returns the band of a run from its baseline to the top of its capitals.
func (run *Run) Capitals() style.Rect {
	if len(run.Words) == 0 {
		return style.Rect{X: run.At.X, Y: run.At.Y}
	}
	info := run.Font.Info()
	scaled := func(units int) style.Length { return run.Size * style.Length(units) / style.Length(info.UnitsPerEm) }
	first, last := run.Words[0], run.Words[len(run.Words)-1]
	height := scaled(info.CapHeight)
	return style.Rect{
		X: run.At.X + style.Length(first.X), W: style.Length(last.X-first.X) + scaled(int(last.Word.Width)),
		Y: run.At.Y - height, H: height,
	}
}

// Path returns the contours of all the letters, where they stand.
func (run *Run) Path() (path Path) {
	scale := One * int64(run.Size) / int64(run.Font.Info().UnitsPerEm)
	for _, placed := range run.Words {
		toPage := Matrix{A: scale, D: -scale, E: run.At.X + style.Length(placed.X), F: run.At.Y}
		var x style.Length
		for _, g := range placed.Word.Glyphs {
			path = append(path, run.Font.Outline(g.ID).Transformed(Translate(x+style.Length(g.DX), style.Length(g.DY)).Then(toPage))...)
			x += style.Length(g.Advance)
		}
	}
	return path
}

// A PlacedWord is a word at a distance from the start of its run.
type PlacedWord struct {
	Word       *Word
	X          int32 // a style.Length, kept small because books hold millions
	SpaceAfter bool  // a typed space follows
}

// A Word is shaped text, in font units, so that one serves at every size and
// place. It may also be a part of a word, or a single ideograph.
type Word struct {
	Text     string  // as typed, whatever the case of the glyphs
	Glyphs   []Glyph // from left to right
	Width    int32   // the sum of the advances
	Tracking int32   // the part of each cluster's advance that is letter spacing
}

// A Glyph draws Text[From:To] of its word. The glyphs of a cluster share a range.
type Glyph struct {
	ID       uint16
	From, To uint16
	Advance  int16
	DX, DY   int16 // DY grows upward
}

// A Font is one weight and slant of a typeface. It is known by its address,
// and is safe for concurrent use.
type Font interface {
	Info() *FontInfo
	// Outline returns a glyph's contours in font units, with Y growing upward.
	Outline(glyph uint16) Path
	// Advance returns a glyph's own width in font units, without kerning.
	Advance(glyph uint16) int
}

// FontInfo is what a file must say of a font that it embeds, in font units.
type FontInfo struct {
	Name                       string // PostScript name, different for each variable instance
	UnitsPerEm                 int
	Ascent, Descent, CapHeight int // Descent is negative
	ItalicAngle                int
}

// A Role is what a run means to someone who cannot see the page.
type Role uint8

const (
	BodyText Role = iota
	HeadingText
	CellText
	Decoration // running heads, folios, leaders, marks
)
