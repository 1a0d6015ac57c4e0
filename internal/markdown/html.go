package markdown

import (
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/lazy"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

func (n *nest) html(node *htmlNode) {
	for _, part := range node.parts {
		switch {
		case part.name == "":
			at := n.pos(part.content.start)
			if n.innermost("td", "th") >= 0 {
				n.blocks = append(n.blocks, n.cellBlocks(part.content)...)
			} else {
				n.blocks = n.paragraph(n.blocks, at, n.stretchSpans(part.content))
			}
		case part.closing:
			n.close(part.name)
		default:
			n.element(part)
		}
	}
}

func (r *reader) unclosedComment(offset int) {
	r.problems.Add(diag.Errorf(r.pos(offset), "this comment never ends, so it would hide all that follows").Hintf("end it with -->"))
}

// within closes all inside the innermost element of some names, as HTML lets
// writers leave end tags out, and returns that element or nil.
func (n *nest) within(names ...string) *container {
	index := n.innermost(names...)
	if index < 0 {
		return nil
	}
	n.closeDownTo(index + 1)
	return &n.open[index]
}

var (
	textAlign = lazy.Regexp(`text-align\s*:\s*(\w+)`)
	pageBreak = lazy.Regexp(`break-(?:after|before)\s*:\s*(?:always|page)`)
	aligns    = map[string]style.Align{"left": style.AlignLeft, "center": style.AlignCenter, "right": style.AlignRight}
)

func (t tag) align() style.Align {
	if t.name == "center" {
		return style.AlignCenter
	}
	if found := textAlign().FindStringSubmatch(t.attribute("style")); found != nil {
		return aligns[found[1]]
	}
	return aligns[strings.ToLower(t.attribute("align"))]
}

func (t tag) number(key string, most int) int {
	number, _ := strconv.Atoi(t.attribute(key))
	return min(max(number, 0), most)
}

// element opens an element that shapes blocks.
func (n *nest) element(part htmlPart) {
	if last := len(n.open) - 1; last >= 0 && n.open[last].name == "p" {
		n.pop()
	}
	at := n.pos(part.content.start)
	if len(part.attributes) > 0 && pageBreak().MatchString(part.attribute("style")) {
		n.blocks = append(n.blocks, &doc.Break{Pos: at})
	}
	c := container{name: part.name}
	switch part.name {
	case "hr":
		n.blocks = append(n.blocks, &doc.Rule{Pos: at})
		return
	case "pre":
		n.blocks = append(n.blocks, &doc.Code{Pos: at, Text: part.code})
		return
	case "col", "colgroup", "link", "meta":
		return
	case "h1", "h2", "h3", "h4", "h5", "h6":
		c.finish = func(outer, inner []doc.Block) []doc.Block {
			spans, rest := leadingSpans(inner)
			return append(heading(outer, at, int(part.name[1]-'0'), spans), rest...)
		}
	case "blockquote":
		c.finish = func(outer, inner []doc.Block) []doc.Block { return append(outer, &doc.Quote{Pos: at, Blocks: inner}) }
	case "details", "aside":
		box, contents := &doc.Box{Pos: at, Name: map[string]string{"details": "note", "aside": "aside"}[part.name]}, n.contents
		r := n.reader
		c.box, c.finish = box, func(outer, inner []doc.Block) []doc.Block {
			if len(inner) == 0 && r.contents > contents { // it held only a web page's contents
				if anchors := slices.DeleteFunc(box.Title, prints); len(anchors) > 0 {
					return append(outer, &doc.Paragraph{Pos: at, Spans: anchors})
				}
				return outer
			}
			return inBox(box)(outer, inner)
		}
	case "summary":
		if details := n.within("details"); details != nil {
			c.finish = intoSpans(&details.box.Title)
		}
	case "figcaption":
		if len(n.blocks) > 0 {
			if picture, ok := n.blocks[len(n.blocks)-1].(*doc.Picture); ok {
				c.finish = intoSpans(&picture.Caption)
			}
		}
	case "ul", "ol", "li", "dt", "dd":
		n.listElement(&c, part.tag, at)
	case "table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th":
		n.tableElement(&c, part.tag, at)
	}
	if c.finish == nil {
		c.finish = n.styled(part.tag, at)
	}
	n.push(part.content.start, c)
	if id := part.attribute("id"); id != "" && c.table == nil && c.list == nil && part.name != "tr" {
		n.blocks = append(n.blocks, &doc.Paragraph{Pos: at, Spans: []doc.Span{{Pos: at, Kind: doc.Anchor, Text: id}}})
	}
}

// styled is the finish of an element that only has classes or an alignment.
func (r *reader) styled(element tag, at diag.Pos) func(outer, inner []doc.Block) []doc.Block {
	return func(outer, inner []doc.Block) []doc.Block {
		for _, block := range inner {
			if paragraph, ok := block.(*doc.Paragraph); ok && paragraph.Align == style.AlignStart {
				paragraph.Align = element.align()
			}
		}
		return r.classes(at, strings.Fields(element.attribute("class")))(outer, inner)
	}
}

// leadingSpans returns the text of the paragraphs that start blocks, and the other blocks.
func leadingSpans(blocks []doc.Block) (spans []doc.Span, rest []doc.Block) {
	for ; firstParagraph(blocks) != nil; blocks = blocks[1:] {
		paragraph := firstParagraph(blocks)
		if !onlyAnchors(spans) {
			spans = append(spans, doc.Span{Pos: paragraph.Pos, Text: " "})
		}
		spans = append(spans, paragraph.Spans...)
	}
	return spans, blocks
}

func intoSpans(target *[]doc.Span) func(outer, inner []doc.Block) []doc.Block {
	return func(outer, inner []doc.Block) []doc.Block {
		spans, rest := leadingSpans(inner)
		*target = append(*target, spans...)
		return append(outer, rest...)
	}
}

func (n *nest) listElement(c *container, element tag, at diag.Pos) {
	switch element.name {
	case "ul", "ol":
		list := &doc.List{Pos: at, Ordered: element.name == "ol", Start: max(element.number("start", 1e9), 1), Tight: true}
		c.list, c.finish = list, func(outer, stray []doc.Block) []doc.Block {
			if last := len(list.Items) - 1; last >= 0 {
				list.Items[last].Blocks = append(list.Items[last].Blocks, stray...)
				return append(outer, list)
			}
			return append(outer, stray...)
		}
	case "li":
		if parent := n.within("ul", "ol"); parent != nil {
			list := parent.list
			c.finish = func(stray, inner []doc.Block) []doc.Block {
				if last := len(list.Items) - 1; last >= 0 { // a sub-list between items
					list.Items[last].Blocks = append(list.Items[last].Blocks, stray...)
					stray = nil
				}
				list.Items = append(list.Items, doc.Item{Pos: at, Blocks: append(stray, inner...)})
				return nil
			}
		}
	case "dt":
		n.within("dl")
		c.finish = func(outer, inner []doc.Block) []doc.Block {
			term, rest := leadingSpans(inner)
			return define(outer, at, doc.Definition{Term: term, Blocks: rest})
		}
	case "dd":
		n.within("dl")
		c.finish = func(outer, inner []doc.Block) []doc.Block {
			if len(outer) > 0 {
				if list, ok := outer[len(outer)-1].(*doc.Definitions); ok {
					entry := &list.Entries[len(list.Entries)-1]
					entry.Blocks = append(entry.Blocks, inner...)
					return outer
				}
			}
			return append(outer, inner...)
		}
	}
}

func (n *nest) tableElement(c *container, element tag, at diag.Pos) {
	if element.name == "table" {
		table := &doc.Table{Pos: at}
		c.table, c.finish = table, func(outer, stray []doc.Block) []doc.Block {
			outer = append(outer, stray...)
			if len(table.Head)+len(table.Body) == 0 {
				return n.paragraph(outer, at, table.Caption)
			}
			finishHTMLTable(table)
			return append(outer, table)
		}
		return
	}
	index := n.innermost("table")
	if index < 0 {
		return
	}
	table, rows := n.open[index].table, &n.open[index].table.Body
	if n.innermost("thead") > index {
		rows = &table.Head
	}
	c.finish = unwrap
	switch element.name {
	case "caption":
		c.finish = intoSpans(&table.Caption)
	case "thead", "tbody", "tfoot":
		n.within("table")
	case "tr":
		n.within("table", "thead", "tbody", "tfoot")
		*rows = append(*rows, doc.Row{Pos: at})
	default:
		n.within("table", "thead", "tbody", "tfoot", "tr")
		if len(*rows) == 0 {
			*rows = append(*rows, doc.Row{Pos: at})
		}
		cell := doc.Cell{Header: element.name == "th"}
		if len(element.attributes) > 0 {
			cell.Align, cell.ColSpan, cell.RowSpan = element.align(), element.number("colspan", doc.MaxSpan), element.number("rowspan", doc.MaxSpan)
		}
		c.finish = func(outer, inner []doc.Block) []doc.Block {
			row := &(*rows)[len(*rows)-1]
			cell.Blocks = inner
			row.Cells = append(row.Cells, cell)
			return outer
		}
	}
}

func finishHTMLTable(table *doc.Table) {
	isData := func(cell doc.Cell) bool { return !cell.Header && isFilled(cell) }
	for inferred := len(table.Head) == 0; inferred && len(table.Body) > 1 && !slices.ContainsFunc(table.Body[0].Cells, isData); {
		table.Head = append(table.Head, table.Body[0])
		table.Body = table.Body[1:]
	}
	for _, row := range table.Head {
		for i := range row.Cells {
			row.Cells[i].Header = false
		}
	}
	findHeads(table)
}
