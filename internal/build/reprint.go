package build

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/press"
	"kitpress/internal/reprint"
)

// lastName is the note, in the results, of the build or reprint that made them.
var lastName = path.Join(output.StateFolder, "last.json")

// Last is what must be known to make the results again, and to tell whether the kit has changed.
type Last struct {
	Kit     string   `json:"kit"`
	Only    []string `json:"only"` // nil for the whole kit
	Set     []string `json:"set"`
	Sources string   `json:"sources"`
}

func (b *Build) last() output.File {
	last := Last{Kit: b.Press.Kit.Name, Set: b.Set, Sources: reprint.SourceDigest(b.Press.Kit)}
	if !b.Whole {
		for _, run := range b.Runs {
			last.Only = append(last.Only, run.Item.Name)
		}
	}
	data, _ := json.Marshal(last) // it holds only text
	return output.File{Path: lastName, Data: data}
}

// openRecord opens a kit, only to read its record. That is nil if there is none.
func openRecord(in kit.Input) (*Build, *reprint.Record, error) {
	b := &Build{Request: Request{Input: in}}
	k := kit.Open(kit.Input{Path: in.Path}, &b.problems)
	if k == nil {
		return nil, nil, b.problems.Err()
	}
	defer k.Root.Close()
	if b.Press = (&press.Press{Kit: k}); k.Lone {
		return nil, nil, diag.Errorf(flagPos(in.Path), "only a kit keeps a record of what is printed").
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
	return diag.Errorf(flagPos(input), "nothing is recorded as printed").Hintf("build the kit, print it, and then run kitpress printed")
}

// snapshot describes the items, and the paperwork that goes in or on the envelopes.
func (b *Build) snapshot() *reprint.Snapshot {
	return reprint.Take(b.Office, slices.Concat(b.Runs, b.envelopes), b.Set)
}

// Printed records that the last build or reprint in the results is on paper. It
// returns the build for its problems, and how many items it has recorded.
func Printed(request Request, out, label string) (*Build, int, error) {
	opened, record, err := openRecord(request.Input)
	if err != nil {
		return nil, 0, err
	}
	k, folder := opened.Press.Kit, opened.Folder(out)
	var last Last
	text, err := os.ReadFile(filepath.Join(folder, lastName))
	if errors.Is(err, fs.ErrNotExist) || err == nil && (json.Unmarshal(text, &last) != nil || last.Kit != k.Name) {
		return nil, 0, diag.Errorf(flagPos(folder), "there is no build of %s here", k.Name).Hintf("run kitpress build first; if you gave it -o, give the same here")
	} else if err != nil {
		return nil, 0, err
	}
	chosen := request.Only
	if k.Named != nil {
		chosen = append(chosen, k.Named.Name)
	}
	b := Run(Request{Input: kit.Input{Path: k.Dir, Set: last.Set}, Only: last.Only})
	if b.Press == nil || b.Failed() || reprint.SourceDigest(b.Press.Kit) != last.Sources {
		b.Close()
		return nil, 0, diag.Errorf(flagPos(folder), "the kit has changed since these results were made, so they are not what it now describes").
			Hintf("if you have printed those results, undo your edits, run this again, and then redo them; otherwise build again and print that")
	}
	if chosen != nil {
		var runs []*press.Run
		for _, typed := range chosen {
			item, err := b.Press.Kit.Item(typed, flagPos("--only "+typed))
			if i := slices.IndexFunc(b.Runs, func(run *press.Run) bool { return run.Item == item }); i >= 0 {
				runs = append(runs, b.Runs[i])
			} else if b.problems.Add(err); err == nil {
				b.problems.Add(diag.Errorf(flagPos("--only "+typed), "the last build made only %s", strings.Join(last.Only, ", ")).Hintf("build this item first"))
			}
		}
		b.Runs, b.envelopes, b.Whole = runs, nil, false
	}
	snapshot := b.snapshot()
	if snapshot.Label = label; b.Failed() {
		return b, 0, nil
	}
	return b, len(b.Runs), record.With(snapshot.Edition, b.Whole).Save(k)
}

// Unprinted takes back the last use of Printed.
func Unprinted(in kit.Input) error {
	opened, record, err := openRecord(in)
	if err != nil {
		return err
	} else if record == nil || record.Before == nil {
		return noRecord(in.Path)
	}
	return record.Undone().Save(opened.Press.Kit)
}

// A Reprint is a build whose files are only those that differ from the record.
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
	r.Build.Files = r.Order.Files
	r.credit()
	r.checkPaths()
	return r, nil
}

// Write replaces any earlier reprint in the results.
func (r *Reprint) Write(out string, files []output.File) (removed []string, err error) {
	return output.Batch{
		Owner: r.Owner(), Files: append(files, r.note), Sources: r.Sources(),
		Supersedes: func(result string) bool { return strings.HasPrefix(result, reprint.Folder+"/") },
	}.Write(r.Folder(out))
}
