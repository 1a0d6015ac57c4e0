package text

import (
	"strings"
	"unicode"
)

// isEastAsian reports whether r is an ideograph, kana, hangul or their punctuation.
func isEastAsian(r rune) bool {
	return 0x2e80 <= r && r <= 0x4dbf || 0x4e00 <= r && r <= 0x9fff || isHangul(r) ||
		0xf900 <= r && r <= 0xfaff || 0xff00 <= r && r <= 0xffef || 0x20000 <= r && r <= 0x3ffff
}

func isHangul(r rune) bool { return 0xac00 <= r && r <= 0xd7ff || 0x1100 <= r && r <= 0x11ff }

// ideographPercent returns the size of ideographs from another font that suits a
// face. They fill their square, and at full size would dwarf small letters and
// crowd the lines.
func (f *face) ideographPercent() uint8 {
	const usualCapHeight = 72 // per cent of the size, in East Asian fonts
	return uint8(min(max(100*100*f.info.CapHeight/f.info.UnitsPerEm/usualCapHeight, 90), 100))
}

// endsPhrase guesses whether a Japanese title may well be broken between two
// characters: particles and endings, which close a phrase, are in hiragana.
func endsPhrase(before, after rune) bool {
	return !unicode.IsLetter(before) || unicode.Is(unicode.Hiragana, before) && !unicode.Is(unicode.Hiragana, after)
}

// isSharedPunctuation reports whether r, which Latin fonts have too, is drawn
// otherwise beside ideographs: an ellipsis is centred, and so on.
func (h *hand) isSharedPunctuation(r rune) bool {
	return r > unicode.MaxASCII && (strings.ContainsRune("…‥―", r) || h.tag.Primary() == "zh" && strings.ContainsRune("—·“”‘’", r))
}

// These marks fill half of their square: the right half if they open, else the left.
const (
	openingMarks = "「『（〔［｛〈《【〖“‘"
	closingMarks = "」』）〕］｝〉》】〗、。，．”’"
)

// shareBlank reports whether two marks in a row leave half a square too much.
func shareBlank(first, second rune) bool {
	opens := strings.ContainsRune(openingMarks, second)
	return strings.ContainsRune(closingMarks, first) && (opens || strings.ContainsRune(closingMarks, second)) ||
		opens && strings.ContainsRune(openingMarks, first)
}

// closeUpPunctuation takes the surplus from between marks, and lets the blank half
// of a last one hang over the end of a line.
func (p *piece) closeUpPunctuation() {
	half := int32(p.face.info.UnitsPerEm / 2)
	for i := range p.Glyphs {
		glyph := &p.Glyphs[i]
		if int32(glyph.Advance) < 2*half {
			continue // it is a narrow form
		}
		own, rest := firstRune(p.Text[glyph.From:]), p.Text[glyph.To:]
		if shareBlank(own, firstRune(rest)) {
			glyph.Advance, p.Width = glyph.Advance-int16(half), p.Width-half
		} else if rest == "" && strings.ContainsRune(closingMarks, own) {
			p.overhang += half
		}
	}
}

// closeUpBefore draws a piece that opens a bracket back over the blank half of the
// mark before it.
func (b *builder) closeUpBefore(next *piece) {
	previous := &b.list[b.last]
	p := previous.piece
	if p != nil && p.overhang > p.Tracking && p.face.family == next.face.family && shareBlank(lastRune(p.Text), firstRune(next.Text)) {
		previous.space = -p.toEms(p.overhang - p.Tracking).at(b.spans[previous.span].Style.Size)
	}
}
