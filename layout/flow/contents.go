package flow

import (
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
	"kitpress/layout/words"
)

const (
	deepestEntry  = 3
	fewestEntries = 3
	mostUnderOne  = 60
	mostOnAPage   = 90
)

// contentsEntries returns the sections that the contents list: as many levels as
// keep the list in proportion to the book.
func (b *book) contentsEntries(o *structure, index *index, pages int) (entries []*section) {
	if !o.contents {
		return nil
	}
	var counts [deepestEntry + 1]int
	for _, s := range o.sections {
		if s.depth <= deepestEntry {
			counts[s.depth]++
		}
	}
	depth := 1
	if counts[1]+counts[2] <= 70+5*pages/2 || counts[1] < fewestEntries {
		depth = 2
	}
	if counts[1]+counts[2] < 12 && counts[3] <= 20+pages {
		depth = 3
	}
	// A chapter of very many short sections, such as a bestiary, is its own index.
	under := map[*section]int{}
	for _, s := range o.sections {
		under[s.parent]++
	}
	for _, s := range o.sections {
		crowded := s.depth > 1 && under[nil] >= fewestEntries && under[s.parent] > mostUnderOne
		if s.depth <= depth && !crowded {
			entries = append(entries, s)
		}
	}
	if o.openers && len(entries) > mostOnAPage {
		entries = withoutSinglePages(entries)
	}
	if index != nil {
		entries = append(entries, index.section)
	}
	return entries
}

// withoutSinglePages leaves out the sections of each chapter that has them all on its first page.
func withoutSinglePages(entries []*section) (kept []*section) {
	for from := 0; from < len(entries); {
		to := from + 1
		for to < len(entries) && entries[to].depth > 1 {
			to++
		}
		if entries[to-1].pageNumber == entries[from].pageNumber {
			kept = append(kept, entries[from])
		} else {
			kept = append(kept, entries[from:to]...)
		}
		from = to
	}
	return kept
}

// setContents sets the entries in one column if a page holds them, and else in two.
func (b *book) setContents(o *structure, entries []*section) []*page {
	if len(entries) == 0 {
		return nil
	}
	const narrowestColumn = 19 // ems
	body, title := b.Sheet.Block("body"), words.For(b.Sheet.Language)["contents"]
	flat := !slices.ContainsFunc(entries, func(s *section) bool { return s.depth > 1 })
	set := func(columns int, compact bool) []*page {
		s := b.newSetter((b.area.W+b.Gutter)/length(columns)-b.Gutter, b.area.H)
		if columns == 1 {
			padding := s.get("contents").Padding
			s = s.inset(padding.Left, padding.Right)
		}
		for i, entry := range entries {
			level := min(entry.depth, deepestEntry)
			if flat && !o.openers || compact && level > 1 {
				level = min(level+1, deepestEntry)
			}
			start := len(s.g.strips)
			if figure := b.entryFigure(entry, level, columns); figure != nil {
				s.figure(figure)
			} else {
				s.contentsEntry(entry, s.get("contents-"+strconv.Itoa(level)), length(max(entry.depth-2, 0))*body.Size, compact)
			}
			s.linkStrips(start, &entry.place)
			s.g.cost = free
			if i+1 < len(entries) && entries[i+1].depth > entry.depth {
				s.g.hold(never)
			} else if i+1 < len(entries) && entries[i+1].depth > 1 {
				s.g.hold(untidy)
			}
		}
		var head Figure
		if b.ContentsHeading != nil {
			head = b.ContentsHeading(title)
		}
		return b.paginate(append(b.masthead(o),
			b.titledRegions(head, title, nil, region{strips: s.g.finish(), columns: columns, width: b.area.W})...))
	}
	if length(len(entries))*body.Leading < b.area.H {
		for _, compact := range []bool{false, true} {
			if pages := set(1, compact); len(pages) == 1 {
				return pages
			}
		}
	}
	if b.area.W < 2*narrowestColumn*max(body.Size, 10*style.Pt)+b.Gutter || b.Gutter == 0 {
		return set(1, true)
	}
	return set(2, true)
}

// titledRegions returns r under a figure or, if there is none, under a plain heading.
func (b *book) titledRegions(head Figure, title string, marks []mark, r region) []region {
	if head != nil {
		top := b.head(head, marks)
		if r.columns > 1 { // any of them may start with a bare line
			top.below = b.Sheet.Block("body").Leading
		}
		return []region{top, r}
	}
	s := b.newSetter(b.area.W, b.area.H)
	s.g.marks = marks
	s.heading(&doc.Heading{Spans: []doc.Span{{Text: title}}}, s.get("h1"))
	return []region{{below: s.g.space, strips: s.g.finish(), columns: 1, width: b.area.W}, r}
}

