package art

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/url"
	"path"
	"strings"

	"kitpress/internal/art/bitmap"
	"kitpress/internal/art/svg"
	"kitpress/internal/diag"
	"kitpress/internal/source"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// file returns the picture in a file. If it is a drawing, what states no
// colour of its own is drawn in ink.
func (l *Library) file(name string, ink style.Color, at diag.Pos) (*canvas.Form, error) {
	key, load := "file:"+name, func() (*canvas.Form, error) {
		content, err := l.root.Bytes(name)
		if err != nil {
			return nil, err
		}
		return l.pixels(content, l.root.Display(name))
	}
	if source.Ext(name) == ".svg" {
		key, load = fmt.Sprint("svg:", ink, name), func() (*canvas.Form, error) { return l.drawing(name, ink) }
	}
	form, err := l.forms.Try(key, load)
	if form == nil {
		return nil, flaw(at, "damaged-image", err)
	}
	return form, err
}

// pixels gives one form for files of the same content.
func (l *Library) pixels(content []byte, shown string) (*canvas.Form, error) {
	form, err := bitmap.Load(content, shown)
	if err != nil {
		return nil, err
	}
	form.Source = fmt.Sprintf("%x", sha256.Sum256(content))
	return l.forms.Try("pixels:"+form.Source, func() (*canvas.Form, error) { return form, nil })
}

func (l *Library) drawing(name string, ink style.Color) (*canvas.Form, error) {
	file, err := l.root.Text(name)
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	fmt.Fprint(hash, ink, file.Text)
	picture := func(href string, at diag.Pos) (*canvas.Form, error) {
		form, err := l.inDrawing(path.Dir(name), href, at)
		if form != nil {
			fmt.Fprint(hash, form.Source)
		}
		return form, err
	}
	form, err := svg.Draw(file, svg.Options{Fonts: l.fonts, Ink: ink, Picture: picture})
	if form != nil {
		form.Source = fmt.Sprintf("%x", hash.Sum(nil))
	}
	return form, err
}

// inDrawing returns a picture that a drawing shows. That may not be another
// drawing, which could show the first.
func (l *Library) inDrawing(dir, href string, at diag.Pos) (*canvas.Form, error) {
	if strings.HasPrefix(href, "data:") {
		return l.embedded(href, at)
	}
	if plain, err := url.PathUnescape(href); err == nil {
		href = plain
	}
	name, err := l.find(dir, href, at)
	if err != nil {
		return nil, err
	}
	if source.Ext(name) == ".svg" {
		return nil, diag.Flawf(at, "missing-image", "kitpress does not draw one SVG file inside another").
			Hintf("paste the content of %s into this drawing", href)
	}
	return l.file(name, style.Black, at)
}

// embedded returns the picture in a "data:" address, as word processors export them.
func (l *Library) embedded(address string, at diag.Pos) (*canvas.Form, error) {
	form, err := l.forms.Try(address, func() (*canvas.Form, error) {
		kind, encoded, _ := strings.Cut(address, ";base64,")
		content, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(encoded), ""), "="))
		if err != nil || len(content) == 0 || strings.Contains(kind, "svg") {
			return nil, diag.Errorf(diag.Pos{}, "the picture that is embedded here cannot be read").
				Hintf("save it as a file of its own, and name that file")
		}
		return l.pixels(content, "the picture that is embedded here")
	})
	if err != nil {
		return nil, flaw(at, "damaged-image", err)
	}
	return form, nil
}
