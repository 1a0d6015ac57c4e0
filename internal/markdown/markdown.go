// Package markdown reads Markdown, in the dialects that people write it in,
// into document trees. Package expand makes those trees ready for layout.
package markdown

import (
	"strings"

	"kitpress/internal/diag"
	"kitpress/layout/doc"
)

// A Mode says what "{{" means.
type Mode uint8

const (
	// Foreign is for files that other tools wrote, and cells: "{{" starts no expression.
	Foreign Mode = iota
	// Kit reads "{{ }}" as a Placeholder, and "::: if" and "::: each" as directives.
	Kit
)

// Parse reads the body of a file, which is all that follows its front matter.
func Parse(file *diag.File, mode Mode, problems *diag.List) []doc.Block {
	return ParseText(file.Text[Front(file).end:], file.At(1, 1), mode, problems)
}

// ParseText reads a cell or a slot. All of its nodes are placed at the one position.
func ParseText(text string, at diag.Pos, mode Mode, problems *diag.List) []doc.Block {
	var blocks []doc.Block
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		blocks = append(blocks, &doc.Paragraph{Pos: at, Spans: []doc.Span{{Pos: at, Text: strings.Join(strings.Fields(paragraph), " ")}}})
	}
	return blocks
}
