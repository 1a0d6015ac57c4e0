package expand

import (
	"flag"
	"fmt"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/eval"
	"kitpress/layout/doc"
)

func init() { flag.Set("rapid.seed", "1") }

func TestMultiplyingIsRefused(t *testing.T) {
	doubling := map[string]string{"a.md": `{{ include("0.md") }}`, "12.md": "- word\n- word"}
	for i := range 12 {
		doubling[fmt.Sprint(i, ".md")] = strings.Repeat(fmt.Sprintf("{{ include('%d.md') }}\n\n", i+1), 9)
	}
	loops := func(body string) map[string]string {
		return map[string]string{"a.md": "::: each a in 1..9000\n::: each b in 1..9000\n" + body + "\n:::\n:::"}
	}
	for name, files := range map[string]map[string]string{
		"includes":     doubling,
		"empty loops":  loops(""),
		"long text":    loops(strings.Repeat("word ", 9000)),
		"calculations": loops("{{ sum(1..90000) }}"),
		"filters":      loops("::: each c in 1..9000 where c < 0\n:::"),
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(true, files)
			f.File(f.job, "a.md")
			if all := f.Problems.All(); len(all) != 1 || !strings.Contains(all[0].Message, "limit of 1000000") || all[0].Pos.Line == 0 {
				t.Errorf("the problems are %v", all)
			}
		})
	}
}

func TestValuesNeverChangeTheMarkdownRoundThem(t *testing.T) {
	const text = "# A {{ v }} z\n\n- **A {{ v }} z**\n\n| A {{ v }} z | b |\n|---|---|\n\n::: note A {{ v }} z\n:::\n"
	f := newFixture(true, map[string]string{"a.md": text})
	with := func(value string) string {
		job := f.job
		job.Scope = job.Scope.With("v", eval.Text(value))
		return dump(f.File(job, "a.md"))
	}
	pieces := []string{"*", "**", "_", "`", "|", "#", "[", "](x)", "<b>", "{{ 1 }}", ":::", ":crown:", `"`, "'", "--", `\`, "&amp;", "a=b", "Table:"}
	plain := with("VALUE")
	rapid.Check(t, func(t *rapid.T) {
		value := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 6).Draw(t, "value"), "")
		if got, want := with(value), strings.ReplaceAll(plain, "VALUE", value); got != want {
			t.Fatalf("got:\n%s\nwant:\n%s", got, want)
		}
	})
}

// Trees are shared, so a pass that changed one would show here, or to the race detector.
func TestReadersDoNotDisturbEachOther(t *testing.T) {
	for _, file := range caseFiles() {
		for _, c := range readCases(t, file) {
			f, names := c.fixture(strings.Clone)
			job := f.job
			job.Scope, job.Secret = job.Scope.WithReads(nil), nil
			var results [3]string
			var readers sync.WaitGroup
			for i := range results {
				readers.Go(func() { results[i] = dump(f.Book(job, names)) })
			}
			readers.Wait()
			for _, got := range results {
				if !strings.HasPrefix(c.want+"\n", got) {
					t.Errorf("%s: one reader gets\n%s", c.title, got)
				}
			}
		}
	}
}

func TestAnIncludedFileIsParsedOnce(t *testing.T) {
	f := newFixture(true, map[string]string{"a.md": `{{ include("b.md") }}`, "b.md": "One.\n\nTwo."})
	if first, second := f.File(f.job, "a.md"), f.File(f.job, "a.md"); first[0].(*doc.Paragraph) != second[0] {
		t.Error("two readers do not share a paragraph")
	}
}

func TestAValueIsFinishedForEachDocument(t *testing.T) {
	f := newFixture(true, map[string]string{"a.md": "# Top\n\n{{ part }}", "b.md": "::: secret\n\"[Up](#top)\"\n:::"})
	expression, _ := eval.Parse(`include("b.md")`, f.Root.Place("kit.yaml"))
	part, err := expression.Eval(f.job.Scope)
	if err != nil {
		t.Fatal(err)
	}
	f.job.Scope = f.job.Scope.With("part", part)
	for language, quoted := range map[string]string{"en": "“‹→a.md:1 Up›”", "de": "„‹→a.md:1 Up›“"} {
		f.job.Language, f.notes = language, nil
		if got, want := f.result(f.File(f.job, "a.md")), "h1 Top\nbox secret\n  "+quoted+"\n! secret box at b.md:1:1\n"; got != want {
			t.Errorf("got:\n%s\nwant:\n%s", got, want)
		}
	}
}
