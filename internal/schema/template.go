package schema

import (
	"cmp"
	"slices"

	"kitpress/internal/template"
)

var kinds = []template.Kind{template.Piece, template.Document, template.Box, template.Theme}

// templateFile allows the keys of every kind, unless the file says which it is:
// the kind of a file that extends another cannot be told from its own text.
func templateFile() *shape {
	var all, variant []template.Key
	var byKind []*shape
	for _, kind := range kinds {
		var names []string
		for _, key := range template.FileKeys(kind) {
			names = append(names, key.Name)
			all = append(all, key)
		}
		variant = append(variant, template.VariantKeys(kind)...)
		byKind = append(byKind, &shape{
			If:   &shape{Required: []string{"kind"}, Properties: map[string]*shape{"kind": {Enum: []any{kind}}}},
			Then: &shape{Names: &shape{Enum: values(names)}},
		})
	}
	file := keyed(all)
	file.Properties["extends"].Examples = values(template.BuiltInNames(kinds...))
	file.AllOf = byKind
	file.Definitions = map[string]*shape{
		"box":     keyed(template.BoxKeys()),
		"variant": keyed(slices.Concat(variant, []template.Key{{Name: "if", Meaning: "A bare expression on the settings."}})),
	}
	return file
}

func keyed(keys []template.Key) *shape {
	properties := map[string]*shape{}
	for _, key := range keys {
		properties[key.Name] = cmp.Or(properties[key.Name], held(key).meaning(key.Meaning))
	}
	return only(properties)
}

func held(key template.Key) *shape {
	box, variant := &shape{Ref: "#/definitions/box"}, &shape{Ref: "#/definitions/variant"}
	switch key.Holds {
	case template.Values:
		return oneOrMore()
	case template.ABox:
		return &shape{AllOf: []*shape{box}} // a description beside $ref would be ignored
	case template.Boxes:
		return listOf(box)
	case template.Names:
		return named(single())
	case template.Settings:
		return only(settings(false))
	case template.Slots:
		slot := keyed(template.SlotKeys)
		slot.Type = append(single().Type, "object")
		return named(slot)
	case template.Styles:
		return named(keyed(template.StyleKeys()))
	case template.NamedBoxes:
		return named(box)
	case template.WordLists:
		return named(named(single()))
	case template.Variants:
		return listOf(variant)
	case template.Overlays:
		return named(variant)
	}
	return single(key.Choices...)
}
