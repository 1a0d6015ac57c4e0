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
	if s.body.Align == style.AlignCenter && !s.hanging {
		// Among centred lines a list is centred as a whole, so that its markers stay in line.
		_, width := s.extent([]doc.Block{list})
		spare := max(s.width-width-max(look.Indent, look.Padding.Left+widest+s.body.Size/2)+2*s.body.Size, 0)
		s = s.inset(spare/2, max(spare/2-s.body.Size/2, 0))
	}
	if parts := s.listParts(list, look, widest); parts > 1 {
		s.foldedItems(list, look, markers, widest, parts)
	} else {
		s.items(list, look, markers, widest)
	}
	if s.depth == 0 {
		s.g.skip(look.Below)
	}
}

// listParts returns into how many parts side by side a long list of a few words
// to an item is folded.
func (s setter) listParts(list *doc.List, look *style.Block, marker length) int {
	const fewestItems, longest = 10, 48
	if !s.paged || s.depth > 0 || !list.Tight || len(list.Items) < fewestItems {
		return 1
	}
	var widest length
	for _, item := range list.Items {
		p, ok := at(item.Blocks, 0).(*doc.Paragraph)
		if !ok || len(item.Blocks) > 1 || len(doc.Plain(p.Spans)) > longest || !isPlain(p.Spans) {
			return 1
		}
		_, width := s.extent(item.Blocks)
		if widest = max(widest, width); widest > s.width/2 {
			return 1
		}
	}
	need := max(look.Indent, look.Padding.Left+marker+s.body.Size/2) + widest + s.body.Size/2
	return foldParts(len(list.Items), s.width/need)
}

func (s setter) foldedItems(list *doc.List, look *style.Block, markers []*text.Line, widest length, parts int) {
	fit := int(s.room/(s.body.Leading+look.Padding.Top+1)) / 3 // so that it never leaves a large hole
	s.fold(len(list.Items), parts, fit, 0, look.Below, func(part setter, from, to int) {
		some := *list
		some.Items = list.Items[from:to]
		part.items(&some, look, markers[from:to], widest)
	})
}

func (s setter) items(list *doc.List, look *style.Block, markers []*text.Line, widest length) {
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
	inner.depth, inner.tight, inner.hanging = s.depth+1, list.Tight, true
	top := len(s.g.strips)
	for i, item := range list.Items {
		if i > 0 {
			s.g.skip(look.Padding.Top)
		}
		start := len(s.g.strips)
		inner.blocks(item.Blocks)
		if len(s.g.strips) == start {
			s.g.add(strip{height: s.body.Leading, pos: item.Pos})
		}
		// A first or last item of one line is not left by itself.
		if first := &s.g.strips[start]; i > 0 && first.cost != forced && (start == top+1 || i == len(list.Items)-1 && start == len(s.g.strips)-1) {
			first.cost = max(first.cost, untidy)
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
		markers[i] = bullet
		if list.Ordered {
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
