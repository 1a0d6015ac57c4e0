package pdf

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"

	"kitpress/layout/canvas"
	"kitpress/layout/parallel"
)

// A file is fpdf's skeleton, while the rest is added.
type file struct {
	writer  *Writer
	objects []object // by number
	fonts   map[*face]*font
	moved   map[*char]uint16
	recoded map[*stream][]byte
	forms   map[*stream]int
	images  map[canvas.Raster]int
	acroForm
}

// An object is its text or, for a stream, its dictionary's entries and its data.
type object struct{ text, data []byte }

func newFile(w *Writer, skeleton []object) *file {
	return &file{
		writer: w, objects: skeleton, fonts: map[*face]*font{}, moved: map[*char]uint16{},
		recoded: map[*stream][]byte{}, forms: map[*stream]int{}, images: map[canvas.Raster]int{},
	}
}

func (f *file) add(o object) int {
	f.objects = append(f.objects, o)
	return len(f.objects) - 1
}

func (f *file) addf(format string, args ...any) int {
	return f.add(object{text: fmt.Appendf(nil, format, args...)})
}

func flateStream(entries string, compressed []byte) object {
	return object{[]byte(entries + "/Filter/FlateDecode"), compressed}
}

func (f *file) addStream(entries string, compressed []byte) int {
	return f.add(flateStream(entries, compressed))
}

// finish relies on fpdf's numbering: page n is object 1+2n with its contents
// next, and the information and the catalog come last.
func (f *file) finish(doc *canvas.Document, pages []*stream) ([]byte, error) {
	information, catalog := len(f.objects)-2, len(f.objects)-1
	streams := reachable(pages)
	if err := f.addFonts(streams); err != nil {
		return nil, err
	}
	f.recode(streams)
	if err := f.addImages(streams, pages); err != nil {
		return nil, err
	}
	for i, page := range doc.Pages {
		f.finishPage(3+2*i, page, pages[i])
	}
	// A date would make two builds differ.
	f.replaceEnd(information, "/CreationDate", "")
	f.replaceEnd(catalog, "/Names <<", viewerPreferences(doc)+pageLabels(doc.Pages)+f.acroFormEntry())
	return f.bytes(information, catalog), nil
}

// replaceEnd replaces a dictionary's entries from key on.
func (f *file) replaceEnd(number int, key, entries string) {
	text := f.objects[number].text
	f.objects[number].text = slices.Concat(text[:bytes.LastIndex(text, []byte(key))], []byte(entries+">>"))
}

// reachable returns the pages' streams and all that they use, each once.
func reachable(pages []*stream) (all []*stream) {
	seen := map[*stream]bool{}
	var visit func([]*stream)
	visit = func(streams []*stream) {
		for _, s := range streams {
			if !seen[s] {
				seen[s] = true
				all = append(all, s)
				visit(s.forms)
			}
		}
	}
	visit(pages)
	return all
}

// recode encodes again the streams in which a char has moved. Other files that
// move the same chars in the same way share the result.
func (f *file) recode(streams []*stream) {
	if len(f.moved) == 0 {
		return
	}
	data := make([][]byte, len(streams))
	parallel.Each(len(streams), func(i int) {
		var moves []byte
		for place, c := range streams[i].chars {
			if code := f.moved[c]; code != 0 {
				moves = fmt.Append(moves, place, code, ";")
			}
		}
		data[i] = streams[i].data
		if moves != nil {
			data[i] = f.writer.recoded.Get(recodeKey{streams[i], string(moves)}, func() []byte {
				return f.writer.encode(streams[i].draw, f.moved).data
			})
		}
	})
	for i, s := range streams {
		f.recoded[s] = data[i]
	}
}

func (f *file) data(s *stream) []byte {
	if data, ok := f.recoded[s]; ok {
		return data
	}
	return s.data
}

