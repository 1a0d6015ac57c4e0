package expand

import (
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/lint"
	"kitpress/internal/markdown"
	"kitpress/internal/random"
	"kitpress/internal/source"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/flow"
	"kitpress/layout/style"
	"kitpress/layout/words"
)

// rollable is given each block with its expressions worked out, before it is
// finished. It returns what is printed for one that is a random table.
func (f *finisher) rollable(block doc.Block) doc.Block {
	switch block := block.(type) {
	case *doc.Box:
		if block.Name == "roll" {
			return f.rollBlock(block)
		}
	case *doc.Table:
		if block == f.folded {
			break
		}
		if tables := random.FromGrid(block, f.heading); tables != nil {
			f.randoms = append(f.randoms, tables...)
			grid := f.withDice(random.SetGrid(block, tables))
			if len(grid.Body) == len(block.Body) {
				return grid
			}
			// Halves that stand side by side make no sense across a page's end.
			f.folded = grid
			return &doc.Box{Pos: grid.Pos, Name: "keep", Blocks: []doc.Block{grid}}
		}
	}
	return block
}

func (f *finisher) rollBlock(typed *doc.Box) doc.Block {
	table, err := random.FromBlock(typed, f.heading)
	if err != nil {
		f.Problems.Add(err)
		return &doc.Box{Pos: typed.Pos, Name: "keep", Title: typed.Title, Blocks: typed.Blocks}
	}
	f.randoms = append(f.randoms, table)
	_, title := random.Title(typed)
	box := table.Set(title, f.rollOptions(typed))
	if len(title) == 0 && f.heading != nil && looseKey(doc.Plain(box.Title)) == looseKey(doc.Plain(f.heading.Spans)) {
		box.Title = nil // its header only repeats the heading
	}
	f.folded, _ = box.Blocks[0].(*doc.Table)
	if table.Title != "" && (f.heading == nil || looseKey(table.Title) != looseKey(doc.Plain(f.heading.Spans))) {
		anchor := &doc.Paragraph{Pos: typed.Pos, Spans: []doc.Span{{Pos: typed.Pos, Kind: doc.Anchor, Text: table.Title}}}
		box.Blocks = append([]doc.Block{anchor}, box.Blocks...)
	}
	box.Pos = typed.Pos
	for block := range doc.All([]doc.Block{box}) {
		if made, ok := block.(*doc.Box); ok && made.Design == nil {
			made.Design = typed.Design
		}
	}
	return box
}

func (f *finisher) rollOptions(box *doc.Box) random.Options {
	options := random.Options{Again: words.For(f.job.Language)["roll_again"], OddsHeader: words.For(f.job.Language)["odds"]}
	for _, slot := range box.Slots {
		switch value := doc.Plain(slot.Value); slot.Key {
		case "odds":
			options.Odds = f.job.Scope.Truth(eval.Text(value), box.Pos)
		case "columns":
			if options.Columns, _ = strconv.Atoi(value); options.Columns < 1 || options.Columns > random.MaxColumns {
				f.Problems.Add(diag.Errorf(box.Pos, "columns takes a number from 1 to %d, not %q", random.MaxColumns, value))
			}
		default:
			f.Problems.Add(diag.Errorf(box.Pos, "a roll block has no setting %q", slot.Key).Suggest(slot.Key, []string{"odds", "columns"}))
		}
	}
	return options
}

// dieWidth is the room for a die in a table's header: that of the range 96–100.
var dieWidth = style.Points(28)

