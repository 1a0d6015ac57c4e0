package site

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"

	"kitpress/fonts"
	"kitpress/internal/diag"
	"kitpress/internal/face"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/png"
	"kitpress/internal/press"
	"kitpress/internal/setting"
	"kitpress/layout/impose"
	"kitpress/layout/parallel"
	"kitpress/layout/style"
)

// thumbnailDPI makes a thumbnail 700 pixels wide, which is sharp on a phone.
const thumbnailDPI = 126

//go:embed web
var web embed.FS

// A view is all that index.html shows.
type view struct {
	Title, Language string
	Credits         []string
	Colors          map[string]string
	Fonts           []font
	Everything      link
	Items           []card
}

type font struct {
	Role, URL string
	Weight    int
}

type link struct{ Text, URL, Size string }

type card struct {
	Title, Description, Thumbnail, Facts, Note string
	Rows                                       []row
}

// A row is an edition, on each paper.
type row struct {
	Edition, Note string
	Links         []link
}

func linkTo(file output.File, text string) link {
	size := fmt.Sprintf("%d kB", (len(file.Data)+999)/1000)
	if len(file.Data) > 999_000 {
		size = fmt.Sprintf("%.1f MB", float64(len(file.Data))/1e6)
	}
	return link{text, (&url.URL{Path: file.Path}).String(), size}
}

// page returns index.html and all that it shows, in the look of the first item's theme.
func (s *Site) page(archive output.File, credits []string) []output.File {
	k, first := s.First.Press.Kit, s.items[0].run.Things[0]
	v := view{Title: cmp.Or(k.Title, kit.Readable(k.Name)), Language: first.Settings.Language, Credits: credits, Everything: linkTo(archive, "")}
	colors := palette(first.Sheet)
	v.Colors = map[string]string{}
	for name, c := range colors {
		v.Colors[name] = fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}

	files := make([]output.File, len(s.items))
	var painter png.Painter
	parallel.Steps(&s.problems, "pictures", len(s.items), func(i int) {
		it := s.items[i]
		pixels, err := painter.Page(face.Fan(face.Sample(it.run.Things), colors["panel"]).Page, thumbnailDPI, 0)
		s.problems.AddAt(it.run.Item.Pos, err)
		if err == nil {
			files[i] = output.File{Path: "pictures/" + it.name + ".png", Data: png.Encode(pixels, thumbnailDPI)}
		}
	})
	for i, it := range s.items {
		v.Items = append(v.Items, it.card(linkTo(files[i], "").URL))
	}
	files = append(files, v.addFonts(first.Sheet)...)

	var html bytes.Buffer
	s.problems.Add(template.Must(template.ParseFS(web, "web/index.html")).Execute(&html, v))
	css, _ := web.ReadFile("web/site.css")
	return append(files, output.File{Path: "site.css", Data: css}, output.File{Path: "index.html", Data: html.Bytes()})
}

// palette returns a theme's colours, with plain ones for those that it leaves out.
func palette(sheet *style.Sheet) map[string]style.Color {
	colors := map[string]style.Color{
		"ink": style.Black, "accent": style.Black, "ornament": style.Black, "muted": style.Black,
		"hairline": style.RGB(0xC8C8C8), "panel": style.RGB(0xF1F1F1),
	}
	for name := range colors {
		if c := sheet.Colors[name]; c.A == 255 && c != style.White {
			colors[name] = c
		}
	}
	return colors
}

// addFonts returns the theme's faces with their licences. Only bundled ones may
// be given away: in place of a kit's own, the visitor's are used.
func (v *view) addFonts(sheet *style.Sheet) (files []output.File) {
	add := func(from fs.FS, name string) string {
		file := output.File{Path: "fonts/" + path.Base(name)}
		file.Data, _ = fs.ReadFile(from, name)
		if !slices.ContainsFunc(files, func(f output.File) bool { return f.Path == file.Path }) {
			files = append(files, file)
		}
		return file.Path
	}
	for _, f := range fonts.Faces() {
		for _, role := range []string{"display", "sans"} {
			if f.Family == sheet.Block(role).Family && !f.Italic && (role == "sans" || f.Weight == 700) {
				v.Fonts = append(v.Fonts, font{role, add(fonts.Files(), f.File), f.Weight})
				add(fonts.Licenses(), "licenses/"+strings.ReplaceAll(f.Family, " ", "")+".txt")
			}
		}
	}
	return files
}

func (it *item) card(thumbnail string) card {
	plain, first := it.downloads[0].source, it.run.Things[0]
	c := card{Title: it.run.Title, Description: it.description, Thumbnail: thumbnail, Facts: diag.Count(len(plain.Document.Pages), "page")}
	c.Note = printingNote(plain)
	if first.Piece != nil {
		c.Facts = diag.Count(len(it.run.Copies), "piece") + " · " + setting.SizeLabel(first.Piece.Front.Size) + " · " + c.Facts
		c.Note += " Keep the scale at 100%, then cut out."
	} else if n := len(it.run.Things); n > 1 {
		c.Facts = diag.Count(n, "document") + " · " + c.Facts
		c.Note += " Each document starts on a new sheet."
	}
	if it.stock != "" {
		c.Note += " Paper: " + it.stock + "."
	}
	for _, d := range it.downloads {
		edition := kit.Readable(cmp.Or(d.Edition, "standard"))
		i := slices.IndexFunc(c.Rows, func(r row) bool { return r.Edition == edition })
		if i < 0 {
			i = len(c.Rows)
			c.Rows = append(c.Rows, row{Edition: edition})
			if d.Edition == "booklet" {
				c.Rows[i].Note = printingNote(d.source) + " Fold in half."
			}
		}
		l := linkTo(d.File, d.Paper)
		l.Size = fmt.Sprintf("%d p. · %s", len(d.source.Document.Pages), l.Size)
		c.Rows[i].Links = append(c.Rows[i].Links, l)
	}
	return c
}

func printingNote(file *press.File) string {
	switch {
	case file.Flip == impose.Fold:
		return "Print on one side; fold each sheet and glue it."
	case file.Sides == 1:
		return "Print on one side."
	case file.Flip == impose.Manual:
		return "Print the fronts, then the backs on the same sheets."
	case file.Flip == impose.ShortEdge:
		return "Print on both sides, flipping on the short edge."
	}
	return "Print on both sides, flipping on the long edge."
}
