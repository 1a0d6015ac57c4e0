package build

import (
	"fmt"
	"testing"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// sampler uses every built-in document template and box.
func sampler(settings string) files {
	const body = "::: ratings Muscle=5 Hit-Points=110 split=1\n:::\n\n::: aside At a glance\nAside.\n:::\n\n## Section\n\nText.\n\n" +
		"::: note Title icon=compass\nNote.\n:::\n\n::: example\nExample.\n:::\n\n::: read-aloud\nAloud.\n:::\n\n::: secret note=Hush\nSecret.\n:::\n\n" +
		"::: goal number=1 reward=+20 unit=Prestige\nGoal.\n:::\n\n::: person Ann icon=crown color=blue label=Watch\nPerson.\n:::\n\n" +
		"::: statblock Sarn subtitle=Officer corner=3 STR=9\nStats.\n:::\n\n::: packed Dice count=2 note=Red detail=Bought\n:::\n\n" +
		"::: matrix\n| | A | B |\n|---|---|---|\n| A | {{ tint(\"Hit\", \"good\") }} | {{ tint(\"Both\", \"heavy\") }} |\n| B | 1 | 2 |\n| C | 3 | 4 |\n:::\n"
	all := files{"kit.yaml": "title: Lights of the Harbour\ncredits: By the committee\nbooklet: false\n" + settings}
	for _, name := range []string{"book", "booklet", "briefing", "handout", "sheet"} {
		all[name+".md"] = "---\ntemplate: " + name + "\ntitle: Tides\nsubtitle: And currents\nlabel: Rules\nicon: anchor\nreaders: control\ncover: true\ncontents: true\n---\n" +
			"# :anchor: High Water\n\n" + body + "\n# Low Water\n\n" + body
	}
	return all
}

// drawn returns all that the pages of the kit's items draw.
func drawn(t *testing.T, kitFiles files) (items canvas.List) {
	t.Helper()
	b := built(t, kitFiles)
	if problems := printed(b); problems != "" {
		t.Fatal(problems)
	}
	var add func(canvas.List)
	add = func(list canvas.List) {
		for _, item := range list {
			switch item := item.(type) {
			case *canvas.Group:
				add(item.Items)
			case *canvas.Use:
				add(item.Form.Items)
			default:
				items = append(items, item)
			}
		}
	}
	for _, run := range b.Runs {
		for _, page := range run.Things[0].Book.Pages {
			add(page.Items)
		}
	}
	return items
}

func fills(items canvas.List, color style.Color) (n int) {
	for _, item := range items {
		if shape, ok := item.(*canvas.Shape); ok && shape.Fill == color {
			n++
		}
	}
	return n
}

func TestEveryThemeSuitsEveryPaper(t *testing.T) {
	t.Parallel()
	for _, theme := range []string{"fantasy", "scifi", "plain"} {
		for _, edition := range []string{"paper: a4", "paper: letter", "paper: a5", "paper: half-letter", "ink: low", "large-print: true"} {
			t.Run(theme+" "+edition, func(t *testing.T) {
				least := 7 * style.Pt
				if edition == "large-print: true" {
					least = 16 * style.Pt
				}
				for _, item := range drawn(t, sampler(fmt.Sprintf("theme: %s\n%s\n", theme, edition))) {
					if run, ok := item.(*canvas.Run); ok && run.Size < least {
						t.Errorf("text at %v is set in %v pt", run.At, run.Size.Points())
					}
				}
			})
		}
	}
}

func TestLowInkAndAUsersThemeChangeTheFills(t *testing.T) {
	t.Parallel()
	crimson, panel, green := style.RGB(0x8A1C2B), style.RGB(0xF8F2E4), style.RGB(0x1B5E20)
	usual, low := drawn(t, sampler("")), drawn(t, sampler("ink: low\n"))
	if fills(usual, panel) == 0 || fills(low, panel) != 0 {
		t.Errorf("%d panels, and %d in low ink", fills(usual, panel), fills(low, panel))
	}
	forest := drawn(t, sampler("theme: forest\n").with(files{
		"templates/forest.yaml": "extends: fantasy\ncolors:\n  accent: \"#1B5E20\"\n  second: \"#6D4C41\"\nfonts: {display: Alegreya Sans}\n",
	}))
	if fills(usual, crimson) == 0 || fills(forest, crimson) != 0 || fills(forest, green) == 0 {
		t.Errorf("the user's theme has %d crimson fills and %d green", fills(forest, crimson), fills(forest, green))
	}
}

func TestNarrowColumnsAreEased(t *testing.T) {
	t.Parallel()
	for settings, want := range map[string]int{"": 1, "paper: a5": 2, "paper: a5\ncolumns: 2": 1, "large-print: true\ncolumns: 2": 2} {
		b := built(t, files{"kit.yaml": "title: Tides\n" + settings, "rules.md": "Left.\n\n\\column\n\nRight.\n"})
		if got := len(b.Runs[0].Things[0].Book.Pages); got != want {
			t.Errorf("with %q, two columns' worth takes %d pages, want %d", settings, got, want)
		}
	}
}
