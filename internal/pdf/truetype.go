package pdf

import (
	"encoding/binary"
	"slices"

	"kitpress/layout/canvas"
)

func appendWords(b []byte, words ...int) []byte {
	for _, word := range words {
		b = append(b, byte(word>>8), byte(word))
	}
	return b
}

// trueType returns a font file whose glyphs are an empty .notdef and then chars.
func trueType(space *scratchSpace, info *canvas.FontInfo, chars []codedChar) ([]byte, box) {
	var all box
	var size, points, contours, widest int
	for _, c := range chars {
		g := c.outline()
		all, size = all.union(g.box), size+len(g.data)
		points, contours, widest = max(points, g.points), max(contours, g.contours), max(widest, c.advance)
	}
	count := len(chars) + 1
	glyf, loca, hmtx := slices.Grow(space.outlines[:0], size), make([]byte, 8, 4*count+4), make([]byte, 4, 4*count)
	for _, c := range chars {
		g := c.outline()
		glyf = append(glyf, g.data...)
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		hmtx = appendWords(hmtx, c.advance, g.box.left)
	}
	if len(glyf) == 0 {
		glyf = make([]byte, 2) // readers take an empty table for a missing one
	}
	space.outlines = glyf
	space.program = sfnt(space.program[:0], []table{
		// A PDF finds glyphs without this table, but some font engines insist on one.
		{"cmap", appendWords(nil, 0, 1, 3, 1, 0, 12, 4, 24, 0, 2, 2, 0, 0, 0xFFFF, 0, 0xFFFF, 1, 0)},
		{"glyf", glyf},
		{"head", appendWords(nil, 1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 3, info.UnitsPerEm, 0, 0, 0, 0, 0, 0, 0, 0,
			all.left, all.bottom, all.right, all.top, 0, 8, 2, 1, 0)},
		{"hhea", appendWords(nil, 1, 0, info.Ascent, info.Descent, 0, widest, all.left, 0, all.right, 1, 0, 0, 0, 0, 0, 0, 0, count)},
		{"hmtx", hmtx},
		{"loca", loca},
		{"maxp", appendWords(nil, 1, 0, count, points, contours, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0)},
		{"post", append(appendWords(nil, 3, 0, info.ItalicAngle), make([]byte, 26)...)},
	})
	return space.program, all
}

type table struct {
	tag  string
	data []byte
}

// sfnt joins eight tables, which are in the order of their tags, in the room of file.
func sfnt(file []byte, tables []table) []byte {
	const headerSize, recordSize = 12, 16
	offset := headerSize + recordSize*len(tables)
	size := offset
	for _, t := range tables {
		size += len(t.data) + 3
	}
	file = slices.Grow(file, size)[:offset]
	directory := appendWords(file[:0], 1, 0, len(tables), 128, 3, 0)
	var adjustment int
	for _, t := range tables {
		start := len(file)
		file = append(append(file, t.data...), make([]byte, -len(t.data)&3)...)
		directory = append(directory, t.tag...)
		for _, value := range []uint32{checksum(file[start:]), uint32(start), uint32(len(t.data))} {
			directory = binary.BigEndian.AppendUint32(directory, value)
		}
		if t.tag == "head" {
			adjustment = start + 8
		}
	}
	binary.BigEndian.PutUint32(file[adjustment:], 0xB1B0AFBA-checksum(file))
	return file
}

func checksum(data []byte) (sum uint32) {
	for ; len(data) >= 4; data = data[4:] {
		sum += binary.BigEndian.Uint32(data)
	}
	return sum
}
