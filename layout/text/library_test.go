package text

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"pgregory.net/rapid"

	"kitpress/fonts"
	"kitpress/internal/diag"
	"kitpress/internal/testenv"
	"kitpress/layout/style"
)

func init() { flag.Set("rapid.seed", "1") }

var bigEndian = binary.BigEndian

func kitWith(name string, data []byte) *Library {
	return NewLibrary(fstest.MapFS{name: {Data: data}})
}

// records returns the entries of a font's directory: tag, checksum, offset and length.
func records(ttf []byte) [][]byte {
	return slices.Collect(slices.Chunk(ttf[12:][:16*bigEndian.Uint16(ttf[4:])], 16))
}

func tableOf(ttf, record []byte) []byte {
	return ttf[bigEndian.Uint32(record[8:]):][:bigEndian.Uint32(record[12:])]
}

func asWOFF(ttf []byte) []byte {
	file := make([]byte, 44+20*len(records(ttf)))
	copy(file, "wOFF\x00\x01\x00\x00")
	copy(file[12:], ttf[4:6])
	for i, record := range records(ttf) {
		var packed bytes.Buffer
		w := zlib.NewWriter(&packed)
		w.Write(tableOf(ttf, record))
		w.Close()
		table := slices.MinFunc([][]byte{tableOf(ttf, record), packed.Bytes()}, func(a, b []byte) int { return len(a) - len(b) })
		entry := file[44+20*i:]
		copy(entry, record[:4])
		bigEndian.PutUint32(entry[4:], uint32(len(file)))
		bigEndian.PutUint32(entry[8:], uint32(len(table)))
		copy(entry[12:], record[12:])
		file = append(file, table...)
	}
	return file
}

func asCollection(ttfs ...[]byte) []byte {
	file := bigEndian.AppendUint32([]byte("ttcf\x00\x01\x00\x00"), uint32(len(ttfs)))
	file = append(file, make([]byte, 4*len(ttfs))...)
	for i, ttf := range ttfs {
		start := uint32(len(file))
		bigEndian.PutUint32(file[12+4*i:], start)
		file = append(file, ttf...)
		for _, record := range records(file[start:]) {
			bigEndian.PutUint32(record[8:], start+bigEndian.Uint32(record[8:]))
		}
	}
	return file
}

func TestKitFontFormats(t *testing.T) {
	for file, data := range map[string][]byte{
		"sub/My Font.TTF": goregular.TTF, "My Font.woff": asWOFF(goregular.TTF), "My Font.ttc": asCollection(goregular.TTF, gobold.TTF),
	} {
		for _, name := range []string{"Go", "go", "my-font", "fonts/" + file, "GoRegular"} {
			marks, problems := set(kitWith(file, data), "orc", inFamily(name), "")
			expect(t, fontsOf(marks), "GoRegular")
			if len(problems) > 0 || marks[0].run.Font.Outline(glyphsOf(marks)[0]) == nil {
				t.Errorf("%s as %q: %v", file, name, problems)
			}
		}
	}
}

func TestBoldIsFoundOrSaidToBeLacking(t *testing.T) {
	s := styled(func(s *style.Text) { s.Family, s.Weight = "Go", 700 })
	marks, _ := set(kitWith("go.ttc", asCollection(goregular.TTF, gobold.TTF)), "orc", s, "")
	expect(t, fontsOf(marks), "Go-Bold")
	if _, problems := set(kitWith("go.ttf", goregular.TTF), "orc", s, ""); len(problems) != 1 || !strings.Contains(problems[0].Message, "has no bold") {
		t.Errorf("got %v", problems)
	}
}

// blankVariableFont returns a kit with the font "var", whose letters have widths and no shapes.
func blankVariableFont(t *testing.T) *Library {
	folder, err := exec.Command(testenv.Program(t, "go"), "list", "-m", "-f", "{{.Dir}}", "github.com/go-text/typesetting").Output()
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), "font", "testdata", "Selawik-VF-Subset.ttf"))
	if err != nil {
		t.Fatal(err)
	}
	return kitWith("var.ttf", data)
}

func TestBlankLettersComeFromAnotherFont(t *testing.T) {
	marks, _ := set(blankVariableFont(t), "orc", inFamily("var"), "")
	expect(t, fontsOf(marks), "DejaVuSans-Regular")
}

