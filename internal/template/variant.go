package template

import (
	"cmp"
	"slices"
	"strings"

	"kitpress/internal/eval"
	"kitpress/layout/box"
	"kitpress/layout/canvas"
	"kitpress/layout/flow"
	"kitpress/layout/style"
)

// usualLeast is the smallest type that reads well from an office printer.
const usualLeast = 7 * style.Pt

// A variant is a box's keys as they came out for some row, ready for layout.
type variant struct {
	box.Look
	typeset  box.Type
	block    style.Block
	tick     bool
	bequest  heritage
	mistakes []misreading

	whole memo[struct{}, made] // of a constant node
	boxes memo[boxContent, *box.Box]
	lists memo[childLink, *childLink]
}

// heritage is what a box takes from those round it.
type heritage struct {
	color    style.Color
	hasColor bool
	align    style.Align
}

type variantKey struct {
	look     *look
	heritage heritage
	varying  string
}

// variant reads a node's keys, unless another row gave them the same values.
func (f *Filled) variant(n *node, scope *eval.Scope, from heritage) *variant {
	var buffer [4]given
	varying := buffer[:0]
	for _, s := range n.settings {
		varying = f.vary(varying, s.value, scope)
	}
	v := n.variants.get(variantKey{f.look, from, keyOf(varying)}, func() *variant { return f.newVariant(n, varying, from) })
	f.report(v.mistakes, varying)
	return v
}

func (f *Filled) newVariant(n *node, varying []given, from heritage) *variant {
	v := &variant{block: *f.look.sheet.Blocks["body"], bequest: from}
	v.Pos, v.Arrange, v.Last = n.Pos, arrangements[n.content], new(box.LastGround)
	v.typeset = box.Type{
		Env: flow.Env{Fonts: f.Fonts, Sheet: f.look.sheet}, Base: &v.block, Scope: f.template.Name,
		MinSize: usualLeast, Tight: n.content != "body", Name: n.label(),
	}
	if n.content == "icon" {
		v.Fit = box.Contain
	}
	v.inherit()
	r := reader{look: f.look}
	for _, s := range n.settings {
		text := f.wordAmong(varying, s.value).text
		if text == "" {
			continue
		}
		s.apply(&r, v, text)
		switch s.name {
		case "style":
			v.inherit()
		case "color":
			v.bequest.color, v.bequest.hasColor = v.block.Color, true
		case "align":
			v.bequest.align = v.block.Align
		}
		if r.problem != nil {
			v.mistakes = append(v.mistakes, misreading{r.take(s.name), s.value})
		}
	}
	if v.Arrange == box.Row {
		v.bequest.align = style.AlignStart
	}
	if n.content == "icon" && v.Aspect == 0 && !(v.Width.Given && v.Height.Given) {
		v.Aspect = canvas.One
	}
	if least := f.settings.MinFontSize; least > 0 {
		v.typeset.MinSize = least
	}
	// On a small piece type is scaled down too, but only as far as it may shrink.
	const hundredth = style.Pt / 100
	unscaled := (v.block.Size*canvas.One/style.Length(f.zoom) + hundredth/2) / hundredth * hundredth
	resize(&v.block, max(v.block.Size, f.settings.MinFontSize, min(v.typeset.MinSize, unscaled)))
	if f.settings.LargePrint {
		enlarge(&v.block)
		v.typeset.Promise = &box.Promise{Size: largeLeast, Pos: f.settings.Pos("large-print")}
	}
	v.Tint = v.block.Color
	return v
}

func (v *variant) inherit() {
	if v.bequest.hasColor {
		v.block.Color = v.bequest.color
	}
	if v.bequest.align != style.AlignStart {
		v.block.Align, v.Align = v.bequest.align, alignments[v.bequest.align]
	}
}

// alignments says where boxes go, for each way of aligning lines.
var alignments = [...]box.Alignment{box.Start, box.Start, box.Center, box.End, box.Start}

// label returns what messages call a node's text.
func (n *node) label() string {
	if n.content == "body" {
		return "text"
	}
	if n.name == "" && n.source != nil && n.source.phrase != nil {
		parts := n.source.phrase.Parts
		if i := slices.IndexFunc(parts, func(part eval.Part) bool { return part.Expr != nil && len(part.Expr.Names()) == 1 }); i >= 0 {
			return parts[i].Expr.Names()[0]
		}
	}
	return cmp.Or(strings.ReplaceAll(n.name, "-", " "), "text")
}
