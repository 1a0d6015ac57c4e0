package template

import (
	"maps"
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/lazy"
	"kitpress/internal/source"
	"kitpress/layout/box"
)

const (
	// maxDepth is three times as deep as the built-in templates go, and stops
	// whatever is written in terms of itself.
	maxDepth = 32
	// maxBoxes is a grid of 5 mm cells on A3, each with a box inside.
	maxBoxes = 20_000
)

// A node is a box of a template, with its parts put in and its changes made.
type node struct {
	diag.Pos
	name     string
	gates    []gate // the box's own, then that of each part that it uses
	settings []nodeSetting
	content  string // one of contentKeys, or ""
	source   *value // the text, the picture or the field's name
	written  *value // in a field
	children []*node
	constant bool // it is the same for all rows that have one look

	variants memo[variantKey, *variant]
}

// A gate says how often a box is made, and with which names.
type gate struct {
	each      *eval.Each
	condition *eval.Expr
	slots     []binding
}

type binding struct {
	name string
	*value
	fallback *value
}

type nodeSetting struct {
	*boxKey
	*value
}

// A draft is the keys of a box while changes and parts are merged into them.
type draft struct {
	keys    map[string]layer
	added   []layer
	changed []string // the keys that "change" gave
}

func (d *draft) set(given *source.Node, rank int) {
	for _, e := range given.Entries {
		if e.Key == "add" {
			d.added = append(d.added, layer{e.Value, rank})
			continue
		}
		if isContent(e.Key) {
			maps.DeleteFunc(d.keys, func(key string, _ layer) bool { return isContent(key) })
		}
		d.keys[e.Key] = layer{e.Value, rank}
	}
}

func isContent(key string) bool {
	return slices.ContainsFunc(contentKeys, func(k Key) bool { return k.Name == key })
}

type compiler struct {
	*Design
	changed map[string]bool
	using   []string // the parts round the present box
	depth   int
	count   int
}

func (c *compiler) root(given *source.Node, rank int) *node {
	c.count = 0
	return c.node(given, rank, c.known)
}

// draft returns a box's keys with the changes that its own and later files make to it.
func (c *compiler) draft(given *source.Node, rank int) *draft {
	d := &draft{keys: map[string]layer{}}
	d.set(given, rank)
	name := given.Get("name")
	if name == nil {
		return d
	}
	for _, l := range c.layers {
		if change := l.Get("change").Get(name.Text); change != nil && l.rank >= rank {
			if slices.ContainsFunc(change.Entries, func(e source.Entry) bool { return e.Key == "use" }) {
				maps.DeleteFunc(d.keys, func(key string, _ layer) bool { return isContent(key) || key == "with" })
			}
			d.set(change, l.rank)
			c.changed[name.Text] = true
			for _, e := range change.Entries {
				d.changed = append(d.changed, e.Key)
			}
		}
	}
	return d
}

// node returns nil for a box that is never shown.
func (c *compiler) node(given *source.Node, rank int, known constants) *node {
	c.count++
	if c.count > maxBoxes || c.depth == maxDepth {
		if c.count <= maxBoxes+1 {
			c.Problems.Add(diag.Errorf(given.Pos, "this template has more than %d boxes, or has them more than %d deep", maxBoxes, maxDepth).
				Hintf("look for a part or a change that brings itself in again"))
		}
		c.count = 2 * maxBoxes
		return nil
	}
	c.depth++
	defer func(using []string) { c.depth, c.using = c.depth-1, using }(c.using)

	n := &node{Pos: given.Pos, constant: true}
	d := c.draft(given, rank)
	for {
		var shown bool
		if known, shown = c.gate(n, d, known); !shown {
			return nil
		}
		use := d.keys["use"]
		if use.IsNull() {
			if with := d.keys["with"]; with.Node != nil {
				c.Problems.Add(diag.Errorf(with.Pos, `"with" fills the slots of a part, but this box uses none`).Hintf(`add "use: NAME"`))
			}
			break
		}
		part := c.part(use.Node)
		if part.Node == nil {
			return nil
		}
		known = c.fillPart(&n.gates[len(n.gates)-1], use.Text, part.Node, d.keys["with"].Node, known)
		d = c.draft(part.Node, part.rank).under(d)
	}
	c.keys(n, d, known)
	n.gates = slices.DeleteFunc(n.gates, func(g gate) bool { return g.each == nil && g.condition == nil && g.slots == nil })
	return n
}

// under puts the keys that stand beside "use" over those of the part, but not over changes to it.
func (d *draft) under(site *draft) *draft {
	for key, given := range site.keys {
		if slices.Contains(d.changed, key) && !slices.Contains(site.changed, key) {
			continue
		}
		if isContent(key) {
			maps.DeleteFunc(d.keys, func(other string, _ layer) bool { return isContent(other) })
		}
		if !slices.Contains([]string{"use", "with", "if", "each"}, key) {
			d.keys[key] = given
		}
	}
	d.added = append(d.added, site.added...)
	d.changed = append(d.changed, site.changed...)
	return d
}

var loopNamePattern = lazy.Regexp(`([\pL\d_]+)\s+in\b`)

