package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"kitpress/fonts/hyphen"
	"kitpress/layout/canvas"
)

// shortestHyphenated is the fewest letters that a divided word may have.
const shortestHyphenated = 6

var noPoints []uint16

// hyphenation returns the glyphs before which a piece may be divided.
func (p *piece) hyphenation() []uint16 {
	if len(p.Glyphs) < shortestHyphenated-1 {
		return nil
	}
	if known := p.hyphenPoints.Load(); known != nil {
		return *known
	}
	found := &noPoints
	if points := p.findHyphenation(); points != nil {
		found = new(points)
	}
	p.hyphenPoints.Store(found)
	return *found
}

func (p *piece) findHyphenation() (points []uint16) {
	if p.face.monospaced || p.hand.rightToLeft {
		return nil
	}
	for _, offset := range p.hand.divisions(p.Text) {
		// No glyph starts inside a ligature, which then stays whole.
		if glyph := glyphStartingAt(p.Glyphs, offset); glyph > 0 {
			points = append(points, uint16(glyph))
		}
	}
	return points
}

// divisions returns the offsets at which a word, with any punctuation round it, may be divided.
func (h *hand) divisions(text string) []int {
	if strings.ContainsFunc(text, unicode.IsDigit) {
		return nil
	}
	isOther := func(r rune) bool { return !unicode.IsLetter(r) }
	letters := strings.TrimLeftFunc(text, isOther)
	// Of "l’aventurier" and "creature’s", the longer side is the word.
	if before, after, ok := strings.Cut(strings.ReplaceAll(letters, "'", "’"), "’"); ok && len(before) <= 4 && strings.HasSuffix(letters, after) {
		letters = after
	}
	start := len(text) - len(letters)
	if end := strings.IndexFunc(letters, isOther); end >= 0 {
		if rest := strings.TrimLeft(letters[end:], "'’"); len(rest) == len(letters)-end && strings.ContainsFunc(rest, unicode.IsLetter) {
			return nil // an address or a file name
		}
		letters = letters[:end]
	}
	_, initial := utf8.DecodeRuneInString(letters)
	if utf8.RuneCountInString(letters) < shortestHyphenated || strings.ContainsFunc(letters[initial:], unicode.IsUpper) {
		return nil
	}
	patterns := h.patterns()
	if first, _ := utf8.DecodeRuneInString(letters); first > unicode.MaxLatin1 && (h.tag == "" || h.tag.Primary() == "en") {
		// English is what a text that names no language gets.
		if unicode.Is(unicode.Cyrillic, first) {
			patterns = hyphen.For("ru")
		} else if unicode.Is(unicode.Greek, first) {
			patterns = hyphen.For("el")
		}
	}
	if patterns == nil {
		return nil
	}
	offsets := patterns.Points(letters)
	for i := range offsets {
		offsets[i] += start
	}
	return offsets
}

func glyphStartingAt(glyphs []canvas.Glyph, offset int) int {
	for i := range glyphs {
		if int(glyphs[i].From) == offset {
			return i
		}
	}
	return -1
}
