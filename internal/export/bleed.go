package export

import (
	"path"
	"slices"

	"kitpress/internal/art"
	"kitpress/internal/face"
	"kitpress/internal/output"
	"kitpress/internal/press"
	"kitpress/layout/canvas"
	"kitpress/layout/parallel"
)

// bledPDFs returns a file for an item's pieces, or one for each of its documents.
func (e *exporter) bledPDFs(it item) []output.File {
	documents := []*canvas.Document{}
	if it.Things[0].Piece != nil {
		documents = append(documents, e.everyFace(it))
	} else {
		for _, thing := range it.Things {
			documents = append(documents, thing.Book.Document)
		}
	}
	files := make([]output.File, len(documents))
	parallel.Steps(e.Press.Problems, "files", len(documents), func(i int) {
		document := documents[i]
		for _, page := range document.Pages {
			page.Bleed = PrintBleed // in place, because links know a page by its address
		}
		document.Credit = art.Credit(art.IconsIn(document.Pages...))
		data, err := e.writer.Bytes(document)
		e.Press.Problems.AddAt(it.Item.Pos, err)
		files[i] = output.File{Path: it.name + ".pdf", Data: data}
		if len(documents) > 1 {
			files[i].Path = path.Join(it.name, it.names[i]+".pdf")
		}
	})
	return files
}

// everyFace gives each copy a page. If any has a back, each front is followed by one.
func (e *exporter) everyFace(it item) *canvas.Document {
	document := &canvas.Document{Title: it.Title, Author: e.Press.Kit.Credits, Language: it.Things[0].Settings.Language, ActualSize: true}
	twoSided := slices.ContainsFunc(it.Things, func(t *press.Thing) bool { return t.Piece.Back != nil })
	for _, c := range it.Copies {
		faces := face.Of(c.Thing)
		if twoSided && len(faces) == 1 {
			faces = append(faces, face.Face{Page: &canvas.Page{Size: faces[0].Size}})
		}
		for _, f := range faces {
			document.Pages = append(document.Pages, f.Page)
		}
	}
	return document
}
