package template

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"kitpress/internal/diag"
	"kitpress/internal/setting"
	"kitpress/layout/box"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// maxCount is more points, rays, dots or columns than print can show.
const maxCount = 720

// A reader turns the text of values into lengths, colours and the like. It
// keeps its first mistake, for the caller to give a place.
type reader struct {
	look    *look
	problem *diag.Problem
}

// mistake returns a problem whose place the caller knows.
func mistake(format string, args ...any) *diag.Problem {
	return diag.Errorf(diag.Pos{}, format, args...)
}

func (r *reader) fail(problem *diag.Problem) {
	if r.problem == nil {
		r.problem = problem
	}
}

// take returns the mistake in the value of a key, if there was one, and forgets it.
func (r *reader) take(key string) *diag.Problem {
	problem := r.problem
	if problem == nil {
		return nil
	}
	r.problem, problem.Message = nil, key+": "+problem.Message
	return problem
}

func parseNumber(text string, most float64) (float64, bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return number, err == nil && math.Abs(number) <= most
}

// parsePercent returns millionths.
func parsePercent(text string) (int64, bool) {
	digits, isPercent := strings.CutSuffix(text, "%")
	number, ok := parseNumber(digits, 10_000)
	if !ok || !isPercent {
		return 0, false
	}
	return int64(math.Round(number * canvas.One / 100)), true
}

func (r *reader) percent(text string, least, most int64) int64 {
	share, ok := parsePercent(text)
	if !ok || share < least*canvas.One/100 || share > most*canvas.One/100 {
		r.fail(mistake("%q is not a percentage from %d%% to %d%%", text, least, most))
		return 0
	}
	return share
}

func (r *reader) number(text string, least, most float64) float64 {
	number, ok := parseNumber(text, max(most, -least))
	if !ok || number < least {
		r.fail(mistake("%q is not a number from %g to %g", text, least, most))
		return least
	}
	return number
}

func (r *reader) count(text string, least int) int {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > maxCount {
		r.fail(mistake("%q is not a whole number from %d to %d", text, least, maxCount))
		return least
	}
	return n
}

func (r *reader) flag(text string) bool {
	on, problem := setting.ParseBool(text)
	r.fail(problem)
	return on
}

// choice returns the place of text among the choices.
func (r *reader) choice(text string, choices []string) int {
	word, problem := setting.OneOf(strings.ReplaceAll(text, "centre", "center"), choices...)
	r.fail(problem)
	return max(slices.Index(choices, word), 0)
}

func (r *reader) color(text string) style.Color {
	color, problem := parseColor(text, r.look.color, r.look.colorNames)
	r.fail(problem)
	return color
}

// exact reads a length that is not scaled with the piece.
func (r *reader) exact(text string) style.Length {
	length, err := style.ParseLength(text)
	if err != nil {
		r.fail(mistake("%v", err))
	}
	return length
}

func (r *reader) length(text string) style.Length { return scaled(r.exact(text), r.look.zoom) }

func scaled(l style.Length, millionths int64) style.Length {
	return (l*style.Length(millionths) + canvas.One/2) / canvas.One
}

// fields splits at spaces, but not inside "5 mm" or "100% - 4mm".
func fields(text string) []string {
	words := strings.Fields(text)
	joined := words[:0]
	for i := 0; i < len(words); i++ {
		switch word, last := words[i], len(joined)-1; {
		case last >= 0 && (word == "+" || word == "-") && i+1 < len(words):
			i++
			joined[last] += word + words[i]
		case last >= 0 && startsWithUnit(word) && strings.TrimRight(joined[last], "0123456789") != joined[last]:
			joined[last] += word
		default:
			joined = append(joined, word)
		}
	}
	return joined
}

func startsWithUnit(word string) bool {
	letters := word[:len(word)-len(strings.TrimLeftFunc(word, unicode.IsLetter))]
	return word[0] == '%' || letters == "mm" || letters == "cm" || letters == "in" || letters == "pt"
}

// distance reads a sum of lengths and percentages.
func (r *reader) distance(text string) box.Distance {
	sum := box.Distance{Given: true}
	words := fields(text)
	if len(words) != 1 {
		r.fail(mistake("%q is not one length", text).Hintf("write one such as 5mm or 50%%"))
		return sum
	}
	for rest := words[0]; rest != "" && r.problem == nil; {
		term := firstTerm(rest)
		if share, ok := parsePercent(term); ok {
			sum.Share += share
		} else if term != "" {
			sum.Length += r.length(term)
		} else {
			r.exact(text)
		}
		rest = rest[len(term):]
	}
	if max(sum.Share, -sum.Share) > 100*canvas.One || max(sum.Length, -sum.Length) > 400*style.Inch {
		r.fail(mistake("%q is larger than any page", text))
		return box.Distance{}
	}
	return sum
}

