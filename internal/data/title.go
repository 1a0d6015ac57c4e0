package data

import "slices"

const (
	// maxTitleRows is how many lines of title and remarks may stand above any header.
	maxTitleRows = 3
	// maxPreamble is how many may stand above one that is known by its key column.
	maxPreamble = 10
)

// titleRows counts the rows above the header.
func (g *grid) titleRows() int {
	if count := g.aboveKeyedHeader(); count >= 0 {
		return count
	}
	// Otherwise they have one filled cell, and the header has more and is not made of numbers.
	for i, row := range g.Rows[:min(len(g.Rows), maxTitleRows+1)] {
		if filled(row.Cells) == 1 {
			continue
		}
		numbers := isNumber(row.Cells[0]) || !slices.ContainsFunc(row.Cells, func(c Cell) bool { return c.Text != "" && !isNumber(c) })
		if i == 0 || numbers || i == len(g.Rows)-1 || g.continuesList(i) {
			return 0
		}
		return i
	}
	return 0
}

// aboveKeyedHeader counts the rows above the first that names a key column, if
// all are narrower than it or are a lone title over a gap. Otherwise it is -1.
func (g *grid) aboveKeyedHeader() int {
	widest := 0
	for i, row := range g.Rows[:min(len(g.Rows)-1, maxPreamble+1)] {
		width := filled(row.Cells)
		if slices.ContainsFunc(row.Cells, func(c Cell) bool { return slices.Contains([]string{"id", "name", "title"}, Name(c.Text)) }) {
			if i > 0 && (width > widest || i == 1 && widest == 1 && g.followsGap(i)) {
				return i
			}
			break
		}
		widest = max(widest, width)
	}
	return -1
}

func (g *grid) followsGap(row int) bool { return g.Rows[row].Line > g.Rows[row-1].Line+1 }

// continuesList reports whether the first row of several cells is data under a
// header of one name, and not a header under a title.
func (g *grid) continuesList(index int) bool {
	split, wide := 0, 0
	for _, row := range g.Rows[index:] {
		if len(row.Cells) > 1 {
			split++
		}
		if filled(row.Cells) > 1 {
			wide++
		}
	}
	rows, cells := len(g.Rows)-index, g.Rows[index].Cells
	if g.separator != 0 && 2*split <= rows { // a cell with a separator in it
		return true
	}
	if filled(cells) > 2 || g.followsGap(index) {
		return false
	}
	// A few rows have a remark beside them, or it is the first column that has no name.
	return 2*wide <= rows || index == 1 && firstFilled(g.Rows[0].Cells) > firstFilled(cells)
}

func firstFilled(cells []Cell) int {
	return slices.IndexFunc(cells, func(c Cell) bool { return c.Text != "" })
}
