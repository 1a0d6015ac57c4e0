package source

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"kitpress/internal/diag"
)

const outsideHint = "copy the file into the folder; outside a kit, --root DIR allows a wider one"

// Clean returns the name that a path, as a user typed it, has when seen from
// the folder dir ("." for the root). A leading slash means the root.
func Clean(dir, typed string, at diag.Pos) (string, error) {
	name := norm.NFC.String(strings.ReplaceAll(strings.TrimSpace(typed), `\`, "/"))
	onDrive := len(name) > 2 && name[1:3] == ":/"
	if strings.HasPrefix(name, "/") {
		dir = "."
	}
	name = path.Join(cmp.Or(dir, "."), name)
	if onDrive || name == ".." || strings.HasPrefix(name, "../") {
		return "", diag.Errorf(at, "%s is outside the folder that kitpress may read", typed).Hintf(outsideHint)
	}
	return name, nil
}

// Find returns the name of the file or folder that a user means by a path,
// seen from the folder dir. If there is none, the error is fs.ErrNotExist and
// a *diag.Problem. Letter case must match on every system, so that a kit that
// builds on one builds on all.
func (r *Root) Find(dir, typed string, at diag.Pos) (string, error) {
	name, err := Clean(dir, typed, at)
	if err != nil || name == "." {
		return name, err
	}
	found, meant := ".", ""
	for part := range strings.SplitSeq(norm.NFC.String(name), "/") {
		folder, err := r.listing(found) // what cannot be listed holds nothing
		if err != nil && meant == "" && r.isLink(found) {
			return "", missing{diag.Errorf(at, "%v", err).Hintf(outsideHint)}
		}
		if stored, ok := folder.stored[part]; ok {
			found = path.Join(found, stored)
			continue
		}
		var names []string
		for _, entry := range folder.entries {
			names = append(names, entry.Name())
		}
		meant = diag.Nearest(part, names)
		if meant == "" && (strings.HasPrefix(typed, "/") || strings.HasPrefix(typed, "~/") || strings.HasPrefix(typed, "file:")) {
			return "", missing{diag.Errorf(at, "there is no file %s", r.Display(name)).
				Hintf("kitpress reads only this folder: if the file is elsewhere, copy it here and give its path from here")}
		} else if meant == "" {
			return "", missing{diag.Errorf(at, "there is no file %s", r.Display(name))}
		}
		found = path.Join(found, meant)
	}
	if meant != "" {
		return "", missing{diag.Errorf(at, "there is no file %s", r.Display(name)).Hintf("did you mean %s?", r.Display(found))}
	}
	return found, nil
}

// A listing is what one folder holds.
type listing struct {
	entries []fs.DirEntry     // in natural order
	stored  map[string]string // each name as the disk spells it, by its composed form
}

func (r *Root) listing(dir string) (listing, error) {
	return r.folders.Try(dir, func() (listing, error) {
		entries, err := fs.ReadDir(r.files, dir)
		if err != nil {
			return listing{}, unreadable(r.Display(dir), err)
		}
		slices.SortFunc(entries, func(a, b fs.DirEntry) int { return Compare(a.Name(), b.Name()) })
		stored := make(map[string]string, len(entries))
		for _, entry := range slices.Backward(entries) { // of two spellings, the first holds
			stored[norm.NFC.String(entry.Name())] = entry.Name()
		}
		return listing{entries, stored}, nil
	})
}

// List returns the full names of the files and of the folders in dir, in
// natural order and without hidden ones. A folder that is absent is empty.
func (r *Root) List(dir string) (files, folders []string, err error) {
	folder, err := r.listing(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	for _, entry := range folder.entries {
		name := path.Join(dir, entry.Name())
		switch {
		case Hidden(entry.Name()):
		case entry.IsDir() || entry.Type()&fs.ModeSymlink != 0 && r.IsDir(name):
			folders = append(folders, name)
		default:
			files = append(files, name)
		}
	}
	return files, folders, err
}

// Walk returns the files in and below dir, in natural order and without hidden
// ones. It leaves out the folders for which skip, if not nil, is true, and
// links to folders, which could lead in a circle.
func (r *Root) Walk(dir string, skip func(folder string) bool) ([]string, error) {
	all, folders, err := r.List(dir)
	for _, folder := range folders {
		if r.isLink(folder) || skip != nil && skip(folder) {
			continue
		}
		below, failed := r.Walk(folder, skip)
		all, err = append(all, below...), errors.Join(err, failed)
	}
	slices.SortFunc(all, Compare)
	return all, err
}

func (r *Root) isLink(name string) bool {
	_, err := fs.ReadLink(r.files, name)
	return err == nil
}

// Glob returns the files that a path means, seen from the folder dir, in
// natural order. A * stands for any part of one name, and ** for any folders.
// A path without a * is found as by Find; a pattern may match nothing.
func (r *Root) Glob(dir, typed string, at diag.Pos) ([]string, error) {
	if !strings.Contains(typed, "*") {
		name, err := r.Find(dir, typed, at)
		if err != nil {
			return nil, err
		}
		return []string{name}, nil
	}
	pattern, err := Clean(dir, typed, at)
	if err != nil {
		return nil, err
	}
	fixed, _, _ := strings.Cut(pattern, "*")
	top, err := r.Find(".", path.Dir(fixed), at)
	if err != nil {
		return nil, nil
	}
	depth := strings.Count(pattern, "/")
	all, err := r.Walk(top, func(folder string) bool {
		return strings.Count(folder, "/") >= depth && !strings.Contains(pattern, "**")
	})
	return slices.DeleteFunc(all, func(name string) bool { return !Match(pattern, name) }), err
}
