package template

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/output"
	"kitpress/internal/source"
	"kitpress/templates"
)

// A Shelf is the built-in files of one kind.
type Shelf struct {
	Folder string
	Names  []string
}

// Shelves lists all that Copy takes.
func Shelves() (shelves []Shelf) {
	folders, _ := templates.Files.ReadDir(".")
	for _, folder := range folders {
		shelf := Shelf{Folder: folder.Name()}
		files, _ := templates.Files.ReadDir(folder.Name())
		for _, file := range files {
			shelf.Names = append(shelf.Names, source.Stem(file.Name()))
		}
		shelves = append(shelves, shelf)
	}
	return shelves
}

// Copy writes a built-in file into the kit in dir, unless the kit has one of
// that name, and returns its path there.
func Copy(typed, dir string) (string, error) {
	name := strings.TrimSuffix(nameOf(typed), ".md")
	var known []string
	for _, shelf := range Shelves() {
		if slices.Contains(shelf.Names, name) {
			files, _ := fs.Glob(templates.Files, shelf.Folder+"/"+name+".*")
			return copyFile(files[0], dir)
		}
		known = append(known, shelf.Names...)
	}
	return "", diag.Errorf(diag.Pos{}, "there is no built-in template or theme called %q", typed).
		Hintf(`"kitpress template" lists them`).Suggest(name, known)
}

func copyFile(builtIn, dir string) (string, error) {
	text, err := templates.Files.ReadFile(builtIn)
	if err != nil {
		return "", err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return "", err
	}
	defer root.Close()
	if err := root.MkdirAll(Folder, 0o777); err != nil {
		return "", err
	}
	target := path.Join(Folder, path.Base(builtIn))
	err = fs.WalkDir(root.FS(), Folder, func(file string, _ fs.DirEntry, err error) error {
		if strings.EqualFold(file, target) || isYAML(file) && nameOf(file) == nameOf(target) {
			return diag.Errorf(diag.Named(filepath.Join(dir, file)), "this file is already there, and was left as it is").
				Hintf("to start again from the built-in one, rename or remove it first")
		}
		return err
	})
	if err != nil {
		return "", err
	}
	return filepath.FromSlash(target), output.Create(root, output.File{Path: target, Data: text})
}
