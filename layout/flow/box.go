package flow

import (
	"kitpress/internal/diag"

	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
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
		s.Problems.Add(diag.Warnf(figure.Place(), "too-tall",
			"this is %v high and the page has room for %v, so it is printed smaller", height, s.room).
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
	s.together(start, inBox)
	if placement.Keep {
		s.together(start, kept)
	}
	// One line or row is not left alone in a part of the frame.
	if n := len(s.g.strips); n > start+1 {
		s.g.bind(start, start+2, inTable+inBox)
		s.g.bind(n-2, n, inTable+inBox)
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
