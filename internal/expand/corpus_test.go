package expand

import (
	"encoding/json"
	"html"
	"os"
	"regexp"
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/markdown"
	"kitpress/internal/source"
	"kitpress/internal/testenv"
	"kitpress/layout/doc"
)

// printed returns all the text of a tree, and that of it which is not code.
func printed(blocks []doc.Block) (all, prose string) {
	var everything, words strings.Builder
	for block := range doc.All(blocks) {
		switch block := block.(type) {
		case *doc.Code:
			everything.WriteString(block.Text + "\n")
		case *doc.Picture:
			everything.WriteString(block.Image.Alt + "\n")
		}
		for spans := range doc.Texts(block) {
			for _, span := range spans {
				text := doc.Plain([]doc.Span{span})
				if span.Kind == doc.InlineImage {
					text = " " + span.Inset.Image.Alt + " "
				}
				if everything.WriteString(text); span.Marks&doc.Mono == 0 {
					words.WriteString(text)
				}
			}
			everything.WriteString("\n")
			words.WriteString("\n")
		}
	}
	return everything.String(), words.String()
}

var (
	word   = regexp.MustCompile(`\pL{2,}`)
	tag    = regexp.MustCompile(`(?s)<!--.*?-->|<\?.*?\?>|<!\[CDATA.*?\]\]>|<style.*?(?:</style>|\z)|<script.*?</script>|<[/!]?[a-zA-Z](?:[^<>']|'[^']*')*>`)
	unseen = regexp.MustCompile(`(?s)\{\{footnote [^}]*|<div class='footnote'>[^<]*|<details[^>]*markdown.*?\{:toc\}|\A\s*` + "```css.*?```" + `|\]\([^)\n]*\)|\{\{(?:[^\s{}"]|"[^"]*")*|:::\w+|:fas_|\{[^{}\n]*\}|\\(?:page|column)|(?m:^\[[^\]\n]*\]: [^\n]*)|` + "```\\w+")
	markup = regexp.MustCompile(`\*\*.*\*\*|</?(?:br|hr|td|tr|div|span|img|a|b|i)\b|\{:|\{\{|\}\}|\]\(|\[\[|\|\s*-{3}|&[a-z]+;|\\(?:page|column)|(?m:^##+ |^\||^:::)`)
)

// lost returns the words of want that got has less often.
func lost(want, got string) (missing []string) {
	counts := map[string]int{}
	for _, w := range word.FindAllString(got, -1) {
		counts[w]++
	}
	for _, w := range word.FindAllString(want, -1) {
		// Markup inside a word parts it in the source alone.
		if counts[w]--; counts[w] == -1 && strings.Count(got, w) < strings.Count(want, w) {
			missing = append(missing, w)
		}
	}
	return missing
}

func sharedFixture(t testing.TB, folder string) *fixture {
	root, err := source.Open(testenv.Shared(t, folder))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { root.Close() })
	return fixtureOver(false, root)
}

func TestRealRulebooksKeepTheirWordsAndLoseTheirMarkup(t *testing.T) {
	f := sharedFixture(t, "corpus")
	names, _ := f.Root.Walk(".", nil)
	for _, name := range names {
		if !kit.IsMarkdown(name) {
			continue
		}
		file, _ := f.Root.Text(name)
		all, prose := printed(f.File(f.job, name))
		body := strings.Replace(file.Text, markdown.Front(file).Text, "", 1)
		if missing := lost(html.UnescapeString(tag.ReplaceAllString(unseen.ReplaceAllString(body, " "), " ")), all); len(missing) > 0 {
			t.Errorf("%s loses %q", name, missing)
		}
		for line := range strings.Lines(prose) {
			if at := markup.FindStringIndex(line); at != nil {
				t.Errorf("%s prints %q", name, line[max(0, at[0]-40):min(len(line), at[1]+40)])
			}
		}
	}
	for _, problem := range f.Problems.All() {
		if problem.Severity == diag.Error {
			t.Error(problem)
		}
	}
}

func TestCommonMarkExamples(t *testing.T) {
	content, err := os.ReadFile(testenv.Shared(t, "corpus/commonmark/spec.json"))
	var examples []struct {
		Markdown, HTML string
		Example        int
	}
	if err != nil || json.Unmarshal(content, &examples) != nil || len(examples) != 655 {
		t.Fatalf("read %d examples: %v", len(examples), err)
	}
	for _, example := range examples {
		f := newFixture(false, map[string]string{"a.md": example.Markdown})
		all, _ := printed(f.File(f.job, "a.md"))
		if example.Example == 186 || example.Example == 193 {
			example.HTML = "" // here an indented tag after a blank line is a tag, not code
		}
		if missing := lost(html.UnescapeString(tag.ReplaceAllString(example.HTML, " ")), all); len(missing) > 0 || f.Problems.Failed() {
			t.Errorf("example %d, %q, loses %q: %v", example.Example, example.Markdown, missing, f.Problems.All())
		}
	}
}

func BenchmarkLargeBook(b *testing.B) {
	f := sharedFixture(b, "bench")
	b.ReportAllocs()
	for b.Loop() {
		New(f.Env).File(f.job, "srd.md")
	}
}

func BenchmarkCard(b *testing.B) {
	f := newFixture(true, map[string]string{"a.md": "{{ markdown(effect) }}\n\nTurns: {{ turns }}\n"})
	f.job.Scope = f.job.Scope.With("effect", eval.Text("Deal **2 damage** to a rival's mount, then draw a card."))
	b.ReportAllocs()
	for b.Loop() {
		f.File(f.job, "a.md")
	}
}
