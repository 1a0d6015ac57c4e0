package build

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"kitpress/internal/diag"
)

func frontMatter(keys, body string) string { return "---\n" + keys + "\n---\n" + body + "\n" }

// numbered returns n copies of a text, each with its number for #.
func numbered(n int, text string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(strings.ReplaceAll(text, "#", fmt.Sprint(i)))
	}
	return all.String()
}

// alike returns n files of one text, each with its number for the # in name.
func alike(n int, name, text string) files {
	all := files{}
	for name := range strings.Lines(numbered(n, name+"\n")) {
		all[strings.TrimSpace(name)] = text
	}
	return all
}

func withHolders(n int, item string) files {
	return files{"kit.yaml": "packs: [roles]", "data/roles.csv": "name,n\n" + numbered(n, "r#,#\n"), "a.md": item}
}

func TestExcessIsRefusedWithItsLimitAndPlace(t *testing.T) {
	const long = "len(repeat('a', 1000000))"
	prose := strings.Repeat(strings.Repeat("word ", 400)+"\n\n", 100)
	wide := numbered(100, "c#,") + "\n" + strings.Repeat(strings.Repeat("1,", 100)+"\n", 14_000)
	for name, c := range map[string]struct {
		kit  files
		want string
	}{
		"steps over rows":    {files{"a.md": frontMatter("template: card\neach: n in 1..5000", "{{ "+long+" }}")}, `a.md:5:.* 120,000,000 steps`},
		"steps over items":   {alike(300, "i#.md", "{{ "+long+" }}"), `i\d+.md:1:.* 120,000,000 steps`},
		"steps over holders": {withHolders(5000, frontMatter("give:\n  roles: "+long+" > 0", "x")), `a.md:3:.* 120,000,000 steps`},
		"steps over tables":  {files{"kit.yaml": "tables:\n" + numbered(200, "  t#: {each: n in 1..90000}\n"), "a.md": "x"}, `kit.yaml:\d+:.* 120,000,000 steps`},
		"until":              {files{"a.md": frontMatter("let: {c: roll('d6')}\nuntil: c > 6", "x")}, `a.md:3:.* 20000 attempts`},
		"a costly pattern":   {files{"a.md": `{{ count(1..9000, repeat("a", 30000) matches "(a?){900}b") }}`}, `a.md:1:.* 50 million steps`},
		"text over rows":     {files{"a.md": frontMatter("each: n in 1..5000", prose)}, `a.md:\d+:.* 4,000,000 paragraphs`},
		"text over holders":  {withHolders(5000, frontMatter("give: {roles: 1}", "{{ holder.name }}\n\n"+prose)), `a.md:\d+:.* 4,000,000 paragraphs`},
		"lines to write on":  {files{"a.md": "::: each n in 1..9000\n{{ lines(400) }}\n:::"}, `a.md:1:.* 1000000 paragraphs`},
		"one paragraph":      {files{"a.md": `{{ repeat("word ", 500000) }}`}, `a.md:1:.* 2 MB`},
		"marks over files":   {alike(3, "i#.md", "```\n"+strings.Repeat("*", 900_000)+"\n```"), `i\d.md:1:.* 2,000,000 lines`},
		"a wide table":       {files{"a.md": strings.Repeat("|a", 201) + "|\n" + strings.Repeat("|-", 201) + "|"}, `a.md:1:.* 200 on a page`},
		"things over items":  {alike(2, "i#.md", frontMatter("template: counter\ncopies: 100001", "{{ serial() }}")), `i\d.md:1:.* 100,000 different`},
		"pages over rows":    {files{"a.md": frontMatter("each: n in 1..500", strings.Repeat("a\n\n\\page\n\n", 100))}, `a.md:1:.* 40,000 pages`},
		"pages of long text": {files{"a.md": frontMatter("each: n in 1..500\nfont-size: 72pt", strings.Repeat(strings.Repeat("word ", 100)+"\n\n", 100))}, `a.md:1:.* 40,000 pages`},
		"documents":          {files{"a.md": frontMatter("each: n in 1..40001", "a")}, `a.md:1:.* 40,000 pages`},
		"pages over packs":   {withHolders(5000, frontMatter("give: {roles: 1}", strings.Repeat("a\n\n\\page\n\n", 60))), `a.md:1:.* 250,000 pages`},
		"copies over items":  {alike(9, "i#.md", frontMatter("template: card\ncopies: 190000", "x")), `i2.md:1:.* 500,000 copies`},
		"holders":            {withHolders(10_001, "x"), `roles.csv:10002:.* 10,000 holders`},
		"pairs":              {withHolders(1300, frontMatter("template: card\neach: roles\ngive: {roles: holder.n == n}", "x")), `a.md:4:.* 1,500,000 pairs`},
		"cells over files":   {alike(4, "data/t#.csv", wide).with(files{"a.md": "x"}), `t2.csv: .* 4,000,000 cells`},
		"values":             {files{"kit.yaml": "values:\n" + numbered(1001, "  v#: 1\n"), "a.md": "x"}, `kit.yaml:1002:.* 1,000`},
		"short YAML values":  {files{"data/t.yaml": "[" + strings.Repeat("a,", 400_000) + "a]", "a.md": "x"}, `t.yaml:1:.* 400000`},
		"an include itself":  {files{"a.md": `{{ include("a.md") }}`}, `a.md:1:.* 20 levels`},
		"a value itself":     {files{"kit.yaml": `values: {v: "{{ v }}"}`, "a.md": "{{ v }}"}, `kit.yaml:1:.* from itself`},
		"a box itself":       {files{"templates/b.yaml": "kind: box\nbox: {text: \"::: b\\n:::\\n\\n::: b\\n:::\"}", "a.md": "::: b\n:::"}, `b.yaml:2:.* 5 levels`},
	} {
		t.Run(name, func(t *testing.T) {
			b := built(t, files{"kit.yaml": "title: Game"}.with(c.kit))
			if all := b.Problems(); !b.Failed() || len(all) != 1 || !regexp.MustCompile(c.want).MatchString(all[0].Error()) {
				t.Errorf("want %s, got:\n%.2000s", c.want, printed(b))
			}
		})
	}
}

func TestAMistakeInEveryRowStopsTheBuild(t *testing.T) {
	b := built(t, files{"kit.yaml": "", "a.md": "x", "data/t.csv": "name,n\n" + strings.Repeat("a,1,2\n", 9000)})
	if all := b.Problems(); len(all) != diag.MaxErrors+1 || !strings.Contains(all[0].Message, "limit of 1,000 errors") {
		t.Errorf("%d problems, the first of which is %v", len(all), all[0])
	}
}
