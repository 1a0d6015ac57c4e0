package kit

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/output"
	"kitpress/internal/source"
)

// An Input is what a user named on the command line.
type Input struct {
	Path string
	Root string   // a wider folder from which a lone file may read; "" for its own
	Set  []string // each key=value
}

// Open reads a kit, a folder of Markdown or a lone file. It returns nil if there
// is nothing to go on with; otherwise the caller closes the kit's Root.
func Open(in Input, problems *diag.List) *Kit {
	k, name, err := locate(in)
	if err != nil {
		problems.Add(err)
		return nil
	}
	k.problems = problems
	overrides := parseOverrides(in.Set, problems)
	switch {
	case !k.Lone:
		k.readFolder(name, overrides)
	case k.Root.IsDir(name):
		k.readBook(name, overrides)
	case IsMarkdown(name):
		k.readLoneItem(name, overrides)
	case data.Readable(name):
		k.readDecks(name, overrides)
	default:
		problems.Add(diag.Errorf(k.Root.Place(name), "this is neither Markdown nor a table").
			Hintf("save text as .md, and tables as .xlsx, .csv, .tsv, .yaml or .json"))
	}
	if len(k.Items) == 0 {
		k.Root.Close()
		return nil
	}
	return k
}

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

// IsMarkdown reports whether a file's ending is that of Markdown.
func IsMarkdown(name string) bool {
	return slices.Contains([]string{".md", ".markdown"}, source.Ext(name))
}

func isItem(name string) bool {
	return IsMarkdown(name) && !slices.Contains([]string{"readme", "license", "licence", "changelog"}, strings.ToLower(source.Stem(name)))
}

// readFolder reads a kit. named is the path in it that the user gave.
func (k *Kit) readFolder(named string, overrides []source.Entry) {
	files, _, err := k.Root.List(".")
	k.problems.Add(err)
	if i := slices.IndexFunc(files, isKitFile); i >= 0 && !slices.Contains(files, File) {
		k.problems.Add(diag.Errorf(k.Root.Place(files[i]), "a kit's settings must be named %s", File).Hintf("rename this file"))
		return
	}
	if named != "." && named != File && !(isItem(named) && slices.Contains(files, named)) {
		k.problems.Add(diag.Errorf(k.Root.Place(named), "this is part of the kit in %s, and is not one of its items", k.Root.Display(".")).
			Hintf("build the kit, or one of the Markdown files beside its %s; a part by itself could give away the kit's secrets", File))
		return
	}
	if !k.readSettings(overrides) {
		return
	}
	k.findData()
	for _, name := range slices.DeleteFunc(files, func(name string) bool { return !isItem(name) }) {
		if item := k.readItem(name, nil); item != nil {
			k.Items = append(k.Items, item)
			if name == named {
				k.Named = item
			}
		}
	}
	if len(k.Items) == 0 && !k.problems.Failed() {
		k.problems.Add(diag.Errorf(k.Pos(), "this kit has nothing to print").Hintf("put a Markdown file, such as handbook.md, beside %s", File))
	}
}

func (k *Kit) findData() {
	files, err := k.Root.Walk("data", nil)
	k.problems.Add(err)
	k.dataFiles = slices.DeleteFunc(files, func(name string) bool { return !data.Readable(name) })
}
