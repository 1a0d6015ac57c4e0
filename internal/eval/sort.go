package eval

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"kitpress/internal/diag"
	"kitpress/internal/source"
)

// A sortKey puts numbers first, then words as in a dictionary, then blanks.
type sortKey struct {
	class        int
	number       Number
	text, folded string
	parts        []sortKey // of a list, which sorts by its first item, then its second
}

const (
	numberClass = iota
	wordClass
	blankClass
)

func (m *machine) sortKey(v Value, at diag.Pos) (sortKey, error) {
	if err := m.spend(5*itemSteps, at); err != nil {
		return sortKey{}, err
	}
	if list, ok := v.(List); ok {
		key := sortKey{parts: make([]sortKey, len(list))}
		for i, item := range list {
			var err error
			if key.parts[i], err = m.sortKey(item, at); err != nil {
				return key, err
			}
		}
		return key, nil
	}
	if _, how := readNumber(v); how != wordy {
		n, err := AsNumber(v, at)
		m.payFor(n, n)
		return sortKey{number: n}, err
	}
	text, err := m.print(v, at)
	if text == "" {
		return sortKey{class: blankClass}, err
	}
	m.steps += 4 * len(text)
	return sortKey{class: wordClass, text: text, folded: fold(text)}, err
}

func compareKeys(a, b sortKey) int {
	switch {
	case a.class != b.class:
		return cmp.Compare(a.class, b.class)
	case a.class == wordClass:
		return alphabetical(a, b)
	}
	return cmp.Or(a.number.Compare(b.number), slices.CompareFunc(a.parts, b.parts, compareKeys))
}

func alphabetical(a, b sortKey) int {
	return cmp.Or(source.Compare(a.folded, b.folded), strings.Compare(a.text, b.text))
}

// fold takes off capitals and accents.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// sort orders items by keys. Those with equal keys keep their order, and blanks come last.
func (m *machine) sort(items, keys List, order Value, at diag.Pos) (Value, error) {
	direction := 1
	if order != nil {
		switch word, _ := textOf(order); word {
		case "asc":
		case "desc":
			direction = -1
		default:
			return nil, diag.Errorf(at, `the order can be "asc" or "desc", not %s`, Describe(order))
		}
	}
	if err := m.spendEach(len(items), 5*itemSteps, at); err != nil {
		return nil, err
	}
	sortKeys, places := make([]sortKey, len(items)), make([]int, len(items))
	for i := range items {
		var err error
		if sortKeys[i], err = m.sortKey(keys[i], at); err != nil {
			return nil, err
		}
		places[i] = i
	}
	if slices.ContainsFunc(keys, IsNumber) {
		for _, key := range keys {
			if _, ok := commaNumber(key); ok { // as a word, it would come after every number
				_, err := AsNumber(key, at)
				return nil, err
			}
		}
	}
	slices.SortFunc(places, func(i, j int) int {
		order := compareKeys(sortKeys[i], sortKeys[j])
		switch {
		case order == 0:
			return i - j
		case sortKeys[i].class == blankClass || sortKeys[j].class == blankClass:
			return order
		}
		return order * direction
	})
	sorted := make(List, len(items))
	for i, place := range places {
		sorted[i] = items[place]
	}
	return sorted, nil
}
