package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"kitpress/internal/diag"
)

// MaxNesting is how deep lists, quotations, blocks and emphases may stand in
// one another. Real texts reach about 6, and at 40 no room is left on a page.
const MaxNesting = 40

// MaxMarks bounds the reading of all of a build's Markdown to about a second. A
// 400-page rulebook has a fortieth of it.
const MaxMarks = 2_000_000

var markQuota = &diag.Quota{Most: MaxMarks, What: "lines and Markdown marks (* _ | [ < ` { ~)", Hint: "split the text into several books"}

// Marks counts what may each become a node of the tree.
func Marks(source string) (count int) {
	for _, mark := range []string{"\n", "*", "_", "|", "[", "<", "`", "{", "~"} {
		count += strings.Count(source, mark)
	}
	return count
}

// affordable leaves short texts, such as a card's, out of the count.
func (r *reader) affordable() bool {
	const short = 1000
	return len(r.source) < short || r.problems.Spend(markQuota, Marks(r.source), diag.Pos{File: r.cursor.File, Line: r.cursor.Line})
}

func (r *reader) tooDeep(offset int) {
	if r.wasTooDeep {
		return
	}
	r.wasTooDeep = true
	r.problems.Add(diag.Excessf(r.pos(offset), "this is nested deeper than the limit of %d levels", MaxNesting).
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
