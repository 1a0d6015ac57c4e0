package eval

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"kitpress/internal/diag"
)

// guarded marks roles.target, roles.name, the bounds of ranks, and which coins there are.
func guarded() fixture {
	f := newFixture()
	for _, name := range []string{"roles.target", "roles.name", "roles.pronouns", "ranks.to"} {
		table, column, _ := strings.Cut(name, ".")
		f.tables[table].MarkColumn(column, func(row *Row) *Secret { return &Secret{Name: column, Row: row} })
	}
	var secrets []*Secret
	for _, row := range f.tables["coins"].rows {
		secrets = append(secrets, &Secret{Name: "coins", Row: row})
	}
	f.tables["coins"].Mark(secrets...)
	return f
}

func names(secrets []*Secret) string {
	var all []string
	for _, secret := range secrets {
		all = append(all, secret.Name+":"+secret.Row.Key())
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), " ")
}

func readBy(t *testing.T, s *Scope, text string) *Reads {
	t.Helper()
	reads := new(Reads)
	if _, err := run(s.WithReads(reads), text); err != nil {
		t.Errorf("%s: %s", text, told(err))
	}
	return reads
}

func TestEveryRouteNotesItsSecrets(t *testing.T) {
	f := guarded()
	for secret, routes := range map[string][]string{
		"target:ann": {
			`target`, `row.target`, `row["Target"]`, `row["tar" + "get"]`, `row?.target`, `get(row, "target")`, `roles[0].target`,
			`len(target)`, `target == "x"`, `target > "a"`, `!target`, `target ? 1 : 1`, `(target ?? 0) == 0`, `target[:0]`,
			`"b" in target`, `target in ["x"]`, `target in roles`, `target in 1..2`, `target matches "b"`, `type(target)`,
			`lookup(roles, target).id`, `(lookup(euros, target) ?? 1) * 0`, `len(pick(roles, target))`, `len(items(target))`,
			`len(values(row))`, `len(toPairs(row))`, `merge(row).id`, `keys({(target): 1})`, `let t = target; 1`,
			`reveal(1, "r") + len(target)`, `reveal(row, "r").target`, `reveal(1, target)`,
		},
		"target:bob": {
			`len(filter(roles, .target == "x"))`, `sortBy(roles, .target)[0].id`, `len(keys(groupBy(roles, .target)))`, `count(roles, .target)`,
			`any(roles, .target == "x")`, `find(roles, .target == "x") ?? 1`, `len(map(roles, .target))`, `reduce(roles, len(.target), 0)`,
		},
		"name:bob":     {`roles`, `roles[1]`, `string(roles[1])`, `join(roles)`, `"" + roles[1]`, `sort(roles)[0].id`, `len(groupBy(roles, #))`, `[[roles]]`},
		"pronouns:ann": {`pronoun("they")`, `verb("is", "are")`},
		"to:Knight":    {`band(data.ranks, 1)`, `band(data.ranks, 55) ?? 0`},
		"coins:Four": {
			`coins`, `len(coins)`, `!coins`, `coins ? 1 : 0`, `coins and true`, `coins[0]`, `coins[9] ?? 0`, `len(coins[:1])`, `first(coins)`,
			`"One" in coins`, `"x" in coins`, `coins == []`, `coins == true`, `lookup(coins, "x") ?? 0`, `pick(coins, "")`, `change(coins, 0)`,
			`len(flatten([coins]))`, `len(concat(coins))`, `count([coins])`, `len(data.coins)`, `len(get(data, "coins"))`, `map(values(data), len(#))`,
		},
	} {
		for _, text := range routes {
			if got := names(readBy(t, f.Scope, text).Secrets()); !strings.Contains(got, secret) {
				t.Errorf("%s notes %q, without %s", text, got, secret)
			}
		}
	}
}

