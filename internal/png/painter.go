// Package png draws display lists as pixels, and writes those as PNG files.
package png

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"sync"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// MaxPixels is room for an A3 page at 600 dpi, and keeps a drawing within 1 GB.
const MaxPixels = 80_000_000

// A Painter remembers glyphs and pictures from one page to the next. The zero
// Painter is ready to use, and it is safe for concurrent use.
type Painter struct {
	glyphs   cache[glyphKey, *image.Alpha]
	pictures cache[pictureKey, *image.RGBA]
	scanners sync.Pool
}

// Page draws a page on white paper, with so much of its bleed.
func (p *Painter) Page(page *canvas.Page, dpi float64, bleed style.Length) (*image.RGBA, error) {
	area := style.Rect{W: page.Size.W, H: page.Size.H}.Inset(style.AllSides(-bleed))
	return p.Draw(page.Items, area, Pixels(style.Size{W: area.W, H: area.H}, dpi))
}

// PageOf returns a page that shows a form at its natural size.
func PageOf(form *canvas.Form) *canvas.Page {
	use := &canvas.Use{Form: form, Matrix: canvas.Identity, Tint: style.Black}
	return &canvas.Page{Size: form.Size, Bleed: form.Bleed, Items: canvas.List{use}}
}

// Pixels returns the nearest whole size at a resolution.
func Pixels(size style.Size, dpi float64) image.Point {
	count := func(l style.Length) int { return int(max(1, min(math.Round(l.Points()*dpi/72), 1<<30))) }
	return image.Pt(count(size.W), count(size.H))
}

// Draw draws an area of a list on white paper, stretched to a size.
func (p *Painter) Draw(items canvas.List, area style.Rect, size image.Point) (*image.RGBA, error) {
	if size.X*size.Y > MaxPixels {
		return nil, diag.Errorf(diag.Pos{}, "a picture of %d × %d pixels is past the limit of %d million", size.X, size.Y, MaxPixels/1_000_000).
			Hintf("choose a lower resolution")
	}
	paper := image.NewRGBA(image.Rectangle{Max: size})
	fillRows(paper, paper.Rect, style.White)
	scanner, ok := p.scanners.Get().(*scanner)
	if !ok {
		scanner = newScanner()
	}
	defer p.scanners.Put(scanner)

	sx, sy := float64(size.X)/float64(max(area.W, 1)), float64(size.Y)/float64(max(area.H, 1))
	d := &drawing{Painter: p, scanner: scanner}
	d.list(items, state{
		matrix: matrix{a: sx, d: sy, e: -sx * float64(area.X), f: -sy * float64(area.Y)},
		layer:  &layer{RGBA: paper}, bounds: paper.Rect, tint: style.Black,
	})
	return paper, d.err
}

// A drawing is one call of Draw.
type drawing struct {
	*Painter
	scanner *scanner
	spare   []*layer // clear, and ready for the next translucent group
	err     error
}

// A state says where and how items land.
type state struct {
	matrix matrix // to pixels
	layer  *layer
	bounds image.Rectangle // nothing is drawn outside it
	clip   *image.Alpha    // covers bounds; nil if they are the whole clip
	tint   style.Color
}

type layer struct {
	*image.RGBA
	touched image.Rectangle
}

func (s *state) color(c style.Color) style.Color {
	if c == style.Tint {
		return s.tint
	}
	return c
}

func (d *drawing) list(items canvas.List, s state) {
	if s.bounds.Empty() {
		return
	}
	for _, item := range items {
		switch item := item.(type) {
		case *canvas.Run:
			d.run(item, &s)
		case *canvas.Shape:
			d.shape(item, &s)
		case *canvas.Image:
			d.image(item, &s)
		case *canvas.Group:
			d.group(item, s)
		case *canvas.Use:
			d.use(item, s)
		}
	}
}

func (d *drawing) shape(shape *canvas.Shape, s *state) {
	if fill := s.color(shape.Fill); shape.Gradient != nil {
		s.shade(d.scanner.fill(shape.Path, s.matrix, shape.EvenOdd, s.bounds), shape.Gradient)
	} else if box, ok := upright(shape.Path, s.matrix); ok && fill.A > 0 {
		s.paint(d.scanner.rectangle(box, s.bounds), image.Point{}, fill)
	} else if fill.A > 0 {
		s.paint(d.scanner.fill(shape.Path, s.matrix, shape.EvenOdd, s.bounds), image.Point{}, fill)
	}
	if !shape.Stroke.IsNone() {
		s.paint(d.scanner.stroke(shape.Path, shape.Stroke, s.matrix, s.bounds), image.Point{}, s.color(shape.Stroke.Color))
	}
}

func (d *drawing) use(use *canvas.Use, s state) {
	s.matrix = fromCanvas(use.Matrix).then(s.matrix)
	if !use.Tint.IsNone() {
		s.tint = s.color(use.Tint)
	}
	d.clip(canvas.Rectangle(use.Form.Bounds()), &s)
	d.list(use.Form.Items, s)
}

func (d *drawing) group(group *canvas.Group, s state) {
	s.matrix = fromCanvas(group.Matrix).then(s.matrix)
	if group.Clip != nil {
		d.clip(group.Clip, &s)
	}
	if group.Transparency == 0 {
		d.list(group.Items, s)
		return
	}
	apart := s
	if last := len(d.spare) - 1; last >= 0 {
		apart.layer, d.spare = d.spare[last], d.spare[:last]
	} else {
		apart.layer = &layer{RGBA: image.NewRGBA(s.layer.Rect)}
	}
	d.list(group.Items, apart)
	touched := apart.layer.touched
	draw.DrawMask(s.layer.RGBA, touched, apart.layer.RGBA, touched.Min,
		image.NewUniform(color.Alpha{A: 255 - group.Transparency}), image.Point{}, draw.Over)
	s.layer.touched = s.layer.touched.Union(touched)
	fillRows(apart.layer.RGBA, touched, style.Color{})
	d.spare = append(d.spare, &layer{RGBA: apart.layer.RGBA})
}

// clip narrows s to a path. An upright rectangle keeps each pixel that it
// touches, so that pieces which share a cut show no seam.
func (d *drawing) clip(path canvas.Path, s *state) {
	if box, ok := upright(path, s.matrix); ok {
		s.bounds = box.pixels(s.bounds)
		return
	}
	mask := d.scanner.fill(path, s.matrix, false, s.bounds)
	clip := &image.Alpha{Pix: slices.Clone(mask.Pix), Stride: mask.Stride, Rect: mask.Rect}
	for y := clip.Rect.Min.Y; y < clip.Rect.Max.Y && s.clip != nil; y++ {
		row, outer := alphaRow(clip, clip.Rect, y), alphaRow(s.clip, clip.Rect, y)
		for x := range row {
			row[x] = times(row[x], outer[x])
		}
	}
	s.clip, s.bounds = clip, clip.Rect
}
