package impose

import (
	"errors"
	"slices"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A sheet is one piece of paper.
type sheet struct {
	*layout
	copies []Copy // by cell; an empty cell has no Piece
}

// Sheets arranges copies, which are in the order of their owners, for cutting.
// Each size goes on sheets of its own.
func Sheets(copies []Copy, o Options) (*Result, error) {
	var sheets []sheet
	var failures []error
	skipped := max(o.StartAt-1, 0)
	for _, alike := range bySize(copies) {
		l, err := plan(alike, &o)
		if err == nil && skipped >= l.cells() {
			err = diag.Errorf(o.at("start-at"), "start-at is %d, but a sheet holds only %d", o.StartAt, l.cells()).
				Hintf("count along the rows from the top left, starting at 1")
		}
		if err != nil {
			failures = append(failures, err)
			continue
		}
		sheets = append(sheets, l.fill(alike, o.Order, skipped)...)
		skipped = 0
	}
	if len(failures) > 0 {
		return nil, errors.Join(failures...)
	}
	return bind(sheets, &o), nil
}

// bySize groups copies, keeping their order.
func bySize(copies []Copy) (groups [][]Copy) {
	places := map[style.Size]int{}
	for _, c := range copies {
		place, known := places[c.Piece.Front.Size]
		if !known {
			place = len(groups)
			groups = append(groups, nil)
			places[c.Piece.Front.Size] = place
		}
		groups[place] = append(groups[place], c)
	}
	return groups
}

// fill deals copies onto sheets, leaving some cells of the first sheet empty.
func (l *layout) fill(copies []Copy, order Order, skipped int) (sheets []sheet) {
	cells := l.cells()
	fresh := func() { sheets = append(sheets, sheet{l, make([]Copy, cells)}) }
	if order == Stack {
		for range (skipped + len(copies) + cells - 1) / cells {
			fresh()
		}
		for slot := 0; len(copies) > 0; slot++ {
			if cell, depth := slot/len(sheets), slot%len(sheets); depth > 0 || cell >= skipped {
				sheets[depth].copies[cell], copies = copies[0], copies[1:]
			}
		}
		return slices.DeleteFunc(sheets, func(s sheet) bool { return s.block().W == 0 })
	}
	fresh()
	cell := skipped
	for i, c := range copies {
		if cell == cells || order == ByHolder && i > 0 && c.Owner != copies[i-1].Owner {
			fresh()
			cell = 0
		}
		sheets[len(sheets)-1].copies[cell] = c
		cell++
	}
	return sheets
}

func hasBack(c Copy) bool { return c.Piece != nil && c.Piece.Back != nil }

// bind draws the sheets and puts their sides in the order of printing.
func bind(sheets []sheet, o *Options) *Result {
	doc := &canvas.Document{Language: o.Margin.Language, ActualSize: true, Duplex: canvas.OneSided}
	result := &Result{Document: doc, Paper: o.Paper, Sheets: len(sheets), Sides: 1, Scale: 100}

	// A sheet without backs needs a page behind it only if another follows that has some.
	backed := 0
	for i, s := range sheets {
		result.Paper = s.paper
		if s.fold == unfolded && slices.ContainsFunc(s.copies, hasBack) {
			backed = i + 1
		}
	}
	if backed > 0 {
		result.Sides, result.Flip = 2, LongEdge
		switch o.Duplex {
		case Manual:
			result.Flip = Manual
		case ShortEdge:
			result.Flip, doc.Duplex = ShortEdge, canvas.ShortEdge
		default:
			doc.Duplex = canvas.LongEdge
		}
	}

	var stamps canvas.Stamps
	var later []*canvas.Page
	for i, s := range sheets {
		line := slug{Margin: &o.Margin, number: i + 1, count: len(sheets), flip: result.Flip}
		if s.fold != unfolded {
			line.flip = Fold
		}
		if o.Margin.Stamp {
			line.stamp = stamps.Of(s.faces())
		}
		if i >= backed && result.Flip == Manual {
			line.flip = ""
		}
		doc.Pages = append(doc.Pages, s.page(s.front(line), result.Sides))
		if i >= backed {
			continue
		}
		back := s.page(s.back(line), result.Sides)
		back.Items = shifted(back.Items, o.BackOffset)
		if result.Flip == Manual {
			later = append(later, back)
		} else {
			doc.Pages = append(doc.Pages, back)
		}
	}
	doc.Pages = append(doc.Pages, later...)
	return result
}

func shifted(items canvas.List, by style.Point) canvas.List {
	if by == (style.Point{}) {
		return items
	}
	return canvas.List{canvas.Moved(items, by)}
}

// page turns a two-sided sheet itself. Printer drivers differ in which way they
// would turn it, and the printer's drift has a direction.
func (s sheet) page(items canvas.List, sides int) *canvas.Page {
	if sides == 1 || s.view == s.paper {
		return &canvas.Page{Size: s.view, Items: items}
	}
	return &canvas.Page{Size: s.paper, Items: canvas.List{&canvas.Group{Matrix: canvas.TurnLeft(s.view), Items: items}}}
}

// faces lists what is printed on a sheet's pieces, wherever they stand.
func (s sheet) faces() (faces canvas.List) {
	for _, c := range s.copies {
		if c.Piece != nil {
			faces = append(faces, &canvas.Use{Form: c.Piece.Front})
		}
		if hasBack(c) {
			faces = append(faces, &canvas.Use{Form: c.Piece.Back})
		}
	}
	return faces
}
