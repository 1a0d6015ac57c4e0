package text

import (
	"math"
	"slices"
	"sync"

	"kitpress/layout/style"
)

// Looseness is a line's spare room in hundredths of what it may stretch by, or,
// if negative, of what it may shrink by.
const (
	goodLooseness     = 100 // a paragraph with no looser line needs no hyphens
	passableLooseness = 260
	anyLooseness      = math.MaxInt16

	shrinkPercent = 15 // of a word space
	ragEms        = 3  // the spare room of a ragged line that is just good
	runtEms       = 3  // a last line shorter than this looks stranded

	// maxChoices limits the ends tried for one line, which keeps time linear
	// however many words a line holds.
	maxChoices = 24
)

// Costs that depend on a line's neighbours.
const (
	raggedLineCost  = 200_000 // so that cells and cards take no more lines than they must
	ladderCost      = 25_000  // times the square of the hyphens in a row above
	lastHyphenCost  = 40_000  // for a last line that starts with the end of a word
	runtCost        = 40_000
	unevenCost      = 4_000 // for a loose line beside a tight one
	overflowingCost = 2 * desperateCutCost
	unreached       = math.MaxInt64
)

// A breaker chooses the line ends of least total cost, after Knuth and Plass.
type breaker struct {
	stops   []stop
	measure Measure
	em      style.Length
	justify bool
	balance bool
}

var breakers = sync.Pool{New: func() any { return new(breaker) }}

// Break chooses the lines. A paragraph without text, objects or tags has none.
func (p *Paragraph) Break(m Measure) []Line {
	if len(p.items) == 0 {
		return nil
	}
	room := m.Width - max(m.indent(0), m.indent(1), 0)
	if p.MaxWidth <= room {
		return p.forcedLines(m)
	}
	b := breakers.Get().(*breaker)
	defer breakers.Put(b)
	b.measure, b.em = m, max(p.spans[p.items[0].span].Style.Size, 1)
	b.balance = p.isBalanced()
	b.justify = p.options.Align == style.AlignJustify && !b.balance

	b.stops = p.appendStops(b.stops[:0], false, room)
	if b.balance && p.MinWidth <= room {
		b.narrow(room - p.MinWidth)
		b.search(anyLooseness)
	} else if !p.options.Hyphenate || !b.search(goodLooseness) {
		if p.options.Hyphenate {
			b.stops = p.appendStops(b.stops[:0], true, room)
		}
		if !b.search(passableLooseness) {
			b.search(anyLooseness)
		}
	}

	end := &b.stops[len(b.stops)-1]
	lines := make([]Line, end.line)
	for n := len(lines) - 1; n >= 0; n-- {
		start := &b.stops[end.from]
		line := &lines[n]
		*line = Line{
			Width: end.end.width + end.ending - start.resume.width, Hyphenated: end.hyphen, TooWide: end.desperate,
			paragraph: p, from: start.place, to: end.place, justified: b.justify && !end.forced,
		}
		line.fit(m, n)
		if shrink := b.shrink(start, end); line.Width > line.room+shrink {
			line.TooWide = true
		} else {
			line.Width = min(line.Width, line.room)
		}
		end = start
	}
	return lines
}

func (p *Paragraph) isBalanced() bool {
	return p.options.Balance || p.options.Align == style.AlignCenter
}

// forcedLines is Break where everything fits, as in most cells and titles.
func (p *Paragraph) forcedLines(m Measure) []Line {
	var lines []Line
	line := Line{paragraph: p}
	for i := range p.items {
		it := &p.items[i]
		line.Width += it.width + it.space
		if it.joint == forcedBreak {
			line.Width += p.ending(it)
			line.to.item = int32(i + 1)
			line.fit(m, len(lines))
			lines = append(lines, line)
			line = Line{paragraph: p, from: line.to}
		}
	}
	return lines
}

func (b *breaker) shrink(from, to *stop) style.Length {
	if !b.justify {
		return 0
	}
	return (to.end.spaces - from.resume.spaces) * shrinkPercent / 100
}

