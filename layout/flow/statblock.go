package flow

import (
	"kitpress/internal/diag"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kitpress/layout/doc"
)

// A statBlock is a heading, bold labels and a row of scores, with what follows
// them: a creature's statistics, written in plain Markdown.
type statBlock struct {
	diag.Pos
	blocks []doc.Block
}

// statsEnd returns where the stat block that blocks[i] heads ends, or i if it heads none.
func statsEnd(blocks []doc.Block, i int) int {
	if !opensStats(blocks, i) {
		return i
	}
	level := blocks[i].(*doc.Heading).Level
	for i++; i < len(blocks); i++ {
		switch b := blocks[i].(type) {
		case *doc.Heading:
			if b.Level <= level || opensStats(blocks, i) {
				return i
			}
		case *doc.Break, *doc.Box, *doc.Picture:
			return i
		}
	}
	return i
}

func opensStats(blocks []doc.Block, i int) bool {
	const reach = 8 // blocks from the name to the scores
	if _, ok := blocks[i].(*doc.Heading); !ok {
		return false
	}
	labels, prose := 0, 0
	for _, block := range blocks[i+1 : min(i+1+reach, len(blocks))] {
		switch b := block.(type) {
		case *doc.Paragraph:
			if boldLength(b.Spans) > 0 && isBrief(b) || isRecord(b.Spans) {
				labels++
			} else if !allMarked(b.Spans, doc.Italic) {
				prose++
			}
		case *doc.List:
			for _, item := range b.Items {
				if p, ok := at(item.Blocks, 0).(*doc.Paragraph); ok && !isBrief(p) {
					return false
				} else if ok && boldLength(p.Spans) > 0 {
					labels++
				}
			}
		case *doc.Definitions:
			labels++
		case *doc.Table:
			return labels > 0 && prose <= 1 && isScores(b)
		case *doc.Rule:
		default:
			return false
		}
	}
	return false
}

// isScores reports whether a table is a few rows of figures with short names.
func isScores(table *doc.Table) bool {
	const fewestScores, mostRows, longestName = 3, 4, 12
	if len(table.Head)+len(table.Body) > mostRows {
		return false
	}
	scores, cells := 0, 0
	for _, row := range slices.Concat(table.Head, table.Body) {
		for _, cell := range row.Cells {
			p, ok := at(cell.Blocks, 0).(*doc.Paragraph)
			if !ok {
				continue
			}
			words := strings.TrimLeft(doc.Plain(p.Spans), "+-−–d")
			first, _ := utf8.DecodeRuneInString(words)
			if utf8.RuneCountInString(words) > longestName {
				return false
			}
			cells++
			if unicode.IsDigit(first) {
				scores++
			}
		}
	}
	return scores >= fewestScores && scores*2 >= cells
}

func (s setter) statBlock(b *statBlock) {
	start := len(s.g.strips)
	var heads []int // the strips that start its parts
	s.panel("statblock", s.get("statblock"), allRules, func(inner setter) {
		base := *inner.base
		base.Above, base.Below = base.Leading/5, base.Leading/5
		inner.look, inner.stats = inner.within("statblock", &base), true
		// The name, the labels and the scores are never parted, however long the rest.
		scores := slices.IndexFunc(b.blocks, func(block doc.Block) bool { _, ok := block.(*doc.Table); return ok })
		for i, block := range b.blocks {
			if i > scores && leadsOn(block) {
				heads = append(heads, len(s.g.strips))
			}
			inner.block(b.blocks, i)
			if i == scores {
				inner.together(start, kept)
			}
		}
	})
	s.together(start, inStats)
	// If it must break, it breaks between its parts, and not just before its end.
	const fewestLines = 4
	for i := start + 1; i < len(s.g.strips); i++ {
		if line := &s.g.strips[i]; line.cost != forced && i > len(s.g.strips)-fewestLines {
			line.cost = max(line.cost, kept)
		} else if line.cost != forced && !slices.Contains(heads, i) {
			line.cost += untidy
		}
	}
}
