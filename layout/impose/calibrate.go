package impose

import (
	"strconv"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

// A calibration sheet has two combs, whose teeth are evenly spaced on the
// front. On the back each tooth is off by the amount printed beside it, so the
// one that meets its front shows the offset that undoes the printer's drift.
const (
	teeth       = 10  // on each side of the middle one: home printers drift by up to 4 mm
	toothStep   = 0.5 // millimetres
	toothLength = 36 * style.Pt
)

// SmallestCalibration is the least paper on which the combs can be read.
var SmallestCalibration = style.Size{W: style.MM(200), H: style.MM(270)}

// Calibration returns the two sides of a sheet from which a printer's drift is
// read. Its combs are centred on an offset that is already in use.
func Calibration(paper style.Size, duplex Duplex, offset style.Point, margin Margin) *canvas.Document {
	doc := &canvas.Document{Title: "Calibration sheet", Language: "en", ActualSize: true, Duplex: canvas.LongEdge}
	if duplex == ShortEdge {
		doc.Duplex = canvas.ShortEdge
	} else if duplex == Manual {
		doc.Duplex = canvas.OneSided
	}
	toFront := flip(paper, paper, duplex == ShortEdge)
	regular, bold := margin.styles(9 * style.Pt)
	centre := style.Point{X: paper.W / 2, Y: paper.H / 2}

	var back canvas.List
	var frontTeeth, backTeeth canvas.Path
	label := func(at style.Point, width style.Length, align style.Align, n int, used style.Length) {
		look := regular
		if n == 0 {
			look = bold
		}
		spans := []text.Span{{Text: signed(used + style.MM(toothStep*float64(n))), Style: look}}
		back = margin.paragraph(back, spans, style.Rect{X: at.X, Y: at.Y, W: width}, align)
	}
	// The combs stand clear of each other, and of the words on both sides.
	for n := -teeth; n <= teeth; n++ {
		// Neighbours are in different lanes, lest a tooth meet the front of the next.
		lane := style.MM(28) * style.Length(n&1)
		row, column := centre.Y-style.MM(94)+lane, centre.X-style.MM(60)+lane
		off := style.MM(toothStep * float64(n))
		x, y := centre.X+style.MM(8)*style.Length(n), centre.Y+style.MM(6.5)*style.Length(n)+style.MM(28)
		frontTeeth = appendLine(frontTeeth, x, row-toothLength, x, row+toothLength/4)
		frontTeeth = appendLine(frontTeeth, column-toothLength, y, column+toothLength/4, y)
		x, y = x+off+offset.X, y+off+offset.Y
		backTeeth = appendLine(backTeeth, x, row-toothLength/4, x, row+toothLength/2)
		backTeeth = appendLine(backTeeth, column-toothLength/4, y, column+toothLength/2, y)
		label(style.Point{X: x - style.MM(5), Y: row + toothLength/2 + 2*style.Pt}, style.MM(10), style.AlignCenter, n, offset.X)
		label(style.Point{X: column + toothLength/2, Y: y - 5*style.Pt}, style.MM(9), style.AlignRight, n, offset.Y)
	}
	front := canvas.List{&canvas.Shape{Path: frontTeeth.Transformed(toFront), Stroke: style.Stroke{Width: style.Points(0.9), Color: style.Black}}}
	back = append(back, &canvas.Shape{Path: backTeeth, Stroke: markStroke})

	plain, heavy := margin.styles(11 * style.Pt)
	plain.Leading, heavy.Leading = 14*style.Pt, 14*style.Pt
	note := func(items canvas.List, r style.Rect, lead, rest string) canvas.List {
		return margin.paragraph(items, []text.Span{{Text: lead + " ", Style: heavy}, {Text: rest, Style: plain}}, r, style.AlignLeft)
	}
	head := style.Rect{X: centre.X - style.MM(85), Y: centre.Y - style.MM(124), W: style.MM(170), H: style.MM(15)}
	beside := style.Rect{X: centre.X, Y: centre.Y, W: style.MM(85)}
	front = note(front, mirrorY(paper.H).Then(toFront).Bounds(head),
		"Calibration sheet: front.", "Print both pages on one sheet, at 100%. "+duplex.instruction()+
			". Use the printer, tray and paper that you will use for the pieces. Then hold the sheet up to a light, and read the back.")
	back = note(back, head, "Calibration sheet: back.", "Hold the sheet up to a light, with this side toward you. "+
		"In the two rows below, find the line that runs straight on from the one behind it. Its number is the first figure: across.")
	back = note(back, beside, "Do the same in the two columns.", "Its number is the second figure: down.")
	beside.Y += style.MM(20)
	back = note(back, beside, "Write both in kit.yaml.", "For +1.5 across and -0.5 down:\nback-offset: 1.5mm, -0.5mm")

	doc.Pages = []*canvas.Page{{Size: paper, Items: front}, {Size: paper, Items: back}}
	return doc
}

// signed returns millimetres as they are typed in a setting.
func signed(l style.Length) string {
	mm, _ := strconv.ParseFloat(strconv.FormatFloat(l.MM(), 'f', 2, 64), 64)
	switch {
	case mm == 0:
		return "0"
	case mm > 0:
		return "+" + strconv.FormatFloat(mm, 'f', -1, 64)
	}
	return strconv.FormatFloat(mm, 'f', -1, 64)
}
