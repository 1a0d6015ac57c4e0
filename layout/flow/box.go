package flow

import (
	"kitpress/internal/diag"
	"strings"

	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

func (s setter) box(box *doc.Box) {
	start := len(s.g.strips)
	switch design := box.Design.(type) {
	case Frame:
		s.frame(design, box)
	case Figure:
		s.g.marks = append(s.g.marks, hiddenMarks(box.Blocks)...)
		s.figure(design)
	default:
		if box.Name == "side-by-side" {
			s.partsBeside(box)
		} else if box.Name == "aside" && s.find("aside") != nil {
			s.panel("aside", s.get("aside"), edgeRules, func(inner setter) { inner.titled(box) })
			s.together(start, inBox)
		} else {
			s.titled(box)
		}
	}
	if box.Name == "keep" {
		s.together(start, kept)
	}
}

// titled sets the content of a box that has no design to print its title.
func (s setter) titled(box *doc.Box) {
	if len(box.Title) > 0 {
		s.heading(&doc.Heading{Pos: box.Pos, Spans: box.Title}, s.get("h3"))
	}
	s.blocks(box.Blocks)
}

// hiddenMarks returns the anchors and index terms in blocks that a figure draws.
func hiddenMarks(blocks []doc.Block) (marks []mark) {
	for block := range doc.All(blocks) {
		if heading, ok := block.(*doc.Heading); ok && heading.ID != "" {
			marks = append(marks, mark{anchor: heading.ID})
		}
		for spans := range doc.Texts(block) {
			for _, span := range spans {
				switch {
				case span.Kind == doc.Anchor:
					marks = append(marks, mark{anchor: span.Text})
				case span.Kind == doc.IndexTerm:
					marks = append(marks, mark{term: span.Inset.Term})
				case span.Marks&doc.Changed != 0:
					marks = append(marks, mark{changed: true})
				}
			}
		}
	}
	return marks
}

func (s setter) figure(figure Figure) {
	placement := figure.Placement()
	drawn, height := figure.Draw(s.width)
	x := s.x
	if height > s.room {
		s.Problems.Add(diag.Warnf(figure.Place(), "too-tall", "this is %v high and the page has room for %v, so it is printed smaller", height, s.room).
			Hintf("shorten it, or divide it in two"))
		factor := canvas.One * int64(s.room) / int64(height)
		shrink := canvas.Matrix{A: factor, D: factor, E: (s.width - s.width*s.room/height) / 2}
		drawn, height = canvas.List{&canvas.Group{Matrix: shrink, Items: drawn}}, s.room
	}
	s.g.skip(placement.Above * s.scale / 1000)
	if placement.Flush && s.underRule() {
		s.g.space = 0
	}
	s.g.add(strip{height: height, pos: figure.Place(), draw: func(items canvas.List, at style.Point) canvas.List {
		return append(items, canvas.Moved(drawn, style.Point{X: at.X + x, Y: at.Y}))
	}})
	s.g.skip(placement.Below * s.scale / 1000)
	if placement.KeepWithNext {
		s.g.hold(never)
	}
	s.fillWidth()
}

func (s setter) frame(design Frame, box *doc.Box) {
	placement, start := design.Placement(), len(s.g.strips)
	x, width := s.x, s.width
	whole := design.Insets(width, Whole)
	f := &frame{top: whole.Top, bottom: whole.Bottom, draw: func(part framePart) canvas.List {
		return canvas.List{canvas.Moved(design.Decorate(style.Size{W: width, H: part.height}, part.Part), style.Point{X: x})}
	}}
	if s.room != endless {
		middle := design.Insets(width, Middle)
		f.resume, f.suspend = middle.Top, middle.Bottom
	}
	s.g.skipBlock(placement.Above * s.scale / 1000)
	s.g.open(f)
	inner := s.inset(whole.Left, whole.Right)
	if sheet := design.Sheet(); sheet != nil {
		inner.look = newLook(sheet, s.base, s.scope, s.scale)
	}
	inner = inner.enclosed(f, box.Name, design.Text())
	inner.blocks(box.Blocks)
	s.g.close()
	s.g.skip(placement.Below * s.scale / 1000)
	if s.together(start, inBox); placement.Keep {
		s.together(start, kept)
	}
	if placement.KeepWithNext {
		s.g.hold(never)
	}
	s.fillWidth()
}

// enclosed returns the setter for the content of a frame.
func (s setter) enclosed(f *frame, scope string, base *style.Block) setter {
	if s.room != endless {
		s.room = max(s.room-max(f.top, f.resume)-max(f.bottom, f.suspend), s.room/2)
	}
	s.look, s.depth, s.tight, s.hanging = s.within(scope, base), 0, false, false
	return s
}

// A border draws a style's rule on a part of a panel.
type border func(items canvas.List, r style.Rect, stroke style.Stroke, part Part) canvas.List

func leftRule(items canvas.List, r style.Rect, stroke style.Stroke, _ Part) canvas.List {
	x := r.X + stroke.Width/2
	return rule(items, style.Point{X: x, Y: r.Y}, style.Point{X: x, Y: r.Y + r.H}, stroke)
}

// edgeRules leaves a cut end open.
func edgeRules(items canvas.List, r style.Rect, stroke style.Stroke, part Part) canvas.List {
	if part&Last == 0 {
		items = across(items, r.X, r.Y+stroke.Width/2, r.W, stroke)
	}
	if part&First == 0 {
		items = across(items, r.X, r.Y+r.H-stroke.Width/2, r.W, stroke)
	}
	return items
}

func allRules(items canvas.List, r style.Rect, stroke style.Stroke, part Part) canvas.List {
	items = leftRule(edgeRules(items, r, stroke, part), r, stroke, part)
	r.X += r.W - stroke.Width
	return leftRule(items, r, stroke, part)
}

// panel sets content on the fill of a style, inside its padding.
func (s setter) panel(scope string, look *style.Block, border border, content func(inner setter)) {
	x, width, padding := s.x, s.width, look.Padding
	f := &frame{top: padding.Top, bottom: padding.Bottom, resume: padding.Top, suspend: padding.Bottom,
		draw: func(part framePart) canvas.List {
			r := style.Rect{X: x, W: width, H: part.height}
			return border(fill(nil, r, look.Fill), r, look.Rule, part.Part)
		}}
	s.g.skipBlock(look.Above)
	s.g.open(f)
	content(s.inset(padding.Left, padding.Right).enclosed(f, scope, s.paragraphsOf(look)))
	s.g.close()
	s.g.skip(look.Below)
	s.fillWidth()
}

// paragraphsOf returns the unscaled look of paragraphs inside a panel, whose own
// spacing is meant for its outside.
func (s setter) paragraphsOf(look *style.Block) *style.Block {
	base := *scaled(look, 1000*1000/s.scale)
	gap := min(max(s.base.Above, s.base.Below, base.Leading/4), base.Leading/3)
	base.Above, base.Below, base.Indent = gap, gap, 0
	return &base
}

func (s setter) quote(quote *doc.Quote) {
	start := len(s.g.strips)
	s.panel("quote", s.get("quote"), leftRule, func(inner setter) { inner.blocks(quote.Blocks) })
	s.together(start, untidy)
}

func (s setter) code(code *doc.Code) {
	look, start := s.get("code"), len(s.g.strips)
	s.panel("code", look, leftRule, func(inner setter) {
		options := text.Options{Language: s.Sheet.Language, Align: style.AlignLeft, Preformatted: true, Role: s.role}
		hang := min(look.Size*3/2, inner.width/4) // marks a line that was wrapped
		inner = inner.inset(hang, 0)
		for line := range strings.Lines(code.Text) {
			p := s.Fonts.Prepare([]text.Span{{Text: strings.TrimRight(line, " \r\n"), Style: &look.Text, Pos: code.Pos}}, options, s.Problems)
			lines := p.Break(text.Measure{Width: inner.width, Indent: -hang})
			if inner.addLines(lines, nil, code.Pos); len(lines) == 0 {
				s.g.add(strip{height: look.Leading, pos: code.Pos})
			}
		}
	})
	s.together(start, untidy)
	if n := len(s.g.strips); n > start+1 {
		s.g.strips[start+1].cost, s.g.strips[n-1].cost = never, never
	}
}
