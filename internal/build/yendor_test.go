package build

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kitpress/internal/testenv"
	"kitpress/layout/doc"
)

func yendor(t *testing.T, edits ...[3]string) files { return example(t, "yendor", edits...) }

// example returns a kit of content/, with edits of three parts: file, old text and new.
func example(t *testing.T, kit string, edits ...[3]string) files {
	t.Helper()
	folder, all := os.DirFS(filepath.Join(testenv.Checkout(t), "content", kit)), files{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "out" {
			return fs.SkipDir
		} else if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(folder, name)
		all[name] = string(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, edit := range edits {
		if !strings.Contains(all[edit[0]], edit[1]) {
			t.Fatalf("%s has no %q", edit[0], edit[1])
		}
		all[edit[0]] = strings.Replace(all[edit[0]], edit[1], edit[2], 1)
	}
	return all
}

// linesOf returns the paragraphs of an item's things, and their table rows as "a|b|c".
func linesOf(b *Build, item string) string {
	var lines []string
	for _, run := range b.Runs {
		if run.Item.Name != item {
			continue
		}
		for _, thing := range run.Things {
			lines = append(lines, thing.Title+"|"+thing.Subtitle+"|"+thing.Slot("value"))
			for block := range doc.All(thing.Blocks) {
				lines = append(lines, plainLines(block)...)
			}
		}
	}
	return "\n" + strings.Join(lines, "\n") + "\n"
}

func plainLines(block doc.Block) (lines []string) {
	switch block := block.(type) {
	case *doc.Paragraph:
		return []string{strings.TrimSpace(doc.Plain(block.Spans))}
	case *doc.Table:
		for _, row := range block.Body {
			cells := make([]string, len(row.Cells))
			for i, cell := range row.Cells {
				for _, inner := range cell.Blocks {
					cells[i] += strings.Join(strings.Fields(strings.Join(plainLines(inner), " ")), " ")
				}
			}
			lines = append(lines, strings.Join(cells, "|"))
		}
	}
	return lines
}

// The matrix in the terms of Jim Wallman's rules: A if the Attacker, whose card is the row, is hit.
var originalMatrix = strings.NewReplacer("A", "Hurt", "D", "Hit", "2", "Both", "?", "Roll", "B", "Clash", "-", "–", " ", "|")

func TestYendorPrintsTheOriginalNumbers(t *testing.T) {
	t.Parallel()
	b := built(t, yendor(t))
	if problems := printed(b); problems != "" {
		t.Fatal(problems)
	}
	matrix := func(move, results string) string { return move + "|" + originalMatrix.Replace(results) + "\n" }
	for item, passages := range map[string][]string{
		"handbook": {
			"Scum|0–10|1\nLower Order|11–20|2\nOrdinary Citizen|21–50|5\nWorthy|51–100|10\nNotable|101–200|20\nWorshipful|201–400|40\n" +
				"Grand|401–600|60\nEminent|601–1000|100\nIllustrious|1001–2000|200\nCelebrated|2001 and up|Not robbed\n",
			"Fists or Feet|Muscle\nKnife|10\nSmall Sword|20\nClub|Muscle + 20\nSpear|30\nOne-Handed Axe|30\nTwo-Handed Sword|40\nTwo-Handed Axe|50\n",
			"Cruppe the Elder|100\nVicar Strongarm|75\nLeigh In the Field|50\nRadway the Green|35\nHawker Sid Lee|30\nWitt and Pratney|25\n",
			"A drink|2\nA meal|2\nOne of Parker’s pies|2\nA sword or other basic weapon|25\nA basic health potion|10–15\n",
			"Estreham Shining Grape|20|", "Saxland Red|12|", "Grape of Roth|6|", "White Iris|4|", "Yendor Splendor|2|",
			"showily|+1\nBeat a better fighter|+3\n", "1 comes back for every 2\n", "Lose half, and at least 100\n",
			"green 1, yellow 5, blue 50, red 100", "takes 20 real minutes", "at most 10 items", "At most 3 may", "11 taverns",
			matrix("1 Parry", "- - - - - A - A A") + matrix("2 Block", "- - - - - - - - -") + matrix("3 Dodge", "- - - - - - A A -") +
				matrix("4 Jump Back", "- - - - A - - - A") + matrix("5 Thrust", "- - - D 2 D A A D") + matrix("6 Cut to Head", "D - - - A ? 2 2 D") +
				matrix("7 Cut to Body", "- - D - D 2 ? ? A") + matrix("8 Cut to Legs", "D - D - D 2 ? ? A") + matrix("9 Charge", "D - - D A A D D B"),
			// Knife, small sword, club, spear, one-handed axe, two-handed sword, two-handed axe.
			"Parry|●|●|–|●|–|●|–\nBlock|–|●|●|●|●|●|●\nDodge|●|●|●|●|●|●|●\nJump Back|●|●|●|●|●|●|●\nThrust|●|●|●|●|–|●|–\n" +
				"Cut to Head|–|–|●|–|●|●|●\nCut to Body|●|–|●|–|●|●|●\nCut to Legs|–|–|●|–|●|●|●\nCharge|●|●|●|●|●|●|●\n",
		},
		"master-list": {"Auberon Sleet|Imogen Achebe|Palace|2110|90|"}, // (Muscle 4 + Build 5) × 10
		"timetable":   {"|30 phases, from 10:30 to 15:30.", "15|15:10|15:20|The Feast of the Return"},
	} {
		text := linesOf(b, item)
		for _, passage := range passages {
			if !strings.Contains(text, passage) {
				t.Errorf("%s lacks:\n%s", item, passage)
			}
		}
	}

	packs := map[string]int{}
	for _, file := range b.Files {
		packs[filepath.ToSlash(filepath.Dir(file.Path))]++
	}
	if packs["packs/roles"] != 40 || packs["packs/banks"] != 9 {
		t.Errorf("files by folder: %v", packs)
	}
	letter := built(t, yendor(t, [3]string{"kit.yaml", "paper: a4", "paper: letter"}))
	for _, run := range slices.Concat(b.Runs, letter.Runs) {
		for _, thing := range run.Things {
			if want, limited := map[string]int{"briefing": 2, "quick-reference": 1, "ledger": 1}[run.Item.Name]; limited && len(thing.Book.Pages) != want {
				t.Errorf("%s for %s has %d pages, want %d", run.Item.Name, thing.Title, len(thing.Book.Pages), want)
			}
		}
	}
}

func TestYendorCatchesMistakes(t *testing.T) {
	t.Parallel()
	b := built(t, yendor(t,
		[3]string{"data/matrix.csv", "Block,–,", "Block,Hit,"},
		[3]string{"data/roles.csv", "2110,300,Knife,Parry", "2110,300,Knife,Block"},
		[3]string{"data/roles.csv", ",Maeve Doherty,", ",,"},
		[3]string{"text/handbook/5-law.md", "## The Watch", "{{ first(potions).effect }}\n\n## The Watch"},
	))
	lines := strings.Split(printed(b), "\n")
	for _, words := range [][2]string{
		{"Block-Parry", "The matrix reads the same from either side"},
		{"Parry-Block", "The matrix reads the same from either side"},
		{"vizier", "Every card in a hand suits the weapon"},
		{`"provost" refers to "alderman"`, "dropped"},
		{"5-law.md", "potions.effect"},
	} {
		if !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, words[0]) && strings.Contains(line, words[1]) }) {
			t.Errorf("no error has %q:\n%s", words, printed(b))
		}
	}
}

// Control's rulings promise that the roles which they list can drop out.
func TestYendorSurvivesDropOuts(t *testing.T) {
	t.Parallel()
	whole := yendor(t)
	_, rest, _ := strings.Cut(linesOf(built(t, whole), "rulings"), "with no other change:\n")
	list, _, _ := strings.Cut(rest, ".\n")
	names, rows := strings.Split(list, ", "), strings.Split(whole["data/roles.csv"], "\n")
	for i, row := range rows {
		if cells := strings.SplitN(row, ",", 4); len(cells) == 4 && slices.Contains(names, cells[1]) {
			rows[i] = cells[0] + "," + cells[1] + ",," + cells[3]
		}
	}
	b := built(t, whole.with(files{"data/roles.csv": strings.Join(rows, "\n")}))
	if problems := printed(b); problems != "" || len(names) < 10 {
		t.Fatal(names, problems)
	}
	briefings := linesOf(b, "briefing")
	for _, name := range names {
		if strings.Contains(briefings, name) {
			t.Errorf("%s is still in a briefing", name)
		}
	}
}
