package eval

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/expr-lang/expr/ast"

	"kitpress/internal/diag"
)

// A Func is a function that expressions can call. An error without a place
// takes that of the call.
type Func func(*Call) (Value, error)

// A Call is one use of a function.
type Call struct {
	diag.Pos
	Name  string
	Scope *Scope
	Args  []Value

	m *machine
}

// Want returns an error unless there are from least to most arguments (-1 for
// any number). The example shows a right call.
func (c *Call) Want(least, most int, example string) error {
	if n := len(c.Args); n < least {
		return diag.Errorf(c.Pos, "%s needs more between its brackets", c.Name).Hintf("for example: %s", example)
	} else if most >= 0 && n > most {
		return diag.Errorf(c.Pos, "%s has too much between its brackets", c.Name).Hintf("for example: %s", example)
	}
	return nil
}

// Text returns argument i as plain text.
func (c *Call) Text(i int) (string, error) {
	text, err := c.m.print(c.Args[i], c.Pos)
	c.m.steps += textSteps(len(text))
	return text, err
}

// Number returns argument i as a number.
func (c *Call) Number(i int) (Number, error) { return AsNumber(c.Args[i], c.Pos) }

// Int returns argument i as a whole number.
func (c *Call) Int(i int) (int, error) { return AsInt(c.Args[i], c.Pos) }

// Items returns argument i as a list, which the caller must not change.
func (c *Call) Items(i int) (List, error) { return c.Scope.Items(c.Args[i], c.Pos) }

// Rows returns argument i as rows.
func (c *Call) Rows(i int) ([]*Row, error) {
	rows, err := c.Scope.Rows(c.Args[i], c.Pos)
	c.m.steps += len(rows)
	return rows, err
}

// Spend counts work against MaxSteps. A step is about 20 nanoseconds.
func (c *Call) Spend(steps int) error { return c.m.spend(steps, c.Pos) }

// A builtin is a function with the number of its arguments.
type builtin struct {
	least, most int
	example     string
	run         Func
}

var builtins = sync.OnceValue(func() map[string]builtin {
	all := map[string]builtin{}
	for _, group := range [][]builtin{listFunctions(), textFunctions(), numberFunctions(), rowFunctions(), wordFunctions()} {
		for _, function := range group {
			name, _, _ := strings.Cut(function.example, "(")
			all[name] = function
		}
	}
	return all
})

// FunctionNames returns, in order, the built-in functions and those added to the scope.
func (s *Scope) FunctionNames() []string {
	names := slices.AppendSeq([]string{"reveal"}, maps.Keys(builtins()))
	names = slices.AppendSeq(names, maps.Keys(loopFunctions))
	for set := s.functions; set != nil; set = set.outer {
		names = slices.AppendSeq(names, maps.Keys(set.byName))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (c *compiler) call(name string, arguments []ast.Node, at diag.Pos) code {
	if !slices.Contains(c.expr.functions, name) {
		c.expr.functions = append(c.expr.functions, name)
	}
	if function, ok := loopFunctions[name]; ok {
		return c.loop(name, function, arguments, at)
	}
	args := c.all(arguments)
	if name == "reveal" {
		return compileReveal(args, at)
	}
	function, isBuiltin := builtins()[name]
	return func(m *machine) (Value, error) {
		run := m.scope.function(name)
		if run == nil && !isBuiltin {
			return nil, diag.Errorf(at, "there is no function %q here", name).Suggest(name, m.scope.FunctionNames())
		}
		values, err := m.all(args)
		if err != nil {
			return nil, err
		}
		call := &Call{at, name, m.scope, values, m}
		if run == nil {
			if err := call.Want(function.least, function.most, function.example); err != nil {
				return nil, err
			}
			run = function.run
		}
		v, err := run(call)
		if err != nil {
			return nil, placed(err, at)
		}
		return orNothing(v), m.spend(callSteps, at)
	}
}

func (s *Scope) function(name string) Func {
	for set := s.functions; set != nil; set = set.outer {
		if run := set.byName[name]; run != nil {
			return run
		}
	}
	return nil
}
