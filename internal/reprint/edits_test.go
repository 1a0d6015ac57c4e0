package reprint

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/eval"
	"kitpress/layout/doc"
)

func passages(texts []string) (all []Passage) {
	for _, text := range texts {
		all = append(all, Passage{Text: text})
	}
	return all
}

func TestEditsAccountForEveryDifference(t *testing.T) {
	texts := rapid.SliceOfN(rapid.StringMatching(`[ab]( [abc]){0,2}`), 0, 12)
	for seed := range 300 {
		old, now := texts.Example(2*seed), texts.Example(2*seed+1)
		keptOld, keptNow := slices.Clone(old), slices.Clone(now)
		for _, edit := range edits(passages(old), passages(now)) {
			if edit.old >= 0 {
				keptOld[edit.old] = ""
			}
			if edit.new >= 0 {
				keptNow[edit.new] = ""
			}
		}
		edited := func(text string) bool { return text == "" }
		if !slices.Equal(slices.DeleteFunc(keptOld, edited), slices.DeleteFunc(keptNow, edited)) {
			t.Fatalf("%q and %q differ outside their edits", old, now)
		}
	}
}

func TestTwoEditsInALongBookAreTwo(t *testing.T) {
	var old []string
	for i := range 20_000 {
		old = append(old, fmt.Sprint("Rule ", i, " holds."), "Roll a die.")
	}
	now := slices.Clone(old)
	now[10], now[39_000] = "Rule 5 never holds.", "Rule 19500 sometimes holds."
	if got, want := edits(passages(old), passages(now)), []pair{{10, 10}, {39_000, 39_000}}; !slices.Equal(got, want) {
		t.Errorf("got %d edits, want %v", len(got), want)
	}
}

func TestErrataMarkTheChangedWordsInTheirContext(t *testing.T) {
	shown := func(value eval.Value) string {
		var text strings.Builder
		for _, span := range value.(eval.Content).Spans {
			if span.Marks&^doc.Verbatim != 0 {
				span.Text = "[" + span.Text + "]"
			}
			text.WriteString(span.Text)
		}
		return text.String()
	}
	filler := strings.Repeat("and so on ", 6)
	was, now := contrast(Passage{Text: filler + "a thief takes 10 coins"}, Passage{Text: filler + "a thief takes 15 coins"})
	if got, want := shown(was)+" | "+shown(now), "… so on and so on a thief takes [10] coins | … so on and so on a thief takes [15] coins"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAnyTextSurvivesInTheRecord(t *testing.T) {
	text := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{`"text"`, "text", "figures", `a\`, `{[,:]}`}))
	for seed := range 100 {
		words := rapid.SliceOfN(text, 4, 4).Example(seed)
		thing := &Thing{Title: words[0], Content: "c", Look: "l", Held: map[string]int{words[1]: 1}, Text: []Passage{{Text: words[2], Cells: words}}}
		record := &Record{Format: Format, Edition: Edition{Items: map[string]*Item{words[3]: {Things: []*Thing{thing}}}}}
		saved, err := record.marshal()
		if err != nil {
			t.Fatal(err)
		}
		opened, err := parse(saved, File)
		want, _ := json.Marshal(record)
		if got, _ := json.Marshal(opened); err != nil || string(got) != string(want) {
			t.Fatalf("%v\ngot  %s\nwant %s", err, got, want)
		}
	}
}
