package template

import (
	"errors"
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/source"
)

// A Key is a word of the language, as checks, schemas and the manual know it.
type Key struct {
	Name    string
	Holds   Holds
	Meaning string
	Choices []string // what it usually takes, where that can be listed
}

// Holds is the shape of a key's value.
type Holds uint8

const (
	AValue     Holds = iota // a single value, which may hold {{ }}
	Values                  // one value, or a list of them
	ABox                    // names from BoxKeys
	Boxes                   // a list of boxes
	Names                   // any names, each with a single value
	Settings                // names from setting.Definitions
	Slots                   // any names, each with a single value or with names from SlotKeys
	Styles                  // any names, each with names from StyleKeys
	NamedBoxes              // any names, each with a box
	WordLists               // languages, each with Names
	Variants                // a list, each with "if" and the file's own keys
	Overlays                // names of templates, each with a template's keys
)

var (
	identityKeys = []Key{
		{"kind", AValue, "What the file describes.", []string{"piece", "document", "box", "theme"}},
		{"extends", AValue, "The template or theme to start from.", nil},
	}
	settingsKey = Key{"settings", Settings, "Defaults for settings such as size, shape and columns.", nil}
	commonKeys  = []Key{
		{"about", AValue, "One line that says what it is for.", nil},
		{"colors", Names, "Names for colours.", nil},
		{"fonts", Names, "Names for font families.", nil},
		{"styles", Styles, "Text styles by name.", nil},
		{"parts", NamedBoxes, "Boxes to use by name.", nil},
		{"when", Variants, "Changes that hold only if their condition on the settings does.", nil},
	}
	fillingKeys = []Key{
		{"slots", Slots, "What an item can fill in.", nil},
		{"let", Names, "More names, each a bare expression.", nil},
		{"change", NamedBoxes, "Changes to boxes, by their names.", nil},
	}
	kindKeys = map[Kind][]Key{
		Piece: {
			{"front", ABox, "The box that fills the piece.", nil},
			{"back", ABox, "The box on the back.", nil},
			{"drawn-for", AValue, "The size for which the lengths were chosen; other sizes are scaled to suit.", nil},
			{"safe", AValue, "How far text must stay from the cut.", nil},
		},
		Document: {
			{"margins", AValue, "Top, outer, bottom and inner margin.", nil},
			{"mirror", AValue, "Swaps the inner and outer margins on left-hand pages.", yesOrNo},
			{"gutter", AValue, "The space between columns.", nil},
			{"side-panel", AValue, "The width of the panel that takes aside blocks.", nil},
			{"cover", ABox, "A box that fills a page of its own before a long document.", nil},
			{"heading", ABox, "A box across the top of the first page, when there is no cover.", nil},
			{"contents", ABox, "A box above the list of contents.", nil},
			{"contents-entry", ABox, "A box for a chapter's line in the contents.", nil},
			{"opener", ABox, "A box across the page where a chapter starts.", nil},
			{"header", ABox, "A box that fills the top margin.", nil},
			{"footer", ABox, "A box that fills the bottom margin.", nil},
			{"background", ABox, "A box that fills each page, behind the text.", nil},
		},
		Box: {
			{"box", ABox, "What is drawn.", nil},
			{"above", AValue, "Space above it.", nil},
			{"below", AValue, "Space below it.", nil},
			{"wide", AValue, "Spans all columns.", yesOrNo},
			{"breakable", AValue, "May continue in the next column.", yesOrNo},
			{"flush", AValue, "Hangs from the rule of a heading just above it.", yesOrNo},
			{"holds", AValue, "Reads the list or table in the block, and draws so many of its items, or all.", nil},
			{"keep-with-next", AValue, "Stays in one column with what follows.", yesOrNo},
		},
		Theme: {
			{"words", WordLists, "Words by language, then by name.", nil},
			{"templates", Overlays, "Changes to templates, by their names.", nil},
		},
	}
	yesOrNo = []string{"true", "false"}
)

// SlotKeys describe a slot.
var SlotKeys = []Key{
	{"default", AValue, "What it holds unless it is filled.", nil},
	{"from", Values, "Columns to take it from if there is none of its own name.", nil},
	{"choices", Values, "All that it may hold.", nil},
	{"about", AValue, "One line that says what it is for.", nil},
}

// FileKeys returns the keys at the top of a file of this kind.
func FileKeys(kind Kind) []Key {
	if kind == Theme {
		return slices.Concat(identityKeys, VariantKeys(kind))
	}
	return slices.Concat(identityKeys, []Key{settingsKey}, VariantKeys(kind))
}

