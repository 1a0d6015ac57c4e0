package build

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kitpress/internal/testenv"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// wordsOf returns what stands on an item's pages or on the fronts of its pieces.
func wordsOf(b *Build, item string) string {
	var words []string
	add := func(items canvas.List) {
		for _, word := range testenv.Words(items) {
			words = append(words, word.Text)
		}
	}
	for _, run := range b.Runs {
		for _, thing := range run.Things {
			if run.Item.Name == item && thing.Piece != nil {
				add(thing.Piece.Front.Items)
			} else if run.Item.Name == item {
				for _, page := range thing.Book.Pages {
					add(page.Items)
				}
			}
		}
	}
	return strings.Join(words, " ")
}

func fieldNames(items canvas.List) (names []string) {
	for item := range items.All(func(*canvas.Form) bool { return false }) {
		if field, ok := item.(*canvas.Field); ok {
			names = append(names, field.Name)
		}
	}
	return names
}

func formKit(settings, body string) files {
	return files{"kit.yaml": "title: Game\n" + settings, "form.md": "---\ntemplate: sheet\n---\n" + body}
}

func formPages(t *testing.T, settings, body string) []*canvas.Page {
	t.Helper()
	b := built(t, formKit(settings, body))
	if problems := printed(b); problems != "" {
		t.Fatal(problems)
	}
	return b.Runs[0].Things[0].Book.Pages
}

const everyPart = `::: nameplate icon=lion label=Sheet
- Name
- Player: Łucja Dvořák
:::

## Qualities *roll d6*

::: scores
- :lion: Courage *d6*: 12
- Wits
:::

::: side-by-side 2 3
## Class

::: choices ticked=elf
- Elf *tall*
- [x] Dwarf
- Bard
:::

\column

## Life

::: track size=10 full=4 left=2 label=Full
:::
:::

## Gear

::: write-in rows=2
| Item | Weight |
|---|:-:|
| Rope | |
:::

Wounds: {{ boxes(3, 1) }} Luck {{ boxes(1, 0, "Fate") }} {{ field("Home") }}

## Notes

{{ lines(2, "Owes money") }}
`

func TestWhatIsEmptyIsAFieldWithAName(t *testing.T) {
	t.Parallel()
	want := []string{"Name", "Wits", "Class Bard", "Life 1", "Life 2", "Gear 1 Weight", "Gear 2 Item", "Gear 2 Weight",
		"Wounds 2", "Wounds 3", "Fate 1", "Home", "Notes 2"}
	for _, settings := range []string{"", "theme: scifi", "theme: plain", "ink: low", "paper: a5", "large-print: true", "theme: plain\nlarge-print: true"} {
		var got []string
		for i, page := range formPages(t, settings, everyPart) {
			got = append(got, fieldNames(page.Items)...)
			testenv.Legible(t, i+1, testenv.Words(page.Items), style.Rect{W: page.Size.W, H: page.Size.H})
		}
		if !slices.Equal(got, want) {
			t.Errorf("with %q the fields are %q", settings, got)
		}
	}
	if got := fieldNames(formPages(t, "fillable: false", everyPart)[0].Items); got != nil {
		t.Errorf("a sheet for paper has the fields %q", got)
	}
}

func TestPartsStandSideBySideWhereThereIsRoom(t *testing.T) {
	t.Parallel()
	place := func(settings string) (left, right style.Rect) {
		words := testenv.Words(formPages(t, settings, "::: side-by-side 1 2\nLeft\n\n\\column\n\nRight\n:::\n")[0].Items)
		find := func(text string) style.Rect {
			return words[slices.IndexFunc(words, func(w testenv.Word) bool { return w.Text == text })].Rect
		}
		return find("Left"), find("Right")
	}
	// A third of 182 mm less the gap, and the gap.
	if left, right := place(""); left.Y != right.Y || right.X-left.X < style.MM(65) || right.X-left.X > style.MM(66) {
		t.Errorf("the parts are at %v and %v", left, right)
	}
	if left, right := place("large-print: true"); left.X != right.X || left.Y >= right.Y {
		t.Errorf("in large print the parts are at %v and %v", left, right)
	}
}

func TestLongListGoesOnToAnotherPage(t *testing.T) {
	t.Parallel()
	for _, count := range []int{0, 4, 5, 18, 19, 90} {
		pages := formPages(t, "", fmt.Sprintf("## Gear\n\n::: write-in rows=4\n::: each n in 1..%d\n- thing{{ n }}\n:::\n:::\n\nAfter\n", count))
		next := 1
		for i, page := range pages {
			words := testenv.Words(page.Items)
			testenv.Legible(t, i+1, words, style.Rect{W: page.Size.W, H: page.Size.H})
			for _, word := range words {
				if word.Text == fmt.Sprint("thing", next) && (i == 0) == (next <= 4) {
					next++
				} else if strings.HasPrefix(word.Text, "thing") || word.Text == "After" && i > 0 || word.Text == "continued" && count <= 4 {
					t.Errorf("of %d items, page %d has %s", count, i+1, word.Text)
				}
			}
		}
		if next != count+1 || (len(pages) > 1) != (count > 4) {
			t.Errorf("of %d items, %d are printed on %d pages", count, next-1, len(pages))
		}
	}
}

