package template

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/layout/box"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// A maker makes one tree of boxes for one row. Boxes that come out alike for
// many rows are made once, so that they are also laid out and stored once.
type maker struct {
	*Filled
	body     []doc.Block
	hole     *box.Text // the body, if a box has taken it
	onBack   bool
	count    int
	copies   int        // that are drawn of the present box
	children []*box.Box // of all the boxes that are being made
}

// made is a box, and how widely it can be shared.
type made struct {
	box *box.Box
	sharing
}

type sharing uint8

const (
	artwork  sharing = iota // nothing in it needs checking or comes from a row
	repeated                // other rows may have this very box
	unique
)

// boxContent tells apart the boxes of one variant.
type boxContent struct {
	typed    *value // the constant that its text is
	words    string // or its text, if that was computed
	picture  *canvas.Form
	children *childLink
}

// A childLink is a list of boxes that is known by its address.
type childLink struct {
	before *childLink
	last   *box.Box
}

// tree makes one of the template's outermost boxes. Its box is nil if it is not shown.
func (m *maker) tree(key string, scope *eval.Scope) made {
	n := m.roots[key]
	if n == nil {
		return made{}
	}
	m.count, m.copies, m.children = 0, 1, m.children[:0]
	m.onBack = key == "back"
	widest := m.pass(n, n.gates, scope, heritage{})
	switch len(m.children) {
	case 0:
		return made{}
	case 1:
		return made{m.children[0], widest}
	}
	return made{&box.Box{Look: &box.Look{Pos: n.Pos}, Children: slices.Clone(m.children)}, unique}
}

// pass appends to the maker's children a box for each time that n gets through its gates.
func (m *maker) pass(n *node, gates []gate, scope *eval.Scope, from heritage) (widest sharing) {
	if len(gates) == 0 {
		b := m.make(n, scope, from)
		if b.box != nil {
			m.children = append(m.children, b.box)
		}
		return b.sharing
	}
	g := &gates[0]
	if g.each == nil {
		return m.enter(n, gates, scope, from)
	}
	table, err := (&eval.Recipe{Pos: g.each.Pos, Each: g.each}).Derive(scope)
	m.fail(err)
	if table == nil {
		return artwork
	}
	rows, err := scope.Rows(table, g.each.Pos)
	m.fail(err)
	for i, row := range rows {
		if !m.spend(n) {
			return unique
		}
		inner := scope.With("index", eval.Int(i+1)).With("is_last", eval.Bool(i == len(rows)-1))
		if g.each.Named() {
			inner = inner.WithColumns(row)
		} else {
			inner = inner.WithRow(row)
		}
		widest = max(widest, m.enter(n, gates, inner, from))
	}
	return widest
}

// enter tests the first gate's condition, and fills the slots of its part.
func (m *maker) enter(n *node, gates []gate, scope *eval.Scope, from heritage) sharing {
	g := &gates[0]
	if g.condition != nil {
		holds, err := g.condition.Truth(scope)
		m.fail(err)
		if !holds {
			return artwork
		}
	}
	inner := scope
	for _, b := range g.slots {
		var v eval.Value
		if b.value != b.fallback {
			v = m.slotValue(b.value, scope)
		}
		if eval.Blank(v) {
			v = m.evaluate(b.fallback, inner)
		}
		inner = inner.With(b.name, v)
	}
	return m.pass(n, gates[1:], inner, from)
}

// tileCopies stands for the copies of a tile, which only layout can count. It refuses a tile in a tile.
const tileCopies = 150

// spend counts a box, and reports whether the tree is still within its limit.
func (m *maker) spend(n *node) bool {
	if m.count > maxBoxes {
		return false
	}
	m.count += m.copies
	if m.count > maxBoxes {
		m.fail(diag.Excessf(n.Pos, "this would draw more than %d boxes", maxBoxes).Hintf(`repeat less with "each", "around" and "tile"`))
	}
	return m.count <= maxBoxes
}

func (m *maker) make(n *node, scope *eval.Scope, from heritage) made {
	v := m.variant(n, scope, from)
	defer func(copies int) { m.copies = copies }(m.copies)
	m.copies *= max(v.Around, 1)
	if v.Tile {
		m.copies *= tileCopies
	}
	if !m.spend(n) {
		return made{sharing: unique}
	}
	if n.constant {
		return v.whole.get(struct{}{}, func() made { return m.fill(n, v, scope) })
	}
	return m.fill(n, v, scope)
}

