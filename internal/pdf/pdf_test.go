package pdf

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/diag"
	"kitpress/internal/testenv"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

const pt = style.Pt

var (
	fonts = text.NewLibrary(nil)
	body  = style.Text{Family: "Alegreya", Weight: 400, Size: 11 * pt, Leading: 14 * pt, Color: style.Black}
)

// The same cases in every run, unless the command line gives another seed.
func init() { flag.Set("rapid.seed", "1") }

func typeset(words string, look style.Text, top style.Length) (items canvas.List) {
	paragraph := fonts.Prepare([]text.Span{{Text: words, Style: &look}}, text.Options{Language: "en"}, new(diag.List))
	for _, line := range paragraph.Break(text.Measure{Width: 360 * pt}) {
		top += line.Height()
		items = line.Draw(items, style.Point{X: 20 * pt, Y: top})
	}
	return items
}

func page(items ...canvas.Item) *canvas.Page {
	return &canvas.Page{Size: style.Size{W: 400 * pt, H: 300 * pt}, Items: items}
}

func document(pages ...*canvas.Page) *canvas.Document { return &canvas.Document{Pages: pages} }

func rect(x, y, w, h style.Length) style.Rect {
	return style.Rect{X: x * pt, Y: y * pt, W: w * pt, H: h * pt}
}

// write returns the path of a file that qpdf has accepted.
func write(t *testing.T, doc *canvas.Document) string {
	t.Helper()
	data, err := new(Writer).Bytes(doc)
	if err != nil {
		t.Fatal(err)
	}
	name := filepath.Join(t.TempDir(), "test.pdf")
	if err := os.WriteFile(name, data, 0o666); err != nil {
		t.Fatal(err)
	}
	read(t, "qpdf", "--check", name)
	return name
}

// read returns what a reader prints, and fails if it complains.
func read(t *testing.T, program string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	command := exec.Command(testenv.Program(t, program), args...)
	command.Stderr = &complaints
	out, err := command.Output()
	if said := strings.ToLower(complaints.String()); err != nil || strings.Contains(said, "error") || strings.Contains(said, "warning") && !strings.Contains(said, "icc") {
		t.Fatalf("%s: %v\n%s%s", program, err, said, out)
	}
	return string(out)
}

func pictures(t *testing.T, name string) map[string]image.Image {
	t.Helper()
	all := map[string]image.Image{}
	for reader, data := range map[string]string{
		"poppler": read(t, "pdftoppm", "-r", "72", "-png", "-singlefile", name),
		"mupdf":   read(t, "mutool", "draw", "-q", "-F", "png", "-o", "-", name, "1"),
	} {
		var err error
		if all[reader], err = png.Decode(strings.NewReader(data)); err != nil {
			t.Fatal(reader, err)
		}
	}
	return all
}

func contains(t *testing.T, got string, wanted ...string) {
	t.Helper()
	got = strings.Join(strings.Fields(got), " ")
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %.3000q", want, got)
		}
	}
}

