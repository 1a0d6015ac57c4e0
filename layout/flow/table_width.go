package flow

import (
	"math"
	"slices"

	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// Widths in ems.
const (
	longestWord    = 14 // a longer one, such as a web address, is cut before it may widen a table
	narrowestProse = 8  // a column of sentences is hard to read in less
	widestLoose    = 36 // in a wider column, a small table is not stretched to fill it
)

type gridColumn struct {
	align style.Align
	least length // holds its longest word
	easy  length // reads well
	most  length // wraps nothing
	mean  length // of its body's cells, unwrapped
}

func (g *grid) measureColumns(look *style.Block) {
	padding := look.Padding.Left + look.Padding.Right
	for i := range g.columns {
		g.columns[i] = gridColumn{align: g.columns[i].align, least: padding, most: padding}
	}
	for r, row := range g.rows {
		for _, cell := range row.cells {
			if c := &g.columns[cell.column]; cell.across == 1 {
				c.least, c.most = max(c.least, cell.least), max(c.most, cell.most)
				if r >= g.head {
					c.easy, c.mean = max(c.easy, min(cell.most, narrowestProse*look.Size+padding)), c.mean+cell.most
				}
			}
		}
	}
	for _, row := range g.rows {
		for _, cell := range row.cells {
			if cell.across > 1 {
				widen(g.columns[cell.column:][:cell.across], cell.least, least)
				widen(g.columns[cell.column:][:cell.across], min(cell.most, widestLoose*look.Size), most)
			}
		}
	}
	for i := range g.columns {
		c := &g.columns[i]
		c.mean /= length(max(len(g.rows)-g.head, 1))
		c.easy = max(min(c.easy, c.mean*3/2), c.least)
		c.most = max(c.most, c.easy)
		if c.mean == padding && c.most > padding { // a heading over empty cells: they are to be written in
			c.most = max(c.most, 2*narrowestProse*look.Size)
			c.mean = c.most
		}
	}
}

// A bound picks one of a column's widths.
type bound func(*gridColumn) *length

func least(c *gridColumn) *length { return &c.least }
func easy(c *gridColumn) *length  { return &c.easy }
func most(c *gridColumn) *length  { return &c.most }

func total(columns []gridColumn, of bound) (sum length) {
	for i := range columns {
		sum += *of(&columns[i])
	}
	return sum
}

// widen shares among columns what they lack of a spanning cell's width.
func widen(columns []gridColumn, need length, of bound) {
	if lack := need - total(columns, of); lack > 0 {
		for i := range columns {
			*of(&columns[i]) += lack/length(len(columns)) + 1
		}
	}
}

// suits reports whether the table reads well at a width.
func (g *grid) suits(width length) bool {
	return total(g.columns, least) <= width && total(g.columns, easy) <= width*9/8
}

// wrapsMuch reports whether most rows would wrap in several narrow columns at once.
func (g *grid) wrapsMuch(width, em length) bool {
	const fewestRows = 4
	wordy, need := length(0), length(0)
	for _, c := range g.columns {
		if c.mean > narrowestProse*em*7/8 {
			wordy++
		}
		need += max(c.mean, c.least)
	}
	return wordy > 1 && len(g.columns) > 2 && len(g.rows) >= fewestRows && need > width*6/5
}

// suitsColumn reports whether a table may stay in a column, perhaps with less padding.
func (s setter) suitsColumn(g *grid) bool {
	if g.wrapsMuch(s.width, s.get("table-cell").Size) {
		return false
	}
	if g.suits(s.width) {
		return true
	}
	saved := length(len(g.columns)) * s.get("table-cell").Padding.Left
	width := s.width + min(saved, s.width/6)
	// A long table that is both tight and wrapped is tiring.
	const longestCramped = 12
	return g.suits(width) && (len(g.rows) <= longestCramped || total(g.columns, most) <= width*5/4)
}

// tighten halves the padding and then shrinks the type until every word fits the
// width, and reports whether that was enough.
func (s setter) tighten(g *grid, width length) bool {
	if g.tightened { // for another width
		s.measureGrid(g, 1000, false)
	}
	if g.suits(width) {
		return true
	}
	s.measureGrid(g, 1000, true)
	need := total(g.columns, least)
	if need <= width {
		return true
	}
	floor := min(smallestText*1000/max(s.get("table-cell").Size, 1)+1, 1000)
	s.measureGrid(g, max(width*995/need, floor), true)
	return total(g.columns, least) <= width
}

// edges returns where each column starts, and where the last ends.
func (g *grid) edges(width length) []length {
	widths := make([]length, len(g.columns))
	switch {
	case g.even(widths, width):
	case total(g.columns, most) <= width:
		g.spread(widths, width)
	case total(g.columns, easy) <= width:
		g.share(widths, width, easy, most)
	case total(g.columns, least) <= width:
		g.share(widths, width, least, easy)
	default:
		need := total(g.columns, least)
		for i, c := range g.columns {
			widths[i] = c.least * width / need
		}
	}
	edges := make([]length, len(widths)+1)
	for i, w := range widths {
		edges[i+1] = edges[i] + w
	}
	edges[len(widths)] = width
	return edges
}

// even gives the centred columns of a matrix one width, if their heads can wrap to
// it, and reports whether it did.
func (g *grid) even(widths []length, width length) bool {
	var centred, need, others length
	for i, c := range g.columns {
		if c.align == style.AlignCenter && (i > 0 || g.tinted) {
			centred, need = centred+1, max(need, c.easy)
		} else {
			others += c.most
		}
	}
	if centred < 3 || centred < length(len(g.columns)-2) || others+centred*need > width {
		return false
	}
	each := min((width-others)/centred, max(need, width/length(len(g.columns))))
	for i, c := range g.columns {
		widths[i] = each
		if c.align != style.AlignCenter || i == 0 && !g.tinted {
			widths[i] = c.most * (width - centred*each) / others
		}
	}
	return true
}

// spread shares out room that no cell needs. A roll's number stays near its result.
func (g *grid) spread(widths []length, width length) {
	var all length
	for i, c := range g.columns {
		widths[i] = c.most
		if c.align == style.AlignCenter && i+1 < len(g.columns) && g.columns[i+1].align == style.AlignStart {
			widths[i] /= 5
		}
		all += widths[i]
	}
	spare := width - total(g.columns, most)
	for i, c := range g.columns {
		widths[i] = c.most + widths[i]*spare/max(all, 1)
	}
}

// share gives each column a width between two bounds. Widths in proportion to the
// square root of the text's length keep short entries on one line, and the table low.
func (g *grid) share(widths []length, width length, low, high bound) {
	fit := func(factor length) (sum length) {
		for i := range g.columns {
			c := &g.columns[i]
			weight := length(math.Sqrt(float64(c.mean))) + 1
			widths[i] = min(max(weight*factor/16, *low(c)), *high(c))
			sum += widths[i]
		}
		return sum
	}
	fits, tooMuch := length(0), 16*width
	for tooMuch-fits > 1 {
		if factor := (fits + tooMuch) / 2; fit(factor) <= width {
			fits = factor
		} else {
			tooMuch = factor
		}
	}
	fit(fits)
}

// extent returns the narrowest and the widest that blocks could usefully be set.
func (s setter) extent(blocks []doc.Block) (narrowest, widest length) {
	em := s.body.Size
	take := func(low, high length) { narrowest, widest = max(narrowest, low), max(widest, high) }
	for _, block := range blocks {
		switch b := block.(type) {
		case *doc.Paragraph:
			if p := s.prepare(s.inline(b.Spans, &s.body.Text, b.Pos), s.options(s.body)); p.Paragraph != nil {
				take(p.MinWidth, p.MaxWidth)
			}
			if slices.ContainsFunc(b.Spans, func(span doc.Span) bool { return span.Kind == doc.Blank && span.Inset.Blank.Boxes == 0 }) {
				take(0, 2*narrowestProse*em)
			}
		case *doc.List:
			for _, item := range b.Items {
				low, high := s.extent(item.Blocks)
				take(low+2*em, high+2*em)
			}
		case *doc.Picture:
			width := min(askedWidth(b.Image, s.width/2), s.width/2)
			take(min(width, narrowestProse*em), width)
		case *doc.Table:
			g := s.newGrid(b)
			take(total(g.columns, least), total(g.columns, most))
		default:
			take(narrowestProse*em, widestLoose*em)
		}
	}
	return narrowest, widest
}

// columnGroups parts a table that no page can hold into several, each of which
// repeats the first column if that leaves room.
func (g *grid) columnGroups(width length) []*doc.Table {
	var tables []*doc.Table
	repeat := g.columns[0].least <= width/3
	for from := 0; from < len(g.columns); {
		used, to := g.columns[from].least, from+1
		if from > 0 && repeat {
			used += g.columns[0].least
		}
		for ; to < len(g.columns) && used+g.columns[to].least <= width; to++ {
			used += g.columns[to].least
		}
		tables = append(tables, g.slice(from, to, from > 0 && repeat))
		from = to
	}
	tables[0].Caption, tables[len(tables)-1].Key = g.Caption, g.Key
	return tables
}

// slice returns the table of some columns.
func (g *grid) slice(from, to int, withFirst bool) *doc.Table {
	rows := make([]doc.Row, len(g.rows))
	for r, row := range g.rows {
		rows[r].Pos = row.Pos
		take := func(c gridCell, across int) {
			cell := *c.Cell
			cell.ColSpan, cell.RowSpan = across, c.down
			rows[r].Cells = append(rows[r].Cells, cell)
		}
		if withFirst && len(row.cells) > 0 && row.cells[0].column == 0 {
			take(row.cells[0], 1)
		}
		first, _ := slices.BinarySearchFunc(row.cells, from+1, func(c gridCell, end int) int { return c.column + c.across - end })
		for _, c := range row.cells[first:] {
			if c.column >= to {
				break
			}
			take(c, min(c.column+c.across, to)-max(c.column, from))
		}
	}
	return &doc.Table{Pos: g.Pos, Head: rows[:g.head], Body: rows[g.head:]}
}
