package pdf

import (
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// textState lets one text object hold all the runs that follow each other.
type textState struct {
	alphabets map[faceKey]*alphabet
	alphabet  *alphabet // the last one used
	moved     map[*char]uint16

	inText, inArray, inString bool
	lineStart                 style.Point
	pen                       int64 // thousandths of an em from lineStart
}

func (e *encoder) endText() {
	if e.inText {
		e.op("ET\n")
		e.inText, e.lineStart = false, style.Point{}
	}
}

func (e *encoder) run(r *canvas.Run) {
	color := e.color(r.Color)
	if r.Size <= 0 || len(r.Words) == 0 || color.IsNone() && r.Outline == nil {
		return
	}
	if r.Outline != nil {
		// As a path, lest the words be copied twice.
		e.shape(&canvas.Shape{Path: r.Path(), Stroke: *r.Outline})
	}
	e.setFill(color)
	if !e.inText {
		e.op("BT\n")
		e.inText = true
	}
	e.out = append(appendPoint(e.out, style.Point{X: r.At.X - e.lineStart.X, Y: r.At.Y - e.lineStart.Y}), "Td"...)
	e.lineStart, e.pen = r.At, 0
	for i, placed := range r.Words {
		if i == 0 || placed.Word.Tracking != e.face.tracking {
			e.setFont(faceKey{r.Font, placed.Word.Tracking}, r.Size)
		}
		e.word(placed.Word, (int64(placed.X)*1000+int64(r.Size)/2)/int64(r.Size))
		if placed.SpaceAfter {
			e.show(e.alphabet.space, e.pen)
		}
	}
	e.endArray()
	e.op("\n")
}

func (e *encoder) setFont(key faceKey, size style.Length) {
	if e.alphabet == nil || e.alphabet.face.faceKey != key {
		if e.alphabet = e.alphabets[key]; e.alphabet == nil {
			e.alphabet = newAlphabet(e.writer.faces.Get(key, func() *face { return newFace(key) }))
			e.alphabets[key] = e.alphabet
		}
	}
	if e.face != e.alphabet.face || e.size != size {
		e.endArray()
		e.face, e.size = e.alphabet.face, size
		e.name('F', enlist(&e.stream.faces, e.face))
		e.out = append(appendLength(e.out, size), "Tf"...)
	}
}

func (e *encoder) word(word *canvas.Word, start int64) {
	x := 0
	for glyphs := word.Glyphs; len(glyphs) > 0; {
		first := &glyphs[0]
		n, advance := 1, int(first.Advance)
		for ; n < len(glyphs) && glyphs[n].From == first.From && glyphs[n].To == first.To; n++ {
			advance += int(glyphs[n].Advance)
		}
		text := word.Text[first.From:first.To]
		if text == "" || text == "\u00ad" {
			text = "-" // of a broken word; all readers join the word at a plain hyphen
		}
		if n == 1 && first.DY == 0 {
			e.show(e.alphabet.single(first.ID, text), start+e.face.thousandths(x+int(first.DX)))
		} else {
			e.show(e.alphabet.cluster(glyphs[:n], text), start+e.face.thousandths(x))
		}
		glyphs, x = glyphs[n:], x+advance
	}
}

// show writes a letter at so many thousandths of an em from the line's start.
func (e *encoder) show(l *letter, at int64) {
	b := e.out
	if !e.inArray {
		b = append(b, '[')
		e.inArray = true
	}
	// An error of one thousandth comes from rounding, and is not worth its bytes.
	if shift := e.pen - at; shift < -1 || shift > 1 {
		if e.inString {
			b = append(b, ')')
		}
		b, e.pen, e.inString = appendInt(b, shift), at, false
	}
	if !e.inString {
		b = append(b, '(')
		e.inString = true
	}
	code := l.code
	if e.moved != nil && e.moved[l.char] != 0 {
		code = e.moved[l.char]
	}
	e.out = appendEscaped(appendEscaped(b, byte(code>>8)), byte(code))
	e.pen += l.width
	if l.listedIn != e.stream {
		l.listedIn = e.stream
		e.stream.chars = append(e.stream.chars, l.char)
	}
}

func appendEscaped(b []byte, c byte) []byte {
	switch c {
	case '(', ')', '\\':
		return append(b, '\\', c)
	case '\r':
		return append(b, '\\', 'r')
	}
	return append(b, c)
}

func (e *encoder) endArray() {
	if e.inArray {
		e.op(")]TJ")
		e.inArray, e.inString = false, false
	}
}