// narrow reduces the measure, by at most spare, as far as it can without adding
// a line, so that the lines come out even. It leaves a little room for choice.
func (b *breaker) narrow(spare style.Length) {
	full := b.measure.Width
	count := func(width style.Length) int {
		lines, start := 0, 0
		for i := 1; i < len(b.stops); i++ {
			s := &b.stops[i]
			if i > start+1 && s.end.width+s.ending-b.stops[start].resume.width > width-b.measure.indent(lines) {
				lines, start = lines+1, i-1
			}
			if s.forced {
				lines, start = lines+1, i
			}
		}
		return lines
	}
	fewest, low, high := count(full), full-spare, full
	for high-low > b.em {
		if middle := (low + high) / 2; count(middle) <= fewest {
			high = middle
		} else {
			low = middle
		}
	}
	b.measure.Width = min(high+b.em, full)
}

// search finds the best way to each stop through lines no looser than limit, and
// reports whether there is one to the last.
func (b *breaker) search(limit int64) bool {
	stops := b.stops
	for i := range stops {
		stops[i].total = unreached
	}
	stops[0].total = 0
	far, forced, reached := 0, 0, 0
	for i := 0; i < len(stops)-1 && i <= reached; i++ {
		from := &stops[i]
		if from.total == unreached {
			continue
		}
		if forced <= i {
			forced = i + 1 + slices.IndexFunc(stops[i+1:], func(s stop) bool { return s.forced })
		}
		room := b.measure.Width - b.measure.indent(int(from.line))
		excess := func(to *stop) style.Length { return to.end.width - from.resume.width - b.shrink(from, to) - room }
		// An ending can be negative, so one more stop than seems to fit is tried.
		for far = max(far, i+1); far < forced && excess(&stops[far]) <= 0; {
			far++
		}
		for far > i+1 && excess(&stops[far-1]) > 0 {
			far--
		}
		tried := 0
		for j := far; j > i && tried < maxChoices; j-- {
			to := &stops[j]
			cost, looseness := int64(overflowingCost), int64(0)
			if excess(to)+to.ending <= 0 {
				if cost, looseness = b.lineCost(from, to, room); looseness > limit {
					break
				}
			} else if limit != anyLooseness || j > i+1 || tried > 0 {
				continue
			}
			if to.desperate && limit != anyLooseness {
				continue
			}
			// A word that fits on the next line is not cut for lack of choices here.
			if !to.desperate || tried < maxChoices/2 {
				tried++
			} else {
				continue
			}
			if total := from.total + cost + to.cost; total <= to.total {
				to.total, to.from, to.line, to.looseness, to.ladder = total, int32(i), from.line+1, int16(looseness), 0
				if to.hyphen {
					to.ladder = min(from.ladder+1, 4)
				}
				reached = max(reached, j)
			}
		}
	}
	return stops[len(stops)-1].total != unreached
}

// lineCost judges a line that fits.
func (b *breaker) lineCost(from, to *stop, room style.Length) (cost, looseness int64) {
	width := to.end.width + to.ending - from.resume.width
	spare := room - width
	hasFill := to.end.fills > from.resume.fills
	switch {
	case spare < 0:
		looseness = int64(100 * spare / b.shrink(from, to))
	case hasFill || to.forced && !b.balance:
	case b.justify:
		looseness = int64(100 * spare / (to.end.stretch - from.resume.stretch + b.em/8 + 1))
	default:
		looseness = int64(100 * spare / (ragEms * b.em))
	}
	looseness = min(looseness, anyLooseness)
	if b.justify {
		// TeX's badness. Beyond hope it grows more slowly, but enough that no line is
		// left half empty to spare the others.
		const hopeless, halfEmpty = 460, 1200
		magnitude := max(looseness, -looseness)
		bounded := min(magnitude, hopeless)
		badness := 10 + bounded*bounded*bounded/10_000 + min(magnitude-bounded, halfEmpty)*10 + (magnitude-bounded)/4
		cost = badness * badness
		if change := looseness - int64(from.looseness); from.line > 0 && !to.forced && max(change, -change) > 120 {
			cost += unevenCost
		}
	} else {
		bounded := min(looseness, 1000)
		cost = raggedLineCost + bounded*bounded/2 + looseness
		if to.hyphen {
			cost += hyphenCost
		}
	}
	if to.hyphen {
		cost += ladderCost * int64(from.ladder) * int64(from.ladder)
	}
	if to.forced && from.hyphen {
		cost += lastHyphenCost
		if width < room/4 {
			cost += 12 * lastHyphenCost // and holds little else
		}
	}
	if to.forced && !from.forced && from.line > 0 && !hasFill && width < min(runtEms*b.em, room/4) {
		cost += runtCost
		if width <= 2*b.em {
			cost += runtCost // such as one ideograph and its full stop
		}
	}
	return cost, looseness
}