// fill gives a box its content.
func (m *maker) fill(n *node, v *variant, scope *eval.Scope) made {
	b := box.Box{Look: &v.Look}
	var content boxContent
	widest := artwork
	switch n.content {
	case "text":
		var blocks []doc.Block
		if blocks, content.typed = m.blocks(n.source, scope); len(blocks) == 0 {
			return made{}
		}
		// Words that no row typed are the same wherever they come out. Only backs are often alike throughout.
		if spans, _ := spansOf(eval.Content{Blocks: blocks}); m.onBack && len(spans) == 1 &&
			spans[0] == (doc.Span{Pos: n.source.Pos, Text: spans[0].Text, Marks: doc.Verbatim}) {
			content.words = spans[0].Text
		}
		b.Text, widest = (&box.Text{Type: &v.typeset, Blocks: blocks}), repeated
		if content.typed == nil && content.words == "" {
			widest = unique
		}
	case "body":
		if !m.takeBody(&b, n, v, scope) {
			return made{}
		}
		widest = unique
	case "icon", "image":
		if !m.picture(&b, n, scope) {
			return made{}
		}
		content.picture = b.Picture
		if b.Picture == nil {
			widest = unique
		} else if n.source.phrase != nil {
			widest = repeated
		}
	case "field":
		m.field(&b, n, v, scope)
		widest = unique
	}
	first := len(m.children)
	for _, child := range n.children {
		widest = max(widest, m.pass(child, child.gates, scope, v.bequest))
	}
	children := m.children[first:]
	m.children = m.children[:first]
	finish := func() *box.Box {
		done := b
		if len(children) > 0 {
			done.Children = slices.Clone(children)
		}
		if widest == artwork && done.IsIntricate() {
			done.Share()
		}
		return &done
	}
	if widest == unique {
		return made{finish(), unique}
	}
	for _, child := range children {
		link := childLink{content.children, child}
		content.children = v.lists.get(link, func() *childLink { return new(link) })
	}
	return made{v.boxes.get(content, finish), widest}
}

// takeBody reports whether the box is shown. Without text it still is if it has a size or paint.
func (m *maker) takeBody(b *box.Box, n *node, v *variant, scope *eval.Scope) bool {
	if !scope.Truth(m.evaluate(n.source, scope), n.Pos) {
		return false
	}
	if len(m.body) == 0 {
		return v.Grow > 0 || v.Height.Given
	}
	if m.hole != nil && m.template.Kind == Box {
		m.Problems.Add(diag.Errorf(n.Pos, "a Markdown box has one place for its text, and this is a second").Hintf(`remove one "body: true"`))
		return false
	}
	m.hole = &box.Text{Type: &v.typeset, Blocks: m.body}
	if b.Hole = m.template.Kind == Box; !b.Hole {
		b.Text = m.hole
	}
	return true
}

// checkBody reports text for which the template had no place.
func (m *maker) checkBody() {
	if len(m.body) > 0 && m.hole == nil {
		m.Problems.Add(diag.Errorf(m.body[0].Place().Or(m.in.Pos), "the template %q has no place for this text", m.template.Name).
			Hintf(`put it in a slot, or give the template a box with "body: true"`))
	}
}

// picture reports whether the box names one. A missing picture leaves an outlined space.
func (m *maker) picture(b *box.Box, n *node, scope *eval.Scope) bool {
	v := m.evaluate(n.source, scope)
	if spans, ok := spansOf(v); ok && len(spans) == 1 && spans[0].Inset != nil && spans[0].Inset.Image != nil {
		b.Picture = spans[0].Inset.Image.Form
	} else {
		name := given{n.source, word{m.print(v, scope, n.Pos), placeOf(v, n.source.Pos)}}
		if name.text == "" {
			return false
		}
		var err error
		if n.content == "icon" {
			b.Picture, err = m.Art.Icon(name.text, diag.Pos{})
		} else {
			b.Picture, err = m.Art.Image("", name.text, diag.Pos{})
		}
		if err != nil {
			m.Problems.AddAt(m.blame(name, asProblem(err)), err)
		}
	}
	if b.Picture == nil {
		outlined := *b.Look
		outlined.Stroke = style.Stroke{Width: style.Pt / 2, Color: b.Tint, Dash: []style.Length{2 * style.Pt}}
		b.Look = &outlined
	}
	return true
}

// field makes an area to fill in on screen, or prints what is already written there.
func (m *maker) field(b *box.Box, n *node, v *variant, scope *eval.Scope) {
	var blocks []doc.Block
	switch {
	case n.written == nil:
	case !v.tick:
		blocks, _ = m.blocks(n.written, scope)
	case scope.Truth(m.evaluate(n.written, scope), n.Pos):
		blocks = []doc.Block{&doc.Paragraph{Pos: n.Pos, Align: style.AlignCenter, Spans: []doc.Span{{Pos: n.Pos, Text: "✓"}}}}
	}
	if len(blocks) > 0 {
		b.Text = &box.Text{Type: &v.typeset, Blocks: blocks}
		return
	}
	b.Field = &canvas.Field{Name: m.word(n.source, scope).text, Size: v.block.Size, Color: v.block.Color, Align: v.block.Align}
	if v.tick {
		b.Field.Kind = canvas.TickField
	} else if v.typeset.Lines > 1 {
		b.Field.Kind = canvas.LinesField
	}
}
