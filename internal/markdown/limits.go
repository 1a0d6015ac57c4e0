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
// 400-page rulebook has a twentieth of it.
const MaxMarks = 4_000_000

var markQuota = &diag.Quota{Most: MaxMarks, What: "Markdown marks", Hint: "split the text into several books"}

// markWeights are for what may each become a node of the tree, by the time that it takes.
var markWeights = [256]uint8{'*': 1, '_': 1, '`': 1, '~': 1, '#': 1, '|': 2, '<': 2, ':': 3, '\n': 3, '>': 3, '{': 4, '!': 4, '[': 6}

// itemWeight is that of a bullet or a number, of which one line may have many.
const itemWeight = 6

// Marks returns the weight of those in a text.
func Marks(source string) (count int) {
	for i := range len(source) {
		count += int(markWeights[source[i]])
		if source[i] <= ' ' && endsItemMark(source[:i]) {
			count += itemWeight
		}
	}
	return count
}

func endsItemMark(text string) bool {
	n := len(text)
	if n == 0 || text[n-1] > '.' {
		return false
	}
	if last := text[n-1]; last == '.' || last == ')' {
		return n > 1 && '0' <= text[n-2] && text[n-2] <= '9'
	}
	return strings.IndexByte("-+*", text[n-1]) >= 0 && (n == 1 || text[n-2] <= ' ' || text[n-2] == '>')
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
