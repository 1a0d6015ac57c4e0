package template

import (
	"math"
	"slices"
	"strings"
	"sync"

	"kitpress/internal/art/svg"
	"kitpress/layout/box"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A boxKey is a key that changes how a box looks, with what it does.
type boxKey struct {
	name, meaning string
	choices       []string
	apply         func(r *reader, v *variant, text string)
}

// contentKeys are those of which a box may have one.
var contentKeys = []Key{
	{"column", Boxes, "Boxes from top to bottom.", nil},
	{"row", Boxes, "Boxes from left to right.", nil},
	{"layers", Boxes, "Boxes, each over the one before.", nil},
	{"grid", Boxes, "Boxes in rows of equal cells.", nil},
	{"text", AValue, "Markdown.", nil},
	{"body", AValue, "The text of the item or block.", yesOrNo},
	{"icon", AValue, "An icon's name, or a file in images/.", nil},
	{"image", AValue, "A picture file.", nil},
	{"field", AValue, "The name of an area to fill in on screen.", nil},
}

var structureKeys = []Key{
	{"name", AValue, "What change calls this box.", nil},
	{"if", AValue, "A bare expression; the box is left out when it is false.", nil},
	{"each", AValue, "Repeats the box: n in 1..cost.", nil},
	{"use", AValue, "The part to put here.", nil},
	{"with", Names, "Values for the part's slots.", nil},
	{"slots", Names, "Of a part: its slots, with their defaults.", nil},
	{"add", Boxes, "More boxes, at the end of its list.", nil},
	{"value", AValue, "What is already written in a field.", nil},
}

var (
	valigns = []string{"top", "middle", "bottom", "baseline"}
	places  = []string{"left", "center", "right", "top", "middle", "bottom"}
	fits    = []string{"cover", "contain", "stretch"}
	corners = []string{"round", "cut", "step", "scoop"}
	shapes  = []string{"rectangle", "ellipse", "circle", "diamond", "hexagon", "polygon", "star", "rays", "rings", "piece"}
)

func distanceKey(name, meaning string, field func(*variant) *box.Distance) boxKey {
	return boxKey{name, meaning, nil, func(r *reader, v *variant, text string) { *field(v) = r.distance(text) }}
}

func sideKey(name string, side int) boxKey {
	return boxKey{"stroke-" + name, "A line along the " + name + " side.", nil,
		func(r *reader, v *variant, text string) { v.SideStrokes[side] = r.stroke(text) }}
}

// lookKeys are applied in this order, after style and the typeKeys.
var lookKeys = []boxKey{
	{"width", "A length, or fit to be no wider than the content.", nil, func(r *reader, v *variant, text string) { v.Width = r.extent(text) }},
	{"height", "A length, or fit to be no higher than the content.", nil, func(r *reader, v *variant, text string) { v.Height = r.extent(text) }},
	distanceKey("min-width", "The least width.", func(v *variant) *box.Distance { return &v.MinWidth }),
	distanceKey("max-width", "The greatest width.", func(v *variant) *box.Distance { return &v.MaxWidth }),
	distanceKey("min-height", "The least height, to which it gives way in a full column.", func(v *variant) *box.Distance { return &v.MinHeight }),
	distanceKey("max-height", "The greatest height.", func(v *variant) *box.Distance { return &v.MaxHeight }),
	{"grow", "Its share of the spare room in a row or column.", nil, func(r *reader, v *variant, text string) {
		v.Grow = int64(math.Round(1000 * r.number(strings.Replace(text, "true", "1", 1), 0, 1000)))
	}},
	{"padding", "Space inside: one, two or four lengths.", nil, func(r *reader, v *variant, text string) { v.Padding = r.edges(text) }},
	{"margin", "Space outside: one, two or four lengths.", nil, func(r *reader, v *variant, text string) { v.Margin = r.edges(text) }},
	{"gap", "Space between its boxes; in a grid, between rows and between columns.", nil, func(r *reader, v *variant, text string) {
		gaps := r.edges(text)
		v.RowGap, v.ColumnGap = gaps.Top, gaps.Left
	}},
	{"columns", "How many cells a grid has across.", nil, func(r *reader, v *variant, text string) { v.Columns = r.count(text, 1) }},
	{"valign", "Where its content goes from top to bottom.", valigns, func(r *reader, v *variant, text string) {
		v.VAlign = box.Start + box.Alignment(r.choice(strings.NewReplacer("center", "middle", "centre", "middle").Replace(text), valigns))
	}},
	{"place", "Where this box goes across its parent: right, top left.", places, setPlace},
	{"inset", "Pins the box at these distances from its parent's four edges.",
		nil, func(r *reader, v *variant, text string) { v.Pin = r.edges(text) }},
	distanceKey("left", "Pins the box at this distance from its parent's left edge.", func(v *variant) *box.Distance { return &v.Pin.Left }),
	distanceKey("top", "Pins the box at this distance from its parent's top edge.", func(v *variant) *box.Distance { return &v.Pin.Top }),
	distanceKey("right", "Pins the box at this distance from its parent's right edge.", func(v *variant) *box.Distance { return &v.Pin.Right }),
	distanceKey("bottom", "Pins the box at this distance from its parent's bottom edge.", func(v *variant) *box.Distance { return &v.Pin.Bottom }),
	{"offset", "Moves it right and down; percentages are of its own size.",
		nil, func(r *reader, v *variant, text string) { v.Offset = r.spot(text) }},
	{"rotate", "Degrees clockwise.", nil, func(r *reader, v *variant, text string) {
		v.Rotate = math.Mod(r.number(strings.TrimRight(text, "deg°"), -3600, 3600)+3600, 360)
	}},

	{"tint", "A style of table cells, such as good, whose fill, line and letters it takes.", nil, setTint},
	{"fill", "The colour inside its shape.", nil, func(r *reader, v *variant, text string) { v.Fill = r.color(text) }},
	{"stroke", "A line along its edge: 1.2pt accent, and dashed or dotted if wanted.",
		nil, func(r *reader, v *variant, text string) { v.Stroke = r.stroke(text) }},
	sideKey("top", 0), sideKey("right", 1), sideKey("bottom", 2), sideKey("left", 3),
	{"dash", "Lengths of its lines that are drawn and skipped in turn.", nil, func(r *reader, v *variant, text string) {
		v.Stroke.Dash = r.dashes(text)
		for side := range v.SideStrokes {
			v.SideStrokes[side].Dash = v.Stroke.Dash
		}
	}},
	{"corners", "Round, cut, step or scoop, then one length or four.", nil, setCorners},
	{"shape", "Its outline: circle, star 32 80%, rays 24 and so on.", shapes, setShape},
	{"polygon", "The corner points of its shape, with commas between them.", nil, func(r *reader, v *variant, text string) {
		v.Shape.Kind, v.Shape.Points = box.Polygon, r.spots(text)
	}},
	{"line", "The points of an open line, with commas between them.", nil, func(r *reader, v *variant, text string) {
		v.Shape.Kind, v.Shape.Points = box.Line, r.spots(text)
	}},
	{"path", "Its shape as SVG path data, on a grid of 100 by 100.", nil, func(r *reader, v *variant, text string) {
		path, err := svg.ParsePath(text)
		r.fail(asProblem(err))
		v.Shape.Kind, v.Shape.Path = box.Path, path
	}},
	{"aspect", "Width over height: 1, 3:2.", nil, func(r *reader, v *variant, text string) { v.Aspect = r.aspect(text) }},
	{"clip", "Cuts its content to its shape.", yesOrNo, func(r *reader, v *variant, text string) { v.Clip = r.flag(text) }},
	{"opacity", "How much it hides what is behind it: 50%.", nil, func(r *reader, v *variant, text string) {
		v.Transparency = uint8(255 - r.percent(text, 0, 100)*255/canvas.One)
	}},
	{"around", "Draws the box so many times round the centre of its parent.",
		nil, func(r *reader, v *variant, text string) { v.Around = r.count(text, 1) }},
	{"tile", "Repeats the box all over its parent.", yesOrNo, func(r *reader, v *variant, text string) { v.Tile = r.flag(text) }},
	{"fit", "How an image meets a box of other proportions.", fits, func(r *reader, v *variant, text string) {
		v.Fit = box.Fit(r.choice(text, fits))
	}},
	{"focus", "The point that cropping keeps, or round which rays and rings lie.",
		nil, func(r *reader, v *variant, text string) { v.Focus = r.spot(text) }},

	{"min-font-size", "Text that does not fit shrinks down to this.", nil, func(r *reader, v *variant, text string) {
		v.typeset.MinSize = max(r.exact(text), smallestType)
	}},
	{"lines", "The most lines that its text may take.", nil, func(r *reader, v *variant, text string) { v.typeset.Lines = r.count(text, 1) }},
	{"tick", "Makes a field a tick box.", yesOrNo, func(r *reader, v *variant, text string) { v.tick = r.flag(text) }},
}

// boxKeys returns all keys that change how a box looks, in the order in which they apply.
var boxKeys = sync.OnceValue(func() []boxKey {
	keys := []boxKey{{"style", "The text style to start from.", nil, setStyle}}
	for _, key := range typeKeys {
		keys = append(keys, boxKey{key.name, key.meaning, key.choices, func(r *reader, v *variant, text string) {
			key.apply(r, &v.block, text)
			switch key.name {
			case "align":
				v.Align = alignments[v.block.Align]
			case "font-size", "leading":
				v.followSettings(r.look, key.name, text)
			}
		}})
	}
	return append(keys, lookKeys...)
})

// BoxKeys returns all keys of a box.
var BoxKeys = sync.OnceValue(func() []Key {
	keys := slices.Concat(contentKeys, structureKeys)
	for _, key := range boxKeys() {
		keys = append(keys, Key{key.name, AValue, key.meaning, key.choices})
	}
	return keys
})

// followSettings makes a size that a Markdown box states keep in step with the text round it.
func (v *variant) followSettings(l *look, key, text string) {
	switch {
	case !l.nested || strings.Contains(text, "%"):
	case key == "leading":
		v.block.Leading = scaled(v.block.Leading, l.typeZoom)
	default:
		resize(&v.block, scaled(v.block.Size, l.typeZoom))
	}
}

func (r *reader) style(name string) *style.Block {
	if _, ok := r.look.sheet.Blocks[name]; !ok {
		r.fail(mistake("there is no style called %q", name).Suggest(name, r.look.styleNames()))
	}
	return r.look.sheet.Block(name)
}

func setStyle(r *reader, v *variant, text string) { v.block = *r.style(text) }

func setTint(r *reader, v *variant, text string) {
	tint := r.style(text)
	v.Fill, v.Stroke = tint.Fill, tint.Rule
	v.block.Color, v.block.Weight, v.block.Italic = tint.Color, tint.Weight, tint.Italic
}

func setPlace(r *reader, v *variant, text string) {
	for word := range strings.FieldsSeq(text) {
		if i := r.choice(word, places); i < 3 {
			v.Place = box.Start + box.Alignment(i)
		} else {
			v.VPlace = box.Start + box.Alignment(i-3)
		}
	}
}

func setCorners(r *reader, v *variant, text string) {
	if text == "none" {
		return
	}
	if kind, rest, _ := strings.Cut(text, " "); !strings.ContainsAny(kind, "0123456789") {
		v.Shape.Corner, text = box.Corner(r.choice(kind, corners)), rest
	}
	radii := r.edges(text)
	v.Shape.Radii = [4]box.Distance{radii.Top, radii.Right, radii.Bottom, radii.Left}
}

func setShape(r *reader, v *variant, text string) {
	words := fields(text)
	taken := 1
	next := func(fallback string) string {
		taken++
		if taken <= len(words) {
			return words[taken-1]
		}
		return fallback
	}
	switch s := &v.Shape; shapes[r.choice(words[0], shapes)] {
	case "circle":
		s.Kind, v.Aspect = box.Ellipse, canvas.One
	case "ellipse":
		s.Kind = box.Ellipse
	case "diamond":
		s.Kind, s.Points = box.Polygon, r.spots("50% 0, 100% 50%, 50% 100%, 0 50%")
	case "hexagon":
		s.Kind = box.Hexagon
	case "polygon":
		s.Kind, s.Count = box.Regular, r.count(next("5"), 3)
	case "star":
		s.Kind, s.Count, s.Measure = box.Star, r.count(next("5"), 2), r.distance(next("45%"))
	case "rays":
		s.Kind, s.Count = box.Rays, r.count(next("24"), 2)
	case "rings":
		s.Kind, s.Measure = box.Rings, r.distance(next("3mm"))
	case "piece":
		s.Kind = r.look.design.blank.Shape
	}
	if taken < len(words) {
		r.fail(mistake("%q says more than a %s takes", text, words[0]).Hintf("remove %q", words[taken]))
	}
}
