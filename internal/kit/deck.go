package kit

import (
	"slices"
	"unicode/utf8"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/internal/source"
)

const (
	// shortValue is the most characters in a cell that is shown as a labelled value.
	shortValue = 30
	// mostValues is how many labelled values leave room on a card for its text.
	mostValues = 12
)

var (
	textColumns = []string{"text", "description", "rules", "effect", "abilities", "flavor", "flavour"}
	// QuantityColumns say how many copies of a row exist.
	QuantityColumns = []string{"qty", "quantity", "copies", "count"}
)

// A Deck is a table outside a kit, printed as it is.
type Deck struct{ table *data.Table }

// A DeckPlan says what becomes of each column, by its header.
type DeckPlan struct {
	Title     string // the first column, if none is named as a title
	Text      []string
	Values    []string
	Ticked    map[string]bool // the values that are only ever an x
	Quantity  string
	Unprinted []string
}

// readDecks makes an item of each table in a file.
func (k *Kit) readDecks(name string, overrides []source.Entry) {
	tables := slices.DeleteFunc(data.Read(k.Root, name, k.problems), func(t *data.Table) bool { return t.Hidden || len(t.Rows) == 0 })
	if len(tables) == 0 && !k.problems.Failed() {
		k.problems.Add(diag.Errorf(k.Root.Place(name), "there are no rows here").Hintf("put headers such as title and text in the first row, and a card in each row below"))
	}
	overrides = k.takeOverrides(overrides)
	for _, table := range tables {
		item := newItem(k.Name, table.Pos, "card")
		if len(tables) > 1 {
			item.Name += "-" + table.Name
		}
		k.readFront(item, overrides)
		if item.Deck = (&Deck{table}); item.Recipe != nil {
			item.Recipe.Base = eval.NewTable(table)
		}
		k.Items = append(k.Items, item)
	}
}

// Plan shares out the columns. slots are those that the template takes by itself.
func (d *Deck) Plan(slots []string, showsValues bool) DeckPlan {
	plan := DeckPlan{Ticked: map[string]bool{}}
	names := make([]string, len(d.table.Columns))
	for i, column := range d.table.Columns {
		names[i] = data.Name(column.Header)
	}
	quantity := ""
	if i := slices.IndexFunc(QuantityColumns, func(name string) bool { return slices.Contains(names, name) }); i >= 0 {
		quantity = QuantityColumns[i]
	}
	titled := slices.Contains(names, "title") || slices.Contains(names, "name")
	shown := make([]int, len(d.table.Rows))
	for i, column := range d.table.Columns {
		switch name := names[i]; {
		case name == quantity:
			plan.Quantity = column.Header
		case isSecretColumn(name):
			plan.Unprinted = append(plan.Unprinted, column.Header)
		case slices.Contains(textColumns, name):
			plan.Text = append(plan.Text, column.Header)
		case slices.Contains(slots, name):
		case !titled && name != "id" && d.longest(i) <= 2*shortValue:
			plan.Title, titled = column.Header, true
		case showsValues && d.longest(i) <= shortValue && d.makeRoom(i, shown):
			plan.Values = append(plan.Values, column.Header)
			plan.Ticked[column.Header] = !slices.ContainsFunc(d.table.Rows, func(row data.Row) bool { return row.Cells[i].Text != "" && row.Cells[i].Text != "x" })
		default:
			plan.Unprinted = append(plan.Unprinted, column.Header)
		}
	}
	slices.SortStableFunc(plan.Text, func(a, b string) int {
		return slices.Index(textColumns, data.Name(a)) - slices.Index(textColumns, data.Name(b))
	})
	return plan
}

func (d *Deck) longest(column int) (most int) {
	for _, row := range d.table.Rows {
		most = max(most, utf8.RuneCountInString(row.Cells[column].Text))
	}
	return most
}

// makeRoom counts a column among the values shown in each row, if all have room.
func (d *Deck) makeRoom(column int, shown []int) bool {
	for i, row := range d.table.Rows {
		if row.Cells[column].Text != "" && shown[i] == mostValues {
			return false
		}
	}
	for i, row := range d.table.Rows {
		if row.Cells[column].Text != "" {
			shown[i]++
		}
	}
	return true
}
