package output

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"

	"github.com/rogpeppe/go-internal/lockedfile"

	"kitpress/internal/diag"
)

// These exist only while a folder is being written, or after a kill.
const (
	lockName      = ".kitpress-lock"
	stagingFolder = ".kitpress-new"
)

// A folder is a place for results that no other process writes in until it is closed.
type folder struct {
	*os.Root // through which neither a link nor a doctored ledger reaches outside
	lock     *lockedfile.File
	sources  []fs.FileInfo
	durable  bool // files reach the disk before they replace others
}

// rename is where tests make a step fail, or kill the process.
var rename = (*os.Root).Rename

func openFolder(name string, sources []string) (*folder, error) {
	if err := os.MkdirAll(name, 0o777); err != nil {
		return nil, cannotWrite(name, err)
	}
	root, err := os.OpenRoot(name)
	if err != nil {
		return nil, cannotWrite(name, err)
	}
	f := &folder{Root: root}
	if f.lock, err = lock(filepath.Join(name, lockName)); err != nil {
		root.Close()
		return nil, cannotWrite(name, err)
	}
	for _, source := range sources {
		if info, err := os.Stat(source); err == nil {
			f.sources = append(f.sources, info)
		}
	}
	return f, nil
}

// lock waits for a lock, which the system releases if the process is killed.
func lock(name string) (*lockedfile.File, error) {
	for {
		if info, err := os.Lstat(name); err == nil && !info.Mode().IsRegular() {
			return nil, fmt.Errorf("%s is in the way", lockName)
		}
		file, err := lockedfile.OpenFile(name, os.O_RDWR|os.O_CREATE, 0o666)
		if err != nil {
			return nil, err
		}
		// The last holder has removed the file, and another may have locked a new one.
		held, _ := file.Stat()
		if named, err := os.Stat(name); err == nil && os.SameFile(held, named) {
			return file, nil
		}
		file.Close()
	}
}

func (f *folder) close() {
	f.RemoveAll(stagingFolder)
	err := os.Remove(f.lock.Name())
	f.lock.Close()
	if err != nil { // Windows removes no open file
		os.Remove(f.lock.Name())
	}
	f.Close()
}

func (f *folder) shown(name string) string { return filepath.Join(f.Name(), name) }

func (f *folder) isSource(name string) bool {
	info, err := os.Stat(f.shown(name))
	return err == nil && slices.ContainsFunc(f.sources, func(source fs.FileInfo) bool { return os.SameFile(info, source) })
}

// read returns the content of an ordinary file; a pipe would never end.
func (f *folder) read(name string) ([]byte, error) {
	info, err := f.Stat(name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("a folder or a device has that name")
	}
	return f.ReadFile(name)
}

// A move takes a staged file to its place.
type move struct {
	from, to string
	replaces bool
	earlier  []byte
}

// replace puts files in place and removes stale ones. After an error, all is as
// it was. It asks ours, unless that is nil, before it replaces a file.
func (f *folder) replace(files []File, stale []string, ours func(name string, content []byte) bool) error {
	if err := errors.Join(f.RemoveAll(stagingFolder), f.Mkdir(stagingFolder, 0o777)); err != nil {
		return cannotWrite(f.Name(), err)
	}
	// Where letter case does not count, a file that seems to be in place may be a stale one.
	leaving := map[string]bool{}
	for _, name := range stale {
		leaving[Folded(name)] = true
	}
	var moves []move
	taken := map[string]string{}
	for i, file := range files {
		shown, folded := f.shown(file.Path), Folded(file.Path)
		if other, ok := taken[folded]; ok {
			return diag.Errorf(diag.Pos{}, "two results would share one file: %s and %s", other, shown).
				Hintf("rename one of the things that they are made from")
		}
		taken[folded] = shown

		earlier, err := f.read(file.Path)
		m := move{stagingFolder + "/" + strconv.Itoa(i), file.Path, err == nil && !leaving[folded], earlier}
		switch {
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			return cannotWrite(shown, err)
		case !m.replaces:
		case bytes.Equal(earlier, file.Data):
			continue
		case f.isSource(file.Path):
			return diag.Errorf(diag.Pos{}, "%s is one of the sources, and a result would replace it", shown).
				Hintf("choose another place for the results with -o")
		case ours != nil && !ours(file.Path, earlier):
			return diag.Errorf(diag.Pos{}, "%s was not written by kitpress, and a result would replace it", shown).
				Hintf("move it away, or choose another place for the results with -o")
		}
		if file.Path == ledgerPath {
			m.from = stagedLedger
		}
		if err := f.stage(m.from, file.Data); err != nil {
			return cannotWrite(shown, err)
		}
		moves = append(moves, m)
	}
	return f.commit(moves, stale)
}

func (f *folder) stage(name string, data []byte) error {
	file, err := f.Create(name)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil && f.durable {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

func (f *folder) commit(moves []move, stale []string) (err error) {
	// This takes a moment, so Ctrl-C need not leave some results old and some new.
	held := make(chan os.Signal, 1)
	signal.Notify(held, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(held)

	var undo []func()
	defer func() {
		if err != nil {
			for _, step := range slices.Backward(undo) {
				step()
			}
		}
	}()
	for i, name := range stale {
		aside := stagingFolder + "/stale-" + strconv.Itoa(i)
		if err := rename(f.Root, name, aside); err != nil {
			return heldOpen(f.shown(name), err)
		}
		undo = append(undo, func() { f.move(aside, name) })
		f.prune(name)
	}
	for _, m := range moves {
		if err := f.move(m.from, m.to); err != nil {
			f.prune(m.to)
			return err
		}
		undo = append(undo, func() {
			if !m.replaces {
				f.Remove(m.to)
				f.prune(m.to)
			} else if f.stage(m.from, m.earlier) == nil {
				f.move(m.from, m.to)
			}
		})
	}
	return nil
}

func (f *folder) move(from, to string) error {
	if err := f.MkdirAll(path.Dir(to), 0o777); err != nil {
		return cannotWrite(f.shown(to), err)
	}
	if err := rename(f.Root, from, to); err != nil {
		return heldOpen(f.shown(to), err)
	}
	return nil
}

// prune removes the folders above a name while they are empty. A link to a folder stays.
func (f *folder) prune(name string) {
	if !filepath.IsLocal(name) { // from a doctored ledger
		return
	}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if info, err := f.Lstat(dir); !errors.Is(err, fs.ErrNotExist) && (err != nil || !info.IsDir() || f.Remove(dir) != nil) {
			return
		}
	}
}

func cannotWrite(name string, err error) error {
	return diag.Errorf(diag.Pos{}, "cannot write %s: %v", name, cause(err)).
		Hintf("check that the disk has room and that you may write there, or choose another place with -o")
}

// heldOpen explains a failed rename. On Windows, a viewer keeps its file from being renamed.
func heldOpen(name string, err error) error {
	return diag.Errorf(diag.Pos{}, "cannot replace %s: %v", name, cause(err)).
		Hintf("if it is open in a PDF viewer, close it there and try again")
}

// cause drops the system call and the staging path from an error.
func cause(err error) error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return cause(joined.Unwrap()[0])
	}
	if inner := errors.Unwrap(err); inner != nil {
		return cause(inner)
	}
	return err
}