func TestWhatIsNotReadIsNotNoted(t *testing.T) {
	f := guarded()
	for _, text := range []string{`guild`, `len(roles)`, `keys(row)`, `"target" in row`, `false and target`, `id ?? target`, `lookup(roles, "bob").guild`, `row == roles[1]`} {
		if got := names(readBy(t, f.Scope, text).Secrets()); got != "" {
			t.Errorf("%s notes %s", text, got)
		}
	}
}

func TestRevealIsListedInstead(t *testing.T) {
	f := guarded()
	for text, want := range map[string]string{`reveal(target, "warned")`: "target:ann", `len(reveal(coins, "warned"))`: "coins:Four coins:One coins:Three"} {
		if reads := readBy(t, f.Scope, text); len(reads.All) > 0 || len(reads.Reveals) != 1 || reads.Reveals[0].Reason != "warned" || names(reads.Reveals[0].Secrets) != want {
			t.Errorf("%s: %+v", text, reads)
		}
	}
}

func TestLetIsAsSecretAsWhatItRead(t *testing.T) {
	f := guarded()
	recipe := recipeOf(t, "each: roles\nlet: {a: len(target), b: a + 1, c: count, d: c + 1, e: guild, f: 1}\ncheck: {Any: target}")
	recipe.Before = func(table *Table) {
		table.MarkColumn("guild", func(row *Row) *Secret { return &Secret{Name: "guild", Row: row} })
	}
	recipe.Mark = func(column string, row *Row) *Secret {
		return map[string]*Secret{"c": {Name: "c", Row: row}}[column]
	}
	table, err := recipe.Derive(f.kit)
	if err != nil || len(table.Secrets()) > 0 {
		t.Fatal(table.Secrets(), err)
	}
	for column, want := range map[string]string{"target": "target:bob", "b": "target:bob", "d": "c:bob", "e": "guild:bob", "f": ""} {
		if got := names(table.rows[1].Secrets(column)); got != want {
			t.Errorf("%s carries %q", column, got)
		}
	}
	if _, err := recipeOf(t, "each: roles\nlet: {id: target}").Derive(f.kit); !strings.Contains(told(err), "cannot depend on the secret") {
		t.Errorf("a secret key gives %s", told(err))
	}
}

func TestExistence(t *testing.T) {
	const targets, coins = "target:ann target:bob target:cy", "coins:Four coins:One coins:Three"
	for recipe, want := range map[string][2]string{ // of the first row, and of the table
		"each: roles":                                      {"", ""},
		"each: roles\nwhere: target != 'bob'":              {"target:bob", targets},
		"each: roles\nlet: {a: target}\nwhere: a":          {"target:ann", targets},
		"each: roles\nuntil: target":                       {"target:ann", targets},
		"each: filter(roles, .target)":                     {targets, targets},
		"each: r in roles, t in items(r.target)":           {"target:ann", targets},
		"each: r in roles, t in [lookup(roles, r.target)]": {"target:ann", targets},
		"each: coins":                                      {"coins:One", coins},
		"each: n in 1..2, c in coins":                      {"coins:One", coins},
		"each: reverse(coins)":                             {coins, coins},
		"each: n in [1]\nwhere: coins":                     {coins, coins},
		"each: reveal(coins, 'shown')":                     {"", ""},
	} {
		f := guarded()
		f.tables["twins"] = f.derive(t, recipe)
		for _, table := range []*Table{f.tables["twins"], f.derive(t, "each: twins"), f.derive(t, "each: t in twins")} {
			if got := [2]string{names(table.rows[0].Existence()), names(table.Secrets())}; got != want {
				t.Errorf("%q: got %q", recipe, got)
			}
		}
	}
}

func TestReadsAreSafeForConcurrentUse(t *testing.T) {
	expr, _ := Parse(`[map(roles, .target), len(coins), reveal(name, "r")]`, diag.Pos{})
	reads := new(Reads)
	s := guarded().WithReads(reads)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() { expr.Print(s) })
	}
	group.Wait()
	if len(reads.All) != 6 || len(reads.Reveals) != 8 {
		t.Errorf("%d reads and %d reveals", len(reads.All), len(reads.Reveals))
	}
}