// VariantKeys returns the keys that "when" and a theme's "templates" may change.
func VariantKeys(kind Kind) []Key {
	if kind == Theme {
		return slices.Concat(commonKeys, kindKeys[kind])
	}
	return slices.Concat(commonKeys, fillingKeys, kindKeys[kind])
}

func namesOf(keys []Key) []string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = key.Name
	}
	return names
}

// checkFile checks the keys and shapes of a file, or of a variant in one.
func checkFile(node *source.Node, kind Kind, variant bool) error {
	keys := FileKeys(kind)
	if variant {
		keys = append(VariantKeys(kind), Key{Name: "if"})
	}
	return checkKeys(node, "a "+string(kind), keys, kind)
}

func checkKeys(node *source.Node, what string, keys []Key, kind Kind) error {
	entries, err := node.AsMap(what)
	problems := []error{err}
	for _, entry := range entries {
		if i := slices.IndexFunc(keys, func(k Key) bool { return k.Name == entry.Key }); i >= 0 {
			problems = append(problems, checkValue(entry, keys[i].Holds, kind))
		} else {
			problems = append(problems, unknownKey(entry, what, keys))
		}
	}
	return errors.Join(problems...)
}

func unknownKey(entry source.Entry, what string, keys []Key) error {
	problem := entry.Unknown(what, namesOf(keys))
	if problem.Hint != "" && diag.Nearest(entry.Key, namesOf(keys)) != "" {
		return problem
	}
	for _, kind := range []Kind{Piece, Document, Box, Theme} {
		if keys[0].Name == "kind" && slices.Contains(namesOf(kindKeys[kind]), entry.Key) {
			return problem.Hintf(`that is a key of a %s: write "kind: %s" at the top`, kind, kind)
		}
	}
	if usual, ok := otherSpellings[entry.Key]; ok && slices.Contains(namesOf(keys), usual) {
		return problem.Hintf("did you mean %q?", usual)
	}
	if problem.Hint == "" {
		problem.Hintf("docs/templates.md lists the keys")
	}
	return problem
}

// otherSpellings are what people who know other tools try first.
var otherSpellings = map[string]string{
	"size": "font-size", "background": "fill", "border": "stroke", "radius": "corners", "x": "left", "y": "top",
	"bold": "weight", "text-align": "align", "line-height": "leading", "angle": "rotate", "children": "column",
	"repeat": "each", "src": "image", "picture": "image", "font-family": "font", "font-weight": "weight",
}

func checkValue(entry source.Entry, holds Holds, kind Kind) error {
	var problems []error
	note := func(err error) { problems = append(problems, err) }
	switch holds {
	case AValue:
		_, err := entry.Value.AsText(entry.Key)
		return err
	case ABox:
		return errors.Join(checkKeys(entry.Value, "a box", BoxKeys(), kind), checkContent(entry.Value))
	case Values, Boxes, Variants:
		items, err := entry.Value.AsList(entry.Key)
		note(err)
		for _, item := range items {
			if holds == Variants {
				note(checkFile(item, kind, true))
			} else {
				note(checkValue(source.Entry{Key: entry.Key, Value: item}, map[Holds]Holds{Values: AValue, Boxes: ABox}[holds], kind))
			}
		}
		return errors.Join(problems...)
	}
	entries, err := entry.Value.AsMap(entry.Key)
	note(err)
	for _, named := range entries {
		switch {
		case holds == Names, holds == Slots && named.Value.Kind != source.Map:
			note(checkValue(named, AValue, kind))
		case holds == Slots:
			note(checkKeys(named.Value, "a slot", SlotKeys, kind))
		case holds == Styles:
			note(checkKeys(named.Value, "a style", StyleKeys(), kind))
		case holds == NamedBoxes:
			note(checkValue(named, ABox, kind))
		case holds == WordLists:
			note(checkValue(named, Names, kind))
		case holds == Overlays:
			keys := slices.Concat(VariantKeys(Piece), kindKeys[Document], kindKeys[Box])
			if _, kind, ok := BuiltIn(named.Key); ok {
				note(checkFile(named.Value, kind, true))
			} else {
				note(named.Value.OnlyKeys("a template", namesOf(keys)...))
			}
		}
	}
	return errors.Join(problems...)
}

// checkContent refuses a box with two kinds of content.
func checkContent(given *source.Node) error {
	first := ""
	for _, entry := range given.Entries {
		if !isContent(entry.Key) {
			continue
		}
		if first != "" {
			return diag.Errorf(entry.Pos, "this box has both %q and %q", first, entry.Key).
				Hintf(`give each a box of its own, in a list under "column", "row" or "layers"`)
		}
		first = entry.Key
	}
	return nil
}
