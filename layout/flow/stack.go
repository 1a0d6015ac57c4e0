package flow

import (
	"cmp"
	"sync"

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

// spareStrips serve card after card, since nothing needs a stack's strips once they are drawn.
var spareStrips = sync.Pool{New: func() any { return new([]strip) }}

// Stack sets blocks in one unbroken column, without space above or below. Their
// footnotes follow them.
func Stack(env Env, blocks []doc.Block, width style.Length, options Options) Stacked {
	j := &job{Env: env}
	for spans := range doc.AllTexts(blocks) {
		j.addNotes(spans)
	}
	base := cmp.Or(options.Base, env.Sheet.Block("body"))
	s := j.setter(newLook(env.Sheet, base, options.Scope, length(cmp.Or(options.Scale, 1000))), width, endless)
	spare := spareStrips.Get().(*[]strip)
	defer spareStrips.Put(spare)
	s.g.strips = (*spare)[:0]
	s.blocks(blocks)
	for _, n := range j.noteOrder {
		s.footnote(n)
	}
	strips := s.g.finish()
	stacked := Stacked{Size: style.Size{W: s.widest, H: heightOf(strips)}, Lines: s.lines, TooWide: s.tooWide}
	stacked.Items = painter{visit: func(s *strip, y length) {
		if s.baseline > 0 {
			stacked.LastBaseline = y + s.baseline
			stacked.FirstBaseline = cmp.Or(stacked.FirstBaseline, stacked.LastBaseline)
		}
	}}.paint(make(canvas.List, 0, len(strips)), strips, style.Point{})
	clear(strips)
	*spare = strips
	return stacked
}