// gate compiles a box's each and if, and reports whether it can be shown at all.
func (c *compiler) gate(n *node, d *draft, known constants) (constants, bool) {
	var g gate
	if each := d.keys["each"]; !each.IsNull() {
		var err error
		if g.each, err = eval.ParseEach(each.Text, each.Pos); err != nil {
			c.Problems.Add(err)
			return known, false
		}
		c.reads["entries"] = c.reads["entries"] || g.each.Mentions("entries")
		known = known.without("index").without("is_last")
		for _, match := range loopNamePattern().FindAllStringSubmatch(each.Text, -1) {
			known = known.without(data.Name(match[1]))
		}
	}
	if condition := d.keys["if"]; !condition.IsNull() {
		if g.condition = c.compileExpr(condition.Node, "if"); g.condition == nil {
			return known, false
		}
		if known.decide(g.condition) {
			holds, err := g.condition.Truth(known.scope)
			c.Problems.Add(err)
			if !holds {
				return known, false
			}
			g.condition = nil
		}
	}
	n.gates = append(n.gates, g)
	n.constant = n.constant && g.each == nil && g.condition == nil
	return known, true
}

// part finds a part in the template or else the theme, or reports why it cannot.
func (c *compiler) part(use *source.Node) layer {
	if slices.Contains(c.using, use.Text) {
		c.Problems.Add(diag.Errorf(use.Pos, "the part %q uses itself: %s", use.Text, strings.Join(append(slices.Clip(c.using), use.Text), ", then ")).
			Hintf(`to repeat a box, write "each: n in 1..3"`))
		return layer{}
	}
	c.using = append(slices.Clip(c.using), use.Text)
	var known []string
	for _, l := range slices.Backward(slices.Concat(c.themeLayers, c.layers)) {
		for _, part := range entriesOf(l.Get("parts")) {
			if part.Key == use.Text {
				return layer{part.Value, l.rank}
			}
			known = append(known, part.Key)
		}
	}
	c.Problems.Add(diag.Errorf(use.Pos, "there is no part called %q", use.Text).Suggest(use.Text, known))
	return layer{}
}

// fillPart binds a part's slots, and returns the constants inside it.
func (c *compiler) fillPart(g *gate, name string, part, with *source.Node, outside constants) constants {
	var names []string
	inside := outside
	for _, declared := range entriesOf(part.Get("slots")) {
		names = append(names, declared.Key)
		b := binding{name: data.Name(declared.Key), fallback: c.compileValue(declared.Value, inside)}
		b.value = b.fallback
		if with.Get(declared.Key) != nil {
			b.value = c.remember(c.compileValue(with.Get(declared.Key), outside))
		}
		if b.phrase == nil && !eval.Blank(b.fixed) {
			inside = inside.with(b.name, b.fixed)
		} else if b.phrase == nil && b.fallback.phrase == nil {
			inside = inside.with(b.name, b.fallback.fixed)
		} else {
			inside = inside.without(b.name)
		}
		g.slots = append(g.slots, b)
	}
	for _, given := range entriesOf(with) {
		if !slices.Contains(names, given.Key) {
			c.Problems.Add(diag.Errorf(given.Pos, "the part %q has no slot %q", name, given.Key).Suggest(given.Key, names))
		}
	}
	return inside
}

var arrangements = map[string]box.Arrangement{"column": box.Column, "row": box.Row, "layers": box.Layers, "grid": box.Grid}

// keys compiles how a box looks and what it holds.
func (c *compiler) keys(n *node, d *draft, known constants) {
	compile := func(key string) *value {
		given := d.keys[key]
		if given.IsNull() {
			return nil
		}
		v := c.compileValue(given.Node, known)
		n.constant = n.constant && v.phrase == nil
		return v
	}
	keys := boxKeys()
	for i := range keys {
		if v := compile(keys[i].name); v != nil {
			n.settings = append(n.settings, nodeSetting{&keys[i], v})
		}
	}
	if name := d.keys["name"]; name.Node != nil {
		n.name = name.Text
	}
	lists := d.added
	for _, key := range contentKeys {
		if given := d.keys[key.Name]; given.Node != nil && key.Holds == Boxes {
			n.content = key.Name
			lists = append([]layer{given}, lists...)
		} else if given.Node != nil {
			n.content, n.source, n.written = key.Name, compile(key.Name), compile("value")
			if n.source == nil {
				n.source = &value{Pos: given.Pos, fixed: eval.Text("")}
			}
			n.constant = n.constant && key.Name != "body" && !n.source.markup
		}
	}
	for _, list := range lists {
		for _, item := range list.Items {
			if child := c.node(item, list.rank, known); child != nil {
				n.children = append(n.children, child)
				n.constant = n.constant && child.constant
			}
		}
	}
}

// checkChanges reports changes to boxes that no file has, in any of its variants.
func (c *compiler) checkChanges() {
	var names []string
	var collect func(*source.Node)
	collect = func(n *source.Node) {
		for _, e := range n.Entries {
			if e.Key == "name" && e.Value.Kind == source.Scalar {
				names = append(names, e.Value.Text)
			}
			collect(e.Value)
		}
		for _, item := range n.Items {
			collect(item)
		}
	}
	for _, l := range c.layers {
		for _, change := range entriesOf(l.Get("change")) {
			if c.changed[change.Key] {
				continue
			}
			if names == nil {
				for _, file := range slices.Concat(c.theme.lineage(), c.template.lineage()) {
					collect(file.node)
				}
				slices.Sort(names)
				names = slices.Compact(names)
			}
			if !slices.Contains(names, change.Key) {
				c.Problems.Add(diag.Errorf(change.Pos, "there is no box called %q to change", change.Key).
					Hintf("the boxes with names are: %s", strings.Join(names, ", ")).Suggest(change.Key, names))
			}
		}
	}
}
