package setting

import (
	"maps"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/lazy"
	"kitpress/layout/style"
)

var papers = map[string]style.Size{
	"a3": mm(297, 420), "a4": mm(210, 297), "a5": mm(148, 210), "a6": mm(105, 148), "a7": mm(74, 105),
	"b5": mm(176, 250), "letter": inches(8.5, 11), "half-letter": inches(5.5, 8.5),
	"legal": inches(8.5, 14), "tabloid": inches(11, 17),
}

var cards = map[string]style.Size{
	"poker": inches(2.5, 3.5), "bridge": inches(2.25, 3.5), "tarot": inches(2.75, 4.75),
	"mini": inches(1.75, 2.5), "business-us": inches(3.5, 2), "trading": mm(63, 88),
	"mini-us": mm(41, 63), "mini-euro": mm(44, 68), "us": mm(56, 87), "euro": mm(59, 92),
	"business": mm(85, 54), "square": mm(70, 70),
}

// smallestSide is less than scissors can manage.
var smallestSide = style.MM(5)

func mm(w, h float64) style.Size     { return style.Size{W: style.MM(w), H: style.MM(h)} }
func inches(w, h float64) style.Size { return mm(w*25.4, h*25.4) }

// PaperNames returns those of the papers.
func PaperNames() []string { return slices.Sorted(maps.Keys(papers)) }

// SizeNames returns those of the papers, and then of the cards.
func SizeNames() []string { return append(PaperNames(), slices.Sorted(maps.Keys(cards))...) }

// SizeName returns "a4", "poker" and the like, or else the measurements.
func SizeName(size style.Size) string {
	for _, names := range []map[string]style.Size{papers, cards} {
		for name, named := range names {
			if size == named || size == named.Turned() {
				return name
			}
		}
	}
	// The A and B sizes are rounded down, so half of one is up to half a millimetre more than the next.
	for name, named := range papers {
		short, long := min(size.W, size.H), max(size.W, size.H)
		if over := short - named.W; long == named.H && over > 0 && over <= style.MM(0.51) {
			return name
		}
	}
	return strings.TrimSuffix(size.W.String(), " mm") + " × " + size.H.String()
}

// SizeLabel returns SizeName as it stands by itself: "A4", "Letter".
func SizeLabel(size style.Size) string {
	name := SizeName(size)
	return strings.ToUpper(name[:1]) + name[1:]
}

// ParseSize reads a paper's or a card's name, "63x88mm", or the one length of a square.
func ParseSize(text string) (style.Size, *diag.Problem) {
	name := strings.Join(strings.Fields(strings.ToLower(text)), "-")
	for _, names := range []map[string]style.Size{papers, cards} {
		if size, ok := names[name]; ok {
			return size, nil
		}
	}
	if !strings.ContainsAny(name[:min(len(name), 1)], "0123456789.") {
		known := SizeNames()
		return style.Size{}, mistake("there is no size called %q", text).
			Hintf("give measurements such as 63x88mm, or one of: %s", strings.Join(known, ", ")).Suggest(name, known)
	}
	pair, problem := parsePair(text)
	if problem == nil && min(pair.X, pair.Y) < smallestSide {
		problem = mistake("%q is too small", text).Hintf("each side must be at least %v", smallestSide)
	}
	return style.Size{W: pair.X, H: pair.Y}, problem
}

var (
	pairPattern = lazy.Regexp(`^([+-]?[\d.,]*\d)\s*(mm|cm|in|pt|"|)\s*(?:[x×]|,|\s)\s*([+-]?[\d.,]*\d)\s*(mm|cm|in|pt|"|)$`)
	gridPattern = lazy.Regexp(`^(\d{1,3})\s*[x×]\s*(\d{1,3})$`)
)

// parsePair reads two lengths that may share a unit, or one that stands for both.
func parsePair(text string) (style.Point, *diag.Problem) {
	if both, err := style.ParseLength(text); err == nil {
		return style.Point{X: both, Y: both}, nil
	}
	parts := pairPattern().FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return style.Point{}, mistake("%q is not a measurement", text).Hintf("give it a unit, as in 25mm, 63x88mm or 2.5x3.5in")
	}
	if parts[2] == "" {
		parts[2] = parts[4]
	}
	x, problem := parseLength(parts[1] + parts[2])
	if problem != nil {
		return style.Point{}, problem
	}
	y, problem := parseLength(parts[3] + parts[4])
	return style.Point{X: x, Y: y}, problem
}

func parseLength(text string) (style.Length, *diag.Problem) {
	length, err := style.ParseLength(text)
	if err != nil {
		return 0, mistake("%v", err)
	}
	return length, nil
}
