package png_test

import (
	"bytes"
	"flag"
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"kitpress/internal/pdf"
	"kitpress/internal/png"
	"kitpress/internal/testenv"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

func init() { flag.Set("rapid.seed", "1") }

const pt = style.Pt

var red, blue = style.RGB(0xAA2020), style.RGB(0x2040AA)

func rect(x, y, w, h style.Length) style.Rect {
	return style.Rect{X: x * pt, Y: y * pt, W: w * pt, H: h * pt}
}

func pageOf(items ...canvas.Item) *canvas.Page {
	return &canvas.Page{Size: style.Size{W: 200 * pt, H: 200 * pt}, Items: items}
}

func paragraph(look style.Text, words string) (items canvas.List) {
	look.Family, look.Weight, look.Leading = "Alegreya", 400, look.Size*5/4
	prepared := text.NewLibrary(fstest.MapFS{}).Prepare([]text.Span{{Text: words, Style: &look}}, text.Options{}, nil)
	for i, line := range prepared.Break(text.Measure{Width: 180 * pt}) {
		items = line.Draw(items, style.Point{X: 10 * pt, Y: style.Length(i+1) * look.Leading})
	}
	return items
}

// Shapes, strokes, gradients and pictures are compared in the tests of art.
func samples() map[string]*canvas.Page {
	prose := paragraph(style.Text{Size: 12 * pt, Color: style.Black}, strings.Repeat("The officer’s fjord, naïve ⚄ 1d10. ", 9))
	dot := &canvas.Form{Size: style.Size{W: 20 * pt, H: 20 * pt}, Items: canvas.List{&canvas.Shape{Path: canvas.Ellipse(rect(-4, -4, 28, 28)), Fill: style.Tint}}}
	card := &canvas.Form{Size: style.Size{W: 60 * pt, H: 80 * pt}, Bleed: 5 * pt, Items: canvas.List{
		&canvas.Shape{Path: canvas.Rectangle(rect(-20, -20, 100, 120)), Fill: style.RGB(0xF0E0A0)},
		dot.Into(rect(5, 5, 20, 20), style.Tint), dot.Into(rect(25, 40, 30, 20), blue),
	}}
	middle := style.Point{X: 100 * pt, Y: 100 * pt}
	bled := pageOf(&canvas.Shape{Path: canvas.Ellipse(rect(-20, -20, 150, 150)), Fill: red})
	bled.Bleed = 9 * pt
	return map[string]*canvas.Page{
		"prose":    pageOf(prose...),
		"turned":   pageOf(&canvas.Group{Matrix: canvas.Rotate(30, middle), Items: prose}),
		"outlined": pageOf(paragraph(style.Text{Size: 60 * pt, Color: red, OutlineWidth: 3 * pt, OutlineColor: blue, Underline: true}, "Vow 42")...),
		"forms": pageOf(card.Into(rect(15, 15, 60, 80), red), card.Into(rect(110, 15, 60, 80), style.Black),
			&canvas.Group{Matrix: canvas.Rotate(-75, middle), Items: canvas.List{card.Into(rect(20, 50, 45, 60), red)}}),
		"faded and clipped": pageOf(&canvas.Group{Matrix: canvas.Identity, Transparency: 100, Clip: canvas.Ellipse(rect(20, 20, 160, 120)),
			Items: append(canvas.List{card.Into(rect(15, 15, 120, 160), red)}, prose...)}),
		"bleed": bled,
	}
}

func TestPagesMatchPoppler(t *testing.T) {
	for name, page := range samples() {
		t.Run(name, func(t *testing.T) {
			got, err := new(png.Painter).Page(page, 216, page.Bleed)
			if err != nil {
				t.Fatal(err)
			}
			file, err := new(pdf.Writer).Bytes(&canvas.Document{Pages: []*canvas.Page{page}})
			if err != nil {
				t.Fatal(err)
			}
			testenv.Alike(t, got, testenv.Poppler(t, file, 1, got.Rect.Size()))
		})
	}
}

func TestTheComparisonSeesOneChangedLetter(t *testing.T) {
	draw := func(words string) image.Image {
		pixels, _ := new(png.Painter).Page(pageOf(paragraph(style.Text{Size: 12 * pt, Color: style.Black}, words)...), 216, 0)
		return pixels
	}
	if count, _ := testenv.Unlike(draw("Take 10"), draw("Take 15")); count == 0 {
		t.Error("15 passes for 10")
	}
}

func TestPixelsDoNotDependOnWhatWasDrawnBefore(t *testing.T) {
	var used png.Painter
	for name, page := range samples() {
		used.Page(page, 71, 0)
		got, _ := used.Page(page, 96, 0)
		want, _ := new(png.Painter).Page(page, 96, 0)
		if !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("%s differs", name)
		}
	}
}

func TestAFileHoldsThePixelsAndTheirResolution(t *testing.T) {
	pixels, _ := new(png.Painter).Page(samples()["forms"], 300, 0)
	file := png.Encode(pixels, 300)
	if !bytes.Equal(testenv.Picture(t, file).(*image.RGBA).Pix, pixels.Pix) {
		t.Error("the pixels changed")
	}
	if !bytes.Contains(file, []byte("pHYs\x00\x00\x2E\x23\x00\x00\x2E\x23\x01")) {
		t.Error("the file does not state 11,811 pixels to the metre")
	}
}

func TestTooManyPixelsAreRefused(t *testing.T) {
	if _, err := new(png.Painter).Page(pageOf(), 9600, 0); err == nil || !strings.Contains(err.Error(), "limit of 80 million") {
		t.Errorf("got %v", err)
	}
}

func TestATriangleTakesAsMuchInkAsItsArea(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var p [3]style.Point
		for i := range p {
			p[i] = style.Point{X: style.Length(rapid.IntRange(0, 200_000).Draw(t, "x")), Y: style.Length(rapid.IntRange(0, 200_000).Draw(t, "y"))}
		}
		shape := &canvas.Shape{Path: canvas.Polygon(p[:]...), Fill: style.Black, EvenOdd: rapid.Bool().Draw(t, "even-odd")}
		pixels, _ := new(png.Painter).Page(pageOf(shape), 72, 0)
		ink := 0.0
		for i := 0; i < len(pixels.Pix); i += 4 {
			ink += float64(255-pixels.Pix[i]) / 255
		}
		area := float64((p[1].X-p[0].X)*(p[2].Y-p[0].Y)-(p[2].X-p[0].X)*(p[1].Y-p[0].Y)) / 2e6
		if area = max(area, -area); max(ink-area, area-ink) > 15+area/100 {
			t.Fatalf("%.1f pixels of ink for an area of %.1f", ink, area)
		}
	})
}
