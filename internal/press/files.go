package press

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/pack"
	"kitpress/layout/impose"
)

// A File is one PDF among the results.
type File struct {
	impose.Result
	Path    string // from the results folder
	Run     *Run   // nil for a pack or for paperwork
	Readers kit.Readers
	Holder  *pack.Holder // the one reader, if Readers is kit.Holder
	Prints  int          // how often a full print needs it; 0 if other files hold the same
	Folded  bool         // the same pages as another file, arranged as a booklet
	Things  []*Thing     // the documents that are printed from it
}

// Files arranges a run's things: the whole item first, then each document by itself.
func (p *Press) Files(run *Run) []*File {
	if len(run.Things) == 0 || run.Item.Bought {
		return nil
	}
	name := output.SafeName(run.Item.Name)
	whole := &File{Path: name + ".pdf", Run: run, Prints: 1}
	whole.Readers, whole.Holder = readersOf(run.Copies)
	if run.Things[0].Piece != nil {
		sheets := p.Sheets(run, run.Copies)
		if sheets == nil || !p.Problems.Spend(sheetQuota, diag.Unforeseen(run.foreseenSheets, sheets.Sheets), run.Item.Pos) {
			return nil
		}
		whole.Result = *sheets
		if slices.ContainsFunc(run.Copies, func(c Copy) bool { return c.Holder != nil }) {
			whole.Readers, whole.Holder = kit.Control, nil // the margins say who gets what
		}
		return []*File{whole}
	}

	copies := CountsOf(run.Copies)
	whole.Result, whole.Things, whole.Prints = Join(p.title(run), run.Things...), run.Things, len(run.Copies)
	for _, n := range copies {
		whole.Prints = min(whole.Prints, n)
	}
	files := append([]*File{whole}, p.singles(run, name)...)
	for _, single := range files[1:] {
		single.Prints -= whole.Prints
	}
	if run.Things[0].Settings.Booklet {
		files = append(files, p.booklets(run, files)...)
	}
	return files
}

// singles returns a file for each document of an item that has several.
func (p *Press) singles(run *Run, folder string) (files []*File) {
	personal := slices.ContainsFunc(run.Things, func(t *Thing) bool { return t.Holder != nil })
	if !personal && !run.Item.Repeats() && len(run.Things) == 1 {
		return nil
	}
	type single struct {
		row    *pack.Row
		holder *pack.Holder
	}
	var order []single
	copies := map[single][]Copy{}
	for _, c := range run.Copies {
		s := single{row: c.Row}
		if personal {
			s.holder = c.Holder
		}
		if copies[s] == nil {
			order = append(order, s)
		}
		copies[s] = append(copies[s], c)
	}
	taken := map[string]output.Names{}
	for _, s := range order {
		dir, key := folder, cmp.Or(s.row.Key(), run.Item.Name)
		if s.holder != nil {
			dir = path.Join(folder, output.SafeName(s.holder.Table))
			if run.Item.Repeats() {
				key = s.holder.Key + "-" + key
			} else {
				key = s.holder.Key
			}
		}
		if taken[dir] == nil {
			taken[dir] = output.Names{}
		}
		things := ThingsOf(copies[s])
		file := &File{Result: Join(things[0].Book.Title, things...),
			Path: path.Join(dir, taken[dir].For(key)+".pdf"), Run: run, Prints: len(copies[s]) / len(things), Things: things}
		file.Readers, file.Holder = readersOf(copies[s])
		files = append(files, file)
	}
	return files
}

// booklets returns the files that are printed, arranged for folding.
func (p *Press) booklets(run *Run, files []*File) (folded []*File) {
	for i, file := range files {
		if i > 0 && file.Prints == 0 {
			continue
		}
		booklet := *file
		booklet.Path, file.Prints = file.Path[:len(file.Path)-len(".pdf")]+"-booklet.pdf", 0
		booklet.Result, booklet.Folded = Fold(file.Document.Title, file.Things...), true
		if booklet.Scale < 100 {
			p.Problems.Add(diag.Notef(run.Item.Pos, "the booklet's pages are reduced to %d%% to fit two on a side", booklet.Scale).
				Hintf("size: half sets them at their final size"))
		}
		folded = append(folded, &booklet)
		file.Things = nil
	}
	return folded
}

