package template

import (
	"slices"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/source"
)

// A slot is something that an item can fill in.
type slot struct {
	name     string
	columns  []string // its own name first
	fallback *value   // nil if it has no default
	choices  []string
	about    string
}

// A let is a name that a template works out from its slots.
type let struct {
	name  string
	expr  *eval.Expr
	late  bool       // it waits for the body
	fixed eval.Value // if it is the same for all rows
}

func (d *Design) compileSlots() {
	slotNames, slots := d.merged("slots")
	letNames, lets := d.merged("let")
	d.index = map[string]int{}
	for i, n := range d.names {
		d.index[n.name] = i
	}
	late := []string{"has_body", "body_letters"}
	for _, name := range slices.Concat(slotNames, letNames, late) {
		d.known = d.known.without(name)
		if _, ok := d.index[name]; !ok {
			d.index[name] = len(d.index)
		}
	}
	for _, name := range slotNames {
		s := slot{name: name, columns: []string{name}}
		for _, given := range slots[name] {
			if fallback := defaultOf(given); fallback != nil {
				s.fallback = d.remember(d.compileValue(fallback, d.known))
			}
			if from := given.Get("from"); from != nil {
				s.columns = append([]string{name}, textsOf(from)...)
			}
			if about := given.Get("about"); about != nil {
				s.about = about.Text
			}
			if choices := given.Get("choices"); choices != nil {
				s.choices = textsOf(choices)
			}
		}
		d.slots = append(d.slots, s)
	}
	for _, name := range letNames {
		l := let{name: name, expr: d.compileExpr(lets[name][len(lets[name])-1], name)}
		if l.late = l.expr != nil && slices.ContainsFunc(late, l.expr.Mentions); l.late {
			late = append(late, name)
		}
		if l.expr != nil && d.known.decide(l.expr) {
			l.fixed, _ = l.expr.Eval(d.known.scope) // a mistake is reported with the first row
		}
		d.lets = append(d.lets, l)
	}
}

// defaultOf returns the default of a slot, however it is declared.
func defaultOf(declared *source.Node) *source.Node {
	if declared.Kind == source.Map {
		return declared.Get("default")
	}
	return declared
}

// Slots returns the names of the slots that an item may fill.
func (t *Template) Slots() []string {
	return t.collectSlots(func(declared source.Entry) []string { return []string{declared.Key} })
}

// BuiltInSlots describes the slots that a built-in file itself declares.
func BuiltInSlots(name string) (slots []Key) {
	text, _, _ := BuiltIn(name)
	file, _ := source.ParseYAML(&diag.File{Text: string(text)}, string(text), 1)
	for _, declared := range entriesOf(file.Get("slots")) {
		about, _ := declared.Value.Get("about").AsText("about")
		slots = append(slots, Key{declared.Key, AValue, about, textsOf(declared.Value.Get("choices"))})
	}
	return slots
}

// SameSlot reports whether two spellings name one slot: back-color and back_color do.
func SameSlot(a, b string) bool { return data.Name(a) == data.Name(b) }

// Columns returns those that the slots are taken from, if a row has them.
func (t *Template) Columns() []string {
	return t.collectSlots(func(declared source.Entry) []string {
		columns := append([]string{declared.Key}, textsOf(declared.Value.Get("from"))...)
		for i, column := range columns {
			columns[i] = data.Name(column)
		}
		return columns
	})
}

func (t *Template) collectSlots(namesOf func(source.Entry) []string) (names []string) {
	var collect func(*source.Node)
	collect = func(file *source.Node) {
		for _, declared := range entriesOf(file.Get("slots")) {
			for _, name := range namesOf(declared) {
				if !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
		}
		for _, variant := range itemsOf(file.Get("when")) {
			collect(variant)
		}
	}
	for _, file := range t.lineage() {
		collect(file.node)
	}
	return names
}

func entriesOf(n *source.Node) []source.Entry {
	if n == nil {
		return nil
	}
	return n.Entries
}

func itemsOf(n *source.Node) []*source.Node {
	if n == nil {
		return nil
	}
	return n.Items
}

func textsOf(n *source.Node) (texts []string) {
	items, _ := n.AsList("")
	for _, item := range items {
		texts = append(texts, item.Text)
	}
	return texts
}
