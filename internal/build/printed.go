package build

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/press"
	"kitpress/internal/reprint"
)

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
	return output.File{Path: output.SealPath, Data: data}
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
	text, err := os.ReadFile(filepath.Join(folder, output.SealPath))
	if errors.Is(err, fs.ErrNotExist) || err == nil && (json.Unmarshal(text, &last) != nil || last.Kit != k.Name) {
		return nil, 0, diag.Errorf(diag.Named(folder), "there is no finished build of %s here", k.Name).
			Hintf("run kitpress build first; if you gave it -o, give the same here")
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
		return nil, 0, diag.Errorf(diag.Named(folder), "the kit has changed since these results were made, so they are not what it now describes").
			Hintf("if you have printed those results, undo your edits, run this again, and then redo them; otherwise build again and print that")
	}
	if chosen != nil {
		var runs []*press.Run
		for _, typed := range chosen {
			item, err := b.Press.Kit.Item(typed, diag.Named("--only "+typed))
			if i := slices.IndexFunc(b.Runs, func(run *press.Run) bool { return run.Item == item }); i >= 0 {
				runs = append(runs, b.Runs[i])
			} else if b.problems.Add(err); err == nil {
				b.problems.Add(diag.Errorf(diag.Named("--only "+typed), "the last build made only %s", strings.Join(last.Only, ", ")).
					Hintf("build this item first"))
			}
		}
		b.Runs, b.envelopes, b.Whole = runs, nil, false
	}
	snapshot := b.snapshot()
	if b.Failed() {
		return b, 0, nil
	}
	snapshot.Label = label
	snapshot.DoubtSheets(record)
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
