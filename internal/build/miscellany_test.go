package build

import (
	"strings"
	"testing"
)

func miscellany(t *testing.T, memorisation string, edits ...[3]string) *Build {
	t.Helper()
	return built(t, example(t, "wizards-miscellany", append(edits, [3]string{"kit.yaml", "memorisation: slots", "memorisation: " + memorisation})...))
}

func TestMiscellanyPrintsOneMemorisationRule(t *testing.T) {
	t.Parallel()
	// By option and item. The last of the book's passages is in its index.
	only := map[string]map[string][]string{
		"slots": {
			"miscellany":    {"Casting a stored spell needs no roll", "Spell slots: 26", "Made by 2 4 Made by 4 3 Made by 6 2 Made by 8 or more 1", "each slot takes 6 minutes", "hurrying,"},
			"wizard-sheets": {"Minutes 55"},
			"spell-cards":   {"Slots 2", "Borrowed at −10"},
		},
		"recall": {
			"miscellany":    {"for 48 hours", "needs 11 or less", "knows 15 or more spells", "fading spells,"},
			"wizard-sheets": {"Last cast"},
			"spell-cards":   {"Recall at skill −8"},
		},
		"none": {"miscellany": {"simply knows it"}},
	}
	for chosen := range only {
		b := miscellany(t, chosen)
		if problems := printed(b); problems != "" {
			t.Fatal(problems)
		}
		for option, items := range only {
			for item, passages := range items {
				text := strings.ToLower(wordsOf(b, item))
				for _, passage := range passages {
					if found := strings.Contains(text, strings.ToLower(passage)); found != (option == chosen) {
						t.Errorf("with %s, %s has %q: %v", chosen, item, passage, found)
					}
				}
			}
		}
	}
	if problems := printed(miscellany(t, "slot")); !strings.Contains(problems, `"slots"`) {
		t.Errorf("a misspelt option gives:\n%s", problems)
	}
}

func TestMiscellanyWorksOutDerivedValues(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		attributes string
		want       []string
	}{
		{"9,12,21,10", []string{"ST 9 DX 12 IQ 21 HT 10 Speed 5.5 Move 5 Dodge 5", "Spell slots: 26", "ST 30, DX 13, IQ 12 and HT 20 (Speed 8.25, Move 8, Dodge 8)",
			"Engineer/TL3 (Pumps)-18; Engineer/TL4 (Pumps)-16", "Reputation (among students) -2"}},
		{"9,14,18,13", []string{"Speed 6.75 Move 6 Dodge 6", "Spell slots: 23"}},
	} {
		b := miscellany(t, "slots", [3]string{"data/people.csv", "9,12,21,10", c.attributes})
		text := strings.ToLower(wordsOf(b, "miscellany") + linesOf(b, "miscellany"))
		for _, want := range c.want {
			if !strings.Contains(text, strings.ToLower(want)) {
				t.Errorf("with %s the book lacks %q", c.attributes, want)
			}
		}
	}
	if problems := printed(miscellany(t, "slots", [3]string{"data/people.csv", "2x Small Lantern", "13x Small Lantern"})); !strings.Contains(problems, "cannot store more") {
		t.Errorf("15 spells in 14 slots give:\n%s", problems)
	}
}
