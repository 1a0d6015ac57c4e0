package flow

import (
	"slices"

	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
	"kitpress/layout/words"
)

// table sets a table at the setter's width, whatever that takes.
func (s setter) table(g *grid) {
	fits := s.tighten(g, s.width)
	s.cramped = s.cramped || !fits
	if fits || len(g.columns) == 1 {
		s.fittedTable(g)
		return
	}
	s.tooWide = true
	for _, part := range g.columnGroups(s.width) {
		group := s.newGrid(part)
		s.tighten(group, s.width)
		s.fittedTable(group)
	}
}

func (s setter) fittedTable(g *grid) {
	look, start := s.get("table"), len(s.g.strips)
	above, below := look.Above, look.Below
	if s.stats {
		above, below = above/3, below/2
	}
	s.g.skipBlock(above)
	s.tableCaption(g.Table)
	if parts := s.sideBySide(g); parts > 1 {
		s.foldedRows(g, parts)
	} else if len(g.columns) > 0 {
		width, need := s.width, total(g.columns, most)
		if loose := max(need*3/2, width/2); s.paged && width > widestLoose*s.body.Size && loose < width*3/4 {
			width = loose
		}
		s.rows(g, g.edges(width), g.head, len(g.rows))
	}
	s.tableKey(g.Table)
	s.together(start, inBox)
	if heightOf(s.g.strips[start:]) <= s.room/3 { // a tall one is not worth a large hole
		s.together(start, inTable)
	}
	s.g.skip(below)
	s.fillWidth()
}

func (s setter) tableCaption(table *doc.Table) {
	if len(table.Caption) == 0 {
		return
	}
	look := s.get("table-caption")
	in := s.inline(table.Caption, &look.Text, table.Pos)
	if label := s.find("table-label"); label != nil && s.tables[table] != "" {
		number := words.For(s.Sheet.Language).Numbered("table_n", s.tables[table])
		in.spans = slices.Insert(in.spans, 0, text.Span{Text: number + "\u2002", Style: &label.Text, Pos: table.Pos})
	}
	p, start := s.prepare(in, s.options(look)), len(s.g.strips)
	s.addLines(p.lines(text.Measure{Width: s.width}), p.marks, table.Pos)
	s.together(start, never)
	s.g.skip(look.Below)
	s.g.hold(never)
}

// rows sets the head and some rows of the body, under which the head is repeated.
func (s setter) rows(g *grid, edges []length, from, to int) {
	stroke := s.get("table").Rule
	top, under := stroke, s.get("table-head").Rule
	if head := s.get("table-head"); g.head > 0 && (!head.Fill.IsNone() || head.Marker == "open") {
		top = style.Stroke{}
	}
	x, width := s.x, edges[len(edges)-1]
	// Without a head, it hangs from the rule of a heading instead of doubling that.
	hangs := g.head == 0 && width == s.width && s.underRule()
	if hangs {
		s.g.space = 0
	}
	head := &band{}
	if g.head > 0 {
		head = s.rowBand(g, edges, 0, g.head, false)
	} else {
		under = style.Stroke{}
	}
	repeats := head.height <= s.room/4
	f := &frame{top: top.Width, bottom: stroke.Width, resume: top.Width, suspend: stroke.Width}
	if repeats {
		f.top += head.height + under.Width
		f.resume = f.top
		for _, lane := range head.lanes {
			s.g.marks = append(s.g.marks, marksOf(lane.strips)...)
		}
	}
	if hangs {
		f.top = 0
	}
	f.draw = func(part framePart) (items canvas.List) {
		if !hangs || part.Part&Last != 0 {
			items = across(nil, x, top.Width/2, width, top)
		}
		if repeats {
			items = head.paint(items, style.Point{Y: top.Width})
			items = across(items, x, f.top-under.Width/2, width, under)
		}
		foot := stroke
		if part.Part&First != 0 { // a lighter rule says that more follows
			foot.Width /= 3
		}
		return across(items, x, part.height-stroke.Width+foot.Width/2, width, foot)
	}
	s.g.open(f)
	if !repeats {
		s.addBand(head, inTable)
	}
	stripe := !g.tinted && to-from > 2
	starts := make([]int, 0, to-from+1)
	for r := from; r < to; {
		end := g.bandEnd(r)
		if r > from && g.isBanner(r-1) {
			s.g.hold(never)
		}
		starts = append(starts, len(s.g.strips))
		s.addBand(s.rowBand(g, edges, r, end, stripe && len(starts)%2 == 1), inTable+untidy)
		r = end
	}
	s.holdEndRows(append(starts, len(s.g.strips)))
	s.g.close()
}

