package text

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"kitpress/internal/testenv"
	"kitpress/layout/style"
)

func drawSpans(t *rapid.T, extra ...string) []Span {
	words := slices.Concat(strings.Fields(prose), extra, []string{
		" ", " ", "\n", "\u00a0", "\u00ad", "\t", "2d6 + 3", "—", "/", "⚄", "🐉", "Привет", "e\u0301", "\u200b",
	})
	styles := []*style.Text{body, bold, styled(func(s *style.Text) {
		s.Family, s.Case, s.Tracking, s.Size = "Special Elite", style.SmallCapitals, 80, 7*pt
	})}
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Span {
		span := Span{Style: rapid.SampledFrom(styles).Draw(t, "style"), Tag: rapid.IntRange(0, 1).Draw(t, "tag")}
		if rapid.IntRange(0, 9).Draw(t, "kind") == 9 {
			span.Object = &Object{Width: 9 * pt, Fill: rapid.Bool().Draw(t, "fill")}
		} else {
			gap := rapid.SampledFrom([]string{" ", " ", ""}).Draw(t, "gap")
			span.Text = strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 25).Draw(t, "words"), gap)
		}
		return span
	}), 1, 6).Draw(t, "spans")
}

func drawOptions(t *rapid.T) Options {
	return Options{
		Align:     style.Align(rapid.IntRange(0, int(style.AlignJustify)).Draw(t, "align")),
		Hyphenate: rapid.Bool().Draw(t, "hyphenate"), Preformatted: rapid.Bool().Draw(t, "preformatted"),
	}
}

// letters returns what shows of a text.
func letters(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) })
}

// checkNothingIsLost compares what is drawn with what was typed.
func checkNothingIsLost(t rapid.TB, p *Paragraph, lines []Line) {
	var typed, drawn []rune
	for _, span := range p.spans {
		typed = append(typed, letters(span.Text)...)
	}
	for _, line := range lines {
		for _, m := range marksOf(line) {
			for i, glyph := range m.Word.Glyphs {
				if i == 0 || glyph.From != m.Word.Glyphs[i-1].From {
					drawn = append(drawn, letters(m.Word.Text[glyph.From:glyph.To])...)
				}
			}
		}
	}
	if p.mixed {
		slices.Sort(typed)
		slices.Sort(drawn)
	}
	if !slices.Equal(typed, drawn) {
		t.Fatalf("typed %q\ndrawn %q", string(typed), string(drawn))
	}
}

func TestLinesHoldAllTheTextInsideTheMeasure(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := bundled.Prepare(drawSpans(t, "שלום", "مرحبا"), drawOptions(t), nil)
		width := style.Length(rapid.IntRange(0, 300).Draw(t, "width")) * pt
		lines := p.Break(Measure{Width: width})
		checkNothingIsLost(t, p, lines)
		for i, line := range lines {
			if line.TooWide && width >= p.MinWidth {
				t.Fatalf("line %d of %q is too wide, though every word fits", i, read(lines))
			}
			const rounding = 50
			end := style.Length(0)
			for _, m := range marksOf(line) {
				if !line.TooWide && (m.left < end-rounding || m.right > width+rounding) {
					t.Fatalf("%q lies from %d to %d, after %d, in %q", m.Word.Text, m.left, m.right, end, read(lines)[i])
				}
				end = m.right
			}
		}
	})
}

func TestJustifiedLinesAreFlush(t *testing.T) {
	p := bundled.Prepare(plain(prose), justified, nil)
	rapid.Check(t, func(t *rapid.T) {
		width := style.Length(rapid.IntRange(140_000, 400_000).Draw(t, "width"))
		lines := p.Break(Measure{Width: width})
		for i, line := range lines[:len(lines)-1] {
			if marks := marksOf(line); marks[0].left != 0 || marks[len(marks)-1].right < width-3 {
				t.Fatalf("%q ends at %d", read(lines)[i], marks[len(marks)-1].right)
			}
		}
	})
}

func TestSpacesNeverCloseUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.SampledFrom([]*style.Text{body, bold, inFamily("Alegreya Sans")}).Draw(t, "style")
		width := style.Length(rapid.IntRange(100, 400).Draw(t, "width")) * pt
		for _, line := range bundled.Prepare([]Span{{Text: prose, Style: s}}, justified, nil).Break(Measure{Width: width}) {
			marks := marksOf(line)
			for i, m := range marks[1:] {
				if gap := m.left - marks[i].right; marks[i].SpaceAfter && gap < s.Size*165/1000 {
					t.Fatalf("only %d before %q", gap, m.Word.Text)
				}
			}
		}
	})
}

func TestGoroutinesGetTheSameLines(t *testing.T) {
	library := NewLibrary(nil)
	results := make([][]string, 8)
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() {
			results[i] = read(library.Prepare(plain(prose+" ⚄"), justified, nil).Break(Measure{Width: 150 * pt}))
		})
	}
	group.Wait()
	for _, result := range results {
		if !reflect.DeepEqual(result, results[0]) {
			t.Errorf("%q\n%q", result, results[0])
		}
	}
}

// Each takes a fraction of a second, and would take far longer if its time grew
// with the square of its length.
func TestHugeParagraphs(t *testing.T) {
	for _, unit := range []string{"the adventurer ", "x", "a-", "a\u00a0", "\n", "שלום ab ", "\u0301", "πα"} {
		for _, width := range []style.Length{200 * pt, ample} {
			testenv.Linear(t, strconv.Quote(unit), 100_000, func(size int) {
				p := bundled.Prepare(plain(strings.Repeat(unit, size/len(unit))), justified, nil)
				checkNothingIsLost(t, p, p.Break(Measure{Width: width}))
			})
		}
	}
}

func FuzzParagraph(f *testing.F) {
	f.Add(prose, "שלום (a) \u202eb\u202c ب", uint8(100), uint8(4))
	f.Add("\u200d\u00ad 👨‍👩‍👧\t\r\n", "「あ」\x00", uint8(0), uint8(10))
	f.Fuzz(func(t *testing.T, first, second string, width, flags uint8) {
		first, second = strings.ToValidUTF8(first, ""), strings.ToValidUTF8(second, "")
		options := Options{Align: style.Align(flags % 5), Hyphenate: flags&8 == 0, Preformatted: flags&16 != 0}
		p := bundled.Prepare([]Span{{Text: first, Style: body}, {Text: second, Style: bold}}, options, nil)
		checkNothingIsLost(t, p, p.Break(Measure{Width: style.Length(width) * pt}))
	})
}
