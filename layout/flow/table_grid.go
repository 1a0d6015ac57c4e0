package flow

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// widestSpan is the most columns that one cell may cover, as in HTML.
const widestSpan = 1000

// A grid is a table whose cells know their places, their looks and their widths.
type grid struct {
	*doc.Table
	rows      []gridRow
	head      int // how many rows
	columns   []gridColumn
	spans     bool // some cell covers several places
	tinted    bool
	tightened bool
}

type gridRow struct {
	*doc.Row
	cells []gridCell
}

type gridCell struct {
	*doc.Cell
	column, across, down int
	align                style.Align
	look                 *style.Block
	text                 prepared // if the cell is one paragraph, which is then shaped only once
	simple               bool
	least, most          length // with padding
}

func (s setter) newGrid(table *doc.Table) *grid {
	g := &grid{Table: table, head: len(table.Head), rows: make([]gridRow, 0, len(table.Head)+len(table.Body))}
	g.place(table.Head)
	g.place(table.Body)
	if g.head == len(g.rows) { // nothing to head
		g.head = 0
	}
	g.alignColumns()
	s.measureGrid(g, 1000, false)
	return g
}

// place gives each cell of the head or the body its column.
func (g *grid) place(rows []doc.Row) {
	var coveredUntil []int // for each column, the first row that is free again
	for r := range rows {
		row := gridRow{&rows[r], make([]gridCell, len(rows[r].Cells))}
		column := 0
		for c := range row.cells {
			cell := &rows[r].Cells[c]
			for column < len(coveredUntil) && coveredUntil[column] > r {
				column++
			}
			across, down := 1, min(max(cell.RowSpan, 1), len(rows)-r)
			for across < min(cell.ColSpan, widestSpan) && (column+across >= len(coveredUntil) || coveredUntil[column+across] <= r) {
				across++
			}
			for len(coveredUntil) < column+across {
				coveredUntil = append(coveredUntil, 0)
			}
			for i := range across {
				coveredUntil[column+i] = r + down
			}
			row.cells[c] = gridCell{Cell: cell, column: column, across: across, down: down}
			g.spans, g.tinted = g.spans || across > 1 || down > 1, g.tinted || cell.Tint != ""
			column += across
			// Columns that only the tail of a span reaches would stay empty.
			for len(g.columns) <= row.cells[c].column {
				g.columns = append(g.columns, gridColumn{})
			}
		}
		g.rows = append(g.rows, row)
	}
}

// A contentKind is what a cell holds, as far as alignment cares.
type contentKind uint8

const (
	nothing   contentKind = iota // empty, or a dash
	number                       // 12, +3, 1,500 gp, 25%
	rollRange                    // 01–05, 10+, 2d6
	token                        // a letter or two, a tick or an icon
	prose
	contentKinds
)

func kindOf(cell *doc.Cell) contentKind {
	if len(cell.Blocks) == 0 {
		return nothing
	}
	p, ok := cell.Blocks[0].(*doc.Paragraph)
	if !ok || len(cell.Blocks) > 1 {
		return prose
	}
	words := strings.TrimSpace(doc.Plain(p.Spans))
	switch {
	case words == "" && slices.ContainsFunc(p.Spans, func(span doc.Span) bool { return span.Kind == doc.Icon }):
		return token
	case strings.Trim(words, "-–—") == "":
		return nothing
	}
	return kindOfWords(words)
}

func kindOfWords(words string) contentKind {
	const longestUnit = 5 // letters, as in "miles" or "lb."
	figures := strings.TrimLeft(words, "+-−–±×$€£¥")
	unit := strings.TrimLeft(figures, "0123456789.,/½¼¾\u00a0\u202f")
	switch {
	case len(unit) == len(figures) || figures[0] == '/':
		if utf8.RuneCountInString(words) == 1 || len(words) == len("A, B") && words[1:3] == ", " {
			return token
		} else if isDie(words) {
			return rollRange
		}
		return prose
	case isDie(words):
		return rollRange
	case unit == "":
		return number
	case strings.Trim(unit, "0123456789-–—+ ,") == "":
		return rollRange
	case utf8.RuneCountInString(unit) <= longestUnit+1 && !strings.ContainsFunc(unit, unicode.IsDigit):
		return number
	}
	return prose
}

// alignColumns sets numbers to the right, rolls and ticks in the middle, and words at the start.
func (g *grid) alignColumns() {
	counts := make([][contentKinds]int, len(g.columns))
	tinted := make([]bool, len(g.columns))
	for r := range g.rows {
		for c := range g.rows[r].cells {
			cell := &g.rows[r].cells[c]
			cell.across = min(cell.across, len(g.columns)-cell.column)
			if r >= g.head && cell.across == 1 {
				counts[cell.column][kindOf(cell.Cell)]++
				tinted[cell.column] = tinted[cell.column] || cell.Tint != ""
			}
		}
	}
	scores := isScores(g.Table) && len(g.Body) == 1
	for i, count := range counts {
		figures := count[number] + count[rollRange]
		switch column := &g.columns[i]; {
		case scores || tinted[i]:
			column.align = style.AlignCenter
		case count[prose]*4 > figures+count[token] || figures+count[token] == 0 && !g.tinted:
		case i == 0 && len(counts) > 1 || count[rollRange] > 0 || count[token] >= figures:
			column.align = style.AlignCenter
		case i+1 < len(counts) && counts[i+1][prose] > counts[i+1][number]: // clear of the words that follow
			column.align = style.AlignCenter
		default:
			column.align = style.AlignRight
		}
	}
}

