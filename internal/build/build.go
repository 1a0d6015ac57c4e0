// Package build runs the stages in order: it opens a kit, makes its items and
// paperwork, and writes the results.
package build

import (
	"path"
	"slices"

	"kitpress/internal/art"
	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/pack"
	"kitpress/internal/paperwork"
	"kitpress/internal/press"
	"kitpress/internal/reprint"
	"kitpress/layout/parallel"
)

// A Request is what to build.
type Request struct {
	kit.Input
	Only     []string // items; nil for all
	For      string   // the key of the one holder whose things are wanted
	Proof    bool     // one of each piece, with its trim and safe lines
	Download bool     // only the items for the download site, as anyone may have them
	Unbound  bool     // only the runs are wanted: no sheets, files or paperwork
	Changes  bool     // mark in the margin what differs from the printed record
	Strict   bool     // warnings are errors

	Progress *diag.Progress // may be nil
}

// A Build is a kit, laid out. Nothing is written until Write is called.
type Build struct {
	Request
	Press      *press.Press // nil if the input could not be opened
	Office     *paperwork.Office
	Runs       []*press.Run
	Files      []*press.File
	Whole      bool   // these are all of the kit's results
	IconCredit string // for the built-in icons that the files draw

	holder    *pack.Holder
	record    *reprint.Record
	envelopes []*press.Run        // the checklists and labels
	leftOut   map[*diag.File]bool // the items that were not named
	problems  diag.List
}

// Run lays out what is asked for. The caller closes the build.
func Run(request Request) (b *Build) {
	b = &Build{Request: request}
	b.problems.Progress = request.Progress
	defer b.problems.Recover()
	k := kit.Open(request.Input, &b.problems)
	if k == nil {
		return b
	}
	b.Press = press.New(k, request.Download, &b.problems)
	b.consultRecord()
	items := b.choose(k)
	b.Press.MakesPacks = b.Whole
	drafts := make([]*press.Draft, len(items))
	parallel.Steps(&b.problems, "items read", len(items), func(i int) { drafts[i] = b.draft(items[i]) })
	if slices.Contains(drafts, nil) {
		return b
	}
	b.Runs = make([]*press.Run, len(items))
	files := make([][]*press.File, len(items))
	parallel.Steps(&b.problems, "items", len(items), func(i int) {
		b.Runs[i] = b.Press.Finish(drafts[i])
		if !b.Unbound {
			files[i] = b.arrange(b.Runs[i])
		}
	})
	b.Files = slices.Concat(files...)
	if slices.Contains(b.Runs, nil) || b.problems.Stopped() {
		b.Runs, b.Files = nil, nil
		return b
	}
	if b.record != nil {
		b.record.WarnOfOldFigures(b.Press, b.Runs)
	}
	// Added to the items' counts, the paperwork could refuse a kit only once all of it was laid out.
	b.problems.RenewQuotas()
	b.Office = paperwork.New(b.Press, b.Runs)
	if !b.problems.Failed() && !b.Unbound {
		b.addPaperwork()
	}
	b.checkPaths(b.Files)
	return b
}

// Close releases the kit's folder.
func (b *Build) Close() {
	if b.Press != nil {
		b.Press.Kit.Root.Close()
	}
}

func (b *Build) choose(k *kit.Kit) []*kit.Item {
	var named []*kit.Item
	if k.Named != nil {
		named = append(named, k.Named)
	}
	for _, typed := range b.Only {
		item, err := k.Item(typed, diag.Named("--only "+typed))
		b.problems.Add(err)
		named = append(named, item)
	}
	if b.For != "" {
		var err error
		if b.holder, err = b.Press.Packs.Holder(b.For, diag.Named("--for "+b.For)); err != nil {
			b.problems.Add(err)
			return nil
		}
		b.checkHolderFolder()
	}
	b.Whole = named == nil && b.For == "" && !b.Proof && !b.Download && !b.Unbound
	b.leftOut = map[*diag.File]bool{}
	for _, item := range k.Items {
		b.leftOut[item.File] = named != nil && !slices.Contains(named, item)
	}
	return slices.DeleteFunc(slices.Clone(k.Items), func(item *kit.Item) bool {
		return named != nil && !slices.Contains(named, item) || b.Download && !item.Download
	})
}

