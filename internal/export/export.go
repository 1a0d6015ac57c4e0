// Package export makes files for print-on-demand services and virtual tables.
package export

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"kitpress/internal/art"
	"kitpress/internal/build"
	"kitpress/internal/diag"
	"kitpress/internal/face"
	"kitpress/internal/output"
	"kitpress/internal/pdf"
	"kitpress/internal/png"
	"kitpress/internal/press"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

const (
	// PrintDPI and PrintBleed are what print shops ask for.
	PrintDPI   = 300
	PrintBleed = style.Inch / 8
)

// A Target is a kind of export.
type Target struct {
	Name, Meaning string

	piecesOnly bool
	files      func(*exporter, item) []output.File
}

// Targets lists every kind of export.
var Targets = []Target{
	{"png", "each face or page as a picture", false, (*exporter).plainPictures},
	{"gamecrafter", "pieces for The Game Crafter", true, service{"The Game Crafter", PrintBleed}.pictures},
	{"mpc", "cards for MakePlayingCards", true, service{"MakePlayingCards", 36 * style.Inch / PrintDPI}.pictures},
	{"tts", "decks and saved objects for Tabletop Simulator", true, (*exporter).tabletop},
	{"pdf-bleed", "a face or page to each PDF page, with bleed, for Lulu and print shops", false, (*exporter).bledPDFs},
}

// Options are what the user chose.
type Options struct {
	Target
	Results string  // the results folder
	DPI     float64 // of png
	Bleed   bool    // of png
	URL     string  // where tts pictures will be; "" for where they are written
}

// Place returns where the files go, from the results folder.
func (o Options) Place() string { return path.Join("export", o.Name) }

type exporter struct {
	Options
	*build.Build
	painter png.Painter
	writer  pdf.Writer
}

// An item is a run with the names of its files.
type item struct {
	*press.Run
	name   string
	names  []string // of its things
	copies []int
}

// Make returns the export of an unbound build, to which it reports problems.
// The build is of no other use afterwards.
func Make(b *build.Build, options Options) output.Batch {
	e := &exporter{Options: options, Build: b}
	var files []output.File
	var pages []*canvas.Page
	var leftOut []string
	for _, run := range b.Runs {
		switch {
		case len(run.Things) == 0 || run.Item.Bought:
		case e.piecesOnly && run.Things[0].Piece == nil:
			leftOut = append(leftOut, run.Item.Name)
		default:
			pages = append(pages, pagesOf(run.Things...)...)
			files = append(files, e.files(e, newItem(run))...)
		}
	}
	if leftOut != nil {
		b.Report(diag.Notef(diag.Pos{}, "%s takes only pieces, so these documents are left out: %s", e.Name, strings.Join(leftOut, ", ")).
			Hintf("export them with --to pdf-bleed or --to png"))
	}
	if len(pages) == 0 {
		b.Report(diag.Errorf(diag.Pos{}, "%s has nothing to export to %s", b.Path, e.Name))
	}
	for i := range files {
		files[i].Path = path.Join(e.Place(), files[i].Path)
	}
	if credit := art.Credit(art.IconsIn(pages...)); credit != "" {
		files = append(files, output.File{Path: path.Join(e.Place(), e.creditsName()), Data: []byte(credit + "\n")})
	}
	return output.Batch{Owner: b.Owner(), Files: files, Sources: b.Sources(), Supersedes: e.supersedes}
}

// creditsName keeps the credits of a part from replacing those of the whole.
func (e *exporter) creditsName() string {
	if e.isWhole() && !e.Press.Kit.Lone {
		return "credits.txt"
	}
	return "credits-" + output.SafeName(e.Runs[0].Item.Name) + ".txt"
}

func (e *exporter) isWhole() bool { return len(e.Runs) == len(e.Press.Kit.Items) }

func (e *exporter) supersedes(result string) bool {
	rest, ours := strings.CutPrefix(result, e.Place()+"/")
	top, _, _ := strings.Cut(rest, "/")
	return ours && (e.isWhole() || slices.ContainsFunc(e.Runs, func(run *press.Run) bool {
		name := output.SafeName(run.Item.Name)
		return top == name || top == name+".pdf"
	}))
}

func newItem(run *press.Run) item {
	it := item{Run: run, name: output.SafeName(run.Item.Name)}
	copies := press.CountsOf(run.Copies)
	taken := output.Names{}
	for _, thing := range run.Things {
		key := it.name
		if run.Item.Repeats() && thing.Row.Key() != "" {
			key = thing.Row.Key()
		}
		if thing.Holder != nil {
			key = thing.Holder.Key + "-" + key
		}
		if thing.Serial != "" {
			key += "-" + thing.Serial
		}
		it.names = append(it.names, taken.For(key))
		it.copies = append(it.copies, copies[thing])
	}
	return it
}

func pagesOf(things ...*press.Thing) (pages []*canvas.Page) {
	for _, thing := range things {
		for _, f := range face.Of(thing) {
			pages = append(pages, f.Page)
		}
	}
	return pages
}

// sharesBack reports whether all these pieces have a back, and the same one.
func sharesBack(things []*press.Thing) bool {
	var stamps canvas.Stamps
	return !slices.ContainsFunc(things, func(t *press.Thing) bool {
		return t.Piece == nil || t.Piece.Back == nil || stamps.Form(t.Piece.Back) != stamps.Form(things[0].Piece.Back)
	})
}

// numbered returns n with as many digits as the last number has, so that files sort.
func numbered(n, last int) string { return fmt.Sprintf("%0*d", len(fmt.Sprint(last)), n) }
