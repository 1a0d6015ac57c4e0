package text

import (
	"strings"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A word is the shaped text between two spaces.
type word struct {
	text  string
	hash  uint64
	parts []part
	only  [1]part // spares most words an allocation
}

// A part is a piece of a word, and how it is joined to the next.
type part struct {
	*piece
	joint joint
}

// A piece is glyphs of one face, with no ordinary break between them.
type piece struct {
	canvas.Word
	width   ems
	face    *face
	hand    *hand
	percent uint8 // of the style's size
	reduced bool  // capitals that stand in for small capitals
	missing bool  // no font has the text, and the glyph is a mark in its place
	damage  error // of the font, found in shaping

	overhang      int32 // blank font units at its end, which do not count at the end of a line
	before, after rune  // letters in another style to which it is joined

	hyphenPoints atomic.Pointer[[]uint16]
}

// A joint says whether and how a line may end after something.
type joint uint8

const (
	joined     joint = iota
	fixedSpace       // stretches, and does not break
	wordSpace
	afterDash    // or a slash, or between two objects
	syllableGap  // in a Korean word
	softBreak    // a typed soft hyphen
	ideographGap // stretches in justified text
	forcedBreak
)

const (
	// maxRemembered bytes are more than any word has. Longer texts are sentences
	// without spaces, which do not recur, although their parts do.
	maxRemembered = 64
	// maxPiece bytes keep a word's offsets and width within their types.
	maxPiece = 512
)

// word returns text, which has no word spaces, shaped.
func (h *hand) word(text string) *word {
	if w := h.words.get(text); w != nil {
		return w
	}
	text = strings.Clone(text) // the words then lie together in memory, and not all through a book
	w := &word{text: text}
	w.parts = w.only[:0]
	if cuts := breaksInside(text); cuts == nil {
		w.parts = h.appendPieces(w.parts, strings.ReplaceAll(text, softHyphen, ""))
	} else {
		start := 0
		for _, end := range append(cuts, len(text)) {
			w.parts = append(w.parts, h.word(text[start:end]).parts...)
			if len(w.parts) > 0 && end < len(text) {
				w.parts[len(w.parts)-1].joint = jointBetween(lastRune(text[:end]), firstRune(text[end:]))
			}
			start = end
		}
	}
	if len(text) > maxRemembered {
		return w
	}
	return h.words.add(w)
}

var segmenters = sync.Pool{New: func() any { return new(segmenter.Segmenter) }}

// breaksInside returns the offsets in a text without spaces where a line may end.
func breaksInside(text string) (cuts []int) {
	if !strings.ContainsFunc(text, mayBreakNear) {
		return nil
	}
	s := segmenters.Get().(*segmenter.Segmenter)
	defer segmenters.Put(s)
	if s.InitWithString(text) != nil {
		return nil
	}
	for lines := s.LineIterator(); lines.Next(); {
		at := lines.Line().OffsetInBytes
		if at == 0 {
			continue
		}
		before, size := utf8.DecodeLastRuneInString(text[:at])
		inRange := unicode.Is(unicode.Pd, before) && unicode.IsDigit(lastRune(text[:at-size])) && startsNumber(text[at:])
		alone := at == size && unicode.Is(unicode.Pd, before) // as in "-ish" and a dash that opens speech
		if !inRange && !alone && (mayBreakNear(before) || mayBreakNear(firstRune(text[at:]))) {
			cuts = append(cuts, at)
		}
	}
	return cuts
}

// mayBreakNear is false for the letters and punctuation of alphabets, which
// spares most words the Unicode line breaking algorithm.
func mayBreakNear(r rune) bool {
	return r == '-' || r == '/' || r == 0xad || r >= 0x530 && (r < 0x2018 || r > 0x201e)
}

// startsNumber reports whether text starts like 6 or d6.
func startsNumber(text string) bool {
	return unicode.IsDigit(firstRune(strings.TrimPrefix(text, "d")))
}

// jointBetween returns the kind of a break that is allowed between two characters.
func jointBetween(before, after rune) joint {
	switch {
	case before == 0xad:
		return softBreak
	case isHangul(before) || isHangul(after): // Korean has spaces, and breaks best at them
		return syllableGap
	case isEastAsian(before) || isEastAsian(after):
		return ideographGap
	}
	return afterDash
}

// appendPieces shapes text, in a new piece wherever the face or script changes.
func (h *hand) appendPieces(parts []part, text string) []part {
	if text == "" {
		return parts
	}
	if p := h.fromPairs(text); p != nil {
		return append(parts, part{piece: p})
	}
	if len(text) <= maxPiece && h.isPlain(text) {
		return append(parts, part{piece: h.shape(text, h.face, false)})
	}
	var (
		start    int
		current  *face
		reduced  bool
		script   language.Script
		whole    *face // for the letters up to wholeEnd
		wholeEnd int
	)
	eastAsian := strings.ContainsFunc(text, isEastAsian)
	flush := func(end int) {
		if end > start {
			parts = append(parts, part{piece: h.shape(text[start:end], current, reduced)})
		}
		start = end
	}
	for at, cluster := range clusters(text) {
		first := firstRune(cluster)
		if at >= wholeEnd {
			letters := leadingWord(text[at:])
			whole, wholeEnd = nil, at+len(letters)
			if letters != "" {
				whole = h.faceForWord(letters)
			}
		}
		f := whole
		if eastAsian && h.isSharedPunctuation(first) {
			f = h.faceFor("、" + cluster)
		}
		if f == nil {
			f = h.faceFor(h.cased(cluster))
		}
		if f == nil {
			flush(at)
			parts = append(parts, part{piece: h.missingMark(cluster)})
			start += len(cluster)
			continue
		}
		if isInvisible(first) && at > start && at-start < maxPiece {
			continue
		}
		small := h.fakesSmallCapital(f, first)
		own := language.LookupScript(first)
		if !own.Strong() {
			own = script
		}
		if f != current || small != reduced || own != script && script != 0 || at-start >= maxPiece {
			flush(at)
		}
		current, reduced, script = f, small, own
	}
	flush(len(text))
	return parts
}

// leadingWord returns the letters with which text starts, if they are of a script
// that would look wrong, or come apart, in a mixture of fonts.
func leadingWord(text string) string {
	script := language.LookupScript(firstRune(text))
	if !script.Strong() || script == language.Latin || script == language.Unknown || isEastAsian(firstRune(text)) {
		return ""
	}
	for at, r := range text {
		if own := language.LookupScript(r); own != script && own != language.Inherited || at >= maxPiece {
			return text[:at]
		}
	}
	return text
}

func (h *hand) fakesSmallCapital(f *face, r rune) bool {
	return h.letterCase == style.SmallCapitals && unicode.IsLower(r) && !h.hasSmallCapital(f, r)
}

// isPlain reports whether text is in an alphabet that the hand's own face has.
func (h *hand) isPlain(text string) bool {
	for _, r := range text {
		if r < ' ' || r >= 0x530 && (r < 0x2010 || r > 0x2030) || h.fakesSmallCapital(h.face, r) {
			return false
		}
	}
	return h.face.draws(h.cased(text))
}

// clusters yields the offset and text of each character as a reader counts them.
func clusters(text string) func(yield func(int, string) bool) {
	return func(yield func(int, string) bool) {
		s := segmenters.Get().(*segmenter.Segmenter)
		defer segmenters.Put(s)
		s.Init([]rune(text))
		at := 0
		for graphemes := s.GraphemeIterator(); graphemes.Next(); {
			start := at
			for range graphemes.Grapheme().Text {
				if at-start >= maxPiece { // a letter under a heap of accents
					if !yield(start, text[start:at]) {
						return
					}
					start = at
				}
				_, size := utf8.DecodeRuneInString(text[at:])
				at += size
			}
			if !yield(start, text[start:at]) {
				return
			}
		}
	}
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}
