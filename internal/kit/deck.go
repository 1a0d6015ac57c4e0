package kit

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kitpress/internal/art"
	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/source"
)

// QuantityColumns say how many copies of a row exist.
var QuantityColumns = []string{"qty", "quantity", "copies", "count"}

var (
	// otherQuantityColumns do so too in a table that was not made for kitpress.
	otherQuantityColumns = []string{
		"#_in_deck", "#_of_cards", "#_of_copies", "#_cards", "#_copies",
		"no._in_deck", "no._of_cards", "no._of_copies", "number_in_deck", "number_of_cards",
		"number_of_copies", "num_cards", "num_copies", "qty_in_deck", "copies_in_deck", "card_count", "deck_count", "print_qty", "qty.",
	}
	// remarkWords mark a sheet or a column that the designer keeps for themselves.
	remarkWords = []string{"note", "notes", "comment", "comments", "remarks", "todo", "status", "playtest", "readme", "changelog"}
	// headerWords are what a list of one column is likely to be headed with.
	headerWords = []string{"name", "title", "word", "card", "item", "term", "phrase", "topic", "front", "label", "player", "role", "character"}
)

// A Deck is a table outside a kit, printed as it is.
type Deck struct {
	Quantity string // the header of the column that gives quantities, or ""
	Unheaded bool   // it is a bare list, whose first line is a piece like the others

	table *data.Table
}

// readDecks makes an item of each table in a file.
func (k *Kit) readDecks(name string, overrides []source.Entry) {
	var found diag.List
	all, err := data.Read(k.Root, name, &found)
	found.AddAt(k.Root.Place(name), err)
	tables := slices.DeleteFunc(slices.Clone(all), func(t *data.Table) bool { return t.Hidden || len(t.Rows) == 0 })
	isRemarks := func(t *data.Table) bool { return slices.Contains(remarkWords, data.Name(t.Name)) }
	hasCards := slices.ContainsFunc(tables, func(t *data.Table) bool { return !isRemarks(t) })
	for _, problem := range found.All() {
		// What is wrong in a sheet that makes no deck does not matter.
		unused := func(t *data.Table) bool { return t.File == problem.Pos.File && (t.Hidden || hasCards && isRemarks(t)) }
		if len(all) < 2 || found.Stopped() || !slices.ContainsFunc(all, unused) {
			k.problems.Add(problem)
		}
	}
	if len(tables) == 0 && !k.problems.Failed() {
		k.problems.Add(diag.Errorf(k.Root.Place(name), "there are no rows here").
			Hintf("put headers such as title and text in the first row, and a card in each row below"))
	}
	overrides = k.takeOverrides(overrides)
	for _, table := range tables {
		if hasCards && isRemarks(table) {
			k.problems.Add(diag.Notef(table.Pos, "the sheet %q is taken as notes, and makes no deck", table.Name).
				Hintf("rename it if it holds cards"))
			continue
		}
		item := newItem(k.Name, table.Pos, "card")
		if len(tables) > 1 {
			item.Name += "-" + table.Name
		}
		k.readFront(item, overrides)
		item.Deck = &Deck{table: table}
		if ending := source.Ext(name); ending != ".yaml" && ending != ".yml" && ending != ".json" {
			item.Deck.headBareList()
		}
		item.Deck.findQuantities()
		if item.Recipe != nil {
			item.Recipe.Base = eval.NewTable(table)
		}
		k.Items = append(k.Items, item)
	}
}

// headBareList keeps the first line of a list of names from being lost as a header.
func (d *Deck) headBareList() {
	t := d.table
	if len(t.Columns) != 1 {
		return
	}
	first := t.Columns[0]
	singular := func(text string) string { return strings.TrimSuffix(data.Name(text), "s") }
	name := singular(first.Header)
	words := strings.Split(name, "_")
	if name == singular(t.Name) || len(words) <= 2 &&
		(slices.Contains(headerWords, words[len(words)-1]) || textRank(data.Name(first.Header)) >= 0 || textRank(name) >= 0) {
		return
	}
	t.Rows = slices.Insert(t.Rows, 0, data.Row{Pos: first.Pos, Cells: []data.Cell{{Pos: first.Pos, Text: first.Header}}})
	t.Columns[0].Header, d.Unheaded = "name", true
	if d.longest(0) > longestTitle {
		t.Columns[0].Header = "text"
	}
}

var timesPattern = regexp.MustCompile(`^(?:[xX×] ?(\d+)|(\d+) ?[xX×])$`)

// findQuantities also reads "2x" as 2.
func (d *Deck) findQuantities() {
	for _, name := range slices.Concat(QuantityColumns, otherQuantityColumns) {
		i := slices.IndexFunc(d.table.Columns, func(c data.Column) bool { return data.Name(c.Header) == name })
		if i < 0 {
			continue
		}
		d.Quantity = d.table.Columns[i].Header
		for _, row := range d.table.Rows {
			if cell := &row.Cells[i]; strings.ContainsAny(cell.Text, "xX×") {
				cell.Text = timesPattern.ReplaceAllString(cell.Text, "$1$2")
			}
		}
		return
	}
}

func (d *Deck) longest(column int) (most int) {
	for _, row := range d.table.Rows {
		most = max(most, utf8.RuneCountInString(row.Cells[column].Text))
	}
	return most
}

// all reports whether every cell of a column is blank or good.
func (d *Deck) all(column int, good func(data.Cell) bool) bool {
	return !slices.ContainsFunc(d.table.Rows, func(row data.Row) bool { return row.Cells[column].Text != "" && !good(row.Cells[column]) })
}

// namesFiles reports whether a column holds the names of pictures or web addresses, which nobody wants to read.
func (d *Deck) namesFiles(column int) bool {
	return d.longest(column) > 0 && d.all(column, func(c data.Cell) bool { return art.IsPicture(c.Text) || strings.HasPrefix(c.Text, "http") })
}

func (d *Deck) distinct(column int) int {
	texts := map[string]bool{"": true}
	for _, row := range d.table.Rows {
		texts[row.Cells[column].Text] = true
	}
	return len(texts) - 1
}

// holdsNames reports whether a column has words that mostly differ.
func (d *Deck) holdsNames(column int) bool {
	return 4*d.distinct(column) > 3*len(d.table.Rows) && d.all(column, func(c data.Cell) bool {
		return strings.ContainsFunc(c.Text, unicode.IsLetter)
	})
}
