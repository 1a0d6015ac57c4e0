package build

import (
	"slices"
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/press"
)

// express is a kit as it comes from a spreadsheet: no column is called id or name.
var express = files{
	"kit.yaml": "tables:\n  cast:\n    where: player != \"\"\npacks: [cast]\nsecrets:\n  cast.side: own or holder.side == \"Rebel\" and side == \"Rebel\"\n" +
		"  affairs: holder.character in [first, second]\n",
	"data/cast.csv":     "Character,Player,Side,Cards,Spy\nAgatha,Ann,Loyal,\"Bribe, 2x Alibi\",yes\nBrice,Bob,Rebel,\"Rope, long\",\nRoux,Cat,Rebel,Bribe,no\nVoss,Dev,Loyal,Alibi,\n",
	"data/affairs.csv":  "First,Second,Story\nAgatha,Brice,Wed in Trieste\nRoux,Brice,Forged a will\n",
	"data/cards.csv":    "Name\nBribe\nAlibi\nRope\n\"Rope, long\"\nlong\n",
	"data/shopping.csv": "Item,Qty\nPencil,30\nLanyard,25\n",
}

const ofEach = "template: handout; each: cast; give: {cast: own}"

func sound(t *testing.T, kitFiles files) *Build {
	t.Helper()
	b := built(t, kitFiles)
	if printed(b) != "" {
		t.Fatal(printed(b))
	}
	return b
}

func (b *Build) file(t *testing.T, path string) *press.File {
	t.Helper()
	i := slices.IndexFunc(b.Files, func(file *press.File) bool { return file.Path == path })
	if i < 0 {
		t.Fatalf("there is no %s", path)
	}
	return b.Files[i]
}

// wantText checks that a file says each of some phrases, or does not if it starts with "!".
func wantText(t *testing.T, b *Build, path string, phrases ...string) {
	t.Helper()
	var text string
	for _, page := range b.file(t, path).Document.Pages {
		text += drawnText(page.Items)
	}
	text = strings.ToLower(strings.Join(strings.Fields(text), " "))
	for _, phrase := range phrases {
		if phrase, absent := strings.CutPrefix(phrase, "!"); strings.Contains(text, strings.ToLower(phrase)) == absent {
			t.Errorf("%s should say %q: %t. It says:\n%s", path, phrase, !absent, text)
		}
	}
}

func TestARuleMustBeACondition(t *testing.T) {
	withRule := func(rule string) files {
		return express.with(files{"kit.yaml": "packs: [cast]\nsecrets:\n  cast.side: '" + rule + "'\n"}).with(item(ofEach, "{{ side }}"))
	}
	for rule, want := range map[string]string{
		`true`:                                   "true by itself does not say who may read cast.side",
		`holder`:                                 "holder by itself",
		`player`:                                 "player by itself",
		`holder.side`:                            "holder.side by itself",
		`"Brice"`:                                `"Brice" by itself`,
		`["Brice", "Roux"]`:                      "by itself",
		`own or holder.side == "Rebel" or "Mad"`: `"Mad" by itself`,
		`holder.sdie == side`:                    `no holder has a column "sdie"`,
		`private`:                                "write public, control, own",
	} {
		if b := built(t, withRule(rule)); len(b.Problems()) != 1 || !b.Failed() || !strings.Contains(printed(b), want) {
			t.Errorf("%s: want one error, with %q, got:\n%s", rule, want, printed(b))
		}
	}
	sound(t, withRule("own or holder.spy"))
	sound(t, withRule("own or spy"))
}

