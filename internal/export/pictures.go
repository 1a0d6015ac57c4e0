package export

import (
	"fmt"
	"path"

	"kitpress/internal/face"
	"kitpress/internal/output"
	"kitpress/internal/png"
	"kitpress/layout/canvas"
	"kitpress/layout/parallel"
	"kitpress/layout/style"
)

// A format says how faces become pictures.
type format struct {
	dpi      float64
	bleed    style.Length
	portrait bool
}

func (e *exporter) plainPictures(it item) []output.File {
	f := format{dpi: e.DPI}
	if e.Bleed {
		f.bleed = PrintBleed
	}
	return e.pictures(it, f)
}

// pictures returns each face once and, for pieces, a list of how many there are.
func (e *exporter) pictures(it item, f format) []output.File {
	var files []output.File
	var pages []*canvas.Page
	add := func(name string, one face.Face, isBack bool) string {
		page := one.Page
		if one.Cut != nil && f.bleed == 0 {
			page = &canvas.Page{Size: one.Size, Items: canvas.List{one.CutOut()}}
		}
		if f.portrait && page.Size.W > page.Size.H {
			page = turned(page, isBack)
		}
		files = append(files, output.File{Path: path.Join(it.name, name+".png")})
		pages = append(pages, page)
		return name + ".png"
	}
	var quantities []byte
	shared := ""
	if len(it.Things) > 1 && sharesBack(it.Things) {
		shared = add("back", face.Of(it.Things[0])[1], true)
	}
	for i, thing := range it.Things {
		faces := face.Of(thing)
		if thing.Piece == nil {
			for n, page := range faces {
				add(it.names[i]+"-"+numbered(n+1, len(faces)), page, false)
			}
			continue
		}
		quantities = fmt.Appendf(quantities, "%d\t%s", it.copies[i], add(it.names[i]+"-front", faces[0], false))
		if len(faces) > 1 {
			back := shared
			if back == "" {
				back = add(it.names[i]+"-back", faces[1], true)
			}
			quantities = append(quantities, "\t"+back...)
		}
		quantities = append(quantities, '\n')
	}
	parallel.Steps(e.Press.Problems, "pictures", len(pages), func(i int) {
		pixels, err := e.painter.Page(pages[i], f.dpi, f.bleed)
		e.Press.Problems.AddAt(it.Item.Pos, err)
		if err == nil {
			files[i].Data = png.Encode(pixels, f.dpi)
		}
	})
	if quantities != nil {
		files = append(files, output.File{Path: path.Join(it.name, "quantities.txt"), Data: quantities})
	}
	return files
}

// turned stands a wide page on its side. A back turns the other way, so that the
// tops of both faces lie along the same edge of the card.
func turned(page *canvas.Page, isBack bool) *canvas.Page {
	matrix := canvas.TurnRight(page.Size)
	if isBack {
		matrix = canvas.TurnLeft(page.Size)
	}
	return &canvas.Page{Size: page.Size.Turned(), Items: canvas.List{&canvas.Group{Matrix: matrix, Items: page.Items}}}
}
