package markdown

import (
	"kitpress/internal/diag"
	"kitpress/layout/doc"
)

// A nest pairs the lines and tags that open and close a container. To goldmark
// they are siblings of what lies between them.
type nest struct {
	*reader
	blocks []doc.Block // of the innermost container
	open   []container
}

// A container is a ::: block, a Homebrewery block or an HTML element that is open.
type container struct {
	name  string // ":::", "{{" or the element's
	at    diag.Pos
	outer []doc.Block
	// finish appends the container, given what it holds, to the blocks before it.
	finish func(outer, inner []doc.Block) []doc.Block

	choice *If // of "::: if"
	box    *doc.Box
	list   *doc.List
	table  *doc.Table
}

// push opens a container, unless it would be too deep.
func (n *nest) push(offset int, c container) {
	if n.depth >= MaxNesting {
		n.tooDeep(offset)
		return
	}
	c.at, c.outer = n.pos(offset), n.blocks
	n.open = append(n.open, c)
	n.blocks = nil
	n.depth++
}

func (n *nest) pop() {
	c, inner := n.open[len(n.open)-1], n.blocks
	n.open = n.open[:len(n.open)-1]
	n.depth--
	n.blocks = c.finish(c.outer, inner)
}

// closeDownTo closes all but so many containers, though nothing has closed them.
func (n *nest) closeDownTo(keep int) {
	for len(n.open) > keep {
		if c := n.open[len(n.open)-1]; c.name == ":::" && !n.wasTooDeep {
			n.problems.Add(diag.Flawf(c.at, "unclosed-block", "this block is never closed").
				Hintf("end it with ::: on a line of its own, indented as this line is"))
		}
		n.pop()
	}
}

// innermost returns the index of the innermost container with one of some
// names, or -1. It does not look out of a ::: block.
func (n *nest) innermost(names ...string) int {
	for i := len(n.open) - 1; i >= 0; i-- {
		for _, name := range names {
			if n.open[i].name == name {
				return i
			}
		}
		if n.open[i].name == ":::" {
			break
		}
	}
	return -1
}

// close closes the innermost container of a name, and reports whether there was one.
func (n *nest) close(name string) bool {
	index := n.innermost(name)
	if index >= 0 {
		n.closeDownTo(index + 1)
		n.pop()
	}
	return index >= 0
}

// unwrap is the finish of a container that has no look of its own.
func unwrap(outer, inner []doc.Block) []doc.Block { return append(outer, inner...) }

func inBox(box *doc.Box) func(outer, inner []doc.Block) []doc.Block {
	return func(outer, inner []doc.Block) []doc.Block {
		box.Blocks = inner
		return append(outer, box)
	}
}
