package build

import (
	"errors"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/press"
	"kitpress/internal/reprint"
)

// openRecord opens a kit, only to read its record. That is nil if there is none.
func openRecord(in kit.Input) (*Build, *reprint.Record, error) {
	b := &Build{Request: Request{Input: in}}
	k := kit.Open(kit.Input{Path: in.Path}, &b.problems)
	if k == nil {
		return nil, nil, b.problems.Err()
	}
	defer k.Root.Close()
	b.Press = &press.Press{Kit: k}
	if k.Lone {
		return nil, nil, diag.Errorf(diag.Named(in.Path), "only a kit keeps a record of what is printed").
			Hintf(`put a %s in the folder; for one book, move its chapters to text/ and add a rules.md with {{ include("text/*.md") }}`, kit.File)
	}
	record, err := reprint.Load(k)
	return b, record, err
}

// consultRecord lets the record, if there is one, mark what has changed.
func (b *Build) consultRecord() {
	k := b.Press.Kit
	var err error
	if !k.Lone && !b.Download {
		b.record, err = reprint.Load(k)
	}
	switch problem, _ := errors.AsType[*diag.Problem](err); {
	case err != nil && !b.Changes && problem != nil:
		problem.Severity, problem.ID = diag.Warning, "unread-record"
		b.problems.Add(problem)
	case err != nil:
		b.problems.Add(err)
	case b.Changes && b.record == nil:
		b.problems.Add(noRecord(b.Path))
	case b.Changes:
		b.Press.Revise = b.record.Marker()
	}
}

func noRecord(input string) error {
	return diag.Errorf(diag.Named(input), "nothing is recorded as printed").Hintf("build the kit, print it, and then run kitpress printed")
}

// snapshot describes the items, and the paperwork that goes in or on the envelopes.
func (b *Build) snapshot() *reprint.Snapshot {
	return reprint.Take(b.Office, slices.Concat(b.Runs, b.envelopes), b.Set)
}

// A Reprint is a build, and the files that bring the printed kit up to it.
type Reprint struct {
	*Build
	*reprint.Order
	Since      string // the record's label
	FullSheets int    // of printing all again

	note output.File
}

// RunReprint builds with the --set of the record, under any in the request.
func RunReprint(request Request) (*Reprint, error) {
	_, record, err := openRecord(request.Input)
	if err != nil {
		return nil, err
	} else if record == nil {
		return nil, noRecord(request.Path)
	}
	overridden := func(pair string) bool {
		key, _, _ := strings.Cut(pair, "=")
		return slices.ContainsFunc(request.Set, func(given string) bool { return strings.HasPrefix(given, key+"=") })
	}
	request.Set = append(slices.DeleteFunc(slices.Clone(record.Set), overridden), request.Set...)
	r := &Reprint{Build: Run(request), Since: record.Label}
	if r.Failed() {
		return r, nil
	}
	for _, file := range r.Build.Files {
		r.FullSheets += file.Prints * file.Sheets
	}
	r.note = r.last() // before the lists, which may read more of the kit
	snapshot := r.snapshot()
	r.Order = snapshot.Order(record, snapshot.Compare(record, r.Whole))
	r.credit(r.Order.Files)
	r.checkPaths(r.Order.Files)
	return r, nil
}

// Write replaces any earlier reprint, and the build's own results with it, so
// that no pack or handbook in the folder still has the old rules. It returns
// the earlier results that it removed, apart from those of a reprint.
func (r *Reprint) Write(out string) (removed []string, err error) {
	files := r.Encode(slices.Concat(r.Build.Files, r.Order.Files))
	if r.Failed() {
		return nil, nil
	}
	folder := r.Folder(out)
	batch := r.batch(folder, files, func() output.File { return r.note })
	batch.Supersedes = func(result string) bool { return inReprint(result) || r.supersedes(result) }
	removed, err = batch.Write(folder)
	return slices.DeleteFunc(removed, inReprint), err
}

func inReprint(result string) bool { return strings.HasPrefix(result, reprint.Folder+"/") }
