package diag

import (
	"errors"
	"strings"
	"testing"
)

func TestPrint(t *testing.T) {
	file := &File{Name: "rules.md", Text: "# Rules\nTake {{ trns }} turns.\x1b[2J\n"}
	var list List
	unknown := Errorf(file.At(2, 9), "there is no name %q", "trns").Suggest("trns", []string{"turns", "ranks"})
	list.Add(errors.Join(unknown, unknown, Warnf(file.At(1, 0), "empty", "the chapter is empty")))
	var got strings.Builder
	Print(&got, list.All(), false)
	want := `rules.md:1: warning: the chapter is empty [empty]
  | # Rules
  if it is meant: put <!-- waive empty: your reason --> above it
rules.md:2:9: error: there is no name "trns"
  | Take {{ trns }} turns. [2J
  |         ^
  hint: did you mean "turns"?
`
	if got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
}

func TestWaived(t *testing.T) {
	for text, want := range map[string]bool{
		"<!-- waive gap: 8 is left to the GM -->\n\n| d8 |\n| 7 |": true,
		"# waive gap: on purpose\nvalues: 1":                       true,
		"a <!-- waive gap: on purpose -->":                         true,
		"<!-- waive gap: -->\n| 7 |":                               false,
		"<!-- waive overlap: on purpose -->\n| 7 |":                false,
		"<!-- waive gap: on purpose -->\nOther text\n\n| 7 |":      false,
	} {
		file := &File{Name: "rules.md", Text: text}
		if got := Warnf(file.At(strings.Count(text, "\n")+1, 1), "gap", "").Waived(); got != want {
			t.Errorf("%q: waived is %v", text, got)
		}
	}
}
