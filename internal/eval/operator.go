package eval

import (
	"math"
	"regexp"
	"regexp/syntax"
	"strings"
	"sync/atomic"

	"github.com/expr-lang/expr/ast"

	"kitpress/internal/diag"
)

func (c *compiler) unary(node *ast.UnaryNode) code {
	operand, at := c.compile(node.Node), c.at(node)
	sign := map[string]int{"-": -1, "+": 1}[node.Operator]
	return func(m *machine) (Value, error) {
		v, err := operand(m)
		if err != nil {
			return nil, err
		}
		if sign == 0 {
			return Bool(!m.scope.Truth(v, at)), nil
		}
		return m.arithmetic("*", v, Int(sign), at)
	}
}

// An operation combines two values that are both computed.
type operation func(m *machine, a, b Value, at diag.Pos) (Value, error)

func (c *compiler) binary(node *ast.BinaryNode) code {
	left, at := c.compile(node.Left), c.at(node)
	if span, ok := node.Right.(*ast.BinaryNode); ok && node.Operator == "in" && span.Operator == ".." {
		return inRange([]code{left, c.compile(span.Left), c.compile(span.Right)}, at)
	}
	right := c.compile(node.Right)
	switch node.Operator {
	case "and", "&&":
		return logical(left, right, false, at)
	case "or", "||":
		switch node.Right.(type) {
		case *ast.StringNode, *ast.IntegerNode, *ast.FloatNode:
			// Else guild == "A" or "B" would hold for everyone.
			return c.fail(diag.Errorf(at, "%s by itself is not a condition, so it cannot follow %s", diag.Shorten(node.Right.String()), node.Operator).
				Hintf(`to allow several, write guild in ["A", "B"]; for a value to use in place of a blank, write ??`))
		}
		return logical(left, right, true, at)
	case "??":
		return func(m *machine) (Value, error) {
			if v, err := left(m); !absent(v, err) {
				return v, err
			} else if err != nil {
				m.steps += fractionSteps // the message was made for nothing
			}
			return right(m)
		}
	}
	operate := operationOf(node.Operator)
	return func(m *machine) (Value, error) {
		a, err := left(m)
		if err != nil {
			return nil, err
		}
		b, err := right(m)
		if err != nil {
			return nil, err
		}
		return operate(m, a, b, at)
	}
}

func logical(left, right code, decisive bool, at diag.Pos) code {
	return func(m *machine) (Value, error) {
		v, err := left(m)
		if err == nil && m.scope.Truth(v, at) != decisive {
			v, err = right(m)
		}
		return Bool(m.scope.Truth(v, at)), err
	}
}

func operationOf(operator string) operation {
	switch operator {
	case "==", "!=":
		wanted := operator == "=="
		return func(m *machine, a, b Value, at diag.Pos) (Value, error) {
			same, err := m.equal(a, b, at)
			if !same {
				m.warnOfCase(a, b, at)
			}
			return Bool(same == wanted), err
		}
	case "<", "<=", ">", ">=":
		holds := [3]bool{operator[0] == '<', len(operator) == 2, operator[0] == '>'}
		return func(m *machine, a, b Value, at diag.Pos) (Value, error) {
			order, err := m.compare(a, b, at)
			return Bool(holds[order+1]), err
		}
	case "+":
		return (*machine).add
	case "..":
		return (*machine).span
	case "in":
		return func(m *machine, a, b Value, at diag.Pos) (Value, error) { return m.contains(b, a, at) }
	case "contains":
		return (*machine).contains
	case "startsWith":
		return textTest(strings.HasPrefix)
	case "endsWith":
		return textTest(strings.HasSuffix)
	case "matches":
		return matcher()
	}
	return func(m *machine, a, b Value, at diag.Pos) (Value, error) { return m.arithmetic(operator, a, b, at) }
}

func (m *machine) add(a, b Value, at diag.Pos) (Value, error) {
	joins := false
	for _, pair := range [...][2]Value{{a, b}, {b, a}} {
		switch v := pair[0].(type) {
		case Text:
			if _, ok := pair[1].(Number); ok && IsNumber(v) {
				return nil, diag.Errorf(at, "it is not clear whether to add or to join %s and %s", Describe(a), Describe(b)).
					Hintf("to add, put float() round the text; to join, put string() round the number")
			}
			joins = true
		case Content:
			joins = true
		case List, *Table:
			if _, ok := pair[1].(Text); !ok {
				return nil, diag.Errorf(at, "+ cannot add %s", v.kind()).Hintf("join lists with concat(), or add up their items with sum()")
			}
		}
	}
	if joins {
		return m.concatenate(List{a, b}, "", at)
	}
	x, isCell := a.(*Cell)
	if y, both := b.(*Cell); isCell && both && x.Text != "" && y.Text != "" && !mayBeNumeral(x.Text) && !mayBeNumeral(y.Text) {
		return nil, diag.Errorf(at, "between two cells + adds, but %s (%s) is %q", x.subject(), x.Where(), diag.Shorten(x.Text)).
			Hintf(`to join them, put text between: a + " " + b`)
	}
	return m.arithmetic("+", a, b, at)
}

func (m *machine) arithmetic(operator string, a, b Value, at diag.Pos) (Value, error) {
	x, err := AsNumber(a, at)
	if err != nil {
		return nil, err
	}
	y, err := AsNumber(b, at)
	if err != nil {
		return nil, err
	}
	var result Number
	switch operator {
	case "+":
		result = x.plus(y)
	case "-":
		result = x.minus(y)
	case "*":
		result = x.times(y)
	case "/", "%":
		if y.Sign() == 0 {
			return nil, divisionByZero(b, at)
		} else if operator == "/" {
			result = x.over(y)
		} else {
			result = x.remainder(y)
		}
	default:
		if result, err = raise(x, y, at); err != nil {
			return nil, err
		}
		m.steps += fractionSteps
	}
	m.steps += 2
	if x.small() && y.small() && result.ratio == nil {
		return result, nil
	}
	if result.bits() > maxBits {
		return nil, tooManyDigits(at)
	}
	return result, m.spend(fractionSteps+2*max(x.bits(), y.bits(), result.bits()), at)
}

