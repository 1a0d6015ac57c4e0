package style

// A Point is measured from the top left; Y grows downward.
type Point struct{ X, Y Length }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// A Size is a width and a height.
type Size struct{ W, H Length }

// Turned returns s turned by a right angle.
func (s Size) Turned() Size { return Size{s.H, s.W} }

// A Rect is a rectangle by its top left corner and its size.
type Rect struct{ X, Y, W, H Length }

// Inset returns r made smaller on each side.
func (r Rect) Inset(by Sides) Rect {
	return Rect{r.X + by.Left, r.Y + by.Top, r.W - by.Left - by.Right, r.H - by.Top - by.Bottom}
}

// Holds reports whether all of inner lies within r.
func (r Rect) Holds(inner Rect) bool {
	return r.X <= inner.X && inner.X+inner.W <= r.X+r.W && r.Y <= inner.Y && inner.Y+inner.H <= r.Y+r.H
}

// Sides is a margin or a padding.
type Sides struct{ Top, Right, Bottom, Left Length }

// AllSides returns the same length on each side.
func AllSides(l Length) Sides { return Sides{l, l, l, l} }

// Corners returns those of r, clockwise from the top left.
func (r Rect) Corners() [4]Point {
	return [...]Point{{r.X, r.Y}, {r.X + r.W, r.Y}, {r.X + r.W, r.Y + r.H}, {r.X, r.Y + r.H}}
}
