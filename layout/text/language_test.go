package text

import (
	"slices"
	"strings"
	"testing"

	"kitpress/layout/style"
)

func TestHyphenationFollowsTheLanguage(t *testing.T) {
	for _, c := range [][2]string{
		{"en", "ad-ven-turer"}, {"en", "(crea-ture’s),"}, {"de-CH", "Zau-ber-spruch"}, {"fr", "l’aven-tu-rier"},
		{"en", "rulebook.markdown"}, {"en", "SPELLCASTING"}, {"en", "2d6damage"}, {"xx", "adventurer"},
	} {
		word := strings.ReplaceAll(c[1], "-", "")
		got := word
		for _, at := range slices.Backward(bundled.hand(body, c[0], false).divisions(word)) {
			got = got[:at] + "-" + got[at:]
		}
		expect(t, []string{got}, c[1])
	}
}

func TestRightToLeft(t *testing.T) {
	p := bundled.Prepare(plain("אחת 25 שתיים big orc שלוש"), Options{}, nil)
	lines := p.Break(Measure{Width: 200 * pt})
	expect(t, read(lines), "שלוש big orc שתיים 25 אחת")
	marks := marksOf(lines[0])
	if first := marks[len(marks)-1]; !p.RightToLeft || first.right < 200*pt-5 || first.Word.Glyphs[0].From == 0 {
		t.Errorf("the first word ends at %d, with glyphs %v", first.right, first.Word.Glyphs)
	}
	expect(t, read(p.Break(Measure{Width: p.MaxWidth * 6 / 10})), "שתיים 25 אחת", "שלוש big orc")
	expect(t, read(bundled.Prepare(plain("say אחת שתיים now"), Options{}, nil).Break(Measure{Width: ample})), "say שתיים אחת now")
}

func TestBracketsAreMirrored(t *testing.T) {
	marks, _ := set(bundled, "(אב)", body, "he")
	opening, _ := set(bundled, "(", body, "en")
	if marks[0].Word.Text != ")" || glyphsOf(marks)[0] != glyphsOf(opening)[0] {
		t.Errorf("the leftmost mark is %+v", marks[0].Word)
	}
}

func TestArabicJoinsAcrossStyles(t *testing.T) {
	red := styled(func(s *style.Text) { s.Color = style.RGB(0xff0000) })
	whole, _ := set(bundled, "بكتب", body, "ar")
	spans := []Span{{Text: "ب", Style: body}, {Text: "كت", Style: red}, {Text: "ب", Style: body}}
	parts := marksOf(bundled.Prepare(spans, Options{Language: "ar"}, nil).Break(Measure{Width: ample})[0])
	if ids := glyphsOf(whole); ids[0] == ids[3] || !slices.Equal(glyphsOf(parts), ids) {
		t.Errorf("in one style %v, in two %v", ids, glyphsOf(parts))
	}
}

func TestJapaneseKeepsPunctuationToItsLetters(t *testing.T) {
	needEastAsianFonts(t)
	p := bundled.Prepare(plain("マスターは、「冒険者」たちが（地下）に入る前に、1d20を振ります。「待って！」「なぜ？」"), justified, nil)
	for width := 45 * pt; width < 200*pt; width += 7 * pt {
		lines := p.Break(Measure{Width: width})
		for i, text := range read(lines) {
			if strings.ContainsRune("、。」）ーっ！？d2", firstRune(text)) || strings.ContainsRune("「（", lastRune(text)) || lines[i].TooWide {
				t.Errorf("at %d: %q", width, text)
			}
		}
	}
}

func TestEastAsianPunctuationClosesUp(t *testing.T) {
	needEastAsianFonts(t)
	for text, want := range map[string]style.Length{"山、山": 30 * pt, "山。」山": 35 * pt, "山」「山": 35 * pt, "山。": 15 * pt, "山…": 20 * pt} {
		if got := widthOf(text, inFamily("Noto Serif CJK JP")); got != want {
			t.Errorf("%s is %d wide, want %d", text, got, want)
		}
	}
}

func TestIdeographsSuitTheLettersBesideThem(t *testing.T) {
	needEastAsianFonts(t)
	if got := widthOf("山", body); got != 9*pt {
		t.Errorf("an ideograph is %d wide", got)
	}
}

func TestJapaneseTitlesBreakBetweenPhrases(t *testing.T) {
	needEastAsianFonts(t)
	p := bundled.Prepare(plain("大きな冒険に必要なツールを準備する"), Options{Balance: true}, nil)
	expect(t, read(p.Break(Measure{Width: p.MaxWidth - pt})), "大きな冒険に必要な", "ツールを準備する")
}

func TestSystemFontsFollowTheLanguageAndAreSaid(t *testing.T) {
	needEastAsianFonts(t)
	for language, family := range map[string]string{"ja": "JP", "zh": "SC", "zh-TW": "TC", "ko": "KR"} {
		_, problems := set(bundled, "骨", body, language)
		if len(problems) != 1 || !strings.Contains(problems[0].Message, `"Noto Serif CJK `+family+`" comes from this computer`) {
			t.Errorf("%s: %v", language, problems)
		}
	}
}