func divisionByZero(divisor Value, at diag.Pos) error {
	if cell, ok := divisor.(*Cell); ok {
		return diag.Errorf(at, "this divides by zero, which is %s at %s", cell.subject(), cell.Where())
	}
	return diag.Errorf(at, "this divides by zero")
}

func tooManyDigits(at diag.Pos) error {
	return diag.Errorf(at, "this number would be longer than the limit of %d digits", MaxDigits)
}

func raise(base, exponent Number, at diag.Pos) (Number, error) {
	if base.Sign() == 0 && exponent.Sign() < 0 {
		return base, divisionByZero(nil, at)
	}
	if exponent.abs().times(Int(max(base.bits()-1, 1))).Compare(Int(maxBits)) > 0 {
		return base, tooManyDigits(at)
	}
	whole, ok := exponent.Int()
	if !ok {
		if result, ok := approximately(math.Pow(base.float(), exponent.float())); ok {
			return result, nil
		}
		return base, diag.Errorf(at, "%s to the power of %s cannot be worked out", diag.Shorten(base.String()), exponent)
	}
	if whole < 0 {
		return Int(1).over(base.power(-whole)), nil
	}
	return base.power(whole), nil
}

func (m *machine) span(a, b Value, at diag.Pos) (Value, error) {
	from, err := AsInt(a, at)
	if err != nil {
		return nil, err
	}
	to, err := AsInt(b, at)
	if err != nil || to < from {
		return List{}, err
	}
	count := int(min(uint(to-from), MaxSteps)) + 1
	if err := m.spendEach(count, itemSteps, at); err != nil {
		return nil, err
	}
	list := make(List, count)
	for i := range list {
		list[i] = Int(from + i)
	}
	return list, nil
}

// inRange tests "n in from..to" without making the list.
func inRange(operands []code, at diag.Pos) code {
	return func(m *machine) (Value, error) {
		values, err := m.all(operands)
		if err != nil {
			return nil, err
		}
		m.steps += callSteps
		var ends [2]int
		for i, end := range values[1:] {
			if ends[i], err = AsInt(end, at); err != nil {
				return nil, err
			}
		}
		n, how := readNumber(values[0])
		if how == ambiguous {
			return AsNumber(values[0], at)
		}
		whole, ok := n.Int()
		return Bool(how == numeric && ok && ends[0] <= whole && whole <= ends[1]), nil
	}
}

func (m *machine) contains(whole, part Value, at diag.Pos) (Value, error) {
	switch whole := whole.(type) {
	case Text, *Cell:
		return textTest(strings.Contains)(m, whole, part, at)
	case *Row:
		name, err := m.print(part, at)
		return Bool(whole.Has(name)), err
	case *Map:
		name, err := m.print(part, at)
		_, found := m.find(whole, name)
		return Bool(found), err
	case *Table:
		if text, ok := textOf(part); ok {
			m.scope.readRows(whole, at)
			if whole.index().find(text, part) != nil {
				return Bool(true), nil
			}
		}
	}
	items, err := m.scope.Items(whole, at)
	if err != nil {
		return nil, err
	}
	for _, item := range items {
		if same, err := m.equal(item, part, at); same || err != nil {
			return Bool(same), err
		}
	}
	for _, item := range items {
		m.warnOfCase(item, part, at)
	}
	return Bool(false), m.spend(2*len(items), at)
}

func (m *machine) printBoth(a, b Value, at diag.Pos) (x, y string, err error) {
	if x, err = m.print(a, at); err == nil {
		y, err = m.print(b, at)
	}
	m.steps += textSteps(len(x) + len(y))
	return x, y, err
}

func textTest(test func(text, part string) bool) operation {
	return func(m *machine, a, b Value, at diag.Pos) (Value, error) {
		text, part, err := m.printBoth(a, b, at)
		if err != nil || test(text, part) {
			return Bool(true), err
		}
		if test(strings.ToLower(text), strings.ToLower(part)) {
			m.missedByCase(a, b, at)
		}
		return Bool(false), nil
	}
}

func matcher() operation {
	type program struct {
		*regexp.Regexp
		size int // a count such as {1000} makes it far larger than the pattern
	}
	var last atomic.Pointer[program]
	return func(m *machine, a, b Value, at diag.Pos) (Value, error) {
		text, pattern, err := m.printBoth(a, b, at)
		if err != nil {
			return nil, err
		}
		compiled := last.Load()
		if compiled == nil || compiled.String() != pattern {
			compiled = new(program)
			if compiled.Regexp, err = regexp.Compile(pattern); err != nil {
				return nil, diag.Errorf(at, "%q is not a pattern: %v", diag.Shorten(pattern), err)
			}
			tree, _ := syntax.Parse(pattern, syntax.Perl) // as Compile has just done
			instructions, _ := syntax.Compile(tree.Simplify())
			compiled.size = len(instructions.Inst)
			if err := m.spendEach(compiled.size, 5*itemSteps, at); err != nil {
				return nil, err
			}
			last.Store(compiled)
		}
		if err := m.spendEach(len(text)+1, compiled.size, at); err != nil {
			return nil, err
		}
		return Bool(compiled.MatchString(text)), m.spend(fractionSteps, at)
	}
}
