package svg

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"kitpress/layout/style"
)

// parseColor reads a CSS colour, in which currentColor means current.
func parseColor(typed string, current style.Color) (style.Color, bool) {
	typed, _, _ = strings.Cut(strings.ToLower(typed), " icc-color")
	switch typed {
	case "none", "transparent":
		return style.Color{}, true
	case "currentcolor":
		return current, true
	case "rebeccapurple": // the one name that CSS added after SVG
		return style.RGB(0x663399), true
	}
	if digits, ok := strings.CutPrefix(typed, "#"); ok {
		return hexColor(digits)
	}
	if function, arguments, ok := strings.Cut(strings.TrimSuffix(typed, ")"), "("); ok {
		return functionColor(strings.TrimSuffix(function, "a"), arguments)
	}
	named, ok := colornames.Map[typed]
	return style.Color(named), ok
}

func hexColor(digits string) (style.Color, bool) {
	if len(digits) == 3 || len(digits) == 4 {
		var doubled []byte
		for _, digit := range []byte(digits) {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	v, err := strconv.ParseUint(digits, 16, 32)
	return faded(style.RGB(uint32(v>>8)), float64(v&255)/255), err == nil && len(digits) == 8
}

func functionColor(function, arguments string) (style.Color, bool) {
	parts := strings.FieldsFunc(arguments, func(r rune) bool { return isSeparator(r) || r == '/' })
	wholes, known := map[string][4]float64{"rgb": {255, 255, 255, 1}, "hsl": {360, 100, 100, 1}}[function]
	if !known || len(parts) < 3 || len(parts) > 4 {
		return style.Color{}, false
	}
	v := [4]float64{3: 1}
	for i, part := range parts {
		in := scanner{part}
		number, ok := in.number()
		if !ok {
			return style.Color{}, false
		}
		v[i] = number / wholes[i]
		if in.text == "%" {
			v[i] = number / 100
		}
	}
	if function == "hsl" {
		hue, spread, light := v[0]-math.Floor(v[0]), v[1]*min(v[2], 1-v[2]), v[2]
		for i, phase := range []float64{0, 8, 4} {
			k := math.Mod(phase+hue*12, 12)
			v[i] = light - spread*max(-1, min(k-3, 9-k, 1))
		}
	}
	return faded(style.Color{R: level(v[0]), G: level(v[1]), B: level(v[2]), A: 255}, v[3]), true
}

func level(fraction float64) uint8 { return uint8(math.Round(255 * max(0, min(bounded(fraction), 1)))) }

// faded returns c at an opacity. The tint, which has no opacity of its own, stays as it is.
func faded(c style.Color, opacity float64) style.Color {
	if c == style.Tint && opacity > 0 {
		return c
	}
	if c.A = level(float64(c.A) / 255 * opacity); c.A == 0 {
		return style.Color{}
	}
	return c
}
