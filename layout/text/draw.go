package text

import (
	"strings"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A slot is an item, or the part of one that is on a line, with its position.
type slot struct {
	item
	word *canvas.Word // nil if there is nothing to read
	x    style.Length
}

// maxStretch is how many times their stretch the spaces of a line may grow. A
// line that needs more, as before a long address, reads better ragged.
const maxStretch = 9

// Draw appends the line to items, aligned in its measure, whose left end on the
// baseline is at.
func (l *Line) Draw(items canvas.List, at style.Point) canvas.List {
	var usual [32]slot
	slots, ending := l.appendSlots(usual[:0])
	l.position(slots, ending)
	p := l.paragraph

	decorated := false
	for i := range slots {
		span := &p.spans[slots[i].span]
		decorated = decorated || span.Link != nil || span.Style.Underline || span.Style.Strike || !span.Highlight.IsNone()
	}
	if decorated {
		items = p.appendHighlights(items, slots, at)
	}
	words := make([]canvas.PlacedWord, 0, len(slots))
	var run *canvas.Run
	var runStyle *style.Text
	for i := range slots {
		s := &slots[i]
		span := &p.spans[s.span]
		if s.object && span.Object.Draw != nil {
			items, run = span.Object.Draw(items, style.Point{X: at.X + s.x, Y: at.Y}, s.width), nil
		}
		if s.level%2 == 1 && s.space > 0 && len(words) > 0 {
			words[len(words)-1].SpaceAfter = true
		}
		typedSpace := s.level%2 == 0 && (s.joint == wordSpace || s.joint == fixedSpace)
		if s.word == nil {
			if len(words) > 0 && (typedSpace || s.piece == nil && !s.object && s.width > 0) {
				words[len(words)-1].SpaceAfter = true
			}
			continue
		}
		size := s.piece.size(span.Style)
		if run == nil || run.Font != canvas.Font(s.piece.face) || run.Size != size || !drawnAlike(runStyle, span.Style) {
			runStyle = span.Style
			run = &canvas.Run{
				At: style.Point{X: at.X + s.x, Y: at.Y - runStyle.Rise}, Font: s.piece.face, Size: size,
				Color: runStyle.Color, Role: p.options.Role,
			}
			if runStyle.OutlineWidth > 0 {
				run.Outline = &style.Stroke{Width: runStyle.OutlineWidth, Color: runStyle.OutlineColor, Join: style.RoundJoin}
			}
			items = append(items, run)
		}
		words = append(words, canvas.PlacedWord{Word: s.word, X: int32(at.X + s.x - run.At.X), SpaceAfter: typedSpace})
		run.Words = words[len(words)-len(run.Words)-1 : len(words) : len(words)]
	}
	if decorated {
		items = p.appendRulesAndLinks(items, slots, at)
	}
	return items
}

func drawnAlike(a, b *style.Text) bool {
	return a == b || a.Color == b.Color && a.Rise == b.Rise && a.OutlineWidth == b.OutlineWidth && a.OutlineColor == b.OutlineColor
}

// appendSlots lists the line's content in reading order. It also returns the
// blank after the last letter, which may hang outside the measure.
func (l *Line) appendSlots(slots []slot) (_ []slot, overhang style.Length) {
	p, items := l.paragraph, l.items()
	for i := range items {
		it := &items[i]
		span := &p.spans[it.span]
		if span.Late != nil && *span.Late != "" && it.piece != nil {
			if i+1 == len(items) || items[i+1].span != it.span {
				slots = p.appendLate(slots, it)
			}
			continue
		}
		slots = append(slots, slot{item: *it})
		if it.piece == nil || len(it.piece.Glyphs) == 0 {
			continue
		}
		s := &slots[len(slots)-1]
		s.word = &it.piece.Word
		from, to := 0, len(it.piece.Glyphs)
		if i == 0 {
			from = int(l.from.glyph)
		}
		if i+1 == len(items) && l.to.glyph > 0 {
			to, s.joint = int(l.to.glyph), joined
		}
		if to-from < len(it.piece.Glyphs) {
			s.word = it.piece.cut(from, to)
			s.width = it.piece.widthBefore(to).at(span.Style.Size) - it.piece.widthBefore(from).at(span.Style.Size)
		}
	}
	last := &slots[len(slots)-1]
	last.space = 0
	if last.joint == ideographGap {
		last.joint = joined
	}
	if last.piece == nil {
		return slots, 0
	}
	size := p.spans[last.span].Style.Size
	overhang = p.hanging(&last.item, last.piece.overhang)
	if l.to.glyph > 0 {
		overhang = p.hanging(&last.item, last.piece.Tracking)
	}
	if l.Hyphenated {
		hyphen := last.piece.hand.hyphenAfter(last.piece)
		slots = append(slots, slot{item: item{piece: hyphen, width: hyphen.width.at(size), span: last.span, level: last.level}, word: &hyphen.Word})
	}
	return slots, overhang
}

// appendLate puts a span's late text in place of its stand-in, which ends with last.
func (p *Paragraph) appendLate(slots []slot, last *item) []slot {
	span := &p.spans[last.span]
	h := last.piece.hand
	slots = append(slots, slot{item: item{span: last.span, level: last.level}})
	for text := range strings.FieldsSeq(*span.Late) {
		for _, part := range h.word(text).parts {
			it := item{piece: part.piece, width: part.width.at(span.Style.Size), span: last.span, level: last.level}
			slots = append(slots, slot{item: it, word: &part.Word})
		}
		slots[len(slots)-1].space, slots[len(slots)-1].joint = h.spaceAt(span.Style), fixedSpace
	}
	slots[len(slots)-1].space, slots[len(slots)-1].joint = last.space, last.joint
	return slots
}

// position shares out the spare room, puts the slots in order from left to right
// and sets their x.
func (l *Line) position(slots []slot, overhang style.Length) {
	p := l.paragraph
	spare := l.room + overhang
	var stretch, spaces, fills style.Length
	isFill := func(s *slot) bool { return s.object && p.spans[s.span].Object.Fill }
	for i := range slots {
		s := &slots[i]
		spare, spaces, stretch = spare-s.width-s.space, spaces+max(s.space, 0), stretch+p.stretchOf(&s.item)
		if isFill(s) {
			fills++
		}
	}
	// Each takes its share of what remains, so that rounding leaves nothing over.
	take := func(part style.Length, whole *style.Length) style.Length {
		if part <= 0 || *whole <= 0 {
			return 0
		}
		share := spare * part / *whole
		spare, *whole = spare-share, *whole-part
		return share
	}
	switch {
	case spare < 0 && !l.TooWide || spare < 0 && -spare <= spaces/2:
		for i := range slots {
			slots[i].space += max(take(slots[i].space, &spaces), -max(slots[i].space, 0)/2)
		}
	case spare > 0 && fills > 0:
		for i := range slots {
			if isFill(&slots[i]) {
				slots[i].width += take(1, &fills)
			}
		}
	case spare > 0 && l.justified && spare <= maxStretch*stretch:
		for i := range slots {
			slots[i].space += take(p.stretchOf(&slots[i].item), &stretch)
		}
	}

	x := l.indent
	if p.RightToLeft {
		x = 0
	}
	switch align := p.options.Align; {
	case align == style.AlignCenter:
		x += spare / 2
	case align == style.AlignRight || p.RightToLeft && align != style.AlignLeft:
		x += spare
	}
	if p.mixed {
		reorder(slots)
	}
	for i := range slots {
		s := &slots[i]
		s.x = x
		if s.level%2 == 1 {
			s.x += s.space
		}
		x += s.width + s.space
	}
}
