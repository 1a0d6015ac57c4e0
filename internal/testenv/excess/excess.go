// Package excess makes kits that pass the limits. Tests check what is said of
// them, and the benchmark how soon.
package excess

import (
	"strings"
)

// A Kit passes one limit.
type Kit struct {
	Files   files
	Refusal string // the pattern of its only problem
}

// Kits returns them all, by what they have too much of.
func Kits() map[string]Kit {
	const long = "len(repeat('a', 1000000))"
	prose := strings.Repeat(strings.Repeat("word ", 400)+"\n\n", 100)
	wide := numbered(100, "c#,") + "\n" + strings.Repeat(strings.Repeat("1,", 100)+"\n", 14_000)
	kits := map[string]Kit{
		"steps over rows":      {files{"a.md": frontMatter("template: card\neach: n in 1..5000", "{{ "+long+" }}")}, `a.md:5:.* 120,000,000 steps`},
		"steps over items":     {alike(300, "i#.md", "{{ "+long+" }}"), `i\d+.md:1:.* 120,000,000 steps`},
		"steps over holders":   {withHolders(5000, frontMatter("give:\n  roles: "+long+" > 0", "x")), `a.md:3:.* 120,000,000 steps`},
		"steps over tables":    {files{"kit.yaml": "tables:\n" + numbered(200, "  t#: {each: n in 1..90000}\n"), "a.md": "x"}, `kit.yaml:\d+:.* 120,000,000 steps`},
		"until":                {files{"a.md": frontMatter("let: {c: roll('d6')}\nuntil: c > 6", "x")}, `a.md:3:.* 20000 attempts`},
		"a costly pattern":     {files{"a.md": `{{ count(1..9000, repeat("a", 30000) matches "(a?){900}b") }}`}, `a.md:1:.* 50 million steps`},
		"text over rows":       {files{"a.md": frontMatter("each: n in 1..5000", prose)}, `a.md:\d+:.* 4,000,000 paragraphs`},
		"text over holders":    {withHolders(5000, frontMatter("give: {roles: 1}", "{{ holder.name }}\n\n"+prose)), `a.md:\d+:.* 4,000,000 paragraphs`},
		"lines to write on":    {files{"a.md": "::: each n in 1..9000\n{{ lines(400) }}\n:::"}, `a.md:1:.* 1000000 paragraphs`},
		"one paragraph":        {files{"a.md": `{{ repeat("word ", 500000) }}`}, `a.md:1:.* 2 MB`},
		"marks over files":     {alike(3, "i#.md", "```\n"+strings.Repeat("*", 1_500_000)+"\n```"), `i\d.md:1:.* 4,000,000 Markdown marks`},
		"a wide table":         {files{"a.md": strings.Repeat("|a", 201) + "|\n" + strings.Repeat("|-", 201) + "|"}, `a.md:1:.* 200 on a page`},
		"things over items":    {files{"i0.md": frontMatter("template: counter\ncopies: 50001", "{{ serial() }}"), "i1.md": frontMatter("template: counter\neach: n in 1..50001", "")}, `i\d.md:1:.* 100,000 different`},
		"copies over items":    {alike(9, "i#.md", frontMatter("template: card\ncopies: 190000", "x")), `i2.md:1:.* 500,000 copies`},
		"holders":              {withHolders(10_001, "x"), `roles.csv:10002:.* 10,000 holders`},
		"pairs":                {withHolders(1300, frontMatter("template: card\neach: roles\ngive: {roles: holder.n == n}", "x")), `a.md:4:.* 1,500,000 pairs`},
		"cells over files":     {alike(4, "data/t#.csv", wide).with(files{"a.md": "x"}), `t2.csv: .* 4,000,000 cells`},
		"values":               {files{"kit.yaml": "values:\n" + numbered(1001, "  v#: 1\n"), "a.md": "x"}, `kit.yaml:1002:.* 1,000`},
		"short YAML values":    {files{"data/t.yaml": "[" + strings.Repeat("a,", 400_000) + "a]", "a.md": "x"}, `t.yaml:1:.* 400000`},
		"an include itself":    {files{"a.md": `{{ include("a.md") }}`}, `a.md:1:.* 20 levels`},
		"a value itself":       {files{"kit.yaml": `values: {v: "{{ v }}"}`, "a.md": "{{ v }}"}, `kit.yaml:1:.* from itself`},
		"a box itself":         {files{"templates/b.yaml": "kind: box\nbox: {text: \"::: b\\n:::\\n\\n::: b\\n:::\"}", "a.md": "::: b\n:::"}, `b.yaml:2:.* 5 levels`},
		"documents":            {pages("each: n in 1..40001", ""), `a.md:1:.* 40,000 pages`},
		"pages by breaks":      {pages("each: n in 1..401", strings.Repeat("a\n\n\\page\n\n", 100)), `a.md:1:.* 40,000 pages`},
		"pages of text":        {pages("each: n in 1..1000\nsize: A6", strings.Repeat(prose, 2)), `a.md:1:.* 40,000 pages`},
		"pages of a table":     {pages("each: n in 1..1000\nsize: A6", "|a|\n|-|\n"+strings.Repeat("|A row that nearly fills its line|\n", 2000)), `a.md:1:.* 40,000 pages`},
		"pages of pictures":    {pages("each: n in 1..1000", strings.Repeat("![](p.svg)\n\n", 300)).with(files{"p.svg": `<svg viewBox="0 0 900 1200"/>`}), `a.md:1:.* 40,000 pages`},
		"pages of lines":       {pages("each: n in 1..1000", strings.Repeat("{{ lines(400) }}\n\n", 9)), `a.md:1:.* 40,000 pages`},
		"pages of figures":     {pages("each: n in 1..1000", strings.Repeat("::: b\n:::\n\n", 150)).with(files{"templates/b.yaml": "kind: box\nbox: {height: 200mm}"}), `a.md:1:.* 40,000 pages`},
		"pages over packs":     {withHolders(5000, frontMatter("give: {roles: 1}", unprintable+strings.Repeat("a\n\n\\page\n\n", 60))), `a.md:1:.* 250,000 pages`},
		"sheets":               {alike(3, "i#.md", frontMatter("template: card\nsize: 180x250mm\ncopies: 40000", unprintable)), `i\d.md:1:.* 100,000 sheets`},
		"boxes in one file":    {files{"a.md": strings.Repeat("::: note\na\n:::\n", 140_000)}, `a.md:\d+:.* 2,000,000 boxes`},
		"lists in lists":       {files{"a.md": strings.Repeat("- 1. + 2) a\n", 150_000)}, `a.md:1:.* 4,000,000 Markdown marks`},
		"quotes in quotes":     {files{"a.md": strings.Repeat(">>>>>>>>>> a\n\n", 150_000)}, `a.md:1:.* 4,000,000 Markdown marks`},
		"icons":                {files{"a.md": strings.Repeat(":crown: :crown:\n", 300_000)}, `a.md:1:.* 4,000,000 Markdown marks`},
		"pages of a list":      {pages("font-size: 60pt", strings.Repeat("- some words here and there\n", 440_000)), `a.md:1:.* 40,000 pages`},
		"boxes over rows":      {pages("each: n in 1..1000", strings.Repeat("::: note\na\n:::\n\n", 300)), `a.md:\d+:.* 2,000,000 boxes`},
		"boxes on each card":   {files{"a.md": frontMatter("template: b\neach: n in 1..900", ""), "templates/b.yaml": "kind: piece\nsettings: {size: poker}\nfront: {column: [{each: i in 1..30000, text: '{{ i + n }}'}]}"}, `b.yaml:3:.* 20000 boxes`},
		"drawings":             {alike(40, "p#.svg", selfRepeating()).with(files{"a.md": numbered(40, "![](p#.svg)\n\n")}), `p0.svg:1:.* 4 million steps`},
		"rows in each file":    {alike(20, "data/t#.json", "["+numbered(100_001, `{"a":#},`)+"{}]").with(files{"a.md": "x", "data/z.yaml": "rows: [{a: 1}]\nstray: 1"}), `t0.json.* 100000`},
		"cells over YAML":      {alike(41, "data/t#.yaml", "[\n"+strings.Repeat("- a: 1\n", 99_000)).with(files{"a.md": "x"}), `t\d+.yaml: .* 4,000,000 cells`},
		"cells over JSON":      {alike(5, "data/t#.json", strings.Repeat(`"a":`, 900_000)).with(files{"a.md": "x"}), `t4.json: .* 4,000,000 cells`},
		"cells over sheets":    {alike(5, "data/t#.xlsx", zipped("xl/worksheets/sheet1.xml", strings.Repeat("<c><v>1</v></c>", 900_000))).with(files{"a.md": "x"}), `t4.xlsx: .* 4,000,000 cells`},
		"nesting in each file": {alike(40, "i#.md", strings.Repeat(strings.Repeat(">", 90)+" a\n\n", 300)), `i\d+.md:1:.* 40 levels`},
		"text over files":      {alike(7, "i#.md", strings.Repeat("a", 30<<20)), `i6.md: .* 200 MB`},
	}
	for name, kit := range kits {
		kits[name] = Kit{files{"kit.yaml": "title: Game"}.with(kit.Files), kit.Refusal}
	}
	return kits
}
