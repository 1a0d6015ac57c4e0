package template

import (
	"slices"
	"strings"
	"sync"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/setting"
	"kitpress/internal/source"
	"kitpress/layout/box"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// A Slot is what an item puts in one: a Value; or Text, which is Markdown with
// {{ }}; or a Node, which is a list or a map of such texts.
type Slot struct {
	Text  string
	Value eval.Value
	Node  *source.Node
	Pos   diag.Pos
}

// Input is what one piece or document is made from.
type Input struct {
	What     string   // as messages call it: "row 3 of moves.csv"
	Pos      diag.Pos // of the row, or of the item
	Scope    *eval.Scope
	Row      *eval.Row // nil without each
	Slots    map[string]Slot
	Markdown func(text string, at diag.Pos, scope *eval.Scope) []doc.Block
}

// Filled is a design with its slots filled in.
type Filled struct {
	*Design
	evaluator
	in      Input
	given   []Slot // by the item or the row, in the order of slots; Value is nil if by neither
	filling []eval.Value
	bound   []eval.Value // of all names, by the design's index
	scope   *eval.Scope
	look    *look
	refused bool // a let of a piece or a Markdown box failed: more errors would only follow from that one

	mu sync.Mutex // pages are drawn at once, and a scope serves one goroutine
}

type typedKey struct {
	text string
	pos  diag.Pos
}

// Fill evaluates the slots. Expressions are evaluated afresh for each call, so
// that all secrets read are noted in the input's scope; only what is made from
// their results is shared.
func (d *Design) Fill(in Input) *Filled { return d.fill(in, d.base) }

func (d *Design) fill(in Input, outer *look) *Filled {
	f := &Filled{Design: d, in: in, given: make([]Slot, len(d.slots))}
	f.fail = f.failForUser
	for key, typed := range in.Slots {
		if i := d.slotIndex(key); i >= 0 {
			f.given[i] = typed
			f.given[i].Pos = typed.Pos.Or(in.Pos)
			if typed.Value == nil && typed.Node == nil && typed.Text == "" {
				f.given[i].Value = eval.Content{} // emptied on purpose, so no default applies
			}
		}
	}
	for i, s := range d.slots {
		switch given := &f.given[i]; {
		case given.Value != nil:
		case given.Text != "":
			given.Value = f.typedValue(given.Text, given.Pos)
		case given.Node != nil:
			given.Value = f.nodeValue(given.Node)
		case in.Row != nil:
			given.Value, given.Pos = f.column(s.columns), in.Pos
		}
	}
	f.bindSlots()
	varying := make([]given, 0, 8)
	for i := range d.palette {
		varying = f.vary(varying, d.palette[i].value, f.scope)
	}
	f.look = d.lookOf(outer, varying)
	f.report(f.look.mistakes, varying)
	return f
}

// typedValue evaluates text from the item's front matter.
func (f *Filled) typedValue(text string, at diag.Pos) eval.Value {
	return f.slotValue(f.typed.get(typedKey{text, at}, func() *value { return f.remember(f.parseValue(text, at)) }), f.in.Scope)
}

func (f *Filled) nodeValue(n *source.Node) eval.Value {
	switch n.Kind {
	case source.List:
		list := make(eval.List, len(n.Items))
		for i, item := range n.Items {
			list[i] = f.nodeValue(item)
		}
		return list
	case source.Map:
		named := eval.NewMap()
		for _, e := range n.Entries {
			named.Set(e.Key, f.nodeValue(e.Value))
		}
		return named
	}
	return f.typedValue(n.Text, n.Pos)
}

func (d *Design) slotIndex(name string) int {
	name = data.Name(name)
	return slices.IndexFunc(d.slots, func(s slot) bool { return s.name == name })
}

// column returns the first of these cells in the row that is not blank, or nil.
func (f *Filled) column(names []string) eval.Value {
	for _, name := range names {
		if f.in.Row.Has(name) {
			v, err := f.in.Scope.Cell(f.in.Row, name, f.in.Pos)
			f.fail(err)
			if !eval.Blank(v) {
				return v
			}
		}
	}
	return nil
}

// bindSlots gives each slot what was given or its default, and works out the lets.
func (f *Filled) bindSlots() {
	names := &eval.Group{Index: f.index, Values: make([]eval.Value, len(f.index))}
	f.bound = names.Values
	for i, n := range f.names {
		names.Values[i] = n.value
	}
	f.scope, f.filling = f.in.Scope.WithFuncs(f.functions).WithGroup(names), make([]eval.Value, len(f.slots))
	for i, s := range f.slots {
		v := f.given[i].Value
		content, formatted := v.(eval.Content)
		emptied := formatted && len(content.Spans)+len(content.Blocks) == 0
		switch {
		case eval.Blank(v) && s.fallback != nil, emptied && s.fallback != nil && s.choices != nil:
			v = f.slotValue(s.fallback, f.scope)
		case v == nil, emptied:
			v = eval.Text("")
		}
		if s.choices != nil && !eval.Blank(v) {
			v = f.choose(s, v, placeOf(v, f.given[i].Pos))
		}
		names.Values[f.index[s.name]], f.filling[i] = v, v
	}
	for _, l := range f.lets {
		if !l.late {
			names.Values[f.index[l.name]] = f.let(l, f.scope)
		}
	}
}

func (f *Filled) choose(s slot, v eval.Value, at diag.Pos) eval.Value {
	text := f.print(v, f.scope, at)
	if i := slices.IndexFunc(s.choices, func(choice string) bool { return strings.EqualFold(choice, text) }); i >= 0 {
		return eval.Text(s.choices[i])
	}
	choice, problem := setting.OneOf(text, s.choices...)
	if problem != nil {
		problem.Pos, problem.Message = at.Or(f.in.Pos), s.name+": "+problem.Message
		f.Problems.Add(problem)
		choice = s.choices[0]
	}
	return eval.Text(choice)
}

func (f *Filled) let(l let, scope *eval.Scope) eval.Value {
	if l.expr == nil || f.refused {
		return eval.Nothing{}
	}
	if l.fixed != nil {
		return l.fixed
	}
	v, err := l.expr.Eval(scope)
	if err != nil {
		f.fail(err)
		f.refused = f.template.Kind != Document
		return eval.Nothing{}
	}
	return v
}

// withBody returns the scope in which boxes are made.
func (f *Filled) withBody(body []doc.Block) *eval.Scope {
	scope := f.scope.With("has_body", eval.Bool(len(body) > 0))
	if f.template.Kind == Document {
		scope = scope.With("first_box", eval.Text(firstBox(body)))
	}
	for _, l := range f.lets {
		if l.late {
			scope = scope.With(l.name, f.let(l, scope))
		}
	}
	return scope
}

// firstBox returns the name of the box with which a body opens, or "".
func firstBox(body []doc.Block) string {
	if len(body) > 0 {
		if b, ok := body[0].(*doc.Box); ok {
			return b.Name
		}
	}
	return ""
}

// Slot returns a slot's plain text, or "" if there is no such slot or it holds more than a line.
func (f *Filled) Slot(name string) string {
	i := f.slotIndex(name)
	if i < 0 {
		return ""
	}
	if spans, ok := spansOf(f.filling[i]); ok {
		return strings.TrimSpace(doc.Plain(spans))
	}
	if v, _ := f.typedAs(f.filling[i]); v != nil && v.markup {
		if spans, ok := spansOf(eval.Content{Blocks: f.markdown(v, f.scope)}); ok {
			return strings.TrimSpace(doc.Plain(spans))
		}
	}
	text, _ := f.scope.Print(f.filling[i], f.in.Pos)
	return strings.TrimSpace(text)
}

// Sheet returns the styles in which the body is set.
func (f *Filled) Sheet() *style.Sheet { return f.look.sheet }

func (f *Filled) subject() box.Subject {
	return box.Subject{What: f.in.What, Pos: f.in.Pos, Problems: f.Problems}
}

// A given is what a value that varies from row to row came to.
type given struct {
	of *value
	word
}

// vary appends what v comes to, unless that is the same for all rows.
func (f *Filled) vary(varying []given, v *value, scope *eval.Scope) []given {
	if v.phrase == nil {
		return varying
	}
	return append(varying, given{v, f.word(v, scope)})
}

func keyOf(varying []given) string {
	if len(varying) == 1 {
		return varying[0].text
	}
	key := make([]byte, 0, 128)
	for _, g := range varying {
		key = append(append(key, g.text...), 0)
	}
	return string(key)
}

// wordAmong returns what any value came to.
func (d *Design) wordAmong(varying []given, v *value) word {
	for _, g := range varying {
		if g.of == v {
			return g.word
		}
	}
	return d.word(v, d.known.scope)
}

// option reads one of the values at the top of the template, if it is given.
func (f *Filled) option(key string, scope *eval.Scope, read func(r *reader, text string)) {
	v := f.values[key]
	if v == nil {
		return
	}
	if w := f.word(v, scope); w.text != "" {
		r := reader{look: f.look}
		read(&r, w.text)
		if r.problem != nil {
			f.Problems.AddAt(w.pos, r.take(key))
		}
	}
}