// holdEndRows keeps a row or two from standing alone at either end of a table, unless
// they are deep enough to. starts has the first strip of each row, and the end of the last.
func (s setter) holdEndRows(starts []int) {
	const fewestLines = 5
	rows, enough := len(starts)-1, fewestLines*s.get("table-cell").Leading
	hold := func(row int, alone []strip, costs [2]cost) {
		var height length
		for i := range alone {
			height += alone[i].height
		}
		c := costs[0]
		if height >= enough {
			c = costs[1]
		}
		if first := &s.g.strips[starts[row]]; first.cost != forced {
			first.cost = max(first.cost, c)
		}
	}
	for i, costs := range [...][2]cost{{kept, inTable}, {inTable + inBox, free}} {
		if n := i + 1; n < rows {
			hold(n, s.g.strips[starts[0]:starts[n]], costs)
			hold(rows-n, s.g.strips[starts[rows-n]:], costs)
		}
	}
}

// bandEnd returns the first row after r that no cell from above reaches.
func (g *grid) bandEnd(r int) int {
	end := r + 1
	for ; g.spans && r < end; r++ {
		for _, cell := range g.rows[r].cells {
			end = max(end, r+cell.down)
		}
	}
	return end
}

// isBanner reports whether a row heads the rows under it: only its first cell has words.
func (g *grid) isBanner(r int) bool {
	cells := g.rows[r].cells
	return len(g.columns) > 1 && len(cells) > 0 && len(cells[0].Blocks) > 0 &&
		!slices.ContainsFunc(cells[1:], func(cell gridCell) bool { return len(cell.Blocks) > 0 }) &&
		(cells[0].across == len(g.columns) || isEmphasised(cells[0].Cell))
}

func isEmphasised(cell *doc.Cell) bool {
	p, ok := at(cell.Blocks, 0).(*doc.Paragraph)
	return ok && allMarked(p.Spans, doc.Bold|doc.Italic)
}

func isTable(block doc.Block) bool {
	switch block.(type) {
	case *doc.Table, *grid:
		return true
	}
	return false
}

// A paintedCell is a cell with a fill or an outline of its own.
type paintedCell struct {
	style.Rect
	look *style.Block
	tint bool
}

// rowBand sets rows that stand or fall together.
func (s setter) rowBand(g *grid, edges []length, from, to int, striped bool) *band {
	rows, inHead := g.rows[from:to], from < g.head
	width, plain := edges[len(edges)-1], s.get("table-cell")
	b := &band{pos: rows[0].Pos, padding: plain.Padding.Top, lanes: make([]lane, 0, len(rows)*len(rows[0].cells))}
	tops := make([]length, len(rows)+1)
	for r, row := range rows {
		tops[r+1] = max(tops[r+1], tops[r]+plain.Leading/2)
		first := len(b.lanes)
		var baseline length
		for c := range row.cells {
			cell := &row.cells[c]
			padding := cell.look.Padding
			left, room := s.cellPlace(cell, edges)
			strips := s.cellStrips(cell, max(room-padding.Left-padding.Right, 1), row.Row)
			b.lanes = append(b.lanes, lane{style.Point{X: left + padding.Left, Y: tops[r] + padding.Top}, strips})
			if len(strips) > 0 && strips[0].line != nil {
				baseline = max(baseline, padding.Top+strips[0].baseline)
			}
		}
		for c, cell := range row.cells {
			lane := &b.lanes[first+c]
			if len(lane.strips) > 0 && lane.strips[0].line != nil {
				lane.at.Y = tops[r] + baseline - lane.strips[0].baseline
			}
			tops[r+cell.down] = max(tops[r+cell.down], lane.at.Y+max(heightOf(lane.strips), cell.look.Leading)+cell.look.Padding.Bottom)
		}
		if r == 0 {
			b.baseline = baseline
		}
	}
	b.height, b.edges = tops[len(rows)], tops[1:len(rows)]

	var painted []paintedCell
	var rules []style.Rect // between rows, and not through a cell that spans them
	lanes := b.lanes
	for r, row := range rows {
		for _, cell := range row.cells {
			left, room := s.cellPlace(&cell, edges)
			area := style.Rect{X: left, Y: tops[r], W: room, H: tops[r+cell.down] - tops[r]}
			if inHead { // heads sit on the rule under them
				lanes[0].at.Y = area.Y + area.H - cell.look.Padding.Bottom - heightOf(lanes[0].strips)
			}
			lanes = lanes[1:]
			if cell.Tint != "" || !cell.look.Fill.IsNone() && (cell.across > 1 || !inHead) {
				painted = append(painted, paintedCell{area, cell.look, cell.Tint != "" && !inHead})
			}
			if r > 0 && !inHead {
				rules = append(rules, area)
			}
		}
	}
	var background style.Color
	if inHead {
		background = s.get("table-head").Fill
	} else if striped {
		background = s.get("table-stripe").Fill
	}
	if !inHead && from > g.head {
		rules = append(rules, style.Rect{X: s.x, W: width})
	}
	b.behind = cellBackgrounds(style.Rect{X: s.x, W: width, H: b.height}, background, painted, rules, plain.Rule)
	return b
}

