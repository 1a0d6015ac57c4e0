package markdown

import (
	"fmt"
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/testenv"
	"kitpress/layout/doc"
)

// What each construct becomes is tested in ../expand/testdata.

func TestFrontMatter(t *testing.T) {
	for text, want := range map[string]string{
		"---\ntitle: A\n---\nBody":         "title: A\n",
		"\n--- \n# why\na: 1\n...\nBody":   "# why\na: 1\n",
		"---\n---\nBody":                   "",
		"---\nJust words.\n---\nBody":      "",
		"---\ntitle: A\nnever closed":      "",
		"Body\n---\ntitle: A\n---\n":       "",
		"---\ntitle: A\n---":               "title: A\n",
		"---\n**Note:** bold\n---\n# Body": "",
	} {
		if got := Front(&diag.File{Text: text}).Text; got != want {
			t.Errorf("%q has the front matter %q, want %q", text, got, want)
		}
	}
}

func TestPlacesCountCharactersFromTheTopOfTheFile(t *testing.T) {
	file := &diag.File{Name: "a.md", Text: "---\na: 1\n---\n> - Größe **und**\n>   ○ {{ size }}\n"}
	for block := range doc.All(Parse(file, Kit, nil)) {
		if paragraph, ok := block.(*doc.Paragraph); ok {
			if got := paragraph.Spans[len(paragraph.Spans)-1].Pos.Where(); got != "a.md:5:10" {
				t.Errorf("the expression stands at %s", got)
			}
			return
		}
	}
	t.Error("no paragraph")
}

func TestNestingIsLimited(t *testing.T) {
	for _, opening := range []string{"> ", "- ", "::: note\n", "::: if true\n", "<div>\n", "<table><tr><td>"} {
		for depth, refused := range map[int]bool{10: false, 5000: true} {
			problems := new(diag.List)
			Parse(&diag.File{Name: "a.md", Text: strings.Repeat(opening, depth) + "text\n"}, Kit, problems)
			all := problems.All()
			limited := false
			for _, problem := range all {
				limited = limited || strings.Contains(problem.Message, "limit of 40 levels")
			}
			if limited != refused || refused && len(all) > 1 {
				t.Errorf("%d of %q: refused is %v, with %d problems", depth, opening, limited, len(all))
			}
		}
	}
}

// Each takes some milliseconds, unless reading goes back over the text at each repetition.
func TestRepetitionIsReadQuickly(t *testing.T) {
	for _, unit := range []string{
		"word ", "line\n", "a **b** ", "*a ", "a* ", "_a *b ", "** a ", "**a** b* ", "~~a ", "[", "[a](", "[a] ", "![", "[[a ", "]", "](a b", "[a](<b", "`a ``", "` ", "<a ", "<!-- ", "a <!-- ", "a <?", "<b>", "&", "\\",
		"{{ a }} ", "{{ '", "{{ ( }} ", "{", "{: a ", "{% a ", "%% ", "^[", "^a ", "[^a] ", "[^a]: b\n", "[a]: b\n", ":a", "http://a ", "| a ", "| a |\n", "a | b\n", "|---|\n", "a :: b\n", "a\n: b\n\n",
		"- a\n", "# a\n", "<td>a", "<p>a</p>\n", "<a id=a></a> ", "![](a){width=1} ", "\\index{a} ", "\\index{", "::: note\n:::\n", "```\n", "é ",
	} {
		for _, mode := range []Mode{Foreign, Kit} {
			testenv.Linear(t, fmt.Sprintf("%q in mode %d", unit, mode), 100_000, func(size int) {
				Parse(&diag.File{Text: strings.Repeat(unit, size/len(unit))}, mode, nil)
			})
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"::: if a\n| a | {{ b }} |\n|--|:-:|\n| [c]({{ d }}) ||\n::: else\n> [!tip] e\n> f[^1]\n:::\n[^1]: g",
		"<table><tr><td rowspan=2>*a*<pre>b</pre></table>\n\n{{note,wide\n**a** :: b {{c d}}\n}}\n\\page\n- [ ] ![[a.png|3]] ^[b] %%c%%{: #d}",
	} {
		f.Add(seed, uint8(Kit))
		f.Add(seed, uint8(Foreign))
	}
	f.Fuzz(func(t *testing.T, text string, mode uint8) {
		file := &diag.File{Text: strings.ToValidUTF8(strings.ReplaceAll(text, "\r", "\n"), "")}
		lines := int32(1 + strings.Count(file.Text, "\n"))
		for block := range doc.All(Parse(file, Mode(mode%3), nil)) {
			if at := block.Place(); at.Line < 1 || at.Line > lines {
				t.Errorf("a %T stands on line %d of %d", block, at.Line, lines)
			}
			if paragraph, ok := block.(*doc.Paragraph); ok && len(paragraph.Spans) == 0 {
				t.Error("a paragraph is empty")
			}
		}
	})
}
