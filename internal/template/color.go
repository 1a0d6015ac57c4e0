package template

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// longestColor has room for a long name with several tints.
const longestColor = 100

// parseColor reads a colour, asking named for those of the theme.
func parseColor(text string, named func(string) (style.Color, bool), known func() []string) (style.Color, *diag.Problem) {
	if len(text) > longestColor {
		return style.Color{}, mistake("%.20q… is too long to be a colour", text)
	}
	text = strings.ToLower(strings.TrimSpace(text))
	first, rest, _ := strings.Cut(text, " ")
	if rest != "" && (first == "on" || first == "readable") {
		color, problem := parseColor(rest, named, known)
		ink, ok := named("ink")
		if !ok {
			ink = style.Black
		}
		if first == "on" {
			return inkOn(color, ink), problem
		}
		return readable(color), problem
	}
	if i := strings.LastIndexByte(text, ' '); i > 0 && strings.HasSuffix(text, "%") {
		color, problem := parseColor(text[:i], named, known)
		share, ok := parsePercent(text[i+1:])
		if problem == nil && (!ok || share < 0 || share > 2*canvas.One) {
			problem = mistake("%q is not a tint", text).Hintf("write a colour and a percentage from 0%% to 200%%, as in accent 20%%")
		}
		return tinted(color, share), problem
	}
	if color, ok := named(text); ok || text == "none" {
		return color, nil
	}
	if web, ok := colornames.Map[strings.ReplaceAll(text, " ", "")]; ok {
		return style.Color{R: web.R, G: web.G, B: web.B, A: 255}, nil
	}
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 && digits != text {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if hex, err := strconv.ParseUint(digits, 16, 24); err == nil && len(digits) == 6 {
		return style.RGB(uint32(hex)), nil
	}
	return style.Color{}, mistake("%q is not a colour", text).
		Hintf(`write a name such as accent or navy, or "#8A1C2B" in quotes`).
		Suggest(text, slices.AppendSeq(known(), maps.Keys(colornames.Map)))
}

// CheckColor returns why a text is not a colour, or nil.
func (d *Design) CheckColor(text string) error {
	if _, problem := parseColor(text, d.base.color, d.base.colorNames); problem != nil {
		return problem
	}
	return nil
}

// tinted mixes a colour with white below canvas.One, and with black above it.
func tinted(c style.Color, share int64) style.Color {
	if c.IsNone() {
		return c
	}
	mix := func(channel uint8) uint8 {
		if share > canvas.One {
			return uint8((int64(channel)*(2*canvas.One-share) + canvas.One/2) / canvas.One)
		}
		return 255 - uint8((int64(255-channel)*share+canvas.One/2)/canvas.One)
	}
	return style.Color{R: mix(c.R), G: mix(c.G), B: mix(c.B), A: c.A}
}

// lightness returns how bright a colour looks on paper, in per cent. Squaring
// stands in for the curve of sRGB, and keeps to whole numbers.
func lightness(c style.Color) int {
	if c.IsNone() {
		return 100
	}
	r, g, b := int(c.R), int(c.G), int(c.B)
	return (21*r*r + 72*g*g + 7*b*b) / (255 * 255)
}

// palest is the lightness beyond which white and a colour are hard to tell
// apart in small type: a contrast of about 3.5 to 1.
const palest = 29

func inkOn(ground, ink style.Color) style.Color {
	if lightness(ground) <= palest {
		return style.White
	}
	if lightness(ink) > palest {
		return style.Black
	}
	return ink
}

func readable(c style.Color) style.Color {
	darker := c
	for share := int64(canvas.One); !c.IsNone() && lightness(darker) > palest*3/4; share += canvas.One / 50 {
		darker = tinted(c, share)
	}
	return darker
}
