package template

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A styleKey is a key of a text style, with what it does.
type styleKey struct {
	name, meaning string
	choices       []string
	apply         func(r *reader, b *style.Block, text string)
}

var (
	weights = []string{"thin", "extralight", "light", "regular", "medium", "semibold", "bold", "extrabold", "black"}
	cases   = []string{"as-typed", "capitals", "small-capitals"}
	figures = []string{"lining", "tabular", "old-style"}
	aligns  = []string{"start", "left", "center", "right", "justify"}
)

// typeKeys may also stand in a box. They are applied in this order, so that
// leading follows the size.
var typeKeys = []styleKey{
	{"font", "A name under fonts, or a font family.", nil, func(r *reader, b *style.Block, text string) { b.Family = r.family(text) }},
	{"font-size", "A length, or a percentage of the size that it would have had.", nil, setFontSize},
	{"leading", "From baseline to baseline: a length, or a percentage of the size.", nil, func(r *reader, b *style.Block, text string) {
		b.Leading = max(r.distance(text).Of(b.Size), 1)
	}},
	{"weight", "The thickness of the letters, by name or from 100 to 900.", weights, setWeight},
	{"italic", "Slants the letters.", yesOrNo, func(r *reader, b *style.Block, text string) { b.Italic = r.flag(text) }},
	{"underline", "Draws a line under the letters.", yesOrNo, func(r *reader, b *style.Block, text string) { b.Underline = r.flag(text) }},
	{"color", "The colour of text and icons.", nil, func(r *reader, b *style.Block, text string) { b.Color = r.color(text) }},
	{"case", "Capitals or small capitals.", cases, func(r *reader, b *style.Block, text string) { b.Case = style.Case(r.choice(text, cases)) }},
	{"tracking", "Space between letters, as a percentage of the size.", nil, func(r *reader, b *style.Block, text string) {
		b.Tracking = 0
		if text != "0" {
			b.Tracking = int(r.percent(text, -20, 200) * 1000 / canvas.One)
		}
	}},
	{"word-space", "Space between words, as a percentage of the font's own.", nil, func(r *reader, b *style.Block, text string) {
		b.WordSpace = int(r.percent(text, 10, 1000) * 100 / canvas.One)
	}},
	{"figures", "The kind of digits.", figures, func(r *reader, b *style.Block, text string) { b.Figures = style.Figures(r.choice(text, figures)) }},
	{"outline", "A line round the letters: 1pt white.", nil, func(r *reader, b *style.Block, text string) {
		line := r.stroke(text)
		b.OutlineWidth, b.OutlineColor = line.Width, line.Color
	}},
	{"align", "Where lines, or the boxes inside, go across.", aligns[1:], func(r *reader, b *style.Block, text string) {
		b.Align = style.Align(r.choice(text, aligns))
	}},
	{"hyphenate", "Lets words break at the end of a line.", yesOrNo, func(r *reader, b *style.Block, text string) { b.Hyphenate = r.flag(text) }},
}

var paragraphKeys = []styleKey{
	{"like", "The style to start from.", nil, func(*reader, *style.Block, string) {}},
	{"above", "Space above a paragraph.", nil, func(r *reader, b *style.Block, text string) { b.Above = r.length(text) }},
	{"below", "Space below a paragraph.", nil, func(r *reader, b *style.Block, text string) { b.Below = r.length(text) }},
	{"indent", "Space before a first line.", nil, func(r *reader, b *style.Block, text string) { b.Indent = r.length(text) }},
	{"padding", "Space inside its fill or rule.", nil, func(r *reader, b *style.Block, text string) {
		b.Padding = r.sides(text, style.Size{W: b.Size, H: b.Size})
	}},
	{"fill", "The colour behind it.", nil, func(r *reader, b *style.Block, text string) { b.Fill = r.color(text) }},
	{"rule", "Its line: 0.6pt accent.", nil, func(r *reader, b *style.Block, text string) { b.Rule = r.stroke(text) }},
	{"marker", "A list's bullet, or an ornament before a heading.", nil, func(r *reader, b *style.Block, text string) {
		b.Marker = text
		if text == "none" {
			b.Marker = ""
		}
	}},
	{"marker-color", "The colour of the marker.", nil, func(r *reader, b *style.Block, text string) { b.MarkerColor = r.color(text) }},
}

var styleKeys = slices.Concat(typeKeys, paragraphKeys)

// StyleKeys returns the keys of a text style.
var StyleKeys = sync.OnceValue(func() []Key {
	keys := make([]Key, len(styleKeys))
	for i, key := range styleKeys {
		keys[i] = Key{key.name, AValue, key.meaning, key.choices}
	}
	return keys
})

// Type outside these sizes is a slip of the unit.
const smallestType, largestType = style.Pt, 1000 * style.Pt

func setFontSize(r *reader, b *style.Block, text string) {
	size := r.distance(text).Of(b.Size)
	if size < scaled(smallestType, r.look.zoom) || size > scaled(largestType, r.look.zoom) {
		r.fail(mistake("%s is out of range", text).Hintf("choose from 1pt to 1000pt"))
		return
	}
	resize(b, min(max(size, smallestType), largestType))
}

// resize keeps the leading in proportion.
func resize(b *style.Block, size style.Length) { b.Size, b.Leading = size, b.Leading*size/b.Size }

func setWeight(r *reader, b *style.Block, text string) {
	if n, err := strconv.Atoi(text); err == nil && 100 <= n && n <= 900 {
		b.Weight = n
		return
	}
	b.Weight = 100 + 100*r.choice(strings.Replace(text, "normal", "regular", 1), weights)
}

func (r *reader) family(text string) string {
	if font, ok := r.look.fonts[text]; ok {
		return font
	}
	r.fail(asProblem(r.look.design.Fonts.CheckFamily(text, diag.Pos{})))
	return text
}
