package template

import (
	"maps"
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/eval"
	"kitpress/internal/setting"
	"kitpress/internal/source"
	"kitpress/layout/box"
	"kitpress/layout/words"
)

// A Design is a template with an item's theme and settings. What does not
// depend on a row is worked out once, here. It is safe for concurrent use.
type Design struct {
	*setup
	template *Template
	layers   []layer
	known    constants // the settings' names that no slot hides
	zoom     int64     // of all lengths, in millionths

	index   map[string]int // of the settings' names, the slots and the lets among a row's values
	slots   []slot
	lets    []let
	palette []entry // its colours, fonts and styles
	values  map[string]*value
	roots   map[string]*node
	reads   map[string]bool // the names that its expressions mention

	blank box.Blank
	looks memo[lookKey, *look]
	faces memo[*box.Box, box.Face]
}

// A setup is what an item's design shares with those of the Markdown boxes in it.
type setup struct {
	*Library
	evaluator
	settings    *setting.Settings
	theme       *Template
	themeLayers []layer
	names       []named
	base        *look // the theme alone
	functions   map[string]eval.Func

	boxDesigns memo[*Template, *Design]
	typed      memo[typedKey, *value]
	cells      memo[*eval.Cell, *value] // the values that constant cells were typed as
}

type named struct {
	name  string
	value eval.Value
}

// A layer is a file, or a variant of one that is in force. Later layers change earlier ones.
type layer struct {
	*source.Node
	rank int // of its file among those that extend each other
}

// themeRank puts a theme's parts before all templates, so that any may change them.
const themeRank = -1

// Design returns nil if it has reported why the theme cannot be used.
func (t *Template) Design(settings *setting.Settings, kitTitle, kitCredits string) *Design {
	theme := t.library.ofKind("theme", settings.Theme, settings.Pos("theme"), Theme)
	if theme == nil {
		return nil
	}
	size := settings.TrimSize()
	s := &setup{Library: t.library, evaluator: evaluator{t.library.Problems.Add}, settings: settings, theme: theme}
	s.functions = map[string]eval.Func{"is_picture": isPicture, "letters": letters, "require": require, "hue": s.hue}
	s.names = []named{
		{"theme", eval.Text(theme.family())},
		{"low_ink", eval.Bool(settings.LowInk)},
		{"large_print", eval.Bool(settings.LargePrint)},
		{"page_width", millimetres(size.W)},
		{"page_height", millimetres(size.H)},
		{"landscape", eval.Bool(size.W > size.H)},
		{"piece_shape", eval.Text(shapeName(settings))},
		{"kit_title", eval.Text(kitTitle)},
		{"kit_credits", eval.Text(kitCredits)},
	}
	for _, file := range theme.lineage() {
		s.themeLayers = s.appendLayers(s.themeLayers, file.node, themeRank)
	}
	s.names = append(s.names, named{"words", s.words()})
	return s.design(t, nil)
}

// family returns the name of the built-in theme that t is, copies or extends.
func (t *Template) family() string {
	for _, file := range t.lineage() {
		if _, kind, _ := BuiltIn(file.Name); kind == Theme {
			return file.Name
		}
	}
	return defaultTheme
}

// appendLayers appends a file and those of its variants whose conditions hold.
func (s *setup) appendLayers(layers []layer, file *source.Node, rank int) []layer {
	layers = append(layers, layer{file, rank})
	for _, variant := range itemsOf(file.Get("when")) {
		holds := true
		if condition := variant.Get("if"); condition != nil {
			expr, err := eval.ParseNode(condition, "if")
			holds = false
			if err == nil {
				holds, err = expr.Truth(s.bind(eval.NewScope(s.Problems)))
			}
			s.Problems.Add(whenProblem(err))
		}
		if holds {
			layers = s.appendLayers(layers, variant, rank)
		}
	}
	return layers
}

