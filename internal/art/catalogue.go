package art

import (
	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

// Catalogue returns pages that show icons with their names, and print on A4 or Letter.
func (l *Library) Catalogue(title string, names []string) (*canvas.Document, error) {
	const columns, rows = 6, 8
	margin, cell, side := style.MM(12), style.MM(31), style.MM(18)
	ink := style.RGB(0x231F20)
	label := &style.Text{Family: "Alegreya Sans", Weight: 400, Size: 9 * style.Pt, Leading: 10 * style.Pt, Color: ink}
	write := func(page *canvas.Page, words string, at style.Point, width style.Length) {
		paragraph := l.fonts.Prepare([]text.Span{{Text: words, Style: label}}, text.Options{Align: style.AlignCenter}, nil)
		for _, line := range paragraph.Break(text.Measure{Width: width}) {
			at.Y += label.Leading
			page.Items = line.Draw(page.Items, at)
		}
	}
	document := &canvas.Document{Title: title, Language: "en", Credit: Credit(names)}
	var page *canvas.Page
	for i, name := range names {
		if i%(columns*rows) == 0 {
			page = &canvas.Page{Size: style.Size{W: 2*margin + columns*cell, H: style.MM(279)}}
			document.Pages = append(document.Pages, page)
			write(page, Credit(names[i:min(len(names), i+columns*rows)]), style.Point{X: margin, Y: margin + rows*cell}, columns*cell)
		}
		icon, err := l.Icon(name, diag.Pos{})
		if err != nil {
			return nil, err
		}
		x, y := margin+style.Length(i%columns)*cell, margin+style.Length(i/columns%rows)*cell
		page.Items = append(page.Items, icon.Into(style.Rect{X: x + (cell-side)/2, Y: y, W: side, H: side}, ink))
		write(page, name, style.Point{X: x + style.MM(1), Y: y + side + style.MM(1)}, cell-style.MM(2))
	}
	return document, nil
}
