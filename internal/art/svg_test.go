package art_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kitpress/internal/art"
	"kitpress/internal/png"
	"kitpress/internal/source"
	"kitpress/internal/testenv"
	"kitpress/layout/style"
)

func drawing(body string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">` + "\n" + body + "</svg>"
}

func TestDrawingsMatchRsvg(t *testing.T) {
	files, _ := filepath.Glob("testdata/drawn/*.svg")
	l := art.NewLibrary(source.NewRoot(os.DirFS("."), "."), fonts)
	size := image.Pt(400, 400)
	for _, file := range files {
		t.Run(source.Stem(filepath.ToSlash(file)), func(t *testing.T) {
			t.Parallel()
			page := png.PageOf(load(t, l, file))
			if want := 150 * style.Pt; page.Size != (style.Size{W: want, H: want}) {
				t.Errorf("200 pixels square are %v", page.Size)
			}
			want := testenv.Picture(t, testenv.Output(t, nil, "rsvg-convert", "-b", "white", "-z", "2", file))
			t.Run("png", func(t *testing.T) { testenv.Alike(t, paint(t, page, size), want) })
			t.Run("pdf", func(t *testing.T) {
				written := asPDF(t, page)
				testenv.Alike(t, testenv.Poppler(t, written, 1, size), want)
				if strings.Contains(string(written), "/Subtype/Image") != strings.Contains(file, "image") {
					t.Error("vectors became pixels, or pixels were lost")
				}
			})
		})
	}
}

// rsvg-convert lacks these, so each is compared with a plainer way to say it.
func TestDrawingsBeyondRsvg(t *testing.T) {
	const disc = `<circle cx="50" cy="50" r="60" `
	for body, plain := range map[string]string{
		`<text x="10 40 70" y="50">ABC</text>`:                                          `<text x="10" y="50">A</text><text x="40" y="50">B</text><text x="70" y="50">C</text>`,
		`<symbol id="a">` + disc + `/></symbol><use href="#a" width="50" height="50"/>`: `<svg width="50" height="50">` + disc + `/></svg>`,
		`<clipPath id="a"><rect width="50" height="90"/></clipPath><clipPath id="b" clip-path="url(#a)"><rect width="90" height="50"/></clipPath>` +
			disc + `clip-path="url(#b)"/>`: `<svg width="50" height="50">` + disc + `/></svg>`,
	} {
		l, size := library("a.svg", drawing(body), "b.svg", drawing(plain)), image.Pt(200, 200)
		testenv.Alike(t, paint(t, png.PageOf(load(t, l, "a.svg")), size), paint(t, png.PageOf(load(t, l, "b.svg")), size))
	}
}

func TestWhatIsNotDrawnIsNamed(t *testing.T) {
	const square = `<rect width="9" height="9" `
	for body, want := range map[string]string{
		square + `filter="url(#f)"/>`:                       `"filter"`,
		square + `style="mask:url(#m)"/>`:                   `"mask"`,
		square + `marker-end="url(#m)"/>`:                   `"marker-end"`,
		square + `style="mix-blend-mode:multiply"/>`:        `"mix-blend-mode"`,
		square + `vector-effect="non-scaling-stroke"/>`:     `"vector-effect"`,
		square + `fill="url(#p)"/><pattern id="p"/>`:        "<pattern>",
		square + `fill="url(#gone)"/>`:                      `"#gone" is not in this drawing`,
		square + `fill="blurple"/>`:                         `fill="blurple" cannot be read`,
		square + `transform="spin(3)"/>`:                    `transform="spin(3)" cannot be read`,
		square + `transform-origin="0 50%"/>`:               `"transform-origin"`,
		square + `><animate attributeName="x"/></rect>`:     "<animate>",
		`<foreignObject/>`:                                  "<foreignObject>",
		`<script>alert(1)</script>`:                         "<script>",
		`<flowRoot/>`:                                       "<flowRoot>",
		`<text><textPath href="#a">Quay</textPath></text>`:  "<textPath>",
		`<text font-family="No Such Face">Quay</text>`:      `no font "No Such Face"`,
		`<text direction="rtl">Quay</text>`:                 `"direction"`,
		`<style>@import url(other.css);</style>`:            "@import",
		`<style>rect:first-child{fill:red}</style>`:         "rect:first-child",
		`<path d="M0 0 L5 5 L9"/>`:                          "lacks a number",
		`<use href="other.svg#a"/>`:                         `"other.svg#a" is not in this drawing`,
		`<svg viewBox="0 0 ten ten">` + square + `/></svg>`: `viewBox="0 0 ten ten" cannot be read`,
		square + `fill="url(#g)"/><linearGradient id="g" spreadMethod="repeat"><stop/><stop offset="1"/></linearGradient>`: "repetition of a gradient",
		square + `stroke="url(#g)"/><linearGradient id="g"><stop/><stop offset="1"/></linearGradient>`:                     "gradient on a line",
	} {
		form, err := library("map.svg", drawing(body)).Image(".", "map.svg", place)
		if form == nil {
			t.Errorf("%s: the rest is not drawn", body)
		}
		wantReport(t, err, "warning map.svg:2: ", want)
	}
}

