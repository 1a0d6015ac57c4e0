// Package template reads the YAML language of templates and themes, and fills
// templates in. A Template and an item's settings give a Design; a Design and
// a row give a Filled, which makes a piece, a page design or a Markdown box.
package template

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"kitpress/internal/art"
	"kitpress/internal/diag"
	"kitpress/internal/setting"
	"kitpress/internal/source"
	"kitpress/layout/text"
	"kitpress/templates"
)

// Folder is where a kit keeps its own templates and themes.
const Folder = "templates"

const (
	builtInPrefix = "built-in " // of a file's name in messages
	defaultTheme  = "fantasy"
)

// A Kind is what a file describes.
type Kind string

const (
	Piece    Kind = "piece"
	Document Kind = "document"
	Box      Kind = "box"
	Theme    Kind = "theme"
)

var builtInFolders = map[Kind]string{Piece: "pieces", Document: "documents", Box: "boxes", Theme: "themes"}

// Env is what all templates need.
type Env struct {
	Root     *source.Root
	Fonts    *text.Library
	Art      *art.Library
	Problems *diag.List
}

// A Library finds templates and themes in the kit and among the built-in ones.
// It reads each when it is first asked for, and is safe for concurrent use.
type Library struct {
	Env
	own func() map[string]string // the kit's files by template name

	mu     sync.Mutex
	loaded map[fileKey]*Template
}

type fileKey struct {
	name    string
	builtIn bool
}

// NewLibrary returns a library that has read nothing yet.
func NewLibrary(env Env) *Library {
	l := &Library{Env: env, loaded: map[fileKey]*Template{}}
	l.own = sync.OnceValue(l.listOwn)
	return l
}

func (l *Library) listOwn() map[string]string {
	own := map[string]string{}
	if !l.Root.IsDir(Folder) {
		return own
	}
	files, err := l.Root.Walk(Folder, nil)
	l.Problems.Add(err)
	for _, file := range files {
		if !isYAML(file) {
			continue
		}
		name := nameOf(file)
		if other, ok := own[name]; ok {
			l.Problems.Add(diag.Errorf(l.Root.Place(file), "%s is also the template %q", l.Root.Display(other), name).
				Hintf("rename or remove one of the two"))
			continue
		}
		own[name] = file
	}
	return own
}

func isYAML(file string) bool { return source.Ext(file) == ".yaml" || source.Ext(file) == ".yml" }

