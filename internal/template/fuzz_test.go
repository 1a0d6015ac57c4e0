package template_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/template"
	"kitpress/layout/style"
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

var someLengths = []string{"0", "0.01mm", "3mm", "20mm", "-4mm", "50%", "100%", "100%-70mm", "900%", "300in"}

// someValues are sound by themselves, and awkward together.
var someValues = map[string][]string{
	"grow": {"0", "0.001", "1", "1000"}, "columns": {"1", "3", "720"}, "aspect": {"0.01", "1", "3:2", "900"},
	"rotate": {"90", "180", "270", "33"}, "around": {"1", "3"}, "tile": {"true"}, "clip": {"true"}, "opacity": {"0%", "50%"},
	"align": {"left", "center", "right", "justify"}, "valign": {"top", "middle", "bottom", "baseline"}, "place": {"right", "top left"},
	"shape": {"circle", "hexagon", "star 3 0%", "rays 2", "rings 0", "rings 0.01mm", "piece", "polygon 3"}, "corners": {"scoop 90%", "cut -1mm"},
	"fill": {"red", "none"}, "stroke": {"0 red dotted", "9mm red dashed"}, "fit": {"cover", "contain", "stretch"}, "focus": {"900% -5mm"},
	"font-size": {"1pt", "200pt"}, "leading": {"0", "900%"}, "lines": {"1"}, "min-font-size": {"0", "90pt"}, "each": {"n in 1..3"},
}

func someBox(t *rapid.T, depth int) string {
	keys := strings.Fields("width height min-width max-width min-height max-height padding margin gap left top right bottom inset")
	for _, key := range template.BoxKeys() {
		if someValues[key.Name] != nil {
			keys = append(keys, key.Name)
		}
	}
	var entries []string
	for _, key := range rapid.SliceOfNDistinct(rapid.SampledFrom(keys), 0, 5, rapid.ID).Draw(t, "keys") {
		values := someValues[key]
		if values == nil {
			values = someLengths
		}
		entries = append(entries, fmt.Sprintf("%s: %q", key, rapid.SampledFrom(values).Draw(t, key)))
	}
	content := rapid.SampledFrom([]string{"column", "row", "layers", "grid", "text: Two words", "icon: crown", "body: true", "field: a"}).Draw(t, "content")
	if !strings.Contains(content, ":") {
		var children []string
		for range rapid.IntRange(0, min(depth, 3)).Draw(t, "children") {
			children = append(children, someBox(t, depth-1))
		}
		content += ": [" + strings.Join(children, ", ") + "]"
	}
	return "{" + strings.Join(append(entries, content), ", ") + "}"
}

func TestAnyDesignIsDrawnInsideTheCutOrRefused(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		design := someBox(rt, 4)
		r := lay(t, files{
			"templates/mine.yaml": "front: {padding: 4mm, column: [" + design + ", {body: true}]}", "piece.md": item("template: mine\nsize: 60mm", "Text."),
			"templates/omen.yaml": "box: " + design, "rules.md": "::: omen\nText.\n:::\n",
		})
		for line := range strings.Lines(r.problems) {
			if !strings.HasPrefix(line, "templates/") && !strings.HasPrefix(line, "piece.md") && !strings.HasPrefix(line, "rules.md") {
				rt.Fatalf("a problem has no place: %s", line)
			}
		}
		if r.Failed() || strings.Contains(design, "tile") { // a pattern runs off the edge on purpose
			return
		}
		if word := wordOn(t, r.pieces[0].Front, "Text."); word.X < 0 || word.Y < 0 || word.Y+word.H > style.MM(57.1) {
			rt.Fatalf("the text is at %v", word.Rect)
		}
	})
}
