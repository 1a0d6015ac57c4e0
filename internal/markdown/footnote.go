package markdown

import (
	"github.com/yuin/goldmark/v2/ast"
	extended "github.com/yuin/goldmark/v2/extension/ast"

	"kitpress/layout/doc"
)

// A note is the definition of a footnote that the text refers to.
type note struct {
	definition *extended.FootnoteDefinition
	inset      doc.Inset
}

// readNotes reads the footnotes that the text itself refers to. The others
// print where they stand, so that notes can neither vanish nor hold each other.
func (r *reader) readNotes(root ast.Node) {
	r.notes = map[string]*note{}
	var definitions []*extended.FootnoteDefinition
	var visit func(parent ast.Node, depth int)
	visit = func(parent ast.Node, depth int) {
		for node := parent.FirstChild(); node != nil && depth < 4*MaxNesting; node = node.NextSibling() {
			switch n := node.(type) {
			case *extended.FootnoteDefinition:
				definitions = append(definitions, n)
			case *extended.FootnoteReference:
				r.notes[n.Label.Str(r.maskedBytes())] = &note{}
			default:
				visit(node, depth+1)
			}
		}
	}
	visit(root, 0)
	r.inNote = true
	for _, definition := range definitions {
		if note := r.notes[definition.Label.Str(r.maskedBytes())]; note != nil && note.definition == nil {
			note.definition = definition
			note.inset.Note = r.children(definition)
		}
	}
	r.inNote = false
}

func (r *reader) noteReference(node *extended.FootnoteReference) {
	label, at := node.Label.Str(r.maskedBytes()), r.pos(node.Pos())
	if note := r.notes[label]; note != nil && note.definition != nil && !r.inNote {
		r.inline.space = noSpace
		r.add(doc.Span{Pos: at, Kind: doc.Footnote, Inset: &note.inset})
	} else {
		r.add(doc.Span{Pos: at, Text: label, Marks: doc.Superscript})
	}
}

// unusedNote returns the text of a definition that no footnote prints.
func (r *reader) unusedNote(node *extended.FootnoteDefinition) []doc.Block {
	label := node.Label.Str(r.maskedBytes())
	if note := r.notes[label]; note != nil && note.definition == node {
		return nil
	}
	blocks := r.children(node)
	if first := firstParagraph(blocks); first != nil {
		first.Spans = append([]doc.Span{{Pos: first.Pos, Text: label + " ", Marks: doc.Superscript}}, first.Spans...)
	}
	return blocks
}