// nameOf accepts a template's file in place of its name.
func nameOf(typed string) string {
	typed = strings.ReplaceAll(strings.TrimSpace(typed), `\`, "/")
	if isYAML(typed) {
		typed = source.Stem(typed)
	}
	return strings.ToLower(path.Base(typed))
}

// BuiltIn returns the text of a built-in template or theme.
func BuiltIn(name string) (text []byte, kind Kind, ok bool) {
	for kind, folder := range builtInFolders {
		if text, err := templates.Files.ReadFile(folder + "/" + name + ".yaml"); err == nil {
			return text, kind, true
		}
	}
	return nil, "", false
}

// BuiltInNames returns the sorted names of the built-in files of these kinds.
func BuiltInNames(kinds ...Kind) []string {
	var names []string
	for _, kind := range kinds {
		files, _ := fs.Glob(templates.Files, builtInFolders[kind]+"/*.yaml")
		for _, file := range files {
			names = append(names, nameOf(file))
		}
	}
	slices.Sort(names)
	return names
}

// Names returns the sorted names of all files of these kinds.
func (l *Library) Names(kinds ...Kind) []string {
	names := BuiltInNames(kinds...)
	for name := range l.own() {
		if t, _ := l.find(name); t != nil && slices.Contains(kinds, t.Kind) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// A Template is a file of any kind, with the files that it extends.
type Template struct {
	Name     string
	Kind     Kind
	Settings []setting.Entry // its defaults, the weakest first

	library *Library
	node    *source.Node
	base    *Template
	fromKit bool
}

// Template returns the piece or document template of this name, or reports why
// it cannot and returns nil.
func (l *Library) Template(name string, at diag.Pos) *Template {
	return l.ofKind("template", name, at, Piece, Document)
}

func (l *Library) ofKind(what, name string, at diag.Pos, kinds ...Kind) *Template {
	t, exists := l.find(name)
	switch {
	case !exists:
		l.Problems.Add(diag.Errorf(at, "there is no %s called %q", what, name).Suggest(nameOf(name), l.Names(kinds...)))
	case t != nil && !slices.Contains(kinds, t.Kind):
		l.Problems.Add(diag.Errorf(at, "%q is a %s, and cannot be used as a %s", name, t.Kind, what).
			Hintf("choose from: %s; a file of your own says what it is with \"kind: %s\"", strings.Join(l.Names(kinds...), ", "), kinds[0]))
		return nil
	}
	return t
}

// find returns nil for a file that exists if it has reported mistakes in it.
func (l *Library) find(name string) (t *Template, exists bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	name = nameOf(name)
	return l.load(fileKey{name, l.own()[name] == ""}, nil)
}

func (l *Library) load(key fileKey, extenders []string) (t *Template, exists bool) {
	if t, ok := l.loaded[key]; ok {
		return t, true
	}
	t = &Template{Name: key.name, Kind: Piece, library: l}
	var err error
	if key.builtIn {
		text, kind, ok := BuiltIn(key.name)
		if !ok {
			return nil, false
		}
		file := &diag.File{Name: builtInPrefix + key.name + ".yaml", Text: string(text)}
		t.Kind = kind
		t.node, err = source.ParseYAML(file, file.Text, 1)
	} else if t.node, err = l.Root.YAML(l.own()[key.name]); err == nil {
		file, _ := l.Root.Text(l.own()[key.name])
		t.fromKit = true
		if t.node.Kind != source.Map {
			err = diag.Errorf(diag.Pos{File: file}, "this file does not describe a template").
				Hintf(`start from a working one with "kitpress template card", or write "extends: card"`)
		}
	}
	if err != nil || !l.extend(t, key, extenders) || !l.describe(t) {
		l.Problems.Add(err)
		t = nil
	}
	l.loaded[key] = t
	return t, true
}

// extend finds the template that t starts from.
func (l *Library) extend(t *Template, key fileKey, extenders []string) bool {
	node := t.node.Get("extends")
	typed, err := node.AsText("extends")
	// A theme that gives only a few colours takes the rest from a whole one.
	if kind, _ := t.node.Get("kind").AsText("kind"); typed == "" && err == nil && kind == string(Theme) && t.node.Get("parts") == nil {
		t.base, _ = l.load(fileKey{t.family(), true}, nil)
	}
	if typed == "" {
		l.Problems.Add(err)
		return err == nil
	}
	name := nameOf(typed)
	base := fileKey{name, key.builtIn || name == key.name || l.own()[name] == ""}
	extenders = append(extenders, key.name)
	if !base.builtIn && slices.Contains(extenders, name) {
		circle := slices.Sorted(slices.Values(extenders[slices.Index(extenders, name):]))
		l.Problems.Add(diag.Errorf(node.Pos, "these templates extend each other in a circle: %s", strings.Join(circle, ", ")).
			Hintf("make one of them extend a built-in template, or nothing"))
		return false
	}
	var exists bool
	if t.base, exists = l.load(base, extenders); !exists {
		known := BuiltInNames(Piece, Document, Box, Theme)
		for own := range l.own() {
			if own != name {
				known = append(known, own)
			}
		}
		l.Problems.Add(diag.Errorf(node.Pos, "there is no template or theme called %q to extend", typed).Suggest(name, known))
	}
	return t.base != nil
}

// describe reads what can be known of t without an item, and checks its keys.
func (l *Library) describe(t *Template) bool {
	var problems []error
	switch {
	case t.base != nil:
		t.Kind, t.Settings = t.base.Kind, slices.Clone(t.base.Settings)
	case t.node.Get("box") != nil:
		t.Kind = Box
	}
	if node := t.node.Get("kind"); !node.IsNull() {
		kind, problem := setting.OneOf(node.Text, string(Piece), string(Document), string(Box), string(Theme))
		if problem == nil && t.base != nil && Kind(kind) != t.base.Kind {
			problem = diag.Errorf(node.Pos, "a %s cannot extend %q, which is a %s", kind, t.base.Name, t.base.Kind).Hintf("remove this line")
		}
		if problem != nil {
			l.Problems.AddAt(node.Pos, problem)
			return false
		}
		t.Kind = Kind(kind)
	}
	_, err := t.node.Get("about").AsText("about")
	problems = append(problems, err)
	entries, err := t.node.Get("settings").AsMap("settings")
	for _, entry := range entries {
		text, err := entry.Value.AsText(entry.Key)
		given := setting.Entry{Key: entry.Key, Text: text, Pos: entry.Pos}
		if err == nil {
			err = given.Check()
		}
		t.Settings = append(t.Settings, given)
		problems = append(problems, err)
	}
	if t.fromKit { // the tests check the built-in files
		problems = append(problems, checkFile(t.node, t.Kind, false))
	}
	err = errors.Join(append(problems, err)...)
	l.Problems.Add(err)
	return err == nil
}

// lineage returns the files that t extends, the first one first, and t itself.
func (t *Template) lineage() []*Template {
	if t == nil {
		return nil
	}
	return append(t.base.lineage(), t)
}
