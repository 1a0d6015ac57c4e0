package reprint

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"kitpress/internal/eval"
	"kitpress/internal/kit"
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
func (s *Snapshot) Order(office *paperwork.Office, record *Record, changes []*Change) *Order {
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
					paperwork.Fact{Name: "sheets", Value: numbers}, paperwork.Number("of", len(s.of[t].Sheets)), paperwork.Number("copies", patch.Prints)))
				patch.Prints = 0 // it is one of two ways
			}
		}
		order.Files = append(order.Files, files...)
	}
	lists := append(s.errata(office, record, changes), office.File("swap-list", s.swapFacts(record, changes, order.Files, patches)))
	order.Files = append(order.Files, slices.DeleteFunc(lists, func(file *press.File) bool { return file == nil })...)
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

func (s *Snapshot) swapFacts(record *Record, changes []*Change, files []*press.File, patches eval.List) paperwork.Facts {
	names := merged(record.Holders, s.Holders)
	steps := map[string]*[2]eval.List{} // for each pack, what to take out and what to put in
	var void, jobs eval.List
	for _, change := range changes {
		item := kit.Readable(strings.Trim(change.Name, "()"))
		for _, move := range change.Moves {
			for side, holders := range [2][2]string{{move.From, move.To}, {move.To, move.From}} {
				if holders[0] == "" {
					continue
				}
				if steps[holders[0]] == nil {
					steps[holders[0]] = new([2]eval.List)
				}
				steps[holders[0]][side] = append(steps[holders[0]][side], paperwork.Record(
					paperwork.Fact{Name: "out", Value: eval.Bool(side == 0)}, paperwork.Number("count", move.Count), paperwork.Text("item", item),
					paperwork.Text("title", move.Thing.Title), paperwork.Text("subtitle", move.Thing.Subtitle), paperwork.Text("serial", move.Thing.Serial),
					paperwork.Text("other", cmp.Or(names[holders[1]], holders[1])), paperwork.Fact{Name: "bought", Value: eval.Bool(change.Run != nil && change.Run.Item.Bought)}))
			}
		}
		if change.Void != nil {
			void = append(void, paperwork.Record(paperwork.Text("item", item), paperwork.Text("serials", strings.Join(change.Void, ", "))))
		}
	}
	// Packs that go come first, so that what they hand on is at hand.
	order := slices.DeleteFunc(slices.Sorted(maps.Keys(steps)), func(id string) bool { return id == loose || s.Holders[id] != "" })
	for _, holder := range s.press.Packs.Holders {
		order = append(order, holder.ID())
	}
	var packs eval.List
	for _, id := range append(order, loose) {
		if steps[id] != nil {
			packs = append(packs, paperwork.Record(paperwork.Text("name", names[id]), paperwork.Text("id", id), paperwork.Fact{Name: "loose", Value: eval.Bool(id == loose)},
				paperwork.Fact{Name: "gone", Value: eval.Bool(id != loose && s.Holders[id] == "")}, paperwork.Fact{Name: "steps", Value: slices.Concat(steps[id][0], steps[id][1])}))
		}
	}
	for _, file := range files {
		if file.Prints > 0 {
			jobs = append(jobs, paperwork.Job(file))
		}
	}
	return paperwork.Facts{paperwork.Text("since", record.Label), {Name: "jobs", Value: jobs}, {Name: "patches", Value: patches}, {Name: "packs", Value: packs}, {Name: "void", Value: void}}
}
