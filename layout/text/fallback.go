package text

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"golang.org/x/text/unicode/norm"

	"kitpress/fonts"
)

// extraLetters are those that a language adds to the Arabic script. Asking for
// them keeps all its words in one font.
var extraLetters = map[string]string{"ur": "ٹںہے", "ps": "ټښږۍ", "ckb": "ڕڵێە", "sd": "ڄڇڪڻ", "ug": "ۇۈۋې"}

// faceForWord returns one face for all the letters of a word, or nil.
func (h *hand) faceForWord(letters string) *face {
	if unicode.Is(unicode.Arabic, firstRune(letters)) {
		letters += extraLetters[string(h.tag.Primary())]
	}
	return h.faceFor(h.cased(letters))
}

// faceFor returns the first face that can draw a cluster or a word, or nil: the style's
// own, its companion, the kit's, the bundled fallbacks, and last the system's.
func (h *hand) faceFor(cluster string) *face {
	emoji := isEmoji(cluster)
	if !emoji && h.face.draws(cluster) {
		return h.face
	}
	return h.fallbacks.Get(cluster, func() *face {
		l := h.library
		bundled := func(family string, italic bool) *face {
			if f := l.loadBundled(family, h.weight, italic); f.draws(cluster) {
				return f
			}
			return nil
		}
		if companion := companions[h.face.family]; companion != "" && !emoji {
			if f := bundled(companion, h.italic); f != nil {
				return f
			}
		}
		if emoji && h.face.origin != fromBundle && !strings.ContainsAny(cluster, "\ufe0f\u200d") && h.face.draws(cluster) {
			return h.face
		}
		if emoji {
			if f := bundled(fonts.Emoji, false); f != nil {
				return f
			}
		}
		if f := h.firstCovering(oneOfEachFamily(l.kit(), h.weight, h.italic), cluster); f != nil {
			return f
		}
		first := firstRune(cluster)
		if !isEastAsian(first) { // which spares parsing two fonts for nothing
			leans := h.italic && unicode.In(first, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Hebrew)
			if f := bundled(fonts.Symbols, leans); f != nil {
				return f
			}
			if f := bundled(fonts.Emoji, false); f != nil {
				return f
			}
		}
		serif := h.face.family == defaultFamily || h.face.family == smallCapsFamily || strings.HasSuffix(h.face.family, " Serif")
		query := systemQuery{eastAsianRegion(string(h.tag)), serif, h.weight}
		return h.firstCovering(l.systemFallbacks(query), cluster)
	})
}

func (h *hand) firstCovering(entries []*entry, cluster string) *face {
	for _, e := range entries {
		if characters, err := e.coverage(); err != nil || !covers(characters, cluster) {
			continue
		}
		if f, problem := h.library.load(nearest([]*entry{e}, h.weight, e.italic)); problem == nil && f.draws(cluster) {
			return f
		}
	}
	return nil
}

// covers reports whether a font can draw text, as it is or with accents composed.
func covers(characters font.Cmap, text string) bool {
	all := func(text string) bool {
		for _, r := range text {
			if glyph, ok := characters.Lookup(r); (!ok || glyph == 0) && !isInvisible(r) {
				if _, ok := characters.Lookup(standIn(r)); !ok || standIn(r) == r {
					return false
				}
			}
		}
		return true
	}
	return all(text) || all(norm.NFC.String(text))
}

// standIn returns what can be drawn for a character that many fonts lack. The
// shaper gives each kind of space its proper width.
func standIn(r rune) rune {
	switch {
	case r == '\u2010' || r == '\u2011':
		return '-'
	case r > ' ' && r != '\u1680' && unicode.Is(unicode.Zs, r):
		return ' '
	}
	return r
}

// isInvisible reports whether r steers shaping, breaking or direction and has no glyph.
func isInvisible(r rune) bool {
	return r == 0xad || r == 0x34f || r == 0x61c || r == 0xfeff ||
		0x180b <= r && r <= 0x180e || 0x200b <= r && r <= 0x200f || 0x202a <= r && r <= 0x202e ||
		0x2060 <= r && r <= 0x206f || 0xfe00 <= r && r <= 0xfe0f || 0xe0000 <= r && r <= 0xe0fff
}

// isEmoji reports whether a cluster is meant as a picture rather than a symbol.
func isEmoji(cluster string) bool {
	first := firstRune(cluster)
	pictorial := 0x1f1e6 <= first && first <= 0x1f1ff || 0x1f300 <= first && first <= 0x1faff
	return (pictorial || strings.ContainsAny(cluster, "\ufe0f\u20e3")) && !strings.Contains(cluster, "\ufe0e")
}
