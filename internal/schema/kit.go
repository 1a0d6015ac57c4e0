package schema

import (
	"slices"
	"strings"
	"unicode"

	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/setting"
	"kitpress/internal/template"
	"kitpress/layout/impose"
)

func kitFile() *shape {
	recipe := map[string]*shape{}
	for _, key := range kit.ItemKeys {
		if slices.Contains(eval.RecipeKeys, key.Name) {
			recipe[key.Name] = itemKey(key)
		}
	}
	keys := settings(false)
	for _, key := range kit.Keys {
		s := single()
		switch key.Name {
		case "values":
			s = named(&shape{})
		case "tables":
			s = named(only(recipe))
		case "packs":
			s = oneOrMore()
		case "secrets":
			s = named(single("own", string(kit.Control), string(kit.Public)))
		case "waive":
			s = named(single())
		}
		keys[key.Name] = s.meaning(key.Meaning)
	}
	return only(keys)
}

// frontMatter allows any key, because a kit's own templates have slots too.
func frontMatter() *shape {
	keys := settings(true)
	for _, key := range kit.ItemKeys {
		keys[key.Name] = itemKey(key)
	}
	for _, name := range template.BuiltInNames(template.Piece, template.Document) {
		for _, slot := range template.BuiltInSlots(name) {
			if keys[slot.Name] == nil {
				keys[slot.Name] = &shape{Examples: values(slot.Choices)}
			}
			if s := keys[slot.Name]; slot.Meaning != "" && s.Type == nil && s.AnyOf == nil {
				s.Description = strings.TrimSpace(s.Description + "\n" + name + ": " + slot.Meaning + ".")
			}
		}
	}
	return &shape{Type: []string{"object", "null"}, Properties: keys}
}

func itemKey(key kit.Key) *shape {
	s := single(Suggestions(key.Name)...)
	switch key.Name {
	case "let", "check", "give":
		s = named(single())
	case "print", "download":
		s = choice([]string{"true", "false"}, false)
	case "readers":
		s = choice([]string{string(kit.Public), string(kit.Holder), string(kit.Control)}, false)
	}
	return s.meaning(key.Meaning)
}

// settings describes each setting, which may be computed with {{ }} or not.
func settings(computed bool) map[string]*shape {
	keys := map[string]*shape{}
	for _, definition := range setting.Definitions {
		s := single(Suggestions(definition.Key)...)
		if definition.Choices != nil {
			s = choice(definition.Choices, computed)
		}
		keys[definition.Key] = s.meaning(definition.Meaning)
	}
	return keys
}

// Suggestions returns what to offer as the value of a setting, or of template.
func Suggestions(key string) []string {
	switch key {
	case "paper":
		return setting.PaperNames()
	case "size":
		return append(setting.SizeNames(), "half")
	case "theme":
		return template.BuiltInNames(template.Theme)
	case "template":
		return template.BuiltInNames(template.Piece, template.Document)
	case "labels":
		return impose.StockNames()
	}
	for _, definition := range setting.Definitions {
		if definition.Key == key {
			return definition.Choices
		}
	}
	return nil
}

// choice offers the usual spellings, and allows all that kitpress does.
func choice(choices []string, computed bool) *shape {
	words := slices.Clone(choices)
	if slices.Contains(choices, "true") {
		words = append(words, "yes", "no", "on", "off")
	}
	var anyCase strings.Builder // patterns have no flags
	for _, r := range strings.Join(words, "|") {
		switch {
		case unicode.IsLetter(r):
			anyCase.WriteString("[" + string(r) + string(unicode.ToUpper(r)) + "]")
		case r == '-':
			anyCase.WriteString("(-| +)")
		default:
			anyCase.WriteRune(r)
		}
	}
	pattern := "^ *(" + anyCase.String() + ") *$"
	if computed {
		pattern += `|\{\{`
	}
	return &shape{AnyOf: []*shape{{Enum: values(choices)}, {Type: []string{"string"}, Pattern: pattern}}}
}
