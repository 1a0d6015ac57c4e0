package flow

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

// shortestBlank is the width in ems of the least line that can be written on.
const shortestBlank = 4

// writingRule returns the stroke of lines to write on and boxes to tick.
func (s setter) writingRule() style.Stroke {
	if stroke := s.get("blank").Rule; !stroke.IsNone() {
		return stroke
	}
	return style.Stroke{Width: s.body.Size / 20, Color: s.body.Color}
}

// fieldName returns a blank's own name, else the label before it in its line, else the last heading.
func (s setter) fieldName(blank *doc.WriteIn, before []text.Span) string {
	var label string
	for _, span := range slices.Backward(before) {
		if span.Object != nil || span.Text == "\n" {
			break
		}
		label = span.Text + label
	}
	if len(label) > longestLeadIn {
		label = ""
	}
	return cmp.Or(blank.Name, strings.Trim(label, " :.,;"), strings.TrimSpace(s.topic), "Field")
}

// blank appends a line to write on, or boxes to tick, within a line of text.
func (s setter) blank(spans []text.Span, span text.Span, blank *doc.WriteIn) []text.Span {
	name := s.fieldName(blank, spans)
	if blank.Boxes > 0 {
		return s.tickBoxes(spans, span, blank, name)
	}
	look, stroke := s.get("blank"), s.writingRule()
	drop := look.Size / 5
	height := max(span.Style.Leading, look.Size*3/2)
	object := &text.Object{Width: min(shortestBlank*look.Size, s.width), Ascent: height - drop, Descent: drop, Fill: true}
	value := s.label(blank.Value, &look.Text, s.role, span.Pos)
	if value != nil && value.Width+2*drop > s.width { // too long for one line: it wraps like other text
		written := look.Text
		written.Leading, written.Underline = span.Style.Leading, true
		span.Text, span.Style = blank.Value, &written
		return append(spans, span)
	}
	if value != nil {
		object.Width = max(object.Width, value.Width+2*drop)
	}
	object.Draw = func(items canvas.List, at style.Point, width length) canvas.List {
		items = across(items, at.X, at.Y+drop, width, stroke)
		if value != nil {
			return value.Draw(items, style.Point{X: at.X + drop, Y: at.Y})
		}
		return append(items, &canvas.Field{Rect: style.Rect{X: at.X, Y: at.Y + drop - height, W: width, H: height},
			Name: name, Size: look.Size, Color: look.Color})
	}
	span.Object = object
	return append(spans, span)
}

func (s setter) tickBoxes(spans []text.Span, span text.Span, blank *doc.WriteIn, name string) []text.Span {
	const group = 5 // boxes are counted at a glance in fives
	stroke, ink := s.writingRule(), s.get("blank").Color
	side := span.Style.Size
	for i := range blank.Boxes {
		width := side + side/5
		if i == blank.Boxes-1 {
			width = side
		} else if i%group == group-1 {
			width += side / 2
		}
		span.Object = &text.Object{Width: width, Ascent: side - side/6, Descent: side / 6,
			Draw: func(items canvas.List, at style.Point, _ length) canvas.List {
				box := style.Rect{X: at.X, Y: at.Y - side + side/6, W: side, H: side}
				items = tickBox(items, box, stroke, ink, i < blank.Ticked)
				if i < blank.Ticked {
					return items
				}
				return append(items, &canvas.Field{Rect: box, Kind: canvas.TickField, Name: name + " " + strconv.Itoa(i+1), Size: side, Color: ink})
			}}
		spans = append(spans, span)
	}
	return spans
}

func tickBox(items canvas.List, box style.Rect, stroke style.Stroke, ink style.Color, ticked bool) canvas.List {
	items = outline(items, box, stroke)
	if !ticked {
		return items
	}
	point := func(x, y length) style.Point { return style.Point{X: box.X + box.W*x/100, Y: box.Y + box.H*y/100} }
	return append(items, &canvas.Shape{Path: canvas.Polyline(point(22, 54), point(42, 74), point(80, 26)),
		Stroke: style.Stroke{Width: box.W / 8, Color: ink, Cap: style.RoundCap, Join: style.RoundJoin}})
}

func isRuledLines(span doc.Span) bool {
	return span.Kind == doc.Blank && span.Inset.Blank.Lines > 0 && span.Inset.Blank.Boxes == 0
}

// ruledLines sets whole lines to write on: more than were asked for, if what is
// already written needs them. Each empty one is a field, so that typing stays on the line.
func (s setter) ruledLines(blank *doc.WriteIn, label []doc.Span, pos diag.Pos) {
	look, stroke := s.get("blank"), s.writingRule()
	if ruled := s.find("blank-lines"); ruled != nil {
		stroke = ruled.Rule
	}
	pitch, inset := max(look.Leading, look.Size*3/2), look.Size/5
	written := s.Fonts.Prepare([]text.Span{{Text: blank.Value, Style: &look.Text, Pos: pos}},
		text.Options{Language: s.Sheet.Language, Role: s.role}, s.Problems).Break(text.Measure{Width: s.width - inset})
	x, width, start := s.x, s.width, len(s.g.strips)
	name := s.fieldName(blank, []text.Span{{Text: doc.Plain(label)}})
	for i := range max(blank.Lines, len(written)) {
		line := strip{height: pitch, baseline: pitch - look.Size/3, x: x + inset, pos: pos}
		line.draw = func(items canvas.List, at style.Point) canvas.List {
			items = across(items, at.X+x, at.Y+pitch-stroke.Width/2, width, stroke)
			if i < len(written) {
				return items
			}
			return append(items, &canvas.Field{Rect: style.Rect{X: at.X + x, Y: at.Y + pitch - look.Size*3/2, W: width, H: look.Size * 3 / 2},
				Name: name + " " + strconv.Itoa(i+1), Size: look.Size, Color: look.Color})
		}
		if i < len(written) {
			line.line = &written[i]
		}
		s.g.add(line)
	}
	s.together(start, inTable)
	s.fillWidth()
}
