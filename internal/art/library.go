// Package art turns icons, picture files and QR codes into forms.
package art

import (
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"kitpress/internal/diag"
	"kitpress/internal/source"
	"kitpress/layout/canvas"
	"kitpress/layout/parallel"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

// Folder is where a kit keeps its pictures and its own icons.
const Folder = "images"

// A Library loads each picture once, so that a PDF holds it once. It is safe
// for concurrent use.
//
// A method may return both a form and an error, such as the parts of a drawing
// that are left out. Report the error, and use the form if there is one.
type Library struct {
	root     *source.Root
	fonts    *text.Library            // for the text in drawings
	ownIcons func() map[string]string // file names by icon name
	forms    parallel.Memo[string, *canvas.Form]
}

// NewLibrary returns a library of the built-in icons and the pictures in root.
func NewLibrary(root *source.Root, fonts *text.Library) *Library {
	l := &Library{root: root, fonts: fonts}
	l.ownIcons = sync.OnceValue(l.listOwnIcons)
	return l
}

// IsPicture reports whether text, by its ending, names a picture file.
func IsPicture(text string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".tif", ".tiff"}, source.Ext(text))
}

var webAddress = regexp.MustCompile(`^(?i:https?:|ftp:)?//`)

// Image returns the picture that a user means by a path, seen from the folder
// dir ("." for the root), or else from the root or its images folder. One that
// is missing or on the web is a flaw.
func (l *Library) Image(dir, typed string, at diag.Pos) (*canvas.Form, error) {
	return l.image(dir, typed, style.Black, at)
}

// ImageFile returns the name in the root of the file that Image reads, or "".
func (l *Library) ImageFile(dir, typed string) string {
	if strings.HasPrefix(typed, "data:") {
		return ""
	}
	name, _ := l.find(dir, typed, diag.Pos{})
	return name
}

// IconFile returns the name in the root of the file that Icon reads, or "".
func (l *Library) IconFile(typed string) string {
	if IsPicture(typed) {
		return l.ImageFile(".", typed)
	}
	return l.ownIcons()[iconName(typed)]
}

func (l *Library) image(dir, typed string, ink style.Color, at diag.Pos) (*canvas.Form, error) {
	if strings.HasPrefix(typed, "data:") {
		return l.embedded(typed, at)
	}
	name, err := l.find(dir, typed, at)
	if err != nil {
		return nil, err
	}
	return l.file(name, ink, at)
}

func (l *Library) find(dir, typed string, at diag.Pos) (string, error) {
	if webAddress.MatchString(typed) {
		return "", diag.Flawf(at, "remote-image", "%s is on the web, and kitpress fetches nothing", typed).
			Hintf("save the picture beside your files, and name that file")
	}
	var best error
	for _, folder := range []string{dir, ".", Folder} {
		name, err := l.root.Find(folder, typed, at)
		if err == nil {
			return name, nil
		}
		if best == nil || errors.Is(err, fs.ErrNotExist) && hint(best) == "" && hint(err) != "" {
			best = err
		}
	}
	return "", flaw(at, "missing-image", best)
}

func hint(err error) string {
	if problem, ok := errors.AsType[*diag.Problem](err); ok {
		return problem.Hint
	}
	return ""
}

// flaw returns err as something that can be marked on the page, unless it stops the build.
func flaw(at diag.Pos, id string, err error) error {
	problem := diag.Problem{Message: err.Error()}
	if known, ok := errors.AsType[*diag.Problem](err); ok {
		problem = *known
	}
	problem.Pos = problem.Pos.Or(at)
	if !problem.Excess {
		problem.Severity, problem.ID = diag.Flaw, id
	}
	return &problem
}
