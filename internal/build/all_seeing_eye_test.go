package build

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"
)

// The rules, typed apart from the kit: the two qualities that must be 12, Life Points and Astral Energy.
var eyeClasses = map[string]struct {
	needs        []int
	life, astral int
}{
	"Adventurer": {nil, 30, 0}, "Warrior": {[]int{0, 4}, 30, 0}, "Magician": {[]int{1, 2}, 20, 30},
	"Elf": {[]int{1, 3}, 25, 25}, "Dwarf": {[]int{3, 4}, 35, 0},
}

// A hero is two rows of the game master's summary.
type hero struct {
	class                                                         string
	qualities                                                     [5]int
	life, astral, attack, defence, protection, silver, load, most int
}

func heroesOf(t *testing.T, b *Build) map[string]*hero {
	t.Helper()
	if problems := printed(b); problems != "" {
		t.Fatal(problems)
	}
	heroes := map[string]*hero{}
	for line := range strings.Lines(linesOf(b, "party-summary")) {
		name, rest, _ := strings.Cut(line, "|")
		var err error
		switch figures, h := strings.ReplaceAll(rest, "|", " "), heroes[name]; strings.Count(line, "|") {
		case 6:
			h = &hero{}
			heroes[name] = h
			_, err = fmt.Sscan(figures, &h.class, &h.qualities[0], &h.qualities[1], &h.qualities[2], &h.qualities[3], &h.qualities[4])
		case 8:
			_, err = fmt.Sscan(figures, &h.life, &h.astral, &h.attack, &h.defence, &h.protection, &h.silver, &h.load, &h.most)
		}
		if err != nil {
			t.Fatalf("%q: %v", line, err)
		}
	}
	return heroes
}

// check returns the point that Agility adds or takes. The hero wears clothes, and armour with this penalty.
func (h *hero) check(t *testing.T, name string, penalty int) (adjustment int) {
	t.Helper()
	class, ones := eyeClasses[h.class], 0
	for _, score := range h.qualities {
		if score == 8 {
			ones++
		} else if score < 8 || score > 13 {
			t.Errorf("%s has a quality of %d", name, score)
		}
	}
	if ones >= 3 {
		t.Errorf("%s should have been rolled again: %v", name, h.qualities)
	}
	for _, quality := range class.needs {
		if h.qualities[quality] < 12 {
			t.Errorf("%s cannot be a %s with %v", name, h.class, h.qualities)
		}
	}
	if agility := h.qualities[3] - penalty; agility >= 13 {
		adjustment = 1
	} else if agility <= 8 {
		adjustment = -1
	}
	if got := [2]int{h.attack - 10, h.defence - 8}; got != [2]int{adjustment, 0} && got != [2]int{0, adjustment} {
		t.Errorf("%s has Attack and Defence adjusted by %v, want %d on one", name, got, adjustment)
	}
	if h.life != class.life || h.astral != class.astral || h.most != 100*h.qualities[4] {
		t.Errorf("%s: %+v", name, *h)
	}
	return adjustment
}

func TestEyePartyHasEveryClassAndMatchesItsSheets(t *testing.T) {
	t.Parallel()
	b := built(t, example(t, "all-seeing-eye"))
	missing, sheets := maps.Clone(eyeClasses), linesOf(b, "party-sheets")
	for name, h := range heroesOf(t, b) {
		h.check(t, name, 0)
		delete(missing, h.class)
		_, sheet, _ := strings.Cut(sheets, "Name: "+name)
		sheet, _, _ = strings.Cut(sheet, "Name: ")
		q := h.qualities
		for _, want := range []string{
			fmt.Sprintf("Courage: %d\nIntelligence: %d\nCharisma: %d\nAgility: %d\nStrength: %d\n", q[0], q[1], q[2], q[3], q[4]),
			fmt.Sprintf("10: %d\nDefence starts at 8: %d\n", h.attack, h.defence), fmt.Sprintf("Silver: %d\n", h.silver),
		} {
			if !strings.Contains(sheet, want) {
				t.Errorf("the sheet of %s lacks %q", name, want)
			}
		}
	}
	if len(missing) > 0 {
		t.Errorf("the party lacks %v", missing)
	}
}

func TestEyeRollsObeyTheRules(t *testing.T) {
	t.Parallel()
	const crowd = 400 // so that several first rolls have three 1s
	classes := []string{"Adventurer", "Adventurer", "Adventurer", "Adventurer", "Warrior", "Magician", "Elf", "Dwarf"}
	party := "name,player,class,favours,arms,gear,notes\n"
	for i := range crowd {
		party += fmt.Sprintf("%d,,%s,%s,Spear,%s,None\n", i, classes[i%8], []string{"Attack", "Defence"}[i/8%2], []string{"Clothes", "Clothes; Chainmail shirt"}[i/200])
	}
	kit := example(t, "all-seeing-eye").with(files{"data/party.csv": party})
	delete(kit, "party-sheets.md")
	heroes, adjustments := heroesOf(t, built(t, kit)), map[int]int{}
	for name, h := range heroes {
		i, _ := strconv.Atoi(name)
		armoured := i / 200
		adjustments[h.check(t, name, armoured)]++
		if purse := h.silver + 20; purse < 70 || purse > 120 || purse%10 != 0 || h.load != 80+h.silver || h.protection != 1+3*armoured {
			t.Errorf("%s: %+v", name, *h)
		}
	}
	if len(heroes) != crowd || len(adjustments) != 3 {
		t.Errorf("%d heroes, with the adjustments %v", len(heroes), adjustments)
	}
}

func TestSheetsOfTheExamplesFitOnePage(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"all-seeing-eye", "wizards-miscellany"} {
		for _, settings := range []string{"theme: fantasy\npaper: letter", "theme: scifi", "theme: plain"} {
			b := built(t, example(t, name, [3]string{"kit.yaml", "theme: fantasy", settings}))
			if problems := printed(b); problems != "" {
				t.Fatalf("%s with %s: %s", name, settings, problems)
			}
			for _, run := range b.Runs {
				for _, thing := range run.Things {
					if strings.Contains(run.Item.Name, "sheet") && len(thing.Book.Pages) != 1 {
						t.Errorf("%s with %s: %s has %d pages", name, settings, run.Item.Name, len(thing.Book.Pages))
					}
				}
			}
		}
	}
}
