package expand

import (
	"net/url"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/markdown"
	"kitpress/layout/doc"
)

func (r *run) picture(s *sequence, typed *doc.Picture) {
	if image := r.image(typed.Image, typed.Pos); image != nil {
		s.add(&doc.Picture{Pos: typed.Pos, Image: image, Caption: r.spans(typed.Caption)})
	}
}

// image loads a picture. It returns nil if the path is an expression that comes out blank.
func (r *run) image(typed *doc.Image, at diag.Pos) *doc.Image {
	image := *typed
	image.Path, image.Alt = r.phrase(typed.Path, at), r.phrase(typed.Alt, at)
	if image.Path == "" && typed.Path != "" {
		return nil
	}
	folder := r.folder(at)
	path, embedded := strings.CutPrefix(image.Path, markdown.EmbedScheme)
	image.Path = path
	name := r.Art.ImageFile(folder, path)
	if name == "" && !strings.Contains(path, "://") && !strings.HasPrefix(path, "data:") {
		path, _ = splitAddress(path)
		if name = r.Art.ImageFile(folder, path); name == "" && embedded {
			name = r.vault().find(folder, path)
		}
	}
	if name != "" {
		path = "/" + name
	}
	r.read(name, at, r.scope)
	var err error
	image.Form, err = r.Art.Image(folder, path, at)
	r.Problems.AddAt(at, err)
	return &image
}

// splitAddress reads an address as a browser would: "My%20Rules.md?raw#Combat".
func splitAddress(address string) (path, fragment string) {
	path, fragment, _ = strings.Cut(address, "#")
	path, _, _ = strings.Cut(path, "?")
	unescape := func(text string) string {
		if plain, err := url.PathUnescape(text); err == nil {
			return plain
		}
		return text
	}
	return unescape(path), unescape(fragment)
}

// namedIcon loads a :name:, or makes it text again.
func (r *run) namedIcon(span doc.Span) doc.Span {
	if !r.Art.HasIcon(span.Text) {
		span.Kind, span.Text = doc.Words, ":"+span.Text+":"
		return span
	}
	span.Inset = r.icon(span.Text, span.Pos, r.scope)
	return span
}

func (x *Expander) icon(name string, at diag.Pos, scope *eval.Scope) *doc.Inset {
	x.read(x.Art.IconFile(name), at, scope)
	form, err := x.Art.Icon(name, at)
	x.Problems.AddAt(at, err)
	return &doc.Inset{Image: &doc.Image{Path: name, Form: form}}
}
