// Package kit reads what is asked for: kit.yaml, the items, their tables and
// who may read what. A lone file or a folder of Markdown becomes a kit too.
package kit

import (
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/setting"
	"kitpress/internal/source"
)

// File is the file that makes a folder a kit.
const File = "kit.yaml"

// MaxValues keeps the search for a name, which passes them all, short.
const MaxValues = 1000

// A Kit is things to print, and all that they are made from.
type Kit struct {
	Root *source.Root
	Dir  string // the root, as a path on disk
	Name string // of the folder or the lone file
	Lone bool   // there is no kit.yaml

	Title, Credits string
	Settings       []setting.Entry // from kit.yaml
	Overrides      []setting.Entry // from --set
	Items          []*Item
	Named          *Item // the item whose file the user named, if any

	// These are set by Evaluate.
	Scope   *eval.Scope // values, tables and functions
	Packs   []*eval.Table
	Secrets *Secrets

	problems    *diag.List
	values      []source.Entry
	recipes     []source.Entry
	packs       []*source.Node
	waivers     []string
	dataFiles   []string
	definitions map[string]*definition
	tableNames  []string
}

// A Key is a word that kit.yaml or front matter may hold besides the settings.
type Key struct{ Name, Meaning string }

// Keys are those of kit.yaml.
var Keys = []Key{
	{"title", "The name of the game or event."},
	{"credits", "Who made it. Printed on title pages."},
	{"values", "Numbers and words that any item can use by name."},
	{"tables", "Rows worked out once for the whole kit."},
	{"packs", "The tables whose rows each get an envelope."},
	{"secrets", "Who may read a column, a table or a file, besides Control."},
	{"waive", "Warnings to leave out everywhere, each with its reason."},
}

func names(keys []Key) []string {
	all := make([]string, len(keys))
	for i, key := range keys {
		all[i] = key.Name
	}
	return all
}

// Item returns the item that a user means by its name or its file's.
func (k *Kit) Item(typed string, at diag.Pos) (*Item, error) {
	var known []string
	for _, item := range k.Items {
		if strings.EqualFold(item.Name, typed) || strings.EqualFold(item.Name+".md", typed) {
			return item, nil
		}
		known = append(known, item.Name)
	}
	return nil, diag.Errorf(at, "there is no item %q", typed).Suggest(typed, known)
}

// Texts returns the items' Markdown files and, in a kit, those in its sub-folders.
func (k *Kit) Texts() (names []string) {
	for _, item := range k.Items {
		names = append(names, item.Files...)
	}
	if !k.Lone {
		all, err := k.Root.Walk(".", k.isKit)
		k.problems.Add(err)
		names = append(names, slices.DeleteFunc(all, func(name string) bool { return !strings.Contains(name, "/") })...)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !IsMarkdown(name) })
	slices.SortFunc(names, source.Compare)
	return slices.Compact(names)
}

// Waives reports whether kit.yaml waives a warning wherever it arises.
func (k *Kit) Waives(p *diag.Problem) bool {
	return p.Severity == diag.Warning && slices.Contains(k.waivers, p.ID)
}

// Pos returns the place of the kit as a whole.
func (k *Kit) Pos() diag.Pos {
	if k.Lone {
		return diag.Pos{}
	}
	return k.Root.Place(File)
}

// Readable returns a file's name as words: "fighting-cards" as "Fighting cards".
func Readable(name string) string {
	words := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' || r == ' ' }), " "))
	if len(words) == 0 {
		return name
	}
	return strings.ToUpper(string(words[0])) + string(words[1:])
}
