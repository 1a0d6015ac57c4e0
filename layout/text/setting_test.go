package text

import (
	"slices"
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/testenv"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

const (
	pt    = style.Pt
	ample = 10_000 * pt
)

var (
	bundled   = NewLibrary(nil)
	body      = styled(func(*style.Text) {})
	bold      = styled(func(s *style.Text) { s.Weight = 700 })
	justified = Options{Align: style.AlignJustify, Hyphenate: true}
)

func styled(change func(*style.Text)) *style.Text {
	s := &style.Text{Family: "Alegreya", Size: 10 * pt, Leading: 13 * pt, Color: style.RGB(0)}
	change(s)
	return s
}

func inFamily(name string) *style.Text { return styled(func(s *style.Text) { s.Family = name }) }

func plain(text string) []Span { return []Span{{Text: text, Style: body}} }

// A mark is a word as it was drawn.
type mark struct {
	canvas.PlacedWord
	run         *canvas.Run
	left, right style.Length
}

func marksOf(line Line) (marks []mark) {
	for _, item := range line.Draw(nil, style.Point{}) {
		if run, ok := item.(*canvas.Run); ok {
			for _, w := range run.Words {
				left := run.At.X + style.Length(w.X)
				width := style.Length(w.Word.Width-w.Word.Tracking) * run.Size / style.Length(run.Font.Info().UnitsPerEm)
				marks = append(marks, mark{w, run, left, left + width})
			}
		}
	}
	return marks
}

// read returns the words of each line from left to right, with "~" for an added hyphen.
func read(lines []Line) (texts []string) {
	for _, line := range lines {
		var text strings.Builder
		for _, m := range marksOf(line) {
			text.WriteString(strings.ReplaceAll(m.Word.Text, softHyphen, "~"))
			if m.SpaceAfter {
				text.WriteByte(' ')
			}
		}
		texts = append(texts, strings.TrimSpace(text.String()))
	}
	return texts
}

// set draws text on one line.
func set(l *Library, text string, s *style.Text, language string) ([]mark, []*diag.Problem) {
	var problems diag.List
	lines := l.Prepare([]Span{{Text: text, Style: s}}, Options{Language: language}, &problems).Break(Measure{Width: ample})
	return marksOf(lines[0]), problems.All()
}

func fontsOf(marks []mark) []string {
	var names []string
	for _, m := range marks {
		names = append(names, m.run.Font.Info().Name)
	}
	return slices.Compact(names)
}

func glyphsOf(marks []mark) (ids []uint16) {
	for _, m := range marks {
		for _, glyph := range m.Word.Glyphs {
			ids = append(ids, glyph.ID)
		}
	}
	return ids
}

func widthOf(text string, s *style.Text) style.Length {
	return bundled.Prepare([]Span{{Text: text, Style: s}}, Options{}, nil).MaxWidth
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func needEastAsianFonts(t *testing.T) {
	t.Helper()
	if bundled.CheckFamily("Noto Serif CJK JP", diag.Pos{}) != nil {
		testenv.Missing(t, "the font Noto Serif CJK JP")
	}
}
