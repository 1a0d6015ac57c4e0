// Package impose arranges pieces and pages on the sheets that are printed.
package impose

import (
	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

// A Piece is a thing to cut out. It is known by its address.
type Piece struct {
	Front, Back *canvas.Form // of one size; Back may be nil
	Cut         canvas.Path  // nil for a rectangle

	// For proofs.
	Name     string
	Safe     canvas.Path // what content must stay inside
	Fullness int         // how much of its room the fullest text takes at full size, in per cent
}

// A Copy is one printed instance of a piece.
type Copy struct {
	Piece *Piece
	Owner string // as the margin names it; empty for a loose copy
}

// Options say how pieces go on sheets.
type Options struct {
	Paper      style.Size
	Duplex     Duplex
	BackOffset style.Point // moves backs right and down, as one looks at them
	Order      Order
	Bleed, Gap style.Length // either gives each piece cuts of its own
	Marks      bool
	Labels     string // the name of a label stock
	StartAt    int    // the first free cell of the first sheet, counted from 1
	Grid       Grid
	Margin     Margin

	// Pos returns the place where a setting, such as "labels", was given. It may be nil.
	Pos func(setting string) diag.Pos
}

// at returns the place of the first of these settings that was given.
func (o *Options) at(settings ...string) (pos diag.Pos) {
	if o.Pos != nil {
		for _, setting := range settings {
			pos = pos.Or(o.Pos(setting))
		}
	}
	return pos
}

// Duplex is how backs meet their fronts.
type Duplex string

const (
	LongEdge  Duplex = "long-edge"
	ShortEdge Duplex = "short-edge"
	Manual    Duplex = "manual" // all fronts, then all backs
	Fold      Duplex = "fold"   // on the two halves of one side, which is folded and glued
)

// Order is the order of copies on their sheets.
type Order string

const (
	Packed   Order = "packed"
	ByHolder Order = "by-holder" // each owner starts a fresh sheet
	Stack    Order = "stack"     // the piles of a cut stack of sheets follow each other
)

// A Grid places pieces by hand. Its zero fields are worked out.
type Grid struct {
	Columns, Rows int
	Origin        *style.Point
	Pitch         style.Point
}

// A Margin is the line at the edge of each sheet.
type Margin struct {
	Fonts     *text.Library // nil leaves the margin empty
	Family    string
	Language  string
	Kit, Item string
	Stamp     bool // adds a code that changes only with the pieces on the sheet
}

// A Result is a file to print, and the paper that it takes.
type Result struct {
	Document *canvas.Document // the caller gives it a title
	Paper    style.Size
	Sheets   int
	Sides    int    // 1 or 2
	Flip     Duplex // how a two-sided sheet is turned
	Scale    int    // of the pages of a booklet, in per cent; 100 for pieces
}
