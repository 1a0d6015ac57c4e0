// Package output writes results so that none is ever half written, mixed with
// another build's, or put in the place of something that the user made.
package output

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"

	"github.com/rogpeppe/go-internal/lockedfile"

	"kitpress/internal/diag"
)

// StateFolder, inside the results, holds what kitpress remembers of them.
const StateFolder = ".kitpress"

const stagingFolder = StateFolder + "/new"

// A File is one result. Its path has slashes and starts at the results folder.
type File struct {
	Path string
	Data []byte
}

// A Batch is results that replace earlier ones together.
type Batch struct {
	Owner   string // the kit; another kit's results in the folder are left alone
	Files   []File
	Sources []string // paths of files that must not be replaced

	// Supersedes reports whether an earlier result of this owner is out of date
	// unless it is among Files. If it is nil, none is.
	Supersedes func(path string) bool
}

// Write puts the batch in a folder and returns the results that it removed. If
// any file cannot be written, the earlier results stay as they were.
func (b Batch) Write(folder string) (removed []string, err error) {
	if err := os.MkdirAll(filepath.Join(folder, StateFolder), 0o777); err != nil {
		return nil, cannotWrite(folder, err)
	}
	// The system releases this lock if the process is killed.
	unlock, err := lockedfile.MutexAt(filepath.Join(folder, StateFolder, "lock")).Lock()
	if err != nil {
		return nil, cannotWrite(folder, err)
	}
	defer unlock()

	// Through a root, neither a link nor a doctored ledger reaches outside.
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, cannotWrite(folder, err)
	}
	defer root.Close()
	defer root.RemoveAll(stagingFolder)

	earlier := readLedger(root)
	stale := earlier.stale(root, b)
	files := append([]File{earlier.updated(b, stale)}, b.Files...)
	changed, err := b.stage(root, files)
	if err != nil {
		return nil, err
	}
	for _, name := range stale {
		if err := root.Remove(name); err != nil {
			return removed, heldOpen(filepath.Join(folder, name), err)
		}
		removed = append(removed, name)
		for dir := path.Dir(name); dir != "." && root.Remove(dir) == nil; {
			dir = path.Dir(dir)
		}
	}
	for _, i := range changed {
		if err := moveIntoPlace(root, stagedName(i), files[i].Path); err != nil {
			return removed, heldOpen(filepath.Join(folder, files[i].Path), err)
		}
	}
	return removed, nil
}

// stage writes the files that differ from those in place, and returns their indexes.
func (b Batch) stage(root *os.Root, files []File) (changed []int, err error) {
	if err := errors.Join(root.RemoveAll(stagingFolder), root.Mkdir(stagingFolder, 0o777)); err != nil {
		return nil, cannotWrite(root.Name(), err)
	}
	sources := statAll(b.Sources)
	taken := map[string]string{}
	for i, file := range files {
		shown := filepath.Join(root.Name(), file.Path)
		if other, ok := taken[Folded(file.Path)]; ok {
			return nil, diag.Errorf(diag.Pos{}, "two results would share one file: %s and %s", other, shown).
				Hintf("rename one of the things that they are made from")
		}
		taken[Folded(file.Path)] = shown

		present, err := root.ReadFile(file.Path)
		switch {
		case err == nil && bytes.Equal(present, file.Data):
			continue
		case err == nil:
			if err := replaceable(shown, present, sources); err != nil {
				return nil, err
			}
		case !errors.Is(err, fs.ErrNotExist):
			return nil, cannotWrite(shown, err)
		}
		if err := root.WriteFile(stagedName(i), file.Data, 0o666); err != nil {
			return nil, cannotWrite(shown, err)
		}
		changed = append(changed, i)
	}
	return changed, nil
}

func stagedName(i int) string { return stagingFolder + "/" + strconv.Itoa(i) }

func moveIntoPlace(root *os.Root, from, to string) error {
	if err := root.MkdirAll(path.Dir(to), 0o777); err != nil {
		return err
	}
	return root.Rename(from, to)
}

func statAll(paths []string) (infos []fs.FileInfo) {
	for _, name := range paths {
		if info, err := os.Stat(name); err == nil {
			infos = append(infos, info)
		}
	}
	return infos
}

// replaceable says why the file at name, with this content, must or will stay.
func replaceable(name string, content []byte, sources []fs.FileInfo) error {
	// A viewer on Windows keeps others from opening its file to write.
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return heldOpen(name, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return cannotWrite(name, err)
	}
	for _, source := range sources {
		if os.SameFile(info, source) {
			return diag.Errorf(diag.Pos{}, "%s is one of the sources, and a result would replace it", name).
				Hintf("choose another place for the results with -o")
		}
	}
	// Many programs have a manifest.json; ours names its maker.
	if filepath.Base(name) == "manifest.json" && !bytes.Contains(content, []byte("kitpress")) {
		return diag.Errorf(diag.Pos{}, "%s was not written by kitpress, and a result would replace it", name).
			Hintf("move it away, or choose another place for the results with -o")
	}
	return nil
}

func cannotWrite(name string, err error) error {
	return diag.Errorf(diag.Pos{}, "cannot write %s: %v", name, cause(err)).
		Hintf("check that the disk has room and that you may write there, or choose another place with -o")
}

func heldOpen(name string, err error) error {
	return diag.Errorf(diag.Pos{}, "cannot replace %s: %v", name, cause(err)).
		Hintf("if it is open in a PDF viewer, close it there and try again")
}

// cause drops the system call and the staging path from an error.
func cause(err error) string {
	if inner := errors.Unwrap(err); inner != nil {
		return cause(inner)
	}
	return fmt.Sprint(err)
}