func (b *Build) draft(item *kit.Item) *press.Draft {
	plan := b.Press.Packs.Plan(item)
	copies := plan.Copies
	if b.holder != nil {
		copies = slices.DeleteFunc(slices.Clone(copies), func(c pack.Copy) bool { return c.Holder != b.holder })
	} else if len(copies) == 0 && !b.problems.Failed() {
		b.problems.Add(diag.Notef(item.Pos, "%s has no copies, so there is nothing of it to print", item.Name))
	}
	return b.Press.Draft(plan, copies)
}

func (b *Build) arrange(run *press.Run) []*press.File {
	if b.Proof {
		return present(b.Press.Proof(run))
	}
	files := b.Press.Files(run)
	if b.holder == nil {
		return files
	}
	files = slices.DeleteFunc(files, func(file *press.File) bool { return path.Dir(file.Path) != "." })
	for _, file := range files {
		file.Path, file.Readers, file.Holder = path.Join(b.holderFolder(b.holder), file.Path), kit.Holder, b.holder
	}
	return files
}

// holderFolder names the table too only where the key alone does not say who is meant.
func (b *Build) holderFolder(holder *pack.Holder) string {
	name := output.SafeName(holder.Key)
	if _, err := b.Press.Packs.Holder(holder.Key, diag.Pos{}); err != nil {
		name = output.SafeName(holder.Table) + "-" + name
	}
	return path.Join("for", name)
}

// checkHolderFolder keeps one holder's secrets out of a folder that another's would go to.
func (b *Build) checkHolderFolder() {
	own := b.holderFolder(b.holder)
	for _, other := range b.Press.Packs.Holders {
		alike := other != b.holder && output.Folded(output.SafeName(other.Key)) == output.Folded(output.SafeName(b.holder.Key))
		if alike && output.Folded(b.holderFolder(other)) == output.Folded(own) {
			b.problems.Add(diag.Errorf(b.holder.Row.Pos, "%q and %q would share the folder %s", b.holder.Key, other.Key, own).
				Hintf("change one of the keys; letter case and punctuation do not tell files apart on every system"))
		}
	}
}

func (b *Build) addPaperwork() {
	holders := b.Press.Packs.Holders
	switch {
	case b.holder != nil && b.Only == nil && !b.Proof:
		if checklist := b.Office.Checklists([]*pack.Holder{b.holder}); checklist != nil {
			b.Files = append(b.Files, &press.File{Path: path.Join(b.holderFolder(b.holder), "checklist.pdf"),
				Result: press.Join(b.holder.Name, checklist.Things...), Readers: kit.Holder, Holder: b.holder, Prints: 1})
		}
	case b.Whole && len(holders) > 0:
		checklists, labels := b.Office.Checklists(holders), b.Office.Labels()
		if checklists == nil || labels == nil {
			return
		}
		for _, checklist := range checklists.Things {
			b.Files = append(b.Files, b.Office.Pack(checklist.Holder, checklist))
		}
		b.Files = append(b.Files, present(b.Office.Packing(checklists, labels))...)
		b.envelopes = []*press.Run{checklists, labels}
	}
	b.IconCredit = b.credit(b.Files)
	if b.Whole && !b.Press.Kit.Lone {
		b.Files = append(b.Files, present(b.Office.PrintOrder(b.Files, b.IconCredit), b.Office.WhoKnowsWhat())...)
	}
}

// credit names the icons' authors in each file that draws them, and returns the credit for all.
func (b *Build) credit(files []*press.File) string {
	icons := make([][]string, len(files))
	parallel.Steps(&b.problems, "credits", len(files), func(i int) {
		icons[i] = art.IconsIn(files[i].Document.Pages...)
		files[i].Document.Credit = art.Credit(icons[i])
	})
	return art.Credit(slices.Concat(icons...))
}

func present(files ...*press.File) []*press.File {
	return slices.DeleteFunc(files, func(file *press.File) bool { return file == nil })
}
