package diag

import (
	"slices"
	"strings"
)

// listedNames is how many known names a hint may list before it stops helping.
const listedNames = 16

// Suggest sets the hint to the known name nearest to a misspelt one or, if
// none is near and they are few, to all of them. It returns p.
func (p *Problem) Suggest(typed string, known []string) *Problem {
	if nearest := Nearest(typed, known); nearest != "" {
		return p.Hintf("did you mean %q?", nearest)
	}
	if names := slices.Compact(slices.Sorted(slices.Values(known))); 0 < len(names) && len(names) <= listedNames {
		return p.Hintf("choose from: %s", strings.Join(names, ", "))
	}
	return p
}

// Nearest returns the known name that typed most likely means, or "".
func Nearest(typed string, known []string) string {
	word := []rune(strings.ToLower(typed))
	nearest, least := "", min(1+len(word)/4, 3)+1
	for _, name := range known {
		other := []rune(strings.ToLower(name))
		if max(len(word)-len(other), len(other)-len(word)) > least {
			continue
		}
		if d := typos(word, other, least); d < least || d == least && nearest != "" && name < nearest {
			nearest, least = name, d
		}
	}
	return nearest
}

// typos counts the letters added, lost, changed or swapped between a and b.
// It gives up, with a larger count, once they must be more than most.
func typos(a, b []rune, most int) int {
	older, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, last, row = last, row, older
		row[0] = i + 1
		for j := range b {
			changed := last[j]
			if a[i] != b[j] {
				changed++
			}
			row[j+1] = min(changed, last[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
		if slices.Min(row) > most {
			return most + 1
		}
	}
	return row[len(b)]
}
