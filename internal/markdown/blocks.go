package markdown

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	extended "github.com/yuin/goldmark/v2/extension/ast"

	"kitpress/internal/diag"
	"kitpress/internal/lazy"
	"kitpress/layout/doc"
)

// children returns the blocks that the children of a node make.
func (r *reader) children(parent ast.Node) []doc.Block {
	if r.depth >= MaxNesting {
		r.tooDeep(parent.Pos())
		return nil
	}
	depth := r.depth
	r.depth++
	n := nest{reader: r}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *fenceNode:
			n.fence(node)
		case *htmlNode:
			n.html(node)
		default:
			n.blocks = r.block(n.blocks, node)
		}
	}
	n.closeDownTo(0)
	r.depth = depth
	return n.blocks
}

// block appends what a node makes to blocks.
func (r *reader) block(blocks []doc.Block, node ast.Node) []doc.Block {
	at := r.pos(node.Pos())
	switch node := node.(type) {
	case *ast.Paragraph:
		return r.paragraph(blocks, at, r.spans(node))
	case *ast.Heading:
		spans := r.spans(node)
		if spans == nil && node.HeadingKind == ast.HeadingKindSetext { // dashes under a kramdown line
			return append(blocks, &doc.Rule{Pos: at})
		}
		return heading(blocks, at, node.Level, spans)
	case *ast.ThematicBreak:
		return append(blocks, &doc.Rule{Pos: at})
	case *ast.CodeBlock:
		return r.code(blocks, at, node)
	case *ast.Blockquote:
		return append(blocks, r.quote(at, node))
	case *ast.List:
		return r.list(blocks, at, node)
	case *tableNode:
		return r.table(blocks, at, node)
	case *definitionNode:
		term := r.stretchSpans(node.term)
		return define(blocks, at, doc.Definition{Term: term, Blocks: r.paragraph(nil, at, r.stretchSpans(node.meaning))})
	case *extended.DefinitionList:
		return r.definitions(blocks, at, node)
	case *extended.FootnoteDefinition:
		return append(blocks, r.unusedNote(node)...)
	}
	return blocks
}

func (r *reader) paragraph(blocks []doc.Block, at diag.Pos, spans []doc.Span) []doc.Block {
	switch {
	case len(spans) == 0:
		return blocks
	case len(spans) > 1:
	case spans[0].Kind == doc.InlineImage:
		picture := &doc.Picture{Pos: at, Image: spans[0].Inset.Image}
		if title := spans[0].Text; title != "" {
			picture.Caption = ParseSpans(title, at, r.mode, r.problems)
		}
		return append(blocks, picture)
	case spans[0].Text == "[TOC]" && spans[0].Marks == 0:
		r.contents++
		return blocks
	}
	return append(blocks, &doc.Paragraph{Pos: at, Spans: spans})
}

// ParseSpans reads one line that may hold expressions and icons, and no other markup.
func ParseSpans(text string, at diag.Pos, mode Mode, problems *diag.List) []doc.Span {
	r := reader{source: text, mode: mode, problems: problems, cursor: cursor{Pos: at, fixed: true}}
	r.mask()
	return r.stretchSpans(stretch{stop: len(text)})
}

func firstParagraph(blocks []doc.Block) *doc.Paragraph {
	if len(blocks) == 0 {
		return nil
	}
	paragraph, _ := blocks[0].(*doc.Paragraph)
	return paragraph
}

// onlyAnchors reports whether a paragraph prints nothing.
func onlyAnchors(spans []doc.Span) bool { return !slices.ContainsFunc(spans, prints) }

func heading(blocks []doc.Block, at diag.Pos, level int, spans []doc.Span) []doc.Block {
	if len(spans) == 0 {
		return blocks
	}
	heading := &doc.Heading{Pos: at, Level: level, Spans: spans}
	if last := spans[len(spans)-1]; last.Kind == doc.Anchor {
		heading.ID, heading.Spans = last.Text, spans[:len(spans)-1]
	}
	// An anchor on the line above is meant for the heading, on whatever page that lands.
	if above := firstParagraph(blocks[max(0, len(blocks)-1):]); above != nil && onlyAnchors(above.Spans) {
		heading.Spans = append(heading.Spans, above.Spans...)
		blocks = blocks[:len(blocks)-1]
	}
	return append(blocks, heading)
}

func (r *reader) code(blocks []doc.Block, at diag.Pos, node *ast.CodeBlock) []doc.Block {
	code := strings.TrimRight(node.Value.Str(r.sourceBytes()), "\n")
	switch language := node.Info.Str(r.sourceBytes()); {
	case r.homebrewery && len(blocks) == 0 && r.depth == 1 && (language == "css" || language == "metadata"):
		return blocks // the brew's own settings
	case r.homebrewery && code == "": // its older column break
		return append(blocks, &doc.Break{Pos: at, Column: true})
	case node.CodeBlockKind == ast.CodeBlockKindIndented && r.depth == 1 && isIndentedList(code):
		inner := reader{source: code, mode: r.mode, problems: r.problems, depth: r.depth, cursor: cursor{Pos: at, fixed: true}}
		inner.mask()
		return append(blocks, inner.read()...)
	case (language == "{=latex}" || language == "{=tex}") && breakCommands[code] != "":
		return append(blocks, &doc.Break{Pos: at, Column: breakCommands[code] == "column"})
	}
	return append(blocks, &doc.Code{Pos: at, Text: code})
}

