package text

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"golang.org/x/text/cases"
	textlanguage "golang.org/x/text/language"

	"kitpress/fonts"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// reducedPercent is the size of the capitals that stand in for small capitals.
const reducedPercent = 78

// size returns the size at which a piece is drawn in a style.
func (p *piece) size(s *style.Text) style.Length {
	return s.Size * style.Length(p.percent) / 100
}

// toEms converts the piece's font units.
func (p *piece) toEms(units int32) ems {
	return ems(units) * (oneEm / 100) * ems(p.percent) / ems(p.face.info.UnitsPerEm)
}

// shape turns text, which is of one script, into glyphs of one face.
func (h *hand) shape(text string, f *face, reduced bool) *piece {
	return h.shapePiece(&piece{Word: canvas.Word{Text: text}, face: f, hand: h, reduced: reduced})
}

// joinedTo returns a piece shaped afresh, for letters that it touches on either side.
func (p *piece) joinedTo(before, after rune) *piece {
	return p.hand.shapePiece(&piece{
		Word: canvas.Word{Text: p.Text}, face: p.face, hand: p.hand, reduced: p.reduced,
		before: cmp.Or(before, p.before), after: cmp.Or(after, p.after),
	})
}

func (h *hand) shapePiece(p *piece) *piece {
	f := p.face
	p.percent = 100
	switch {
	case p.reduced:
		p.percent = reducedPercent
	case f.eastAsian && !h.face.eastAsian:
		p.percent = h.face.ideographPercent()
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	p.damage = guarded(func() error {
		h.runShaper(p)
		p.takeGlyphs(f.buffer)
		if f.origin != fromBundle {
			for _, glyph := range p.Glyphs {
				if err := f.check(glyph.ID).damage; err != nil {
					return err
				}
			}
		}
		return nil
	})
	if len(p.Glyphs) == 0 {
		p.Tracking = 0
	}
	p.overhang = p.Tracking
	if last := lastRune(p.Text); h.closesUpPunctuation && (isEastAsian(last) || h.isSharedPunctuation(last)) {
		p.closeUpPunctuation()
	}
	p.width = p.toEms(p.Width)
	return p
}

func (h *hand) runShaper(p *piece) {
	buffer := p.face.buffer
	buffer.Clear()
	if p.before != 0 {
		buffer.AddRunes([]rune{p.before}, 1, 0)
	}
	unjoined := h.unjoinedLetters(p.Text)
	for at, r := range p.Text {
		if standIn(r) == '-' && r != '-' {
			if _, ok := p.face.font.NominalGlyph(r); !ok {
				r = '-'
			}
		}
		if (p.reduced || h.letterCase == style.Capitals) && unicode.IsLetter(r) {
			for _, capital := range h.capitals(string(r)) {
				buffer.AddRune(capital, at)
			}
		} else {
			buffer.AddRune(r, at)
		}
		if slices.Contains(unjoined, at+1) {
			buffer.AddRune(zeroWidthNonJoiner, at)
		}
	}
	if p.after != 0 {
		buffer.AddRunes([]rune{p.after}, 0, 0)
	}
	buffer.Flags = harfbuzz.RemoveDefaultIgnorables
	buffer.Props.Language, buffer.Props.Direction = h.tag, harfbuzz.LeftToRight
	if h.rightToLeft {
		buffer.Props.Direction = harfbuzz.RightToLeft
	}
	if h.tag == "" {
		buffer.Props.Language = "en" // and not the language of this computer
	}
	buffer.GuessSegmentProperties()
	if !buffer.Props.Script.Strong() || buffer.Props.Script == 0 {
		buffer.Props.Script = language.Latin // where fonts keep the features of their figures
	}
	features := h.features
	if h.letterCase != style.SmallCapitals {
		features = features[:len(features)-1]
	}
	// Gaps would part the letters of a joining script.
	if buffer.Props.Script != language.Arabic && buffer.Props.Script != language.Syriac {
		p.Tracking = int32(h.tracking * p.face.info.UnitsPerEm / 1000)
	}
	buffer.Shape(p.face.shaper, features)
}

const zeroWidthNonJoiner = '\u200c'

// unjoinedLetters returns the offsets that a ligature must not span: German has
// none between the parts of a word such as "Auflage".
func (h *hand) unjoinedLetters(text string) []int {
	if !h.german || !strings.Contains(text, "f") {
		return nil
	}
	return slices.DeleteFunc(h.divisions(text), func(at int) bool { return text[at-1] != 'f' })
}

// hasSmallCapital asks the shaper, because a font may have them for some letters only.
func (h *hand) hasSmallCapital(f *face, r rune) bool {
	return f.family == smallCapsFamily || f.smallCapitals.Get(r, func() bool {
		plain, _ := f.font.NominalGlyph(r)
		small := h.shape(string(r), f, false).Glyphs
		return len(small) > 0 && small[0].ID != 0 && small[0].ID != uint16(plain)
	})
}

// takeGlyphs copies the shaper's result, and adds tracking after each cluster.
func (p *piece) takeGlyphs(buffer *harfbuzz.Buffer) {
	short := func(n int32) int16 { return int16(min(max(n, math.MinInt16), math.MaxInt16)) }
	p.Glyphs = make([]canvas.Glyph, len(buffer.Info))
	for i := range buffer.Info {
		info, position := &buffer.Info[i], &buffer.Pos[i]
		advance := position.XAdvance
		if i+1 == len(buffer.Info) || buffer.Info[i+1].Cluster != info.Cluster {
			advance += p.Tracking
		}
		p.Glyphs[i] = canvas.Glyph{
			ID: uint16(info.Glyph), From: uint16(info.Cluster),
			Advance: short(advance), DX: short(position.XOffset), DY: short(position.YOffset),
		}
		p.Width += int32(short(advance))
		p.missing = p.missing || info.Glyph == 0
	}
	// Each cluster's text ends where that of the next in reading order starts.
	from, to := uint16(len(p.Text)), uint16(0)
	for i := len(p.Glyphs) - 1; i >= 0; i-- {
		glyph := p.glyphAt(i)
		if glyph.From != from {
			from, to = glyph.From, from
		}
		glyph.To = to
	}
}

// glyphAt counts glyphs in reading order.
func (p *piece) glyphAt(i int) *canvas.Glyph {
	if p.hand.rightToLeft {
		i = len(p.Glyphs) - 1 - i
	}
	return &p.Glyphs[i]
}

// cut returns the glyphs between two places in reading order as a word.
func (p *piece) cut(from, to int) *canvas.Word {
	w := &canvas.Word{Tracking: p.Tracking, Glyphs: make([]canvas.Glyph, 0, to-from)}
	start := p.glyphAt(from).From
	w.Text = p.Text[start:p.glyphAt(to-1).To]
	for i := from; i < to; i++ {
		glyph := *p.glyphAt(i)
		glyph.From, glyph.To = glyph.From-start, glyph.To-start
		w.Glyphs = append(w.Glyphs, glyph)
		w.Width += int32(glyph.Advance)
	}
	if p.hand.rightToLeft {
		slices.Reverse(w.Glyphs)
	}
	return w
}

// widthBefore returns the width of so many glyphs in reading order.
func (p *piece) widthBefore(glyphs int) ems {
	var units int32
	for i := range glyphs {
		units += int32(p.glyphAt(i).Advance)
	}
	return p.toEms(units)
}

// missingMark returns a visible sign that copies out as the text that no font has.
func (h *hand) missingMark(text string) *piece {
	p := h.shape("\ufffd", h.library.loadBundled(fonts.Symbols, 400, false), false)
	p.Text, p.Glyphs[0].To, p.missing = text, uint16(len(text)), true
	return p
}

// cased returns the letters that may be drawn for text.
func (h *hand) cased(text string) string {
	switch h.letterCase {
	case style.Capitals:
		return h.capitals(text)
	case style.SmallCapitals:
		return text + h.capitals(text)
	}
	return text
}

// capitals knows that Turkish keeps the dot on İ, and Greek drops its accents.
func (h *hand) capitals(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) && h.tag.Primary() != "tr" && h.tag.Primary() != "az" {
		return strings.ToUpper(text)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Greek, r) }) {
		return cases.Upper(textlanguage.Greek).String(text)
	}
	return cases.Upper(textlanguage.Make(h.language)).String(text)
}
