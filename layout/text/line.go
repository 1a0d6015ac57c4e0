package text

import (
	"cmp"

	"kitpress/layout/style"
)

// A Line is one line of a broken paragraph.
type Line struct {
	Width           style.Length // of its content before it is stretched, without its indent
	Ascent, Descent style.Length // together the leading, or more round a tall object
	Hyphenated      bool
	TooWide         bool // a word was cut for want of room, or an object sticks out

	justified    bool
	paragraph    *Paragraph
	from, to     place
	indent, room style.Length
}

// Height returns the room that the line takes in its column.
func (l *Line) Height() style.Length { return l.Ascent + l.Descent }

// items returns those that are on the line, wholly or in part.
func (l *Line) items() []item {
	return l.paragraph.items[l.from.item : l.to.item+min(l.to.glyph, 1)]
}

// fit sets the room and the heights of the line with a number. The baseline does
// not depend on the font, so that lines in different fonts align.
func (l *Line) fit(m Measure, number int) {
	l.indent = m.indent(number)
	l.room = m.Width - l.indent
	if l.paragraph.blank {
		return
	}
	var leading, objectAscent, objectDescent style.Length
	items := l.items()
	for i := range items {
		if i > 0 && items[i].span == items[i-1].span {
			continue
		}
		span := &l.paragraph.spans[items[i].span]
		own := cmp.Or(span.Style.Leading, span.Style.Size*6/5)
		leading, l.Ascent = max(leading, own), max(l.Ascent, own/2+span.Style.Size*3/10)
		if span.Object != nil {
			objectAscent, objectDescent = max(objectAscent, span.Object.Ascent), max(objectDescent, span.Object.Descent)
		}
	}
	l.Descent = leading - l.Ascent
	if objectDescent > 0 {
		l.Descent = max(l.Descent, objectDescent)
	}
	l.Ascent = max(l.Ascent, objectAscent)
}

// Tags returns the tags of the spans on the line, in order.
func (l *Line) Tags() (tags []int) {
	for _, it := range l.items() {
		if tag := l.paragraph.spans[it.span].Tag; tag != 0 && (tags == nil || tags[len(tags)-1] != tag) {
			tags = append(tags, tag)
		}
	}
	return tags
}
