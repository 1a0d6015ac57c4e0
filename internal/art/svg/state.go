package svg

import (
	"cmp"
	"strconv"
	"strings"

	"kitpress/layout/style"
)

// A state is what an element hands down to those inside it.
type state struct {
	matrix   matrix // from the element's units to the form's points
	viewport point

	color        style.Color
	fill, stroke paint
	evenOdd      bool
	clipEvenOdd  bool
	strokeFirst  bool
	hidden       bool

	strokeWidth float64
	dashes      []float64
	dashOffset  float64
	miterLimit  float64
	cap         style.Cap
	join        style.Join

	fontFamily    string
	fontSize      float64
	fontWeight    int
	italic        bool
	smallCapitals bool
	decoration    string
	letterSpacing float64
	anchor        float64 // how much of a text's width lies before its position
	baseline      float64 // how far letters move down from their position, in ems
	keepSpaces    bool
}

type paint struct {
	color    style.Color
	current  bool // the colour is that of the element which is painted
	gradient *element
	opacity  float64
}

func initial(ink style.Color) state {
	return state{
		matrix: identity, color: ink, strokeWidth: 1, miterLimit: 4, fontSize: 16, fontWeight: 400,
		fill: paint{color: ink, opacity: 1}, stroke: paint{opacity: 1},
	}
}

