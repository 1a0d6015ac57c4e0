// Package pdf turns display lists into PDF files.
//
// Pages and forms are encoded into streams that know nothing of any file, so
// that many files can share them. For each file fpdf then writes a skeleton of
// pages, links and bookmarks, which is finished with those streams and with the
// fonts, images and fields that they need.
package pdf

import (
	"errors"
	"slices"
	"sync"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/parallel"
	"kitpress/layout/style"
)

// A Writer makes the files of one build, and encodes what they share once. A
// file's bytes never depend on what else it has written. The zero Writer is
// ready to use, from any number of goroutines.
type Writer struct {
	Progress *diag.Progress // may be nil

	pages    parallel.Memo[pageKey, *stream]
	forms    parallel.Memo[formKey, *stream]
	tinted   parallel.Memo[*canvas.Form, bool]
	faces    parallel.Memo[faceKey, *face]
	recoded  parallel.Memo[recodeKey, []byte]
	encoders sync.Pool
}

type pageKey struct {
	page    *canvas.Page
	inlined string // a flag for each form that the page uses
}

type recodeKey struct {
	stream *stream
	moves  string
}

type formKey struct {
	form *canvas.Form
	tint style.Color
}

// Bytes returns a document as a PDF file.
func (w *Writer) Bytes(doc *canvas.Document) ([]byte, error) {
	if len(doc.Pages) == 0 {
		return nil, errors.New("a PDF file needs at least one page")
	}
	pages := w.encodePages(doc.Pages)
	objects, err := skeleton(doc, pages)
	if err != nil {
		return nil, err
	}
	return newFile(w, objects).finish(doc, pages)
}

// encodePages writes a form into its page if no other page or place uses it: a
// stream for each of 5,000 different cards would be slower and larger.
func (w *Writer) encodePages(pages []*canvas.Page) []*stream {
	uses := map[*canvas.Form]int{}
	for _, page := range pages {
		eachUse(page.Items, func(use *canvas.Use) { uses[use.Form]++ })
	}
	streams := make([]*stream, len(pages))
	parallel.Each(len(pages), w.Progress.Track("pages written", len(pages), func(i int) {
		page := pages[i]
		var flags []byte
		inlined := map[*canvas.Form]bool{}
		eachUse(page.Items, func(use *canvas.Use) {
			flags = append(flags, byte(min(uses[use.Form], 2)))
			inlined[use.Form] = uses[use.Form] == 1
		})
		streams[i] = w.pages.Get(pageKey{page, string(flags)}, func() *stream {
			return w.encode(func(e *encoder) { e.page(page, inlined) }, nil)
		})
	}))
	return streams
}

// eachUse visits the uses in a list and its groups, but not those inside forms.
func eachUse(items canvas.List, visit func(*canvas.Use)) {
	for _, item := range items {
		switch item := item.(type) {
		case *canvas.Use:
			visit(item)
		case *canvas.Group:
			eachUse(item.Items, visit)
		}
	}
}

// form returns a form's stream. One that uses its tint has a stream for each colour.
func (w *Writer) form(form *canvas.Form, tint style.Color) *stream {
	if !w.tinted.Get(form, func() bool { return usesTint(form.Items) }) {
		tint = style.Color{}
	}
	return w.forms.Get(formKey{form, tint}, func() *stream {
		return w.xobject(form.Bounds(), "", tint, form.Items)
	})
}

func usesTint(items canvas.List) bool {
	for _, item := range items {
		uses := false
		switch item := item.(type) {
		case *canvas.Run:
			uses = item.Color == style.Tint || item.Outline != nil && item.Outline.Color == style.Tint
		case *canvas.Shape:
			uses = item.Fill == style.Tint || item.Stroke.Color == style.Tint || item.Gradient != nil &&
				slices.ContainsFunc(item.Gradient.Stops, func(s canvas.Stop) bool { return s.Color == style.Tint })
		case *canvas.Group:
			uses = usesTint(item.Items)
		case *canvas.Use:
			uses = item.Tint == style.Tint
		}
		if uses {
			return true
		}
	}
	return false
}
