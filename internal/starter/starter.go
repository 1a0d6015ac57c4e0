// Package starter begins a user's kit as a copy of one that is built in.
package starter

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"kitpress/content"
	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/schema"
)

// Names returns the small starter kits, and then the example games.
func Names() (names []string) {
	for _, folder := range folders() {
		names = append(names, path.Base(folder))
	}
	return names
}

func folders() (all []string) {
	for _, pattern := range []string{"starters/*/", "*/"} {
		files, _ := fs.Glob(content.Files, pattern+kit.File)
		for _, file := range files {
			all = append(all, path.Dir(file))
		}
	}
	return all
}

// Files returns the kit of one of the Names.
func Files(name string) (files []output.File, err error) {
	folder := folders()[slices.Index(Names(), name)]
	err = fs.WalkDir(content.Files, folder, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := content.Files.ReadFile(file)
		file = strings.TrimPrefix(file, folder+"/")
		if file == "README.md" { // its commands are written for the checkout
			data = bytes.ReplaceAll(data, []byte(" content/"+folder), []byte(" ."))
		}
		files = append(files, output.File{Path: file, Data: append([]byte(schema.Header(file)), data...)})
		return err
	})
	return files, err
}

// comforts are files that a kit does without, so the user's own take their place.
func comforts() []output.File {
	return append(schema.Files(),
		output.File{Path: ".gitignore", Data: []byte("# The results hold every secret, and can be made again.\n/out/\n")},
		output.File{Path: ".vscode/settings.json", Data: schema.VSCodeSettings()},
		output.File{Path: ".vscode/extensions.json", Data: []byte(`{"recommendations": ["redhat.vscode-yaml"]}` + "\n")},
	)
}

// Write puts a kit's files in a folder, with those that help an editor: all of
// them or none. It never replaces a file. It returns the helping files that were
// there already.
func Write(dir string, files []output.File) (kept []string, err error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, diag.Errorf(place(dir, "."), "this is a file, and a kit needs a folder").Hintf("choose another name")
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, cannotWrite(dir, ".", err)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, cannotWrite(dir, ".", err)
	}
	defer root.Close()

	var taken []string
	for _, file := range files {
		if exists(root, file.Path) {
			taken = append(taken, filepath.FromSlash(file.Path))
		}
	}
	if taken != nil {
		return nil, diag.Errorf(place(dir, "."), "this folder already has %s, so nothing was written", some(taken)).
			Hintf("start the kit in a new folder")
	}
	files = slices.Clone(files)
	for _, file := range comforts() {
		if exists(root, file.Path) {
			kept = append(kept, filepath.FromSlash(file.Path))
		} else {
			files = append(files, file)
		}
	}
	for i, file := range files {
		if err := output.Create(root, file); err != nil {
			for _, written := range files[:i] {
				root.Remove(written.Path)
			}
			return nil, cannotWrite(dir, file.Path, err)
		}
	}
	return kept, nil
}

func exists(root *os.Root, name string) bool {
	_, err := root.Lstat(name)
	return err == nil
}

func place(dir, name string) diag.Pos {
	return diag.Named(filepath.Join(dir, name))
}

func cannotWrite(dir, name string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return diag.Errorf(place(dir, name), "this cannot be written: %v", err).
		Hintf("start the kit in a new folder, in a place where you may save files")
}

func some(names []string) string {
	const shown = 3
	if len(names) > shown {
		return strings.Join(names[:shown], ", ") + " and " + diag.Count(len(names)-shown, "more file")
	}
	return strings.Join(names, ", ")
}
