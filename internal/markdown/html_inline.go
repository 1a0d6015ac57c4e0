package markdown

import (
	"cmp"
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"kitpress/internal/lazy"
	"kitpress/layout/doc"
)

var tagMarks = map[string]doc.Marks{
	"b": doc.Bold, "strong": doc.Bold,
	"i": doc.Italic, "em": doc.Italic, "cite": doc.Italic, "dfn": doc.Italic, "var": doc.Italic,
	"code": doc.Mono, "kbd": doc.Mono, "samp": doc.Mono, "tt": doc.Mono,
	"s": doc.Struck, "del": doc.Struck, "strike": doc.Struck,
	"u": doc.Underlined, "ins": doc.Underlined,
	"sup": doc.Superscript, "rt": doc.Superscript, "sub": doc.Subscript, "mark": doc.Highlighted,
}

var (
	lookless   = set("abbr audio bdi bdo big button font iframe label nobr picture rp ruby small source span time video wbr")
	closingTag = lazy.Regexp(`</([\w:-]+)\s*>`)
)

func (r *reader) inlineTag(node *ast.RawHTML) {
	typed, offset, state := node.Value.Str(r.sourceBytes()), node.Pos(), &r.inline
	if strings.HasPrefix(typed, "<!") || strings.HasPrefix(typed, "<?") {
		return
	}
	t := parseTag(typed)
	if id := cmp.Or(t.attribute("id"), t.attribute("name")); id != "" && t.name != "input" {
		r.add(doc.Span{Pos: r.pos(offset), Kind: doc.Anchor, Text: id})
	}
	switch mark := tagMarks[t.name]; {
	case mark != 0 && t.closing:
		state.tagMarks &^= mark
	case mark != 0:
		state.tagMarks |= mark
	case t.name == "br":
		r.lineBreak(offset)
	case t.name == "a":
		state.tagLink = newLink(t.attribute("href"))
	case t.name == "q":
		r.add(doc.Span{Pos: r.pos(offset), Text: `"`})
	case t.name == "img":
		image := &doc.Image{Path: t.attribute("src"), Alt: t.attribute("alt")}
		if width := widthAttribute().FindStringSubmatch(typed); width != nil {
			setWidth(image, width[1])
		}
		if image.Path != "" {
			r.add(doc.Span{Pos: r.pos(offset), Kind: doc.InlineImage, Inset: &doc.Inset{Image: image}})
		}
	case t.name == "input" && t.attribute("type") == "checkbox":
		box := &doc.WriteIn{Boxes: 1, Ticked: min(strings.Count(typed, "checked"), 1)}
		r.add(doc.Span{Pos: r.pos(offset), Kind: doc.Blank, Inset: &doc.Inset{Blank: box}})
	case t.name == "td" || t.name == "th":
		state.space = wordSpace
	case blockTags[t.name]: // in the midst of a line, as in a cell of pipes
		if last := len(state.spans) - 1; last >= 0 && state.spans[last].Kind != doc.LineBreak {
			r.lineBreak(offset)
		}
		if t.name == "li" && !t.closing {
			r.add(doc.Span{Pos: r.pos(offset), Text: "•"})
			state.space = wordSpace
		}
	case lookless[t.name] || t.closing || len(t.attributes) > 0 || strings.HasSuffix(typed, "/>") || r.isClosed(t.name):
	default: // not HTML at all, as in "Dear <name>"
		for _, index := range node.Value.Indices() {
			r.text(index.Start, index.Stop)
		}
	}
}

// isClosed reports whether the source has an end tag of this name.
func (r *reader) isClosed(name string) bool {
	if r.closingTags == nil {
		r.closingTags = map[string]bool{}
		for _, found := range closingTag().FindAllStringSubmatch(r.source, -1) {
			r.closingTags[strings.ToLower(found[1])] = true
		}
	}
	return r.closingTags[name]
}
