package flow

import (
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/words"
)

const (
	// narrowestPart is the width in ems below which parts go one under another.
	narrowestPart = 11
	// largestShare keeps the sums of widths far from overflowing.
	largestShare = 1000
)

// partsBeside sets the content of a side-by-side box, which column breaks divide
// into parts. Its title is their shares of the width.
func (s setter) partsBeside(box *doc.Box) {
	parts := [][]doc.Block{nil}
	for _, block := range box.Blocks {
		if b, ok := block.(*doc.Break); ok && b.Column {
			parts = append(parts, nil)
		} else if ok {
			s.Problems.Add(diag.Errorf(b.Pos, "a page cannot be broken inside side-by-side").Hintf("move this above or below the block"))
		} else {
			parts[len(parts)-1] = append(parts[len(parts)-1], block)
		}
	}
	shares, sum := s.shares(box, len(parts))
	gap := 2 * s.body.Size
	room := s.width - gap*length(len(parts)-1)
	if room*slices.Min(shares)/sum < narrowestPart*s.body.Size {
		s.blocks(slices.Concat(parts...))
		return
	}
	b := &band{pos: box.Pos}
	var x, above length
	for i, blocks := range parts {
		part := s.apart(room * shares[i] / sum)
		part.blocks(blocks)
		at := x
		if words.RightToLeft(s.Sheet.Language) {
			at = s.width - part.width - x
		}
		if strips := part.g.finish(); len(strips) > 0 {
			b.lanes = append(b.lanes, lane{style.Point{X: s.x + at}, strips})
			b.height, above = max(b.height, heightOf(strips)), max(above, strips[0].space)
		}
		x += part.width + gap
	}
	if b.lanes != nil {
		s.g.skipBlock(above)
		s.addBand(b, kept)
		s.g.skip(s.get("table").Below)
		s.fillWidth()
	}
}

// shares returns equal ones, unless the box's title gives a number for each part.
func (s setter) shares(box *doc.Box, parts int) (shares []length, sum length) {
	typed := strings.FieldsFunc(doc.Plain(box.Title), func(r rune) bool { return strings.ContainsRune(" :,%", r) })
	for _, word := range typed {
		if n, err := strconv.Atoi(word); err == nil && 0 < n && n <= largestShare {
			shares, sum = append(shares, length(n)), sum+length(n)
		}
	}
	if len(shares) == parts && len(typed) == parts && box.Slots == nil {
		return shares, sum
	}
	if len(typed)+len(box.Slots) > 0 {
		s.Problems.Add(diag.Errorf(box.Pos, "side-by-side takes a whole number for each part's share of the width, and this has %d parts", parts).
			Hintf(`write for example "::: side-by-side 1 2", and put \column on a line between the parts`))
	}
	return slices.Repeat([]length{1}, parts), length(parts)
}
