package art_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"kitpress/internal/png"
	"kitpress/internal/testenv"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// The test pictures have a red, a green, a blue and a white or clear quarter.
const pictures = "testdata/pictures/"

// quarters names the colour in the middle of each quarter, in reading order.
func quarters(picture image.Image) (names string) {
	size := picture.Bounds().Size()
	for _, at := range []image.Point{{1, 1}, {3, 1}, {1, 3}, {3, 3}} {
		c := color.RGBAModel.Convert(picture.At(at.X*size.X/4, at.Y*size.Y/4)).(color.RGBA)
		switch {
		case min(c.R, c.G, c.B) > 250:
			names += "w"
		case max(c.R, c.G, c.B) < 5:
			names += "k"
		case c.R == c.G && c.G == c.B:
			names += "-"
		default:
			names += string("rgb"[bytes.IndexByte([]byte{c.R, c.G, c.B}, max(c.R, c.G, c.B))])
		}
	}
	return names
}

// wantQuarters looks at a picture on black, both painted and in a PDF.
func wantQuarters(t *testing.T, form *canvas.Form, want string) {
	t.Helper()
	page, size := png.PageOf(form), image.Pt(60, 60)
	black := &canvas.Shape{Path: canvas.Rectangle(style.Rect{W: page.Size.W, H: page.Size.H}), Fill: style.Black}
	page.Items = append(canvas.List{black}, page.Items...)
	if got := quarters(paint(t, page, size)); got != want {
		t.Errorf("painted %s, want %s", got, want)
	}
	if got := quarters(testenv.Poppler(t, asPDF(t, page), 1, size)); got != want {
		t.Errorf("the PDF shows %s, want %s", got, want)
	}
}

func TestEachKindOfPicture(t *testing.T) {
	files, _ := filepath.Glob(pictures + "*")
	for _, file := range files {
		name := filepath.Base(file)
		t.Run(name, func(t *testing.T) {
			want := "rgbw"
			if strings.Contains(name, "clear") {
				want = "rgbk"
			} else if strings.Contains(name, "grey") {
				want = "---w"
			}
			wantQuarters(t, load(t, library(name, read(t, file)), name), want)
		})
	}
}

// withEXIF gives a JPEG an orientation, and a note that must not reach a PDF.
func withEXIF(jpeg string, orientation byte) string {
	exif := "Exif\x00\x00MM\x00\x2A\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00taken at home"
	return jpeg[:2] + "\xFF\xE1\x00" + string(byte(len(exif)+2)) + exif + jpeg[2:]
}

func TestPhotographsAreUprightAndAnonymous(t *testing.T) {
	for i, want := range []string{"rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb"} {
		form := load(t, library("a.jpg", withEXIF(read(t, pictures+"plain.jpg"), byte(i+1))), "a.jpg")
		if turned := form.Size.H > form.Size.W; turned != (i >= 4) {
			t.Errorf("orientation %d has the size %v", i+1, form.Size)
		}
		if bytes.Contains(asPDF(t, png.PageOf(form)), []byte("taken at home")) {
			t.Error("the PDF holds the photograph's notes")
		}
		wantQuarters(t, form, want)
	}
}

func placed(form *canvas.Form, width style.Length) *canvas.Page {
	return &canvas.Page{Size: style.Size{W: width, H: width}, Items: canvas.List{form.Into(style.Rect{W: width, H: width}, style.Black)}}
}

func TestAPictureIsEmbeddedOnce(t *testing.T) {
	content := read(t, pictures+"plain.jpg")
	l := library("a.jpg", content, "images/copy.jpg", content, "map.svg", drawing(`<image width="50" height="50" href="a.jpg"/>`))
	var pages []*canvas.Page
	for i, name := range []string{"a.jpg", "./a.jpg", "copy.jpg", "map.svg", "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString([]byte(content))} {
		pages = append(pages, placed(load(t, l, name), style.Length(i+1)*style.Inch))
	}
	if n := bytes.Count(asPDF(t, pages...), []byte("/Subtype/Image")); n != 1 {
		t.Errorf("the PDF holds %d images", n)
	}
}

