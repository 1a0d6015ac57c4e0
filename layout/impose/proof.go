package impose

import (
	"cmp"
	"fmt"
	"slices"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

var (
	trimStroke = style.Stroke{Width: style.Points(0.5), Color: style.RGB(0xE0007A)}
	safeStroke = style.Stroke{Width: style.Points(0.5), Color: style.RGB(0x0096D6), Dash: []style.Length{3 * style.Pt, 2 * style.Pt}}

	proofMargin = style.MM(7)
	proofFoot   = style.MM(13)
	// captionWidth lets a name be read under a small counter.
	captionWidth = style.MM(36)
)

const captionLines = 3

// Proof shows each piece once with its trim and safe lines, the fullest first.
// A back that many share is shown once.
func Proof(pieces []*Piece, paper style.Size, margin Margin) *canvas.Document {
	pieces = slices.Clone(pieces)
	slices.SortStableFunc(pieces, func(a, b *Piece) int { return cmp.Compare(b.Fullness, a.Fullness) })
	p := proof{Margin: &margin, paper: paper, room: style.Size{W: paper.W - 2*proofMargin, H: paper.H - proofMargin - proofFoot}}
	var stamps canvas.Stamps
	shown, backs := map[*Piece]bool{}, map[uint64]bool{}
	for _, piece := range pieces {
		if shown[piece] {
			continue
		}
		shown[piece] = true
		p.add(piece, piece.Front, fullness(piece.Fullness))
		if piece.Back != nil && !backs[stamps.Form(piece.Back)] {
			backs[stamps.Form(piece.Back)] = true
			p.add(piece, piece.Back, "back")
		}
	}
	for i, page := range p.pages {
		key := fmt.Sprintf("Proof %d of %d%sSolid line: cut%[3]sDashed line: safe for text", i+1, len(p.pages), separator)
		page.Items = p.caption(page.Items, margin.Item, key,
			style.Rect{X: proofMargin, Y: paper.H - proofFoot + style.MM(2), W: p.room.W}, style.AlignLeft)
	}
	return &canvas.Document{Language: margin.Language, Pages: p.pages, ActualSize: true}
}

// Guides returns a piece's trim and safe lines.
func (p *Piece) Guides() canvas.List {
	cut := p.Cut
	if cut == nil {
		cut = canvas.Rectangle(style.Rect{W: p.Front.Size.W, H: p.Front.Size.H})
	}
	casing := style.Stroke{Width: style.Points(1.2), Color: style.White} // so that they show on any colour
	return canvas.List{
		&canvas.Shape{Path: cut, Stroke: casing}, &canvas.Shape{Path: cut, Stroke: trimStroke},
		&canvas.Shape{Path: p.Safe, Stroke: casing}, &canvas.Shape{Path: p.Safe, Stroke: safeStroke},
	}
}

func fullness(percent int) string {
	switch {
	case percent > 100:
		return "text shrunk to fit"
	case percent == 0:
		return "front"
	}
	return fmt.Sprintf("%d%% full", percent)
}

// A proof is filled row by row.
type proof struct {
	*Margin
	paper, room style.Size
	pages       []*canvas.Page
	at          style.Point // within the room
	rowHeight   style.Length
}

func (p *proof) add(piece *Piece, face *canvas.Form, remark string) {
	const captionHeight = captionLines * lineHeight
	bleed := min(face.Bleed, style.MM(1)) // enough to see that colour runs past the cut
	whole := style.Size{W: face.Size.W + 2*bleed, H: face.Size.H + 2*bleed}
	factor := shrinking(whole, style.Size{W: p.room.W, H: max(p.room.H-captionHeight, lineHeight)})
	size := scaled(whole, factor)
	width, height := max(size.W, captionWidth), size.H+captionHeight
	if p.at.X+width > p.room.W {
		p.at, p.rowHeight = style.Point{Y: p.at.Y + p.rowHeight}, 0
	}
	if len(p.pages) == 0 || p.at.Y+height > p.room.H {
		p.pages = append(p.pages, &canvas.Page{Size: p.paper})
		p.at = style.Point{}
		p.rowHeight = 0
	}
	trim := style.Rect{W: face.Size.W, H: face.Size.H}
	page, x, y := p.pages[len(p.pages)-1], proofMargin+p.at.X, proofMargin+p.at.Y
	page.Items = append(page.Items, &canvas.Group{
		Matrix: canvas.Translate(bleed, bleed).Then(canvas.Matrix{A: factor, D: factor, E: x + (width-size.W)/2, F: y}),
		Clip:   canvas.Rectangle(trim.Inset(style.AllSides(-bleed - trimStroke.Width/2))),
		Items:  append(canvas.List{&canvas.Use{Form: face, Matrix: canvas.Identity, Tint: style.Black}}, piece.Guides()...),
	})
	page.Items = p.caption(page.Items, shortened(piece.Name), remark, style.Rect{X: x, Y: y + size.H + style.Pt, W: width}, style.AlignCenter)
	p.at.X, p.rowHeight = p.at.X+width, max(p.rowHeight, height)
}

// caption sets a bold name and a remark from the top of r.
func (p *proof) caption(items canvas.List, name, remark string, r style.Rect, align style.Align) canvas.List {
	if p.Fonts == nil {
		return items
	}
	regular, bold := p.styles(8 * style.Pt)
	if name != "" {
		remark = separator + remark
	}
	return p.paragraph(items, []text.Span{{Text: name, Style: bold}, {Text: remark, Style: regular}}, r, align)
}

// paragraph sets spans from the top of r.
func (m *Margin) paragraph(items canvas.List, spans []text.Span, r style.Rect, align style.Align) canvas.List {
	for _, line := range m.lines(spans, align, r.W) {
		items = line.Draw(items, style.Point{X: r.X, Y: r.Y + line.Ascent})
		r.Y += line.Height()
	}
	return items
}
