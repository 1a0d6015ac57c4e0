package markdown

import (
	"github.com/yuin/goldmark/v2/ast"
	extended "github.com/yuin/goldmark/v2/extension/ast"

	"kitpress/layout/doc"
)

// A note is the definition of a footnote.
type note struct {
	definition *extended.FootnoteDefinition
	inset      doc.Inset
	cited      bool // and so read, or being read
	read       bool
	cites      int // other notes
}

// Notes may cite notes. These limits keep what one citation brings to a page small.
const (
	deepestNote   = 4
	mostNoteCites = 8
)

// readNotes reads the footnotes that the text refers to. The others print where
// they stand, so that none can vanish.
func (r *reader) readNotes(root ast.Node) {
	r.notes = map[string]*note{}
	var labels []string
	var visit func(parent ast.Node, depth int)
	visit = func(parent ast.Node, depth int) {
		for node := parent.FirstChild(); node != nil && depth < 4*MaxNesting; node = node.NextSibling() {
			switch n := node.(type) {
			case *extended.FootnoteDefinition:
				if label := n.Label.Str(r.maskedBytes()); r.notes[label] == nil {
					r.notes[label] = &note{definition: n}
				}
			case *extended.FootnoteReference:
				labels = append(labels, n.Label.Str(r.maskedBytes()))
			default:
				visit(node, depth+1)
			}
		}
	}
	visit(root, 0)
	for _, label := range labels {
		if note := r.notes[label]; note != nil && !note.cited {
			r.readNote(note)
		}
	}
}

func (r *reader) readNote(n *note) {
	outer := r.inline
	n.cited, r.inline, r.openNotes = true, inlineState{}, append(r.openNotes, n)
	n.inset.Note = r.children(n.definition)
	n.read, r.inline, r.openNotes = true, outer, r.openNotes[:len(r.openNotes)-1]
}

// cite reports whether a note can be cited here, and reads it if only a note cites it.
// Notes never hold each other in a circle.
func (r *reader) cite(n *note) bool {
	if n == nil || len(r.openNotes) == 0 {
		return n != nil && n.read
	}
	citer := r.openNotes[len(r.openNotes)-1]
	switch {
	case citer.cites == mostNoteCites, n.cited && (!n.read || n.cites > 0), !n.cited && len(r.openNotes) == deepestNote:
		return false
	case !n.cited:
		r.readNote(n)
	}
	citer.cites++
	return true
}

func (r *reader) noteReference(node *extended.FootnoteReference) {
	label, at := node.Label.Str(r.maskedBytes()), r.pos(node.Pos())
	if note := r.notes[label]; r.cite(note) {
		r.inline.space = noSpace
		r.add(doc.Span{Pos: at, Kind: doc.Footnote, Inset: &note.inset})
	} else {
		r.add(doc.Span{Pos: at, Text: label, Marks: doc.Superscript})
	}
}

// unusedNote returns the text of a definition that no footnote prints.
func (r *reader) unusedNote(node *extended.FootnoteDefinition) []doc.Block {
	label := node.Label.Str(r.maskedBytes())
	if note := r.notes[label]; note != nil && note.cited && note.definition == node {
		return nil
	}
	blocks := r.children(node)
	if first := firstParagraph(blocks); first != nil {
		first.Spans = append([]doc.Span{{Pos: first.Pos, Text: label + " ", Marks: doc.Superscript}}, first.Spans...)
	}
	return blocks
}
