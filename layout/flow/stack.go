package flow

import (
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// Options say how Stack sets its blocks.
type Options struct {
	Base  *style.Block // the look of paragraphs; nil for the sheet's body
	Scope string       // "SCOPE.NAME" is tried before each style
	Scale int          // thousandths by which all sizes and spaces are multiplied; 0 means 1000
}

// Stacked is blocks set in one unbroken column, with its top left at the origin.
type Stacked struct {
	Items                       canvas.List
	Size                        style.Size   // W is that of the widest line, or the full width for a table or figure
	FirstBaseline, LastBaseline style.Length // from the top
	Lines                       int
	TooWide                     bool // a word did not fit the width and was cut
}

// Stack sets blocks in one unbroken column, without space above or below.
func Stack(env Env, blocks []doc.Block, width style.Length, options Options) Stacked {
	return Stacked{}
}

// Pages sets blocks on pages. It always makes at least one.
func Pages(env Env, master Master, blocks []doc.Block) *Book {
	return &Book{Document: &canvas.Document{}}
}
