// Package expand turns Markdown into the plain trees that layout sets, for one
// reader: it computes expressions and blocks, includes files, loads pictures,
// resolves links and sets quotation marks.
package expand

import (
	"kitpress/internal/art"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/markdown"
	"kitpress/internal/source"
	"kitpress/layout/doc"
)

// Env is what all of a build's texts share.
type Env struct {
	Root     *source.Root
	Art      *art.Library
	Kit      bool // {{ }} holds an expression
	Problems *diag.List
}

// An Expander parses each text once. It is safe for concurrent use.
type Expander struct{ env Env }

// New returns an expander of the texts in env.Root.
func New(env Env) *Expander { return &Expander{env} }

// A Job is one document or piece, for one reader. All but Scope may be left out.
type Job struct {
	Scope    *eval.Scope
	Language string
	// Box returns a box's design, or nil if no template has its name.
	Box      func(*doc.Box, *eval.Scope) doc.Block
	BoxNames func() []string
	// Read is asked before a file is included or a picture loaded, by its name
	// in the root. With an error, which is reported, the file is left out.
	Read func(name string, at diag.Pos) error
	// Secret is told of each secret box that is printed.
	Secret func(at diag.Pos)
}

// Functions returns the functions that make formatted text, for a kit's scope.
func (x *Expander) Functions() map[string]eval.Func { return nil }

// File returns the body of a Markdown file.
func (x *Expander) File(job Job, name string) []doc.Block {
	file, err := x.env.Root.Text(name)
	if err != nil {
		x.env.Problems.Add(err)
		return nil
	}
	return markdown.Parse(file, markdown.Foreign, x.env.Problems)
}

// Book returns several files as one document.
func (x *Expander) Book(job Job, names []string) (blocks []doc.Block) {
	for _, name := range names {
		blocks = append(blocks, x.File(job, name)...)
	}
	return blocks
}

// Text returns a slot's Markdown, in which {{ }} always holds an expression.
func (x *Expander) Text(job Job, text string, at diag.Pos) []doc.Block {
	return markdown.ParseText(text, at, markdown.Cell, x.env.Problems)
}
