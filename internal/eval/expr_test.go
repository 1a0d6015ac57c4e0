package eval

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/source"
)

func init() { flag.Set("rapid.seed", "1") }

var sampleFiles = map[string]string{
	"roles": `id,Name,Hit Points,bonus,cost,note,odd,blank,guild,target,pronouns,in,count,ranks
ann,Ann,010,+1,1.10,n/a,"1,200",,Thieves,bob,she/her,no,2,high
bob,Bob,9,−2,2.0,x,1,3,Watch,cy,he,yes,1,low
cy,Émile,12,0,50%,*y*,2,,Thieves,ann,,FALSE,0,low`,
	"ranks": "name,from,to\nSerf,,9\nKnight,10,49\nLord,60,",
	"coins": "name,value\nOne,1\nThree,3\nFour,4",
	"euros": "name;price\nA;1,5\nB;1.200,50\nC;1.200\nD;1.5E+03\nE;１２\nF;2E4",
	"loose": "name,price,rare\nA,\"1,5\",FALSCH\nB,30,WAHR",
	"twins": "name,n\nA,1\nA,2",
}

// A fixture is a kit's tables, with the first role in scope.
type fixture struct {
	*Scope
	kit      *Scope
	tables   map[string]*Table
	problems *diag.List
}

func newFixture() fixture {
	f := fixture{tables: map[string]*Table{}, problems: new(diag.List)}
	for name, text := range sampleFiles {
		root := source.NewRoot(fstest.MapFS{name + ".csv": {Data: []byte(text)}}, "")
		tables, _ := data.Read(root, name+".csv", f.problems)
		f.tables[name] = NewTable(tables[0])
	}
	f.kit = NewScope(f.problems).WithTables(slices.Sorted(maps.Keys(f.tables)), func(name string) (*Table, error) { return f.tables[name], nil })
	f.Scope = f.kit.WithRow(f.tables["roles"].rows[0])
	return f
}

func run(s *Scope, text string) (string, error) {
	expr, err := Parse(text, (&diag.File{Name: "a.md", Text: text}).At(1, 1))
	if err != nil {
		return "", err
	}
	return expr.Print(s)
}

// told returns all that the user would read about an error.
func told(err error) (text string) {
	var list diag.List
	list.Add(err)
	for _, p := range list.All() {
		text += fmt.Sprintf("%s (%s)\n", p.Error(), p.Hint)
	}
	return text
}

