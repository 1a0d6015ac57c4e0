package data

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"kitpress/internal/diag"
)

var totalWords = []string{
	"total", "totals", "grand_total", "subtotal", "sub_total", "sum",
	"summe", "zwischensumme", "gesamt", "somme", "sous_total", "totale", "totaal", "suma", "合計",
}

var totalStarts = func() (starts [][3]byte) {
	for _, word := range totalWords {
		starts = append(starts, [3]byte{word[0] | ' ', word[1] | ' ', word[2] | ' '})
	}
	return starts
}()

// A tally is the sum of each column over some rows.
type tally struct {
	sums []float64
	rows int
}

func (t *tally) add(row Row) {
	t.rows++
	for i, cell := range row.Cells {
		n, _ := amount(cell)
		t.sums[i] += n
	}
}

// isIn reports whether a row repeats one of the sums.
func (t *tally) isIn(row Row) bool {
	for i, cell := range row.Cells {
		if n, ok := amount(cell); ok && n != 0 && t.rows > 1 && math.Abs(n-t.sums[i]) < 1e-6 {
			return true
		}
	}
	return false
}

// checkTotals takes out the rows that add up others, which would be printed as more cards.
func (g *grid) checkTotals() {
	all, section := tally{sums: make([]float64, len(g.Columns))}, tally{sums: make([]float64, len(g.Columns))}
	kept, tallied, sectionStart := g.Rows[:0], 0, 0
	for i, row := range g.Rows {
		last := i == len(g.Rows)-1
		if len(kept) < 2 || !slices.ContainsFunc(row.Cells, g.saysTotal) && !(last && filled(row.Cells) < len(row.Cells)) {
			kept = append(kept, row)
			continue
		}
		for ; tallied < len(kept); tallied++ {
			all.add(kept[tallied])
			if tallied >= sectionStart {
				section.add(kept[tallied])
			}
		}
		if !g.isTotal(row, kept, all.isIn(row) || section.isIn(row), last) {
			kept = append(kept, row)
			continue
		}
		g.problems.Add(diag.Flawf(row.Pos, "total-row", "this row looks like the total of those above it, and is not taken as one of them").
			Hintf("delete it or move it to another sheet; if it is a real row, move it to the top"))
		clear(section.sums)
		section.rows, sectionStart = 0, len(kept)
	}
	g.Rows = kept
}

func (g *grid) isTotal(row Row, above []Row, sums, last bool) bool {
	labelled := slices.ContainsFunc(row.Cells, g.saysTotal)
	if !last {
		return labelled && sums
	}
	worded := slices.ContainsFunc(row.Cells, func(c Cell) bool {
		_, ok := amount(c)
		return !ok && c.Text != "" && !g.saysTotal(c)
	})
	// Without a label, it is a total only if it lacks the name that all other rows have.
	nameless := row.Cells[0].Text == "" && !slices.ContainsFunc(above, func(r Row) bool { return r.Cells[0].Text == "" })
	sparse := filled(row.Cells) > 1 && filled(row.Cells) < filled(above[0].Cells)
	// Or if it alone stands below a gap.
	apart := sparse && row.Line > above[len(above)-1].Line+1 && int(above[len(above)-1].Line-above[0].Line) < len(above)
	return sums && (labelled || apart || nameless && !worded) || labelled && !worded && sparse
}

// saysTotal knows "Total:", and "Total cards" or "Total cost" but not "Total eclipse".
func (g *grid) saysTotal(cell Cell) bool {
	// Every cell is asked, and its first letters rule out nearly all.
	if len(cell.Text) < 3 || !slices.Contains(totalStarts, [3]byte{cell.Text[0] | ' ', cell.Text[1] | ' ', cell.Text[2] | ' '}) {
		return false
	}
	name := Name(strings.TrimRight(cell.Text, ": "))
	what, ok := strings.CutPrefix(name, "total_")
	return slices.Contains(totalWords, name) || ok && (what == "cards" || what == Name(g.Name) ||
		slices.ContainsFunc(g.Columns, func(c Column) bool { return Name(c.Header) == what }))
}

// amount is like number, and also takes a currency sign and marks between the thousands.
func amount(cell Cell) (float64, bool) {
	text := strings.TrimFunc(cell.Text, func(r rune) bool { return unicode.Is(unicode.Sc, r) || unicode.IsSpace(r) })
	mark := strings.LastIndexAny(text, ",.")
	if cell.Stored != "" || mark < 0 || text[0] > '9' { // the last spares sentences the work below
		return number(Cell{Text: text, Stored: cell.Stored})
	}
	whole, rest := strings.ReplaceAll(strings.ReplaceAll(text[:mark], ",", ""), ".", ""), text[mark+1:]
	if len(rest) != 3 || text[mark] == '.' {
		whole += "."
	}
	n, err := strconv.ParseFloat(whole+rest, 64)
	return n, err == nil
}
