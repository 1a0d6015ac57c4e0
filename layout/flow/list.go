package flow

import (
	"strconv"
	"unicode"

	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

func (s setter) list(list *doc.List) {
	look := s.get("list")
	if s.depth > 0 {
		look = s.get("list-2")
		s.g.skip(look.Padding.Top)
	} else {
		s.g.skipText(look.Above)
	}
	markers, widest := s.listMarkers(list, look)
	gap := s.body.Size * 45 / 100
	indent := max(look.Indent, look.Padding.Left+widest+gap)
	backward := len(list.Items) > 0 && startsRightToLeft(list.Items[0].Blocks)
	inner := s.inset(indent, 0)
	if backward {
		inner = s.inset(0, indent)
	}
	if inner.width == s.width { // nested too deep to indent: markers hang outside
		indent = 0
	}
	inner.depth, inner.tight = s.depth+1, list.Tight
	for i, item := range list.Items {
		if i > 0 {
			s.g.skip(look.Padding.Top)
			if i == 1 || i == len(list.Items)-1 {
				s.g.hold(untidy)
			}
		}
		start := len(s.g.strips)
		inner.blocks(item.Blocks)
		if len(s.g.strips) == start {
			s.g.add(strip{height: s.body.Leading, pos: item.Pos})
		}
		width, draw := s.body.Size*3/4, drawing(nil)
		if item.Task {
			draw = s.taskBox(width, item.Done)
		} else if markers[i] != nil {
			width, draw = markers[i].Width, markers[i].Draw
		} else {
			continue
		}
		x := look.Padding.Left
		if list.Ordered || indent == 0 {
			x = indent - gap - width
			if indent > 0 { // numbers line up on their last digit
				x = min(x, look.Padding.Left+widest-width)
			}
		}
		if backward {
			x = s.width - x - width
		}
		s.markItem(&s.g.strips[start], s.x+x, draw)
	}
	if s.depth == 0 {
		s.g.skip(look.Below)
	}
}

// listMarkers returns each item's bullet or number, and the width of the widest.
func (s setter) listMarkers(list *doc.List, look *style.Block) ([]*text.Line, length) {
	markers := make([]*text.Line, len(list.Items))
	var widest length
	var bullet *text.Line
	numbers, suffix := s.body.Text, "."
	if !list.Ordered {
		marker := look.Marker
		if marker == "" {
			marker = "•"
		}
		bullet = s.label(marker, markerText(s.upright(), look), canvas.Decoration, list.Pos)
	} else if own := s.find("list-number"); own != nil {
		numbers.Family, numbers.Weight, numbers.Color, numbers.Italic, suffix = own.Family, own.Weight, own.Color, false, own.Marker
	}
	numbers.Figures = style.Tabular
	for i, item := range list.Items {
		if markers[i] = bullet; list.Ordered {
			markers[i] = s.label(strconv.Itoa(list.Start+i)+suffix, &numbers, s.role, item.Pos)
		}
		if item.Task {
			widest = max(widest, s.body.Size*3/4)
		} else if markers[i] != nil {
			widest = max(widest, markers[i].Width)
		}
	}
	return markers, widest
}

func (s setter) upright() style.Text {
	t := s.body.Text
	t.Italic = false
	return t
}

// markItem draws a marker on the baseline of an item's first strip.
func (s setter) markItem(first *strip, x length, marker drawing) {
	offset, rest := style.Point{X: x, Y: first.baseline}, first.draw
	if first.baseline == 0 {
		offset.Y = s.body.Size
	}
	first.draw = func(items canvas.List, at style.Point) canvas.List {
		items = marker(items, at.Add(offset))
		if rest != nil {
			items = rest(items, at)
		}
		return items
	}
}

func (s setter) taskBox(side length, done bool) drawing {
	stroke, ink := s.writingRule(), s.get("blank").Color
	return func(items canvas.List, at style.Point) canvas.List {
		return tickBox(items, style.Rect{X: at.X, Y: at.Y - side + side/12, W: side, H: side}, stroke, ink, done)
	}
}

// startsRightToLeft reports whether the first letter of blocks is Hebrew or Arabic.
func startsRightToLeft(blocks []doc.Block) bool {
	if p, ok := at(blocks, 0).(*doc.Paragraph); ok {
		for _, span := range p.Spans {
			for _, r := range span.Text {
				if span.Kind == doc.Words && unicode.IsLetter(r) {
					return r > unicode.MaxLatin1 && unicode.In(r, unicode.Hebrew, unicode.Arabic)
				}
			}
		}
	}
	return false
}

func (s setter) definitions(list *doc.Definitions) {
	term := s.find("term")
	if term == nil {
		term = s.get("term")
		term.Weight, term.Indent = 700, s.body.Size
	}
	s.g.skip(s.body.Above)
	for _, entry := range list.Entries {
		s.g.skip(term.Above)
		s.write(entry.Term, term, list.Pos)
		if len(entry.Blocks) > 0 {
			s.g.hold(never)
		}
		start := len(s.g.strips)
		s.inset(term.Indent, 0).blocks(entry.Blocks)
		if start < len(s.g.strips) && len(entry.Term) > 0 {
			s.g.strips[start].space = min(term.Below, s.body.Above)
		}
	}
	s.g.skip(s.body.Below)
}
