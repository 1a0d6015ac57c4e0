package template

import (
	"maps"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/layout/style"
)

// An entry is one colour, one font, or one key of a style, as a file gives it.
type entry struct {
	section, name, key string // "styles", "h2", "font-size"
	*value
}

// A definition is an entry that has been evaluated, and is not empty.
type definition struct {
	*entry
	word
}

// A look is a design's colours, fonts and styles, as they came out for some row.
type look struct {
	design      *Design
	definitions []definition // the weakest first
	colors      map[string]style.Color
	fonts       map[string]string
	sheet       *style.Sheet

	nested   bool  // it is a Markdown box's
	zoom     int64 // of lengths, in millionths
	typeZoom int64 // by which the settings enlarged the body text
	mistakes []misreading
}

// A misreading is a mistake in a value. It is kept with what was made from the
// value, and reported for each row that has it.
type misreading struct {
	problem *diag.Problem
	of      *value
}

type lookKey struct {
	outer   *look
	varying string
}

func (d *Design) compilePalette(layers []layer) (palette []entry) {
	for _, l := range layers {
		for _, section := range []string{"colors", "fonts"} {
			for _, given := range entriesOf(l.Get(section)) {
				palette = append(palette, entry{section, strings.ToLower(given.Key), "", d.compileValue(given.Value, d.known)})
			}
		}
		for _, block := range entriesOf(l.Get("styles")) {
			// A style that says nothing still exists.
			palette = append(palette, entry{"styles", block.Key, "", &value{Pos: block.Pos, fixed: eval.Text(block.Key)}})
			for _, key := range styleKeys {
				if given := block.Value.Get(key.name); given != nil {
					palette = append(palette, entry{"styles", block.Key, key.name, d.compileValue(given, d.known)})
				}
			}
		}
	}
	return palette
}

// themeLook returns the theme's colours and fonts, and the definitions of its styles.
func (d *Design) themeLook() *look {
	l := &look{design: d, zoom: d.zoom}
	palette := d.compilePalette(d.themeLayers)
	if d.template.Kind == Piece {
		// A book's justified and indented paragraphs do not suit a few short lines.
		for _, key := range [][2]string{{"align", "left"}, {"hyphenate", "false"}, {"indent", "0"}} {
			palette = append(palette, entry{"styles", "body", key[0], &value{fixed: eval.Text(key[1])}})
		}
	}
	l.define(palette, func(v *value) word { return d.word(v, d.known.scope) })
	l.resolveColors()
	return l
}

func (l *look) define(palette []entry, evaluate func(*value) word) {
	for i := range palette {
		if w := evaluate(palette[i].value); w.text != "" {
			l.definitions = append(l.definitions, definition{&palette[i], w})
		}
	}
}

// lookOf returns the look that a row's values give to the design, inside another.
func (d *Design) lookOf(outer *look, varying []given) *look {
	return d.looks.get(lookKey{outer, keyOf(varying)}, func() *look {
		l := &look{design: d, zoom: d.zoom, nested: d.template.Kind == Box, definitions: slices.Clip(outer.definitions)}
		l.define(d.palette, func(v *value) word { return d.wordAmong(varying, v) })
		if outer.sheet != nil && len(l.definitions) == len(outer.definitions) {
			l.colors, l.fonts, l.sheet, l.typeZoom = outer.colors, outer.fonts, outer.sheet, outer.typeZoom
			return l
		}
		l.resolveColors()
		l.resolveFonts()
		l.resolveSheet()
		return l
	})
}

func (l *look) fail(problem *diag.Problem, d definition) {
	if problem != nil {
		l.mistakes = append(l.mistakes, misreading{problem, d.value})
	}
}

// resolveColors reads each colour last, so that one written in terms of accent
// follows a new accent. One written in terms of itself means what it was before.
func (l *look) resolveColors() {
	stacks := map[string][]definition{}
	for _, d := range l.definitions {
		if d.section == "colors" {
			stacks[d.name] = append(stacks[d.name], d)
		}
	}
	names := slices.Sorted(maps.Keys(stacks))
	var resolve func(name string) (style.Color, bool)
	var steps int
	resolve = func(name string) (style.Color, bool) {
		stack := stacks[name]
		steps++
		if len(stack) == 0 || steps > 2*maxDepth {
			return style.Color{}, false
		}
		top := stack[len(stack)-1]
		stacks[name] = stack[:len(stack)-1]
		defer func() { stacks[name] = stack }()
		circular := false
		color, problem := parseColor(top.text, func(other string) (style.Color, bool) {
			if color, ok := l.themeColor(other); ok {
				return color, true
			}
			color, ok := resolve(other)
			_, defined := stacks[other]
			circular = circular || defined && !ok
			return color, ok
		}, func() []string { return slices.Clone(names) })
		if problem == nil {
			return color, true
		}
		if circular {
			problem = mistake("the colour %q is written in terms of itself", name).Hintf(`give one of these colours a value such as "#8A1C2B"`)
		}
		l.fail(problem, top)
		return style.Black, true
	}
	l.colors = map[string]style.Color{"ink": style.Black, "paper": style.White}
	for _, name := range names {
		steps = 0
		l.colors[name], _ = resolve(name)
	}
}

func (l *look) color(name string) (style.Color, bool) {
	if color, ok := l.colors[name]; ok {
		return color, true
	}
	return l.themeColor(name)
}

// themeColor reads "theme accent": the colour before any template changed it.
func (l *look) themeColor(text string) (style.Color, bool) {
	name, ok := strings.CutPrefix(text, "theme ")
	if !ok || l.design.base == nil {
		return style.Color{}, false
	}
	color, ok := l.design.base.colors[name]
	return color, ok
}

func (l *look) colorNames() []string { return slices.Sorted(maps.Keys(l.colors)) }

// resolveFonts lets a font be given by another's name: "display: sans".
func (l *look) resolveFonts() {
	l.fonts = map[string]string{}
	for _, d := range l.definitions {
		if d.section != "fonts" {
			continue
		}
		if family, ok := l.fonts[d.text]; ok {
			l.fonts[d.name] = family
			continue
		}
		l.fonts[d.name] = d.text
		l.fail(asProblem(l.design.Fonts.CheckFamily(d.text, diag.Pos{})), d)
	}
}
