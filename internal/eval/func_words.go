package eval

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"kitpress/internal/diag"
)

func wordFunctions() []builtin {
	return []builtin{
		{1, 2, `pronoun("they")`, pronoun},
		{2, 3, `verb("has", "have")`, verb},
		{2, 2, `clock("10:30", 20)`, clock},
	}
}

// pronouns are the five forms, in the order of the first set.
type pronouns [5]string

var knownPronouns = [...]pronouns{
	{"they", "them", "their", "theirs", "themselves"},
	{"she", "her", "her", "hers", "herself"},
	{"he", "him", "his", "his", "himself"},
	{"it", "it", "its", "its", "itself"},
}

// person returns the pronouns of the row that is passed before the function's
// words, or else of the nearest row that has any.
func (c *Call) person(words int) (pronouns, error) {
	var row *Row
	if len(c.Args) > words {
		rows, err := c.Rows(0)
		if err != nil {
			return pronouns{}, err
		}
		if len(rows) != 1 {
			return pronouns{}, diag.Errorf(c.Pos, "%s needs one row, not %d", c.Name, len(rows))
		}
		row = rows[0]
	}
	for b := c.Scope.names; b != nil && row == nil; b = b.outer {
		if b.row != nil && b.row.Has("pronouns") {
			row = b.row
		}
	}
	if row == nil {
		return pronouns{}, diag.Errorf(c.Pos, "%s needs a row with a column named pronouns", c.Name).
			Hintf("add that column, or name a row first: %s(holder, …)", c.Name)
	}
	v, err := c.Scope.Cell(row, "pronouns", c.Pos)
	if err != nil {
		return pronouns{}, err
	}
	text, err := c.m.print(v, c.Pos)
	forms := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == '/' || r == ',' || unicode.IsSpace(r) })
	switch len(forms) {
	case 0:
		return knownPronouns[0], err
	case len(pronouns{}):
		return pronouns(forms), nil
	}
	for _, known := range knownPronouns {
		if known[0] == forms[0] {
			return known, nil
		}
	}
	at := row.Pos
	if cell, ok := v.(*Cell); ok {
		at = cell.Pos
	}
	return pronouns{}, diag.Errorf(at, "the pronouns %q of %s are not ones that kitpress knows", diag.Shorten(text), row.describe()).
		Hintf("write she/her, he/him, they/them or it/its, or all five forms: xe/xem/xyr/xyrs/xemself")
}

func pronoun(c *Call) (Value, error) {
	word, err := c.Text(len(c.Args) - 1)
	if err != nil {
		return nil, err
	}
	lower := strings.ToLower(word)
	form := slices.Index(knownPronouns[0][:], strings.Replace(lower, "themself", "themselves", 1))
	if form < 0 {
		return nil, diag.Errorf(c.Pos, "pronoun takes they, them, their, theirs or themselves, not %q", diag.Shorten(word))
	}
	forms, err := c.person(1)
	if err != nil {
		return nil, err
	}
	switch chosen := forms[form]; {
	case forms == knownPronouns[0]:
		return Text(word), nil
	case word == lower:
		return Text(chosen), nil
	case word == strings.ToUpper(word):
		return Text(strings.ToUpper(chosen)), nil
	default:
		_, size := utf8.DecodeRuneInString(chosen)
		return Text(strings.ToUpper(chosen[:size]) + chosen[size:]), nil
	}
}

func verb(c *Call) (Value, error) {
	forms, err := c.person(2)
	if forms[0] == "they" {
		return c.Args[len(c.Args)-1], err
	}
	return c.Args[len(c.Args)-2], err
}

// clockStyles are how a time may be typed, and how the later time is then printed.
var clockStyles = [...]struct{ typed, printed string }{
	{"15:04", "15:04"}, {"15:04:05", "15:04"}, {"15.04", "15.04"}, {"15h04", "15h04"},
	{"3:04 pm", "3:04 pm"}, {"3:04pm", "3:04pm"}, {"3:04:05 pm", "3:04 pm"}, {"3.04pm", "3.04pm"}, {"3.04 pm", "3.04 pm"},
	{"3pm", "3:04pm"}, {"3 pm", "3:04 pm"},
}

func clock(c *Call) (Value, error) {
	text, err := c.Text(0)
	if err != nil {
		return nil, err
	}
	minutes, err := c.Int(1)
	if err != nil {
		return nil, err
	}
	c.m.steps += fractionSteps
	typed := strings.ToLower(strings.Join(strings.Fields(text), " "))
	for _, style := range clockStyles {
		start, err := time.Parse(style.typed, typed)
		if err != nil {
			continue
		}
		later := start.Add(time.Duration(minutes%(24*60)) * time.Minute).Format(style.printed)
		if len(typed) > 1 && !allDigits(typed[:2]) && allDigits(later[:2]) {
			later = strings.TrimPrefix(later, "0")
		}
		if strings.HasSuffix(text, "M") {
			later = strings.ToUpper(later)
		}
		return Text(later), nil
	}
	return nil, diag.Errorf(c.Pos, "%q is not a time of day%s", diag.Shorten(text), origin(c.Args[0])).Hintf(`write it like "19:30" or "7:30 pm"`)
}
