package eval

import (
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"github.com/expr-lang/expr/parser"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/source"
)

// An Expr is a parsed expression. It is safe for concurrent use.
type Expr struct {
	diag.Pos
	Source string

	run       code
	names     []string
	functions []string
	exhausted atomic.Pointer[error] // so that 5,000 cards do not each run to the limit
}

// Parse parses an expression whose first character stands at a place.
func Parse(text string, at diag.Pos) (*Expr, error) {
	if strings.TrimSpace(text) == "" {
		return nil, diag.Errorf(at, "an expression is missing here")
	}
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, diag.Errorf(at, "this expression is longer than the limit of %d characters", MaxLength).Hintf("work out its parts under let")
	}
	c := compiler{expr: &Expr{Pos: at, Source: text}, text: []rune(text)}
	tree, err := parser.Parse(text)
	if err != nil {
		return nil, c.syntaxError(err)
	}
	c.expr.run = c.compile(tree.Node)
	if c.err != nil {
		return nil, c.err
	}
	return c.expr, nil
}

// ParseNode parses the bare expression that a YAML key, called what, holds.
func ParseNode(node *source.Node, what string) (*Expr, error) {
	text, err := node.AsText(what)
	if err != nil {
		return nil, err
	}
	if node == nil {
		return nil, diag.Errorf(diag.Pos{}, "%s needs an expression", what)
	}
	return Parse(text, node.Pos)
}

// Names returns the names that the expression mentions, in the form of data.Name.
func (e *Expr) Names() []string { return e.names }

// Mentions reports whether a name is among Names.
func (e *Expr) Mentions(name string) bool { return slices.Contains(e.names, data.Name(name)) }

// Functions returns the names of the functions that the expression calls.
func (e *Expr) Functions() []string { return e.functions }

// Eval returns the expression's value in a scope.
func (e *Expr) Eval(s *Scope) (Value, error) { return e.EvalCounting(s, new(int)) }

// EvalCounting is like Eval, and adds the steps that it takes to a count.
func (e *Expr) EvalCounting(s *Scope, steps *int) (Value, error) {
	if err := e.exhausted.Load(); err != nil {
		return nil, *err
	}
	m := idleMachines.Get().(*machine)
	m.scope = s
	v, err := e.run(m)
	*steps, *m = *steps+m.steps, machine{}
	idleMachines.Put(m)
	if err != nil {
		if errors.Is(err, errLimit) {
			e.exhausted.Store(new(err))
		}
		return nil, err
	}
	return v, nil
}

// Truth returns whether the expression holds in a scope.
func (e *Expr) Truth(s *Scope) (bool, error) {
	v, err := e.Eval(s)
	return s.Truth(v, e.Pos), err
}

// Print returns the expression's value as plain text.
func (e *Expr) Print(s *Scope) (string, error) {
	v, err := e.Eval(s)
	if err != nil {
		return "", err
	}
	return s.Print(v, e.Pos)
}

// after returns the place that follows text, which starts at a place.
func after(at diag.Pos, text string) diag.Pos {
	if at.File == nil || at.Column == 0 {
		return at
	}
	if last := strings.LastIndexByte(text, '\n'); last >= 0 {
		at.Line += int32(strings.Count(text, "\n"))
		line := at.File.Line(int(at.Line))
		// YAML took the indentation off.
		text, at.Column = strings.TrimLeft(text[last+1:], " "), int32(1+len(line)-len(strings.TrimLeft(line, " ")))
	}
	at.Column += int32(utf8.RuneCountInString(text))
	return at
}
