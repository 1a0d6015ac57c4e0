package impose

import (
	"maps"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A Stock is a kind of ready-cut sheet.
type Stock struct {
	Code          string // Avery's, such as L7160
	Paper, Size   style.Size
	Round         bool
	columns, rows int
	origin, pitch style.Point
}

// stocks holds Avery's sheets, as the glabels and LibreOffice databases measure them.
func stocks() map[string]Stock {
	letter, a4 := style.Size{W: 612 * style.Pt, H: 11 * style.Inch}, style.Size{W: style.MM(210), H: style.MM(297)}
	stock := func(paper style.Size, columns, rows int, w, h, left, top, across, down float64) Stock {
		return Stock{
			Paper: paper, Size: style.Size{W: style.MM(w), H: style.MM(h)}, Round: w == h, columns: columns, rows: rows,
			origin: style.Point{X: style.MM(left), Y: style.MM(top)}, pitch: style.Point{X: style.MM(across), Y: style.MM(down)},
		}
	}
	return map[string]Stock{
		"5160":   stock(letter, 3, 10, 66.68, 25.4, 4.78, 12.7, 69.85, 25.4),
		"5163":   stock(letter, 2, 5, 101.6, 50.8, 3.96, 12.7, 106.36, 50.8),
		"5371":   stock(letter, 2, 5, 88.9, 50.8, 19.05, 12.7, 88.9, 50.8),
		"5388":   stock(letter, 1, 3, 127, 76.2, 44.45, 25.4, 127, 76.2),
		"5392":   stock(letter, 2, 3, 101.6, 76.2, 6.35, 25.4, 101.6, 76.2),
		"5395":   stock(letter, 2, 4, 85.73, 59.27, 17.46, 14.82, 95.25, 63.5),
		"8293":   stock(letter, 4, 5, 38.1, 38.1, 12.7, 19.05, 50.8, 50.8),
		"74541":  stock(letter, 2, 3, 101.6, 76.2, 6.35, 25.4, 101.6, 76.2),
		"C32011": stock(a4, 2, 5, 85, 54, 15, 13.5, 95, 54),
		"L4785":  stock(a4, 2, 5, 80, 50, 17.5, 13.5, 95, 55),
		"L7160":  stock(a4, 3, 7, 63.5, 38.1, 7.2, 15.15, 66.04, 38.1),
		"L7163":  stock(a4, 2, 7, 99.06, 38.1, 4.67, 15.15, 101.6, 38.1),
		"L7418":  stock(a4, 2, 4, 86, 55, 19, 38.5, 86, 55),
		"L7630":  stock(a4, 3, 4, 63.5, 63.5, 5.25, 14.75, 68, 68),
	}
}

// StockNames returns the names that FindStock knows.
func StockNames() []string { return slices.Sorted(maps.Keys(stocks())) }

// FindStock returns a label stock by its name, with or without "Avery".
func FindStock(name string, pos diag.Pos) (Stock, error) {
	code := strings.Trim(strings.TrimPrefix(strings.ToUpper(strings.TrimSpace(name)), "AVERY"), " -_")
	stock, ok := stocks()[code]
	if !ok {
		// No near name is offered: a neighbouring number is a different sheet.
		return stock, diag.Errorf(pos, "there is no label stock called %q", name).
			Hintf("choose one of %s, or measure the sheet and give size, grid, grid-origin and grid-pitch", strings.Join(StockNames(), ", "))
	}
	stock.Code = code
	return stock, nil
}

// planLabels centres each piece on a label, turning it if it fits only so.
func planLabels(size style.Size, folded bool, o *Options) (*layout, error) {
	stock, err := FindStock(o.Labels, o.at("labels"))
	switch {
	case err != nil:
		return nil, err
	case folded:
		return nil, diag.Errorf(o.at("duplex", "labels"), "a sheet of labels cannot be folded").Hintf("remove labels, or choose another duplex")
	case o.Grid != Grid{}:
		return nil, diag.Errorf(o.at("grid", "grid-origin", "grid-pitch"), "the label stock %s has a grid of its own", o.Labels).
			Hintf("remove either labels or the grid settings")
	}
	room, seat := style.Size{W: stock.Size.W + tolerance/2, H: stock.Size.H + tolerance/2}, canvas.Identity
	if !fitsIn(size, room) {
		if !fitsIn(size.Turned(), room) {
			return nil, diag.Errorf(o.at("size", "labels"),
				"a piece of %s does not fit on the labels of %s, which are %s", measurements(size), o.Labels, measurements(stock.Size)).
				Hintf("leave size out to fill each label")
		}
		seat, size = canvas.TurnLeft(size), size.Turned()
	}
	return &layout{
		paper: stock.Paper, view: stock.Paper, size: size, seat: seat, readyCut: true, shortEdge: o.Duplex == ShortEdge,
		columns: stock.columns, rows: stock.rows, pitch: stock.pitch, bleed: max(o.Bleed, shapeBleed),
		origin: stock.origin.Add(style.Point{X: (stock.Size.W - size.W) / 2, Y: (stock.Size.H - size.H) / 2}),
	}, nil
}