func TestVariableFont(t *testing.T) {
	library := blankVariableFont(t)
	at := func(weight int) *face {
		return library.hand(styled(func(s *style.Text) { s.Family, s.Weight = "var", weight }), "", false).face
	}
	regular, heavy := at(400), at(700)
	a, _ := regular.font.NominalGlyph('A')
	if regular.origin != fromKit || regular.info.Name == heavy.info.Name || regular.Advance(uint16(a)) >= heavy.Advance(uint16(a)) {
		t.Errorf("%s and %s are alike", regular.info.Name, heavy.info.Name)
	}
}

func TestKitFontsComeBeforeBundledFallbacks(t *testing.T) {
	marks, _ := set(kitWith("go.ttf", goregular.TTF), "♠", body, "")
	expect(t, fontsOf(marks), "GoRegular")
}

func TestFontProblems(t *testing.T) {
	restricted := slices.Clone(goregular.TTF)
	for _, record := range records(restricted) {
		if string(record[:4]) == "OS/2" {
			bigEndian.PutUint16(tableOf(restricted, record)[8:], restrictedUsage)
		}
	}
	for _, c := range []struct {
		data         []byte
		family, want string
	}{
		{goregular.TTF, "Alegrya", `"Alegreya"`},
		{goregular.TTF[:5000], "mine", "mine.ttf cannot be used: it is incomplete"},
		{append(goregular.TTF[:90_000:90_000], make([]byte, len(goregular.TTF)-90_000)...), "mine", "mine.ttf cannot be used: it is incomplete"},
		{nil, "mine", "mine.ttf cannot be used"},
		{[]byte("<html>not found</html>"), "mine", "damaged, or not a font"},
		{[]byte("wOF2 and so on and so on"), "mine", "WOFF2"},
		{restricted, "Go", "does not allow it to be put into a PDF"},
	} {
		var problems diag.List
		library := kitWith("mine.ttf", c.data)
		problems.Add(library.CheckFamily(c.family, (&diag.File{Name: "kit.yaml"}).At(3, 1)))
		if all := problems.All(); len(all) != 1 || all[0].Pos.Line != 3 || !strings.Contains(all[0].Message+all[0].Hint, c.want) {
			t.Errorf("got %v, want %s", all, c.want)
		}
		marks, _ := set(library, "orc", inFamily(c.family), "")
		expect(t, fontsOf(marks), "Alegreya-Regular")
	}
}

// useDamaged does all that a build does with a font, and wants every word drawn
// or a problem reported.
func useDamaged(t rapid.TB, data []byte) {
	library := kitWith("mine.ttf", data)
	library.system = func() *catalog { return new(catalog) }
	for _, s := range []*style.Text{inFamily("mine"), styled(func(s *style.Text) { s.Family, s.Case = "mine", style.SmallCapitals })} {
		var problems diag.List
		library.Metrics(s)
		lines := library.Prepare([]Span{{Text: "The official AVÉ 123 ♠", Style: s}}, justified, &problems).Break(Measure{Width: 30 * pt})
		drawn := 0
		for _, line := range lines {
			for _, m := range marksOf(line) {
				for _, glyph := range m.Word.Glyphs {
					drawn += len(m.run.Font.Outline(glyph.ID))
					m.run.Font.Advance(glyph.ID)
				}
			}
		}
		if drawn == 0 && len(problems.All()) == 0 {
			t.Fatalf("nothing is drawn, and nothing is said")
		}
	}
}

func smallFont(t testing.TB) []byte {
	data, err := fs.ReadFile(fonts.Files(), "faces/Oxanium-Regular.ttf")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDamagedFonts(t *testing.T) {
	sound := smallFont(t)
	rapid.Check(t, func(t *rapid.T) {
		data := slices.Clone(sound)
		table := tableOf(data, rapid.SampledFrom(records(data)).Draw(t, "table"))
		for range rapid.IntRange(1, 8).Draw(t, "changes") {
			table[rapid.IntRange(0, len(table)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		}
		useDamaged(t, data)
	})
}

func FuzzFontFile(f *testing.F) {
	f.Add(smallFont(f))
	f.Add(asWOFF(smallFont(f)))
	f.Add(asCollection(smallFont(f)))
	f.Fuzz(func(t *testing.T, data []byte) { useDamaged(t, data) })
}
