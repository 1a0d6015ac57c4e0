package random

import (
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/dice"
	"kitpress/layout/doc"
)

// MaxThrows is how often one draw may throw a table's die, on gaps and from
// table to table. A table with a result on one side in a hundred stays within it.
const MaxThrows = 2000

// A Result is where a roll on a table led, with the dice in its words thrown.
type Result struct {
	Entry  *Entry   // the last
	Names  []string // of the entries passed through
	Throws []string
	Text   string      // of those entries
	Fields [][2]string // the header and the words, as typed, of each cell in the last entry's row
}

// Path returns the names of the entries passed through, on one line.
func (r Result) Path() string {
	return strings.Join(slices.DeleteFunc(slices.Clone(r.Names), func(name string) bool { return name == "" }), " › ")
}

func (r Result) String() string {
	if path := r.Path(); path == "" || r.Text == "" {
		return path + r.Text
	}
	return r.Path() + ": " + r.Text
}

// A Follower returns the table to which an entry links, or nil.
type Follower func(*Entry) *Table

// Draw rolls on the table, and on those to which the results lead.
func (t *Table) Draw(cup *dice.Cup, follow Follower) (result Result, err error) {
	table := t
	for range MaxThrows {
		thrown := cup.Throw(table.Die.Roll)
		i := slices.IndexFunc(table.Entries, func(e *Entry) bool { return e.Range.Holds(thrown) })
		if i < 0 || table.Entries[i].Again {
			continue
		}
		entry := table.Entries[i]
		result.Names, result.Throws = append(result.Names, throwIn(cup, entry.Name)), append(result.Throws, dice.Signed(thrown))
		if table = entry.Sub; table == nil {
			table = follow(entry)
		}
		if table == nil || !entry.onlyPoints() {
			result.Text = throwInBlocks(cup, result.Text, entry.Text)
		}
		if table == nil {
			result.Entry = entry
			for _, field := range entry.fields {
				result.Fields = append(result.Fields, [2]string{field.header, field.text})
			}
			return result, nil
		}
	}
	return result, diag.Errorf(t.Pos, "this table gives no result within the limit of %d throws", MaxThrows).
		Hintf("give it a row that its die can reach and that does not link to a table")
}

// pointerWords is enough for "Roll on the … table".
const pointerWords = 4

// onlyPoints reports whether the entry's text says no more than where to roll next.
func (e *Entry) onlyPoints() bool {
	linked, others := false, ""
	for spans := range doc.AllTexts(e.Text) {
		for _, span := range spans {
			linked = linked || span.Link != nil
			if span.Link == nil {
				others += " " + span.Text
			}
		}
	}
	others = strings.Trim(others, " .")
	return linked && len(strings.Fields(others)) <= pointerWords && !strings.ContainsAny(others, "0123456789.;,")
}

// throwIn leaves the dice that are set as code, for the players to roll.
func throwIn(cup *dice.Cup, spans []doc.Span) string {
	var text strings.Builder
	for len(spans) > 0 {
		end := slices.IndexFunc(spans, func(span doc.Span) bool { return span.Marks&doc.Mono != 0 })
		if end < 0 {
			end = len(spans)
		}
		code := min(end+1, len(spans))
		text.WriteString(cup.ThrowIn(doc.Plain(spans[:end])) + doc.Plain(spans[end:code]))
		spans = spans[code:]
	}
	return strings.TrimSpace(text.String())
}

// throwInBlocks adds the words of blocks to text.
func throwInBlocks(cup *dice.Cup, text string, blocks []doc.Block) string {
	for spans := range doc.AllTexts(blocks) {
		switch more := throwIn(cup, spans); {
		case text == "" || more == "":
			text += more
		case strings.ContainsAny(text[len(text)-1:], ".!?:"):
			text += " " + more
		default:
			text += "; " + more
		}
	}
	return text
}
