package template

import (
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/layout/box"
	"kitpress/layout/doc"
	"kitpress/layout/flow"
)

const (
	// MaxBoxDepth is how deep the templates of boxes may use one another.
	MaxBoxDepth = 5
	// MaxBuildBoxes is how many boxes those templates may make in a build. Yendor with
	// 1,000 roles has under a quarter of it.
	MaxBuildBoxes = 2_000_000
)

var boxQuota = &diag.Quota{Most: MaxBuildBoxes, What: "boxes from the templates of ::: blocks",
	Hint: "look for a block that is made again for each row or holder, or build some items at a time with --only"}

// BoxNames returns the names that may follow ::: as boxes.
func (f *Filled) BoxNames() []string { return f.Names(Box) }

// Box returns the Design for a Markdown box in the body, or nil if no template has its name.
func (f *Filled) Box(b *doc.Box, scope *eval.Scope) doc.Block {
	t, exists := f.find(b.Name)
	if !exists || t != nil && t.Kind != Box {
		return nil
	}
	if t == nil || f.Problems.Stopped() { // the reason has been reported
		return &box.Figure{}
	}
	// A box in the text of another's template has that one's names in scope.
	if scope.Depth("entries") >= MaxBoxDepth {
		f.Problems.Add(diag.Excessf(b.Pos, "the template %s draws a box inside a box, past the limit of %d levels", t.Name, MaxBoxDepth).
			Hintf("look for a template whose text holds a ::: block of its own name"))
		return &box.Figure{}
	}
	d := f.boxDesigns.get(t, func() *Design { return f.design(t, f.Design) })
	in := Input{What: "this " + t.Name + " box", Pos: b.Pos, Slots: map[string]Slot{}, Markdown: f.in.Markdown}
	entries := make(eval.List, len(b.Slots))
	for i, word := range b.Slots {
		v, entry := valueOf(word.Value, b.Pos), eval.NewMap()
		entry.Set("key", eval.NewCell(word.Key, b.Pos))
		entry.Set("value", v)
		entries[i], in.Slots[word.Key] = entry, Slot{Value: v, Pos: b.Pos}
		if d.slotIndex(word.Key) < 0 && !d.reads["entries"] {
			f.Problems.Add(diag.Errorf(b.Pos, "a %s box has no slot %q", t.Name, word.Key).
				Hintf("if this is part of the title, write the title in quotes").Suggest(word.Key, t.Slots()))
		}
	}
	in.Scope = scope.With("entries", entries)
	if title := valueOf(b.Title, b.Pos); d.slotIndex("title") < 0 {
		in.Scope = in.Scope.With("title", title)
	} else if len(b.Title) > 0 {
		in.Slots["title"] = Slot{Value: title, Pos: b.Pos}
	}
	if len(b.Title) > 0 && !d.reads["title"] {
		f.Problems.Add(diag.Errorf(b.Pos, "a %s box has no place for the title %q", t.Name, doc.Plain(b.Title)).
			Hintf("remove it, or put a heading above the box"))
	}
	if d.values["holds"] != nil {
		return f.listed(d, in, b)
	}
	return d.fill(in, f.look).frame(b.Blocks)
}

// frame returns a flow.Frame round the body or, if there is none, a flow.Figure.
func (f *Filled) frame(body []doc.Block) doc.Block {
	scope := f.withBody(body)
	if f.refused {
		return &box.Figure{}
	}
	var placing flow.Placement
	f.option("above", scope, func(r *reader, text string) { placing.Above = r.length(text) })
	f.option("below", scope, func(r *reader, text string) { placing.Below = r.length(text) })
	f.option("wide", scope, func(r *reader, text string) { placing.Wide = r.flag(text) })
	f.option("breakable", scope, func(r *reader, text string) { placing.Keep = !r.flag(text) })
	f.option("flush", scope, func(r *reader, text string) { placing.Flush = r.flag(text) })
	f.option("keep-with-next", scope, func(r *reader, text string) { placing.KeepWithNext = r.flag(text) })

	var parts [flow.Middle + 1]*box.Box
	var content *box.Text
	for part := range flow.Middle + 1 {
		m := maker{Filled: f, body: body}
		parts[part] = m.tree("box", scope.With("first", eval.Bool(part&flow.Last == 0)).With("last", eval.Bool(part&flow.First == 0))).box
		m.checkBody()
		f.Problems.Spend(boxQuota, m.count, f.in.Pos)
		if part == flow.Whole {
			placing.Least, content = parts[part].LeastHeight(), m.hole
		}
		if m.hole == nil {
			return &box.Figure{Subject: f.subject(), Placing: placing, Box: parts[flow.Whole]}
		}
	}
	return &box.Frame{Subject: f.subject(), Placing: placing, Content: content, Part: func(part flow.Part) *box.Box { return parts[part] }}
}
