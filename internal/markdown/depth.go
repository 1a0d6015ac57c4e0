package markdown

import (
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"kitpress/internal/diag"
)

// MaxNesting is how deep lists, quotations, blocks and emphases may stand in
// one another. Real texts reach about 6, and at 40 no room is left on a page.
const MaxNesting = 40

func (r *reader) tooDeep(offset int) {
	if r.wasTooDeep {
		return
	}
	r.wasTooDeep = true
	r.problems.Add(diag.Errorf(r.pos(offset), "this is nested deeper than the limit of %d levels", MaxNesting).
		Hintf("look for blocks above that are opened and never closed"))
}

// depthGuard keeps goldmark, which has no limit, from opening ever more blocks.
type depthGuard struct{ oneLine }

func (depthGuard) Trigger() []byte { return []byte(">-*+:[0123456789") }

func (depthGuard) Open(parent ast.Node, lines text.Reader, context parser.Context) (ast.Node, parser.State) {
	depth := 0
	for above := parent; above != nil; above = above.Parent() {
		depth++
	}
	// A list and its item are one level, and a list can hold nothing else.
	if depth <= 2*MaxNesting || parent.Kind() == ast.KindList {
		return nil, parser.NoChildren
	}
	_, segment := lines.PeekLine()
	readerOf(context).tooDeep(segment.Start)
	lines.AdvanceToEOL()
	return ast.NewThematicBreak(), parser.NoChildren
}