func TestTextIsCopiedAsTyped(t *testing.T) {
	tracked, small, outlined := body, body, body
	tracked.Case, tracked.Tracking, small.Case = style.Capitals, 220, style.SmallCapitals
	outlined.OutlineWidth, outlined.OutlineColor = pt, style.White
	lines := []struct {
		typed string
		look  style.Text
	}{
		{"The official waffle shuffles (1d10) \\ AVATAR", body},
		{"Große Straße of the Thieves", tracked},
		{"Fifty Small Capitals", small},
		{"Zoë Ødegård, Łódź, Việt, Ελλάδα, Москва ⚅ → 🎲", body},
		{"Said only once", outlined},
	}
	p, want := page(), ""
	for i, line := range lines {
		p.Items, want = append(p.Items, typeset(line.typed, line.look, style.Length(20+30*i)*pt)...), want+line.typed+" "
	}
	name := write(t, document(p))
	for _, got := range []string{read(t, "pdftotext", name, "-"), read(t, "mutool", "draw", "-q", "-F", "txt", name)} {
		if got = strings.Join(strings.Fields(got), " ") + " "; got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
	for _, font := range strings.Split(strings.TrimSpace(read(t, "pdffonts", name)), "\n")[2:] {
		contains(t, font, "yes yes yes") // embedded, subset, mapped to Unicode
	}
}

func TestReadersDrawTheDisplayList(t *testing.T) {
	red, blue := style.RGB(0xFF0000), style.RGB(0x0000FF)
	square := func(x style.Length, fill style.Color) *canvas.Shape {
		return &canvas.Shape{Path: canvas.Rectangle(rect(x, 0, 40, 40)), Fill: fill}
	}
	icon := &canvas.Form{Size: style.Size{W: 20 * pt, H: 20 * pt}, Items: canvas.List{square(0, style.Tint)}}
	fading := square(200, style.Color{})
	fading.Gradient = &canvas.Gradient{Matrix: canvas.Identity, From: style.Point{X: 210 * pt}, To: style.Point{X: 230 * pt},
		Stops: []canvas.Stop{{Color: blue}, {Offset: canvas.One, Color: style.Color{B: 255}}}}
	large := body
	large.Size, large.Leading, large.Family = 200*pt, 200*pt, "Alegreya Sans"
	p := page(
		square(0, style.Color{A: 128}),
		&canvas.Use{Form: icon, Matrix: canvas.Translate(50*pt, 0), Tint: red},
		&canvas.Use{Form: icon, Matrix: canvas.Translate(100*pt, 0), Tint: blue},
		&canvas.Group{Matrix: canvas.Identity, Transparency: 127, Items: canvas.List{square(150, blue), square(150, red)}},
		fading, canvas.Moved(typeset("I", large, 50*pt), style.Point{}))
	for reader, picture := range pictures(t, write(t, document(p))) {
		for at, want := range map[image.Point]uint32{
			{20, 20}: 0x7F7F7F, {60, 10}: 0xFF0000, {80, 10}: 0xFFFFFF, {110, 10}: 0x0000FF, {170, 20}: 0xFF7F7F,
			{203, 20}: 0x0000FF, {237, 20}: 0xFFFFFF, {46, 200}: 0x000000, {80, 200}: 0xFFFFFF,
		} {
			r, g, b, _ := picture.At(at.X, at.Y).RGBA()
			for i, got := range []uint32{b >> 8, g >> 8, r >> 8} {
				if off := int(got) - int(want>>(8*i)&255); off*off > 9 {
					t.Errorf("%s at %v: got %02X%02X%02X, want %06X", reader, at, r>>8, g>>8, b>>8, want)
					break
				}
			}
		}
	}
}

// Secrets rely on this: nothing of one reader's file may show in another's.
func TestBytesDependOnlyOnTheDocument(t *testing.T) {
	capitals := body
	capitals.Case = style.Capitals
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.StringOfN(rapid.RuneFrom([]rune("fiflTAaßSs\u0301\u0323q -\u2010\u2011\u00a0Ω\u2126")), 1, 30, -1)
		var forms []*canvas.Form
		var pages []*canvas.Page
		for range 5 {
			p := page(typeset(words.Draw(t, "words"), body, 0)...)
			forms = append(forms, &canvas.Form{Size: p.Size, Items: typeset(words.Draw(t, "in a form"), capitals, 50*pt)})
			p.Items = append(p.Items, &canvas.Use{Form: rapid.SampledFrom(forms).Draw(t, "form"), Matrix: canvas.Identity},
				&canvas.Field{Rect: rect(0, 0, 9, 9), Name: "Name"})
			pages = append(pages, p)
		}
		var shared Writer
		for range 4 {
			doc := document(rapid.SliceOfN(rapid.SampledFrom(pages), 1, 4).Draw(t, "pages")...)
			got, _ := shared.Bytes(doc)
			cores := runtime.GOMAXPROCS(1)
			want, err := new(Writer).Bytes(doc)
			runtime.GOMAXPROCS(cores)
			if err != nil || !bytes.Equal(got, want) {
				t.Fatalf("the bytes differ after other files (%v)", err)
			}
		}
	})
}

func TestFileHoldsOnlyItsOwnLetters(t *testing.T) {
	var w Writer
	w.Bytes(document(page(typeset("Zqx", body, 0)...)))
	data, _ := w.Bytes(document(page(typeset("aa b", body, 0)...)))
	name := filepath.Join(t.TempDir(), "public.pdf")
	os.WriteFile(name, data, 0o666)
	contains(t, read(t, "qpdf", "--qdf", name, "-"), "3 beginbfchar") // a, b and the space
}

func TestUsersTextStaysText(t *testing.T) {
	const typed = `Zoë) /JS (x \ endobj /Names << /CreationDate 2 0 R`
	const plain = `a) \ /Annots [ /CreationDate (`
	first, second := page(), page()
	second.Size.H, first.Label, second.Label = 500*pt, typed, "1"
	first.Items = canvas.List{
		&canvas.Link{Rect: rect(10, 10, 50, 10), URL: "https://example.org/é (x)"},
		&canvas.Link{Rect: rect(10, 30, 50, 10), URL: " JavaScript:alert(1)"},
		&canvas.Link{Rect: rect(10, 50, 50, 10), To: &canvas.Target{Page: second, At: style.Point{Y: 100 * pt}}},
		&canvas.Link{Rect: rect(10, 70, 50, 10), To: &canvas.Target{Page: page()}},
		&canvas.Field{Rect: rect(10, 90, 50, 10), Name: typed},
	}
	doc := document(first, second)
	doc.Title, doc.Author, doc.Credit, doc.Language = typed, plain, "Icons by Lorc", "en) /JS ("
	doc.Bookmarks = []canvas.Bookmark{{Title: typed, Level: 2, To: canvas.Target{Page: first, At: style.Point{Y: 20 * pt}}}, {Title: plain, To: canvas.Target{Page: second}}}
	name := write(t, doc)
	info := read(t, "pdfinfo", name)
	contains(t, info, "Title: "+typed, "Author: "+plain, "Subject: Icons by Lorc", "JavaScript: no")
	objects := read(t, "qpdf", "--json", name)
	contains(t, objects, `"title": `+fmt.Sprintf("%q", typed), `"title": `+fmt.Sprintf("%q", plain), `"fullname": `+fmt.Sprintf("%q", typed),
		"https://example.org/%C3%A9%20(x)", `"/XYZ", 0, 400`, `"/XYZ", 0, 280`)
	if links := strings.Count(objects, `"/Link"`); links != 2 || strings.Contains(info, "Date: ") {
		t.Errorf("%d links, want 2, and no date in\n%s", links, info)
	}
}

