package testenv

import (
	"cmp"
	"slices"
	"testing"

	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A Word is a word as it stands on a page.
type Word struct {
	style.Rect // from the baseline to the height of a capital
	Text       string
	Size       style.Length
	Role       canvas.Role
	Turned     bool
}

// Words returns the words of a display list in the order in which they are drawn.
func Words(items canvas.List) (words []Word) {
	for item, m := range items.All(nil) {
		run, ok := item.(*canvas.Run)
		if !ok {
			continue
		}
		em, height := style.Length(run.Font.Info().UnitsPerEm), run.Size*2/3
		for _, placed := range run.Words {
			r := style.Rect{X: run.At.X + style.Length(placed.X), Y: run.At.Y - height, W: style.Length(placed.Word.Width) * run.Size / em, H: height}
			words = append(words, Word{Rect: m.Bounds(r), Text: placed.Word.Text, Size: run.Size, Role: run.Role, Turned: m.B != 0})
		}
	}
	return words
}

// Legible fails the test if a word lies on another, or leaves an area.
func Legible(t testing.TB, page int, words []Word, area style.Rect) {
	t.Helper()
	words = slices.SortedFunc(slices.Values(words), func(a, b Word) int { return cmp.Compare(a.Y, b.Y) })
	for i, a := range words {
		// Punctuation may hang in a margin, and be kerned under its neighbour.
		slack := a.Size / 2
		if a.X < area.X-slack || a.Y < area.Y-slack || a.X+a.W > area.X+area.W+slack || a.Y+a.H > area.Y+area.H+slack {
			t.Errorf("page %d: %q at %v leaves %v", page, a.Text, a.Rect, area)
			return
		}
		for _, b := range words[i+1:] {
			if b.Y >= a.Y+a.H {
				break
			}
			across, down := min(a.X+a.W, b.X+b.W)-max(a.X, b.X), min(a.Y+a.H, b.Y+b.H)-b.Y
			if slack := min(a.Size, b.Size) / 2; min(across, down) > slack {
				t.Errorf("page %d: %q at %v lies on %q at %v", page, a.Text, a.Rect, b.Text, b.Rect)
				return
			}
		}
	}
}
