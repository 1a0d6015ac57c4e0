package press

import (
	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

// stampInset keeps the stamp clear of both the footer and the edge that printers cannot reach.
var stampInset = style.MM(6)

// stamp puts on each page a code that changes only with what is drawn there, by
// which an old copy is known at the table. In a book it keeps to the inner corner,
// away from the page number.
func (p *Press) stamp(t *Thing, mirrored bool) {
	look := style.Text{Family: t.Sheet.Block("label").Family, Weight: 400, Size: 7 * style.Pt, Leading: 8 * style.Pt, Color: t.Sheet.Colors["muted"]}
	if t.Settings.LargePrint {
		look.Size, look.Leading, look.Color = t.Sheet.Block("label").Size, t.Sheet.Block("label").Leading, t.Sheet.Colors["ink"]
	}
	var stamps canvas.Stamps
	for i, page := range t.Book.Pages {
		// A title page has its frame where a large stamp would go.
		if len(page.Items) == 0 || t.Settings.LargePrint && i == 0 && len(t.Book.Holds[0]) == 0 && mirrored {
			continue
		}
		code := p.Fonts.Prepare([]text.Span{{Text: stamps.Of(page.Items), Style: &look}}, text.Options{Role: canvas.Decoration}, p.Problems)
		for _, line := range code.Break(text.Measure{Width: page.Size.W}) {
			at := style.Point{X: page.Size.W - stampInset - line.Width, Y: page.Size.H - stampInset}
			if mirrored && i%2 == 0 {
				at.X = stampInset
			} else if !mirrored && t.Settings.LargePrint { // the footer is as wide as the page
				at.Y = stampInset + look.Size/2
			}
			page.Items = line.Draw(page.Items, at)
		}
	}
}
