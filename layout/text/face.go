package text

import (
	"math"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/parallel"
	"kitpress/layout/style"
)

// An instance is a font at one weight and slant.
type instance struct {
	*entry
	weight int
	slant  bool // an upright font is to lean: by its axis, or else by shearing
}

// A face is an instance that has been parsed. It implements canvas.Font.
type face struct {
	instance
	font       *font.Font
	info       canvas.FontInfo
	monospaced bool
	eastAsian  bool
	note       *diag.Problem // for whoever uses it

	mutex    sync.Mutex // go-text's faces and buffers hold caches
	state    *font.Face
	shaper   *harfbuzz.Font
	buffer   *harfbuzz.Buffer
	outlines *sfnt.Font // of a bundled font, which are read one at a time
	scratch  sfnt.Buffer
	checked  map[uint16]glyphCheck

	smallCapitals parallel.Memo[rune, bool]
}

// shearPercent leans a font without an italic by about ten degrees.
const shearPercent = 18

func newFace(of instance) (*face, error) {
	parsed, err := of.parsed()
	if err != nil {
		return nil, err
	}
	f := &face{instance: of, font: parsed, state: font.NewFace(parsed), buffer: harfbuzz.NewBuffer(), checked: map[uint16]glyphCheck{}}
	f.info.Name = of.postScriptName
	var variations []font.Variation
	if of.lightest < of.heaviest {
		variations = append(variations, font.Variation{Tag: ot.MustNewTag("wght"), Value: float32(of.weight)})
		f.info.Name += "-W" + strconv.Itoa(of.weight)
	}
	if of.slant {
		variations = append(variations, of.italicAxis)
		f.info.Name += "-Slanted"
	}
	if of.slant || of.italic {
		f.info.ItalicAngle = -10
	}
	switch of.origin {
	case fromBundle:
		if f.outlines, err = of.parseOutlines(); err != nil {
			return nil, err
		}
	case fromSystem:
		f.note = diag.Notef(diag.Pos{}, "the font %q comes from this computer, so another may print differently", of.family).
			Hintf("to take it along, copy its files from %s into a folder named fonts beside your own", of.folder)
	}
	return f, guarded(func() error {
		f.state.SetVariations(variations)
		f.shaper = harfbuzz.NewFont(f.state)
		return f.measure()
	})
}

// measure takes heights from the letters, because the declared ones can be wrong.
func (f *face) measure() error {
	em := int(f.font.Upem())
	extent := func(r rune, usual int) (top, bottom int) {
		glyph, ok := f.font.NominalGlyph(r)
		path := f.Outline(uint16(glyph))
		if !ok || len(path) == 0 {
			return em * usual / 100, em * usual / 100
		}
		for _, segment := range path {
			top, bottom = max(top, int(segment.To.Y)), min(bottom, int(segment.To.Y))
		}
		return top, bottom
	}
	f.info.UnitsPerEm = em
	f.info.CapHeight, _ = extent('H', 70)
	f.info.Ascent, _ = extent('d', 75)
	_, f.info.Descent = extent('p', -22)
	f.info.Ascent = max(f.info.Ascent, f.info.CapHeight)
	f.eastAsian = covers(f.font.Cmap, "。") || covers(f.font.Cmap, "한")
	narrow, hasNarrow := f.font.NominalGlyph('i')
	wide, _ := f.font.NominalGlyph('m')
	f.monospaced = hasNarrow && f.Advance(uint16(narrow)) == f.Advance(uint16(wide))
	if f.outlines == nil {
		if _, ok := f.state.GlyphDataOutline(0); !ok {
			return errNoOutline
		}
	}
	return nil
}

func (f *face) Info() *canvas.FontInfo { return &f.info }

func (f *face) Advance(glyph uint16) (advance int) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	guarded(func() error { // a glyph that fails here has been reported when it was shaped
		advance = int(math.Round(float64(f.state.HorizontalAdvance(font.GID(glyph)))))
		return nil
	})
	return advance
}

func (f *face) Outline(glyph uint16) canvas.Path {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if known, ok := f.checked[glyph]; ok {
		return known.path
	}
	path, _ := f.outline(glyph) // as in Advance
	return path
}

// A glyphCheck is the outline of a glyph in a user's font, or what is wrong with it.
type glyphCheck struct {
	path   canvas.Path
	damage error
}

func (c glyphCheck) isBlank() bool { return c.path == nil && c.damage == nil }

// check finds what is wrong with a glyph while that can still be mended or reported.
func (f *face) check(glyph uint16) glyphCheck {
	result, known := f.checked[glyph]
	if !known {
		result.path, result.damage = f.outline(glyph)
		f.checked[glyph] = result
	}
	return result
}

// draws reports whether the face has all of a text. Free fonts often list letters
// that they leave blank, and colour fonts keep their shapes where they cannot be
// printed from.
func (f *face) draws(text string) bool {
	if covered := covers(f.font.Cmap, text); !covered || f.origin == fromBundle {
		return covered
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return !strings.ContainsFunc(text, func(r rune) bool {
		glyph, ok := f.font.NominalGlyph(r)
		return ok && unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && f.check(uint16(glyph)).isBlank()
	})
}

func (f *face) outline(glyph uint16) (canvas.Path, error) {
	var path canvas.Path
	add := func(op canvas.Op, points [3]style.Point) {
		if f.slant && f.italicAxis.Tag == 0 {
			for i := range points {
				points[i].X += points[i].Y * shearPercent / 100
			}
		}
		segment := canvas.Segment{Op: op, To: points[0]}
		switch {
		case op == canvas.QuadTo:
			segment.C1, segment.To = points[0], points[1]
		case op == canvas.CubicTo:
			segment.C1, segment.C2, segment.To = points[0], points[1], points[2]
		case op == canvas.MoveTo && len(path) > 0:
			path = append(path, canvas.Segment{Op: canvas.Close})
		}
		path = append(path, segment)
	}
	// Both libraries number move, line, quadratic and cubic as canvas does.
	err := guarded(func() error {
		var points [3]style.Point
		if f.outlines != nil {
			segments, err := f.outlines.LoadGlyph(&f.scratch, sfnt.GlyphIndex(glyph), fixed.Int26_6(f.font.Upem()), nil)
			path = make(canvas.Path, 0, len(segments)+4)
			for _, segment := range segments {
				for i, p := range segment.Args {
					points[i] = style.Point{X: style.Length(p.X), Y: style.Length(-p.Y)}
				}
				add(canvas.Op(segment.Op), points)
			}
			return err
		}
		outline, ok := f.state.GlyphDataOutline(font.GID(glyph))
		if !ok {
			return errNoOutline
		}
		path = make(canvas.Path, 0, len(outline.Segments)*9/8+2)
		for _, segment := range outline.Segments {
			for i, p := range segment.Args {
				points[i] = style.Point{X: style.Length(math.Round(float64(p.X))), Y: style.Length(math.Round(float64(p.Y)))}
			}
			add(canvas.Op(segment.Op), points)
		}
		return nil
	})
	if err != nil || len(path) == 0 {
		return nil, err
	}
	return append(path, canvas.Segment{Op: canvas.Close}), nil
}

// scaled returns font units as a length at a size.
func (f *face) scaled(units int, size style.Length) style.Length {
	return style.Length(units) * size / style.Length(f.info.UnitsPerEm)
}
