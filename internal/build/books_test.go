package build

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"kitpress/internal/testenv"
	"kitpress/layout/style"
)

// bookWords builds a book that must be legible, and returns its words and its file.
func bookWords(t *testing.T, kitFiles files) (string, []byte) {
	t.Helper()
	b := built(t, kitFiles.with(files{"kit.yaml": "title: Tides"}))
	encoded := b.Encode(b.Files)
	if len(b.Problems()) > 0 {
		t.Fatal(printed(b))
	}
	var all []string
	for i, page := range b.Files[0].Document.Pages {
		words := testenv.Words(page.Items)
		testenv.Legible(t, i+1, words, style.Rect{W: page.Size.W, H: page.Size.H})
		for _, word := range words {
			all = append(all, word.Text)
		}
	}
	return strings.Join(all, " "), encoded[0].Data
}

func TestFourteenColumnsInEveryEdition(t *testing.T) {
	row := strings.Repeat("| Thaumaturgy ", 14) + "|\n"
	table := strings.Repeat("| Head ", 14) + "|\n" + strings.Repeat("|-", 14) + "|\n" + strings.Repeat(row, 40)
	for _, edition := range []string{"theme: fantasy", "theme: scifi", "theme: plain", "paper: a5", "large-print: true", "orientation: landscape"} {
		words, _ := bookWords(t, files{"rules.md": "---\n" + edition + "\n---\n" + table})
		if n := strings.Count(words, "Thaumaturgy"); n < 14*40 {
			t.Errorf("%s: %d cells are whole", edition, n)
		}
	}
}

func TestRuleTextIsNotMarkup(t *testing.T) {
	const rule = "Pay $5 // or ~10 coins @ the bar, $6 and ~12 after dark"
	if words, _ := bookWords(t, files{"rules.md": rule}); !strings.Contains(strings.ReplaceAll(words, " ", ""), strings.ReplaceAll(rule, " ", "")) {
		t.Error(words)
	}
}

func TestDropCapitalCopiesWithItsWord(t *testing.T) {
	sentences := strings.Repeat(" The tide turns and the boats come home at dusk.", 90)
	_, pdf := bookWords(t, files{"rules.md": "---\ncover: true\n---\n# One\n\nWelcome aboard." + sentences + "\n\n# Two\n\nA lantern." + sentences})
	text := string(testenv.Output(t, pdf, "pdftotext", "-", "-"))
	for _, want := range []string{"Chapter Two", "Welcome aboard", "A lantern"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %.300q", want, text)
		}
	}
}

func TestMissingGlyphStopsAKit(t *testing.T) {
	b := built(t, files{"kit.yaml": "title: Tides", "rules.md": "A rune: \U0010FFF0"})
	if !b.Failed() || !strings.Contains(printed(b), "rules.md:1") {
		t.Error(printed(b))
	}
}

func TestPictureOnEveryPageIsStoredOnce(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 600, 600))); err != nil {
		t.Fatal(err)
	}
	_, pdf := bookWords(t, files{"images/map.png": picture.String(), "rules.md": strings.Repeat("![](images/map.png)\n\n\\page\n\n", 27)})
	if n := len(regexp.MustCompile(`/Subtype ?/Image`).FindAll(pdf, -1)); n != 1 {
		t.Errorf("stored %d times", n)
	}
}

func TestEachOfSeveralRandomTablesTypedAsOneHasItsHead(t *testing.T) {
	table := "|d4|Trait|\n|-|-|\n|1-4|brave|\n|**d100**|**Flaw**|\n"
	for i := range 100 {
		table += fmt.Sprintf("|%d|a flaw that is far too long to be folded, the %dth|\n", i+1, i)
	}
	words, _ := bookWords(t, files{"rules.md": table})
	if words = strings.ToLower(words); strings.Count(words, "trait") != 1 || strings.Count(words, "d100") < 2 {
		t.Errorf("%.300s", words)
	}
}

func TestRandomTableDoesNotRepeatItsHeading(t *testing.T) {
	words, _ := bookWords(t, files{"rules.md": "Text.\n\n### Coat\n\n|d2|Coat|\n|-|-|\n|1|Black|\n|2|Tan|\n"})
	if strings.Count(strings.ToLower(words), "coat") != 1 {
		t.Error(words)
	}
}
