package impose

import (
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// mirror takes a place on the front of a sheet to the place behind it.
func (l *layout) mirror() canvas.Matrix {
	switch fronts := l.fronts(); l.fold {
	case backsRight:
		return mirrorX(2*(fronts.X+fronts.W) + gutter)
	case backsBelow:
		return mirrorY(2*(fronts.Y+fronts.H) + gutter)
	}
	return flip(l.view, l.paper, l.shortEdge)
}

// flip mirrors a view of the paper as turning it over about an edge does.
func flip(view, paper style.Size, shortEdge bool) canvas.Matrix {
	if upright := (paper.H >= paper.W) == (view == paper); upright == shortEdge {
		return mirrorY(view.H)
	}
	return mirrorX(view.W)
}

// backs draws each back behind its front, such that it is upright when the
// piece is turned over like a page.
func (s sheet) backs() (items canvas.List) {
	mirror, block := s.mirror(), s.block()
	for i, c := range s.copies {
		if hasBack(c) {
			place := mirrorX(c.Piece.Front.Size.W).Then(s.place(i)).Then(mirror)
			items = append(items, &canvas.Group{
				Matrix: canvas.Identity, Clip: s.inked(i, block, s.backBleed()).Transformed(mirror),
				Items: canvas.List{&canvas.Use{Form: c.Piece.Back, Matrix: place, Tint: style.Black}},
			})
		}
	}
	return items
}

// backBleed is wide where there is room, because backs drift.
func (l *layout) backBleed() style.Length {
	if l.fold != unfolded {
		return l.frontBleed()
	}
	return max(l.bleed, usualBleed)
}

// back draws the second side of a sheet. It has no marks: they would drift with it.
func (s sheet) back(line slug) canvas.List {
	line.back = true
	return append(s.backs(), line.draw(s.view, s.mirror().Bounds(s.extent()), s.backBleed()).items...)
}
