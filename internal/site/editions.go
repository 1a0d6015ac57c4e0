package site

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"kitpress/internal/build"
	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/press"
	"kitpress/internal/setting"
)

// An edition is the kit built with some settings changed. An item has it if that
// changes the item's PDF.
type edition struct {
	name string
	set  []string
}

var (
	editions = []edition{
		{"", []string{"fillable=false"}},
		{"low ink", []string{"fillable=false", "ink=low"}},
		{"fillable", []string{"fillable=true"}},
	}
	papers = []string{"a4", "letter"}
)

// A download is one PDF of an item.
type download struct {
	output.File
	Paper, Edition string
	source         *press.File
}

// A printing is the items that are built on one paper, or each on its own.
type printing struct {
	paper string
	items []string
}

// printings sorts the items to download by whether their paper may be changed.
func printings(k *kit.Kit) (all []printing) {
	var free, fixed []string
	for _, item := range k.Items {
		switch {
		case !item.Download:
		case slices.ContainsFunc(item.Settings, fixesPaper):
			fixed = append(fixed, item.Name)
		default:
			free = append(free, item.Name)
		}
	}
	for _, paper := range papers {
		all = append(all, printing{paper, free})
	}
	return slices.DeleteFunc(append(all, printing{"", fixed}), func(p printing) bool { return p.items == nil })
}

// fixesPaper reports whether a setting ties an item to a label stock or to paper such as A3.
func fixesPaper(s kit.Setting) bool {
	typed, _ := s.Phrase.Constant()
	size, _ := setting.ParseSize(typed)
	return s.Key == "labels" || s.Key == "paper" && !slices.Contains(papers, setting.SizeName(size))
}

// print builds one edition, and adds its PDFs to their items.
func (s *Site) print(request build.Request, p printing, e edition) {
	request.Download, request.Only = true, p.items
	request.Set = slices.Concat(request.Set, e.set)
	if p.paper != "" {
		request.Set = append(request.Set, "paper="+p.paper)
	}
	b := build.Run(request)
	defer b.Close()
	defer s.noteProblems(b, strings.TrimSpace(p.paper+" "+e.name))
	if b.Failed() {
		return
	}
	files := slices.DeleteFunc(slices.Clone(b.Files), func(file *press.File) bool {
		return file.Run == nil || path.Dir(file.Path) != "." || e.name == "fillable" && file.Folded
	})
	for i, encoded := range b.Encode(files) {
		s.item(b, files[i].Run).add(files[i], encoded.Data, e)
	}
	s.sources = append(s.sources, b.Sources()...)
}

func (it *item) add(file *press.File, data []byte, e edition) {
	d := download{Paper: setting.SizeLabel(file.Paper), Edition: e.name, source: file}
	if file.Folded {
		d.Edition = strings.TrimSuffix("booklet, "+e.name, ", ")
	}
	// Pages of a stated size, such as A5, are the same download on either paper.
	if slices.ContainsFunc(it.downloads, func(known download) bool {
		return bytes.Equal(known.Data, data) || known.Paper == d.Paper && known.Edition == d.Edition
	}) {
		return
	}
	words := strings.FieldsFunc(strings.ToLower(d.Paper+" "+d.Edition), func(r rune) bool { return strings.ContainsRune(" ,×", r) })
	d.File = output.File{Path: "files/" + it.name + "-" + strings.Join(words, "-") + ".pdf", Data: data}
	it.downloads = append(it.downloads, d)
}

// noteProblems names the edition in a problem that the first did not have.
func (s *Site) noteProblems(b *build.Build, edition string) {
	for _, p := range b.Problems() {
		if known := p.Error(); !s.known[known] {
			s.known[known] = true
			if s.printed > 0 && edition != "" {
				p.Message += " (in the " + edition + " edition)"
			}
			s.problems.Add(p)
		}
	}
	s.printed++
}

func noDownloads(k *kit.Kit) error {
	return diag.Errorf(k.Pos(), "nothing here is marked for download").
		Hintf("put download: true in the front matter of each item that anyone may have")
}
