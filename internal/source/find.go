package source

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"kitpress/internal/diag"
)

const outsideHint = "copy the file into the folder, or allow a wider one with --root DIR"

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
		entries, _ := r.entries(found) // what cannot be listed holds nothing
		index := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return norm.NFC.String(e.Name()) == part })
		if index >= 0 {
			found = path.Join(found, entries[index].Name())
			continue
		}
		var names []string
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		meant = diag.Nearest(part, names)
		if meant == "" {
			return "", missing{diag.Errorf(at, "there is no file %s", r.Display(name))}
		}
		found = path.Join(found, meant)
	}
	if meant != "" {
		return "", missing{diag.Errorf(at, "there is no file %s", r.Display(name)).Hintf("did you mean %s?", r.Display(found))}
	}
	return found, nil
}

func (r *Root) entries(dir string) ([]fs.DirEntry, error) {
	return r.folders.get(dir, func() ([]fs.DirEntry, error) {
		entries, err := fs.ReadDir(r.files, dir)
		if err != nil {
			return nil, unreadable(r.Display(dir), err)
		}
		slices.SortFunc(entries, func(a, b fs.DirEntry) int { return Compare(a.Name(), b.Name()) })
		return entries, nil
	})
}

// Hidden reports whether a file or folder, by its base name, is hidden or is
// something that a program leaves beside the user's files.
func Hidden(base string) bool {
	return strings.HasPrefix(base, ".") || strings.HasPrefix(base, "~$") || strings.HasSuffix(base, "~") ||
		base == "__MACOSX" || strings.EqualFold(base, "Thumbs.db") || strings.EqualFold(base, "desktop.ini")
}

// Ext returns the ending of a name in lower case, with its dot.
func Ext(name string) string { return strings.ToLower(path.Ext(name)) }

// Stem returns the base of a name without its ending.
func Stem(name string) string {
	return norm.NFC.String(strings.TrimSuffix(path.Base(name), path.Ext(name)))
}

// List returns the full names of the files and of the folders in dir, in
// natural order and without hidden ones. A folder that is absent is empty.
func (r *Root) List(dir string) (files, folders []string, err error) {
	entries, err := r.entries(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	for _, entry := range entries {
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
		if _, notLink := fs.ReadLink(r.files, folder); notLink == nil || skip != nil && skip(folder) {
			continue
		}
		below, failed := r.Walk(folder, skip)
		all, err = append(all, below...), errors.Join(err, failed)
	}
	slices.SortFunc(all, Compare)
	return all, err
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

var literal = strings.NewReplacer(`[`, `\[`, `?`, `\?`, `\`, `\\`)

// Match reports whether a name fits a pattern as Glob reads it.
func Match(pattern, name string) bool {
	names := strings.Split(norm.NFC.String(name), "/")
	fits := make([]bool, len(names)+1) // whether the pattern so far fits so many parts
	fits[0] = true
	for part := range strings.SplitSeq(literal.Replace(norm.NFC.String(pattern)), "/") {
		next := make([]bool, len(fits))
		for i := range fits {
			if part == "**" {
				next[i] = fits[i] || i > 0 && next[i-1]
			} else if i > 0 && fits[i-1] {
				next[i], _ = path.Match(part, names[i-1])
			}
		}
		fits = next
	}
	return fits[len(names)]
}

// Compare orders names naturally: 2 before 10, and without regard to case.
func Compare(a, b string) int {
	x, y := a, b
	for x != "" && y != "" {
		if m, n := digits(x), digits(y); m > 0 && n > 0 {
			p, q := strings.TrimLeft(x[:m], "0"), strings.TrimLeft(y[:n], "0")
			if order := cmp.Or(cmp.Compare(len(p), len(q)), strings.Compare(p, q)); order != 0 {
				return order
			}
			x, y = x[m:], y[n:]
			continue
		}
		p, m := utf8.DecodeRuneInString(x)
		q, n := utf8.DecodeRuneInString(y)
		if order := cmp.Compare(rank(p), rank(q)); order != 0 {
			return order
		}
		x, y = x[m:], y[n:]
	}
	return cmp.Or(cmp.Compare(len(x), len(y)), strings.Compare(a, b))
}

func digits(s string) int { return len(s) - len(strings.TrimLeft(s, "0123456789")) }

// rank puts "magic.md" before "magic/…", and both before "magic-items.md".
func rank(r rune) rune {
	switch r {
	case '.':
		return -2
	case '/':
		return -1
	}
	return unicode.ToLower(r)
}
