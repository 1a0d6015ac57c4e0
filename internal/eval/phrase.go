package eval

import (
	"errors"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/layout/doc"
)

// A Phrase is plain text with {{ expressions }} in it.
type Phrase struct {
	diag.Pos
	Parts []Part
}

// A Part is an expression or, if that is nil, text.
type Part struct {
	Text string
	Expr *Expr
}

// ParsePhrase parses text whose first character stands at a place. After a
// backslash, {{ is text.
func ParsePhrase(text string, at diag.Pos) (*Phrase, error) {
	phrase := &Phrase{Pos: at}
	var problems []error
	literal := func(text string) {
		if text != "" {
			phrase.Parts = append(phrase.Parts, Part{Text: text})
		}
	}
	for {
		before, rest, found := strings.Cut(text, "{{")
		if !found {
			literal(text)
			break
		}
		opening := after(at, before)
		at, text = after(opening, "{{"), rest
		if escaped, ok := strings.CutSuffix(before, `\`); ok {
			literal(escaped + "{{")
			continue
		}
		literal(before)
		end := Closing(rest)
		if end < 0 {
			problems = append(problems, diag.Errorf(opening, "this {{ is not closed on its line").Hintf(`add }}, or write \{{ to print the brackets`))
			break
		}
		inside := strings.TrimLeft(rest[:end], " ")
		expr, err := Parse(strings.TrimSpace(inside), after(at, rest[:end-len(inside)]))
		problems = append(problems, err)
		phrase.Parts = append(phrase.Parts, Part{Expr: expr})
		at, text = after(at, rest[:end+2]), rest[end+2:]
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	return phrase, nil
}

// Closing returns the index of the }} that ends an expression, in the text
// after its {{, or -1 if there is none on that line. It passes over brackets
// in quotes and those of a map, unless they are unbalanced.
func Closing(text string) int {
	depth, first, quote := 0, -1, byte(0)
	for i := 0; i < len(text) && text[i] != '\n'; i++ {
		c := text[i]
		if strings.HasPrefix(text[i:], "}}") {
			if quote == 0 && depth <= 0 {
				return i
			}
			if first < 0 {
				first = i
			}
		}
		switch {
		case quote != 0 && quote != '`' && c == '\\' && !strings.HasPrefix(text[i+1:], "\n"):
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'' || c == '`':
			quote = c
		case c == '{':
			depth++
		case c == '}':
			depth--
		}
	}
	return first
}

// Constant returns the text of a phrase that has no expression.
func (p *Phrase) Constant() (string, bool) {
	var text strings.Builder
	for _, part := range p.Parts {
		if part.Expr != nil {
			return "", false
		}
		text.WriteString(part.Text)
	}
	return text.String(), true
}

// Mentions reports whether one of the expressions mentions a name.
func (p *Phrase) Mentions(name string) bool {
	return slices.ContainsFunc(p.Parts, func(part Part) bool { return part.Expr != nil && part.Expr.Mentions(name) })
}

// Eval returns the value of a lone expression as it is, and any other phrase
// as Text or, if it holds formatted spans, as Content.
func (p *Phrase) Eval(s *Scope) (Value, error) {
	if len(p.Parts) == 1 && p.Parts[0].Expr != nil {
		return p.Parts[0].Expr.Eval(s)
	}
	values := make(List, len(p.Parts))
	var problems []error
	for i, part := range p.Parts {
		if part.Expr == nil {
			values[i] = Text(part.Text)
			continue
		}
		v, err := part.Expr.Eval(s)
		if _, formatted := v.(Content); err == nil && !formatted {
			var text string
			text, err = s.Print(v, part.Expr.Pos)
			v = Text(text)
		}
		values[i] = v
		problems = append(problems, err)
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	return s.machine().concatenate(values, "", p.Pos)
}

// Print returns the phrase as plain text.
func (p *Phrase) Print(s *Scope) (string, error) {
	v, err := p.Eval(s)
	if err != nil {
		return "", err
	}
	return s.Print(v, p.Pos)
}

// concatenate joins values as Text, or as Content if one of them is formatted.
func (m *machine) concatenate(values List, separator string, at diag.Pos) (Value, error) {
	if !slices.ContainsFunc(values, func(v Value) bool { _, ok := v.(Content); return ok }) {
		text, err := m.join(values, separator, at)
		return Text(text), err
	}
	var joined Content
	endParagraph := func() {
		if len(joined.Spans) > 0 {
			joined.Blocks = append(joined.Blocks, &doc.Paragraph{Pos: at, Spans: joined.Spans})
			joined.Spans = nil
		}
	}
	for i, v := range values {
		content, formatted := v.(Content)
		if !formatted {
			text, err := m.print(v, at)
			if err != nil {
				return nil, err
			}
			if text != "" {
				content.Spans = []doc.Span{{Pos: at, Text: text, Marks: doc.Verbatim}}
			}
		}
		if err := m.spendEach(1+len(content.Spans)+len(content.Blocks), 4*itemSteps, at); err != nil {
			return nil, err
		}
		if len(content.Blocks) > 0 {
			endParagraph()
			joined.Blocks = append(joined.Blocks, content.Blocks...)
			continue
		}
		if i > 0 && separator != "" && len(joined.Spans) > 0 {
			joined.Spans = append(joined.Spans, doc.Span{Pos: at, Text: separator})
		}
		joined.Spans = append(joined.Spans, content.Spans...)
	}
	if len(joined.Blocks) > 0 {
		endParagraph()
	}
	return joined, nil
}
