package pdf

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// skeleton has fpdf write a document's pages, links, bookmarks and information,
// and returns the objects by their numbers.
func skeleton(doc *canvas.Document, streams []*stream) ([]object, error) {
	paper := func(page *canvas.Page) fpdf.SizeType {
		return fpdf.SizeType{Wd: (page.Size.W + 2*page.Bleed).Points(), Ht: (page.Size.H + 2*page.Bleed).Points()}
	}
	out := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: paper(doc.Pages[0])})
	out.SetCompression(false)
	out.SetProducer("kitpress", false)
	out.SetTitle(textBytes(doc.Title), false)
	out.SetAuthor(textBytes(doc.Author), false)
	out.SetSubject(textBytes(doc.Credit), false)
	out.SetLang(identifier(doc.Language))

	numbers := make(map[*canvas.Page]int, len(doc.Pages))
	for i, page := range slices.Backward(doc.Pages) {
		numbers[page] = i + 1
	}
	for i, page := range doc.Pages {
		out.AddPageFormat("P", paper(page))
		for _, spot := range streams[i].spots {
			link, ok := spot.item.(*canvas.Link)
			if !ok {
				continue
			}
			r := spot.area(link.Rect)
			x, y, w, h := r.X.Points(), paper(page).Ht+r.Y.Points(), r.W.Points(), r.H.Points()
			if to := link.To; to != nil && numbers[to.Page] > 0 {
				id := out.AddLink()
				out.SetLink(id, depth(*to), numbers[to.Page])
				out.Link(x, y, w, h, id)
			} else if address := webAddress(link.URL); address != "" {
				out.LinkString(x, y, w, h, address)
			}
		}
	}

	last := len(doc.Pages)
	var open []int // the levels of the bookmarks that enclose the next: fpdf cannot skip one
	for _, mark := range doc.Bookmarks {
		if number := numbers[mark.To.Page]; number > 0 {
			for len(open) > 0 && open[len(open)-1] >= mark.Level {
				open = open[:len(open)-1]
			}
			out.SetPage(number)
			// fpdf measures every bookmark on the last page.
			out.Bookmark(textBytes(mark.Title), len(open), depth(mark.To)+paper(doc.Pages[last-1]).Ht-paper(mark.To.Page).Ht)
			open = append(open, mark.Level)
		}
	}
	out.SetPage(last)

	var written bytes.Buffer
	if err := out.Output(&written); err != nil {
		return nil, err
	}
	return split(written.Bytes())
}

func depth(to canvas.Target) float64 { return max(to.At.Y+to.Page.Bleed, 0).Points() }

// area returns the upright rectangle round r, from the bottom left of the paper.
// Y still grows downward, so it is negative.
func (s spot) area(r style.Rect) style.Rect { return s.matrix.Bounds(r) }

// webAddress returns an address in the ASCII that PDF asks for, or nothing if a
// click on it would run a script.
func webAddress(typed string) string {
	var address strings.Builder
	for _, c := range []byte(strings.TrimSpace(typed)) {
		if c <= ' ' || c > '~' {
			fmt.Fprintf(&address, "%%%02X", c)
		} else {
			address.WriteByte(c)
		}
	}
	scheme, _, _ := strings.Cut(strings.ToLower(address.String()), ":")
	if scheme == "javascript" || scheme == "vbscript" || scheme == "data" {
		return ""
	}
	return address.String()
}

// split cuts fpdf's output into objects by its cross-reference table, since
// users' text may hold any keyword.
func split(file []byte) ([]object, error) {
	table := bytes.LastIndex(file, []byte("\nxref\n")) + 1
	lines := bytes.Split(file[table:bytes.LastIndex(file, []byte("\ntrailer\n"))], []byte("\n"))[2:]
	starts := make([]int, len(lines))
	for number, line := range lines {
		var err error
		if starts[number], err = strconv.Atoi(string(line[:10])); err != nil {
			return nil, err
		}
	}
	order := append(slices.Sorted(slices.Values(starts)), table)
	objects := make([]object, len(starts))
	for number := 1; number < len(objects); number++ {
		place, _ := slices.BinarySearch(order, starts[number])
		_, body, _ := bytes.Cut(file[starts[number]:order[place+1]], []byte("\n"))
		objects[number].text = bytes.TrimSuffix(body, []byte("\nendobj\n"))
	}
	return objects, nil
}
