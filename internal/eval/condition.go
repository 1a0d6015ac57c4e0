package eval

import (
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
)

// tree parses the expression again, since few are ever asked about their parts.
func (e *Expr) tree() ast.Node {
	tree, _ := parser.Parse(e.Source) // it has been parsed once
	return tree.Node
}

// Bare returns the names, columns and constants that a condition takes for yes
// or no by themselves: both "own" and `"B"` in `own or guild == "A" or "B"`.
func (e *Expr) Bare() (bare []*Expr) {
	var visit func(ast.Node)
	visit = func(node ast.Node) {
		switch n := node.(type) {
		case *ast.BinaryNode:
			if slices.Contains([]string{"and", "or", "&&", "||"}, n.Operator) {
				visit(n.Left)
				visit(n.Right)
			}
		case *ast.IdentifierNode, *ast.MemberNode, *ast.ChainNode, *ast.StringNode, *ast.BoolNode, *ast.IntegerNode, *ast.FloatNode, *ast.ArrayNode:
			c := compiler{expr: &Expr{Pos: e.Pos, Source: node.String()}, text: []rune(e.Source)}
			c.expr.run = c.compile(node)
			bare = append(bare, c.expr)
		}
	}
	visit(e.tree())
	return bare
}

// ColumnsOf returns those that the expression asks of a name: guild in holder.guild.
func (e *Expr) ColumnsOf(name string) []string {
	finder, tree := &columnFinder{of: name}, e.tree()
	ast.Walk(&tree, finder)
	return finder.found
}

type columnFinder struct {
	of    string
	found []string
}

func (f *columnFinder) Visit(node *ast.Node) {
	if member, ok := (*node).(*ast.MemberNode); ok {
		owner, named := member.Node.(*ast.IdentifierNode)
		if column, typed := member.Property.(*ast.StringNode); named && typed && owner.Value == f.of {
			f.found = append(f.found, column.Value)
		}
	}
}
