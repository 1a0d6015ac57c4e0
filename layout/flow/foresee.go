package flow

import (
	"strings"

	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// Foresee estimates how many pages blocks will fill, in a small part of the time
// that Pages takes. It errs low: text is taken to be narrow, and columns full.
func Foresee(sheet *style.Sheet, master Master, blocks []doc.Block) int {
	b := newBook(Env{Sheet: sheet}, master)
	if b.checkRoom() != nil {
		return 1
	}
	g := gauge{b.newSetter(0, 0).look, b.columnWidth(b.area.W), b.area.H}
	page := g.room * length(b.Columns)
	var filled length
	var end length // what a break that is waiting for more text would fill up
	for _, block := range blocks {
		switch cut, ok := block.(*doc.Break); {
		case ok && cut.Column:
			end = max(end, g.room)
		case ok:
			end = page
		case shows(block):
			if end > 0 {
				filled, end = (filled+end-1)/end*end, 0
			}
			filled += g.block(block)
		}
	}
	return max(int((filled+page-1)/page), 1)
}

// A gauge finds about how much of a column blocks take, without setting them.
type gauge struct {
	*look
	width, room length
}

func (g gauge) blocks(blocks []doc.Block) (height length) {
	for _, block := range blocks {
		height += g.block(block)
	}
	return height
}

func (g gauge) block(block doc.Block) (height length) {
	switch b := block.(type) {
	case *doc.Paragraph:
		look := g.body
		if b.Style != "" {
			look = g.get(b.Style)
		}
		if look.Indent > 0 { // which takes the place of space
			return g.lines(b.Spans, look)
		}
		return g.lines(b.Spans, look) + g.spacing(look.Above, look.Below)
	case *doc.Heading:
		look := g.get(headingStyle(b.Level + 1)) // it may be set a level down
		return g.lines(b.Spans, look) + g.spacing(look.Above, look.Below)
	case *doc.Code:
		return length(strings.Count(b.Text, "\n")+1) * g.get("code").Leading
	case *doc.Rule:
		return g.spacing(g.get("rule").Above, g.get("rule").Below)
	case *doc.Picture:
		return g.image(b.Image, g.room*2/3).H + g.lines(b.Caption, g.get("caption"))
	case *doc.List:
		return g.list(b)
	case *doc.Table:
		return g.table(b)
	case *doc.Box:
		return g.box(b)
	case Figure:
		return g.placed(b.Placement(), 0)
	}
	for children := range doc.Children(block) {
		height += g.blocks(children)
	}
	return height
}

// spacing allows for a neighbour that shares it, and for the top of a column, which has none.
func (g gauge) spacing(above, below length) length { return min(max(above, below, 0), g.room) / 2 }

// advance returns the width of text on one line. Book faces take 0.4 to 0.5 em to
// a letter, and Chinese, Japanese and Korean a whole one.
func advance(text string, look *style.Block) length {
	const firstWide = 0x3000
	var eighths length
	for _, r := range text {
		eighths += 3
		if r >= firstWide {
			eighths += 4
		}
	}
	return eighths * look.Size / 8
}

func (g gauge) lines(spans []doc.Span, look *style.Block) (height length) {
	var run length // since the last forced break
	pitch := look.Leading
	endLine := func() {
		if run > 0 {
			height += max((run+g.width/2)/g.width, 1) * pitch
		}
		run, pitch = 0, look.Leading
	}
	for i := range spans {
		switch span := &spans[i]; {
		case span.Kind == doc.Words:
			run += advance(span.Text, look)
		case span.Kind == doc.LineBreak:
			run++
			endLine()
		case span.Kind == doc.Icon:
			run += look.Size
		case span.Kind == doc.InlineImage:
			size := g.image(span.Inset.Image, g.room/3)
			run += size.W * size.H / max(look.Leading, 1)
			if run < g.width {
				pitch = max(pitch, size.H)
			}
		case span.Kind == doc.Footnote:
			note := g
			note.look = g.within("footnote", g.get("footnote"))
			height += note.blocks(span.Inset.Note)
		case isRuledLines(*span):
			height += length(span.Inset.Blank.Lines) * g.get("blank").Leading
		case span.Kind == doc.Blank:
			run += length(max(span.Inset.Blank.Boxes, 1)) * look.Size
		}
	}
	endLine()
	return height
}

func (g gauge) image(image *doc.Image, tallest length) style.Size {
	if image.Form == nil {
		return style.Size{W: g.body.Size, H: g.body.Leading}
	}
	return sizeWithin(image, g.width, tallest)
}

// folded returns the height of so many rows if they stand side by side as often as they can.
func (g gauge) folded(height length, rows int, widest length) length {
	return height / length(max(foldParts(rows, g.width/(widest+2*g.body.Size)), 1))
}

// widthOf returns that of blocks on one line.
func widthOf(blocks []doc.Block, look *style.Block) (width length) {
	if p := doc.OnlyParagraph(blocks); p != nil {
		for i := range p.Spans {
			width += advance(p.Spans[i].Text, look)
		}
	}
	return width
}

// tight is like blocks, where a lone paragraph has no space round it.
func (g gauge) tight(blocks []doc.Block) length {
	if p := doc.OnlyParagraph(blocks); p != nil {
		return g.lines(p.Spans, g.body)
	}
	return g.blocks(blocks)
}

func (g gauge) list(list *doc.List) (height length) {
	var widest length
	for _, item := range list.Items {
		height += max(g.tight(item.Blocks), g.body.Leading)
		widest = max(widest, widthOf(item.Blocks, g.body))
		if !list.Tight || len(item.Blocks) > 1 {
			widest = g.width
		}
	}
	return g.folded(height, len(list.Items), widest)
}

// table takes a row to be as high as its cells would be on average, at equal widths.
func (g gauge) table(table *doc.Table) (height length) {
	look, cell := g.get("table-cell"), g
	cell.look = g.within("table", look)
	padding := cellPadding(look)
	var widest length
	for _, rows := range [...][]doc.Row{table.Head, table.Body} {
		for _, row := range rows {
			count := length(max(len(row.Cells), 1))
			cell.width = max(g.width/count, 1)
			var heights, width length
			for i := range row.Cells {
				heights += cell.tight(row.Cells[i].Blocks)
				width += widthOf(row.Cells[i].Blocks, look) + padding.Left + padding.Right
			}
			height += max(heights/count, look.Leading) + padding.Top + padding.Bottom
			widest = max(widest, width)
		}
	}
	return g.folded(height, len(table.Body), widest)
}

func (g gauge) box(box *doc.Box) length {
	switch design := box.Design.(type) {
	case Frame:
		g.look = g.within(box.Name, design.Text())
		return g.placed(design.Placement(), g.blocks(box.Blocks)+g.lines(box.Title, g.body))
	case Figure: // its template may set the text in any way
		return g.placed(design.Placement(), min(g.blocks(box.Blocks)/2, g.room))
	}
	if box.Name == "side-by-side" || box.Name == "aside" {
		return g.blocks(box.Blocks) / 2
	}
	return g.blocks(box.Blocks)
}

func (g gauge) placed(placement Placement, content length) length {
	return max(content, min(placement.Least, g.room)) + g.spacing(placement.Above, placement.Below)
}
