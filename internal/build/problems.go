package build

import (
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/markdown"
	"kitpress/internal/output"
	"kitpress/internal/press"
)

// Problems returns what the user should know, in the order of its places, with
// waived warnings left out and flaws settled as errors or warnings.
func (b *Build) Problems() []*diag.Problem {
	problems := slices.DeleteFunc(b.problems.All(), func(p *diag.Problem) bool {
		if p.Severity == diag.Flaw {
			p.Severity = diag.Error
			if b.Press != nil && b.Press.Kit.Lone {
				p.Severity = diag.Warning
			}
		}
		return p.Waived() || b.isOthers(p) || b.Press != nil && b.Press.Kit.Waives(p)
	})
	for _, p := range problems {
		if b.Strict && p.Severity == diag.Warning {
			p.Severity, p.Message = diag.Error, p.Message+" ["+p.ID+"]"
		}
	}
	return problems
}

// isOthers reports whether a problem is a warning about the front matter of an
// item that was not asked for. All items are planned, since made() can list any.
func (b *Build) isOthers(p *diag.Problem) bool {
	if p.Severity != diag.Warning || !b.leftOut[p.Pos.File] {
		return false
	}
	front := markdown.Front(p.Pos.File) // the rest of its file may be included elsewhere
	return int(p.Pos.Line-front.Pos.Line) < strings.Count(front.Text, "\n")
}

// Report adds a problem that arose in using the build.
func (b *Build) Report(err error) { b.problems.Add(err) }

// Failed reports whether there is an error, so that nothing may be written.
func (b *Build) Failed() bool {
	return diag.AnyError(b.Problems())
}

// reserved are the folders of the results that other commands fill.
var reserved = []string{"for", "packs", "site", "reprint", "export"}

// checkPaths refuses results that would take each other's place on some system.
func (b *Build) checkPaths(files []*press.File) {
	taken := map[string]*press.File{}
	for _, file := range files {
		at := b.placeOf(file)
		folded := output.Folded(file.Path)
		if first := taken[folded]; first != nil {
			b.problems.Add(diag.Errorf(at.Or(b.placeOf(first)), "two results would be named %s", file.Path).
				Hintf("rename the item, or change the key; letter case and punctuation do not tell files apart on every system"))
		}
		taken[folded] = file
		if folder, _, nested := strings.Cut(folded, "/"); nested && file.Run != nil &&
			folder == output.Folded(file.Run.Item.Name) && slices.Contains(reserved, folder) {
			b.problems.Add(diag.Errorf(at, "kitpress keeps the folder %s of the results for its own use", folder).Hintf("rename this file"))
		}
	}
}

func (b *Build) placeOf(file *press.File) diag.Pos {
	switch {
	case file.Run != nil:
		return file.Run.Item.Pos
	case file.Holder != nil:
		return file.Holder.Row.Pos
	}
	return diag.Pos{}
}