var results = map[string]string{
	// Names and cells.
	`[hit_points, bonus, cost, note, odd, blank]`: "010, +1, 1.10, n/a, 1,200, ",
	`[row["Hit Points"], HIT_POINTS, row["in"]]`:  "010, 010, no",
	`[count, count(roles, .count > 0), ranks]`:    "2, 2, high",
	`len(data.ranks)`: "3",
	`[hit_points + bonus, cost * 10, hit_points > 9]`:       "11, 11, true",
	`[hit_points == 10, hit_points == "010"]`:               "true, true",
	`map(roles, .bonus + .cost)`:                            "2.1, 0, 0.5",
	`filter(loose, .rare)`:                                  "B",
	`map(["A", "B", "D", "E"], lookup(euros, #).price * 2)`: "3, 2401, 3000, 24",
	`[blank == "", (blank ?? 0) + 1, bonus ?? 5]`:           "true, 1, +1",
	`map(roles, #["in"] ? "y" : "n")`:                       "n, y, n",
	`map(["", 0, "0.0", "No", false, [], "x", 2], !#)`:      "true, true, true, true, true, true, false, false",
	// Numbers and text.
	`[12 * 1.1, 0.1 + 0.2 == 0.3, 1 / 3 * 3, 7 / 2, 2 / 3, 7 % 4]`:                           "13.2, true, 1, 3.5, 0.667, 3",
	`[6 ** 30, 2 ^ -1, 9 ** 0.5]`:                                                            "221073919720733357899776, 0.5, 3",
	`[round(2.5), round(-2.5), round(1.005, 2), floor(-0.5), ceil(0.1), int(-1.9), abs(-2)]`: "3, -3, 1.01, -1, 1, -1, 2",
	`[max(1, bonus, 3), min(map(roles, .hit_points)), mean([1, 2]), median([5, 1, 2])]`:      "3, 9, 1.5, 2",
	`name + " " + hit_points + string(1)`:                                                    "Ann 0101",
	`[upper("straße"), trim(" a "), len("Émile"), "Émile"[:2], repeat("○", 2)]`:              "STRASSE, a, 5, Ém, ○○",
	`[replace("a b", " ", "-"), split("a b", " ")[1], name matches "^A", name endsWith "n"]`: "a-b, b, true, true",
	`[hit_points in 2..12, 13 in 2..12, "bob" in roles, "cost" in row, 1 < 2 < 3]`:           "true, false, true, true, true",
	`let twice = count * 2; if twice > 3 { "many" } else { "few" }`:                          "many",
	// Lists.
	`roles | filter(.guild == "Thieves") | map(.name) | join("/")`:                "Ann/Émile",
	`[sortBy(roles, .hit_points), sortBy(roles, .name, "desc")]`:                  "Bob, Ann, Émile, Émile, Bob, Ann",
	`sort(["b10", "", "B2", 3, "á"])`:                                             "3, á, B2, b10, ",
	`map(toPairs(groupBy(roles, .guild)), #[0] + string(len(#[1])))`:              "Thieves2, Watch1",
	`[sum(roles, .hit_points), reduce(1..4, #acc * #), uniq([1, 1.0, 2])]`:        "31, 24, 1, 2",
	`[all(roles, .name), any(roles, .blank), none([], #), one(roles, .blank)]`:    "true, true, true, true",
	`[find(roles, .id == "x") ?? "nobody", find(roles, .id == "x")?.name ?? "-"]`: "nobody, -",
	// The functions of the format.
	`lookup(roles, target).name`:                                                          "Bob",
	`lookup(roles, "dee") ?? "nobody"`:                                                    "nobody",
	`pick(coins, "One; 2x Four; Three × 2; 0x One")`:                                      "One, Four, Four, Three, Three",
	`map([-5, 9, 10, 1000], band(data.ranks, #))`:                                         "Serf, Serf, Knight, Lord",
	`[change(coins, 6), len(change(coins, 0))]`:                                           "Three, Three, 0",
	`len(change(coins, 40002))`:                                                           "10001",
	`[items("a; b;; 010")[1], len(items(blank))]`:                                         "b, 0",
	`[pronoun("Them"), verb("has", "have")]`:                                              "Her, has",
	`map(roles, pronoun(#, "their") + verb(#, "s", "-"))`:                                 "hers, hiss, their-",
	`[clock("10:30", 45), clock("23:50", 20), clock("11:45 am", 30), clock("9:05", -10)]`: "11:15, 00:10, 12:15 pm, 8:55",
}

func TestResults(t *testing.T) {
	f := newFixture()
	for text, want := range results {
		if got, err := run(f.Scope, text); got != want || err != nil {
			t.Errorf("%s: got %q, want %q %s", text, got, want, told(err))
		}
	}
	for _, problem := range f.problems.All() {
		t.Error(problem)
	}
}

func TestMistakes(t *testing.T) {
	f := newFixture()
	for text, want := range map[string]string{
		`1 + hit_pionts`:                  `a.md:1:5: there is no column, table or value named "hit_pionts" (did you mean "hit_points"?)`,
		`hit-points`:                      `did you mean "hit_points"?`,
		`gild ?? 0`:                       `did you mean "guild"?`,
		`filter(roles, .gild == "a")`:     `the table roles has no column "gild"`,
		`note * 2`:                        `roles.csv:2:21: the column "note" of the row "ann" is "n/a", but a.md:1:6 needs a number`,
		`note > 2`:                        `the column "note" of the row "ann"`,
		`odd + 1`:                         "could be two different numbers (write 1200 or 1.2)",
		`odd == 1200`:                     "could be two different numbers",
		`euros[2].price + 1`:              "could be two different numbers (write 1200 or 1,2)",
		`sortBy(loose, .price)`:           "write a decimal point in place of the comma",
		`loose[0].price == 1.5`:           "write a decimal point in place of the comma",
		`euros[5].price + 1`:              `is "2E4"`,
		`blank + 1`:                       "?? 0",
		`name + guild`:                    "between two cells + adds",
		`1 / (count - 2)`:                 "divides by zero",
		`find(roles, .id == "x")`:         "find found nothing",
		`"a" + first([])`:                 "first found nothing",
		`lookup(roles, "bbo")`:            `did you mean "bob"?`,
		`lookup(twins, "A")`:              `twins.csv:3: two rows of the table twins have the key "A"`,
		`band(data.ranks, 55)`:            "no row has a from and a to that hold 55",
		`change(coins[1:], 5)`:            "no choice of these rows adds up to 5",
		`guild == "a" or "b"`:             `write guild in ["A", "B"]`,
		`blank || 0`:                      "in place of a blank, write ??",
		`guild = "a"`:                     "to compare, write ==",
		`guild == “a”`:                    "curly quotation marks",
		`2d6`:                             "put text and dice in quotes",
		`now()`:                           `there is no function "now"`,
		`toJSON(row)`:                     `there is no function "toJSON"`,
		`$env`:                            "there is no column",
		`upper()`:                         "upper needs more",
		`reveal(name)`:                    "the reason",
		`1..1000000000`:                   "limit of 50 million steps",
		`repeat("x", 1e12)`:               "limit of 50 million steps",
		`9 ** 9 ** 9`:                     "limit of 1000 digits",
		`reduce(1..99, #acc + #acc, "x")`: "limit of 50 million steps",
		`reduce(1..999, [#acc], 0)`:       "limit of 100 levels",
		strings.Repeat("1+", 6000) + "1":  "limit of 10000 characters",
	} {
		if got, err := run(f.Scope, text); !strings.Contains(told(err), want) {
			t.Errorf("%.60s: got %q, %s", text, got, told(err))
		}
	}
}