func (f *file) form(s *stream) int {
	if f.forms[s] == 0 {
		f.forms[s] = f.addStream(s.entries+"/Resources"+string(f.resources(s)), f.data(s))
	}
	return f.forms[s]
}

func (f *file) finishPage(number int, page *canvas.Page, s *stream) {
	before, after, _ := bytes.Cut(f.objects[number].text, []byte(" 2 0 R\n")) // the shared resources
	added := f.resources(s)
	if b, size := page.Bleed, page.Size; b > 0 {
		added = fmt.Appendf(added, "/TrimBox%s/BleedBox%s", array(b, b, b+size.W, b+size.H), array(0, 0, size.W+2*b, size.H+2*b))
	}
	if widgets := f.addFields(s.spots, number); len(widgets) > 0 {
		added = append(append(added, "/Annots["...), widgets...)
		var hasLinks bool
		if after, hasLinks = bytes.CutPrefix(after, []byte("/Annots [")); !hasLinks {
			added = append(added, ']')
		}
	}
	f.objects[number].text = slices.Concat(before, added, after)
	f.objects[number+1] = flateStream("", f.data(s))
}

func viewerPreferences(doc *canvas.Document) string {
	entries := map[canvas.Duplex]string{
		canvas.OneSided: "/Duplex/Simplex", canvas.LongEdge: "/Duplex/DuplexFlipLongEdge", canvas.ShortEdge: "/Duplex/DuplexFlipShortEdge",
	}[doc.Duplex]
	if doc.ActualSize {
		entries += "/PrintScaling/None"
	}
	if doc.Title != "" {
		entries += "/DisplayDocTitle true"
	}
	return "/ViewerPreferences<<" + entries + ">>"
}

func pageLabels(pages []*canvas.Page) string {
	if !slices.ContainsFunc(pages, func(page *canvas.Page) bool { return page.Label != "" }) {
		return ""
	}
	var ranges []byte
	next := 0
	for i, page := range pages {
		folio, _ := strconv.Atoi(page.Label)
		switch {
		case page.Label == "":
			folio = i + 1
		case folio < 1 || strconv.Itoa(folio) != page.Label:
			ranges, next = fmt.Appendf(ranges, "%d<</P%s>>", i, textString(page.Label)), 0
			continue
		}
		if folio != next {
			ranges = fmt.Appendf(ranges, "%d<</S/D/St %d>>", i, folio)
		}
		next = folio + 1
	}
	return "/PageLabels<</Nums[" + string(ranges) + "]>>"
}

func (f *file) bytes(information, catalog int) []byte {
	const overhead = 96 // of an object: its keywords, its length and its line in the table
	size := 4 * overhead
	for _, o := range f.objects {
		size += len(o.text) + len(o.data) + overhead
	}
	b := append(make([]byte, 0, size), "%PDF-1.7\n%\xb5\xb6\xb7\xb8\n"...)
	table := fmt.Appendf(make([]byte, 0, 20*len(f.objects)+overhead), "xref\n0 %d\n0000000000 65535 f \n", len(f.objects))
	for number, o := range f.objects[1:] {
		offset := strconv.Itoa(len(b))
		table = append(append(append(table, "0000000000"[len(offset):]...), offset...), " 00000 n \n"...)
		b = append(strconv.AppendInt(b, int64(number+1), 10), " 0 obj\n"...)
		if o.data == nil {
			b = append(b, o.text...)
		} else {
			b = strconv.AppendInt(append(append(append(b, "<<"...), o.text...), "/Length "...), int64(len(o.data)), 10)
			b = append(append(append(b, ">>\nstream\n"...), o.data...), "\nendstream"...)
		}
		b = append(b, "\nendobj\n"...)
	}
	id := sha256.Sum256(b)
	return fmt.Appendf(append(b, table...), "trailer\n<</Size %d/Root %d 0 R/Info %d 0 R/ID[<%[4]X><%[4]X>]>>\nstartxref\n%d\n%%%%EOF\n",
		len(f.objects), catalog, information, id[:16], len(b))
}
