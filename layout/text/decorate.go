package text

import (
	"iter"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// stretches yields the first span and the left and right ends of each row of
// slots that have the same key, other than the zero one.
func stretches[K comparable](p *Paragraph, slots []slot, key func(*Span) K) iter.Seq2[*Span, [2]style.Length] {
	return func(yield func(*Span, [2]style.Length) bool) {
		var none K
		for i := 0; i < len(slots); i++ {
			first, last := &slots[i], &slots[i]
			own := key(&p.spans[first.span])
			if own == none || first.isEmpty() {
				continue
			}
			for ; i+1 < len(slots) && (slots[i+1].isEmpty() || key(&p.spans[slots[i+1].span]) == own); i++ {
				if !slots[i+1].isEmpty() {
					last = &slots[i+1]
				}
			}
			if !yield(&p.spans[first.span], [2]style.Length{first.x, last.x + last.width}) {
				return
			}
		}
	}
}

// band returns a rectangle between two ends, from above to below the baseline by
// so many hundredths of the text's size.
func band(s *style.Text, at style.Point, ends [2]style.Length, above, below style.Length) style.Rect {
	return style.Rect{X: at.X + ends[0], Y: at.Y - s.Rise - s.Size*above/100, W: ends[1] - ends[0], H: s.Size * (above + below) / 100}
}

func (p *Paragraph) appendHighlights(items canvas.List, slots []slot, at style.Point) canvas.List {
	for span, ends := range stretches(p, slots, func(s *Span) style.Color { return s.Highlight }) {
		margin := -span.Style.Size / 12
		area := band(span.Style, at, ends, 82, 24).Inset(style.Sides{Left: margin, Right: margin})
		items = append(items, &canvas.Shape{Path: canvas.Rectangle(area), Fill: span.Highlight})
	}
	return items
}

func (p *Paragraph) appendRulesAndLinks(items canvas.List, slots []slot, at style.Point) canvas.List {
	type pen struct {
		color style.Color
		rise  style.Length
	}
	rule := func(wanted func(*style.Text) bool, above, below style.Length) {
		for span, ends := range stretches(p, slots, func(s *Span) pen {
			if !wanted(s.Style) {
				return pen{}
			}
			return pen{s.Style.Color, s.Style.Rise}
		}) {
			items = append(items, &canvas.Shape{Path: canvas.Rectangle(band(span.Style, at, ends, above, below)), Fill: span.Style.Color})
		}
	}
	rule(func(s *style.Text) bool { return s.Underline }, -12, 17)
	rule(func(s *style.Text) bool { return s.Strike }, 28, -23)
	for span, ends := range stretches(p, slots, func(s *Span) *canvas.Link { return s.Link }) {
		link := *span.Link
		link.Rect = band(span.Style, at, ends, 82, 24)
		items = append(items, &link)
	}
	return items
}
