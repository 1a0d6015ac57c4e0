package flow

import (
	"slices"
	"sort"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/words"
)

// A band is galleys side by side: the cells of a table row, or of several rows
// that spanning cells tie together.
type band struct {
	pos      diag.Pos
	height   length
	padding  length // kept clear on each side of a cut
	baseline length
	lanes    []lane
	edges    []length // between its rows: the best places to cut

	// behind draws what lies behind the stretch between two heights, given where
	// the band's top is. It may be nil.
	behind func(items canvas.List, at style.Point, from, to length) canvas.List
}

// A lane is one galley of a band.
type lane struct {
	at     style.Point
	strips []strip
}

func (b *band) paint(items canvas.List, at style.Point) canvas.List {
	if b.behind != nil {
		items = b.behind(items, at, 0, b.height)
	}
	for _, lane := range b.lanes {
		items = painter{}.paint(items, lane.strips, at.Add(lane.at))
	}
	return items
}

// addBand adds a band as one strip or, if it is tall, as many that a column's
// end may part.
func (s setter) addBand(b *band, cut cost) {
	if b.height > s.room/4 {
		s.addTallBand(b, cut)
		return
	}
	var marks []mark
	for _, lane := range b.lanes {
		marks = append(marks, marksOf(lane.strips)...)
	}
	s.g.add(strip{height: b.height, baseline: b.baseline, draw: b.paint, marks: marks, pos: b.pos})
}

// foldParts returns into how many parts so many rows are folded, where fit of them could stand side by side.
func foldParts(rows int, fit length) int {
	const fewestInPart, mostParts = 5, 4
	return min(int(fit), rows/fewestInPart, mostParts)
}

// fold sets n rows or items in parts side by side, with no more than fit in a part.
// Any that are left make further bands.
func (s setter) fold(n, parts, fit int, gap, space length, set func(part setter, from, to int)) {
	width, atOnce := (s.width+gap)/length(parts)-gap, max(fit, 1)*parts
	pieces := (n + atOnce - 1) / atOnce * parts
	each := (n + pieces - 1) / pieces
	for from := 0; from < n; {
		b := &band{}
		for i := 0; i < parts && from < n; i++ {
			part, to, x := s.apart(width), min(from+each, n), length(i)*(width+gap)
			set(part, from, to)
			if words.RightToLeft(s.Sheet.Language) {
				x = s.width - width - x
			}
			strips := part.g.finish()
			b.lanes = append(b.lanes, lane{style.Point{X: s.x + x}, strips})
			b.height, b.pos, from = max(b.height, heightOf(strips)), b.pos.Or(strips[0].pos), to
		}
		s.addBand(b, kept)
		if from < n {
			s.g.skip(space)
		}
	}
}

// A slot is where one strip of a lane lies in its band.
type slot struct{ top, bottom length }

func slotsOf(l lane) []slot {
	slots := make([]slot, len(l.strips))
	y := l.at.Y
	for i := range l.strips {
		if i > 0 {
			y += l.strips[i].space
		}
		slots[i] = slot{y, y + l.strips[i].height + l.strips[i].insets}
		y = slots[i].bottom
	}
	return slots
}

// before returns how many slots end at or above y.
func before(slots []slot, y length) int {
	return sort.Search(len(slots), func(i int) bool { return slots[i].bottom > y })
}

// addTallBand cuts a band under each line of any lane. A line that straddles a
// cut goes after it, and all that follows moves down to make room for it.
func (s setter) addTallBand(b *band, cut cost) {
	slots := make([][]slot, len(b.lanes))
	cuts := append([]length{0, b.height}, b.edges...)
	for i, lane := range b.lanes {
		slots[i] = slotsOf(lane)
		for _, slot := range slots[i][:max(len(slots[i])-1, 0)] {
			cuts = append(cuts, slot.bottom)
		}
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)

	parts := make([]strip, len(cuts)-1)
	costs := make([]cost, len(parts))
	for i := range parts {
		parts[i] = strip{height: cuts[i+1] - cuts[i], part: int32(i), pos: b.pos}
	}
	parts[0].baseline = b.baseline
	for i, lane := range b.lanes {
		for j, slot := range slots[i] {
			k, _ := slices.BinarySearch(cuts, slot.bottom)
			k = min(max(k, 1), len(parts)) - 1
			parts[k].marks = append(parts[k].marks, lane.strips[j].marks...)
			// Any cut from the foot of the strip before up to this one's starts a column with it.
			from := lane.at.Y + 1
			if j > 0 {
				from = slots[i][j-1].bottom
			}
			for ; k > 0 && cuts[k] >= from; k-- {
				parts[k].resume = max(parts[k].resume, cuts[k]-slot.top+lane.strips[j].above()+b.padding)
				if j > 0 {
					parts[k-1].suspend = max(parts[k-1].suspend, lane.strips[j-1].below()+b.padding)
					costs[k] = max(costs[k], lane.strips[j].cost)
				}
			}
		}
	}
	s.g.open(&frame{draw: func(part framePart) canvas.List {
		from, to := cuts[part.first.part], cuts[part.last.part+1]
		top := part.first.resume - from
		var items canvas.List
		if b.behind != nil {
			items = b.behind(items, style.Point{Y: top}, -top, part.height-top)
		}
		for i, lane := range b.lanes {
			first, end := before(slots[i], from), before(slots[i], to)
			if from == 0 {
				first = 0
			}
			if first < end {
				y := top + slots[i][first].top - lane.strips[first].above()
				items = painter{}.paint(items, lane.strips[first:end], style.Point{X: lane.at.X, Y: y})
			}
		}
		return items
	}})
	for i, part := range parts {
		if _, between := slices.BinarySearch(b.edges, cuts[i]); between {
			s.g.hold(cut / 2)
		} else if i > 0 {
			s.g.hold(max(cut, costs[i]))
		}
		s.g.add(part)
	}
	s.g.close()
}
