package impose

import (
	"slices"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

var (
	markLength   = style.MM(4)
	shortestMark = style.MM(2)
	markClear    = style.MM(0.5) // between a mark and the colour

	markStroke    = style.Stroke{Width: style.Points(0.4), Color: style.Black}
	outlineStroke = style.Stroke{Width: style.Points(0.3), Color: style.RGB(0x404040)}
	foldStroke    = style.Stroke{Width: style.Points(0.4), Color: style.RGB(0x808080), Dash: []style.Length{4 * style.Pt, 3 * style.Pt}}
)

// isTight reports whether a margin is so narrow that a mark would not be
// printed unless it starts close to the cut, as above nine cards on Letter.
func isTight(margin style.Length) bool { return margin < unprintable+style.MM(3) }

// overhang is the least room that colour and marks need beyond the outer cuts.
func (l *layout) overhang() style.Length {
	if !l.marks {
		return l.frontBleed() + markClear
	}
	return l.frontBleed() + markClear + shortestMark
}

// cropMarks point at each straight cut from outside the block.
func (s sheet) cropMarks(block style.Rect, text caption) *canvas.Shape {
	var xs, ys []style.Length
	for i, c := range s.copies {
		if r := s.cell(i); c.Piece != nil && c.Piece.Cut == nil {
			xs = append(xs, r.X, r.X+r.W)
			ys = append(ys, r.Y, r.Y+r.H)
		}
	}
	slices.Sort(xs)
	slices.Sort(ys)

	// Each mark runs from near to far, measured outward from the block.
	paper := margins(s.view, block)
	span := func(side side, margin, gap style.Length) (near, far style.Length) {
		near = s.frontBleed()
		if isTight(margin) {
			near = min(near, gap/2)
		}
		near += markClear
		far = min(near+markLength, margin)
		if side == text.side {
			far = min(far, margin-text.depth)
		}
		if side == right && s.fold == backsRight || side == bottom && s.fold == backsBelow {
			far = min(far, gutter/2)
		}
		return near, far
	}
	xs, ys = slices.Compact(xs), slices.Compact(ys)
	path := make(canvas.Path, 0, 4*(len(xs)+len(ys)))
	for _, x := range xs {
		if near, far := span(top, paper.Top, s.pitch.Y-s.size.H); near < far && isCut(x, s.view.W) {
			path = appendLine(path, x, block.Y-near, x, block.Y-far)
		}
		if near, far := span(bottom, paper.Bottom, s.pitch.Y-s.size.H); near < far && isCut(x, s.view.W) {
			path = appendLine(path, x, block.Y+block.H+near, x, block.Y+block.H+far)
		}
	}
	for _, y := range ys {
		if near, far := span(left, paper.Left, s.pitch.X-s.size.W); near < far && isCut(y, s.view.H) {
			path = appendLine(path, block.X-near, y, block.X-far, y)
		}
		if near, far := span(right, paper.Right, s.pitch.X-s.size.W); near < far && isCut(y, s.view.H) {
			path = appendLine(path, block.X+block.W+near, y, block.X+block.W+far, y)
		}
	}
	return &canvas.Shape{Path: path, Stroke: markStroke}
}

// isCut reports whether a line is far enough from the paper's edges to be worth cutting.
func isCut(at, length style.Length) bool { return at > tolerance && at < length-tolerance }

// outlines shows the cuts of shaped pieces, and of those that leave no margin for marks.
func (s sheet) outlines() *canvas.Shape {
	var path canvas.Path
	for i, c := range s.copies {
		if c.Piece != nil && c.Piece.Cut != nil {
			path = append(path, c.Piece.Cut.Transformed(s.place(i))...)
		}
	}
	paper := margins(s.view, s.extent())
	if paper.Top < unprintable && paper.Bottom < unprintable {
		for column := 1; column < s.columns; column++ {
			path = appendLine(path, s.cell(column).X, 0, s.cell(column).X, s.view.H)
		}
	}
	if paper.Left < unprintable && paper.Right < unprintable {
		for row := 1; row < s.rows; row++ {
			path = appendLine(path, 0, s.cell(row*s.columns).Y, s.view.W, s.cell(row*s.columns).Y)
		}
	}
	return &canvas.Shape{Path: path, Stroke: outlineStroke}
}

func (l *layout) foldLine() *canvas.Shape {
	r := l.extent()
	if l.fold == backsRight {
		return &canvas.Shape{Path: appendLine(nil, r.X+r.W/2, r.Y, r.X+r.W/2, r.Y+r.H), Stroke: foldStroke}
	}
	return &canvas.Shape{Path: appendLine(nil, r.X, r.Y+r.H/2, r.X+r.W, r.Y+r.H/2), Stroke: foldStroke}
}
