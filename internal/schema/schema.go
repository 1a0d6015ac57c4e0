// Package schema describes a kit's YAML to editors, as JSON Schemas. They are
// made from the definitions that the program checks against.
package schema

import (
	"encoding/json"
	"path"
	"strings"

	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/source"
	"kitpress/internal/template"
)

// Folder is where a kit keeps its schemas.
const Folder = ".schemas"

// The paths of the schemas in a kit.
const (
	Kit         = Folder + "/kit.json"
	FrontMatter = Folder + "/front-matter.json"
	Template    = Folder + "/template.json"
)

// A shape is a schema, or a part of one. Editors know draft 7 best.
type shape struct {
	Draft       string            `json:"$schema,omitempty"`
	Title       string            `json:"title,omitempty"`
	Description string            `json:"description,omitempty"`
	Ref         string            `json:"$ref,omitempty"`
	Type        []string          `json:"type,omitempty"`
	Enum        []any             `json:"enum,omitempty"`
	Examples    []any             `json:"examples,omitempty"`
	Pattern     string            `json:"pattern,omitempty"`
	Items       *shape            `json:"items,omitempty"`
	Required    []string          `json:"required,omitempty"`
	Properties  map[string]*shape `json:"properties,omitempty"`
	Others      any               `json:"additionalProperties,omitempty"` // a *shape, or false
	Names       *shape            `json:"propertyNames,omitempty"`
	AnyOf       []*shape          `json:"anyOf,omitempty"`
	AllOf       []*shape          `json:"allOf,omitempty"`
	If          *shape            `json:"if,omitempty"`
	Then        *shape            `json:"then,omitempty"`
	Definitions map[string]*shape `json:"definitions,omitempty"`
}

// Files returns the schemas.
func Files() []output.File {
	file := func(path, title string, s *shape) output.File {
		s.Draft, s.Title = "http://json-schema.org/draft-07/schema#", title
		return output.File{Path: path, Data: encode(s)}
	}
	return []output.File{
		file(Kit, "kitpress kit", kitFile()),
		file(FrontMatter, "kitpress item", frontMatter()),
		file(Template, "kitpress template", templateFile()),
	}
}

// Header returns the first line that points editors from a file of a kit to its
// schema, or "" if it has none.
func Header(file string) string {
	const prefix = "# yaml-language-server: $schema="
	switch {
	case file == kit.File:
		return prefix + Kit + "\n"
	case strings.HasPrefix(file, template.Folder+"/") && source.Ext(file) == ".yaml":
		return prefix + strings.Repeat("../", strings.Count(file, "/")) + Template + "\n"
	}
	return ""
}

// VSCodeSettings applies the schemas to files without a Header too.
func VSCodeSettings() []byte {
	return encode(map[string]map[string]string{"yaml.schemas": {
		"./" + Kit:      kit.File,
		"./" + Template: path.Join(template.Folder, "**", "*.yaml"),
	}})
}

func encode(value any) []byte {
	data, _ := json.MarshalIndent(value, "", "  ") // strings, lists and maps cannot fail
	return append(data, '\n')
}

// single is one value. kitpress reads it as typed, whatever YAML takes it for.
func single(examples ...string) *shape {
	return &shape{Type: []string{"string", "number", "boolean", "null"}, Examples: values(examples)}
}

// oneOrMore is a single value or a list of them.
func oneOrMore() *shape {
	s := single()
	s.Type, s.Items = append(s.Type, "array"), single()
	return s
}

func listOf(item *shape) *shape { return &shape{Type: []string{"array", "null"}, Items: item} }

// named has keys of the user's choice.
func named(value *shape) *shape { return &shape{Type: []string{"object", "null"}, Others: value} }

// only has no keys but these.
func only(properties map[string]*shape) *shape {
	return &shape{Type: []string{"object", "null"}, Properties: properties, Others: false}
}

func (s *shape) meaning(text string) *shape {
	s.Description = text
	return s
}

// values keeps an editor from putting true and false in quotes.
func values(words []string) (all []any) {
	for _, word := range words {
		if word == "true" || word == "false" {
			all = append(all, word == "true")
		} else {
			all = append(all, word)
		}
	}
	return all
}
