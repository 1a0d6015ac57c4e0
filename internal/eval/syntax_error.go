package eval

import (
	"errors"
	"strings"

	"github.com/expr-lang/expr/file"

	"kitpress/internal/diag"
)

func (c *compiler) syntaxError(err error) error {
	failure, ok := errors.AsType[*file.Error](err)
	if !ok {
		return placed(err, c.expr.Pos)
	}
	from := min(max(failure.From, 0), len(c.text))
	at, text := c.place(from), c.expr.Source
	word := string(c.text[from:min(max(failure.To, from), len(c.text))])
	message := failure.Message
	switch {
	case strings.HasPrefix(strings.TrimSpace(text), "{{"):
		return diag.Errorf(c.expr.Pos, "this is an expression already").Hintf("leave out the {{ and }}")
	case strings.Contains(message, "unrecognized") && strings.ContainsAny(text, "“”‘’„"):
		return diag.Errorf(at, "an expression cannot have curly quotation marks round its text").Hintf(`type straight ones: "like this"`)
	case strings.Contains(message, "not terminated"):
		return diag.Errorf(at, "this quotation mark is never closed")
	case strings.Contains(message, "escape"):
		return diag.Errorf(at, `between quotation marks, \ has a meaning of its own`).Hintf(`write \\ for a backslash, or / in a path`)
	case strings.Contains(message, "bad number"):
		return diag.Errorf(at, "this is neither a number nor a name").
			Hintf(`put text and dice in quotes, as in "2d6"; reach such a column as row["2nd"]`)
	case strings.Contains(message, "coalesce"):
		return diag.Errorf(at, "it is not clear what belongs to the ?? before this").Hintf("put brackets round it: (quota ?? 0) * turns")
	case strings.Contains(message, "expected at least"):
		return diag.Errorf(at, "this function needs a list and what to do with each item").Hintf(`for example: filter(roles, .guild == "Thieves")`)
	case strings.Contains(message, "EOF") || strings.Contains(message, "end of expression"):
		return diag.Errorf(at, "this expression stops too soon").Hintf("look for a missing value or closing bracket")
	case !strings.Contains(message, "unexpected token") && !strings.Contains(message, "unrecognized"):
		return diag.Errorf(at, "this expression cannot be read: %s", message)
	}
	if word == "" {
		word = string(c.text[min(from, len(c.text)-1)])
	}
	problem := diag.Errorf(at, "%q is not expected here in an expression", diag.Shorten(word))
	switch word {
	case "=":
		return problem.Hintf("to compare, write ==")
	case "&":
		return problem.Hintf(`write "and", or + to join text`)
	case ">":
		return problem.Hintf(`for "is not", write !=`)
	case "AND", "OR", "And", "Or":
		return problem.Hintf("write it in small letters")
	case ":":
		if strings.Contains(string(c.text[:from]), "{") {
			return problem.Hintf("inside a function such as map(), put round brackets round the braces: map(roles, ({who: .name}))")
		}
	case "x", "×":
		return problem.Hintf("to multiply, write *")
	case ".", "#":
		return problem.Hintf("%s stands for the item only inside a function such as filter() or map(), as in max(map(roles, .cost))", word)
	case "in", "let", "if", "else", "matches", "contains":
		return problem.Hintf("to reach a column of this name, write row[%q]", word)
	}
	if strings.Contains(message, "Identifier") {
		return problem.Hintf("put text in quotes, and write _ for a space in a name")
	}
	return problem
}
