// Package canvas is what comes out of layout: display lists that PDF, PNG and
// the preview all draw. Once made, a list is shared and never changed.
package canvas

import "kitpress/layout/style"

// A List is drawn in order, later items over earlier ones.
type List []Item

// An Item is a *Run, *Shape, *Image, *Group, *Use, *Link or *Field.
type Item interface{ item() }

func (*Run) item()   {}
func (*Shape) item() {}
func (*Image) item() {}
func (*Group) item() {}
func (*Use) item()   {}
func (*Link) item()  {}
func (*Field) item() {}

// A Group draws its items in their own coordinates.
type Group struct {
	Matrix       Matrix
	Clip         Path  // in the group's coordinates; nil for none
	Transparency uint8 // 0 is opaque
	Items        List
}

// Moved returns items with their origin at a point.
func Moved(items List, to style.Point) *Group {
	return &Group{Matrix: Translate(to.X, to.Y), Items: items}
}

// A Form is a drawing that a file holds once however often it is used: a
// piece, an icon, a picture, shared artwork. It is known by its address.
type Form struct {
	Size   style.Size   // natural; for a piece, the trimmed size
	Bleed  style.Length // how far the items may reach beyond Size; they are clipped there
	Items  List
	Pixels int    // across, if the form is a raster picture
	Source string // names a picture's content: "icon:sword", or a hash of the file
}

// Bounds returns the rectangle to which the form's items are clipped.
func (f *Form) Bounds() style.Rect {
	return style.Rect{W: f.Size.W, H: f.Size.H}.Inset(style.AllSides(-f.Bleed))
}

// A Use places a form.
type Use struct {
	Form   *Form
	Matrix Matrix
	Tint   style.Color // what style.Tint means inside the form
}

// Into returns f stretched to fill a rectangle.
func (f *Form) Into(r style.Rect, tint style.Color) *Use {
	return &Use{Form: f, Tint: tint, Matrix: Matrix{
		A: One * int64(r.W) / int64(max(f.Size.W, 1)), E: r.X,
		D: One * int64(r.H) / int64(max(f.Size.H, 1)), F: r.Y,
	}}
}

// A Link is an area that leads to a web address or to a place in the file.
type Link struct {
	Rect style.Rect
	URL  string
	To   *Target // filled in once the pages are made
}

// A Field is an area that can be filled in on screen. Its border is drawn
// separately, because viewers redraw a field when it is edited.
type Field struct {
	Rect  style.Rect
	Kind  FieldKind
	Name  string // as typed; the PDF writer makes it unique
	Size  style.Length
	Color style.Color
	Align style.Align
}

// A FieldKind says what a field takes.
type FieldKind uint8

const (
	LineField FieldKind = iota
	LinesField
	TickField
)
