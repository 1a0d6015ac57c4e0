package text

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"

	"kitpress/layout/words"
)

// A levelRun is text of one embedding level; an odd one runs from right to left.
type levelRun struct {
	text  string
	level uint8
}

// resolveDirections returns the runs of each span, or nil if all is left to right.
func (p *Paragraph) resolveDirections() [][]levelRun {
	for i := range p.spans {
		p.mixed = p.mixed || hasRightToLeft(p.spans[i].Text)
	}
	languageRunsBack := words.RightToLeft(p.options.Language)
	if !p.mixed && !languageRunsBack {
		return nil
	}
	texts := make([]string, len(p.spans))
	for i, span := range p.spans {
		texts[i] = span.Text
		if span.Object != nil {
			texts[i] = string(objectRune)
		}
	}
	// A forced break does not start a paragraph with a direction of its own.
	all := []rune(strings.Join(texts, ""))
	for i, r := range all {
		if r == '\n' || r == '\r' || r == '\u0085' || r == '\u2029' || 0x1c <= r && r <= 0x1e {
			all[i] = '\t'
		}
	}
	if first := slices.IndexFunc(all, unicode.IsLetter); first < 0 || p.mixed && languageRunsBack {
		p.RightToLeft = languageRunsBack
	} else {
		p.RightToLeft = isRightToLeft(all[first])
	}
	direction := bidi.LeftToRight
	if p.RightToLeft {
		direction, p.mixed = bidi.RightToLeft, true
	}
	levels := make([]uint8, len(all))
	runs := new(bidi.Paragraph).Segment(all, direction)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		for at := run.Start; at < run.End; at++ {
			levels[at] = uint8(run.Level)
		}
	}
	result := make([][]levelRun, len(texts))
	for i, text := range texts {
		start, level := 0, uint8(0)
		for at := range text {
			if at > 0 && levels[0] != level {
				result[i] = append(result[i], levelRun{text[start:at], level})
				start = at
			}
			level, levels = levels[0], levels[min(1, len(levels)-1):]
		}
		result[i] = append(result[i], levelRun{text[start:], level})
	}
	return result
}

func hasRightToLeft(text string) bool {
	for i := range len(text) {
		if text[i] >= 0xd6 && isRightToLeft(firstRune(text[i:])) { // Hebrew starts with this byte
			return true
		}
	}
	return false
}

func isRightToLeft(r rune) bool {
	return 0x590 <= r && r <= 0x8ff || 0xfb1d <= r && r <= 0xfdff || 0xfe70 <= r && r <= 0xfefc ||
		0x10800 <= r && r <= 0x10fff || 0x1e800 <= r && r <= 0x1efff ||
		r == 0x200f || r == 0x202b || r == 0x202e || r == 0x2067
}

// reorder puts a line's slots in order from left to right (rule L2 of UAX #9).
func reorder(slots []slot) {
	var deepest uint8
	for i := range slots {
		deepest = max(deepest, slots[i].level)
	}
	for level := deepest; level > 0; level-- {
		for start := 0; start < len(slots); start++ {
			end := start
			for end < len(slots) && slots[end].level >= level {
				end++
			}
			slices.Reverse(slots[start:end])
			start = end
		}
	}
}