// ThingsOf returns each thing of some copies once.
func ThingsOf(copies []Copy) (things []*Thing) {
	seen := map[*Thing]bool{}
	for _, c := range copies {
		if !seen[c.Thing] {
			seen[c.Thing] = true
			things = append(things, c.Thing)
		}
	}
	return things
}

// CountsOf returns how many of some copies each thing has.
func CountsOf(copies []Copy) map[*Thing]int {
	counts := map[*Thing]int{}
	for _, c := range copies {
		counts[c.Thing]++
	}
	return counts
}

// readersOf returns who may read a file of these copies.
func readersOf(copies []Copy) (kit.Readers, *pack.Holder) {
	first := copies[0]
	switch {
	case !slices.ContainsFunc(copies, func(c Copy) bool { return c.Thing.Readers != kit.Public }):
		return kit.Public, nil
	case first.Holder == nil || slices.ContainsFunc(copies, func(c Copy) bool { return c.Thing != first.Thing && c.Holder != first.Holder }):
		return kit.Control, nil
	case slices.ContainsFunc(copies, func(c Copy) bool { return c.Holder != nil && c.Holder != first.Holder }):
		return kit.Holder, nil
	}
	return kit.Holder, first.Holder
}

func (p *Press) title(run *Run) string {
	if len(run.Things) == 1 && run.Things[0].Book != nil {
		return run.Things[0].Book.Title
	}
	return run.Title
}

// Sheets arranges copies of a run's pieces for cutting. It returns nil after an error.
func (p *Press) Sheets(run *Run, copies []Copy) *impose.Result {
	placed := make([]impose.Copy, len(copies))
	for i, c := range copies {
		placed[i].Piece = c.Thing.Piece
		if c.Holder != nil {
			placed[i].Owner = c.Holder.Name
		}
	}
	s := run.Things[0].Settings
	result, err := impose.Sheets(placed, impose.Options{
		Paper: s.Paper, Duplex: impose.Duplex(s.Duplex), BackOffset: s.BackOffset, Order: impose.Order(s.Sheets), Bleed: s.Bleed, Gap: s.Gap,
		Marks: s.Marks, Labels: s.Labels, StartAt: s.StartAt, Grid: impose.Grid(s.Grid), Margin: p.margin(run), Pos: s.Pos,
	})
	if err != nil {
		p.Problems.AddAt(run.Item.Pos, err)
		return nil
	}
	result.Document.Title, result.Document.Author, result.Document.Language = run.Title, p.Kit.Credits, s.Language
	return result
}

// Proof shows each piece of a run once, with its trim and safe lines. It returns nil for documents.
func (p *Press) Proof(run *Run) *File {
	if len(run.Things) == 0 || run.Things[0].Piece == nil {
		return nil
	}
	var pieces []*impose.Piece
	shown := map[string]bool{}
	for _, t := range run.Things {
		if t.Serial == "" || !shown[t.Piece.Name] {
			shown[t.Piece.Name] = true
			pieces = append(pieces, t.Piece)
		}
	}
	paper := run.Things[0].Settings.Paper
	document := impose.Proof(pieces, paper, p.margin(run))
	document.Title = run.Title
	return &File{Path: output.SafeName(run.Item.Name) + "-proof.pdf", Run: run, Readers: kit.Control,
		Result: impose.Result{Document: document, Paper: paper, Sheets: len(document.Pages), Sides: 1}}
}

func (p *Press) margin(run *Run) impose.Margin {
	first := run.Things[0]
	return impose.Margin{Fonts: p.Fonts, Family: first.Sheet.Block("label").Family, Language: first.Settings.Language,
		Kit: p.Kit.Title, Item: run.Title, Stamp: first.Settings.Stamp && !p.Kit.Lone}
}

// Stock returns the paper that a file is printed on, in the user's words, and
// the ready-cut labels if there are any. It is "" for plain paper.
func (f *File) Stock() string {
	if f.Run == nil {
		return ""
	}
	first := f.Run.Things[0]
	labels, err := impose.FindStock(first.Settings.Labels, diag.Pos{})
	if err != nil || first.Piece == nil || strings.Contains(strings.ToUpper(f.Run.Stock), labels.Code) {
		return f.Run.Stock
	}
	return strings.TrimPrefix(f.Run.Stock+", Avery "+labels.Code, ", ")
}
