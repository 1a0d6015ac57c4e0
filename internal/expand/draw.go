package expand

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/dice"
	"kitpress/internal/eval"
	"kitpress/internal/random"
)

func (c catalog) draw(call *eval.Call) (eval.Value, error) {
	if err := call.Want(1, 2, `draw("Mutations"), or draw(potions, 3)`); err != nil {
		return nil, err
	}
	count, several := 1, len(call.Args) == 2
	var err error
	if several {
		if count, err = call.Int(1); err != nil {
			return nil, err
		} else if count < 0 {
			return nil, diag.Errorf(call.Pos, "%d things cannot be drawn", count).Hintf("write max(0, …) to stop at none")
		}
	}
	var drawn eval.List
	switch call.Args[0].(type) {
	case eval.Text, *eval.Cell:
		drawn, err = c.drawResults(call, count)
	default:
		drawn, err = drawItems(call, count)
	}
	if err != nil || several {
		return drawn, err
	}
	return drawn[0], nil
}

// drawItems gives each item a lot by its key, so that adding or removing one
// changes only the draws that it is part of.
func drawItems(call *eval.Call, count int) (eval.List, error) {
	items, err := call.Items(0)
	if err != nil {
		return nil, err
	}
	if count > len(items) {
		return nil, diag.Errorf(call.Pos, "draw needs %d to choose from, but there are only %d", count, len(items))
	}
	const stepsToLot = 50
	if err := call.Spend(stepsToLot * len(items)); err != nil {
		return nil, err
	}
	type lot struct {
		number uint64
		item   eval.Value
	}
	lots, repeats := make([]lot, len(items)), map[string]int{}
	occasion := strconv.FormatUint(cupFor(call, "").Lot(), 10)
	for i, item := range items {
		var key string
		if row, ok := item.(*eval.Row); ok {
			key = row.Key()
		} else {
			key, _ = call.Scope.Print(item, call.Pos) // what has no words is known by its place
		}
		repeats[key]++
		lots[i] = lot{dice.NewCup(occasion, key, strconv.Itoa(repeats[key])).Lot(), item}
	}
	slices.SortStableFunc(lots, func(a, b lot) int { return cmp.Compare(a.number, b.number) })
	drawn := make(eval.List, count)
	for i := range drawn {
		drawn[i] = lots[i].item
	}
	return drawn, nil
}

func (c catalog) drawResults(call *eval.Call, count int) (drawn eval.List, err error) {
	title, _ := call.Text(0)
	find := func(key string, _ bool) []*random.Table {
		s := c.shelf(key)
		call.Scope.Reads().Repeat(&s.reads, call.Pos)
		return s.tables
	}
	key := looseKey(title)
	tables := titled(find(key, false), key)
	switch {
	case slices.Contains(c.busy, key):
		return nil, diag.Errorf(call.Pos, "the table %q draws from itself", title).Hintf(`for "roll again", link to the table instead`)
	case len(tables) == 0:
		return nil, c.noTable(title, call)
	case len(tables) > 1:
		return nil, diag.Errorf(call.Pos, "two random tables are titled %q: at %s and at %s", title, tables[0].Where(), tables[1].Where()).
			Hintf("give each a heading or a title of its own")
	}
	cup, seen := cupFor(call, key), map[*random.Entry]bool{}
	for misses := 0; len(drawn) < count; {
		thrown := cup.Thrown()
		result, err := tables[0].Draw(cup, c.follower(find))
		const stepsToThrow = 300
		switch err := cmp.Or(err, call.Spend(stepsToThrow*len(result.Names)+len(tables[0].Entries)+stepsToDie*(cup.Thrown()-thrown))); {
		case err != nil:
			return nil, err
		case !seen[result.Entry]:
			seen[result.Entry], drawn, misses = true, append(drawn, recordOf(result, call.Pos)), 0
		case misses == random.MaxThrows:
			return nil, diag.Errorf(call.Pos, "%d different results are asked for, but %q gives only %d", count, title, len(drawn))
		default:
			misses++
		}
	}
	return drawn, nil
}

func (c catalog) noTable(title string, call *eval.Call) error {
	problem := diag.Errorf(call.Pos, "there is no random table titled %q", title).
		Hintf("a random table is a ::: roll block, or a table whose first header is a die")
	if slices.Contains(call.Scope.TableNames(), data.Name(title)) {
		return problem.Hintf("to draw one of its rows, leave out the quotes: draw(%s)", data.Name(title))
	}
	if c.Texts == nil {
		return problem
	}
	return problem.Suggest(title, c.titles())
}

func recordOf(result random.Result, at diag.Pos) *eval.Row {
	headers := []string{"result", "name", "path", "text", "roll"}
	values := []string{result.String(), result.Names[len(result.Names)-1], result.Path(), result.Text, strings.Join(result.Throws, ", ")}
	for _, field := range result.Fields {
		headers = append(headers, field[0])
		values = append(values, field[1])
	}
	return eval.NewRecord(at, headers, values)
}
