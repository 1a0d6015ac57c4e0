package flow

import (
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/parallel"
	"kitpress/layout/style"
)

// A book is the job of setting one document on pages.
type book struct {
	job
	Master
	area style.Rect // inside the margins of a right-hand page
}

func newBook(env Env, master Master) *book {
	master.Columns = max(master.Columns, 1)
	return &book{job: job{Env: env, paged: true}, Master: master, area: style.Rect{W: master.Size.W, H: master.Size.H}.Inset(master.Margins)}
}

// Pages sets blocks on pages. It always makes at least one.
func Pages(env Env, master Master, blocks []doc.Block) *Book {
	b := newBook(env, master)
	if problem := b.checkRoom(); problem != nil {
		env.Problems.Add(problem)
		return &Book{Document: &canvas.Document{Pages: []*canvas.Page{{Size: master.Size}}}, Holds: make([]Holding, 1)}
	}
	blocks = unstacked(blocks)
	o := b.newStructure(blocks)
	b.surveyAll(blocks, o)
	if o.cover {
		o.takeImprint(b)
	}
	// Room is left for page numbers before there are any. Too little is rare, and costs a second try.
	for digits := len(strconv.Itoa(o.extent/600 + 4)); ; digits++ {
		b.widestPage = strings.Repeat("0", digits)
		b.setNotes()
		var front []*page
		if o.cover {
			front = append(front, &page{cover: true})
		}
		if len(o.imprint) > 0 {
			front = append(front, b.setImprint(o.imprint)...)
		}
		pages := b.assemble(o, front, b.setBody(o))
		if len(strconv.Itoa(len(pages))) <= digits || len(b.targets) == 0 {
			return b.print(o, pages)
		}
	}
}

func (b *book) checkRoom() *diag.Problem {
	const narrowest, shallowest = 4, 4 // ems and lines
	body := b.Sheet.Block("body")
	if b.columnWidth(b.area.W-b.Panel-b.Gutter) < 3*narrowest*body.Size {
		b.Panel = 0 // asides then stand in the text
	}
	if width := b.columnWidth(b.area.W); width < narrowest*body.Size || b.area.H < shallowest*max(body.Leading, style.Pt) {
		return diag.Errorf(b.Pos, "the page leaves columns of only %v by %v, too small for text of %v pt",
			max(width, 0), max(b.area.H, 0), body.Size.Points()).
			Hintf("use larger paper, fewer columns, smaller margins or a smaller font-size")
	}
	return nil
}

func (b *book) columnWidth(all length) length { return (all+b.Gutter)/length(b.Columns) - b.Gutter }

func (b *book) newSetter(width, room length) setter {
	return b.setter(newLook(b.Sheet, b.Sheet.Block("body"), "", 1000), width, room)
}

// setBody sets and paginates all but the title page, the contents and the index.
func (b *book) setBody(o *structure) (pages []*page) {
	parts := b.parts(o)
	var stretches []*stretch
	for _, p := range parts {
		stretches = append(stretches, p.stretches...)
	}
	parallel.Steps(b.Problems, "passages", len(stretches), func(i int) {
		own := *b // each stretch follows its own headings
		own.setStretch(stretches[i])
	})
	parallel.Steps(b.Problems, "chapters", len(parts), func(i int) {
		p, own := parts[i], *b
		p.pages = own.paginate(append(p.heads, own.joined(p.stretches)...))
	})
	for _, p := range parts {
		pages = append(pages, p.pages...)
	}
	return pages
}

// assemble puts the contents between the front pages and the body, and the index
// after it, and numbers them all.
func (b *book) assemble(o *structure, front, body []*page) []*page {
	index := b.newIndex(slices.Concat(front, body))
	b.number(body) // to learn which sections share a page
	entries := b.contentsEntries(o, index, len(body))
	// The contents push the body back, which changes their numbers and might change their length.
	for count := min(len(entries), 1); ; {
		contents := make([]*page, count)
		for i := range contents {
			contents[i] = &page{}
		}
		pages := slices.Concat(front, contents, body)
		b.number(pages)
		if index != nil {
			index.section.setPage(len(pages) + 1)
		}
		set := b.setContents(o, entries)
		if len(set) > count {
			count = len(set)
			continue
		}
		copy(pages[len(front):], set)
		pages = append(pages, b.setIndex(o, index)...)
		if len(pages) == 0 {
			pages = append(pages, &page{})
		}
		return pages
	}
}

// number tells pages their numbers, and sections and targets on which they stand.
func (b *book) number(pages []*page) {
	for _, t := range b.targets {
		t.number = 0
	}
	for i, p := range pages {
		p.number = i + 1
		for m := range p.marks {
			if m.section != nil {
				m.section.setPage(p.number)
			} else if t := b.targets[m.anchor]; t != nil && t.number == 0 {
				t.setPage(p.number)
			}
		}
	}
	for _, t := range b.targets {
		if t.number == 0 { // in the title
			t.setPage(1)
		}
	}
}

func (t *target) setPage(n int) { t.number, t.page = n, strconv.Itoa(n) }

func (s *section) setPage(n int) {
	s.pageNumber = n
	s.place.setPage(n)
}

// strips yields what stands on a page, in the order of reading.
func (p *page) strips(yield func(*strip) bool) {
	for _, col := range append(slices.Clip(p.columns), column{strips: p.notes}) {
		for i := range col.strips {
			if !yield(&col.strips[i]) {
				return
			}
		}
	}
}

func (p *page) marks(yield func(mark) bool) {
	for s := range p.strips {
		for _, m := range s.marks {
			if !yield(m) {
				return
			}
		}
	}
}
