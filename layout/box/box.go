// Package box lays out the trees of boxes that templates describe: it sizes
// rows, columns, grids and layers, fits text into them, and draws the result
// as a piece, or as a figure or a frame on a flowing page.
package box

import (
	"sync"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A Box is a rectangle with a look and at most one kind of content. It is not
// changed once it is made, and may stand in many trees at once.
type Box struct {
	*Look
	Children []*Box
	Text     *Text
	Picture  *canvas.Form
	Field    *canvas.Field // without its Rect
	Hole     bool          // where the content of a frame goes

	drawings *sync.Map // of artwork: drawingKey to drawing
}

// Share marks a box without text or fields as artwork that many pieces use. It
// is then drawn once for each size, and a file holds that drawing once.
func (b *Box) Share() { b.drawings = new(sync.Map) }

// IsIntricate reports whether the box takes more to draw than to refer to.
func (b *Box) IsIntricate() bool {
	return len(b.Children) > 0 || b.Shape.Kind != Rectangle || b.Shape.Radii != [4]Distance{}
}

// IsShared reports whether Share was called.
func (b *Box) IsShared() bool { return b.drawings != nil }

// A Look is how a box is sized, placed and painted.
type Look struct {
	Pos     diag.Pos
	Arrange Arrangement
	Columns int

	Width, MinWidth, MaxWidth    Distance
	Height, MinHeight, MaxHeight Distance
	Aspect                       int64 // width over height, in millionths
	Grow                         int64
	Padding, Margin, Pin         Edges
	RowGap, ColumnGap            Distance
	Align, VAlign                Alignment // of the content
	Place, VPlace                Alignment // of the box itself
	Offset                       Spot
	Rotate                       float64

	Shape        Shape
	Fill         style.Color
	Stroke       style.Stroke
	SideStrokes  [4]style.Stroke // clockwise from the top
	Clip         bool
	Transparency uint8
	Around       int
	Tile         bool

	Tint  style.Color // of an icon
	Fit   Fit
	Focus Spot

	Last *LastGround // may be nil
}

// An Arrangement is how a box places its children.
type Arrangement uint8

const (
	Layers Arrangement = iota
	Column
	Row
	Grid
)

// A Fit is how a picture meets a box of other proportions.
type Fit uint8

const (
	Cover Fit = iota
	Contain
	Stretch
)

// An Alignment places something in the room that is spare along one axis.
type Alignment uint8

const (
	Unaligned Alignment = iota
	Start
	Center
	End
	Baseline
)

func (a Alignment) or(fallback Alignment) Alignment {
	if a == Unaligned {
		return fallback
	}
	return a
}

func (a Alignment) shift(spare style.Length) style.Length {
	switch a {
	case Center:
		return spare / 2
	case End:
		return spare
	}
	return 0
}

// A Distance is a length plus a share of another. The zero Distance is not given.
type Distance struct {
	Length style.Length
	Share  int64 // in millionths
	Given  bool
	Fit    bool // of a width or a height: no larger than the content
}

// unknown stands for a height that depends on what is being measured.
const unknown style.Length = -1

// Of returns the distance in a box of that length.
func (d Distance) Of(whole style.Length) style.Length {
	return d.Length + times(max(whole, 0), d.Share)
}

// in returns the distance, if it is given and can be worked out.
func (d Distance) in(whole style.Length) (style.Length, bool) {
	return max(d.Of(whole), 0), d.Given && (d.Share == 0 || whole != unknown)
}

func times(l style.Length, millionths int64) style.Length {
	return l * style.Length(millionths) / canvas.One
}

// Edges are distances on the four sides of a box.
type Edges struct{ Top, Right, Bottom, Left Distance }

// Of returns the edges of a box of that width and height.
func (e *Edges) Of(w, h style.Length) style.Sides {
	return style.Sides{Top: e.Top.Of(h), Right: e.Right.Of(w), Bottom: e.Bottom.Of(h), Left: e.Left.Of(w)}
}

// A Spot is a point in a box.
type Spot struct{ X, Y Distance }

func (s Spot) in(r style.Rect) style.Point {
	return style.Point{X: r.X + s.X.Of(r.W), Y: r.Y + s.Y.Of(r.H)}
}

// floats reports whether the box takes no room among its siblings.
func (l *Look) floats() bool {
	return l.Tile || l.Pin.Top.Given || l.Pin.Right.Given || l.Pin.Bottom.Given || l.Pin.Left.Given
}

// sideways reports whether the content runs along the box's height.
func (l *Look) sideways() bool { return l.Rotate == 90 || l.Rotate == 270 }

// focus returns the point that rays, rings and cropping keep to.
func (l *Look) focus() Spot {
	if l.Focus.X.Given {
		return l.Focus
	}
	half := Distance{Share: canvas.One / 2}
	return Spot{half, half}
}
