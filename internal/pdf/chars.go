package pdf

import (
	"encoding/binary"
	"hash/crc32"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"kitpress/layout/canvas"
	"kitpress/layout/parallel"
	"kitpress/layout/style"
)

// A face is a font at one letter spacing. The spacing is made part of each
// glyph's width, because readers take any gap between letters for a word space.
type face struct {
	faceKey
	info    *canvas.FontInfo
	scale   int64 // thousandths of an em to a font unit, times 2^32
	chars   parallel.Memo[charKey, *char]
	count   atomic.Uint32
	subsets parallel.Memo[string, *subset]
}

type faceKey struct {
	font     canvas.Font
	tracking int32
}

func newFace(key faceKey) *face {
	info := key.font.Info()
	return &face{faceKey: key, info: info, scale: 1000 << 32 / int64(info.UnitsPerEm)}
}

// thousandths converts from font units to those in which PDF measures text.
func (f *face) thousandths(units int) int64 { return (int64(units)*f.scale + 1<<31) >> 32 }

// A char is one cluster: what is drawn, together with the text that it stands
// for. Each becomes one glyph of the embedded font, so every reader can copy it.
type char struct {
	charKey
	face    *face
	serial  uint32 // tells the face's chars apart; it depends on timing, so no file holds it
	code    uint16 // follows from the key alone; a file in which two clash moves one
	width   int64  // thousandths of an em
	outline func() *glyph
}

type charKey struct {
	text    string
	parts   string // for each glyph its ID, X and Y, in 16 bits each
	advance int    // font units
}

const (
	partSize = 6

	// Code 0 is for .notdef.
	spaceCode = 1
	firstCode = 2
)

func appendPart(b []byte, id uint16, x, y int) []byte {
	return append(b, byte(id>>8), byte(id), byte(x>>8), byte(x), byte(y>>8), byte(y))
}

func (f *face) char(key charKey, code uint16) *char {
	return f.chars.Get(key, func() *char {
		c := &char{charKey: key, face: f, serial: f.count.Add(1), code: code, width: f.thousandths(key.advance)}
		c.outline = sync.OnceValue(func() *glyph { return encodeGlyph(c.path()) })
		return c
	})
}

func (c *char) path() (path canvas.Path) {
	for parts := []byte(c.parts); len(parts) > 0; parts = parts[partSize:] {
		x, y := int16(binary.BigEndian.Uint16(parts[2:])), int16(binary.BigEndian.Uint16(parts[4:]))
		outline := c.face.font.Outline(binary.BigEndian.Uint16(parts))
		if len(c.parts) == partSize && x == 0 && y == 0 {
			return outline
		}
		path = append(path, outline.Transformed(canvas.Translate(style.Length(x), style.Length(y)))...)
	}
	return path
}

// An alphabet is an encoder's own index of a face's chars, so that it takes no
// lock for each letter.
type alphabet struct {
	face    *face
	space   *letter
	ascii   [utf8.RuneSelf]*letter // the last for each character
	singles map[uint16]*letter     // the last for each glyph
	others  map[charKey]*letter
}

type letter struct {
	*char
	glyph    uint16 // if it is a single one
	listedIn *stream
}

func newAlphabet(f *face) *alphabet {
	space := f.char(charKey{text: " ", advance: f.info.UnitsPerEm / 5}, spaceCode)
	return &alphabet{face: f, space: &letter{char: space}, singles: map[uint16]*letter{}, others: map[charKey]*letter{}}
}

// single returns the letter for a glyph that stands alone on the baseline.
func (a *alphabet) single(id uint16, text string) *letter {
	if len(text) > 1 || text[0] >= utf8.RuneSelf {
		return a.findSingle(id, text)
	}
	last := &a.ascii[text[0]]
	if *last == nil || (*last).glyph != id {
		*last = a.findSingle(id, text)
	}
	return *last
}

func (a *alphabet) findSingle(id uint16, text string) *letter {
	if l := a.singles[id]; l != nil && l.text == text {
		return l
	}
	// A capital that was typed in lower case needs a code of its own. Glyphs
	// this far into a font are ideographs, which have no case and need every code.
	const cased = 4096
	index := cased + int(id)
	if id < cased {
		index = 2 * int(id)
		if first, _ := utf8.DecodeRuneInString(text); unicode.IsLower(first) {
			index++
		}
	}
	advance := a.face.font.Advance(id) + int(a.face.tracking)
	l := a.letter(charKey{text, string(appendPart(nil, id, 0, 0)), max(advance, 0)}, index)
	l.glyph, a.singles[id] = id, l
	return l
}

// cluster returns the letter for several glyphs, or for one that is raised.
func (a *alphabet) cluster(glyphs []canvas.Glyph, text string) *letter {
	parts, x := make([]byte, 0, 4*partSize), 0
	for _, g := range glyphs {
		parts = appendPart(parts, g.ID, x+int(g.DX), int(g.DY))
		x += int(g.Advance)
	}
	return a.letter(charKey{text, string(parts), max(x, 0)}, int(crc32.ChecksumIEEE(append(parts, text...))>>1))
}

func (a *alphabet) letter(key charKey, index int) *letter {
	l := a.others[key]
	if l == nil {
		l = &letter{char: a.face.char(key, uint16(firstCode+index%(1<<16-firstCode)))}
		a.others[key] = l
	}
	return l
}