// bind adds the settings' names to a scope.
func (s *setup) bind(scope *eval.Scope) *eval.Scope {
	for _, n := range s.names {
		scope = scope.With(n.name, n.value)
	}
	return scope.WithFuncs(s.functions)
}

// words returns the theme's words over the built-in ones, and English where the language has none.
func (s *setup) words() *eval.Map {
	all := eval.NewMap()
	full := strings.ToLower(s.settings.Language)
	language, _, _ := strings.Cut(full, "-")
	for _, tag := range slices.Compact([]string{"en", language, full}) {
		if builtIn := words.For(tag); tag == "en" || tag == language {
			for _, key := range slices.Sorted(maps.Keys(builtIn)) {
				all.Set(key, eval.Text(builtIn[key]))
			}
		}
		for _, l := range s.themeLayers {
			for _, list := range entriesOf(l.Get("words")) {
				if strings.EqualFold(list.Key, tag) {
					for _, word := range entriesOf(list.Value) {
						all.Set(word.Key, eval.Text(word.Value.Text))
					}
				}
			}
		}
	}
	return all
}

// design compiles a template: an item's own, or a Markdown box inside that.
func (s *setup) design(t *Template, outer *Design) *Design {
	d := &Design{setup: s, template: t, values: map[string]*value{}, roots: map[string]*node{}, reads: map[string]bool{}}
	for rank, file := range t.lineage() {
		d.layers = s.appendLayers(d.layers, file.node, rank)
		if file.base == nil || file.base.Name != file.Name {
			d.appendOverlays(file, rank)
		}
	}
	d.known = constants{scope: s.bind(eval.NewScope(s.Problems)), names: map[string]bool{}}
	for _, n := range s.names {
		d.known.names[n.name] = true
	}
	if outer == nil {
		d.blank.Size = s.settings.TrimSize()
		d.measurePiece()
		s.base = d.themeLook()
	} else {
		d.blank, d.zoom = outer.blank, outer.zoom
	}
	d.compileSlots()
	d.palette = d.compilePalette(d.layers)
	c := compiler{Design: d, changed: map[string]bool{}}
	for _, key := range kindKeys[t.Kind] {
		if given, rank := d.last(key.Name); key.Holds == ABox && !given.IsNull() {
			d.roots[key.Name] = c.root(given, rank)
		} else if !given.IsNull() {
			d.values[key.Name] = d.compileValue(given, d.known)
		}
	}
	c.checkChanges()
	return d
}

// appendOverlays appends what the theme changes in the template of this name.
func (d *Design) appendOverlays(file *Template, rank int) {
	for _, l := range d.themeLayers {
		for _, overlay := range entriesOf(l.Get("templates")) {
			if nameOf(overlay.Key) != file.Name {
				continue
			}
			if err := checkFile(overlay.Value, file.Kind, true); err != nil {
				d.Problems.Add(err)
				continue
			}
			d.layers = d.appendLayers(d.layers, overlay.Value, rank)
		}
	}
}

// last returns the value that the strongest layer gives to a key.
func (d *Design) last(key string) (given *source.Node, rank int) {
	for _, l := range slices.Backward(d.layers) {
		if given := l.Get(key); given != nil {
			return given, l.rank
		}
	}
	return nil, 0
}

// merged returns what stands under a key in all layers, by name. A name keeps
// the place where it first stood, and each of its values.
func (d *Design) merged(key string) (names []string, values map[string][]*source.Node) {
	values = map[string][]*source.Node{}
	for _, l := range d.layers {
		for _, given := range entriesOf(l.Get(key)) {
			name := data.Name(given.Key)
			if values[name] == nil {
				names = append(names, name)
			}
			values[name] = append(values[name], given.Value)
		}
	}
	return names, values
}

// Customised reports whether the template or the theme comes in any part from the kit.
func (d *Design) Customised() bool {
	return slices.ContainsFunc(slices.Concat(d.theme.lineage(), d.template.lineage()), func(t *Template) bool { return t.fromKit })
}
