package eval

import (
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/source"
)

type fataler interface{ Fatal(...any) }

func recipeOf(t fataler, text string) *Recipe {
	node, err := source.ParseYAML(&diag.File{Name: "kit.yaml", Text: text}, text, 1)
	if err != nil {
		t.Fatal(err)
	}
	recipe, err := ParseRecipe("made", node)
	if err != nil {
		t.Fatal(err)
	}
	return recipe
}

func (f fixture) derive(t fataler, text string) *Table {
	table, err := recipeOf(t, text).Derive(f.kit)
	if err != nil {
		t.Fatal(told(err))
	}
	return table
}

func TestDerivedRowsAndTheirKeys(t *testing.T) {
	f := newFixture()
	for recipe, want := range map[string]string{
		"each: roles\nwhere: guild == 'Thieves'":                              "ann cy",
		"each: roles\nlet: {a: count * 2, b: a + 1}\nwhere: b > 1":            "ann bob",
		"each: c in coins, year in 91..92 where c.value > 1":                  "Three-91 Three-92 Four-91 Four-92",
		"each: c in coins, n in 3..c.value\nlet:\n  name: c.name + string(n)": "Three3 Four3 Four4",
		"each: n in 1..2\nlet:\n  title: '\"T\" + string(n)'":                 "T1 T2",
		"each: coins\nlet:\n  id: lower(name)":                                "one three four",
		"each: groupBy(roles, .guild)":                                        "Thieves Watch",
		"each: items('a; b')":                                                 "a b",
	} {
		var keys []string
		for _, row := range f.derive(t, recipe).AllRows() {
			keys = append(keys, row.Key())
		}
		if got := strings.Join(keys, " "); got != want {
			t.Errorf("%q: got %q", recipe, got)
		}
	}
}

func TestOwnFollowsDerivation(t *testing.T) {
	f := newFixture()
	f.tables["coins"] = f.derive(t, "each: r in roles, n in 1..2")
	roles := f.tables["roles"].rows
	for i, row := range f.derive(t, "each: c in coins").rows {
		if !row.From(roles[i/2]) || row.From(roles[(i/2+1)%3]) {
			t.Errorf("%s has the wrong owner", row.Key())
		}
	}
}

func TestRecipeMistakes(t *testing.T) {
	f := newFixture()
	for recipe, want := range map[string]string{
		"each: roles\ncheck:\n  Too tough: hit_points < 12":    `roles.csv:4: the row "cy" fails the check: Too tough (kit.yaml:3:14 asks that hit_points < 12, but hit_points is "12")`,
		"each: roles\nlet: {a: b, b: 1}":                       `"b" is used before it is worked out`,
		"each: roles\nlet: {a: 1 / (count - 1)}":               `divides by zero, for the row "bob"`,
		"each: n in 1..9\nlet: {a: 1}\nuntil: a > 1":           "limit of 20000 attempts",
		"each: a in 1..999, b in 1..999":                       "more rows than the limit",
		"each: a in 1..999, b in 1..999, c in 1..999, d in []": "limit of 50 million steps",
	} {
		if _, err := recipeOf(t, recipe).Derive(f.kit); !strings.Contains(told(err), want) {
			t.Errorf("%q: got %s", recipe, told(err))
		}
	}
}

func TestReferenceToADroppedRowNamesBoth(t *testing.T) {
	f := newFixture()
	f.tables["roles"] = f.derive(t, "each: roles\nwhere: id != 'bob'")
	if _, err := run(f.Scope, "lookup(roles, target)"); !strings.Contains(told(err), `the row "ann" refers to "bob", which has been dropped`) {
		t.Error(told(err))
	}
}
