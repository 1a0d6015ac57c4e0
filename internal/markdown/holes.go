package markdown

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/lazy"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// The address of a link or an image that was written [[Page#Heading]] or ![[Page]] starts with one of these.
const (
	WikiScheme  = "wiki:"
	EmbedScheme = "embed:"
)

// fill adds what a hole stands for.
func (r *reader) fill(hole hole) {
	typed, state := r.source[hole.start:hole.stop], &r.inline
	switch hole.kind {
	case expressionHole:
		code := strings.TrimLeft(typed[2:len(typed)-2], " \t")
		r.add(doc.Span{Pos: r.pos(hole.stop - 2 - len(code)), Kind: doc.Placeholder, Text: strings.TrimSpace(code)})
	case unclosedHole:
		r.problems.Add(diag.Errorf(r.pos(hole.start), "this {{ has no }} on its line").
			Hintf(`close it on the same line, and check its quotation marks; write \{{ to print the braces`))
	case wikilinkHole:
		r.wikilink(hole.start, typed)
	case raisedHole:
		r.add(doc.Span{Pos: r.pos(hole.start), Text: strings.Trim(typed, "^"), Marks: doc.Superscript})
	case callHole:
		r.problems.Add(diag.Warnf(r.pos(hole.start), "not-a-kit", "this prints as it is typed, because {{ }} is worked out only in a kit").
			Hintf(`in a single file, put "template: book" in the front matter; a folder needs a kit.yaml, and an item with {{ include("text/*.md") }}`))
		r.words(hole.start, hole.stop)
	case literalHole:
		r.words(hole.start, hole.stop)
	case attributesHole:
		r.attributes(hole.start, typed)
	case liquidHole:
		if tag := strings.Trim(typed, "{%-} "); strings.HasPrefix(tag, "include") {
			r.problems.Add(diag.Warnf(r.pos(hole.start), "liquid", "what the Liquid tag %q would add is not printed", tag).
				Hintf("paste that text here"))
		}
	case indexHole:
		var term []string
		entry, _, _ := strings.Cut(typed[len(`\index{`):len(typed)-1], "|")
		for level := range strings.SplitSeq(entry, "!") {
			level, _, _ = strings.Cut(level, "@") // what follows is LaTeX
			term = append(term, strings.TrimSpace(level))
		}
		r.add(doc.Span{Pos: r.pos(hole.start), Kind: doc.IndexTerm, Inset: &doc.Inset{Term: term}})
	case anchorHole:
		r.add(doc.Span{Pos: r.pos(hole.start), Kind: doc.Anchor, Text: typed})
	case noteStartHole:
		state.noteStart, state.space = len(state.spans)+1, noSpace
	case noteEndHole:
		if start := state.noteStart - 1; start >= 0 && start < len(state.spans) {
			note := &doc.Paragraph{Pos: state.spans[start].Pos, Spans: slices.Clone(state.spans[start:])}
			state.spans, state.noteStart = state.spans[:start], 0
			r.add(doc.Span{Pos: note.Pos, Kind: doc.Footnote, Inset: &doc.Inset{Note: []doc.Block{note}}})
		}
	}
}

var imageEndings = []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".tif", ".tiff", ".bmp", ".avif"}

func (r *reader) wikilink(offset int, typed string) {
	typed, embedded := strings.CutPrefix(typed, "!")
	target, label, _ := strings.Cut(strings.NewReplacer("[[", "", "]]", "", `\|`, "|").Replace(typed), "|")
	target, label = strings.TrimSpace(target), strings.TrimSpace(label)
	span := doc.Span{Pos: r.pos(offset), Text: label, Link: &doc.Link{URL: WikiScheme + target}}
	switch {
	case target == "_TOC_" || target == "toc":
		r.contents++
		return
	case embedded && slices.Contains(imageEndings, strings.ToLower(path.Ext(target))):
		image := &doc.Image{Path: EmbedScheme + target}
		if !setPixelSize(image, label) {
			image.Alt = label
		}
		r.add(doc.Span{Pos: span.Pos, Kind: doc.InlineImage, Inset: &doc.Inset{Image: image}})
		return
	case embedded:
		span.Link.URL = EmbedScheme + target
	}
	if label == "" {
		page, place, _ := strings.Cut(target, "#")
		page = page[strings.LastIndexByte(page, '/')+1:]
		switch {
		case page == "":
			span.Text = strings.TrimPrefix(place, "^")
		case place == "" || place[0] == '^':
			span.Text = page
		default:
			span.Text = page + ": " + place
		}
	}
	r.add(span)
}

var (
	idAttribute    = lazy.Regexp(`(?:^\{:?|[\s,])#([^\s,}]+)`)
	widthAttribute = lazy.Regexp(`(?:^|[^-\w])width\s*[=:]\s*["']?([\d.]+[a-z%]*)`)
)

// attributes takes from kramdown's, pandoc's or the Homebrewery's braces what
// has a meaning on paper.
func (r *reader) attributes(offset int, typed string) {
	if strings.Trim(typed, "{:} ") == "toc" {
		r.contents++
	}
	if id := idAttribute().FindStringSubmatch(typed); id != nil {
		r.add(doc.Span{Pos: r.pos(offset), Kind: doc.Anchor, Text: id[1]})
	}
	for _, span := range slices.Backward(r.inline.spans) {
		if width := widthAttribute().FindStringSubmatch(typed); width != nil && span.Kind == doc.InlineImage {
			setWidth(span.Inset.Image, width[1])
		}
		if prints(span) {
			break
		}
	}
}

// setWidth reads a width as CSS writes it. One that makes no sense leaves the natural width.
func setWidth(image *doc.Image, width string) {
	const pointsPerPixel, maxPixels = 0.75, 10000
	number, err := strconv.ParseFloat(strings.TrimRight(width, "px%"), 64)
	switch {
	case err != nil:
		image.Width, _ = style.ParseLength(width)
	case !(number > 0):
	case strings.HasSuffix(width, "%"):
		image.Percent = int(min(number, 100))
	default:
		image.Width = style.Points(min(number, maxPixels) * pointsPerPixel)
	}
}
