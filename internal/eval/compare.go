package eval

import (
	"strings"

	"kitpress/internal/diag"
)

// rank orders the kinds of value, so that equal need only handle each pair one way round.
func rank(v Value) int {
	switch v.(type) {
	case Nothing:
		return 0
	case Bool:
		return 1
	case *Row:
		return 2
	case List, *Table:
		return 3
	case Number:
		return 4
	case *Cell:
		return 5
	case Text:
		return 6
	}
	return incomparable
}

// incomparable is the rank of maps and formatted text.
const incomparable = 7

func (m *machine) equal(a, b Value, at diag.Pos) (bool, error) {
	if x, ok := a.(*Cell); ok {
		if y, ok := b.(*Cell); ok && x.stored == "" && !mayBeNumeral(x.Text) {
			return x.Text == y.Text, nil
		}
	}
	if rank(a) > rank(b) {
		a, b = b, a
	}
	switch x := a.(type) {
	case Nothing:
		return Blank(b), nil
	case Bool:
		return bool(x) == m.scope.Truth(b, at), nil
	case *Row:
		if y, ok := b.(*Row); ok {
			return x.origin == y.origin || x.layout.loose && y.layout.loose && x.key == y.key, nil
		}
		if x.layout.key >= 0 && x.cells[x.layout.key] != nil {
			return m.equal(m.scope.read(x, x.layout.key, at), b, at)
		}
		return m.equal(NewCell(x.key, x.Pos), b, at)
	case List, *Table:
		return m.equalLists(a, b, at)
	case Number, *Cell:
		_, isCell := a.(*Cell)
		if y, ok := b.(Text); ok && isCell {
			return a.(*Cell).Text == string(y), nil
		}
		p, first := readNumber(a)
		q, second := readNumber(b)
		if first == numeric && second == numeric {
			m.payFor(p, q)
			return p.Compare(q) == 0, nil
		}
		if n, ok := commaNumber(b); ok && !isCell && n.Compare(p) == 0 || first != wordy && second != wordy && first != second {
			_, err := m.compare(a, b, at)
			return false, err
		}
	}
	if rank(b) == incomparable && !Blank(a) {
		return false, diag.Errorf(at, "%s cannot be compared", b.kind())
	}
	x, isText := textOf(a)
	y, bothText := textOf(b)
	m.steps += min(len(x), len(y)) / 64
	return isText && bothText && x == y, nil
}

func (m *machine) payFor(a, b Number) {
	if a.ratio != nil || b.ratio != nil {
		m.steps += fractionSteps / 2
	}
}

func (m *machine) equalLists(a, b Value, at diag.Pos) (bool, error) {
	if rank(b) != rank(a) && !Blank(b) {
		return false, diag.Errorf(at, "%s cannot be compared with %s", a.kind(), Describe(b)).Hintf(`to ask whether it holds something, use "in"`)
	}
	x, _ := m.scope.Items(a, at)
	y, _ := m.scope.Items(b, at)
	if len(x) != len(y) {
		return false, nil
	}
	if err := m.spend(2*len(x), at); err != nil {
		return false, err
	}
	for i := range x {
		if same, err := m.equal(x[i], y[i], at); !same {
			return false, err
		}
	}
	return true, nil
}

type caseMiss struct {
	a, b string
	at   diag.Pos
}

// warnOfCase is called for values that are not equal.
func (m *machine) warnOfCase(a, b Value, at diag.Pos) {
	if x, y := wording(a), wording(b); len(x) == len(y) && x != y && strings.EqualFold(x, y) {
		m.missedByCase(a, b, at)
	}
}

func wording(v Value) string {
	switch v := v.(type) {
	case *Cell:
		return v.Text
	case Text:
		return string(v)
	case *Row:
		return v.key
	}
	return ""
}

func (m *machine) missedByCase(a, b Value, at diag.Pos) {
	x, y := wording(a), wording(b)
	if !insert(&m.warned, caseMiss{min(x, y), max(x, y), at}) {
		return
	}
	m.steps += fractionSteps
	shown := func(v Value) string {
		text := `"` + diag.Shorten(wording(v)) + `"`
		if cell, ok := v.(*Cell); ok && cell.File != nil {
			text += " (" + cell.Where() + ")"
		}
		return text
	}
	m.scope.problems.Add(diag.Warnf(at, "letter-case", "%s does not match %s, only because of capital letters", shown(a), shown(b)).
		Hintf("spell them alike, or put lower() round both sides"))
}

// compare orders two numbers or two texts, and refuses a mixture.
func (m *machine) compare(a, b Value, at diag.Pos) (int, error) {
	p, first := readNumber(a)
	q, second := readNumber(b)
	if first == numeric && second == numeric {
		m.payFor(p, q)
		return p.Compare(q), nil
	}
	x, isText := textOf(a)
	y, bothText := textOf(b)
	if isText && bothText && first == wordy && second == wordy && x != "" && y != "" {
		m.steps += callSteps + len(x) + len(y)
		return alphabetical(sortKey{text: x, folded: fold(x)}, sortKey{text: y, folded: fold(y)}), nil
	}
	if first == numeric {
		a = b
	}
	_, err := AsNumber(a, at)
	return 0, err
}