func TestDrawingsAsEditorsSaveThem(t *testing.T) {
	const square = `<rect width="50" height="50" fill="red"/>`
	want := paint(t, png.PageOf(load(t, library("a.svg", drawing(square)), "a.svg")), image.Pt(40, 40))
	for name, file := range map[string]string{
		"no namespace": `<svg viewBox="0,0,100,100">` + square + `</svg>`,
		"marked":       "\uFEFF<?xml version=\"1.0\"?>\r\n" + drawing(square),
		"percentages":  `<svg width="100%" height="100%" viewBox="0 0 100 100">` + square + `</svg>`,
		"illustrator": `<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns "http://www.w3.org/2000/svg">]>
			<svg xmlns="&ns;" viewBox="0 0 100 100" style="enable-background:new 0 0 100 100" xml:space="preserve">` + square + `</svg>`,
		"inkscape": `<svg:svg xmlns:svg="http://www.w3.org/2000/svg" xmlns:i="urn:editor" width="10mm" height="10mm" viewBox="0 0 100 100"><i:view/><svg:metadata><x/></svg:metadata>
			<svg:rect i:label="a" width="50" height="50" style="fill:#ff0000;marker:none;stroke:none;baseline-shift:baseline;direction:ltr;writing-mode:lr-tb;font-variant:normal;stroke-miterlimit:4"/></svg:svg>`,
	} {
		t.Run(name, func(t *testing.T) {
			testenv.Alike(t, paint(t, png.PageOf(load(t, library("a.SVG", file), "a.SVG")), image.Pt(40, 40)), want)
		})
	}
}

func TestDamagedAndEndlessDrawingsAreRefused(t *testing.T) {
	doubling := `<defs><path id="n0" d="M0 0h9v9z"/>`
	for i := range 40 {
		doubling += fmt.Sprintf(`<g id="n%d"><use href="#n%d"/><use href="#n%[2]d"/></g>`, i+1, i)
	}
	for file, want := range map[string]string{
		"":                         "not an SVG drawing",
		"<html><p>Gone</p></html>": "not an SVG drawing",
		"<svg>\n<g>":               "a.svg:2: this drawing is damaged: it ends too soon",
		"<svg/>":                   "has no size",
		drawing(`<g id="a"><use href="#a"/></g>`):       "contains itself",
		drawing(strings.Repeat("<g>", 500)):             "nested 200 deep",
		drawing(strings.Repeat("<g/>", 300_001)):        "limit of 300000 elements",
		drawing(doubling + `</defs><use href="#n40"/>`): "limit of 4 million steps",
		`<!DOCTYPE svg [<!ENTITY a "` + strings.Repeat("x", 1e5) + `">]>` + drawing(strings.Repeat("&a;", 1000)): "limit of 64 MB",
	} {
		form, err := library("a.svg", file).Image(".", "a.svg", place)
		if form != nil {
			t.Errorf("%.40s was drawn", file)
		}
		wantReport(t, err, want)
	}
}

func TestADrawingReadsNothingOutsideTheKit(t *testing.T) {
	dir := t.TempDir()
	kit, outside := filepath.Join(dir, "kit"), filepath.Join(dir, "private.png")
	if err := os.Mkdir(kit, 0o777); err != nil {
		t.Fatal(err)
	}
	testenv.Write(t, outside, read(t, "testdata/pictures/rgb.png"))
	files := []string{`<!DOCTYPE svg [<!ENTITY a SYSTEM "` + outside + `">]>` + drawing(`<text>&a;</text>`)}
	hrefs := []string{"../private.png", "%2e%2e/private.png", `..\private.png`, outside, "file://" + outside, "https://example.invalid/a.png", "a.svg"}
	if os.Symlink(outside, filepath.Join(kit, "link.png")) == nil {
		hrefs = append(hrefs, "link.png")
	}
	for _, href := range hrefs {
		files = append(files, drawing(`<image width="9" height="9" href="`+href+`"/>`))
	}
	for _, file := range files {
		testenv.Write(t, filepath.Join(kit, "a.svg"), file)
		root, err := source.Open(kit)
		if err != nil {
			t.Fatal(err)
		}
		form, err := art.NewLibrary(root, fonts).Image(".", "a.svg", place)
		root.Close()
		if form != nil && len(form.Items) > 0 {
			t.Errorf("%s drew something", file)
		}
		wantReport(t, err, "flaw ", "a.svg:2: ")
	}
}

// Whatever is accepted must also be drawn and written without a fault.
func FuzzDrawing(f *testing.F) {
	files, _ := filepath.Glob("testdata/drawn/*.svg")
	for _, file := range files {
		f.Add(read(f, file))
	}
	f.Fuzz(func(t *testing.T, file string) {
		form, err := library("a.svg", file).Image(".", "a.svg", place)
		if form == nil {
			wantReport(t, err, "flaw ")
			return
		}
		paint(t, png.PageOf(form), image.Pt(40, 40))
		asPDF(t, png.PageOf(form))
	})
}
