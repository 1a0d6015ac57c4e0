package kit

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/output"
	"kitpress/internal/source"
)

// Folder returns the folder on disk that holds the input, and reports whether
// all that is in it counts, as for a kit. It needs no file to be sound.
func (in Input) Folder() (dir string, whole bool, err error) {
	k, name, err := locate(in)
	if err != nil {
		return "", false, err
	}
	defer k.Root.Close()
	if !k.Lone {
		return k.Dir, true, nil
	}
	if whole = k.Root.IsDir(name); !whole {
		name = path.Dir(name)
	}
	return filepath.Join(k.Dir, filepath.FromSlash(name)), whole, nil
}

// locate opens the folder that may be read, and returns the input's name in it.
func locate(in Input) (*Kit, string, error) {
	at := diag.Named(in.Path)
	target, err := onDisk(in.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, "", diag.Errorf(at, "there is no such file or folder").Hintf("check the spelling, and put a path with spaces in quotes")
	} else if err != nil {
		return nil, "", err
	}
	info, err := os.Stat(target)
	if err != nil {
		return nil, "", err
	}
	k := &Kit{Dir: target, Name: filepath.Base(target), Lone: true}
	if !info.IsDir() {
		k.Dir, k.Name = filepath.Dir(target), source.Stem(k.Name)
	}
	if dir, found := enclosingKit(k.Dir); found {
		k.Dir, k.Name, k.Lone = dir, filepath.Base(dir), false
	} else if in.Root != "" {
		if k.Dir, err = onDisk(in.Root); err != nil {
			return nil, "", err
		}
	}
	name, err := filepath.Rel(k.Dir, target)
	if err != nil || !filepath.IsLocal(name) {
		return nil, "", diag.Errorf(at, "this is not inside the folder %s", in.Root).Hintf("give --root a folder that holds it")
	}
	k.Root, err = source.Open(asTyped(k.Dir, in.Path, name))
	return k, filepath.ToSlash(name), err
}

// onDisk follows links, so that none leads into a kit past its secrets.
func onDisk(typed string) (string, error) {
	absolute, err := filepath.Abs(typed)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

// asTyped returns dir as the user would write it, who wrote typed for its file name.
func asTyped(dir, typed, name string) string {
	for ; name != "."; name = filepath.Dir(name) {
		typed = filepath.Join(typed, "..")
	}
	if same, _ := onDisk(typed); same != dir {
		return dir
	}
	return filepath.Clean(typed)
}

func enclosingKit(dir string) (string, bool) {
	for {
		if entries, err := os.ReadDir(dir); err == nil && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return isKitFile(e.Name()) }) {
			return dir, true
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", false
		}
		dir = parent
	}
}

// isKitFile also takes the names that kit.yaml gets by mistake. Were they
// passed over, the kit would be read as a folder without secrets.
func isKitFile(base string) bool {
	return slices.Contains([]string{File, "kit.yml", "kit.yaml.txt"}, strings.ToLower(base))
}

// isKit reports whether a folder of the root is a kit.
func (k *Kit) isKit(folder string) bool {
	files, _, _ := k.Root.List(folder)
	return slices.ContainsFunc(files, func(name string) bool { return isKitFile(path.Base(name)) })
}

// IsResults reports whether a folder of the root holds what kitpress has written.
func (k *Kit) IsResults(folder string) bool {
	return k.Root.Exists(path.Join(folder, output.StateFolder))
}
