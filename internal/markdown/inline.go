package markdown

import (
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	extended "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"kitpress/layout/doc"
)

// inlineState is the inline content being read, and the look of what comes next.
type inlineState struct {
	spans     []doc.Span
	marks     doc.Marks
	link      *doc.Link
	tagMarks  doc.Marks // from HTML tags, which need not nest with Markdown's marks
	tagLink   *doc.Link
	space     spacing // what is owed before the next thing that prints
	noteStart int     // 1 + the index at which an inline note starts
	keepLine  bool    // the next line end is kept, to part a callout's title from its text
	inCell    bool
	lineStart int  // the index of the first span of the line as it was typed
	labelled  bool // a line end has been kept between labels
}

// A stretch is inline content of one of this package's own nodes.
type stretch struct {
	start, stop int
	parsed      ast.Node // nil if there is nothing in it for goldmark to find
}

var startsMarkup = [256]bool{'\\': true, '`': true, '*': true, '_': true, '[': true, '<': true, '~': true, '=': true, '\n': true}

func isPlain(text string) bool {
	for i := range len(text) {
		if startsMarkup[text[i]] {
			return false
		}
	}
	return true
}

// newStretch has goldmark parse some lines, if need be, as a child of parent.
func (r *reader) newStretch(parent ast.Node, lines ...text.Segment) stretch {
	first := r.trim(lines[0])
	if len(lines) == 1 && isPlain(r.masked[first.Start:first.Stop]) {
		return stretch{start: first.Start, stop: first.Stop}
	}
	paragraph := r.newParagraph(lines)
	parent.AppendChild(paragraph)
	return stretch{first.Start, lines[len(lines)-1].Stop, paragraph}
}

func (r *reader) newParagraph(lines []text.Segment) *ast.Paragraph {
	paragraph := ast.NewParagraph()
	for i, line := range lines {
		if trimmed := r.trim(line); i == len(lines)-1 {
			paragraph.AppendSource(trimmed)
		} else if !trimmed.IsEmpty() {
			paragraph.AppendSource(trimmed.WithStop(line.Stop))
		}
	}
	return paragraph
}

func (r *reader) trim(s text.Segment) text.Segment {
	for s.Start < s.Stop && util.IsSpace(r.masked[s.Start]) {
		s.Start++
	}
	for s.Start < s.Stop && util.IsSpace(r.masked[s.Stop-1]) {
		s.Stop--
	}
	return text.NewSegment(s.Start, s.Stop)
}

func (r *reader) stretchSpans(s stretch) []doc.Span {
	if s.parsed != nil {
		return r.spans(s.parsed)
	}
	r.text(s.start, s.stop)
	return r.takeSpans()
}

// spans returns the inline content of a node.
func (r *reader) spans(parent ast.Node) []doc.Span {
	r.inlines(parent, 0)
	return r.takeSpans()
}

func (r *reader) takeSpans() []doc.Span {
	spans := r.inline.spans
	for len(spans) > 0 && spans[len(spans)-1].Kind == doc.LineBreak {
		spans = spans[:len(spans)-1]
	}
	r.inline = inlineState{}
	if len(spans) == 0 {
		return nil
	}
	if len(spans) == cap(spans) {
		return spans
	}
	r.inline.spans = spans[:0]
	return slices.Clone(spans)
}

func (r *reader) inlines(parent ast.Node, depth int) {
	if depth > MaxNesting {
		r.tooDeep(parent.Pos())
		return
	}
	state := &r.inline
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		marks, link := state.marks, state.link
		switch n := node.(type) {
		case *ast.Text:
			node = r.textNodes(n)
			continue
		case *ast.Emphasis:
			state.marks |= doc.Italic
		case *ast.Strong:
			state.marks |= doc.Bold
		case *markedNode:
			state.marks |= n.mark
		case *ast.Link:
			state.link = newLink(r.target(n.Destination))
		case *ast.AutoLink:
			label := n.Label.Index()
			state.link = newLink(strings.Replace(n.Destination.Str(r.maskedBytes()),
				r.masked[label.Start:label.Stop], r.source[label.Start:label.Stop], 1))
			r.text(label.Start, label.Stop)
		case *ast.CodeSpan:
			r.codeSpan(n)
		case *ast.Image:
			r.image(n, depth)
			continue
		case *ast.RawHTML:
			r.inlineTag(n)
		case *extended.FootnoteReference:
			r.noteReference(n)
		}
		if node.HasChildren() {
			r.inlines(node, depth+1)
		}
		state.marks, state.link = marks, link
	}
}

