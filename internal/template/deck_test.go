package template_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/data"
)

// However many columns a table has, those that are added to its text never stop the build.
func TestEveryColumnIsPrintedOrNamed(t *testing.T) {
	words := strings.Fields(strings.ToLower(strings.NewReplacer(".", "", ",", "").Replace(sentence)) + " Concentration Instantaneous")
	rapid.Check(t, func(rt *rapid.T) {
		prose := func(most int) string {
			n := rapid.IntRange(1, most).Draw(rt, "words")
			return strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), n, n).Draw(rt, "prose"), " ")
		}
		headers := []string{"Name", "Text", "Icon", "Type", "Cost", "ID"}
		size := rapid.SampledFrom([]string{"poker", "poker", "tarot", "mini-us"}).Draw(rt, "size")
		title, subtitle, most := prose(3), prose(3), 45
		if size == "mini-us" {
			title, subtitle, most = "Cut", "Attack", 8
		}
		cells := []string{title, prose(most), rapid.SampledFrom([]string{"", "crown"}).Draw(rt, "icon"), subtitle, "3", "A-01"}
		for i := range rapid.IntRange(0, 24).Draw(rt, "columns") {
			headers = append(headers, fmt.Sprint(rapid.SampledFrom([]string{"HP", "Attack", "Casting time "}).Draw(rt, "header"), string(rune('a'+i))))
			cell := fmt.Sprint(100 + i)
			if most := rapid.SampledFrom([]int{0, 0, 0, 3, 30}).Draw(rt, "kind"); most > 0 {
				cell = prose(most) + " " + cell
			}
			cells = append(cells, cell)
		}
		table := strings.Join(headers, ",") + "\n" + strings.Join(cells, ",") + "\n"
		r := layFrom(t, files{"cards.csv": table}, "cards.csv", "size="+size, "theme="+rapid.SampledFrom(themes).Draw(rt, "theme"))
		if r.problems != "" {
			rt.Fatalf("%s\n%s", table, r.problems)
		}
		checkLegible(t, r)
		text := data.Name(textOf(r.pieces[0].Front))
		for i, cell := range cells {
			if !strings.Contains(text, data.Name(cell[strings.LastIndex(cell, " ")+1:])) && headers[i] != "Icon" && !slices.Contains(r.Runs[0].Deck().Unprinted, headers[i]) {
				rt.Fatalf("%s is lost from %q", headers[i], text)
			}
		}
	})
}
