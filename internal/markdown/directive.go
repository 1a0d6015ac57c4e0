package markdown

import (
	"kitpress/internal/diag"
	"kitpress/layout/doc"
)

// An If is the "::: if" block with its "else if" and "else" branches.
type If struct {
	diag.Pos
	Branches []Branch
}

// A Branch is what an If holds under one condition.
type Branch struct {
	Condition Expression // empty for "else"
	Blocks    []doc.Block
}

// An Each is the "::: each" block.
type Each struct {
	diag.Pos
	Loop   Expression // such as `r in ranks where r.robbery != ""`
	Blocks []doc.Block
}

// An Expression is source text for package eval.
type Expression struct {
	diag.Pos
	Text string
}

// Rows are rows of pipes without a head. They continue the table above them,
// from which a blank line or a directive has parted them.
type Rows struct{ doc.Table }
