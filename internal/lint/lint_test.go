package lint

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/dice"
	"kitpress/internal/eval"
	"kitpress/internal/markdown"
	"kitpress/internal/random"
	"kitpress/internal/source"
	"kitpress/internal/testenv"
	"kitpress/layout/doc"
)

func tablesIn(name, text string, problems *diag.List) (tables []*random.Table) {
	for block := range doc.All(markdown.Parse(&diag.File{Name: name, Text: text}, markdown.Foreign, nil)) {
		if grid, ok := block.(*doc.Table); ok {
			tables = append(tables, random.FromGrid(grid, nil)...)
		} else if box, ok := block.(*doc.Box); ok && box.Name == "roll" {
			table, err := random.FromBlock(box, nil)
			if problems.Add(err); err == nil {
				tables = append(tables, table)
			}
		}
	}
	return random.Join(tables)
}

func nowhere(*random.Entry) *random.Table { return nil }

func told(problems *diag.List) string {
	var lines []string
	for _, p := range problems.All() {
		lines = append(lines, fmt.Sprintf("%d %s: %s", p.Pos.Line, p.ID, p.Message))
	}
	return strings.Join(lines, "\n")
}

func findings(text string) string {
	var problems diag.List
	Random(tablesIn("a.md", text, &problems), nowhere, &problems)
	return told(&problems)
}

// grid returns a table from a header and rows between spaces. A row without a bar gets a result.
func grid(header, rows string) string {
	text := "|" + header + "|\n|" + strings.Repeat("-|", 1+strings.Count(header, "|")) + "\n"
	for row := range strings.FieldsSeq(rows) {
		if !strings.Contains(row, "|") {
			row += "|Rain"
		}
		text += "|" + strings.ReplaceAll(row, "_", " ") + "|\n"
	}
	return text
}

func TestSoundTablesAreLeftAlone(t *testing.T) {
	for _, text := range []string{
		grid("d%|A", "01–05 06-98 99–00"), grid("d100|A", "00-49 50-99"), grid("d10|A", "1-5 6-9 0"), grid("2d6|A", "6- 7,8,9 10+"),
		grid("d6|A", "-2 3_or_4 5+"), grid("W6|A", "3_or_less 4-6"), grid("d66|A", "11-16 21-46 51-66"), grid("4dF|A", "-4_to_-1 0 +1_or_more"),
		grid("d6+|A", "2-3 4-11 12"), grid("d6 + Level|A", "2-3 4-9"), grid("d20|A", "0_or_less 1-20 21+"), grid("d6/d12|A", "1-6 7-12"),
		grid("d4|A|d4|A", "1|a|3|c 2|b|4|d"), grid("d4|A||", "1|a|3|c 2|b|4|d"), grid("d2|A|d3|B", "1|a|1|c 2|b|2-3|d"),
		grid("d2|A", "1 2 **d3**|B 1 2-3"), grid("d4|A", "1 2") + "\n" + grid("d4|A", "3 4"), grid("d2|d4|A", "—|1-2|a 1-2|3-4|b"),
		grid("d2|d2|A", "1|1|a _|2|b 2|1|c _|2|d"), grid("d3|A|B", "1|X|X 2|X|_ 3|_|_"), grid("d2|A", "1|_ 2|_"), grid("d2|A", "1 2|—"),
		grid("d66|1|2", "1|a|b 2|c|d"), grid("d6|Weapon", "Light Heavy"), grid("Level|A", "1 5"), grid("d6*10|A", "10-30 40-60"),
		"::: roll d6\n- a\n- b\n- c\n:::", "::: roll\n- 2x a\n- 3x b\n:::", "::: roll 2d6\n- 5x a\n- 6x b\n:::",
	} {
		if got := findings(text); got != "" {
			t.Errorf("%s\n%s", text, got)
		}
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		grid("d6|A", "1-3 3-6"):                "4 table-overlap: this row and the one on line 3 both take 3",
		grid("d6|A", "2-3 4-6"):                "3 table-gap: this d6 table has no row for 1",
		grid("d6|A", "1-3 4-5"):                "4 table-gap: this d6 table has no row for 6",
		grid("d6+|A", "2-3 5-9"):               "4 table-gap: this d6 table has no row for 4",
		grid("d66|A", "11-16 23-66"):           "4 table-gap: this d66 table has no row for 21–22",
		grid("d66|A", "11-16 17 21-66"):        "4 unreachable-row: 17 cannot be rolled on d66",
		grid("2d6|A", "1 2-12"):                "1 wrong-die: this table is headed 2d6, but its rows run from 1 to 12",
		grid("d12|A", "2-6 7-12"):              "1 wrong-die: this table is headed d12, but its rows run from 2 to 12",
		grid("3d100|A", "3 5-300"):             "4 table-gap: this 3d100 table has no row for 4",
		grid("d10000|A", "1 3-10000"):          "4 table-gap: this d10000 table has no row for 2",
		"::: roll 300d6\n- a\n:::":             "1 : counting these odds takes more than the limit of 150000 steps",
		grid("d6|A", "1-4 5-7"):                "4 unreachable-row: 7 cannot be rolled on d6",
		grid("d2|A", "1 2|_"):                  "4 blank-entry: the result for 2 is blank",
		grid("d2|A", "1 2 d4|B 1 3-4"):         "7 table-gap: this d4 table has no row for 2",
		grid("d2|d3|A", "1|1-3|a 2|1|c _|3|d"): "5 table-gap: this d3 table has no row for 2",
		"::: roll\n- 3x a\n- 4x b\n:::":        "1 no-die: no real die fits weights that add up to 7, so this table takes a d8 and says to roll again on 8",
		"::: roll d4\n- a\n- b\n- c\n:::":      "1 wrong-die: d4 has 4 results, but this table has 3 entries",
		"::: roll\n- 0x a\n:::":                "2 : a weight must be from 1 to the limit of 1000",
		"::: roll d0\n- a\n:::":                "1 : in d0, a die must have from 1 side to the limit of 1000000",
		"::: roll\nWords\n:::":                 "2 : a roll block holds only the list of its results",
		"::: roll\n- 999x a\n- 2x b\n:::":      "1 : no real die has the 1001 sides that this list needs",
	} {
		if got := findings(text); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
		}
	}
}