func cellBackgrounds(whole style.Rect, background style.Color, painted []paintedCell, rules []style.Rect, stroke style.Stroke) func(canvas.List, style.Point, length, length) canvas.List {
	return func(items canvas.List, at style.Point, from, to length) canvas.List {
		items = fill(items, style.Rect{X: at.X + whole.X, Y: at.Y + from, W: whole.W, H: to - from}, background)
		for _, cell := range painted {
			top, bottom := max(cell.Y, from), min(cell.Y+cell.H, to)
			if r := (style.Rect{X: at.X + cell.X, Y: at.Y + top, W: cell.W, H: bottom - top}); r.H > 0 && cell.tint {
				items = tintPatch(items, r.Inset(style.AllSides(cell.look.Size/7)), cell.look)
			} else if r.H > 0 {
				items = fill(items, r, cell.look.Fill)
			}
		}
		for _, r := range rules {
			if from <= r.Y && r.Y < to {
				items = across(items, at.X+r.X, at.Y+r.Y, r.W, stroke)
			}
		}
		return items
	}
}

func tintPatch(items canvas.List, r style.Rect, look *style.Block) canvas.List {
	return outline(fill(items, r, look.Fill), r, look.Rule)
}

// cellPlace returns a cell's left edge and its width.
func (s setter) cellPlace(cell *gridCell, edges []length) (left, width length) {
	left, right := edges[cell.column], edges[cell.column+cell.across]
	if words.RightToLeft(s.Sheet.Language) {
		return s.x + edges[len(edges)-1] - right, right - left
	}
	return s.x + left, right - left
}

func (s setter) cellStrips(cell *gridCell, width length, row *doc.Row) []strip {
	if !cell.simple {
		s = s.inCell(cell, width)
		s.blocks(cell.Blocks)
		return s.g.finish()
	}
	lines := cell.text.lines(text.Measure{Width: width})
	s.g, s.x = &galley{strips: make([]strip, 0, len(lines))}, 0
	s.addLines(lines, cell.text.marks, row.Pos)
	return s.g.finish()
}

// sideBySide returns into how many parts a long, narrow table is folded.
func (s setter) sideBySide(g *grid) int {
	body := len(g.rows) - g.head
	if !s.paged || g.spans || len(g.columns) == 0 || body < 12 {
		return 1
	}
	gap := s.body.Size
	return foldParts(body, (s.width+gap)/(total(g.columns, most)+gap))
}

// foldedRows sets the body in parts side by side, no taller than a column at a time.
func (s setter) foldedRows(g *grid, parts int) {
	gap, cell := s.body.Size, s.get("table-cell")
	edges := g.edges((s.width+gap)/length(parts) - gap)
	padding := cellPadding(cell)
	fit := int(s.room/(cell.Leading+padding.Top+padding.Bottom+1)) - g.head - 4
	s.fold(len(g.rows)-g.head, parts, fit, gap, s.get("table").Below, func(part setter, from, to int) {
		part.rows(g, edges, g.head+from, g.head+to)
	})
}