// cellLooks are the styles of a table's cells at one size.
type cellLooks struct {
	setter
	scale    length
	narrow   bool // padding is halved
	resolved map[string]*style.Block
}

// of returns a cell's look: that of its kind, and then of its tint.
func (l cellLooks) of(name, tint string) *style.Block {
	if look := l.resolved[name+tint]; look != nil {
		return look
	}
	look := *scaled(l.get(name), l.scale)
	look.Figures, look.Indent = style.Tabular, 0
	look.Above, look.Below = look.Leading/4, look.Leading/4
	if look.Align == style.AlignJustify {
		look.Align = style.AlignStart
	}
	look.Padding = cellPadding(&look)
	if l.narrow {
		look.Padding.Left, look.Padding.Right = max(look.Padding.Left/2, look.Size/5), max(look.Padding.Right/2, look.Size/5)
	}
	if extra := l.find(tint); extra != nil {
		look.Fill, look.Rule, look.Color, look.Weight, look.Italic = extra.Fill, extra.Rule, extra.Color, extra.Weight, extra.Italic
	}
	l.resolved[name+tint] = &look
	return &look
}

// cellPadding returns a style's own or, if it has none, enough to keep cells apart.
func cellPadding(look *style.Block) style.Sides {
	return cmp.Or(look.Padding, style.Sides{Top: look.Size / 6, Right: look.Size / 2, Bottom: look.Size / 6, Left: look.Size / 2})
}

// measureGrid shapes the cells at a scale, and finds what widths the columns need.
func (s setter) measureGrid(g *grid, scale length, narrow bool) {
	looks := cellLooks{s, scale, narrow, map[string]*style.Block{}}
	s.role, g.tightened = canvas.CellText, narrow
	for r := range g.rows {
		for c := range g.rows[r].cells {
			cell := &g.rows[r].cells[c]
			name, align := "table-cell", g.columns[cell.column].align
			banner := cell.across == len(g.columns) && cell.across > 1
			switch {
			case r < g.head && cell.across > 1:
				name, align = "table-group", style.AlignCenter
			case r < g.head:
				name = "table-head"
			case banner:
				name, align = "table-row-head", style.AlignStart
				if p, ok := at(cell.Blocks, 0).(*doc.Paragraph); !ok || len(doc.Plain(p.Spans)) > longestLeadIn {
					name = "table-cell"
				}
			case cell.Header:
				name = "table-row-head"
			}
			if cell.Align != style.AlignStart {
				align = cell.Align
			}
			s.checkTint(cell.Tint, g.rows[r].Pos)
			cell.look, cell.align = looks.of(name, cell.Tint), align
			s.measureCell(cell, g.rows[r].Row)
		}
	}
	g.measureColumns(looks.of("table-cell", ""))
}

func (s setter) measureCell(cell *gridCell, row *doc.Row) {
	cell.least, cell.most = 0, 0
	p, ok := at(cell.Blocks, 0).(*doc.Paragraph)
	cell.simple = len(cell.Blocks) == 0 || ok && len(cell.Blocks) == 1 && p.Style == "" && !slices.ContainsFunc(p.Spans, needsWidth)
	if !cell.simple {
		cell.least, cell.most = s.inCell(cell, s.width).extent(cell.Blocks)
	} else if p != nil {
		options := s.options(cell.look)
		options.Align = cell.align
		if p.Align != style.AlignStart {
			options.Align = p.Align
		}
		cell.text = s.prepare(s.inline(p.Spans, &cell.look.Text, p.Pos.Or(row.Pos)), options)
		if cell.text.Paragraph != nil {
			cell.least, cell.most = cell.text.MinWidth, cell.text.MaxWidth
		}
	}
	padding := cell.look.Padding.Left + cell.look.Padding.Right
	cell.least, cell.most = min(cell.least, longestWord*cell.look.Size)+padding, cell.most+padding
}

// needsWidth reports whether a span can be set only once its column's width is known.
func needsWidth(span doc.Span) bool { return span.Kind == doc.Blank || span.Kind == doc.InlineImage }

// inCell returns the setter for a cell that holds more than a paragraph.
func (s setter) inCell(cell *gridCell, width length) setter {
	base := *scaled(cell.look, 1000*1000/s.scale)
	base.Align = cell.align
	s.look, s.role, s.depth, s.tight = s.within("table", &base), canvas.CellText, 0, false
	if s.room != endless {
		s.room = s.room * 3 / 4 // the table's head comes first
	}
	return s.apart(width)
}

// checkTint reports a tint that the theme lacks, which would print as none.
func (s setter) checkTint(tint string, at diag.Pos) {
	if tint != "" && s.find(tint) == nil {
		s.Problems.Add(diag.Errorf(at, "the theme has no style %q to tint a cell with", tint).
			Suggest(tint, slices.Collect(maps.Keys(s.Sheet.Blocks))))
	}
}
