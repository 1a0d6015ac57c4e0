package impose

import (
	"fmt"
	"strings"
	"testing"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

func book(pages int, size style.Size) *canvas.Document {
	doc := new(canvas.Document)
	for i := range pages {
		form := &canvas.Form{Size: size, Source: fmt.Sprint(i + 1)}
		doc.Pages = append(doc.Pages, &canvas.Page{Size: size, Items: canvas.List{&canvas.Use{Form: form, Matrix: canvas.Identity}}})
	}
	return doc
}

func TestBookletOrder(t *testing.T) {
	for _, c := range []struct {
		pages, signature int
		language, want   string
	}{
		{1, 0, "en", "- 1|- -"},
		{8, 0, "en", "8 1|2 7|6 3|4 5"},
		{6, 0, "en", "- 1|2 -|6 3|4 5"},
		{11, 8, "en", "8 1|2 7|6 3|4 5|- 9|10 11"},
		{4, 0, "he", "1 4|3 2"},
		{4, 0, "ps-AF", "1 4|3 2"},
	} {
		doc := book(c.pages, mm(148, 210))
		doc.Language = c.language
		result := Booklet(doc, Binding{Paper: a4, Signature: c.signature})
		var sides []string
		for _, page := range result.Document.Pages {
			halves := []string{"-", "-"}
			for _, f := range look(page).faces {
				halves[f.trim().X/(page.Size.W/2)] = f.form.Source
			}
			sides = append(sides, strings.Join(halves, " "))
		}
		if got := strings.Join(sides, "|"); got != c.want || result.Scale != 100 || result.Document.Duplex != canvas.ShortEdge {
			t.Errorf("%d pages: got %s at %d%%, want %s", c.pages, got, result.Scale, c.want)
		}
	}
}

func TestInnerPagesCreepTowardTheSpine(t *testing.T) {
	const thickness = 300
	for i, page := range Booklet(book(24, mm(148, 210)), Binding{Paper: a4, Signature: 12, Thickness: thickness}).Document.Pages {
		faces, spine, creep := look(page).faces, page.Size.W/2, style.Length(i%6/2*thickness)
		left, right := faces[0].trim(), faces[1].trim()
		if left.X+left.W != spine+creep || right.X != spine-creep || overlap(faces[0].inked, faces[1].inked) {
			t.Errorf("side %d: pages at %v and %v", i+1, left, right)
		}
	}
}

func TestLargePagesAreReduced(t *testing.T) {
	result := Booklet(book(4, a4), Binding{Paper: a4})
	page := result.Document.Pages[0]
	for _, f := range look(page).faces {
		if result.Scale != 71 || !inside(f.trim(), page.Size, 0) {
			t.Errorf("at %d%%, a page is at %v", result.Scale, f.trim())
		}
	}
}