func TestReadableGivesEachReaderTheirRows(t *testing.T) {
	kitFiles := express.with(item(ofEach, "::: each readable(affairs)\n{{ story }}\n:::\n\nKnown: {{ readable(cast, \"side\") }}."))
	b := sound(t, kitFiles)
	wantText(t, b, "packs/cast/Agatha.pdf", "Trieste", "!Forged", "Known: Agatha.")
	wantText(t, b, "packs/cast/Brice.pdf", "Trieste", "Forged", "Known: Brice, Roux.")
	wantText(t, b, "packs/cast/Voss.pdf", "!Trieste", "!Forged")
	wantText(t, b, "who-knows-what.pdf", "Brice affairs Agatha, Roux", "!affairs their own")

	edited := sound(t, kitFiles.with(files{"data/affairs.csv": "First,Second,Story\nVoss,Roux,Stole\nAgatha,Brice,Wed in Trieste\n"}))
	bytesOf := func(b *Build) []byte { return b.Encode([]*press.File{b.file(t, "packs/cast/Agatha.pdf")})[0].Data }
	if !slices.Equal(bytesOf(b), bytesOf(edited)) {
		t.Error("others' affairs have changed Agatha's pack")
	}
}

func TestCommonSlipsGetOneMessage(t *testing.T) {
	for want, kitFiles := range map[string]files{
		"Use readable(affairs)":                      item(ofEach, "::: each a in affairs where a.first == character\n{{ a.story }}\n:::"),
		"to everyone: item is public":                item("template: badge; each: cast; give: {cast: own}", "{{ len(readable(affairs)) }}"),
		"readable needs to know who reads":           item(handout, "{{ readable(affairs) }}"),
		"did you mean holder.spy?":                   item("template: chit; give: {cast: spy}", ""),
		"such as a bank, write spare:":               item("template: chit; give: {bank: 5}", ""),
		`add "each: cast"`:                           item("template: handout; give: {cast: own}", "Text"),
		"own gives it to nobody":                     item("template: card; each: shopping; give: {cast: own}", ""),
		"gives every holder all 4":                   item("template: badge; each: cast; give: {cast: 1}", ""),
		`put it in quotes: "Crow"`:                   item("template: badge; each: cast; where: player == Crow", ""),
		`"text/" + guild + ".md"`:                    item(handout, `{{ include("text/{{ side }}.md") }}`),
		"put its table before it: cast.side":         {"kit.yaml": "secrets: {side: own}", "item.md": "Text"},
		"item.md:1: error: this starts like front":   {"item.md": "---\nreaders: control\n\nThe butler did it.\n"},
		"does not stand between two lines of dashes": {"item.md": "readers: control\n---\nThe butler did it.\n"},
		"just three hyphens":                         {"item.md": "—\nreaders: control\n—\nThe butler did it.\n"},
	} {
		if b := built(t, express.with(kitFiles)); !strings.Contains(printed(b), want) || len(b.Problems()) > 1 && !strings.Contains(printed(b), "no copies") {
			t.Errorf("want one problem, with %q, got:\n%s", want, printed(b))
		}
	}
}

func TestTheFirstColumnStandsInForAName(t *testing.T) {
	for front, want := range map[string]string{
		"template: badge; each: cast":                              "Agatha",
		"each: shopping; print: false":                             "Pencil",
		`template: badge; each: cast; title: ""`:                   "",
		`template: badge; each: cast; footer: "{{ Character }}"`:   "",
		`template: counter; each: 'map(1..2, {{value: #, n: 1}})'`: "",
	} {
		if got := sound(t, express.with(item(front, ""))).Runs[0].Things[0].Title; got != want {
			t.Errorf("%s: the title is %q, want %q", front, got, want)
		}
	}
}

