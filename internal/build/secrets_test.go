package build

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/kit"
	"kitpress/internal/press"
)

var intrigue = files{
	"kit.yaml": `title: Intrigue
values:
  first_target: "{{ roles[0].target }}"
tables:
  roles:
    let:
      loud: upper(target)
      dossier: include("text/plot.md")
  hunters:
    each: roles
    where: target != ""
packs: [roles, banks]
secrets:
  roles.target: own
  roles.color: own or holder.id == "boss"
  potions.effect: holder.guild == "Mages"
  plots: own
  text/guilds/*: lower(holder.guild) == file
  text/plot.md: control
  images/map.svg: control
`,
	"data/roles.csv": "id,name,guild,target,color,secret\n" +
		"ann,Ann,Mages,Bob,red,She poisoned the old duke at his own table\n" +
		"bob,Bob,Thieves,,blue,He owes money\n" +
		"boss,Boss,Thieves,Ann,green,None\n",
	"data/banks.csv":         "id\ndrum\n",
	"data/potions.csv":       "name,effect\nRed,Heals\n",
	"data/plots.csv":         "id,hook\nfire,The mill burns\n",
	"text/guilds/mages.md":   "The password is owl.",
	"text/guilds/thieves.md": "The password is rat.",
	"text/plot.md":           "The butler did it.",
	"images/map.svg":         `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="5" height="5"/></svg>`,
	"templates/peek.yaml":    "front: {text: \"{{ target }}\"}\n",
	"templates/mapped.yaml":  "front: {image: images/map.svg}\n",
	"templates/footed.yaml":  "kind: document\nfooter: {text: \"{{ roles[0].target }}\"}\n",
}

func item(front, body string) files {
	return files{"item.md": "---\n" + strings.ReplaceAll(front, "; ", "\n") + "\n---\n" + body + "\n"}
}

const (
	handout  = "template: handout"
	briefing = "template: handout; each: roles; give: {roles: own}"
	toAll    = "template: handout; give: {roles: 1}"
)

func TestEveryRouteToASecretStopsTheBuild(t *testing.T) {
	for _, c := range []struct{ route, front, body, secret string }{
		{"printing", handout, `{{ roles[0].target }}`, "roles.target"},
		{"a condition", handout, "::: if roles[0].target\nYes\n:::", "roles.target"},
		{"a filter", handout, `{{ len(filter(roles, .target != "")) }}`, "roles.target"},
		{"sorting", handout, `{{ sortBy(roles, .target)[0].name }}`, "roles.target"},
		{"a let column", handout, `{{ roles[0].loud }}`, "roles.target"},
		{"an item's let", handout + "; let: {x: 'roles[0].target'}", `{{ x }}`, "roles.target"},
		{"a value", handout, `{{ first_target }}`, "roles.target"},
		{"a table that was filtered", handout, `{{ len(hunters) }}`, "roles.target"},
		{"an item's where", `template: badge; each: roles; color: red; where: target != ""`, "", "roles.target"},
		{"a whole table", handout, `{{ table(roles) }}`, "roles.secret"},
		{"a secret table", handout, `{{ len(plots) }}`, "plots"},
		{"the rows of a secret table", "template: card; each: plots; title: Plot", "", "plots"},
		{"a slot from a column", "template: card; each: roles", "", "roles.color"},
		{"a template", "template: peek; each: roles", "", "roles.target"},
		{"a footer", "template: footed", "Text", "roles.target"},
		{"a heading", handout, `## {{ roles[0].target }}`, "roles.target"},
		{"a title", handout + `; title: "{{ roles[0].target }}"`, "Text", "roles.target"},
		{"a setting", handout + `; columns: "{{ len(roles[0].target) }}"`, "Text", "roles.target"},
		{"a link", handout, `[here](https://example.org/{{ roles[0].target }})`, "roles.target"},
		{"a QR code", handout, `{{ qr(roles[0].target) }}`, "roles.target"},
		{"an include", handout, `{{ include("text/plot.md") }}`, "text/plot.md"},
		{"an include in a let", briefing, `{{ dossier }}`, "text/plot.md"},
		{"a picture", handout, `![](images/map.svg)`, "images/map.svg"},
		{"a picture in a template", "template: mapped", "", "images/map.svg"},
		{"made", handout, `{{ len(made("item")) }}`, `made("item")`},
		{"another's cell", briefing, `{{ roles[0].target }}`, `roles.target of "ann" to "bob" and 1 more`},
		{"another guild's file", toAll, `{{ include("text/guilds/mages.md") }}`, `text/guilds/mages.md to "bob"`},
		{"a holder without the column", "template: handout; give: {banks: 1}", `{{ potions[0].effect }}`, `potions.effect of "Red" to "drum"`},
		{"a piece, which is public", "template: badge; each: roles; color: red; give: {roles: own}", `{{ target }}`, "roles.target"},
		{"a download", briefing + "; download: true", `{{ target }}`, "roles.target"},
	} {
		t.Run(c.route, func(t *testing.T) {
			b := built(t, intrigue.with(item(c.front, c.body)))
			if want := "leak the secret " + c.secret; !b.Failed() || !strings.Contains(printed(b), want) {
				t.Errorf("want an error with %q, got:\n%s", want, printed(b))
			}
		})
	}
}