func TestMissByLetterCaseWarns(t *testing.T) {
	for text, warns := range map[string]bool{
		`guild == "thieves"`: true, `guild != "THIEVES"`: true, `guild in ["thieves"]`: true, `guild contains "thie"`: true,
		`"Bob" in roles`: true, `guild == "Watch"`: false, `guild in ["thieves", "Thieves"]`: false,
	} {
		f := newFixture()
		if _, err := run(f.Scope, text); err != nil || len(f.problems.All()) == 1 != warns {
			t.Errorf("%s: got %v, %v", text, f.problems.All(), err)
		}
	}
}

func TestPhrase(t *testing.T) {
	f := newFixture()
	for text, want := range map[string]string{
		`{{ name }} has {{count}}`:        "Ann has 2",
		`\{{ name }}`:                     "{{ name }}",
		`{{ "}}" }}{{ {a: {b: 1}}.a.b }}`: "}}1",
		"é {{ name\n}}":                   "a.md:1:3: this {{ is not closed on its line",
		"é {{ name }} {{ nmae }}":         `a.md:1:17: there is no column`,
	} {
		var got string
		phrase, err := ParsePhrase(text, (&diag.File{Name: "a.md", Text: text}).At(1, 1))
		if err == nil {
			got, err = phrase.Print(f.Scope)
		}
		if got != want && !strings.HasPrefix(told(err), want) {
			t.Errorf("%s: got %q, %s", text, got, told(err))
		}
	}
}

func TestChangeIsTheFewest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfNDistinct(rapid.IntRange(1, 12), 1, 4, rapid.ID).Draw(t, "values")
		amount := rapid.IntRange(1, 300).Draw(t, "amount")
		fewest := map[int]int{0: 0}
		for sum := 1; sum <= amount; sum++ {
			for _, value := range values {
				if n, ok := fewest[sum-value]; ok && (fewest[sum] == 0 || n+1 < fewest[sum]) {
					fewest[sum] = n + 1
				}
			}
		}
		f := newFixture()
		coins := f.derive(t, "each: value in "+strings.ReplaceAll(fmt.Sprint(values), " ", ","))
		got, err := run(f.With("purse", coins), fmt.Sprintf("let c = change(purse, %d); [len(c), sum(c, .value)]", amount))
		if n, possible := fewest[amount]; possible != (err == nil) || possible && got != fmt.Sprintf("%d, %d", n, amount) {
			t.Fatalf("got %s, %v; the fewest is %d", got, err, n)
		}
	})
}

func FuzzExpression(f *testing.F) {
	for _, text := range slices.Sorted(maps.Keys(results)) {
		f.Add(text)
	}
	f.Add("r in roles, n in 1..2 where n > 1")
	s := newFixture().Scope
	s.problems = nil // they would pile up
	f.Fuzz(func(t *testing.T, text string) {
		_, plain := run(s, text)
		_, inPhrase := ParsePhrase(text, diag.Pos{})
		each, inEach := ParseEach(text, diag.Pos{})
		if inEach == nil {
			_, inEach = (&Recipe{Each: each}).Derive(s)
		}
		for _, err := range []error{plain, inPhrase, inEach} {
			if _, explained := errors.AsType[*diag.Problem](err); err != nil && !explained {
				t.Errorf("unexplained: %v", err)
			}
		}
	})
}
