package box

import (
	"sync/atomic"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A LastGround keeps the fill and strokes that a look was last drawn with. The
// boxes of a deck differ in their words, but mostly stand in the same place.
type LastGround struct{ atomic.Pointer[ground] }

type ground struct {
	groundKey
	fill, strokes canvas.List
}

type groundKey struct {
	look     *Look
	area     style.Rect
	overhang style.Sides
}

// ground returns the fill of a box and the lines along its edges, which must not be changed.
func (l *Look) ground(r style.Rect, overhang style.Sides) (fill, strokes canvas.List) {
	key := groundKey{l, r, overhang}
	if l.Last != nil {
		if last := l.Last.Load(); last != nil && last.groundKey == key {
			return last.fill, last.strokes
		}
	}
	if !l.Fill.IsNone() && r.W > 0 && r.H > 0 {
		fill = canvas.List{l.Shape.filled(l, r, overhang)}
	}
	strokes = l.strokes(r, overhang)
	if l.Last != nil && len(fill)+len(strokes) > 0 {
		l.Last.Store(&ground{key, fill, strokes})
	}
	return fill, strokes
}

func (l *Look) strokes(r style.Rect, overhang style.Sides) (items canvas.List) {
	if !l.Stroke.IsNone() {
		items = append(items, &canvas.Shape{Path: l.Shape.path(r, style.Sides{}), Stroke: l.Stroke})
	}
	for side := range l.SideStrokes {
		if stroke := &l.SideStrokes[side]; !stroke.IsNone() {
			long := overhang
			if side%2 == 0 {
				long.Top, long.Bottom = 0, 0
			} else {
				long.Left, long.Right = 0, 0
			}
			corners := grown(r, long).Corners()
			items = append(items, &canvas.Shape{Path: canvas.Polyline(corners[side], corners[(side+1)%4]), Stroke: *stroke})
		}
	}
	return items
}
