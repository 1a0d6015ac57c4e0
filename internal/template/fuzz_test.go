package template_test

import (
	"testing"

	"kitpress/internal/template"
)

// FuzzTemplate uses any text as a piece, a document, a theme and a Markdown box.
func FuzzTemplate(f *testing.F) {
	for _, name := range []string{"label", "counter", "handout", "note", "secret"} {
		text, _, _ := template.BuiltIn(name)
		f.Add(string(text))
	}
	f.Add("extends: card\nchange:\n  title: {font-size: 12pt, rotate: 90, add: [{icon: crown, around: 3}]}")
	f.Add("extends: fantasy\ncolors: {accent: on second 20%}\nstyles: {h2: {like: h3, leading: 110%}}")
	f.Add("front:\n  columns: 2\n  grid:\n    - {each: n in 1..3, shape: star 5 40%, aspect: '3:2', stroke: 1pt red dotted}\n" +
		"    - {path: M0 0L9 9Z, tile: true, width: 9mm, height: 20%}\n    - {field: a, tick: true, value: yes, corners: scoop 2mm}\n" +
		"    - {shape: rings 1mm, fill: red, opacity: 50%, valign: baseline, row: [{body: true, rotate: 270}]}")
	f.Fuzz(func(t *testing.T, design string) {
		r := lay(t, files{
			"templates/mine.yaml": design,
			"template.md":         item("template: mine", "Text."),
			"theme.md":            item("theme: mine\ntemplate: card\ntitle: A", "Text."),
			"box.md":              "::: mine Title\nText.\n:::\n",
		})
		// No file is of all three kinds.
		if !r.Failed() {
			t.Error("nothing was refused")
		}
		for _, problem := range r.Problems() {
			if problem.Message == "" {
				t.Error("a problem has no message")
			}
		}
	})
}