// withDice draws each header that is only a die with the template "die".
func (f *finisher) withDice(table *doc.Table) *doc.Table {
	if f.job.Box == nil {
		return table
	}
	draw := func(cell doc.Cell) (doc.Cell, bool) {
		only := doc.OnlyParagraph(cell.Blocks)
		if only == nil {
			return cell, false
		}
		box := random.DieBox(only)
		if box == nil {
			return cell, false
		}
		figure, ok := f.job.Box(box, f.job.Scope).(flow.Figure)
		if !ok {
			return cell, false
		}
		items, height := figure.Draw(dieWidth)
		if len(items) == 0 {
			return cell, false
		}
		image := &doc.Image{Alt: doc.Plain(only.Spans), Width: dieWidth, Form: &canvas.Form{Size: style.Size{W: dieWidth, H: height}, Items: items}}
		cell.Blocks, cell.Align = withSpans(cell.Blocks,
			[]doc.Span{{Pos: only.Pos, Kind: doc.InlineImage, Inset: &doc.Inset{Image: image}}}), style.AlignCenter
		return cell, true
	}
	drawn := *table
	drawn.Head = mappedCells(table.Head, draw)
	drawn.Body = mapped(table.Body, func(row doc.Row) (doc.Row, bool) {
		changed := flow.IsInnerHead(row) && update(&row.Cells, mapped(row.Cells, draw))
		return row, changed
	})
	return &drawn
}

// checkRandoms follows links within the document first, and in a kit also to its other files.
func (f *finisher) checkRandoms() {
	if f.randoms == nil {
		return
	}
	tables := random.Join(f.randoms)
	byKey := map[string][]*random.Table{}
	for _, table := range tables {
		for _, key := range keysOf(table) {
			byKey[key] = append(byKey[key], table)
		}
	}
	lint.Random(tables, f.follower(func(key string, elsewhere bool) []*random.Table {
		if elsewhere && f.Kit || byKey[key] == nil && f.Kit {
			return catalog{Expander: f.Expander}.shelf(key).tables
		}
		return byKey[key]
	}), f.Problems)
}

// keysOf returns the looseKeys of a table's title and of the heading above it.
func keysOf(table *random.Table) (keys []string) {
	if table.Title != "" {
		keys = append(keys, looseKey(table.Title))
	}
	if table.Heading != nil {
		keys = append(keys, looseKey(doc.Plain(table.Heading.Spans)))
	}
	return slices.Compact(keys)
}

// titled returns those of some tables that a title means: those whose own it is,
// else those under that heading which have no other.
func titled(tables []*random.Table, key string) []*random.Table {
	tables = slices.DeleteFunc(slices.Clone(tables), (*random.Table).Beside)
	own := slices.DeleteFunc(slices.Clone(tables), func(t *random.Table) bool { return looseKey(t.Title) != key })
	if len(own) > 0 {
		return own
	}
	if untitled := slices.DeleteFunc(slices.Clone(tables), func(t *random.Table) bool { return t.Title != "" }); len(untitled) > 0 {
		return untitled
	}
	return tables
}

// follower finds the table that an entry links to, among those that find
// returns for a key. elsewhere says that the link names a file.
func (x *Expander) follower(find func(key string, elsewhere bool) []*random.Table) random.Follower {
	return func(entry *random.Entry) *random.Table {
		for _, address := range entry.Links() {
			page, title, ok := linkedTitle(address)
			if !ok {
				continue
			}
			tables := find(looseKey(title), page != "")
			inFile := slices.DeleteFunc(slices.Clone(tables), func(t *random.Table) bool {
				if page == "" {
					return t.File != entry.File
				}
				return looseKey(stemOf(x.name(t.File))) != looseKey(stemOf(page))
			})
			if len(inFile) > 0 || page != "" && page != title {
				tables = inFile
			}
			tables = titled(tables, looseKey(title))
			if len(tables) > 0 {
				return tables[0]
			}
		}
		return nil
	}
}

// linkedTitle returns the heading that a link names or, failing that, its file.
func linkedTitle(address string) (page, title string, ok bool) {
	if kind := scheme.FindString(address); kind == markdown.WikiScheme {
		address = address[len(kind):]
	} else if kind != "" {
		return "", "", false
	}
	if page, title = splitAddress(address); title == "" {
		page = stemOf(page)
		title = page
	}
	return page, title, title != ""
}

func stemOf(name string) string { return withoutNumber(source.Stem(strings.TrimSuffix(name, "/"))) }
