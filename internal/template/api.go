package template

import (
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/setting"
	"kitpress/layout/box"
	"kitpress/layout/doc"
	"kitpress/layout/flow"
	"kitpress/layout/style"
)

// A Design is a template with an item's theme and settings.
type Design struct{ blank box.Blank }

// Design returns nil if it has reported why the theme cannot be used.
func (t *Template) Design(settings *setting.Settings, kitTitle, kitCredits string) *Design {
	return &Design{}
}

// Digest changes when one of the kit's files that the design comes from does.
func (d *Design) Digest() string { return "" }

// Columns returns those that the slots are taken from if a row has them.
func (t *Template) Columns() []string { return t.Slots() }

// A Slot is what an item puts in one: a Value, or else Text, which is Markdown with {{ }}.
type Slot struct {
	Text  string
	Value eval.Value
	Pos   diag.Pos
}

// Input is what one piece or document is made from.
type Input struct {
	What     string   // as messages call it: "row 3 of moves.csv"
	Pos      diag.Pos // of the row, or of the item
	Scope    *eval.Scope
	Row      *eval.Row // nil without each
	Slots    map[string]Slot
	Markdown func(text string, at diag.Pos, scope *eval.Scope) []doc.Block
}

// Filled is a design with its slots filled in.
type Filled struct{}

func (d *Design) Fill(in Input) *Filled                       { return &Filled{} }
func (f *Filled) Slot(name string) string                     { return "" }
func (f *Filled) Sheet() *style.Sheet                         { return nil }
func (f *Filled) Piece(body []doc.Block) *box.Piece           { return nil }
func (f *Filled) Master(body []doc.Block) flow.Master         { return flow.Master{} }
func (f *Filled) Box(b *doc.Box, scope *eval.Scope) doc.Block { return nil }
func (f *Filled) BoxNames() []string                          { return nil }

type look struct {
	design         *Design
	sheet          *style.Sheet
	nested         bool
	zoom, typeZoom int64
	fonts          map[string]*diag.File
}

func (l *look) color(string) (style.Color, bool) { return style.Color{}, false }
func (l *look) colorNames() []string             { return nil }
func (l *look) styleNames() []string             { return nil }
func (l *look) checkFamily(string) error         { return nil }