func TestOnlyAFarTooFinePictureIsReduced(t *testing.T) {
	form := load(t, library("a.png", string(png.Encode(image.NewRGBA(image.Rect(0, 0, 1200, 1200)), 72))), "a.png")
	for want, pages := range map[int][]*canvas.Page{
		300:  {placed(form, style.Inch)},
		600:  {placed(form, style.Inch*3/2), placed(form, style.Inch)},
		1200: {placed(form, style.Inch), placed(form, 2*style.Inch)},
	} {
		if !bytes.Contains(asPDF(t, pages...), fmt.Appendf(nil, "/Width %d/", want)) {
			t.Errorf("the picture is not %d pixels wide", want)
		}
	}
}

func TestACoarsePictureIsWarnedOf(t *testing.T) {
	form := load(t, library("a.png", read(t, pictures+"rgb.png")), "a.png")
	wantReport(t, form.CheckResolution("a.png", style.Inch, place), "warning rules.md:7:1: a.png has only 120 pixels to the inch")
	if err := form.CheckResolution("a.png", form.Size.W, place); err != nil {
		t.Errorf("at its natural size: %v", err)
	}
}

// rewritten changes the body of a PNG's first chunk of a kind, and mends its checksum.
func rewritten(file, kind string, change func(body []byte)) string {
	content, start := []byte(file), strings.Index(file, kind)
	end := start + 4 + int(binary.BigEndian.Uint32(content[start-4:]))
	change(content[start+4 : end])
	binary.BigEndian.PutUint32(content[end:], crc32.ChecksumIEEE(content[start:end]))
	return string(content)
}

func TestDamagedPicturesAreFlawsAtTheirPlace(t *testing.T) {
	rgb, jpeg := read(t, pictures+"rgb.png"), read(t, pictures+"plain.jpg")
	sized := func(w, h uint32) string {
		return rewritten(rgb, "IHDR", func(b []byte) { binary.BigEndian.PutUint32(b, w); binary.BigEndian.PutUint32(b[4:], h) })
	}
	garble := func(b []byte) { clear(b[10:30]) }
	cases := map[string]string{
		"":                       "not a picture",
		"<html>Not found</html>": "not a picture",
		"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00": "save it as PNG",
		sized(10_000, 9_000):                       "limit of 80 million",
		sized(70_000, 1):                           "65535 on a side",
		sized(120, 81):                             "damaged",
		rewritten(rgb, "IDAT", garble):             "damaged",
		rgb[:60] + "x" + rgb[61:]:                  "garbled",
		jpeg[:len(jpeg)-100]:                       "ends too soon",
		rewritten(read(t, pictures+"clear.png"), "IDAT", garble): "damaged",
	}
	files, _ := filepath.Glob(pictures + "*")
	for _, file := range files {
		content := read(t, file)
		cases[content[:len(content)*2/3]] = "a.png"
	}
	for content, want := range cases {
		form, err := library("a.png", content).Image(".", "a.png", place)
		if form != nil {
			t.Errorf("%.20q was accepted, want %q", content, want)
		}
		wantReport(t, err, "flaw rules.md:7:1: ", want)
	}
}

func TestMissingPictures(t *testing.T) {
	for name, want := range map[string]string{
		"images/harbor.png":             "harbour.png",
		"https://example.invalid/a.png": "fetches nothing",
		"../harbour.png":                "outside",
	} {
		_, err := library("images/harbour.png", read(t, pictures+"rgb.png")).Image(".", name, place)
		wantReport(t, err, "flaw rules.md:7:1: ", want)
	}
}

func FuzzPicture(f *testing.F) {
	files, _ := filepath.Glob(pictures + "*")
	for _, file := range files {
		f.Add(read(f, file))
	}
	f.Add(withEXIF(read(f, pictures+"grey.jpg"), 6))
	f.Fuzz(func(t *testing.T, content string) {
		form, err := library("a.png", content).Image(".", "a.png", place)
		if form == nil {
			wantReport(t, err, "flaw rules.md:7:1: ")
		} else if _, err := new(png.Painter).Page(placed(form, style.Inch), 20, 0); err != nil {
			wantReport(t, err, "a.png is damaged")
		}
	})
}