func TestMistakesInSheetParts(t *testing.T) {
	t.Parallel()
	for body, want := range map[string]string{
		"::: track full=5 left=6\n:::":                 "left: a whole number from 0 to 5",
		"::: track size=100000000\n:::":                "up to 500",
		"::: track size=2.5\n:::":                      "whole number",
		"::: track across=7\n:::":                      "in fives",
		"::: track size=lots\n:::":                     "lots",
		"::: choices ticked=Orc\n- Elf\n:::":           "no box to tick for Orc",
		"::: fields widths=\"1 2\"\n- Name\n:::":       "one number for each line",
		"::: write-in rows=0\n:::":                     "from 1 to 100",
		"::: scores\nWits\n:::":                        "holds one list",
		"::: scores\n- Wits\n  - Cunning\n:::":         "one line of text",
		"::: scores\n| A | B |\n|-|-|\n| 1 | 2 |\n:::": "holds a list",
		"::: side-by-side 1 2\nAlone\n:::":             "for each part",
		"{{ blank(3) }}":                               "blank takes a table",
	} {
		if got := printed(built(t, formKit("", body+"\n"))); !strings.Contains(got, want) || !strings.Contains(got, "form.md:") || strings.Count(got, "error:") != 1 {
			t.Errorf("%q gives:\n%s", body, got)
		}
	}
}

// MuPDF draws what is typed into the first file. The second holds only the
// values, so that poppler must draw them itself.
const fillByName = `var typed = {"Name": scriptArgs[3], "Weapons 2 Weapon": scriptArgs[4]};
var doc = new PDFDocument(scriptArgs[0]), bare = new PDFDocument(scriptArgs[0]);
var form = bare.getTrailer().Root.AcroForm, widgets = doc.loadPage(0).getWidgets();
form.NeedAppearances = true;
for (var i = 0; i < widgets.length; i++) {
	var name = widgets[i].getLabel();
	print(form.Fields[i].T.asString());
	if (typed[name]) {
		widgets[i].setTextValue(typed[name]);
		widgets[i].update();
		form.Fields[i].V = bare.newString(typed[name]);
		form.Fields[i].delete("AP");
	}
}
doc.save(scriptArgs[1]);
bare.save(scriptArgs[2]);`

func TestTwoReadersTakeAccentedNames(t *testing.T) {
	t.Parallel()
	run := func(program string, args ...string) string {
		out, err := exec.Command(testenv.Program(t, program), args...).Output()
		if err != nil {
			t.Fatalf("%s %v: %v", program, args, err)
		}
		return string(out)
	}
	b, dir := built(t, example(t, "all-seeing-eye")), t.TempDir()
	at := func(name string) string { return filepath.Join(dir, name) }
	for i, file := range b.Encode(b.Files) {
		if name := b.Files[i].Path; name == "fillable-sheet.pdf" || name == "blank-sheet.pdf" {
			if err := os.WriteFile(at(name), file.Data, 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	for name, form := range map[string]string{"fillable-sheet.pdf": "Form: AcroForm", "blank-sheet.pdf": "Form: none"} {
		if info := strings.Join(strings.Fields(run("pdfinfo", at(name))), " "); !strings.Contains(info, form) || !strings.Contains(info, "JavaScript: no") {
			t.Errorf("%s: %s", name, info)
		}
	}
	typed := []string{"Zoë Ødegård-Núñez", "Épée à deux mains"}
	files{"fill.js": fillByName}.writeTo(t, dir)
	names := strings.Split(strings.TrimSpace(run("mutool", "run", at("fill.js"), at("fillable-sheet.pdf"), at("drawn.pdf"), at("bare.pdf"), typed[0], typed[1])), "\n")
	for _, want := range []string{"Courage", "Class Elf", "Life Points Full", "Life Points 45", "Astral Energy 30", "Load 7 Weight", "Gold", "Notes 4"} {
		if !slices.Contains(names, want) {
			t.Errorf("no field is named %q", want)
		}
	}
	if slices.Sort(names); len(slices.Compact(slices.Clone(names))) != len(names) {
		t.Errorf("names recur among %q", names)
	}
	for reader, text := range map[string]string{
		"mutool":                run("mutool", "draw", "-F", "txt", at("drawn.pdf")),
		"poppler, after mutool": run("pdftotext", at("drawn.pdf"), "-"),
		"poppler":               run("pdftotext", at("bare.pdf"), "-"),
	} {
		for _, want := range typed {
			if strings.Count(text, want) != 1 {
				t.Errorf("%s does not show %q once:\n%s", reader, want, text)
			}
		}
	}
}
