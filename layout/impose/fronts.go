package impose

import (
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// front draws the first side of a sheet.
func (s sheet) front(line slug) canvas.List {
	items := make(canvas.List, 0, len(s.copies)+8)
	block := s.block()
	for i, c := range s.copies {
		if c.Piece != nil {
			items = append(items, &canvas.Group{
				Matrix: canvas.Identity, Clip: s.inked(i, block, s.frontBleed()),
				Items: canvas.List{&canvas.Use{Form: c.Piece.Front, Matrix: s.place(i), Tint: style.Black}},
			})
		}
	}
	if s.fold != unfolded {
		items = append(append(items, s.backs()...), s.foldLine())
	}
	line.owners = owners(s.copies)
	text := line.draw(s.view, s.extent(), s.overhang())
	if s.marks {
		items = append(items, s.outlines(), s.cropMarks(block, text))
	}
	return append(items, text.items...)
}

// place returns the matrix that puts a piece in a cell.
func (l *layout) place(cell int) canvas.Matrix {
	r := l.cell(cell)
	return l.seat.Then(canvas.Translate(r.X, r.Y))
}

// block returns the rectangle round the cells that are filled.
func (s sheet) block() (block style.Rect) {
	for i, c := range s.copies {
		if c.Piece != nil {
			block = union(block, s.cell(i))
		}
	}
	return block
}

// frontBleed is how far colour runs past the outermost cuts. Even with shared
// cuts a little does, so that a cut just outside leaves no white sliver.
func (l *layout) frontBleed() style.Length {
	if l.fold != unfolded {
		return min(max(l.bleed, style.MM(1)), gutter/2)
	}
	return max(l.bleed, style.MM(1))
}

// inked returns how far a cell's colour may reach: halfway to its neighbours at
// most, and by outer beyond the block.
func (s sheet) inked(cell int, block style.Rect, outer style.Length) canvas.Path {
	r, piece := s.cell(cell), s.copies[cell].Piece
	across, down := max(min(outer, (s.pitch.X-r.W)/2), 0), max(min(outer, (s.pitch.Y-r.H)/2), 0)
	if piece.Cut != nil {
		by, size := min(across, down), piece.Front.Size
		grow := canvas.Matrix{A: canvas.One * int64(size.W+2*by) / int64(size.W), D: canvas.One * int64(size.H+2*by) / int64(size.H), E: -by, F: -by}
		return piece.Cut.Transformed(grow.Then(s.place(cell)))
	}
	if s.readyCut {
		block = s.fronts() // the labels round the block may be wanted another day
	}
	paper := margins(s.view, block)
	reach := func(atEdge bool, inner, room style.Length) style.Length {
		switch {
		case !atEdge:
			return -inner
		case s.marks && isTight(room):
			return -min(inner, outer)
		}
		return -outer
	}
	return canvas.Rectangle(r.Inset(style.Sides{
		Left: reach(r.X == block.X, across, paper.Left), Right: reach(r.X+r.W == block.X+block.W, across, paper.Right),
		Top: reach(r.Y == block.Y, down, paper.Top), Bottom: reach(r.Y+r.H == block.Y+block.H, down, paper.Bottom),
	}))
}
