package text

import (
	"slices"
	"strings"
	"unicode"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
)

// report passes on a problem that belongs to a font, and so has no place.
func (b *builder) report(problem *diag.Problem) {
	if !slices.Contains(b.reported, problem) {
		b.reported = append(b.reported, problem)
		own := *problem
		b.problems.Add(&own)
	}
}

func (b *builder) reportPiece(p *piece, at diag.Pos) {
	switch {
	case p.missing:
		absent := p.Glyphs[max(slices.IndexFunc(p.Glyphs, func(g canvas.Glyph) bool { return g.ID == 0 }), 0)]
		character := p.Text[absent.From:absent.To]
		r := firstRune(character)
		at = pointAt(at, character)
		problem := diag.Flawf(at, "missing-glyph", "no font has the character %q (%U)", character, r)
		if unicode.IsControl(r) || r == unicode.ReplacementChar {
			b.problems.Add(problem.Hintf("it is invisible in most editors: type the words round it again"))
		} else {
			b.problems.Add(problem.Hintf("put a font that has it in a folder named fonts beside your files, or use another character"))
		}
	case p.damage != nil:
		b.problems.Add(unusableFont(p.face.path, p.damage))
	default:
		b.report(p.face.note)
	}
}

// pointAt moves a place along its line to a character, if that is there.
func pointAt(at diag.Pos, character string) diag.Pos {
	if at.File == nil || at.Column == 0 {
		return at
	}
	line, column := at.File.Line(int(at.Line)), int32(0)
	for i := range line[:min(len(line), maxPointing)] {
		column++
		if column >= at.Column && strings.HasPrefix(line[i:], character) {
			at.Column = column
			break
		}
	}
	return at
}

// maxPointing bytes are searched, lest a huge line be read for each of its words.
const maxPointing = 2000
