package impose

import (
	"cmp"
	"slices"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/words"
)

// Binding says how pages are folded into a booklet.
type Binding struct {
	Paper     style.Size
	Signature int          // pages folded together; 0 for all
	Thickness style.Length // of a sheet
}

// A spread is one side of a booklet's sheet.
type spread struct {
	paper  style.Size
	page   style.Size // as printed
	factor int64
}

// Booklet arranges a document's pages two to a side, for saddle stitching.
// Blank pages make up a multiple of four. Pages too large for half the paper are
// reduced, which the result's Scale tells.
func Booklet(doc *canvas.Document, b Binding) *Result {
	s := planSpread(doc.Pages, b.Paper)
	folded := *doc
	folded.Pages, folded.Bookmarks, folded.ActualSize, folded.Duplex = nil, nil, true, canvas.ShortEdge
	result := &Result{Document: &folded, Paper: b.Paper, Sides: 2, Flip: ShortEdge, Scale: int((s.factor*100 + canvas.One/2) / canvas.One)}
	if s.paper.H >= s.paper.W {
		folded.Duplex, result.Flip = canvas.LongEdge, LongEdge
	}
	pages := make([]*canvas.Page, wholeSheets(len(doc.Pages)))
	copy(pages, doc.Pages)
	for signature := range slices.Chunk(pages, wholeSheets(cmp.Or(b.Signature, len(pages), 1))) {
		last := len(signature) - 1
		for i := range len(signature) / 2 {
			left, right := signature[last-i], signature[i]
			if (i%2 == 1) != words.RightToLeft(doc.Language) {
				left, right = right, left
			}
			// Each sheet sticks out by the thickness of those round it.
			folded.Pages = append(folded.Pages, s.draw(left, right, b.Thickness*style.Length(i/2)))
		}
	}
	result.Sheets = len(folded.Pages) / 2
	return result
}

// wholeSheets rounds a number of pages up to what folded sheets hold.
func wholeSheets(pages int) int { return (pages + 3) / 4 * 4 }

// planSpread holds the paper the way in which pages need the least reduction.
func planSpread(pages []*canvas.Page, paper style.Size) (s spread) {
	var largest style.Size
	for _, page := range pages {
		largest = style.Size{W: max(largest.W, page.Size.W), H: max(largest.H, page.Size.H)}
	}
	wide := style.Size{W: max(paper.W, paper.H), H: min(paper.W, paper.H)}
	for _, view := range []style.Size{wide, wide.Turned()} {
		half := style.Size{W: view.W / 2, H: view.H}
		factor := shrinking(largest, half)
		if fitsIn(largest, style.Size{W: half.W + tolerance/2, H: half.H + tolerance/2}) {
			factor = canvas.One
		}
		if factor > s.factor {
			s = spread{view, scaled(largest, factor), factor}
		}
	}
	return s
}

// draw puts two pages, either of which may be nil, against the fold.
func (s spread) draw(left, right *canvas.Page, creep style.Length) *canvas.Page {
	side := &canvas.Page{Size: s.paper}
	spine := s.paper.W / 2
	for half, page := range [...]*canvas.Page{left, right} {
		if page == nil {
			continue
		}
		size := scaled(page.Size, s.factor)
		trim := style.Rect{X: spine - creep, Y: (s.paper.H - size.H) / 2, W: size.W, H: size.H}
		room := style.Rect{X: spine, Y: trim.Y - page.Bleed, W: size.W - creep + page.Bleed, H: size.H + 2*page.Bleed}
		if half == 0 {
			trim, room = mirrorX(2*spine).Bounds(trim), mirrorX(2*spine).Bounds(room)
		}
		placed := &canvas.Group{Matrix: canvas.Matrix{A: s.factor, D: s.factor, E: trim.X, F: trim.Y}, Items: page.Items}
		side.Items = append(side.Items, &canvas.Group{Matrix: canvas.Identity, Clip: canvas.Rectangle(room), Items: canvas.List{placed}})
	}
	if s.factor == canvas.One {
		side.Items = append(side.Items, s.trimMarks())
	}
	return side
}

// trimMarks shows where to cut a booklet whose pages are smaller than the paper's halves.
func (s spread) trimMarks() *canvas.Shape {
	x, y, near := s.paper.W/2-s.page.W, (s.paper.H-s.page.H)/2, usualBleed+markClear
	var path canvas.Path
	if y >= unprintable+near && isCut(x, s.paper.W) {
		path = appendLine(path, x, y-near, x, y-near-markLength)
	}
	if x >= unprintable+near && isCut(y, s.paper.H) {
		path = appendLine(path, x-near, y, x-near-markLength, y)
	}
	path = append(path, path.Transformed(mirrorX(s.paper.W))...)
	return &canvas.Shape{Path: append(path, path.Transformed(mirrorY(s.paper.H))...), Stroke: markStroke}
}
