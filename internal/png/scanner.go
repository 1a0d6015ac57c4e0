package png

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"kitpress/layout/canvas"
)

// A scanner turns outlines into masks, which say how much of each pixel is
// covered. A mask is good until the next is made.
type scanner struct {
	rasterizer vector.Rasterizer
	edges      [][2]point
	extent     box
	points     []point
	mask       image.Alpha
}

func newScanner() *scanner { return &scanner{extent: noBox} }

func (sc *scanner) fill(path canvas.Path, m matrix, evenOdd bool, limit image.Rectangle) *image.Alpha {
	sc.flatten(path, m.scale(), func(points []point, _ bool) { sc.polygon(m, points...) })
	return sc.scan(evenOdd, limit)
}

func (sc *scanner) polygon(m matrix, corners ...point) {
	from := m.apply(corners[len(corners)-1])
	for _, corner := range corners {
		to := m.apply(corner)
		sc.extent = sc.extent.with(to)
		if from.y != to.y {
			sc.edges = append(sc.edges, [2]point{from, to})
		}
		from = to
	}
}

func (sc *scanner) resize(r image.Rectangle) {
	n := r.Dx() * r.Dy()
	sc.mask = image.Alpha{Pix: slices.Grow(sc.mask.Pix[:0], n)[:n], Stride: r.Dx(), Rect: r}
}

// band is how many rows are scanned at once. It keeps the rasterizer's sums in
// the processor's cache, and its rounding from adding up along an edge.
const band = 32

// scan returns the mask of the polygons so far, and forgets them.
func (sc *scanner) scan(evenOdd bool, limit image.Rectangle) *image.Alpha {
	r := sc.extent.pixels(limit)
	sc.resize(r)
	for top := r.Min.Y; top < r.Max.Y; top += band {
		size := image.Pt(r.Dx(), min(band, r.Max.Y-top))
		sc.rasterizer.Reset(size.X, size.Y)
		origin := point{float64(r.Min.X), float64(top)}
		if evenOdd {
			sc.alternate(origin, size)
		} else {
			for _, edge := range sc.edges {
				sc.edge(edge[0].minus(origin), edge[1].minus(origin), size)
			}
		}
		rows := &image.Alpha{Pix: sc.mask.Pix[(top-r.Min.Y)*size.X:][:size.X*size.Y], Stride: size.X, Rect: image.Rectangle{Max: size}}
		sc.rasterizer.DrawOp = draw.Src
		sc.rasterizer.Draw(rows, rows.Rect, image.Opaque, image.Point{})
	}
	sc.edges, sc.extent = sc.edges[:0], noBox
	return &sc.mask
}

// edge gives the rasterizer what matters of a line, since it would overflow on
// one that strays far. What lies to either side is moved onto the border.
func (sc *scanner) edge(from, to point, size image.Point) {
	w, h := float64(size.X), float64(size.Y)
	y0, y1 := max(0, min(from.y, h)), max(0, min(to.y, h))
	if y0 == y1 {
		return
	}
	slope := (to.x - from.x) / (to.y - from.y)
	at := func(y float64) (float32, float32) {
		return float32(max(0, min(from.x+(y-from.y)*slope, w))), float32(y)
	}
	sc.rasterizer.MoveTo(at(y0))
	if slope != 0 && (min(from.x, to.x) < 0 || max(from.x, to.x) > w) {
		borders := [2]float64{0, w}
		if from.x > to.x {
			borders = [2]float64{w, 0}
		}
		for _, x := range borders {
			if y := from.y + (x-from.x)/slope; min(y0, y1) < y && y < max(y0, y1) {
				sc.rasterizer.LineTo(at(y))
			}
		}
	}
	sc.rasterizer.LineTo(at(y1))
}

// alternate fills by the even-odd rule, which the rasterizer lacks: in each thin
// slice of a row, the edges are made to run down and up in turn.
func (sc *scanner) alternate(origin point, size image.Point) {
	const perRow = 16
	var crossings [band * perRow][]float64
	for _, edge := range sc.edges {
		from, to := edge[0].minus(origin), edge[1].minus(origin)
		first := max(0, math.Ceil(min(from.y, to.y)*perRow-0.5))
		end := min(float64(size.Y*perRow), math.Ceil(max(from.y, to.y)*perRow-0.5))
		for i := first; i < end; i++ {
			crossings[int(i)] = append(crossings[int(i)], from.x+((i+0.5)/perRow-from.y)*(to.x-from.x)/(to.y-from.y))
		}
	}
	for i, xs := range crossings {
		slices.Sort(xs)
		y0, y1 := float64(i)/perRow, float64(i+1)/perRow
		for _, x := range xs {
			sc.edge(point{x, y0}, point{x, y1}, size)
			y0, y1 = y1, y0
		}
	}
}

// rectangle is the quick way to the mask of the commonest shape.
func (sc *scanner) rectangle(b box, limit image.Rectangle) *image.Alpha {
	r := b.pixels(limit)
	sc.resize(r)
	covered := func(pixel int, low, high float64) float64 {
		return min(float64(pixel+1), high) - max(float64(pixel), low)
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := alphaRow(&sc.mask, r, y)
		if r.Min.Y+1 < y && y < r.Max.Y-1 {
			copy(row, alphaRow(&sc.mask, r, y-1))
			continue
		}
		for x := range row {
			row[x] = uint8(255*covered(y, b.min.y, b.max.y)*covered(r.Min.X+x, b.min.x, b.max.x) + 0.5)
		}
	}
	return &sc.mask
}
