package schema

import (
	"bytes"
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"kitpress/content"
	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/markdown"
	"kitpress/internal/setting"
	"kitpress/templates"
)

// validator also checks each schema against that of JSON Schema itself.
func validator(t *testing.T) func(schema, text string) error {
	compiled := map[string]*jsonschema.Schema{}
	for _, file := range Files() {
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(file.Data))
		if err != nil {
			t.Fatal(err)
		}
		compiler := jsonschema.NewCompiler()
		if err := compiler.AddResource(file.Path, document); err != nil {
			t.Fatal(err)
		}
		if compiled[file.Path], err = compiler.Compile(file.Path); err != nil {
			t.Fatal(err)
		}
	}
	return func(schema, text string) error {
		var value any
		if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			t.Errorf("%v in:\n%s", err, text)
		}
		return compiled[schema].Validate(value)
	}
}

func TestBuiltInFilesSatisfyTheSchemas(t *testing.T) {
	validate, checked := validator(t), map[string]int{}
	for _, files := range []fs.FS{content.Files, templates.Files} {
		fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error {
			data, _ := fs.ReadFile(files, name)
			schema, text := Template, string(data)
			switch {
			case path.Base(name) == kit.File:
				schema = Kit
			case kit.IsMarkdown(name):
				schema, text = FrontMatter, markdown.Front(&diag.File{Text: text}).Text
			case path.Ext(name) != ".yaml" || strings.Contains(name, "/data/"):
				return nil
			}
			if err := validate(schema, text); err != nil {
				t.Errorf("%s: %v", name, err)
			}
			if text != "" {
				checked[schema]++
			}
			return nil
		})
	}
	if checked[Kit] < 4 || checked[FrontMatter] < 30 || checked[Template] < 25 {
		t.Errorf("too few files were found: %v", checked)
	}
}

func TestMistakesAreMarked(t *testing.T) {
	validate := validator(t)
	for _, c := range []struct{ schema, sound, mistaken string }{
		{Kit, "title: 1984", "titel: 1984"},
		{Kit, "duplex: Long Edge", "duplex: both"},
		{Kit, "packs: roles", "packs: {roles: 1}"},
		{Kit, "tables: {roles: {where: a}}", "tables: {roles: {give: a}}"},
		{Kit, "values: {a: [1, 2]}", "values: [1, 2]"},
		{FrontMatter, "shape: '{{ form }}'", "shape: blob"},
		{FrontMatter, "readers: Control", "readers: me"},
		{FrontMatter, "give: {roles: 1}", "give: roles"},
		{FrontMatter, "download: yes", "download: please"},
		{Template, "front: {column: [{text: a}]}", "front: {column: [{txt: a}]}"},
		{Template, "{kind: document, gutter: 5mm}", "{kind: piece, gutter: 5mm}"},
		{Template, "slots: {a: , b: {from: [c, d]}}", "slots: {b: {form: c}}"},
		{Template, "when: [{if: low_ink, colors: {a: red}}]", "when: [{if: low_ink, extends: card}]"},
		{Template, "styles: {h1: {weight: 700}}", "styles: {h1: {width: 700}}"},
		{Template, "settings: {size: poker}", "settings: {sise: poker}"},
	} {
		if err := validate(c.schema, c.sound); err != nil {
			t.Errorf("%s: %v", c.sound, err)
		}
		if validate(c.schema, c.mistaken) == nil {
			t.Errorf("%s allows %s", c.schema, c.mistaken)
		}
	}
}

func TestSettingsAgreeWithTheProgram(t *testing.T) {
	validate := validator(t)
	for _, definition := range setting.Definitions {
		for _, value := range Suggestions(definition.Key) {
			if err := (setting.Entry{Key: definition.Key, Text: value}).Check(); err != nil {
				t.Errorf("%s is suggested, but: %v", value, err)
			}
		}
		if definition.Choices == nil {
			continue
		}
		for _, value := range append([]string{"yes", "Off", "auto", "TRUE", "by holder", "low", "lower", "2"}, definition.Choices...) {
			refused := setting.Entry{Key: definition.Key, Text: value}.Check()
			if marked := validate(Kit, definition.Key+": "+value); (marked == nil) != (refused == nil) {
				t.Errorf("%s: %s: the program says %v, and the schema %v", definition.Key, value, refused, marked)
			}
		}
	}
}
