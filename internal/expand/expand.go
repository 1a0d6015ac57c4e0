// Package expand turns Markdown into the plain trees that layout sets.
//
// It has two passes. A run works out all that depends on names: expressions,
// blocks, includes and pictures. Its result may be a value, and be placed in
// many documents. A finisher then does what depends on the document: quotation
// marks, links and the designs of boxes. Both share the nodes that they leave
// as they are.
package expand

import (
	"strings"
	"sync"

	"kitpress/internal/art"
	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/markdown"
	"kitpress/internal/source"
	"kitpress/layout/doc"
	"kitpress/layout/parallel"
)

// Env is what all of a build's texts share.
type Env struct {
	Root     *source.Root
	Art      *art.Library
	Kit      bool // {{ }} in a file holds an expression
	Problems *diag.List
	// Secret, if not nil, is asked about each text and picture file that is
	// used, by its name in Root. What it returns is noted in the scope's Reads.
	Secret func(name string) *eval.Secret
	// Texts returns the files in which draw seeks a random table, and Scope
	// the names with which it works that table out. Both may be nil.
	Texts func() []string
	Scope func() *eval.Scope
}

// An Expander parses each text once. It is safe for concurrent use.
type Expander struct {
	Env
	trees       parallel.Memo[*diag.File, []doc.Block]
	texts       parallel.Memo[typed, []doc.Block]
	expressions parallel.Memo[typed, *eval.Expr]
	loops       parallel.Memo[typed, *eval.Each]
	phrases     parallel.Memo[typed, *eval.Phrase]
	looseTexts  parallel.Memo[*diag.File, string]
	names       sync.Map // from a *diag.File to its name in Root
	shelves     sync.Map // from the looseKey of a title to its *shelf
	vault       func() *fileIndex
}

// New returns an expander of the texts in env.Root.
func New(env Env) *Expander {
	x := &Expander{Env: env}
	x.vault = sync.OnceValue(x.indexVault)
	return x
}

// A Job is one document or piece, for one reader. All but Scope may be left out.
type Job struct {
	Scope    *eval.Scope
	Language string
	// Box is given each box that is printed, with its content expanded. It
	// returns the design, or nil if no template has the box's name.
	Box      func(*doc.Box, *eval.Scope) doc.Block
	BoxNames func() []string
	// Secret is told of each secret box that is printed.
	Secret func(at diag.Pos)
}

// File returns the body of a Markdown file.
func (x *Expander) File(job Job, name string) []doc.Block { return x.Book(job, []string{name}) }

// Book returns several files as one document, in which they can link to each other.
func (x *Expander) Book(job Job, names []string) []doc.Block {
	var blocks []doc.Block
	for _, name := range names {
		file, err := x.open(name, diag.Pos{}, job.Scope)
		if err != nil {
			x.Problems.Add(err)
			continue
		}
		if len(names) == 1 && strings.TrimSpace(file.Text) == "" {
			x.Problems.Add(diag.Warnf(diag.Pos{File: file}, "empty-file", "this file is empty").Hintf("check that it was saved"))
		}
		body := x.start(job.Scope, x.Kit).file(file)
		if len(names) == 1 {
			return x.finish(job, body)
		}
		blocks = append(append(blocks, chapterTitle(name, file, body)...), body...)
	}
	return x.finish(job, blocks)
}

// Source is like File, for a text with expressions that is not in Root.
func (x *Expander) Source(job Job, file *diag.File) []doc.Block {
	tree := x.trees.Get(file, func() []doc.Block { return x.check(markdown.Parse(file, markdown.Kit, x.Problems)) })
	return x.finish(job, x.start(job.Scope, true).blocks(tree))
}

// Text returns the Markdown of a slot or a template, in which {{ }} always holds an expression.
func (x *Expander) Text(job Job, text string, at diag.Pos) []doc.Block {
	tree := x.texts.Get(typed{text, at}, func() []doc.Block { return x.check(markdown.ParseText(text, at, markdown.Kit, x.Problems)) })
	return x.finish(job, x.start(job.Scope, true).blocks(tree))
}

// Cell returns a cell read as Markdown, as the function markdown reads it.
func (x *Expander) Cell(job Job, text string, at diag.Pos) []doc.Block {
	return x.finish(job, x.cell(job.Scope, text, at))
}

func (x *Expander) cell(scope *eval.Scope, text string, at diag.Pos) []doc.Block {
	return x.start(scope, false).blocks(markdown.ParseText(text, at, markdown.Cell, x.Problems))
}

// open is the only way to a text file.
func (x *Expander) open(name string, at diag.Pos, scope *eval.Scope) (*diag.File, error) {
	// As text, a table would pass by the secrets of its columns; so would the kit's own files.
	if data.Readable(name) {
		return nil, diag.Errorf(at, "%s holds data, so it cannot be included as text", name).
			Hintf("to print a table's rows, write {{ table(%s) }}", data.Name(source.Stem(name)))
	}
	file, err := x.Root.Text(name)
	if err != nil {
		return nil, err
	}
	if _, known := x.names.Load(file); !known {
		x.names.Store(file, name)
	}
	x.read(name, at.Or(diag.Pos{File: file}), scope)
	return file, nil
}

func (x *Expander) read(name string, at diag.Pos, scope *eval.Scope) {
	if x.Secret == nil || name == "" {
		return
	}
	if secret := x.Secret(name); secret != nil {
		scope.Reads().Note(at, secret)
	}
}

func (x *Expander) tree(file *diag.File) []doc.Block {
	return x.trees.Get(file, func() []doc.Block {
		if x.Kit {
			return x.check(markdown.Parse(file, markdown.Kit, x.Problems))
		}
		return markdown.Parse(file, markdown.Foreign, x.Problems)
	})
}

// name returns what Root calls a Markdown file, or "" for any other.
func (x *Expander) name(file *diag.File) string {
	name, _ := x.names.Load(file)
	text, _ := name.(string)
	return text
}

// folder returns where the paths that are written at a place start from.
func (x *Expander) folder(at diag.Pos) string {
	name := x.name(at.File)
	if slash := strings.LastIndexByte(name, '/'); slash >= 0 {
		return name[:slash]
	}
	return "."
}
