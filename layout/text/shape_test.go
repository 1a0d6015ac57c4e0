package text

import (
	"slices"
	"strings"
	"testing"

	"kitpress/fonts"
	"kitpress/internal/diag"
	"kitpress/layout/style"
)

func TestEveryBundledFaceDraws(t *testing.T) {
	for _, f := range fonts.Faces() {
		s := styled(func(s *style.Text) { s.Family, s.Weight, s.Italic = f.Family, f.Weight, f.Italic })
		marks, problems := set(bundled, "1", s, "")
		if len(problems) > 0 {
			t.Errorf("%s: %v", f.File, problems)
		}
		expect(t, fontsOf(marks), fileStem(f.File))
		if marks[0].run.Font.Outline(glyphsOf(marks)[0]) == nil {
			t.Errorf("%s draws nothing", f.File)
		}
		if m := bundled.Metrics(s); m.CapHeight < 6*pt || m.CapHeight > 8*pt || m.Descent < 0 {
			t.Errorf("%s: %+v", f.File, m)
		}
	}
}

func TestKerning(t *testing.T) {
	if pair, apart := widthOf("AV", body), widthOf("A", body)+widthOf("V", body); pair > apart-pt/4 {
		t.Errorf("AV is %d wide, and A and V %d", pair, apart)
	}
}

func TestLigatures(t *testing.T) {
	tracked := styled(func(s *style.Text) { s.Tracking = 100 })
	for _, c := range []struct {
		text, language string
		style          *style.Text
		glyphs         int
	}{
		{"fire", "en", body, 3},
		{"fire", "en", tracked, 4},
		{"fire", "en", inFamily("Source Code Pro"), 4},
		{"finden", "de", body, 5},
		{"Tiefinsel", "de", body, 9},
	} {
		if marks, _ := set(bundled, c.text, c.style, c.language); len(glyphsOf(marks)) != c.glyphs {
			t.Errorf("%s in %s has %d glyphs, want %d", c.text, c.style.Family, len(glyphsOf(marks)), c.glyphs)
		}
	}
}

func TestFigures(t *testing.T) {
	with := func(f style.Figures) *style.Text { return styled(func(s *style.Text) { s.Figures = f }) }
	if tabular := with(style.Tabular); widthOf("111", tabular) != widthOf("800", tabular) {
		t.Error("tabular figures differ in width")
	}
	height := func(s *style.Text) (top style.Length) {
		marks, _ := set(bundled, "1", s, "")
		for _, segment := range marks[0].run.Font.Outline(glyphsOf(marks)[0]) {
			top = max(top, segment.To.Y)
		}
		return top
	}
	if lining, old := height(body), height(with(style.OldStyle)); lining < old*11/10 {
		t.Errorf("a lining 1 is %d high, and an old-style one %d", lining, old)
	}
}

func TestCapitalsKeepTheTypedText(t *testing.T) {
	capitals := styled(func(s *style.Text) { s.Case = style.Capitals })
	for _, c := range [][3]string{{"en", "straße", "STRASSE"}, {"tr", "iki", "İKİ"}, {"el", "λόγος", "ΛΟΓΟΣ"}} {
		got, _ := set(bundled, c[1], capitals, c[0])
		want, _ := set(bundled, c[2], capitals, c[0])
		if !slices.Equal(glyphsOf(got), glyphsOf(want)) || got[0].Word.Text != c[1] {
			t.Errorf("%s is not drawn as %s, or copies as %q", c[1], c[2], got[0].Word.Text)
		}
	}
}

func TestSmallCapitalsAreRealWhereTheFontHasThem(t *testing.T) {
	for _, c := range []struct {
		family, text string
		real         bool
	}{{"Alegreya", "orc", true}, {"Special Elite", "orc", false}, {"Exo 2", "μπ", false}} {
		small, problems := set(bundled, c.text, styled(func(s *style.Text) { s.Family, s.Case = c.family, style.SmallCapitals }), "")
		lower, _ := set(bundled, c.text, inFamily(c.family), "")
		if len(problems) > 0 || slices.Equal(glyphsOf(small), glyphsOf(lower)) || (small[0].run.Size == body.Size) != c.real {
			t.Errorf("%+v: glyphs %v at %d, %v", c, glyphsOf(small), small[0].run.Size, problems)
		}
	}
}

func TestFallback(t *testing.T) {
	for _, c := range []struct{ family, text, fonts string }{
		{"Alegreya", "Ελληνικά Привет 10\u2011foot 5\u202fm", "Alegreya-Regular"},
		{"Alegreya", "a⚄b", "Alegreya-Regular DejaVuSans-Regular Alegreya-Regular"},
		{"Alegreya", "🐉 👨‍👩‍👧 🇬🇧 1️⃣ ❤️", "NotoEmoji-Regular"},
		{"Cinzel", "Привет", "Alegreya-Regular"},
		{"Exo 2", "μπάλα", "AlegreyaSans-Regular"}, // although Exo 2 has μ and π
		{"Alegreya", "שלום مرحبا", "DejaVuSans-Regular"},
	} {
		marks, problems := set(bundled, c.text, inFamily(c.family), "")
		expect(t, fontsOf(marks), strings.Fields(c.fonts)...)
		if len(problems) > 0 || slices.Contains(glyphsOf(marks), 0) {
			t.Errorf("%s: %v, %v", c.text, glyphsOf(marks), problems)
		}
	}
}

func TestMissingGlyphIsAProblemWithAPlace(t *testing.T) {
	var problems diag.List
	at := (&diag.File{Name: "rules.md", Text: "\né a\U0010fffdb"}).At(2, 3)
	lines := bundled.Prepare([]Span{{Text: "a\U0010fffdb", Style: body, Pos: at}}, Options{}, &problems).Break(Measure{Width: ample})
	expect(t, read(lines), "a\U0010fffdb")
	if all := problems.All(); len(all) != 1 || all[0].Pos != at.File.At(2, 4) || !strings.Contains(all[0].Message, "U+10FFFD") {
		t.Errorf("got %v", all)
	}
}
