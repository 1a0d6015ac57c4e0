package art_test

import (
	"image"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"kitpress/internal/art"
	"kitpress/internal/diag"
	"kitpress/internal/pdf"
	"kitpress/internal/png"
	"kitpress/internal/source"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

var (
	fonts = text.NewLibrary(fstest.MapFS{})
	place = (&diag.File{Name: "rules.md"}).At(7, 1)
)

// library holds files given as names and contents in turn.
func library(files ...string) *art.Library {
	kit := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		kit[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return art.NewLibrary(source.NewRoot(kit, "."), fonts)
}

func read(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func load(t testing.TB, l *art.Library, name string) *canvas.Form {
	t.Helper()
	form, err := l.Image(".", name, place)
	if err != nil {
		t.Fatal(err)
	}
	return form
}

func paint(t testing.TB, page *canvas.Page, size image.Point) *image.RGBA {
	t.Helper()
	pixels, err := new(png.Painter).Draw(page.Items, style.Rect{W: page.Size.W, H: page.Size.H}, size)
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

func asPDF(t testing.TB, pages ...*canvas.Page) []byte {
	t.Helper()
	file, err := new(pdf.Writer).Bytes(&canvas.Document{Pages: pages})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// reported returns each problem in err on a line, with its hint.
func reported(err error) string {
	var list diag.List
	list.Add(err)
	var lines []string
	for _, p := range list.All() {
		lines = append(lines, p.Severity.String()+" "+p.Error()+" | "+p.Hint)
	}
	return strings.Join(lines, "\n")
}

func wantReport(t testing.TB, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(reported(err), part) {
			t.Errorf("got %q, want %q in it", reported(err), part)
		}
	}
}
