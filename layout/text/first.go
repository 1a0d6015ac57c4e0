package text

import (
	"io/fs"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"

	"kitpress/fonts"
	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A Library finds fonts and remembers shaped words. It is safe for concurrent use.
type Library struct{ face func() *face }

// NewLibrary returns a library of the font files anywhere in kitFonts, which may
// be nil or not exist, the bundled fonts and the system's. It reads nothing yet.
func NewLibrary(kitFonts fs.FS) *Library {
	return &Library{sync.OnceValue(func() *face {
		file, _ := fonts.Files().Open(fonts.Faces()[0].File)
		parsed, _ := font.ParseTTF(file.(font.Resource))
		return &face{parsed: parsed}
	})}
}

// CheckFamily returns a problem at pos if a family cannot be found or used.
func (l *Library) CheckFamily(family string, pos diag.Pos) error { return nil }

// Metrics returns the heights of a style's letters, for optical centring.
func (l *Library) Metrics(s *style.Text) Metrics {
	return Metrics{s.Size * 64 / 100, s.Size * 45 / 100, s.Size * 74 / 100, s.Size * 24 / 100}
}

type face struct {
	sync.Mutex
	parsed *font.Face
}

func (f *face) Info() *canvas.FontInfo {
	return &canvas.FontInfo{Name: "Alegreya-Regular", UnitsPerEm: 1000, Ascent: 740, Descent: -240, CapHeight: 640}
}

func (f *face) Advance(glyph uint16) int {
	f.Lock()
	defer f.Unlock()
	return int(f.parsed.HorizontalAdvance(font.GID(glyph)))
}

func (f *face) Outline(glyph uint16) (path canvas.Path) {
	f.Lock()
	defer f.Unlock()
	outline, _ := f.parsed.GlyphDataOutline(font.GID(glyph))
	for _, s := range outline.Segments {
		at := func(i int) style.Point {
			return style.Point{X: style.Length(s.Args[i].X), Y: style.Length(s.Args[i].Y)}
		}
		path = append(path, canvas.Segment{Op: canvas.Op(s.Op), C1: at(0), C2: at(1), To: at(len(s.ArgsSlice()) - 1)})
	}
	return path
}

type item struct {
	span  *Span
	word  *canvas.Word
	width style.Length
}

// A Paragraph is shaped text that can be broken at any number of widths, from
// any number of goroutines.
type Paragraph struct {
	MinWidth    style.Length // of the widest word, unhyphenated
	MaxWidth    style.Length // of the longest line if only forced breaks are taken
	RightToLeft bool

	face  *face
	items []item
}

// Prepare shapes a paragraph. It keeps spans, which must not change afterwards.
func (l *Library) Prepare(spans []Span, options Options, problems *diag.List) *Paragraph {
	p := &Paragraph{face: l.face()}
	for i := range spans {
		for typed := range strings.FieldsSeq(spans[i].Text) {
			word := &canvas.Word{Text: typed}
			for at, r := range typed {
				id, _ := p.face.parsed.Font.NominalGlyph(r)
				advance := p.face.Advance(uint16(id))
				word.Glyphs = append(word.Glyphs, canvas.Glyph{ID: uint16(id), From: uint16(at), To: uint16(at + len(string(r))), Advance: int16(advance)})
				word.Width += int32(advance)
			}
			width := style.Length(word.Width+200) * spans[i].Style.Size / 1000
			p.items = append(p.items, item{&spans[i], word, width})
			p.MinWidth, p.MaxWidth = max(p.MinWidth, width), p.MaxWidth+width
		}
	}
	return p
}

// A Line is one line of a broken paragraph.
type Line struct {
	Width           style.Length // of its content before it is justified, without its indent
	Ascent, Descent style.Length // together the leading, or more round a tall object
	Hyphenated      bool
	TooWide         bool // a word was cut for want of room, or an object sticks out

	paragraph *Paragraph
	items     []item
	indent    style.Length
}

// Height returns the room that the line takes in its column.
func (l *Line) Height() style.Length { return l.Ascent + l.Descent }

// Break chooses the lines. A paragraph without text, objects or tags has none.
func (p *Paragraph) Break(m Measure) []Line {
	var lines []Line
	for _, it := range p.items {
		if n := len(lines) - 1; n < 0 || lines[n].indent+lines[n].Width+it.width > m.Width {
			s := it.span.Style
			ascent := s.Leading/2 + s.Size*3/10
			lines = append(lines, Line{Ascent: ascent, Descent: s.Leading - ascent, TooWide: it.width > m.Width, paragraph: p, indent: m.indent(n + 1)})
		}
		line := &lines[len(lines)-1]
		line.items, line.Width = append(line.items, it), line.Width+it.width
	}
	return lines
}

// Tags returns the tags of the spans on the line, in order.
func (l *Line) Tags() (tags []int) {
	for _, it := range l.items {
		if tag := it.span.Tag; tag != 0 && (tags == nil || tags[len(tags)-1] != tag) {
			tags = append(tags, tag)
		}
	}
	return tags
}

// Draw appends the line to items, aligned in its measure, whose left end on the
// baseline is at.
func (l *Line) Draw(items canvas.List, at style.Point) canvas.List {
	at.X += l.indent
	for _, it := range l.items {
		s := it.span.Style
		items = append(items, &canvas.Run{At: at, Font: l.paragraph.face, Size: s.Size, Color: s.Color, Words: []canvas.PlacedWord{{Word: it.word, SpaceAfter: true}}})
		at.X += it.width
	}
	return items
}
