package reprint

import (
	"maps"
	"path"
	"slices"
	"strings"

	"kitpress/internal/eval"
	"kitpress/internal/paperwork"
	"kitpress/internal/press"
	"kitpress/layout/canvas"
)

// Folder is where a reprint goes in the results.
const Folder = "reprint"

// longDocument is the fewest sheets of which it is worth replacing only some.
const longDocument = 3

// An Order is the paper that brings a printed kit up to date.
type Order struct {
	Changes []*Change
	Files   []*press.File
	Sheets  map[*Change]int // the fewest that will do for each
}

// Order makes the files for changes.
func (s *Snapshot) Order(record *Record, changes []*Change) *Order {
	order := &Order{Changes: changes, Sheets: map[*Change]int{}}
	if len(changes) == 0 {
		return order
	}
	var patches eval.List
	for _, change := range changes {
		if len(change.Print) == 0 {
			continue
		}
		files := s.press.Files(change.Run.Part(change.Print))
		for _, file := range files {
			order.Sheets[change] += file.Prints * file.Sheets
		}
		for _, t := range press.ThingsOf(change.Print) {
			if patch, numbers := s.patch(change, t, files); patch != nil {
				files = append(files, patch)
				order.Sheets[change] -= patch.Prints * (len(s.of[t].Sheets) - patch.Sheets)
				patches = append(patches, paperwork.Record(paperwork.Text("file", patch.Path), paperwork.Text("title", s.of[t].Title),
					paperwork.Value("sheets", numbers), paperwork.Number("of", len(s.of[t].Sheets)), paperwork.Number("copies", patch.Prints)))
				patch.Prints = 0 // it is one of two ways
			}
		}
		order.Files = append(order.Files, files...)
	}
	failed := func(file *press.File) bool { return file == nil }
	errata := slices.DeleteFunc(s.errata(record, changes), failed)
	list := s.office.File("swap-list", s.swapFacts(record, changes, order.Files, errata, patches))
	order.Files = slices.DeleteFunc(append(append(order.Files, errata...), list), failed)
	for _, file := range order.Files {
		file.Path = path.Join(Folder, file.Path)
	}
	return order
}

// patch returns just the sheets that turn the printed version of a long document
// into the new one, and their numbers, or nil if that saves nothing.
func (s *Snapshot) patch(change *Change, t *press.Thing, files []*press.File) (*press.File, eval.List) {
	old, now := change.earlier[t], s.of[t]
	if old == nil || len(old.Sheets) != len(now.Sheets) || len(now.Sheets) < longDocument && !t.Settings.Booklet {
		return nil, nil
	}
	patch := &press.File{Result: Bound(t), Run: change.Run}
	document := &canvas.Document{Title: t.Book.Title, Language: t.Book.Language, Duplex: patch.Document.Duplex, ActualSize: patch.Document.ActualSize}
	var numbers eval.List
	for i, sheet := range slices.Collect(slices.Chunk(patch.Document.Pages, 2)) {
		if old.Sheets[i] != now.Sheets[i] {
			numbers = append(numbers, eval.Int(i+1))
			document.Pages = append(document.Pages, sheet...)
		}
	}
	held := maps.Clone(old.Held)
	for _, c := range change.Print {
		if c.Thing == t && held[holderOf(c)] > 0 {
			held[holderOf(c)]--
			patch.Prints++
		}
	}
	if len(numbers) == 0 || len(numbers) == len(now.Sheets) || patch.Prints == 0 {
		return nil, nil
	}
	own := slices.IndexFunc(files, func(file *press.File) bool { return slices.Equal(file.Things, []*press.Thing{t}) })
	if own < 0 {
		return nil, nil // numbered copies share a file
	}
	patch.Document, patch.Sheets, patch.Path = document, len(numbers), strings.TrimSuffix(files[own].Path, ".pdf")+"-sheets.pdf"
	patch.Readers, patch.Holder = files[own].Readers, files[own].Holder
	return patch, numbers
}
