package reprint

import (
	"slices"
	"strings"
)

// mostComparisons bounds the search for the best match between two stretches that share no unique line.
const mostComparisons = 1 << 20

// A pair is the indexes of an old and a new item that match; -1 where one has none.
type pair struct{ old, new int }

// common returns, in order, the pairs of equal items that an edit has left in place.
func common(old, new []string) []pair { return commonFrom(old, new, pair{}) }

func commonFrom(old, new []string, at pair) (pairs []pair) {
	for len(old) > 0 && len(new) > 0 && old[0] == new[0] {
		pairs = append(pairs, at)
		old, new, at = old[1:], new[1:], pair{at.old + 1, at.new + 1}
	}
	if len(old)*len(new) <= mostComparisons {
		return append(pairs, longest(len(old), len(new), at, func(i, j int) bool { return old[i] == new[j] })...)
	}
	// Too long to compare in full: divide at a line that stands once in each, near the middle.
	inOld, inNew := places(old), places(new)
	for step := range len(old) {
		i := (len(old)/2 + step) % len(old)
		if j, ok := inNew[old[i]]; ok && j >= 0 && inOld[old[i]] >= 0 {
			pairs = append(pairs, commonFrom(old[:i], new[:j], at)...)
			return append(pairs, commonFrom(old[i:], new[j:], pair{at.old + i, at.new + j})...)
		}
	}
	return pairs
}

// places returns where each line stands, or -1 if it stands more than once.
func places(lines []string) map[string]int {
	at := make(map[string]int, len(lines))
	for i, line := range lines {
		if _, twice := at[line]; twice {
			i = -1
		}
		at[line] = i
	}
	return at
}

// longest returns the longest run of pairs, in order, that match.
func longest(olds, news int, at pair, match func(i, j int) bool) (pairs []pair) {
	if olds*news > mostComparisons {
		return nil
	}
	width := news + 1
	length := make([]int32, (olds+1)*width)
	for i := olds - 1; i >= 0; i-- {
		for j := news - 1; j >= 0; j-- {
			length[i*width+j] = max(length[(i+1)*width+j], length[i*width+j+1])
			if match(i, j) {
				length[i*width+j] = length[(i+1)*width+j+1] + 1
			}
		}
	}
	for i, j := 0, 0; i < olds && j < news; {
		switch {
		case match(i, j):
			pairs = append(pairs, pair{at.old + i, at.new + j})
			i = i + 1
			j = j + 1
		case length[(i+1)*width+j] >= length[i*width+j+1]:
			i++
		default:
			j++
		}
	}
	return pairs
}

// between calls gap with each stretch of old and new items that lies between pairs.
func between(pairs []pair, olds, news int, gap func(from, to pair)) {
	from := pair{}
	for _, to := range append(pairs, pair{olds, news}) {
		if to != from {
			gap(from, to)
		}
		from = pair{to.old + 1, to.new + 1}
	}
}

// edits returns the passages that were changed, removed or added, in order.
func edits(old, new []Passage) (changed []pair) {
	keys := func(passages []Passage) (all []string) {
		for _, p := range passages {
			all = append(all, p.key())
		}
		return all
	}
	between(common(keys(old), keys(new)), len(old), len(new), func(from, to pair) {
		olds, news := old[from.old:to.old], new[from.new:to.new]
		oldWords, newWords := vocabularies(olds), vocabularies(news)
		reworded := longest(len(olds), len(news), pair{}, func(i, j int) bool {
			if (olds[i].Cells == nil) != (news[j].Cells == nil) {
				return false
			}
			return len(olds) == 1 && len(news) == 1 || olds[i].Cells != nil && olds[i].Cells[0] == news[j].Cells[0] || alike(oldWords[i], newWords[j])
		})
		next := pair{}
		for _, match := range append(reworded, pair{len(olds), len(news)}) {
			for ; next.old < match.old; next.old++ {
				changed = append(changed, pair{from.old + next.old, -1})
			}
			for ; next.new < match.new; next.new++ {
				changed = append(changed, pair{-1, from.new + next.new})
			}
			if match.old < len(olds) {
				changed = append(changed, pair{from.old + match.old, from.new + match.new})
				next = pair{match.old + 1, match.new + 1}
			}
		}
	})
	return changed
}

func vocabularies(passages []Passage) [][]string {
	all := make([][]string, len(passages))
	for i, p := range passages {
		all[i] = slices.Compact(slices.Sorted(strings.FieldsSeq(strings.ToLower(p.words()))))
	}
	return all
}

// alike reports whether two sorted lists share half their words.
func alike(a, b []string) bool {
	shared := 0
	for _, word := range a {
		if _, found := slices.BinarySearch(b, word); found {
			shared++
		}
	}
	return 4*shared >= len(a)+len(b)
}