var listItem = lazy.Regexp(`^(?:[-*+]|\d+[.)]) +\S`)

// isIndentedList reports whether what CommonMark takes for code is only a list that was typed too far in.
func isIndentedList(code string) bool {
	margin := len(code) - len(strings.TrimLeft(code, " \t"))
	for line := range strings.Lines(code) {
		words := strings.TrimLeft(line, " \t\n")
		if words != "" && len(line)-len(words) <= margin && !listItem().MatchString(words) {
			return false
		}
	}
	return margin <= 3 // any further in, it would be code again
}

var callout = lazy.Regexp(`^\[!([\w-]+)(?:\|[^\]]*)?\][+-]?`)

// quote reads a quotation, or one of Obsidian's and GitHub's callouts.
func (r *reader) quote(at diag.Pos, node *ast.Blockquote) doc.Block {
	var marker []string
	if first, ok := node.FirstChild().(*ast.Paragraph); ok {
		line := first.Source()[0]
		marker = callout().FindStringSubmatch(r.source[line.Start:line.Stop])
	}
	r.inline.keepLine = marker != nil
	blocks := r.children(node)
	first := firstParagraph(blocks)
	if marker == nil || first == nil || !strings.HasPrefix(first.Spans[0].Text, marker[0]) {
		return &doc.Quote{Pos: at, Blocks: blocks}
	}
	kind := strings.ToLower(marker[1])
	box := &doc.Box{Pos: at, Name: cmp.Or(boxNames[kind], "note"), Title: cutPrefix(first.Spans, len(marker[0])), Blocks: blocks[1:]}
	if end := slices.IndexFunc(box.Title, func(s doc.Span) bool { return s.Kind == doc.LineBreak }); end >= 0 {
		text := box.Title[end+1:]
		box.Title, box.Blocks = box.Title[:end:end], append(r.paragraph(nil, text[0].Pos, text), box.Blocks...)
	}
	if len(box.Title) == 0 && box.Name == "note" {
		box.Title = []doc.Span{{Pos: at, Text: strings.ToUpper(kind[:1]) + kind[1:]}}
	}
	return box
}

// boxNames gives the box for what other tools call a callout or a class.
var boxNames = map[string]string{
	"note": "note", "example": "example", "aside": "aside", "sidebar": "aside", "wide": "wide", "secret": "secret",
	"descriptive": "read-aloud", "read-aloud": "read-aloud", "readaloud": "read-aloud", "monster": "statblock", "statblock": "statblock",
}

// cutPrefix removes so many bytes, and the space after them, from the first span.
func cutPrefix(spans []doc.Span, length int) []doc.Span {
	if spans[0].Text = strings.TrimLeft(spans[0].Text[length:], " "); spans[0].Text == "" {
		return spans[1:]
	}
	return spans
}

func (r *reader) list(blocks []doc.Block, at diag.Pos, node *ast.List) []doc.Block {
	list := &doc.List{Pos: at, Ordered: node.IsOrdered(), Start: node.Start, Tight: node.IsTight, Items: make([]doc.Item, 0, node.ChildCount())}
	contents := r.contents
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		item := doc.Item{Pos: r.pos(child.Pos()), Blocks: r.children(child)}
		if first := firstParagraph(item.Blocks); first != nil && first.Spans[0].Marks == 0 && first.Spans[0].Kind == doc.Words {
			if box := first.Spans[0].Text; strings.HasPrefix(box, "[") && slices.Contains([]string{"[ ] ", "[x] ", "[X] "}, (box + "    ")[:4]) {
				item.Task, item.Done = true, box[1] != ' '
				first.Spans = cutPrefix(first.Spans, len("[ ]"))
				if len(first.Spans) == 0 {
					item.Blocks = item.Blocks[1:]
				}
			}
		}
		list.Items = append(list.Items, item)
	}
	if len(list.Items) == 1 { // kramdown's "- TOC {:toc}", whose braces some converters drop
		only := firstParagraph(list.Items[0].Blocks)
		if r.contents > contents || r.mode == Foreign && len(list.Items[0].Blocks) == 1 && only != nil && doc.Plain(only.Spans) == "TOC" {
			return blocks
		}
	}
	return append(blocks, list)
}

func (r *reader) definitions(blocks []doc.Block, at diag.Pos, node *extended.DefinitionList) []doc.Block {
	list := &doc.Definitions{Pos: at}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if _, isTerm := child.(*extended.DefinitionTerm); isTerm {
			list.Entries = append(list.Entries, doc.Definition{Term: r.spans(child)})
			continue
		}
		if list.Entries == nil {
			list.Entries = []doc.Definition{{}}
		}
		entry := &list.Entries[len(list.Entries)-1]
		entry.Blocks = append(entry.Blocks, r.children(child)...)
	}
	return append(blocks, list)
}

// define adds an entry to the definitions that end blocks, or starts some.
func define(blocks []doc.Block, at diag.Pos, entry doc.Definition) []doc.Block {
	if len(blocks) > 0 {
		if list, ok := blocks[len(blocks)-1].(*doc.Definitions); ok {
			list.Entries = append(list.Entries, entry)
			return blocks
		}
	}
	return append(blocks, &doc.Definitions{Pos: at, Entries: []doc.Definition{entry}})
}
