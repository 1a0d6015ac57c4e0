package template

import (
	"regexp"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/layout/doc"
)

// remember notes which value a constant slot was typed as. Expressions see its
// characters as they are, so that it may name a file; a text box reads them as Markdown.
func (s *setup) remember(v *value) *value {
	if cell, ok := v.fixed.(*eval.Cell); ok {
		s.cells.get(cell, func() *value { return v })
	}
	return v
}

// typedAs returns the constant slot that a value is, if it is one.
func (s *setup) typedAs(v eval.Value) (*value, bool) {
	if cell, ok := v.(*eval.Cell); ok {
		return s.cells.find(cell)
	}
	return nil, false
}

// slotValue evaluates what was typed for a slot.
func (f *Filled) slotValue(v *value, scope *eval.Scope) eval.Value {
	if !v.markup || v.phrase == nil {
		return f.evaluate(v, scope)
	}
	content := eval.Content{Blocks: f.markdown(v, scope)}
	if spans, ok := spansOf(content); ok {
		return valueOf(spans, v.Pos)
	}
	return content
}

// valueOf returns spans as a cell if they are bare words, so that they can be compared and computed with.
func valueOf(spans []doc.Span, at diag.Pos) eval.Value {
	for _, span := range spans {
		if span.Kind != doc.Words || span.Marks&^doc.Verbatim != 0 || span.Link != nil {
			return eval.Content{Spans: spans}
		}
	}
	if len(spans) > 0 {
		at = spans[0].Pos.Or(at)
	}
	return eval.NewCell(doc.Plain(spans), at)
}

// spansOf returns the spans of formatted text that is no more than a paragraph.
func spansOf(v eval.Value) ([]doc.Span, bool) {
	content, ok := v.(eval.Content)
	if len(content.Blocks) == 0 {
		return content.Spans, ok
	}
	only := doc.OnlyParagraph(content.Blocks)
	if only == nil {
		return nil, false
	}
	return only.Spans, true
}

// markerPattern finds what would make a lone line a list, a heading or a quotation.
var markerPattern = regexp.MustCompile(`^(\d*)([-+*#>.)] )`)

func (f *Filled) markdown(v *value, scope *eval.Scope) []doc.Block {
	text := v.typed
	if !strings.Contains(text, "\n") {
		text = markerPattern.ReplaceAllString(text, `$1\$2`)
	}
	return f.in.Markdown(text, v.Pos, scope)
}

// blocks returns what a text box shows. If that is the same for other rows, it
// also returns the value that it was typed as.
func (f *Filled) blocks(v *value, scope *eval.Scope) (blocks []doc.Block, constant *value) {
	switch {
	case v.markup:
		return f.markdown(v, f.withFormatted(scope, v)), nil
	case v.phrase == nil:
		return f.appendValue(nil, v.fixed, v.Pos, scope), v
	}
	for _, part := range v.phrase.Parts {
		var result eval.Value = eval.Text(part.Text)
		if part.Expr != nil {
			var err error
			result, err = part.Expr.Eval(scope)
			f.fail(err)
		}
		if typed, ok := f.typedAs(result); ok && typed.markup {
			result = eval.Content{Blocks: f.markdown(typed, scope)}
		} else if ok && len(v.phrase.Parts) == 1 {
			constant = typed
		}
		blocks = f.appendValue(blocks, result, v.Pos, scope)
	}
	if only, ok := spansOf(eval.Content{Blocks: blocks}); ok && isSpace(only) {
		return nil, nil
	}
	return blocks, constant
}

// withFormatted lets the slots that Markdown in a template mentions keep their own emphasis.
func (f *Filled) withFormatted(scope *eval.Scope, v *value) *eval.Scope {
	for i, s := range f.slots {
		if typed, ok := f.typedAs(f.filling[i]); ok && typed.markup && v.phrase != nil && v.phrase.Mentions(s.name) {
			content := eval.Content{Blocks: f.markdown(typed, scope)}
			if spans, ok := spansOf(content); ok {
				content = eval.Content{Spans: spans}
			}
			if current, _ := scope.Lookup(s.name, v.Pos); current == eval.Value(typed.fixed.(*eval.Cell)) {
				scope = scope.With(s.name, content)
			}
		}
	}
	return scope
}

func isSpace(spans []doc.Span) bool {
	for _, span := range spans {
		if span.Kind != doc.Words || strings.TrimSpace(span.Text) != "" {
			return false
		}
	}
	return true
}

// appendValue adds a value to the last paragraph, or adds its blocks.
func (f *Filled) appendValue(blocks []doc.Block, v eval.Value, at diag.Pos, scope *eval.Scope) []doc.Block {
	spans, inline := spansOf(v)
	if content, formatted := v.(eval.Content); formatted && !inline {
		return append(blocks, f.withDesigns(content, at, scope)...)
	}
	if !inline {
		text, err := scope.Print(v, at)
		f.fail(err)
		if text != "" {
			spans = []doc.Span{{Pos: placeOf(v, at), Text: text, Marks: doc.Verbatim}}
		}
	}
	if len(spans) == 0 {
		return blocks
	}
	if n := len(blocks); n > 0 {
		if last, ok := blocks[n-1].(*doc.Paragraph); ok {
			joined := *last
			joined.Spans = append(last.Spans[:len(last.Spans):len(last.Spans)], spans...)
			return append(blocks[:n-1], &joined)
		}
	}
	return append(blocks, &doc.Paragraph{Pos: spans[0].Pos.Or(at), Spans: spans})
}

// withDesigns returns the blocks of a value. Any boxes among them are designed,
// and checked for secrets, as they would be in the body.
func (f *Filled) withDesigns(content eval.Content, at diag.Pos, scope *eval.Scope) []doc.Block {
	for block := range doc.All(content.Blocks) {
		if _, isBox := block.(*doc.Box); isBox {
			return f.in.Markdown("{{ formatted }}", at, scope.With("formatted", content))
		}
	}
	return content.Blocks
}