func (r *reader) sourceBytes() []byte { return util.StringToReadOnlyBytes(r.source) }
func (r *reader) maskedBytes() []byte { return util.StringToReadOnlyBytes(r.masked) }

// textNodes reads a text node with those that continue it, and returns the last.
func (r *reader) textNodes(node *ast.Text) *ast.Text {
	index := node.Value.Index()
	for !node.SoftLineBreak() && !node.HardLineBreak() {
		next, ok := node.NextSibling().(*ast.Text)
		if !ok || next.Value.Index().Start != index.Stop {
			break
		}
		node, index.Stop = next, next.Value.Index().Stop
	}
	// A line-end backslash is a break even where no line follows; C:\ is a path.
	if words := r.masked[index.Start:index.Stop]; strings.HasSuffix(words, `\`) &&
		!strings.HasSuffix(words, `\\`) && !strings.HasSuffix(words, `:\`) &&
		!r.cursor.fixed && (index.Stop == len(r.source) || r.source[index.Stop] == '\n') {
		index.Stop--
	}
	r.text(index.Start, index.Stop)
	switch {
	case node.HardLineBreak(), node.SoftLineBreak() && (r.mode == Cell || r.inline.keepLine):
		r.lineBreak(index.Stop)
	case node.SoftLineBreak():
		r.inline.space = lineEnd
	}
	return node
}

func (r *reader) codeSpan(node *ast.CodeSpan) {
	code := node.Value.Value(r.sourceBytes())
	if r.inline.inCell {
		code = strings.ReplaceAll(code, `\|`, "|")
	}
	span := doc.Span{Pos: r.pos(node.Pos()), Text: code, Marks: doc.Mono}
	// Obsidian's dice roller: `dice: 1d6|nodice`
	if tool, dice, ok := strings.Cut(code, ":"); ok && strings.TrimRight(strings.TrimSuffix(tool, "-mod"), "+-") == "dice" && r.mode == Foreign {
		if strings.Contains(dice, "[[") {
			r.wikilink(node.Pos(), strings.Replace(strings.TrimSpace(dice), "^", "#^", 1))
			return
		}
		dice, _, _ = strings.Cut(dice, "|")
		span.Text, span.Marks = strings.TrimSpace(dice), 0
	}
	r.add(span)
}

// target returns the address of a link or an image, with its expressions as typed.
func (r *reader) target(destination text.SingleLineValue) string {
	raw := destination.Str(r.sourceBytes())
	if r.mode == Kit && strings.Contains(raw, "{{") {
		return raw
	}
	if liquid := liquidOutput().FindString(raw); liquid != "" {
		address := ""
		if quoted, _, filtered := strings.Cut(liquid, "|"); filtered {
			address = strings.Trim(quoted, `{ "'`)
		}
		raw = address + raw[len(liquid):]
	}
	if tag := liquidTag().FindString(raw); tag != "" { // {% link rules/combat.md %}
		_, address, _ := strings.Cut(strings.Trim(tag, "{%} "), " ")
		raw = "/" + address + raw[len(tag):]
	}
	return decode(raw)
}

// newLink returns nil for the addresses that pages use for buttons.
func newLink(address string) *doc.Link {
	if strings.Trim(address, "#/!") == "" || strings.HasPrefix(address, "javascript:") {
		return nil
	}
	return &doc.Link{URL: address}
}

func (r *reader) image(node *ast.Image, depth int) {
	at, outer := node.Pos(), r.inline
	r.inline = inlineState{}
	r.inlines(node, depth+1)
	image := &doc.Image{Path: r.target(node.Destination)}
	for _, span := range r.inline.spans {
		if span.Kind == doc.Placeholder {
			span.Text = "{{" + span.Text + "}}"
		}
		image.Alt += span.Text
	}
	r.inline = outer
	if alt, size, ok := strings.Cut(image.Alt, "|"); ok && setPixelSize(image, size) {
		image.Alt = alt
	}
	// The title is kept in Text, to be the caption if the image stands alone.
	r.add(doc.Span{Pos: r.pos(at), Kind: doc.InlineImage, Text: node.Title.Value(r.sourceBytes()), Inset: &doc.Inset{Image: image}})
}

// setPixelSize reads Obsidian's "300" or "300x200", and reports whether it was that.
func setPixelSize(image *doc.Image, size string) bool {
	width, _, _ := strings.Cut(strings.TrimSpace(size), "x")
	_, err := strconv.Atoi(width)
	if err == nil {
		setWidth(image, width)
	}
	return err == nil
}
