package eval

import (
	"slices"
	"strconv"

	"github.com/expr-lang/expr/ast"

	"kitpress/internal/data"
	"kitpress/internal/diag"
)

// A compiler turns expr-lang's tree into closures.
type compiler struct {
	expr   *Expr
	text   []rune
	locals []string
	size   int // nodes so far: the cost of running them once
	err    error
}

func (c *compiler) place(offset int) diag.Pos {
	return after(c.expr.Pos, string(c.text[:min(offset, len(c.text))]))
}

func (c *compiler) at(node ast.Node) diag.Pos { return c.place(node.Location().From) }

func (c *compiler) fail(problem *diag.Problem) code {
	if c.err == nil {
		c.err = problem
	}
	return nil
}

func constant(v Value) code { return func(*machine) (Value, error) { return v, nil } }

func (c *compiler) compile(node ast.Node) code {
	// The parser shares the left side of ?: and the middle of a < b < c, so
	// that a short text can stand for a vast tree.
	c.size++
	if c.size > 2*MaxLength {
		return c.fail(diag.Errorf(c.expr.Pos, "this expression is nested too deeply").Hintf("work out its parts under let"))
	}
	switch node := node.(type) {
	case *ast.NilNode:
		return constant(Nothing{})
	case *ast.BoolNode:
		return constant(Bool(node.Value))
	case *ast.IntegerNode:
		return constant(Int(node.Value))
	case *ast.FloatNode:
		n, _ := decimal(strconv.FormatFloat(node.Value, 'g', -1, 64))
		return constant(n)
	case *ast.StringNode:
		return constant(Text(node.Value))
	case *ast.IdentifierNode:
		return c.name(node)
	case *ast.PointerNode:
		return c.pointer(node)
	case *ast.UnaryNode:
		return c.unary(node)
	case *ast.BinaryNode:
		return c.binary(node)
	case *ast.ChainNode:
		return c.chain(node)
	case *ast.MemberNode:
		return c.member(node)
	case *ast.SliceNode:
		return c.slice(node)
	case *ast.BuiltinNode:
		return c.call(node.Name, node.Arguments, c.at(node))
	case *ast.CallNode:
		if callee, ok := node.Callee.(*ast.IdentifierNode); ok {
			return c.call(callee.Value, node.Arguments, c.at(node))
		}
		return c.fail(diag.Errorf(c.at(node), "a function cannot follow a dot").Hintf("write upper(name), not name.upper()"))
	case *ast.PredicateNode:
		return c.compile(node.Node)
	case *ast.ConditionalNode:
		return c.conditional(node)
	case *ast.VariableDeclaratorNode:
		return c.local(node)
	case *ast.ArrayNode:
		items := c.all(node.Nodes)
		return func(m *machine) (Value, error) {
			m.steps += len(items) * itemSteps
			return m.all(items)
		}
	case *ast.MapNode:
		return c.mapLiteral(node)
	case *ast.SequenceNode:
		return c.fail(diag.Errorf(c.at(node), "only one expression can stand here").Hintf("remove the semicolon, or put text in quotes"))
	}
	return c.fail(diag.Errorf(c.at(node), "this cannot be used in an expression"))
}

func (c *compiler) all(nodes []ast.Node) []code {
	codes := make([]code, len(nodes))
	for i, node := range nodes {
		codes[i] = c.compile(node)
	}
	return codes
}

func (m *machine) all(codes []code) (List, error) {
	values := make(List, len(codes))
	for i, run := range codes {
		var err error
		if values[i], err = run(m); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (c *compiler) name(node *ast.IdentifierNode) code {
	ref, at := &reference{name: data.Name(node.Value), typed: node.Value}, c.at(node)
	if !slices.Contains(c.locals, ref.name) && !slices.Contains(c.expr.names, ref.name) {
		c.expr.names = append(c.expr.names, ref.name)
	}
	return func(m *machine) (Value, error) { return m.scope.lookup(ref, at) }
}

func (c *compiler) pointer(node *ast.PointerNode) code {
	switch node.Name {
	case "":
		return func(m *machine) (Value, error) { return m.loop.item, nil }
	case "index":
		return func(m *machine) (Value, error) { return Int(m.loop.index), nil }
	case "acc":
		return func(m *machine) (Value, error) { return orNothing(m.loop.total), nil }
	}
	return c.fail(diag.Errorf(c.at(node), "#%s has no meaning", node.Name).
		Hintf("write .%s for a column of the item, or use #, #index or #acc", node.Name))
}

func (c *compiler) conditional(node *ast.ConditionalNode) code {
	test, otherwise, at := c.compile(node.Cond), c.compile(node.Exp2), c.at(node.Cond)
	var then code // nil in a ?: b, where a is computed once
	if node.Exp1 != node.Cond {
		then = c.compile(node.Exp1)
	}
	return func(m *machine) (Value, error) {
		v, err := test(m)
		switch {
		case err != nil:
			return nil, err
		case !m.scope.Truth(v, at):
			return otherwise(m)
		case then == nil:
			return v, nil
		}
		return then(m)
	}
}

func (c *compiler) local(node *ast.VariableDeclaratorNode) code {
	name, value := data.Name(node.Name), c.compile(node.Value)
	c.locals = append(c.locals, name)
	body := c.compile(node.Expr)
	c.locals = c.locals[:len(c.locals)-1]
	return func(m *machine) (Value, error) {
		v, err := value(m)
		if err != nil {
			return nil, err
		}
		outer := m.scope
		m.scope, m.steps = outer.With(name, v), m.steps+callSteps
		v, err = body(m)
		m.scope = outer
		return v, err
	}
}

func (c *compiler) mapLiteral(node *ast.MapNode) code {
	var codes []code
	for _, each := range node.Pairs {
		pair := each.(*ast.PairNode)
		codes = append(codes, c.compile(pair.Key), c.compile(pair.Value))
	}
	at := c.at(node)
	return func(m *machine) (Value, error) {
		values, err := m.all(codes)
		if err != nil {
			return nil, err
		}
		made := m.newMap()
		for pair := range slices.Chunk(values, 2) {
			if err := m.put(made, pair[0], pair[1], at); err != nil {
				return nil, err
			}
		}
		return made, nil
	}
}

func (m *machine) newMap() *Map {
	m.steps += 5 * itemSteps
	return NewMap()
}

func (m *machine) put(into *Map, key, v Value, at diag.Pos) error {
	text, err := m.print(key, at)
	if err != nil {
		return err
	}
	into.set(text, key, v)
	return m.spend(3*itemSteps+textSteps(len(text)), at)
}
