package paperwork

import (
	"slices"
	"strings"

	"kitpress/internal/eval"
	"kitpress/internal/kit"
	"kitpress/internal/pack"
	"kitpress/internal/press"
	"kitpress/layout/canvas"
)

// gridColumns is how many items stand side by side in the who-gets-what grid.
const gridColumns = 9

// Labels returns those for the envelopes, or nil after an error.
func (o *Office) Labels() *press.Run {
	var envelopes eval.List
	for _, holder := range o.Packs.Holders {
		envelopes = append(envelopes, o.envelope(holder))
	}
	return o.Make("envelope-labels", Facts{{"envelopes", envelopes}})
}

// Packing returns the grid, every checklist and the labels, or nil after an error.
func (o *Office) Packing(checklists, labels *press.Run) *press.File {
	var grids eval.List
	for start, end := 0, 0; start < len(o.Packs.Holders); start = end {
		for end < len(o.Packs.Holders) && o.Packs.Holders[end].Table == o.Packs.Holders[start].Table {
			end++
		}
		grids = append(grids, o.grids(o.Packs.Holders[start:end])...)
	}
	var loose eval.List
	for _, h := range o.held[nil] {
		var lines eval.List
		for _, line := range linesOf(h) {
			lines = append(lines, Record(Text("title", line.Title), Number("count", line.Count)))
		}
		loose = append(loose, Record(Text("item", kit.Readable(h.run.Item.Name)), Number("count", len(h.copies)), Fact{"lines", lines}))
	}
	grid := o.File("packing", Facts{{"grids", grids}, {"loose", loose}, {"lookalikes", o.lookalikes()}})
	sheets := o.Files(labels)
	if grid == nil || sheets == nil {
		return nil
	}
	documents := []*canvas.Document{grid.Document}
	for _, checklist := range checklists.Things {
		documents = append(documents, checklist.Book.Document)
	}
	grid.Result, grid.Prints = press.JoinDocuments(grid.Document.Title, append(documents, oneSided(sheets[0]))...), 1
	grid.Document.ActualSize = true
	return grid
}

// oneSided gives sheets blank backs, for a file that is printed on both sides.
func oneSided(file *press.File) *canvas.Document {
	document := *file.Document
	if file.Sides == 1 {
		document.Pages = nil
		for _, page := range file.Document.Pages {
			document.Pages = append(document.Pages, page, &canvas.Page{Size: page.Size})
		}
		document.Pages = document.Pages[:len(document.Pages)-1]
	}
	return &document
}

// lookalikes says who gets each document of an item whose documents have one
// title and go to several holders, so that neither title nor order tells.
func (o *Office) lookalikes() (list eval.List) {
	for _, run := range o.runs {
		holders, titles, shared := map[*press.Thing][]string{}, map[[2]string]bool{}, false
		for _, c := range run.Copies {
			if c.Thing.Book != nil && c.Holder != nil && c.Number == 1 {
				holders[c.Thing] = append(holders[c.Thing], c.Holder.Name)
				titles[[2]string{c.Thing.Title, c.Thing.Subtitle}] = true
				shared = shared || len(holders[c.Thing]) > 1
			}
		}
		if !shared || len(titles) == len(holders) {
			continue
		}
		for i, thing := range run.Things {
			list = append(list, Record(Text("item", kit.Readable(run.Item.Name)),
				Number("place", i+1), Text("key", thing.Row.ID), Text("holders", strings.Join(holders[thing], ", "))))
		}
	}
	return list
}

// grids returns those of the holders of one table.
func (o *Office) grids(holders []*pack.Holder) (grids eval.List) {
	counts := map[*press.Run][]int{}
	for i, holder := range holders {
		for _, h := range o.held[holder] {
			if counts[h.run] == nil {
				counts[h.run] = make([]int, len(holders))
			}
			counts[h.run][i] = len(h.copies)
		}
	}
	given := slices.DeleteFunc(slices.Clone(o.runs), func(run *press.Run) bool { return counts[run] == nil })
	if len(given) == 0 {
		return nil
	}
	parts := (len(given) + gridColumns - 1) / gridColumns
	for runs := range slices.Chunk(given, (len(given)+parts-1)/parts) {
		var items, rows eval.List
		for _, run := range runs {
			total := 0
			for _, n := range counts[run] {
				total += n
			}
			items = append(items, Record(Text("name", kit.Readable(run.Item.Name)), Number("total", total)))
		}
		for i, holder := range holders {
			var cells eval.List
			for _, run := range runs {
				cells = append(cells, eval.Int(counts[run][i]))
			}
			rows = append(rows, Record(Text("name", holder.Name), Fact{"counts", cells}))
		}
		grids = append(grids, Record(Text("table", kit.Readable(holders[0].Table)),
			Number("part", len(grids)+1), Number("parts", parts), Fact{"items", items}, Fact{"rows", rows}))
	}
	return grids
}