func TestPageBoxes(t *testing.T) {
	p := page(&canvas.Shape{Path: canvas.Rectangle(rect(-9, -9, 9, 9)), Fill: style.Black})
	p.Bleed = 9 * pt
	name := write(t, document(p))
	contains(t, read(t, "pdfinfo", "-box", name), "MediaBox: 0.00 0.00 418.00 318.00", "BleedBox: 0.00 0.00 418.00 318.00", "TrimBox: 9.00 9.00 409.00 309.00")
	if corner, _, _, _ := pictures(t, name)["poppler"].At(4, 4).RGBA(); corner != 0 {
		t.Error("the bleed is not printed")
	}
}

// fill types into a form as a person would in MuPDF.
const fill = `var doc = new PDFDocument(scriptArgs[0]);
var fields = doc.loadPage(0).getWidgets();
for (var i = 0; i < fields.length; i++) {
	if (fields[i].getFieldType() == "checkbox") fields[i].toggle(); else if (i == 0) fields[i].setTextValue(scriptArgs[2]);
	fields[i].update();
}
doc.save(scriptArgs[1]);`

func TestFieldsCanBeFilledIn(t *testing.T) {
	row := &canvas.Form{Size: style.Size{W: 300 * pt, H: 20 * pt}, Items: canvas.List{
		&canvas.Field{Rect: rect(0, 0, 200, 20), Name: "Héros no. 1", Size: 11 * pt, Color: style.Black},
	}}
	name := write(t, document(page(
		&canvas.Use{Form: row, Matrix: canvas.Translate(10*pt, 10*pt)}, &canvas.Use{Form: row, Matrix: canvas.Translate(10*pt, 40*pt)},
		&canvas.Field{Rect: rect(10, 100, 40, 40), Kind: canvas.TickField, Name: "Hurt", Color: style.Black},
		&canvas.Field{Rect: rect(100, 100, 90, 90), Kind: canvas.LinesField, Size: 9 * pt})))
	contains(t, read(t, "qpdf", "--json", name), `"fullname": "Héros no_ 1"`, `"fullname": "Héros no_ 1 2"`, `"ischeckbox": true`, `"/Rect": [ 10, 240, 210, 260 ]`)
	contains(t, read(t, "pdfinfo", name), "Form: AcroForm", "JavaScript: no")

	script, filled := filepath.Join(t.TempDir(), "fill.js"), filepath.Join(t.TempDir(), "filled.pdf")
	os.WriteFile(script, []byte(fill), 0o666)
	const typed = "Zoë Ødegård-Núñez"
	read(t, "mutool", "run", script, name, filled, typed)
	if got := read(t, "pdftotext", filled, "-"); strings.Count(got, typed) != 1 {
		t.Errorf("the filled sheet reads %q", got)
	}
	for file, ticked := range map[string]bool{name: false, filled: true} {
		for reader, picture := range pictures(t, file) {
			dark := 0
			for i := range 40 * 40 {
				if r, _, _, _ := picture.At(10+i%40, 100+i/40).RGBA(); r < 0x8000 {
					dark++
				}
			}
			if dark > 0 != ticked {
				t.Errorf("%s: %d dark pixels in a box whose tick is %v", reader, dark, ticked)
			}
		}
	}
}

func TestSharedThingsAreWrittenOnce(t *testing.T) {
	card := &canvas.Form{Size: style.Size{W: 400 * pt, H: 300 * pt}, Items: typeset(strings.Repeat("Parry and thrust. ", 40), body, 0)}
	doc := document()
	for range 50 {
		doc.Pages = append(doc.Pages, page(&canvas.Use{Form: card, Matrix: canvas.Identity}))
	}
	data, _ := new(Writer).Bytes(doc)
	if forms, programs := bytes.Count(data, []byte("/Subtype/Form")), bytes.Count(data, []byte("/FontFile2")); forms != 1 || programs != 1 {
		t.Errorf("%d forms and %d fonts, want one of each", forms, programs)
	}
}
