package text

import (
	"cmp"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"

	"kitpress/fonts/hyphen"
	"kitpress/internal/diag"
	"kitpress/layout/parallel"
	"kitpress/layout/style"
)

// A handKey is the part of a style that decides which glyphs a word has.
type handKey struct {
	family, language    string
	weight, tracking    int
	italic, rightToLeft bool
	letterCase          style.Case
	figures             style.Figures
}

// A hand writes words in one style, at no particular size, and remembers them.
type hand struct {
	handKey
	library  *Library
	face     *face
	tag      language.Language
	features []harfbuzz.Feature // ends with smcp, which is left off unless it is wanted
	space    ems

	german              bool
	pairwise            bool // words may be put together from pairs of letters
	closesUpPunctuation bool // Traditional Chinese does not: it centres its marks

	problem *diag.Problem // with the family
	notes   []*diag.Problem

	words     wordCache
	fallbacks parallel.Memo[string, *face] // by text
	hyphens   parallel.Memo[*face, *piece]
	patterns  func() *hyphen.Patterns
}

// ems is a size-independent length, in millionths of an em.
type ems int64

const oneEm ems = 1_000_000

func (e ems) at(size style.Length) style.Length { return style.Length(e) * size / style.Length(oneEm) }

// companions are bundled families that supply the letters and the italic which
// another lacks, and look more like it than the general fallback does.
var companions = map[string]string{"Cinzel": "Alegreya", "Oxanium": "Exo 2", "Exo 2": "Alegreya Sans"}

// smallCapsFamily draws its lower case as small capitals, so its companion must too.
const smallCapsFamily = "Cinzel"

func (l *Library) hand(s *style.Text, language string, rightToLeft bool) *hand {
	key := handKey{s.Family, language, cmp.Or(s.Weight, 400), s.Tracking, s.Italic, rightToLeft, s.Case, s.Figures}
	return l.hands.Get(key, func() *hand { return l.newHand(key) })
}

func (l *Library) newHand(key handKey) *hand {
	h := &hand{handKey: key, library: l, tag: language.NewLanguage(key.language)}
	h.german, h.closesUpPunctuation = h.tag.Primary() == "de", eastAsianRegion(string(h.tag)) != "TC"
	h.patterns = sync.OnceValue(func() *hyphen.Patterns { return hyphen.For(string(h.tag)) })
	chosen, problem := l.find(key.family, key.weight, key.italic)
	if problem == nil {
		if nameKey(chosen.family) == nameKey(smallCapsFamily) && h.letterCase == style.AsTyped {
			h.letterCase = style.SmallCapitals
		}
		if companion := companions[chosen.family]; chosen.slant && companion != "" {
			h.face = l.loadBundled(companion, key.weight, true)
		} else {
			h.face, problem = l.load(chosen)
		}
	}
	h.problem = problem
	if problem != nil {
		h.face = l.loadBundled(defaultFamily, key.weight, key.italic)
	}
	h.noteStandIns()
	h.pairwise = h.suitsPairs()

	set := func(value uint32, tags string) {
		for tag := range strings.FieldsSeq(tags) {
			h.features = append(h.features, harfbuzz.Feature{
				Tag: ot.MustNewTag(tag), Value: value, Start: harfbuzz.FeatureGlobalStart, End: harfbuzz.FeatureGlobalEnd,
			})
		}
	}
	set(1, [...]string{style.Lining: "lnum", style.Tabular: "lnum tnum", style.OldStyle: "onum"}[key.figures])
	if key.tracking != 0 || h.face.monospaced {
		set(0, "liga clig")
	}
	if key.letterCase == style.Capitals {
		set(1, "case")
	}
	set(1, "smcp")

	h.space = oneEm / 4
	if glyph, ok := h.face.font.NominalGlyph(' '); ok {
		h.space = ems(h.face.Advance(uint16(glyph))) * oneEm / ems(h.face.info.UnitsPerEm)
	}
	return h
}

// noteStandIns says when a user's font lacks the bold or the italic that is asked for.
func (h *hand) noteStandIns() {
	f := h.face
	if f.origin == fromBundle {
		return
	}
	if h.weight >= 600 && f.weight <= 500 {
		h.notes = append(h.notes, diag.Notef(diag.Pos{}, "the font %q has no bold, so bold text is set in its regular weight", f.family).
			Hintf("if there is a bold file, put it in the fonts folder"))
	}
	if f.slant && f.italicAxis == (font.Variation{}) {
		h.notes = append(h.notes, diag.Notef(diag.Pos{}, "the font %q has no italic, so its upright letters are slanted", f.family).
			Hintf("if there is an italic file, put it in the fonts folder"))
	}
}

// spaceAt returns the width of a word space in a style of this hand.
func (h *hand) spaceAt(s *style.Text) style.Length {
	percent := ems(cmp.Or(s.WordSpace, 100))
	return max(h.space*percent/100, leastSpace*min(percent, 100)/100).at(s.Size) + trackingOf(s)
}

// leastSpace still parts words, for readers and for programs that search a PDF,
// when a justified line shrinks it. Some fonts have less.
const leastSpace = oneEm / 5

func trackingOf(s *style.Text) style.Length { return style.Length(s.Tracking) * s.Size / 1000 }

// hyphenAfter returns the hyphen for a line that ends inside a piece.
func (h *hand) hyphenAfter(p *piece) *piece {
	return h.hyphens.Get(p.face, func() *piece {
		f := p.face
		if !f.draws("-") {
			f = h.faceFor("-")
		}
		added := h.shape("-", f, false)
		// As a soft hyphen, it is left out when the word is copied or searched for.
		added.Text = softHyphen
		for i := range added.Glyphs {
			added.Glyphs[i].To = uint16(len(softHyphen))
		}
		return added
	})
}

const softHyphen = "\u00ad"
