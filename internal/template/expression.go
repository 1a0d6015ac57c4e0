package template

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/source"
)

// A value is text with {{ expressions }}, from a template or an item's front matter.
type value struct {
	diag.Pos
	typed  string
	phrase *eval.Phrase // nil if it is the same for all rows
	fixed  eval.Value   // if phrase is nil
	markup bool         // what stands outside the expressions needs the Markdown reader
}

// constants are the names whose values are known before any row is.
type constants struct {
	scope *eval.Scope
	names map[string]bool
}

func (c constants) with(name string, v eval.Value) constants {
	c = constants{c.scope.With(name, v), maps.Clone(c.names)}
	c.names[name] = true
	return c
}

func (c constants) without(name string) constants {
	if c.names[name] {
		c.names = maps.Clone(c.names)
		delete(c.names, name)
	}
	return c
}

// steadyFunctions depend on their arguments alone. Others may roll dice or read
// a secret, and so are called for each row.
var steadyFunctions = []string{"min", "max", "abs", "round", "floor", "ceil", "len", "letters", "lower", "upper", "string", "int", "split", "join"}

// decide reports whether an expression has one value for all rows.
func (c constants) decide(expr *eval.Expr) bool {
	return c.scope != nil &&
		!slices.ContainsFunc(expr.Names(), func(name string) bool { return !c.names[name] }) &&
		!slices.ContainsFunc(expr.Functions(), func(name string) bool { return !slices.Contains(steadyFunctions, name) })
}

// mayHaveMarkup is false for text that Markdown would leave as it is.
func mayHaveMarkup(text string) bool {
	for i := range len(text) - 1 {
		if text[i] == ':' && text[i+1] > ' ' {
			return true
		}
	}
	return strings.ContainsAny(text, "*_`[<\\&~^\"'\n") || strings.Contains(text, "--") ||
		strings.Contains(text, "...") || strings.Contains(text, "==")
}

// parseValue reports the mistakes in typed text, which then counts as empty.
func (s *setup) parseValue(typed string, at diag.Pos) *value {
	v := &value{Pos: at, typed: typed}
	if !strings.Contains(typed, "{{") {
		v.fixed, v.markup = eval.NewCell(strings.TrimSpace(typed), at), mayHaveMarkup(typed)
		return v
	}
	phrase, err := eval.ParsePhrase(strings.TrimSpace(typed), at)
	if err != nil {
		s.Problems.Add(err)
		return &value{Pos: at, fixed: eval.Text("")}
	}
	v.phrase = phrase
	v.markup = slices.ContainsFunc(phrase.Parts, func(part eval.Part) bool { return mayHaveMarkup(part.Text) })
	return v
}

// compileValue works out now what does not depend on a row.
func (d *Design) compileValue(given *source.Node, known constants) *value {
	v := d.parseValue(given.Text, given.Pos)
	if v.phrase == nil {
		return v
	}
	decided := true
	for _, part := range v.phrase.Parts {
		if part.Expr != nil {
			d.noteReads(part.Expr)
			decided = decided && known.decide(part.Expr)
		}
	}
	if decided {
		fixed, err := v.phrase.Eval(known.scope)
		d.Problems.Add(err)
		v.phrase, v.fixed = nil, fixed
		if err != nil {
			v.fixed, v.markup = eval.Text(""), false
		}
	}
	return v
}

// compileExpr returns nil for a bare expression whose mistakes it has reported.
func (d *Design) compileExpr(given *source.Node, key string) *eval.Expr {
	expr, err := eval.ParseNode(given, key)
	if err != nil {
		d.Problems.Add(err)
		return nil
	}
	d.noteReads(expr)
	return expr
}

func (d *Design) noteReads(expr *eval.Expr) {
	for _, name := range expr.Names() {
		d.reads[name] = true
	}
}

// An evaluator works out values, and reports what goes wrong.
type evaluator struct{ fail func(error) }

// evaluate returns what a value comes to in a scope, or a blank after a mistake.
func (e evaluator) evaluate(v *value, scope *eval.Scope) eval.Value {
	if v.phrase == nil {
		return v.fixed
	}
	result, err := v.phrase.Eval(scope)
	if err != nil {
		e.fail(err)
		return eval.Text("")
	}
	return result
}

// print returns a value as trimmed plain text.
func (e evaluator) print(v eval.Value, scope *eval.Scope, at diag.Pos) string {
	if cell, ok := v.(*eval.Cell); ok {
		return strings.TrimSpace(cell.Text)
	}
	text, err := scope.Print(v, at)
	e.fail(err)
	return strings.TrimSpace(text)
}

// A word is what a value came to, and where that was typed.
type word struct {
	text string
	pos  diag.Pos
}

func (e evaluator) word(v *value, scope *eval.Scope) word {
	result := e.evaluate(v, scope)
	return word{e.print(result, scope, v.Pos), placeOf(result, v.Pos)}
}

func placeOf(v eval.Value, fallback diag.Pos) diag.Pos {
	if cell, ok := v.(*eval.Cell); ok {
		return cell.Pos.Or(fallback)
	}
	return fallback
}

// whenProblem explains why a slot or a column is unknown under "when".
func whenProblem(err error) error {
	if problem, ok := errors.AsType[*diag.Problem](err); ok && errors.Is(err, eval.ErrNoColumn) && !strings.HasPrefix(problem.Hint, "did you mean") {
		return problem.Hintf(`"when" reads only the settings, such as theme and landscape; to test a slot or a column, put "if" on a box`)
	}
	return err
}
