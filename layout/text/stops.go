package text

import "kitpress/layout/style"

// A place is before a glyph of an item, counted in reading order.
type place struct{ item, glyph int32 }

// A stop is a place where a line may end. Its lengths are sums from the start of
// the paragraph, so that a line is measured by subtraction.
type stop struct {
	place
	end, resume sums // up to the end of the line, and up to the start of the next
	ending      style.Length
	cost        int64
	hyphen      bool // one is added
	forced      bool
	desperate   bool // taken only because a word is wider than the measure

	// The best way found to get here.
	total     int64
	from      int32
	line      int32 // how many lines end here or earlier
	ladder    int8  // how many in a row end in a hyphen
	looseness int16
}

type sums struct {
	width   style.Length
	stretch style.Length
	spaces  style.Length
	fills   int32
}

// What it costs to end a line in each way, in the units of lineCost.
const (
	dashCost            = 1_000
	hyphenCost          = 9_000
	nameHyphenCost      = 20_000
	desperateSpaceCost  = 1e9 // these are more than the loosest line
	desperateHyphenCost = 2e9
	desperateCutCost    = 4e9
)

// stretchOf returns how much the gap after an item may grow in a passable line.
func (p *Paragraph) stretchOf(it *item) style.Length {
	if it.joint == ideographGap {
		return p.spans[it.span].Style.Size / 12
	}
	return max(it.space, 0) * 2 / 3
}

// appendStops lists where lines may end. A word wider than room gets stops all
// through it.
func (p *Paragraph) appendStops(stops []stop, hyphenate bool, room style.Length) []stop {
	stops = append(stops, stop{})
	var at sums
	for first := 0; first < len(p.items); {
		last, width := first, p.items[first].width
		for p.items[last].joint <= fixedSpace {
			width += p.items[last].space + p.items[last+1].width
			last++
		}
		tooWide := width+p.ending(&p.items[last]) > room
		for i := first; i <= last; i++ {
			it := &p.items[i]
			if it.piece != nil && (tooWide || hyphenate && p.mayHyphenate(i)) && p.spans[it.span].Late == nil {
				stops = p.appendStopsInside(stops, i, at, hyphenate, tooWide)
			}
			at.width += it.width
			if it.object && p.spans[it.span].Object.Fill {
				at.fills++
			}
			end := at
			at.width, at.spaces, at.stretch = at.width+it.space, at.spaces+max(it.space, 0), at.stretch+p.stretchOf(it)
			if i < last && (!tooWide || !p.mayPart(i)) {
				continue
			}
			stops = append(stops, stop{})
			s := &stops[len(stops)-1]
			s.item, s.end, s.resume, s.ending = int32(i+1), end, at, p.ending(it)
			switch it.joint {
			case joined:
				s.cost, s.desperate = desperateCutCost, true
			case fixedSpace:
				s.cost, s.desperate = desperateSpaceCost, true
			case afterDash:
				s.cost = dashCost
			case ideographGap:
				if next := p.items[i+1].piece; p.isBalanced() && it.piece != nil &&
					next != nil && !endsPhrase(lastRune(it.piece.Text), firstRune(next.Text)) {
					s.cost = hyphenCost
				}
			case syllableGap:
				s.cost = hyphenCost
			case softBreak:
				s.cost, s.hyphen = hyphenCost, true
			case forcedBreak:
				s.forced = true
			}
		}
		first = last + 1
	}
	return stops
}

// mayPart reports whether even a desperate line may end after an item.
func (p *Paragraph) mayPart(i int) bool {
	it, next := &p.items[i], &p.items[i+1]
	return (!it.isEmpty() || it.space > 0) && !next.isEmpty() && (it.span != next.span || p.spans[it.span].Late == nil)
}

// longCompoundPart is the most glyphs that a part of "half-dragon" can have and
// still be spared a second hyphen.
const longCompoundPart = 11

func (p *Paragraph) mayHyphenate(i int) bool {
	previous := wordSpace
	if i > 0 {
		previous = p.items[i-1].joint
	}
	own := p.items[i].joint
	if own == softBreak || previous == softBreak {
		return false // the author has said where
	}
	return own != afterDash && previous != afterDash || len(p.items[i].piece.Glyphs) > longCompoundPart
}

func (p *Paragraph) appendStopsInside(stops []stop, i int, start sums, hyphenate, tooWide bool) []stop {
	piece := p.items[i].piece
	points := piece.hyphenation()
	if len(points) == 0 && !tooWide {
		return stops
	}
	size := p.spans[p.items[i].span].Style.Size
	tracking := p.hanging(&p.items[i], piece.Tracking)
	var units int32
	for glyph := 1; glyph < len(piece.Glyphs); glyph++ {
		units += int32(piece.glyphAt(glyph - 1).Advance)
		atPoint := len(points) > 0 && int(points[0]) == glyph
		if !atPoint && (!tooWide || piece.glyphAt(glyph).From == piece.glyphAt(glyph-1).From) {
			continue
		}
		at := start
		at.width += piece.toEms(units).at(size)
		s := stop{place: place{int32(i), int32(glyph)}, end: at, resume: at, ending: -tracking, cost: desperateCutCost, desperate: true}
		if atPoint {
			points = points[1:]
			s.hyphen, s.desperate, s.cost = true, !hyphenate, hyphenCost
			s.ending += piece.hand.hyphenAfter(piece).width.at(size)
			if !hyphenate {
				s.cost = desperateHyphenCost
			} else if initial := piece.Text[0]; 'A' <= initial && initial <= 'Z' && !piece.hand.german {
				s.cost = nameHyphenCost
			}
		}
		stops = append(stops, s)
	}
	return stops
}
