package pdf

import (
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"

	"kitpress/layout/parallel"
)

// A font is the chars of one face that one file uses.
type font struct {
	number int
	face   *face
	chars  []codedChar
	codes  map[uint16]*char
}

// usualChars is room for the letters of a short document.
const usualChars = 56

type codedChar struct {
	*char
	code uint16
}

// A subset is the data of an embedded font. Files with the same chars share it.
type subset struct {
	name                       string
	program, glyphs, toUnicode []byte // compressed
	programSize                int
	box, widths                string
}

// addFonts embeds the chars of the streams, and notes which had to take another code.
func (f *file) addFonts(streams []*stream) error {
	var fonts []*font
	var clashing []*char
	for _, s := range streams {
		for _, face := range s.faces {
			if f.fonts[face] == nil {
				f.fonts[face] = &font{face: face, codes: make(map[uint16]*char, usualChars), chars: make([]codedChar, 0, usualChars)}
				fonts = append(fonts, f.fonts[face])
			}
		}
		var font *font
		for _, c := range s.chars {
			if font == nil || font.face != c.face {
				font = f.fonts[c.face]
			}
			if holder := font.codes[c.code]; holder == nil {
				font.give(c, c.code)
			} else if _, noted := f.moved[c]; holder != c && !noted {
				f.moved[c] = 0
				clashing = append(clashing, c)
			}
		}
	}
	free := map[*font]uint16{}
	for _, c := range clashing {
		font := f.fonts[c.face]
		if len(font.chars) >= 1<<16-firstCode {
			return fmt.Errorf("the font %s is used for more different characters than a PDF file can hold", c.face.info.Name)
		}
		code := max(free[font], firstCode)
		for font.codes[code] != nil {
			code++
		}
		font.give(c, code)
		f.moved[c], free[font] = code, code
	}
	subsets := make([]*subset, len(fonts))
	parallel.Each(len(fonts), func(i int) { subsets[i] = fonts[i].subset() })
	for i, font := range fonts {
		font.number = f.addFont(font.face, subsets[i])
	}
	return nil
}

func (f *font) give(c *char, code uint16) {
	f.codes[code] = c
	f.chars = append(f.chars, codedChar{c, code})
}

func (f *file) addFont(face *face, s *subset) int {
	info := face.info
	program := f.addStream("/Length1 "+strconv.Itoa(s.programSize), s.program)
	descriptor := f.addf("<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox%s/ItalicAngle %d/Ascent %d/Descent %d/CapHeight %d/StemV 80/FontFile2 %d 0 R>>",
		s.name, s.box, info.ItalicAngle, face.thousandths(info.Ascent), face.thousandths(info.Descent), face.thousandths(info.CapHeight), program)
	descendant := f.addf("<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor %d 0 R/W[%s]/CIDToGIDMap %d 0 R>>",
		s.name, descriptor, s.widths, f.addStream("", s.glyphs))
	return f.addf("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%d 0 R]/ToUnicode %d 0 R>>",
		s.name, descendant, f.addStream("", s.toUnicode))
}

// A scratchSpace holds a subset's parts until they are compressed. A kit makes thousands.
type scratchSpace struct{ glyphs, widths, mapping, outlines, program []byte }

var scratchSpaces = sync.Pool{New: func() any { return new(scratchSpace) }}

func (f *font) subset() *subset {
	slices.SortFunc(f.chars, func(a, b codedChar) int { return cmp.Compare(a.code, b.code) })
	key := make([]byte, 0, 6*len(f.chars))
	for _, c := range f.chars {
		key = binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint32(key, c.serial), c.code)
	}
	return f.face.subsets.Get(string(key), func() *subset {
		space := scratchSpaces.Get().(*scratchSpace)
		defer scratchSpaces.Put(space)
		glyphs, widths := append(space.glyphs[:0], 0, 0), space.widths[:0]
		for i, c := range f.chars {
			glyphs = append(glyphs, make([]byte, 2*int(c.code)-len(glyphs))...)
			glyphs = binary.BigEndian.AppendUint16(glyphs, uint16(i+1))
			widths = append(strconv.AppendInt(widths, int64(c.code), 10), '[')
			widths = append(strconv.AppendInt(widths, c.width, 10), ']')
		}
		program, box := trueType(space, f.face.info, f.chars)
		mapping, scaled := appendToUnicode(space.mapping[:0], f.chars), f.face.thousandths
		space.glyphs, space.widths, space.mapping = glyphs, widths, mapping
		return &subset{
			name:    subsetName(f.face.info.Name, program, glyphs, mapping),
			program: compress(program), glyphs: compress(glyphs), toUnicode: compress(mapping),
			programSize: len(program), widths: string(widths),
			box: fmt.Sprint([]int64{scaled(box.left), scaled(box.bottom), scaled(box.right), scaled(box.top)}),
		}
	})
}

// subsetName puts six letters before a font's name that differ between its
// subsets, by which programs that merge files keep them apart.
func subsetName(name string, contents ...[]byte) string {
	var sum uint32
	for _, content := range contents {
		sum = crc32.Update(sum, crc32.IEEETable, content)
	}
	tag := make([]byte, 6)
	for i := range tag {
		tag[i], sum = 'A'+byte(sum%26), sum/26
	}
	const longestName = 100 // readers accept names of 127 bytes
	return string(tag) + "+" + identifier(name[:min(len(name), longestName)])
}

// identifier leaves out all but letters, digits and hyphens, which are safe anywhere.
func identifier(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' || 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, text)
}

func appendToUnicode(b []byte, chars []codedChar) []byte {
	b = append(b, `/CIDInit/ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def
/CMapName/Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000><FFFF> endcodespacerange
`...)
	const longestBlock, longestText = 100, 512 // the limits of a CMap
	for block := range slices.Chunk(chars, longestBlock) {
		b = append(strconv.AppendInt(b, int64(len(block)), 10), " beginbfchar\n"...)
		for _, c := range block {
			text := utf16BE(copiedText(c.text))
			b = append(hex.AppendEncode(append(b, '<'), []byte{byte(c.code >> 8), byte(c.code)}), "><"...)
			b = append(hex.AppendEncode(b, text[:min(len(text), longestText)]), ">\n"...)
		}
		b = append(b, "endbfchar\n"...)
	}
	return append(b, "endcmap CMapName currentdict/CMap defineresource pop end end\n"...)
}

// copiedText returns what a reader must be told for a cluster to be copied as typed.
func copiedText(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == len(text) {
		return text
	}
	// Readers turn a right-to-left line round letter by letter, even inside a ligature.
	if properties, _ := bidi.LookupRune(first); properties.Class() == bidi.R || properties.Class() == bidi.AL {
		letters := []rune(text)
		slices.Reverse(letters)
		return string(letters)
	}
	return text
}
