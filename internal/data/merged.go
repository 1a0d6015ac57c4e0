package data

import (
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"kitpress/internal/diag"
)

// An area is merged cells.
type area struct{ left, top, right, bottom int }

func parseArea(ref string) (a area, err error) {
	from, to, found := strings.Cut(ref, ":")
	if !found {
		to = from
	}
	if a.left, a.top, err = excelize.CellNameToCoordinates(from); err == nil {
		a.right, a.bottom, err = excelize.CellNameToCoordinates(to)
	}
	return a, err
}

// spread gives the value of merged cells to each of them. A title stays one
// cell, and so does a note or a subheading that is merged across its row.
func (g *grid) spread(merged []area) error {
	header := g.titleRows()
	if g.groupsColumns(header, merged) {
		header++
		g.liftHeaders(header, merged)
		g.Rows = g.Rows[header:]
		header = 0
	}
	body := g.Rows[header+1:]
	for _, a := range merged {
		first, found := slices.BinarySearchFunc(body, a.top, func(r Row, line int) int { return int(r.Line) - line })
		if !found || a.left > len(body[first].Cells) {
			continue
		}
		value, right := body[first].Cells[a.left-1], min(a.right, len(g.Rows[header].Cells))
		if right > a.left && a.top == a.bottom && value.Text != "" && filled(body[first].Cells) == 1 {
			g.problems.Add(diag.Errorf(value.Pos, "%q is merged across its row like a heading, but would be used as a row", diag.Shorten(value.Text)).
				Hintf("delete the row and give its words a column of their own, or unmerge it"))
			continue
		}
		for i := first; i < len(body) && int(body[i].Line) <= a.bottom; i++ {
			g.cells += 1 + max(right-a.left, right-len(body[i].Cells), 0)
			if err := checkSize(0, g.cells, body[i].Pos); err != nil {
				return err
			}
			body[i].widen(right)
			for column := a.left; column <= right; column++ {
				if column == a.left || g.Rows[header].Cells[column-1].Text != "" { // else the header is merged too
					body[i].Cells[column-1] = value
				}
			}
		}
	}
	return nil
}

// groupsColumns reports whether a row has labels merged over several headers in the next.
func (g *grid) groupsColumns(row int, merged []area) bool {
	if row+2 >= len(g.Rows) {
		return false
	}
	line, below := int(g.Rows[row].Line), g.Rows[row+1].Cells
	return !slices.ContainsFunc(below, isNumber) && slices.ContainsFunc(merged, func(a area) bool {
		return a.top == line && a.bottom == line && a.left < a.right && a.right <= len(below) && filled(below[a.left-1:a.right]) > a.right-a.left
	})
}

// liftHeaders brings into the header those that are merged down into it from the row above.
func (g *grid) liftHeaders(header int, merged []area) {
	above, row := g.Rows[header-1], &g.Rows[header]
	for _, a := range merged {
		if a.top == int(above.Line) && a.bottom == int(row.Line) && a.left <= len(above.Cells) {
			row.widen(a.left)
			row.Cells[a.left-1] = above.Cells[a.left-1]
		}
	}
}
