// Package face shows documents and pieces by themselves, as they are in the
// hand: a page, or one side of a piece, and not a sheet to be cut.
package face

import (
	"kitpress/internal/png"
	"kitpress/internal/press"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A Face is a page, or one side of a piece.
type Face struct {
	*canvas.Page
	Cut canvas.Path // nil for a rectangle
}

// Of returns a document's pages, or a piece's front and any back.
func Of(thing *press.Thing) (faces []Face) {
	if thing.Book != nil {
		return Pages(thing.Book.Pages)
	}
	if piece := thing.Piece; piece != nil {
		for _, side := range []*canvas.Form{piece.Front, piece.Back} {
			if side != nil {
				faces = append(faces, Face{png.PageOf(side), piece.Cut})
			}
		}
	}
	return faces
}

// Pages returns pages as faces.
func Pages(pages []*canvas.Page) []Face {
	faces := make([]Face, len(pages))
	for i, page := range pages {
		faces[i].Page = page
	}
	return faces
}

// Trim returns the rectangle round the cut.
func (f Face) Trim() style.Rect { return style.Rect{W: f.Size.W, H: f.Size.H} }

// Outline returns the line along which the face is cut.
func (f Face) Outline() canvas.Path {
	if f.Cut != nil {
		return f.Cut
	}
	return canvas.Rectangle(f.Trim())
}

// CutOut returns the face on paper, with nothing beyond its cut.
func (f Face) CutOut() *canvas.Group {
	paper := &canvas.Shape{Path: f.Outline(), Fill: style.White}
	return &canvas.Group{Matrix: canvas.Identity, Clip: f.Outline(), Items: append(canvas.List{paper}, f.Items...)}
}

// Stamp returns a number that is the same for faces that look the same.
func (f Face) Stamp(stamps *canvas.Stamps) uint64 {
	return stamps.Form(&canvas.Form{Size: f.Size, Items: canvas.List{f.CutOut()}})
}
