package impose

import (
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// mirrorX exchanges left and right of the upright line at half of twiceX.
func mirrorX(twiceX style.Length) canvas.Matrix {
	return canvas.Matrix{A: -canvas.One, D: canvas.One, E: twiceX}
}

// mirrorY exchanges above and below the level line at half of twiceY.
func mirrorY(twiceY style.Length) canvas.Matrix {
	return canvas.Matrix{A: canvas.One, D: -canvas.One, F: twiceY}
}

// union returns the rectangle round two, of which the first may be empty.
func union(a, b style.Rect) style.Rect {
	if a.W == 0 {
		return b
	}
	x, y := min(a.X, b.X), min(a.Y, b.Y)
	return style.Rect{X: x, Y: y, W: max(a.X+a.W, b.X+b.W) - x, H: max(a.Y+a.H, b.Y+b.H) - y}
}

// margins returns the paper on each side of r.
func margins(paper style.Size, r style.Rect) style.Sides {
	return style.Sides{Top: r.Y, Right: paper.W - r.X - r.W, Bottom: paper.H - r.Y - r.H, Left: r.X}
}

func fitsIn(size, room style.Size) bool { return size.W <= room.W && size.H <= room.H }

// shrinking returns the factor, at most canvas.One, at which a size fits a room.
func shrinking(size, room style.Size) int64 {
	return min(canvas.One, canvas.One*int64(room.W)/int64(max(size.W, 1)), canvas.One*int64(room.H)/int64(max(size.H, 1)))
}

func scaled(size style.Size, factor int64) style.Size {
	return style.Size{W: size.W * style.Length(factor) / canvas.One, H: size.H * style.Length(factor) / canvas.One}
}

func appendLine(path canvas.Path, x1, y1, x2, y2 style.Length) canvas.Path {
	return append(path, canvas.Segment{Op: canvas.MoveTo, To: style.Point{X: x1, Y: y1}},
		canvas.Segment{Op: canvas.LineTo, To: style.Point{X: x2, Y: y2}})
}