var (
	fillRules = map[string]bool{"nonzero": false, "evenodd": true}
	caps      = map[string]style.Cap{"butt": style.ButtCap, "round": style.RoundCap, "square": style.SquareCap}
	joins     = map[string]style.Join{"miter": style.MiterJoin, "round": style.RoundJoin, "bevel": style.BevelJoin}
	hiding    = map[string]bool{"visible": false, "hidden": true, "collapse": true}
	slants    = map[string]bool{"normal": false, "italic": true, "oblique": true}
	anchors   = map[string]float64{"start": 0, "middle": 0.5, "end": 1}
	weights   = map[string]int{"normal": 400, "bold": 700, "bolder": 700, "lighter": 300}
	fontSizes = map[string]float64{"xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32}
	baselines = map[string]float64{
		"auto": 0, "alphabetic": 0, "baseline": 0, "middle": 0.25, "central": 0.33, "mathematical": 0.4, "hanging": 0.7,
		"text-before-edge": 0.9, "text-top": 0.9, "ideographic": -0.2, "text-after-edge": -0.25, "text-bottom": -0.25,
	}
)

// effects are the properties that are not drawn, each with the values at which
// it has no effect.
var effects = []struct{ name, harmless string }{
	{"filter", ""}, {"mask", ""}, {"marker", ""}, {"marker-start", ""}, {"marker-mid", ""}, {"marker-end", ""},
	{"mix-blend-mode", ""}, {"vector-effect", ""}, {"transform-origin", "0 0"}, {"pathLength", ""},
	{"writing-mode", "lr lr-tb horizontal-tb"}, {"textLength", ""}, {"rotate", "0"}, {"baseline-shift", "baseline 0px"},
	{"direction", "ltr"}, {"word-spacing", "0px"}, {"text-transform", ""},
	{"text-shadow", ""}, {"background", "transparent"}, {"background-color", "transparent"},
}

// inherit returns s as an element's properties change it.
func (d *drawer) inherit(s state, e *element) state {
	for _, effect := range effects {
		if value := e.attributes[effect.name]; value != "none" && value != "normal" && !strings.Contains(effect.harmless, value) {
			d.unsupported(e, "the effect "+strconv.Quote(effect.name))
		}
	}
	d.inheritFont(&s, e)
	s.color = d.color(e, "color", s.color, s.color)
	s.fill, s.stroke = d.paint(e, "fill", s.fill), d.paint(e, "stroke", s.stroke)
	s.fill.opacity = d.fraction(e, "fill-opacity", s.fill.opacity)
	s.stroke.opacity = d.fraction(e, "stroke-opacity", s.stroke.opacity)
	s.strokeWidth = d.length(e, "stroke-width", &s, diagonal, s.strokeWidth)
	s.dashOffset = d.length(e, "stroke-dashoffset", &s, diagonal, s.dashOffset)
	s.miterLimit = d.length(e, "stroke-miterlimit", &s, diagonal, s.miterLimit)
	choose(d, e, "fill-rule", fillRules, &s.evenOdd)
	choose(d, e, "clip-rule", fillRules, &s.clipEvenOdd)
	choose(d, e, "stroke-linecap", caps, &s.cap)
	choose(d, e, "stroke-linejoin", joins, &s.join)
	choose(d, e, "visibility", hiding, &s.hidden)
	if order := stated(e, "paint-order"); order != "" {
		before, _, found := strings.Cut(order, "stroke")
		s.strokeFirst = found && !strings.Contains(before, "fill")
	}
	if dashes := stated(e, "stroke-dasharray"); dashes != "" {
		s.dashes = nil
		for dash := range strings.FieldsFuncSeq(strings.TrimPrefix(dashes, "none"), isSeparator) {
			length, ok := s.length(dash, diagonal)
			s.dashes = append(s.dashes, length)
			if !ok || length < 0 {
				d.unreadable(e, "stroke-dasharray")
				s.dashes = nil
				break
			}
		}
	}
	return s
}

func (d *drawer) inheritFont(s *state, e *element) {
	if size, named := fontSizes[e.attributes["font-size"]]; named {
		s.fontSize = size
	} else {
		s.fontSize = d.length(e, "font-size", s, ofFont, s.fontSize)
	}
	if weight, err := strconv.Atoi(cmp.Or(e.attributes["font-weight"], "0")); err == nil && weight > 0 {
		s.fontWeight = min(weight, 1000)
	} else {
		choose(d, e, "font-weight", weights, &s.fontWeight)
	}
	s.fontFamily = cmp.Or(stated(e, "font-family"), s.fontFamily)
	s.decoration = cmp.Or(stated(e, "text-decoration"), s.decoration)
	s.letterSpacing = d.length(e, "letter-spacing", s, ofFont, s.letterSpacing)
	choose(d, e, "font-style", slants, &s.italic)
	choose(d, e, "text-anchor", anchors, &s.anchor)
	choose(d, e, "alignment-baseline", baselines, &s.baseline)
	choose(d, e, "dominant-baseline", baselines, &s.baseline)
	if variant := stated(e, "font-variant"); variant != "" {
		s.smallCapitals = strings.Contains(variant, "small-caps")
	}
	if spaces := cmp.Or(stated(e, "white-space"), stated(e, "space")); spaces != "" {
		s.keepSpaces = strings.HasPrefix(spaces, "pre")
	}
}

// stated returns a property, or "" if it is to be inherited.
func stated(e *element, name string) string {
	if value := e.attributes[name]; value != "inherit" {
		return value
	}
	return ""
}

func choose[T any](d *drawer, e *element, name string, choices map[string]T, into *T) {
	if choice, known := choices[e.attributes[name]]; known {
		*into = choice
	} else if stated(e, name) != "" {
		d.unreadable(e, name)
	}
}

func (d *drawer) color(e *element, name string, current, fallback style.Color) style.Color {
	if stated(e, name) == "" {
		return fallback
	}
	color, ok := parseColor(e.attributes[name], current)
	if !ok {
		d.unreadable(e, name)
		return fallback
	}
	return color
}

func (d *drawer) paint(e *element, name string, inherited paint) paint {
	typed := stated(e, name)
	p := paint{opacity: inherited.opacity, current: strings.EqualFold(typed, "currentColor")}
	switch {
	case typed == "":
		return inherited
	case !strings.HasPrefix(typed, "url("):
		p.color = d.color(e, name, style.Black, inherited.color)
		return p
	}
	switch server := d.target(e, typed); {
	case server != nil && strings.HasSuffix(server.tag, "Gradient"):
		p.gradient = server
		return p
	case server != nil:
		d.unsupported(e, "a "+name+" made with <"+server.tag+">")
	}
	_, fallback, _ := strings.Cut(typed, ")")
	p.color, _ = parseColor(strings.TrimSpace(fallback), style.Black)
	return p
}

// flat returns the one colour that stands for a paint.
func (d *drawer) flat(e *element, s *state, p paint, use string) style.Color {
	switch {
	case p.current:
		p.color = s.color
	case p.gradient != nil:
		stops := d.stops(d.resolve(p.gradient), s, 1)
		if len(stops) > 1 {
			d.warn(e, "in your drawing program, turn it into a path", "kitpress draws a gradient on %s in one colour", use)
		}
		if len(stops) > 0 {
			p.color = stops[len(stops)/2].Color
		}
	}
	return faded(p.color, p.opacity)
}