// firstTerm returns a sum up to its second sign, or "" if it starts with no number.
func firstTerm(sum string) string {
	if next := strings.IndexAny(sum[1:], "+-"); next >= 0 {
		sum = sum[:1+next]
	}
	if sum == "+" || sum == "-" {
		return ""
	}
	return sum
}

// extent reads a width or a height.
func (r *reader) extent(text string) box.Distance {
	if strings.EqualFold(text, "fit") {
		return box.Distance{Fit: true}
	}
	return r.distance(text)
}

// edges reads one to four distances, clockwise from the top, as CSS does.
func (r *reader) edges(text string) box.Edges {
	words := fields(text)
	if len(words) == 0 || len(words) > 4 {
		r.fail(mistake("%q has %d lengths", text, len(words)).Hintf("give one; two (top and bottom, sides); or four (top, right, bottom, left)"))
		return box.Edges{}
	}
	var sides [4]box.Distance
	for side, word := range [...][4]int{{0, 0, 0, 0}, {0, 1, 0, 1}, {0, 1, 2, 1}, {0, 1, 2, 3}}[len(words)-1] {
		sides[side] = r.distance(words[word])
	}
	return box.Edges{Top: sides[0], Right: sides[1], Bottom: sides[2], Left: sides[3]}
}

// sides reads edges whose percentages are of a size.
func (r *reader) sides(text string, size style.Size) style.Sides {
	edges := r.edges(text)
	return edges.Of(size.W, size.H)
}

func (r *reader) spot(text string) box.Spot {
	words := fields(text)
	if len(words) != 2 {
		r.fail(mistake("%q is not a point", strings.TrimSpace(text)).Hintf("give how far right and how far down, as in 50%% 10mm"))
		return box.Spot{}
	}
	return box.Spot{X: r.distance(words[0]), Y: r.distance(words[1])}
}

func (r *reader) spots(text string) (spots []box.Spot) {
	for point := range strings.SplitSeq(text, ",") {
		spots = append(spots, r.spot(point))
	}
	if len(spots) < 2 {
		r.fail(mistake("%q is only one point", text).Hintf("put commas between the points, and all of them in quotes"))
	}
	return spots
}

// stroke reads "1.2pt accent dashed", in which the colour and the pattern may be left out.
func (r *reader) stroke(text string) style.Stroke {
	words := fields(text)
	if len(words) == 0 || strings.EqualFold(text, "none") {
		return style.Stroke{}
	}
	stroke := style.Stroke{Width: r.length(words[0])}
	if r.problem != nil {
		r.problem.Hintf("write the width and then the colour, as in 1pt accent")
	}
	switch words[len(words)-1] {
	case "dashed":
		stroke.Dash, words = []style.Length{4 * stroke.Width, 5 * stroke.Width / 2}, words[:len(words)-1]
	case "dotted":
		stroke.Dash, stroke.Cap, words = []style.Length{0, 5 * stroke.Width / 2}, style.RoundCap, words[:len(words)-1]
	}
	color := "ink"
	if len(words) > 1 {
		color = strings.Join(words[1:], " ")
	}
	stroke.Color = r.color(color)
	return stroke
}

// finestDash keeps a dashed line from becoming millions of strokes.
const finestDash = style.Pt / 4

func (r *reader) dashes(text string) (dashes []style.Length) {
	var period style.Length
	for _, word := range fields(text) {
		dash := max(r.length(word), 0)
		dashes = append(dashes, dash)
		period = period + dash
	}
	if period < finestDash {
		r.fail(mistake("%q is too fine to print", text).Hintf("give the lengths of a dash and a gap, as in 2mm 1mm"))
	}
	return dashes
}

// aspect reads "1.5" or "3:2", and returns millionths.
func (r *reader) aspect(text string) int64 {
	across, down, isRatio := strings.Cut(strings.ReplaceAll(text, "/", ":"), ":")
	ratio := r.number(across, 0.01, 10_000)
	if isRatio {
		ratio /= r.number(down, 0.01, 10_000)
	}
	return int64(math.Round(min(max(ratio, 0.001), 1000) * canvas.One))
}

func asProblem(err error) *diag.Problem {
	if problem, ok := errors.AsType[*diag.Problem](err); ok || err == nil {
		return problem
	}
	return mistake("%v", err)
}
