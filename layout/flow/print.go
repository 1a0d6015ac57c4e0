package flow

import (
	"strings"

	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/parallel"
	"kitpress/layout/style"
)

// deepestBookmark keeps a viewer's outline from listing every last run-in heading.
const deepestBookmark = 4

// print draws pages that have their numbers.
func (b *book) print(o *structure, pages []*page) *Book {
	result := &Book{Document: &canvas.Document{Title: o.title.Text, Language: b.Sheet.Language, Pages: make([]*canvas.Page, len(pages))}}
	for i := range pages {
		result.Pages[i] = &canvas.Page{Size: b.Size, Bleed: b.Bleed}
	}
	for _, t := range b.targets {
		t.Page = result.Pages[t.number-1]
	}
	infos, listed := b.read(result, pages)
	parallel.Steps(b.Problems, "pages drawn", len(pages), func(i int) {
		if !pages[i].cover {
			result.Pages[i].Items = b.drawPage(pages[i], infos[i])
		} else {
			result.Pages[i].Items = b.Cover(o.title)
		}
	})
	for _, s := range listed {
		if s.depth <= deepestBookmark {
			result.Bookmarks = append(result.Bookmarks, canvas.Bookmark{Title: s.title(), Level: s.depth - 1, To: s.place.Target})
		}
	}
	return result
}

func (s *section) title() string { return strings.TrimSpace(doc.Plain(s.Spans)) }

// read goes through the pages in order, for what each holds and what heads it.
func (b *book) read(result *Book, pages []*page) (infos []PageInfo, listed []*section) {
	infos, result.Holds = make([]PageInfo, len(pages)), make([]Holding, len(pages))
	var chapter Chapter
	var running string
	for i, p := range pages {
		if p.cover {
			continue
		}
		info := PageInfo{Number: i + 1, Count: len(pages), Left: i%2 == 1,
			Opens: p.opens, Text: b.area, Title: result.Title, Chapter: chapter, Section: running}
		if info.Left && b.Mirrored {
			info.Text.X = b.Margins.Right
		}
		var holding Holding
		newChapter, newSection := false, false
		for s := range p.strips {
			for _, m := range s.marks {
				if m.section == nil {
					continue
				}
				m.section.place.Page = result.Pages[i]
				listed = append(listed, m.section)
				if m.section.chapter != nil {
					chapter, running = *m.section.chapter, ""
					if !newChapter {
						info.Chapter, info.Section, newChapter, newSection = chapter, "", true, false
					}
				} else if m.section.depth == 2 {
					running = m.section.title()
					if !newSection {
						info.Section, newSection = running, true
					}
				}
			}
			if s.pos.File != nil && (len(holding) == 0 || holding[len(holding)-1] != s.pos) {
				holding = append(holding, s.pos)
			}
		}
		infos[i], result.Holds[i] = info, holding
	}
	return infos, listed
}

func (b *book) drawPage(p *page, info PageInfo) canvas.List {
	items, text := make(canvas.List, 0, 256), canvas.List(nil)
	if b.Furniture != nil {
		items = append(items, b.Furniture(info)...)
	}
	origin := style.Point{X: info.Text.X, Y: info.Text.Y}
	if p.sideways {
		for _, col := range p.columns {
			text = b.drawColumn(text, col, style.Point{Y: max(b.area.W-p.bottom, 0) / 2}, info.Number)
		}
		// Turned so that its head is at the left, as is usual on either side of a spread.
		return append(items, &canvas.Group{Items: text, Matrix: canvas.Matrix{B: -canvas.One, C: canvas.One, E: origin.X, F: origin.Y + b.area.H}})
	}
	for _, col := range p.columns {
		items = b.drawColumn(items, col, origin, info.Number)
	}
	if len(p.notes) > 0 {
		look := b.Sheet.Block("footnote")
		notes := column{strips: p.notes, width: b.area.W}
		if len(p.columns) > 0 {
			notes.at.Y = b.area.H - heightOf(p.notes)
		}
		items = across(items, origin.X, origin.Y+notes.at.Y-look.Above/3, b.area.W/4, look.Rule)
		items = b.drawColumn(items, notes, origin, info.Number)
	}
	return items
}

// drawColumn draws strips, with a bar beside those that changed, and tells their
// targets where they are.
func (b *book) drawColumn(items canvas.List, col column, origin style.Point, number int) canvas.List {
	at := origin.Add(col.at)
	var bars []slot
	var marked bool // the strip before
	items = painter{stretch: col.stretch, visit: func(s *strip, y length) {
		changed := false
		for _, m := range s.marks {
			changed = changed || m.changed
			if m.section != nil {
				m.section.place.At = style.Point{X: at.X, Y: y}
			} else if t := b.targets[m.anchor]; t != nil && t.number == number && t.At == (style.Point{}) {
				t.At = style.Point{X: at.X, Y: y}
			}
		}
		if changed && marked {
			bars[len(bars)-1].bottom = y + s.height
		} else if changed {
			bars = append(bars, slot{y, y + s.height})
		}
		marked = changed
	}}.paint(items, col.strips, at)

	look := b.Sheet.Block("changed")
	x := at.X - look.Indent
	if col.at.X > 0 && col.at.X+col.width > b.area.W-style.Pt {
		x = at.X + col.width + look.Indent
	}
	for _, bar := range bars {
		items = rule(items, style.Point{X: x, Y: bar.top}, style.Point{X: x, Y: bar.bottom}, look.Rule)
	}
	return items
}