// The house rules from which content/cydoria is made have these three errors.
func TestCydoriaAsFirstPublished(t *testing.T) {
	text := grid("d10|Security", "1|Heavy 2|Increased 3–7|Standard 9|Light 10|Lax") + `
::: roll d2 Side effects
- Unusual pupil (d6)
  - Cat
  - Goat
  - Snake
  - Octopus
  - Pinhole
  -
- Unusual hair (d3)
  - Color
  - Texture
  - Pattern
  - No hair
  - Grows 1d6 inches every night
  - Slowly waving
:::`
	const want = `6 table-gap: this d10 table has no row for 8
16 blank-entry: the result for 6 is blank
17 wrong-die: d3 has 3 results, but this table has 6 entries, so not all of them can be rolled`
	if got := findings(text); got != want {
		t.Error(got)
	}
}

func TestAllFindingsInTheCorpus(t *testing.T) {
	corpus := os.DirFS(testenv.Shared(t, "corpus"))
	var problems diag.List
	count := 0
	err := fs.WalkDir(corpus, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".md" {
			return err
		}
		file, err := source.NewRoot(corpus, "").Text(name)
		if err == nil {
			tables := tablesIn(name, file.Text, &problems)
			count += len(tables)
			Random(tables, nowhere, &problems)
		}
		return err
	})
	var got []string
	for _, p := range problems.All() {
		got = append(got, p.Error())
	}
	want := []string{
		"cairn/second-edition/wardens-guide/forest-seeds.md:591:1: this table is headed d20, but its rows run from 1 to 6",
		"tables/bag-of-beans.md:23:1: this d100 table has no row for 71–80",
		"tables/wand-of-wonder.md:18:1: this d100 table has no row for 6–10",
		"tables/wand-of-wonder.md:19:1: this d100 table has no row for 16–20",
	}
	if err != nil || count < 160 || !slices.Equal(got, want) {
		t.Errorf("%v; in %d tables:\n%s", err, count, strings.Join(got, "\n"))
	}
}

func TestBands(t *testing.T) {
	for rows, want := range map[string]string{
		"a,,9 b,10,19 c,20,":      "",
		"c,20, a,0,9 b,10,19":     "",
		"a,0,0.9 b,1,1.5":         "",
		"a,1,4 b,5,9 c,1,2 d,3,9": "",
		"a,Ayr,Rye b,Rye,Ayr":     "",
		"a,3,1 b,4,2 c,1,9":       "",
		"a,0,9 b,12,19":           `3 band-gap: no band holds 10 to 11, between "a" and "b"`,
		"a,0,0.5 b,0.7,1":         `3 band-gap: no band holds 0.6, between "a" and "b"`,
		"a,0,10 b,10,19":          `3 band-overlap: the bands "a" and "b" overlap`,
		"a,0, b,10,19":            `3 band-overlap: the bands "a" and "b" overlap`,
		"a,0,9 b,19,10":           "3 empty-band: this band holds nothing, because its from is above its to",
	} {
		var problems diag.List
		root := source.NewRoot(fstest.MapFS{"a.csv": {Data: []byte("name,From,To\n" + strings.ReplaceAll(rows, " ", "\n"))}}, "")
		tables, _ := data.Read(root, "a.csv", &problems)
		if Bands(eval.NewTable(tables[0]), &problems); told(&problems) != want {
			t.Errorf("%s: got %s", rows, told(&problems))
		}
	}
}

func FuzzRandomTables(f *testing.F) {
	f.Add(grid("d2|d2|A", "1|1|a _|2|b 2+|1|c d4|x|y 0-9|—|z"))
	f.Add("::: roll 2d6 A\n- 3x **a.** 1d6 b (d2)\n  - \\2x c\n  -\n- [d](#a)\n:::")
	f.Add(`<table><tr><th>d6<th colspan=2>A<tr><td rowspan=2>1-6<td>a<td>b<tr><td>c</table>`)
	f.Fuzz(func(t *testing.T, text string) {
		tables := tablesIn("a.md", text, nil)
		Random(tables, nowhere, nil)
		for _, table := range tables {
			table.Set(nil, random.Options{Odds: true})
			if _, err := table.Draw(dice.NewCup(), nowhere); err != nil && table.Weight > 0 && table.Fits() && table.Die.Chosen && !strings.Contains(text, "(") {
				t.Errorf("a list whose dice were all chosen gives no result: %v", err)
			}
		}
	})
}
