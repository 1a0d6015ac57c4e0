package build

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/pack"
	"kitpress/internal/pdf"
	"kitpress/internal/press"
	"kitpress/internal/source"
	"kitpress/layout/parallel"
)

// Folder returns where the results go, given the user's -o or "".
func (b *Build) Folder(out string) string {
	k := b.Press.Kit
	switch {
	case output.IsPDF(out):
		return filepath.Dir(out)
	case out != "":
		return out
	case k.Lone:
		return "out"
	}
	if here, err := os.Getwd(); err == nil {
		here, _ = filepath.EvalSymlinks(here)
		if inside, err := filepath.Rel(k.Dir, here); err == nil && filepath.IsLocal(inside) {
			return filepath.Join(k.Root.Display("."), "out")
		}
	}
	return filepath.Join("out", output.SafeName(k.Name))
}

// Encode returns the bytes of files, or nil after an error.
func (b *Build) Encode(files []*press.File) []output.File {
	writer := pdf.Writer{Progress: b.Progress}
	encoded := make([]output.File, len(files))
	parallel.Steps(&b.problems, "files", len(files), func(i int) {
		data, err := writer.Bytes(files[i].Document)
		b.problems.AddAt(b.placeOf(files[i]), err)
		encoded[i] = output.File{Path: files[i].Path, Data: data}
	})
	if b.Failed() {
		return nil
	}
	return encoded
}

// Aim fits the files to an -o that names one PDF, which must then be the only
// item. A booklet goes beside it.
func (b *Build) Aim(out string) {
	if !output.IsPDF(out) || b.Failed() {
		return
	}
	files := slices.DeleteFunc(slices.Clone(b.Files), func(f *press.File) bool { return f.Run == nil || b.holder == nil && path.Dir(f.Path) != "." })
	items := map[*press.Run]bool{}
	for _, file := range files {
		items[file.Run] = true
	}
	if len(items) != 1 {
		b.problems.Add(diag.Errorf(diag.Named("-o "+out), "this names one PDF, but there are %d items to print", len(items)).
			Hintf("give -o a folder, or choose an item with --only"))
		return
	}
	stem := strings.TrimSuffix(files[0].Path, ".pdf")
	for _, file := range files[1:] {
		file.Path = source.Stem(filepath.Base(out)) + strings.TrimPrefix(file.Path, stem)
	}
	files[0].Path = filepath.Base(out)
	b.Files, b.Whole = files, false
}

// Write puts encoded files in the place that out names, with a kit's manifest.
// It returns the earlier results that it removed.
func (b *Build) Write(out string, files []output.File) (removed []string, err error) {
	folder := b.Folder(out)
	if output.IsPDF(out) {
		return nil, output.WriteFiles(folder, files, b.Sources())
	}
	return b.batch(folder, files, b.last).Write(folder)
}

func (b *Build) batch(folder string, files []output.File, last func() output.File) output.Batch {
	batch := output.Batch{Owner: b.Owner(), Files: files, Sources: b.Sources(), Supersedes: b.supersedes}
	if !b.Press.Kit.Lone && b.holder == nil && !b.Proof {
		batch.Merged = func() []output.File { return []output.File{b.manifest(folder), last()} }
		if b.Whole && b.IconCredit != "" {
			batch.Files = append(batch.Files, output.File{Path: "credits.txt", Data: []byte(b.IconCredit + "\n")})
		}
	}
	return batch
}

// Owner names the input among others whose results share a folder.
func (b *Build) Owner() string {
	if b.Press.Kit.Lone {
		return filepath.Base(b.Path)
	}
	return b.Press.Kit.Name
}

// Sources returns the paths of the files that the build has read.
func (b *Build) Sources() (paths []string) {
	if b.Press == nil {
		return nil
	}
	for name := range b.Press.Kit.Root.Contents() {
		paths = append(paths, filepath.Join(b.Press.Kit.Dir, filepath.FromSlash(name)))
	}
	return paths
}

// supersedes reports whether an earlier result would be made by this build, if
// the kit still made it.
func (b *Build) supersedes(result string) bool {
	folder, _, nested := strings.Cut(result, "/")
	switch {
	case b.Proof:
		return false
	case b.holder != nil:
		return b.Only == nil && path.Dir(result) == b.holderFolder(b.holder)
	case nested && folder == "for":
		return b.Whole && !slices.ContainsFunc(b.Press.Packs.Holders, func(h *pack.Holder) bool { return b.holderFolder(h) == path.Dir(result) })
	case b.Whole:
		return !nested || folder == "packs" || !slices.Contains(reserved, folder)
	case nested && slices.Contains(reserved, folder):
		return false // though an item may have its name
	}
	// rules-booklet.pdf may be an item by itself, and not the booklet of rules.
	isItem := slices.ContainsFunc(b.Press.Kit.Items, func(item *kit.Item) bool { return result == output.SafeName(item.Name)+".pdf" })
	return slices.ContainsFunc(b.Runs, func(run *press.Run) bool {
		name := output.SafeName(run.Item.Name)
		return nested && folder == name || result == name+".pdf" || result == name+"-booklet.pdf" && !isItem
	})
}
