// Package source reads the user's files: it finds them by the names that users
// type, decodes text, and parses YAML into nodes that know their places.
package source

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"

	"kitpress/internal/diag"
	"kitpress/layout/parallel"
)

const (
	// MaxFileSize is room for an A2 photograph at 300 ppi, uncompressed.
	MaxFileSize = 200 << 20
	// MaxTextSize is twenty times the largest rulebook known to us.
	MaxTextSize = 32 << 20
	// MaxAllText is for all of a root's text files but drawings: more than a build may print.
	MaxAllText = 200 << 20
)

// A Root is a folder outside which nothing can be read. Its methods take
// names as an fs.FS does; Find makes one from what a user typed. It reads each
// file once, and is safe for concurrent use.
type Root struct {
	files   fs.FS
	display string
	closer  io.Closer

	contents parallel.Memo[string, []byte]
	texts    parallel.Memo[string, *diag.File]
	folders  parallel.Memo[string, listing]
	allText  atomic.Int64 // bytes
}

// NewRoot returns a root over files, which messages place in the folder display.
func NewRoot(files fs.FS, display string) *Root {
	return &Root{files: files, display: display}
}

// Open returns a root over a folder on disk, to be closed after use.
func Open(dir string) (*Root, error) {
	folder, err := os.OpenRoot(dir)
	if err != nil {
		return nil, unreadable(dir, err)
	}
	return &Root{files: folder.FS(), display: dir, closer: folder}, nil
}

// Close releases the folder.
func (r *Root) Close() error {
	if r.closer == nil {
		return nil
	}
	return r.closer.Close()
}

// FS returns the files. What is read through it is left out of Hashes.
func (r *Root) FS() fs.FS { return r.files }

// Display returns the path by which messages call a file.
func (r *Root) Display(name string) string {
	return filepath.Join(r.display, filepath.FromSlash(name))
}

// Name is the reverse of Display, and reports whether the file has a path from the root.
func (r *Root) Name(file *diag.File) (string, bool) {
	name, err := filepath.Rel(r.Display("."), file.Name)
	return filepath.ToSlash(name), err == nil
}

// Place returns the place of a whole file, without reading it.
func (r *Root) Place(name string) diag.Pos {
	return diag.Named(r.Display(name))
}

// Exists reports whether there is a file or folder of exactly this name.
func (r *Root) Exists(name string) bool {
	_, err := fs.Stat(r.files, name)
	return err == nil
}

// IsDir reports whether name is a folder.
func (r *Root) IsDir(name string) bool {
	info, err := fs.Stat(r.files, name)
	return err == nil && info.IsDir()
}

// Bytes returns the content of a file, which the caller must not change.
func (r *Root) Bytes(name string) ([]byte, error) {
	return r.read(name, MaxFileSize)
}

func (r *Root) read(name string, limit int64) ([]byte, error) {
	return r.contents.Try(name, func() ([]byte, error) {
		info, err := fs.Stat(r.files, name)
		switch {
		case err != nil:
			return nil, unreadable(r.Display(name), err)
		case info.IsDir():
			return nil, diag.Errorf(diag.Pos{}, "%s is a folder, where a file is needed", r.Display(name))
		case !info.Mode().IsRegular(): // a pipe would never end
			return nil, diag.Errorf(diag.Pos{}, "%s is not an ordinary file", r.Display(name))
		case info.Size() > limit:
			return nil, diag.Errorf(r.Place(name), "this file is larger than the limit of %d MB", limit>>20).
				Hintf("split it, or save a smaller copy")
		case limit == MaxTextSize && Ext(name) != ".svg" && r.allText.Add(info.Size()) > MaxAllText:
			return nil, diag.Excessf(r.Place(name), "with this file, the text files pass the limit of %d MB in all", MaxAllText>>20).
				Hintf("keep pictures in files of their own, and move what is not used out of the kit")
		}
		content, err := fs.ReadFile(r.files, name)
		if err != nil {
			return nil, unreadable(r.Display(name), err)
		}
		return content, nil
	})
}

// Contents returns each file that Bytes, Text or YAML has read so far, by name.
func (r *Root) Contents() map[string][]byte {
	contents := map[string][]byte{}
	for _, name := range r.contents.Keys() {
		if content, err := r.Bytes(name); err == nil {
			contents[name] = content
		}
	}
	return contents
}

// Hashes returns the SHA-256, in hexadecimal, of each of the Contents.
func (r *Root) Hashes() map[string]string {
	hashes := map[string]string{}
	for name, content := range r.Contents() {
		sum := sha256.Sum256(content)
		hashes[name] = hex.EncodeToString(sum[:])
	}
	return hashes
}

// missing is a problem that errors.Is also knows as fs.ErrNotExist.
type missing struct{ *diag.Problem }

func (m missing) Unwrap() error        { return m.Problem }
func (m missing) Is(target error) bool { return target == fs.ErrNotExist }

// unreadable has no place, so that it takes that of whatever named the file.
func unreadable(shown string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return missing{diag.Errorf(diag.Pos{}, "there is no file or folder %s", shown)}
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	problem := diag.Errorf(diag.Pos{}, "%s cannot be read: %v", shown, err)
	if err.Error() == "path escapes from parent" { // os does not export this error
		problem.Message = shown + " is a link that leads outside the folder"
		problem.Hint = outsideHint
	}
	return problem
}
