package svg

import (
	"math"
	"strings"
)

// An axis says of what a percentage is taken.
type axis int

const (
	across axis = iota
	down
	diagonal
	ofFont
)

var pixelsPer = map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "rem": 16}

// length returns an attribute in the drawing's units.
func (d *drawer) length(e *element, name string, s *state, along axis, fallback float64) float64 {
	typed := e.attributes[name]
	if typed == "" || typed == "auto" || typed == "normal" || typed == "inherit" {
		return fallback
	}
	value, ok := s.length(typed, along)
	if !ok {
		d.unreadable(e, name)
		return fallback
	}
	return value
}

func (s *state) length(typed string, along axis) (float64, bool) {
	in := scanner{typed}
	number, ok := in.number()
	switch unit := strings.ToLower(in.text); unit {
	case "em":
		return number * s.fontSize, ok
	case "ex":
		return number * s.fontSize / 2, ok
	case "%":
		whole := [...]float64{s.viewport.x, s.viewport.y, math.Hypot(s.viewport.x, s.viewport.y) / math.Sqrt2, s.fontSize}
		return number * whole[along] / 100, ok
	default:
		return number * pixelsPer[unit], ok && pixelsPer[unit] > 0
	}
}

// fraction returns an attribute such as 0.5 or 50%, held between 0 and 1.
func (d *drawer) fraction(e *element, name string, fallback float64) float64 {
	return max(0, min(1, d.length(e, name, &state{viewport: point{1, 1}}, across, fallback)))
}

func numbers(text string) (all []float64, ok bool) {
	for in := (scanner{text}); in.more(); {
		number, ok := in.number()
		if !ok {
			return all, false
		}
		all = append(all, number)
	}
	return all, true
}

func isSeparator(r rune) bool { return r <= ' ' || r == ',' }

var withoutUnits = strings.NewReplacer("px", "", "deg", "")

func (d *drawer) transform(e *element, name string) matrix {
	m := identity
	if typed := e.attributes[name]; typed == "" || typed == "none" {
		return m
	}
	for step := range strings.SplitSeq(strings.TrimSuffix(e.attributes[name], ")"), ")") {
		function, arguments, _ := strings.Cut(step, "(")
		n, ok := numbers(withoutUnits.Replace(arguments))
		next, known := transformStep(strings.TrimFunc(function, isSeparator), n)
		if !ok || !known {
			d.unreadable(e, name)
			return identity
		}
		m = next.then(m)
	}
	return m
}

func transformStep(function string, n []float64) (matrix, bool) {
	const degree = math.Pi / 180
	switch count := len(n); {
	case function == "matrix" && count == 6:
		return matrix{n[0], n[1], n[2], n[3], n[4], n[5]}, true
	case function == "translate" && count == 1:
		return translation(n[0], 0), true
	case function == "translate" && count == 2:
		return translation(n[0], n[1]), true
	case function == "scale" && (count == 1 || count == 2):
		return scaling(n[0], n[count-1]), true
	case function == "rotate" && count == 1:
		return rotation(n[0] * degree), true
	case function == "rotate" && count == 3:
		return translation(-n[1], -n[2]).then(rotation(n[0] * degree)).then(translation(n[1], n[2])), true
	case function == "skewX" && count == 1:
		return matrix{a: 1, c: math.Tan(n[0] * degree), d: 1}, true
	case function == "skewY" && count == 1:
		return matrix{a: 1, b: math.Tan(n[0] * degree), d: 1}, true
	}
	return identity, false
}

func (d *drawer) viewBox(e *element) (box, bool) {
	n, ok := numbers(e.attributes["viewBox"])
	if !ok || len(n) != 4 || n[2] <= 0 || n[3] <= 0 {
		if e.attributes["viewBox"] != "" {
			d.unreadable(e, "viewBox")
		}
		return box{}, false
	}
	return box{n[0], n[1], n[2], n[3]}, true
}

// fit returns the matrix that puts view into port as the element's
// preserveAspectRatio asks.
func fit(e *element, view, port box) matrix {
	how := e.attributes["preserveAspectRatio"]
	sx, sy := port.w/view.w, port.h/view.h
	switch {
	case strings.Contains(how, "none"):
	case strings.Contains(how, "slice"):
		sx, sy = max(sx, sy), max(sx, sy)
	default:
		sx, sy = min(sx, sy), min(sx, sy)
	}
	shift := func(letter string, spare float64) float64 {
		switch {
		case strings.Contains(how, letter+"Min"):
			return 0
		case strings.Contains(how, letter+"Max"):
			return spare
		}
		return spare / 2
	}
	return translation(-view.x, -view.y).then(scaling(sx, sy)).
		then(translation(port.x+shift("x", port.w-view.w*sx), port.y+shift("Y", port.h-view.h*sy)))
}
