package expand

import (
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/markdown"
	"kitpress/layout/doc"
	"kitpress/layout/parallel"
)

// typed is some text and where it stands.
type typed struct {
	text string
	at   diag.Pos
}

// parsed returns nil for a text whose mistake has been reported.
func parsed[T any](x *Expander, known *parallel.Memo[typed, *T], parse func(string, diag.Pos) (*T, error), text string, at diag.Pos) *T {
	return known.Get(typed{text, at}, func() *T {
		result, err := parse(text, at)
		x.Problems.AddAt(at, err)
		return result
	})
}

func (x *Expander) expression(text string, at diag.Pos) *eval.Expr {
	return parsed(x, &x.expressions, eval.Parse, text, at)
}

func (x *Expander) loop(e markdown.Expression) *eval.Each {
	return parsed(x, &x.loops, eval.ParseEach, e.Text, e.Pos)
}

// cellLoop reads the {{ each d in moves }} that repeats a cell.
func cellLoop(span doc.Span) (markdown.Expression, bool) {
	if span.Kind != doc.Placeholder {
		return markdown.Expression{}, false
	}
	loop, ok := strings.CutPrefix(span.Text, "each ")
	if span.Pos.Column > 0 {
		span.Pos.Column += int32(len("each "))
	}
	return markdown.Expression{Pos: span.Pos, Text: loop}, ok
}

// check parses all of a tree's expressions, so that a mistake is reported even
// in a branch that nobody is given yet. It returns the tree.
func (x *Expander) check(tree []doc.Block) []doc.Block {
	for block := range doc.All(tree) {
		switch block := block.(type) {
		case *markdown.If:
			for _, branch := range block.Branches {
				if branch.Condition.Text != "" {
					x.expression(branch.Condition.Text, branch.Condition.Pos)
				}
				x.check(branch.Blocks)
			}
		case *markdown.Each:
			x.loop(block.Loop)
			x.check(block.Blocks)
		case *markdown.Rows:
			x.check([]doc.Block{&block.Table})
		}
		for spans := range doc.Texts(block) {
			for _, span := range spans {
				if loop, ok := cellLoop(span); ok {
					x.loop(loop)
				} else if span.Kind == doc.Placeholder {
					x.expression(span.Text, span.Pos)
				}
			}
		}
	}
	return tree
}
