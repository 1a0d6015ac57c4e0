// Package site makes the static web page from which anyone downloads a kit's
// public items. It sees only builds for download, which know of no holder.
package site

import (
	"archive/zip"
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"kitpress/internal/art"
	"kitpress/internal/build"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/press"
	"kitpress/layout/canvas"
)

// Folder is the site's place in the results.
const Folder = "site"

// A Site is the downloads of a kit, in every edition.
type Site struct {
	// First is the build that gave the first download, or nil if none did.
	First *build.Build

	items    []*item
	sources  []string
	problems diag.List
	known    map[string]bool // problems, as the builds worded them
	printed  int             // builds so far
}

type item struct {
	name               string // of its files
	run                *press.Run
	description, stock string
	downloads          []download
}

// Make builds each edition of the items to download, and returns the site's
// files. They must not be written if Problems holds an error.
func Make(request build.Request) (*Site, output.Batch) {
	s := &Site{known: map[string]bool{}}
	k := kit.Open(request.Input, &s.problems)
	if k == nil {
		return s, output.Batch{}
	}
	k.Root.Close()
	all := printings(k)
	switch {
	case s.problems.Failed():
	case k.Named != nil:
		s.problems.Add(diag.Errorf(k.Named.Pos, "a site is made of a whole kit").Hintf("name the kit's folder"))
	case len(all) == 0:
		s.problems.Add(noDownloads(k))
	default:
		s.problems = diag.List{} // the builds report the same, less what is waived
	}
	for _, e := range editions {
		for _, p := range all {
			if !s.problems.Failed() {
				s.print(request, p, e)
			}
		}
	}
	if !s.problems.Failed() && s.First == nil {
		s.problems.Add(diag.Errorf(k.Pos(), "none of the items for download has anything to print").Hintf("look at their copies, where and print"))
	}
	if s.problems.Failed() {
		return s, output.Batch{}
	}
	place := func(it *item) int {
		return slices.IndexFunc(k.Items, func(i *kit.Item) bool { return i.Name == it.run.Item.Name })
	}
	// Books first, as that is what a visitor has come for.
	slices.SortFunc(s.items, func(a, b *item) int { return cmp.Or(a.rank()-b.rank(), place(a)-place(b)) })
	files := s.files()
	for i := range files {
		files[i].Path = path.Join(Folder, files[i].Path)
	}
	return s, output.Batch{Owner: s.First.Owner(), Files: files, Sources: s.sources,
		Supersedes: func(result string) bool { return strings.HasPrefix(result, Folder+"/") }}
}

// Problems returns those of every edition, each once.
func (s *Site) Problems() []*diag.Problem { return s.problems.All() }

func (it *item) rank() int {
	const bookPages = 5
	switch first := it.run.Things[0]; {
	case first.Book == nil:
		return 2
	case len(first.Book.Pages) < bookPages && !first.Settings.Booklet:
		return 1
	}
	return 0
}

// item returns that of a run, which the first edition describes.
func (s *Site) item(b *build.Build, run *press.Run) *item {
	if i := slices.IndexFunc(s.items, func(it *item) bool { return it.run.Item.Name == run.Item.Name }); i >= 0 {
		return s.items[i]
	}
	it := &item{name: output.SafeName(run.Item.Name), run: run,
		description: public(b, run, run.Item.Description), stock: public(b, run, run.Item.Stock)}
	if it.description == "" && !run.Item.Repeats() {
		it.description = run.Things[0].Subtitle
	}
	s.First = cmp.Or(s.First, b)
	s.items = append(s.items, it)
	return it
}

// public returns words that stand only on the site, where no page's guard sees them.
func public(b *build.Build, run *press.Run, phrase *eval.Phrase) string {
	if phrase == nil {
		return ""
	}
	var reads eval.Reads
	text, err := phrase.Print(run.Plan.Scope.WithReads(&reads))
	b.Report(err)
	for _, read := range reads.All {
		if !b.Press.Kit.Secrets.IsPublic(read.Secret) {
			b.Report(diag.Errorf(read.Pos.Or(phrase.Pos), "this would leak the secret %s to everyone, on the download site", read.Secret.Name).
				Hintf(`remove it, or write reveal(…, "your reason")`))
		}
	}
	return text
}

func (s *Site) files() (files []output.File) {
	var pages []*canvas.Page
	for _, it := range s.items {
		for _, d := range it.downloads {
			files = append(files, d.File)
			pages = append(pages, d.source.Document.Pages...)
		}
	}
	k := s.First.Press.Kit
	credits := slices.DeleteFunc([]string{k.Credits, art.Credit(art.IconsIn(pages...))}, func(line string) bool { return line == "" })
	archive := output.File{Path: output.SafeName(k.Name) + ".zip"}
	notice := strings.Join(append([]string{k.Title}, credits...), "\n\n") + "\n"
	archive.Data = zipped(append(slices.Clip(files), output.File{Path: "credits.txt", Data: []byte(notice)}))
	return slices.Concat(files, []output.File{archive}, s.page(archive, credits))
}

// zipped stores files as they are, since a PDF is compressed already.
func zipped(files []output.File) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, file := range files { // a bytes.Buffer cannot fail
		entry, _ := archive.CreateHeader(&zip.FileHeader{Name: path.Base(file.Path),
			Method: zip.Store, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
		entry.Write(file.Data)
	}
	archive.Close()
	return data.Bytes()
}