func (b *book) entryFigure(s *section, level, columns int) Figure {
	if b.ContentsEntry == nil || columns > 1 { // a design may need the margin beside it
		return nil
	}
	entry := Entry{Level: level, Title: quoted(s.Spans), Page: s.place.page}
	if s.chapter != nil {
		entry.Number, entry.Title, entry.Icon = s.chapter.Number, s.chapter.Title, s.chapter.Icon
	}
	return b.ContentsEntry(entry)
}

// contentsEntry sets a title, with a leader from its last line to its page number.
func (s setter) contentsEntry(entry *section, look *style.Block, indent length, compact bool) {
	if compact && entry.depth > 1 {
		s = s.inset(indent, 0)
	} else {
		s = s.inset(look.Indent, 0)
	}
	figures := look.Text
	figures.Figures, figures.Family = style.Tabular, s.body.Family // a display face's 1 may look like an I
	number := s.label(entry.place.page, &figures, s.role, entry.Pos)
	in, hang := s.inline(quoted(entry.Spans), &look.Text, entry.Pos), look.Size
	if entry.chapter != nil && entry.chapter.Number > 0 {
		digits := strconv.Itoa(entry.chapter.Number)
		in.spans = slices.Insert(in.spans, 0, text.Span{Text: digits + "\u2002", Style: &figures, Pos: entry.Pos})
		hang = s.label(digits, &figures, s.role, entry.Pos).Width + look.Size/2
	}
	title := s.prepare(in, text.Options{Language: s.Sheet.Language, Align: style.AlignLeft})
	inner := s.inset(hang, 3*look.Size)
	lines := title.lines(text.Measure{Width: inner.width, Indent: s.x - inner.x})
	if len(lines) == 0 {
		return
	}
	start := len(s.g.strips)
	s.g.skip(look.Above)
	inner.addLines(lines, nil, entry.Pos)
	s.together(start, never)
	s.g.skip(look.Below)

	last, right := &s.g.strips[len(s.g.strips)-1], s.x+s.width
	left, baseline, foot := s.x, last.baseline, last.height
	// Leaders are counted from the right, so that their dots line up down the page.
	dots := markerText(look.Text, look)
	dots.Tracking = 250
	var leader *text.Line
	end := right - max(number.Width+look.Size/3, look.Size*7/4)
	if dot := s.label(look.Marker, dots, canvas.Decoration, entry.Pos); dot != nil {
		pitch := (s.label(strings.Repeat(look.Marker, 9), dots, canvas.Decoration, entry.Pos).Width - dot.Width) / 8
		from := inner.x
		if len(lines) == 1 {
			from = s.x
		}
		n := (end - from - last.line.Width - look.Size/8 + pitch - dot.Width) / max(pitch, 1)
		leader = s.label(strings.Repeat(look.Marker, int(max(n, 0))), dots, canvas.Decoration, entry.Pos)
	}
	last.draw = func(items canvas.List, at style.Point) canvas.List {
		return across(items, at.X+left, at.Y+foot, right-left, look.Rule)
	}
	s.g.add(strip{draw: func(items canvas.List, at style.Point) canvas.List {
		y := at.Y - foot + baseline
		if leader != nil {
			items = leader.Draw(items, style.Point{X: at.X + end - leader.Width, Y: y})
		}
		return number.Draw(items, style.Point{X: at.X + right - number.Width, Y: y})
	}})
	tail := &s.g.strips[len(s.g.strips)-1]
	tail.space, tail.cost = 0, 2*never
	s.g.skip(look.Below)
}

// linkStrips makes the strips from one on lead to a target.
func (s setter) linkStrips(from int, to *target) {
	for i := from; i < len(s.g.strips); i++ {
		entry := &s.g.strips[i]
		area, rest := style.Rect{X: s.x, W: s.width, H: entry.height}, entry.draw
		entry.pos = diag.Pos{}
		if area.H == 0 {
			continue
		}
		entry.draw = func(items canvas.List, at style.Point) canvas.List {
			if rest != nil {
				items = rest(items, at)
			}
			return append(items, &canvas.Link{Rect: style.Rect{X: at.X + area.X, Y: at.Y, W: area.W, H: area.H}, To: &to.Target})
		}
	}
}
