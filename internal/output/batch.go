// Package output writes results so that none is ever half written, mixed with
// another build's, or put in the place of something that the user made.
package output

import (
	"bytes"
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// StateFolder, inside the results, holds what kitpress remembers of them.
const StateFolder = ".kitpress"

// SealPath is that of a file which vouches for the rest of its batch. It is
// taken away first and put in place last, so a kill between leaves none.
const SealPath = StateFolder + "/last.json"

// A File is one result. Its path has slashes and starts at the results folder.
type File struct {
	Path string
	Data []byte
}

// A Batch is results that replace earlier ones together.
type Batch struct {
	Owner   string // the kit; another kit's results in the folder are left alone
	Files   []File
	Sources []string // paths of files that must not be replaced or removed

	// Supersedes reports whether an earlier result of this owner is out of date
	// unless it is among Files. If it is nil, none is.
	Supersedes func(path string) bool

	// Merged, if not nil, returns more files that depend on what the folder
	// holds. It is called while no other build can write there.
	Merged func() []File
}

// Write puts the batch in a folder and returns the results that it removed. If
// any file cannot be written, the earlier results stay as they were.
func (b Batch) Write(name string) (removed []string, err error) {
	f, err := openFolder(name, b.Sources)
	if err != nil {
		return nil, err
	}
	defer f.close()
	if b.Merged != nil {
		b.Files = slices.Concat(b.Files, b.Merged())
	}
	earlier, err := f.ledger()
	if err != nil {
		return nil, cannotWrite(f.shown(ledgerPath), err)
	}
	// A PDF is never a source, and the ledger is lost when results are copied without hidden files.
	ours := func(name string, content []byte) bool {
		_, listed := earlier[name]
		return listed || path.Ext(name) == ".pdf" || path.Dir(name) == StateFolder || bytes.Contains(content, []byte(`"generator": "kitpress"`))
	}
	stale := earlier.stale(f, b)
	files, leaving := slices.Clone(b.Files), stale
	if i := slices.IndexFunc(files, func(file File) bool { return file.Path == SealPath }); i >= 0 {
		files = append(slices.Delete(files, i, i+1), b.Files[i])
		if _, err := f.read(SealPath); err == nil {
			leaving = slices.Insert(slices.Clip(stale), 0, SealPath)
		}
	}
	if err := f.replace(append(files, earlier.updated(b, stale)), leaving, ours); err != nil {
		return nil, err
	}
	return stale, nil
}

// WriteFiles replaces files in a folder that is not one of results, all or none.
func WriteFiles(name string, files []File, sources []string) error {
	f, err := openFolder(name, sources)
	if err != nil {
		return err
	}
	defer f.close()
	if _, err := f.ledger(); err != nil {
		return cannotWrite(f.shown(ledgerPath), err)
	}
	f.durable = true
	return f.replace(files, nil, nil)
}

// WriteFile replaces one file, so that it is never half written.
func WriteFile(name string, data []byte) error {
	return WriteFiles(filepath.Dir(name), []File{{filepath.Base(name), data}}, nil)
}

// Create writes a file that must not exist yet, and leaves none after an error.
func Create(root *os.Root, file File) error {
	if err := root.MkdirAll(path.Dir(file.Path), 0o777); err != nil {
		return err
	}
	opened, err := root.OpenFile(file.Path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = opened.Write(file.Data)
	if err = errors.Join(err, opened.Close()); err != nil {
		root.Remove(file.Path)
	}
	return err
}