func TestThePaperworkSaysWhatToBuyAndPack(t *testing.T) {
	b := sound(t, express.with(files{
		"data/coins.csv": "name,value,bank\n5 crowns,5,20\nPenny,1,30\n",
		"badges.md":      "---\ntemplate: badge\neach: cast\nlabels: avery l7418\ngive: {cast: own}\n---\n",
		"sashes.md":      "---\ntemplate: badge\ntitle: Rebel\ngive: {cast: holder.side == \"Rebel\"}\n---\n",
		"cards.md":       "---\ntemplate: card\neach: data.cards\ngive: {cast: 'pick(data.cards, holder.cards)'}\n---\n",
		"coins.md":       "---\ntemplate: counter\neach: coins\ncopies: bank\n---\n",
		"props.md":       "---\neach: shopping\nprint: false\n---\n",
		"notes.md":       "---\ntemplate: handout\neach: affairs\ntitle: Shared\ngive: {cast: 'holder.character in [first, second]'}\n---\n{{ story }}\n",
	}))
	wantText(t, b, "print-order.pdf", "A4 Avery L7418", "Pencil 30", "Lanyard 25")
	wantText(t, b, "packing.pdf", "20 × 5 crowns, 30 × 1 Penny", "Notes 1 Agatha Agatha, Brice", "Notes 2 Roux Brice, Roux", "!Trieste")
	wantText(t, b, "packs/cast/Agatha.pdf", "1 Bribe", "2 Alibi")
	wantText(t, b, "packs/cast/Brice.pdf", "1 Rope, long")
	wantText(t, b, "who-knows-what.pdf", "Sashes cast.side")

	for _, typed := range []string{"Roux", "roux", "Cat"} {
		if holder, err := b.Press.Packs.Holder(typed, diag.Pos{}); err != nil || holder.Key != "Roux" {
			t.Errorf("--for %s: %v", typed, err)
		}
	}
}

func TestEnvelopeLabelsNeverBackOnToEachOther(t *testing.T) {
	b := sound(t, files{"kit.yaml": "tables:\n  guests:\n    each: n in 1..20\npacks: [guests]\n", "item.md": "Text"})
	packing := b.file(t, "packing.pdf")
	for i, page := range packing.Document.Pages {
		if i%2 == 1 && strings.Contains(drawnText(page.Items), "Envelope labels") {
			t.Errorf("page %d is labels, on the back of another", i+1)
		}
	}
	wantText(t, b, "packing.pdf", "Sheet 2 of 2")
}

func TestTheSwapListIsShortAndUnambiguous(t *testing.T) {
	dir, _ := onPaper(t, express.with(files{
		"rules.md":       "---\ngive: {cast: 1}\n---\nThe fare is 10.\n",
		"briefing.md":    "---\ntemplate: handout\neach: cast\ntitle: \"{{ character }}\"\nsubtitle: \"{{ player }}\"\ngive: {cast: own}\n---\nText\n",
		"data/wines.csv": "id,kind,owner\nw1,red,Voss\nw2,white,Voss\n",
		"wines.md":       "---\ntemplate: card\neach: wines\ntitle: Wine\nsubtitle: \"{{ kind }}\"\ngive: {cast: holder.character == owner}\n---\n",
	}))
	r := reprinted(t, dir, files{
		"rules.md":       "---\ngive: {cast: 1}\n---\nThe fare is 12.\n",
		"data/cast.csv":  strings.Replace(express["data/cast.csv"], "Bob", "Bea", 1),
		"data/wines.csv": "id,kind,owner\nw1,red,Voss\n",
	})
	wantText(t, &Build{Files: r.Order.Files}, "reprint/swap-list.pdf", "Every pack in Cast Replace 1 × Rules Brice Replace 1 × Brice (briefing)", "Take out 1 × Wine white",
		"On the envelopes Replace 1 × Brice", "!Loose", "!Put in", "errata-rules.pdf Those who hold")
}

func TestADroppedRoleThatIsStillNamedIsFound(t *testing.T) {
	dropped := express.with(files{"data/cast.csv": "Character,Player,Side,Goal\nAgatha,Ann,Loyal,Rob Colonel Brice\nColonel Brice,,Rebel,\nGuard,,Loyal,\nRoux,Cat,Rebel,Stand guard\n"})
	b := built(t, dropped.with(item(ofEach, "{{ goal }}")))
	if want := `warning: "Agatha" in item still names Colonel Brice, who has been dropped from cast`; len(b.Problems()) != 1 || !strings.Contains(printed(b), want) {
		t.Errorf("want just %q, got:\n%s", want, printed(b))
	}
	if _, err := b.Press.Packs.Holder("guard", diag.Pos{}); err == nil || !strings.Contains(err.Error(), "Guard has been dropped") {
		t.Errorf("--for guard: %v", err)
	}
	sound(t, dropped.with(item(handout+"; readers: control", "Colonel Brice is in reserve.")))
}
