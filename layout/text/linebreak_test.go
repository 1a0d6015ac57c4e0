package text

import (
	"slices"
	"strings"
	"testing"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

const prose = "When a creature’s attack hits, the official difficulty of the affliction is determined by rolling " +
	"two dice and comparing the result with the constitution of the defender, an extraordinarily uncomfortable " +
	"experience for spellcasters who have neglected their armour in favour of a well-stocked library."

func TestWhereLinesMayEnd(t *testing.T) {
	for text, want := range map[string][]string{
		"roll 2d6 + 3 now":  {"roll", "2d6 + 3", "now"},
		"half-orc and/or":   {"half-", "orc", "and/", "or"},
		"on 11–20 or 1-4":   {"on", "11–20", "or", "1-4"},
		"10\u00a0feet away": {"10 feet", "away"},
		"Quoi ? « oui »":    {"Quoi ?", "« oui »"},
		"rule\u00adbook":    {"rule~", "book"},
	} {
		p := bundled.Prepare(plain(text), Options{}, nil)
		var got []string
		stops := p.appendStops(nil, false, ample)
		for i, end := range stops[1:] {
			got = append(got, read([]Line{{paragraph: p, from: stops[i].place, to: end.place, Hyphenated: end.hyphen, room: ample}})...)
		}
		expect(t, got, want...)
	}
}

func TestSpacesAndForcedBreaks(t *testing.T) {
	wide := Measure{Width: ample}
	expect(t, read(bundled.Prepare(plain("  a   b \n\n c\n"), Options{}, nil).Break(wide)), "a b", "", "c")
	expect(t, read(bundled.Prepare(plain("   "), Options{}, nil).Break(wide)))
	code := inFamily("Source Code Pro")
	marks := marksOf(bundled.Prepare([]Span{{Text: " a\tb", Style: code}}, Options{Preformatted: true}, nil).Break(wide)[0])
	if column := widthOf("a", code); marks[0].left != column || marks[1].left != tabStop*column {
		t.Errorf("columns of %d start at %d and %d", column, marks[0].left, marks[1].left)
	}
}

// Filling each line in turn, as a word processor does, would leave "cc" alone.
func TestBreaksAreChosenForTheWholeParagraph(t *testing.T) {
	code := inFamily("Source Code Pro")
	p := bundled.Prepare([]Span{{Text: "aaa bb cc ddddd", Style: code}}, Options{}, nil)
	expect(t, read(p.Break(Measure{Width: widthOf("aaa bb", code)})), "aaa", "bb cc", "ddddd")
}

func TestHyphensAreUsedButDoNotPileUp(t *testing.T) {
	p := bundled.Prepare(plain(prose), justified, nil)
	hyphens := 0
	for width := 170 * pt; width < 260*pt; width += pt {
		row := 0
		for _, line := range p.Break(Measure{Width: width}) {
			if row++; !line.Hyphenated {
				row = 0
			} else if hyphens++; row > 3 {
				t.Errorf("%d hyphens in a row at %d", row, width)
			}
		}
	}
	if hyphens < 30 {
		t.Errorf("only %d hyphens", hyphens)
	}
}

func TestTitlesAreBalanced(t *testing.T) {
	p := bundled.Prepare(plain("The Guild of Thieves and its Law"), Options{Align: style.AlignCenter}, nil)
	expect(t, read(p.Break(Measure{Width: p.MaxWidth - pt})), "The Guild of", "Thieves and its Law")
}

func TestTooWideWordIsCutAndSaid(t *testing.T) {
	lines := bundled.Prepare(plain("xxxxxxxxxx"), Options{}, nil).Break(Measure{Width: widthOf("xxxxxx", body)})
	expect(t, read(lines), "xxxxxx", "xxxx")
	if !lines[0].TooWide {
		t.Error("the cut is not reported")
	}
}

func TestIndentAndInset(t *testing.T) {
	lines := bundled.Prepare(plain(prose), justified, nil).Break(Measure{Width: 200 * pt, Indent: 5 * pt, Inset: 30 * pt, InsetLines: 2})
	for i, want := range []style.Length{35 * pt, 30 * pt, 0} {
		if got := marksOf(lines[i])[0].left; got != want {
			t.Errorf("line %d starts at %d, want %d", i, got, want)
		}
	}
}

func TestObjectsWrapLikeWords(t *testing.T) {
	var left, drawnWidth style.Length
	icon := &Object{Width: 30 * pt, Ascent: 20 * pt, Draw: func(items canvas.List, at style.Point, width style.Length) canvas.List {
		left, drawnWidth = at.X, width
		return items
	}}
	spans := []Span{{Text: "you must pay 3", Style: body}, {Object: icon, Style: body}, {Text: ".", Style: body}}
	p := bundled.Prepare(spans, Options{}, nil)
	lines := p.Break(Measure{Width: widthOf("you must pay 3", body) + pt})
	if texts := read(lines); len(lines) != 2 || !strings.HasSuffix(texts[1], "3.") || left == 0 {
		t.Fatalf("the icon left its number and full stop: %q", texts)
	}
	if lines[0].Height() != body.Leading || lines[1].Ascent != icon.Ascent {
		t.Errorf("heights %d and %d", lines[0].Height(), lines[1].Height())
	}
	icon.Fill = true
	marks := marksOf(bundled.Prepare(spans, Options{}, nil).Break(Measure{Width: 300 * pt})[0])
	if end := marks[len(marks)-1]; end.left != left+drawnWidth || end.right < 300*pt-5 {
		t.Errorf("the blank ends at %d and the line at %d", left+drawnWidth, end.right)
	}
}

func TestLateTextClosesUp(t *testing.T) {
	var page string
	spans := []Span{{Text: "page ", Style: body}, {Text: "000", Style: body, Late: &page}, {Text: ".", Style: body}}
	lines := bundled.Prepare(spans, Options{}, nil).Break(Measure{Width: ample})
	page = "7"
	expect(t, read(lines), "page 7.")
	if marks := marksOf(lines[0]); marks[2].left != marks[1].right {
		t.Errorf("a gap from %d to %d", marks[1].right, marks[2].left)
	}
}

func TestLinksAndTagsFollowTheirWords(t *testing.T) {
	spans := []Span{{Text: "see ", Style: body}, {Text: "the\nrules", Style: body, Link: &canvas.Link{URL: "u"}, Tag: 1}, {Style: body, Tag: 2}}
	for i, line := range bundled.Prepare(spans, Options{}, nil).Break(Measure{Width: ample}) {
		items, marks := line.Draw(nil, style.Point{}), marksOf(line)
		word, link := marks[len(marks)-1], items[len(items)-1].(*canvas.Link)
		if link.Rect.X != word.left || link.Rect.X+link.Rect.W != word.right || !slices.Equal(line.Tags(), []int{1, 2}[:i+1]) {
			t.Errorf("line %d: link %+v, tags %v", i, link.Rect, line.Tags())
		}
	}
}

const russian = "Смотритель сообщит о наиболее вероятных действиях, предпринятых противниками или монстрами. В начале боя " +
	"каждый персонаж должен сделать спасбросок, чтобы действовать раньше своих противников."

func TestCyrillicIsHyphenatedWithoutItsLanguage(t *testing.T) {
	lines := bundled.Prepare(plain(russian), justified, nil).Break(Measure{Width: 150 * pt})
	if !slices.ContainsFunc(lines, func(line Line) bool { return line.Hyphenated }) {
		t.Error(read(lines))
	}
}

func TestNoLineIsLeftHalfEmptyToSpareTheOthers(t *testing.T) {
	p := bundled.Prepare(plain(russian), Options{Align: style.AlignJustify}, nil)
	for width := 200 * pt; width < 260*pt; width += pt {
		lines := p.Break(Measure{Width: width})
		if slices.ContainsFunc(lines[:len(lines)-1], func(line Line) bool { return line.Width < width*6/10 }) {
			t.Errorf("%v: %q", width, read(lines))
		}
	}
}
