package box

import (
	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/flow"
	"kitpress/layout/style"
)

// Area draws a box over a part of a page, whose edges it may bleed past.
func (s Subject) Area(b *Box, area style.Rect, page style.Size, bleed style.Length) canvas.List {
	if b == nil {
		return nil
	}
	p := s.painter()
	p.trim, p.bleed = style.Rect{X: -area.X, Y: -area.Y, W: page.W, H: page.H}, bleed
	return canvas.List{canvas.Moved(p.root(b, style.Size{W: area.W, H: area.H}), style.Point{X: area.X, Y: area.Y})}
}

// heightAt returns the height of an outermost box that is given a width.
func (p *painter) heightAt(b *Box, width style.Length) style.Length {
	return p.innerHeight(&Box{Look: bare, Children: []*Box{b}}, width, false)
}

// LeastHeight returns what the fixed heights in a box, which may be nil, make sure of.
func (b *Box) LeastHeight() (height style.Length) {
	if b == nil {
		return 0
	}
	for _, child := range b.Children {
		if b.Arrange == Column {
			height += child.LeastHeight()
		} else {
			height = max(height, child.LeastHeight())
		}
	}
	if b.Height.Given && !b.Height.Fit {
		height = b.Height.Length
	}
	return max(height, b.MinHeight.Length)
}

// A Figure is a box among flowing text, as high as its content.
type Figure struct {
	Subject
	Placing flow.Placement
	Box     *Box // nil draws nothing
}

func (f *Figure) Place() diag.Pos           { return f.Pos }
func (f *Figure) Placement() flow.Placement { return f.Placing }

func (f *Figure) Draw(width style.Length) (canvas.List, style.Length) {
	if f.Box == nil {
		return nil, 0
	}
	p := f.painter()
	height := p.heightAt(f.Box, width)
	return p.root(f.Box, style.Size{W: width, H: height}), height
}

// A Frame is a box with a hole through which text flows.
type Frame struct {
	Subject
	Placing flow.Placement
	Content *Text                // what goes in the hole
	Part    func(flow.Part) *Box // must be safe for concurrent use
}

func (f *Frame) Place() diag.Pos           { return f.Pos }
func (f *Frame) Placement() flow.Placement { return f.Placing }
func (f *Frame) Text() *style.Block        { return f.Content.Base }
func (f *Frame) Sheet() *style.Sheet       { return f.Content.Env.Sheet }

// margins returns the room round a hole so tall that nothing beside it matters.
func (f *Frame) margins(b *Box, width style.Length) style.Sides {
	p := Subject{}.painter()
	p.holeHeight = 20 * style.Inch
	height := p.heightAt(b, width)
	p.root(b, style.Size{W: width, H: height})
	return style.Sides{Top: p.hole.Y, Left: p.hole.X, Right: width - p.hole.X - p.hole.W, Bottom: height - p.hole.Y - p.hole.H}
}

func (f *Frame) Insets(width style.Length, part flow.Part) style.Sides {
	whole := f.margins(f.Part(flow.Whole), width)
	if part != flow.Whole {
		cut := f.margins(f.Part(part), width)
		cut.Left, cut.Right = whole.Left, whole.Right
		return cut
	}
	// An icon beside the hole may be taller than a short text.
	if least := f.painter().heightAt(f.Part(part), width) - whole.Top - whole.Bottom; least > 0 {
		whole.Bottom += max(least-f.Content.at(width-whole.Left-whole.Right, f.Content.Base.Size).height, 0)
	}
	return whole
}

func (f *Frame) Decorate(size style.Size, part flow.Part) canvas.List {
	p, b := f.painter(), f.Part(part)
	margins := f.margins(b, size.W)
	p.holeHeight = max(size.H-margins.Top-margins.Bottom, 0)
	return p.root(b, style.Size{W: size.W, H: max(size.H, p.heightAt(b, size.W))})
}
