package build

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/kit"
	"kitpress/internal/press"
	"kitpress/internal/reprint"
	"kitpress/layout/canvas"
)

// onPaper builds a kit and records it as printed. It returns the kit's folder.
func onPaper(t *testing.T, kitFiles files) (string, *Build) {
	t.Helper()
	b := built(t, kitFiles)
	if b.Failed() {
		t.Fatal(printed(b))
	}
	var none *reprint.Record
	if err := none.With(b.snapshot().Edition, true).Save(b.Press.Kit); err != nil {
		t.Fatal(err)
	}
	return b.Path, b
}

func reprinted(t *testing.T, dir string, edits files) *Reprint {
	t.Helper()
	edits.writeTo(t, dir)
	r, err := RunReprint(Request{Input: kit.Input{Path: dir}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	if r.Failed() {
		t.Fatal(printed(r.Build))
	}
	return r
}

// drawnText returns the words that lists draw.
func drawnText(lists ...canvas.List) string {
	var text strings.Builder
	for item := range slices.Concat(lists...).All(nil) {
		if run, ok := item.(*canvas.Run); ok {
			for _, word := range run.Words {
				text.WriteString(word.Word.Text)
				if word.SpaceAfter {
					text.WriteByte(' ')
				}
			}
			text.WriteByte(' ')
		}
	}
	return text.String()
}

func (r *Reprint) text(path string) (text string) {
	for _, file := range r.Order.Files {
		for _, page := range file.Document.Pages {
			if file.Path == "reprint/"+path {
				text += drawnText(page.Items)
			}
		}
	}
	return strings.Join(strings.Fields(text), " ")
}

type role struct {
	Playing      bool
	Hand         []string
	Quota, Money int
}

type game struct {
	Roles  []role
	Effect int
	Rule   int
	Spare  int
}

var anyRole = rapid.Custom(func(t *rapid.T) role {
	return role{rapid.IntRange(0, 3).Draw(t, "playing") > 0, rapid.SliceOfN(rapid.SampledFrom([]string{"Parry", "Thrust", "Dodge"}), 0, 4).Draw(t, "hand"),
		rapid.IntRange(0, 2).Draw(t, "quota"), rapid.IntRange(0, 12).Draw(t, "money")}
})

// anyEdit is a game before and after some edits.
var anyEdit = rapid.Custom(func(t *rapid.T) [2]game {
	before := game{Roles: rapid.SliceOfN(anyRole, 2, 5).Draw(t, "roles"), Spare: 1}
	before.Roles[0].Playing = true
	after := game{slices.Clone(before.Roles), rapid.IntRange(0, 1).Draw(t, "effect"), rapid.IntRange(0, 1).Draw(t, "rule"), rapid.IntRange(0, 2).Draw(t, "spare")}
	for range rapid.IntRange(1, 3).Draw(t, "edits") {
		after.Roles[rapid.IntRange(1, len(after.Roles)-1).Draw(t, "who")] = anyRole.Draw(t, "role")
	}
	return [2]game{before, after}
})

func (g game) files() files {
	roles := "id,name,player,hand,quota,money\n"
	for i, r := range g.Roles {
		player := ""
		if r.Playing {
			player = "Somebody"
		}
		roles += fmt.Sprintf("r%d,Role %d,%s,%s,%d,%d\n", i, i, player, strings.Join(r.Hand, "; "), r.Quota, r.Money)
	}
	return files{
		"kit.yaml":       "tables:\n  roles:\n    where: player != \"\"\npacks: [roles]\n",
		"data/roles.csv": roles,
		"data/moves.csv": fmt.Sprintf("name,effect\nParry,Blocks %d\nThrust,Hits\nDodge,Ducks\n", g.Effect),
		"data/coins.csv": "value\n1\n5\n",
		"handbook.md":    fmt.Sprintf("---\ngive: {roles: 1}\nspare: 1\n---\nThe rule is %d.\n", g.Rule),
		"briefing.md":    "---\ntemplate: handout\neach: roles\ngive: {roles: own}\n---\nYou have {{ money }}. Next is {{ roles[-1].name }}.\n",
		"cards.md":       fmt.Sprintf("---\ntemplate: card\neach: moves\nspare: %d\ngive:\n  roles: pick(moves, holder.hand)\n---\n{{ effect }}\n", g.Spare),
		"coins.md":       "---\ntemplate: counter\neach: coins\ngive:\n  roles: change(coins, holder.money)\n---\n",
		"chits.md":       "---\ntemplate: chit\ngive: {roles: holder.quota}\n---\n{{ serial() }}\n",
	}
}

// A paper is something in a pack, known only by what can be read on it.
type paper struct{ pack, item, words string }

func papersOf(runs []*press.Run) map[paper]int {
	papers := map[paper]int{}
	for _, run := range runs {
		for _, c := range run.Copies {
			pack := "loose"
			if c.Holder != nil {
				pack = c.Holder.ID()
			}
			papers[paper{pack, reprint.NameOf(run), drawnText(c.Thing.Lists()...)}]++
		}
	}
	return papers
}

func TestTheSwapListTurnsOldPacksIntoNew(t *testing.T) {
	for seed := range 12 {
		games := anyEdit.Example(seed)
		dir, before := onPaper(t, games[0].files())
		r := reprinted(t, dir, games[1].files())

		words := map[string]string{} // by look
		for _, b := range []*Build{before, r.Build} {
			for _, run := range slices.Concat(b.Runs, b.envelopes) {
				for _, thing := range run.Things {
					part := run.Part(slices.DeleteFunc(slices.Clone(run.Copies), func(c press.Copy) bool { return c.Thing != thing }))
					words[reprint.Take(b.Office, []*press.Run{part}, nil).Items[reprint.NameOf(run)].Things[0].Look] = drawnText(thing.Lists()...)
				}
			}
		}
		packs := papersOf(slices.Concat(before.Runs, before.envelopes))
		for _, change := range r.Order.Changes {
			fresh, discarded := map[string]int{}, map[string]bool{}
			for _, c := range change.Print {
				fresh[drawnText(c.Thing.Lists()...)]++
			}
			wasPrinted := maps.Clone(fresh)
			for _, move := range change.Moves {
				what := words[move.Thing.Look]
				if from := (paper{move.From, change.Name, what}); move.From == "" {
					fresh[what] -= move.Count
				} else if packs[from] -= move.Count; packs[from] < 0 {
					t.Errorf("seed %d: %v is taken out, and is not there", seed, from)
				}
				if move.To != "" {
					packs[paper{move.To, change.Name, what}] += move.Count
				} else {
					discarded[what] = true
				}
			}
			for what, left := range fresh {
				if left != 0 || discarded[what] && wasPrinted[what] > 0 {
					t.Errorf("seed %d: %q has %d more printed than packed; one was thrown away: %t", seed, what, left, discarded[what])
				}
			}
		}
		maps.DeleteFunc(packs, func(_ paper, n int) bool { return n == 0 })
		if want := papersOf(slices.Concat(r.Runs, r.envelopes)); !maps.Equal(packs, want) {
			t.Errorf("seed %d: the packs hold\n%v\nwant\n%v", seed, packs, want)
		}
	}
}

func TestErrataWithdrawWhatIsNowSecret(t *testing.T) {
	const front = "---\nreaders: public\ngive: {roles: 1}\n---\n## Rules\n\n"
	before := files{
		"kit.yaml":         "packs: [roles]\n",
		"data/roles.csv":   "id,guild,target\nann,Mages,Bob\nbob,Thieves,Ann\n",
		"data/potions.csv": "name,effect,power\nRed,Heals,41\n",
		"text/plot.md":     "The butler did it.",
		"handbook.md": front + "A round lasts 10 minutes.\n\nRed {{ potions[0].effect }} you.\n\nStays.\n\nIt has {{ potions[0].power * 2 }} points.\n\nStays too.\n\n" +
			"{{ include(\"text/plot.md\") }}\n\nStill here.\n\nThe vault lies under the third stone of the bridge by the mill.\n\nAnd here.\n\nThe mayor is a fraud.\n",
		"briefing.md": "---\neach: roles\ngive: {roles: own}\n---\nYour target is {{ target }}.\n",
	}
	dir, _ := onPaper(t, before)
	r := reprinted(t, dir, files{
		"kit.yaml":         "packs: [roles]\nsecrets:\n  potions.effect: control\n  potions.power: control\n  text/*: control\n  roles.target: own\n",
		"data/potions.csv": "name,effect,power\nRed,Harms,41\n",
		"data/roles.csv":   "id,guild,target\nann,Mages,Cat\nbob,Thieves,Ann\n",
		"text/vault.md":    "The vault lies under the third stone of the bridge by the mill.",
		"notes.md":         "---\nreaders: control\n---\nThe mayor is a fraud.\n",
		"handbook.md":      front + "A round lasts 15 minutes.\n\nStays.\n\nStays too.\n\nStill here.\n\nAnd here.\n",
	})
	errata := r.text("errata.pdf")
	if !strings.Contains(errata, "lasts 10 minutes") || !strings.Contains(errata, "lasts 15 minutes") || strings.Count(errata, "withdrawn") != 5 {
		t.Errorf("want the changed rule, and five passages withdrawn: %s", errata)
	}
	if leak := regexp.MustCompile(`Heals|Harms|82|butler|vault|fraud|target`).FindString(errata); leak != "" {
		t.Errorf("the errata show %q: %s", leak, errata)
	}
	if own := r.text("errata/roles/ann.pdf"); !strings.Contains(own, "is Bob") || !strings.Contains(own, "is Cat") || r.text("errata/roles/bob.pdf") != "" {
		t.Errorf("only Ann should be told of her new target: %s", own)
	}
}

var newRecord = flag.Bool("new-record", false, "write testdata/format-N for a new format; those of earlier formats never change")

// The kit in each testdata/format-N was recorded by the program that brought in that format.
func TestEveryFormatOpensAndAnUpgradeOrdersNoReprint(t *testing.T) {
	if dir := fmt.Sprint("testdata/format-", reprint.Format); *newRecord {
		b := Run(Request{Input: kit.Input{Path: dir}})
		var none *reprint.Record
		if err := none.With(b.snapshot().Edition, true).Save(b.Press.Kit); err != nil || b.Failed() {
			t.Fatal(err, printed(b))
		}
	}
	for format := 1; format <= reprint.Format; format++ {
		dir := filepath.Join(t.TempDir(), "game")
		if err := os.CopyFS(dir, os.DirFS(fmt.Sprint("testdata/format-", format))); err != nil {
			t.Fatal(err)
		}
		record, err := os.ReadFile(filepath.Join(dir, reprint.File))
		if err != nil {
			t.Fatal(err)
		}
		// As if every page and piece had since come to be drawn a little differently.
		redrawn := regexp.MustCompile(`("look": ")\w`).ReplaceAllString(string(record), "${1}x")
		for _, change := range reprinted(t, dir, files{reprint.File: redrawn}).Order.Changes {
			t.Errorf("format %d: %s would be reprinted", format, change.Name)
		}
		var changed []string
		for _, change := range reprinted(t, dir, files{"data/moves.csv": "name,effect\nParry,Blocks **two** blows\nThrust,Hits\n"}).Order.Changes {
			changed = append(changed, fmt.Sprint(change.Name, " ", len(change.Print)))
		}
		if want := []string{"cards 2", "handbook 2"}; !slices.Equal(changed, want) {
			t.Errorf("format %d: after an edit, reprints %v, want %v", format, changed, want)
		}
	}
}

func TestSingleSheetsAreOfferedOnlyWhileThePageBreaksAreKnown(t *testing.T) {
	book := func(rule string) files {
		return files{"kit.yaml": "title: Game\n", "rules.md": "One\n\n\\page\n\nTwo\n\n\\page\n\n" + rule + "\n\n\\page\n\nFour\n\n\\page\n\nFive\n"}
	}
	dir, _ := onPaper(t, book("Three"))
	if sheets := reprinted(t, dir, book("Thrice")).text("rules-sheets.pdf"); !strings.Contains(sheets, "Thrice") || strings.Contains(sheets, "Five") {
		t.Errorf("want only the second sheet, got %q", sheets)
	}

	// As if an earlier kitpress had set the paper, and this one has recorded it since.
	record, err := os.ReadFile(filepath.Join(dir, reprint.File))
	if err != nil {
		t.Fatal(err)
	}
	earlier := regexp.MustCompile(`("look": "|(?m)^ +")[0-9a-f]([0-9a-f]{15}")`).ReplaceAllString(string(record), "${1}x$2")
	r, results := reprinted(t, dir, book("Three").with(files{reprint.File: earlier})), t.TempDir()
	if _, err := r.Write(results); err != nil {
		t.Fatal(err)
	}
	b, _, err := Printed(r.Request, results, "")
	if err != nil {
		t.Fatal(err)
	}
	b.Close()
	if r := reprinted(t, dir, book("Thrice")); r.text("rules.pdf") == "" || r.text("rules-sheets.pdf") != "" {
		t.Error("want the whole book, and no single sheets")
	}
}

func TestYendorReprintsOnlyWhatShowsTheAmountOrTheRole(t *testing.T) {
	const role = "Norbert Gudgeon"
	dir, before := onPaper(t, yendor(t))
	r := reprinted(t, dir, yendor(t, [3]string{"data/ranks.csv", "Worthy,4,51,100,10", "Worthy,4,51,100,17"}, [3]string{"data/roles.csv", "Aiko Tanabe", ""}))
	shows := regexp.MustCompile(`Worthy[\d– ]* 10 |` + role)
	var want, got []string
	for _, run := range before.Runs {
		for _, thing := range run.Things {
			if thing.Row.Key() != "footpad" && shows.MatchString(strings.Join(strings.Fields(drawnText(thing.Lists()...)), " ")) {
				want = append(want, run.Item.Name+"/"+thing.Row.Key())
			}
		}
	}
	for _, change := range r.Order.Changes {
		for _, thing := range press.ThingsOf(change.Print) {
			got = append(got, change.Name+"/"+thing.Row.Key())
		}
	}
	if len(got) == 0 || !slices.Equal(got, want) {
		t.Errorf("reprints %v\nwant     %v", got, want)
	}
}
