package text

import (
	"slices"
	"unicode/utf8"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// pairwiseFamilies are the bundled ones in which an ASCII character's shape and
// spacing depend only on its neighbours, as a test confirms.
var pairwiseFamilies = []string{"Alegreya", "Alegreya Sans", "Atkinson Hyperlegible Next", "Exo 2"}

// suitsPairs is true for running text. Other hands write too few words to gain.
func (h *hand) suitsPairs() bool {
	return h.face.origin == fromBundle && slices.Contains(pairwiseFamilies, h.face.family) &&
		h.weight < 600 && !h.italic && h.letterCase == style.AsTyped && h.tracking == 0 && !h.rightToLeft && !h.german
}

// fromPairs puts a word together from its pairs of letters, of which a book has
// a few hundred, in a tenth of the time that shaping it takes. It returns nil
// where that would differ, as at a ligature.
func (h *hand) fromPairs(text string) *piece {
	if !h.pairwise || len(text) < 3 || len(text) > maxRemembered {
		return nil
	}
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return nil
		}
	}
	// Together in memory, a word and its glyphs are fetched at once each time that it is drawn.
	both := &struct {
		glyphs [8]canvas.Glyph
		piece
	}{piece: piece{face: h.face, hand: h, percent: 100}}
	p := &both.piece
	p.Text, p.Glyphs = text, slices.Grow(both.glyphs[:0], len(text))[:len(text)]
	for i := range len(text) - 1 {
		parts := h.word(text[i : i+2]).parts
		if len(parts) != 1 || parts[0].face != h.face || parts[0].missing {
			return nil
		}
		pair := parts[0].Glyphs
		if len(pair) != 2 || pair[1].From != 1 || pair[1].DX != 0 || i > 0 && pair[0].ID != p.Glyphs[i].ID {
			return nil
		}
		copy(p.Glyphs[i:], pair)
	}
	for i := range p.Glyphs {
		glyph := &p.Glyphs[i]
		glyph.From, glyph.To = uint16(i), uint16(i+1)
		p.Width += int32(glyph.Advance)
	}
	p.width = p.toEms(p.Width)
	return p
}