func TestWhoMayKnowASecretGetsIt(t *testing.T) {
	for _, c := range []struct{ name, front, body string }{
		{"one's own", briefing, `{{ target }} {{ loud }} {{ secret }}`},
		{"one's own, by holder", toAll, `{{ holder.target }}`},
		{"one's own row of a filtered table", "template: handout; each: hunters; give: {roles: own}", `{{ target }}`},
		{"a guild's file", toAll, `{{ include("text/guilds/" + lower(holder.guild) + ".md") }}`},
		{"a condition that keeps others out", briefing, "::: if guild == \"Mages\"\n{{ table(potions) }}\n:::"},
		{"a named holder", `template: handout; give: {roles: 'holder.id == "boss"'}`, `{{ table(roles, "name", "color") }}`},
		{"Control", handout + "; readers: control", `{{ table(roles, "target", "secret") }} {{ table(plots) }} ![](images/map.svg)`},
		{"a piece for its holder", "template: card; each: roles; give: {roles: own}; readers: holder", `{{ target }}`},
		{"reveal", handout, `{{ reveal(roles[0].target, "he is warned") }} {{ reveal(include("text/plot.md"), "the game is over") }}`},
		{"give and copies", `template: chit; give: {roles: 'holder.target != ""'}; spare: len(hunters)`, "A chit"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if b := built(t, intrigue.with(item(c.front, c.body))); printed(b) != "" {
				t.Error(printed(b))
			}
		})
	}
}

func TestMistakesAboutSecrets(t *testing.T) {
	rules := func(lines string) files {
		return files{"kit.yaml": "packs: [roles]\nsecrets:\n  " + lines + "\n", "item.md": "Text"}
	}
	for want, kitFiles := range map[string]files{
		`error: roles.targt matches no column, table or file`: rules("roles.targt: own"),
		`error: potions.name is the key of its rows`:          rules("potions.name: control"),
		`error: there is no "onw" to say who may read`:        rules("roles.target: onw"),
		`neither is more specific`:                            rules("roles.t*: own\n  roles.*t: control"),
		`error: this secret box is in item, which anyone`:     item(handout, "::: secret\nPsst\n:::"),
		`warning: "she poisoned the old duke at his own`:      item(handout, "They say she poisoned the old duke at his own table."),
		`warning: these are dealt out, but the back of "bob"`: item(`template: card; each: r in roles; title: Card; back: "{{ r.guild }}"; give: {banks: 1}`, ""),
	} {
		if got := printed(built(t, intrigue.with(kitFiles))); !strings.Contains(got, want) {
			t.Errorf("want %q, got:\n%s", want, got)
		}
	}
}

func TestTheMostSpecificEntryWins(t *testing.T) {
	kitFiles := intrigue.with(files{"kit.yaml": "packs: [roles]\nsecrets:\n  roles: own\n  roles.name: public\n"})
	if b := built(t, kitFiles.with(item(handout, `{{ table(roles, "name") }}`))); b.Failed() {
		t.Error(printed(b))
	}
	if b := built(t, kitFiles.with(item(handout, `{{ table(roles, "guild") }}`))); !b.Failed() {
		t.Error("roles.guild was printed for everyone")
	}
}

func TestChangingASecretChangesNoByteForOthers(t *testing.T) {
	const roles = 4
	encoded := func(secrets []string) (map[string][]byte, []*press.File) {
		csv := "id,name,secret\n"
		for i, secret := range secrets {
			csv += fmt.Sprintf("r%d,Role %d,%s\n", i, i, secret)
		}
		b := built(t, files{
			"kit.yaml": "packs: [roles]\n", "data/roles.csv": csv,
			"handbook.md": "---\ngive: {roles: 1}\nreaders: public\n---\n{{ table(roles, \"name\") }}\n",
			"briefing.md": "---\ntemplate: briefing\neach: roles\ngive: {roles: own}\n---\n## {{ secret }}\n\n::: secret\n{{ repeat(secret + \" \", len(secret) * 4) }}\n:::\n\n{{ qr(secret) }}\n",
			"badges.md":   "---\ntemplate: badge\neach: roles\ngive: {roles: own}\nfooter: \"{{ serial() }}\"\n---\n",
		})
		byPath := map[string][]byte{}
		for _, file := range b.Encode(b.Files) {
			byPath[file.Path] = file.Data
		}
		if b.Failed() {
			t.Fatal(printed(b))
		}
		return byPath, b.Files
	}
	// Rare letters bring glyphs and fallback fonts that no other file uses.
	secret := rapid.StringMatching(`[a-zQXZßΩЖ♠]{1,12}( [a-z]{1,12}){0,2}`)
	for seed := range 6 {
		secrets := rapid.SliceOfNDistinct(secret, roles+1, roles+1, rapid.ID).Example(seed)
		before, _ := encoded(secrets[:roles])
		owner := seed % roles
		secrets[owner] = secrets[roles]
		after, all := encoded(secrets[:roles])
		for _, file := range all {
			knows := file.Holder != nil && file.Holder.Key == fmt.Sprint("r", owner)
			if same := bytes.Equal(before[file.Path], after[file.Path]); file.Readers != kit.Control && same == knows {
				t.Errorf("seed %d: %s is the same: %t; its reader knows the secret: %t", seed, file.Path, same, knows)
			}
		}
	}
}
