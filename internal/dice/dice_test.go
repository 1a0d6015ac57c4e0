package dice

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/big"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/testenv"
)

func init() { flag.Set("rapid.seed", "1") }

func oddsOf(t interface{ Fatal(...any) }, text string) *Odds {
	roll, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	odds, err := roll.Odds()
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

func TestOddsAgreeWithIcepool(t *testing.T) {
	content, _ := os.ReadFile(testenv.Shared(t, "data/odds.json"))
	var known map[string]map[string]string
	if err := json.Unmarshal(content, &known); err != nil || len(known) == 0 {
		t.Fatal(err)
	}
	for text, want := range known {
		odds, got := oddsOf(t, text), map[string]string{}
		for _, outcome := range odds.Outcomes {
			got[fmt.Sprint(outcome.Value)] = fmt.Sprint(outcome.Ways, "/", odds.Total)
		}
		if !maps.Equal(got, want) {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"+1D3x2": "(1d3*2)", "1D": "1d6", "3d+2": "(3d6+2)", "W6": "1d6", "2w20": "2d20", "d%": "1d100", "D00": "1d100", "4DF": "4dF",
		"−1D3": "(0-1d3)", "1 + 2d6 × 10": "(1+(2d6*10))", "4d6k3": "4d6kh3", "4d6dl": "4d6kh3", "2d20kl": "2d20kl1", "3d6dh1": "3d6kl2",
		"２Ｄ６": "2d6", "d666": "1d666", " ( d6 – 1 ) ": "(1d6-1)",
	} {
		if roll, err := Parse(text); err != nil || roll.String() != want {
			t.Errorf("%s: got %v, %v", text, roll, err)
		}
	}
}

func TestMistakesAndLimits(t *testing.T) {
	for text, want := range map[string]string{
		"": "stops too soon", "d": "stops too soon", "2d6+": "stops too soon", "(d6": "stops too soon", "2d6!": `"!" is not understood`,
		"2 6": `"6" is not understood`, "d0": "from 1 side", "2d6kh3": "more dice than it rolls", "600d6+600d6": "limit of 1000",
		"99999999999999999999d6": "limit of 1000", "d9999999": "limit of 1000000", "d1000000*d1000000*d1000000*d1000000": "could come to more",
		strings.Repeat("(", 999): "limit of 200", "1000d1000": "limit of 30000000", "1000d1000kh500": "limit of 30000000",
	} {
		roll, err := Parse(text)
		if err == nil {
			_, err = roll.Odds()
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v", text, err)
		}
	}
}

func TestKeptDiceAgreeWithCountingEveryThrow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count, sides := rapid.IntRange(1, 4).Draw(t, "count"), rapid.IntRange(1, 6).Draw(t, "sides")
		kept, end := rapid.IntRange(0, count).Draw(t, "kept"), rapid.SampledFrom([]string{"h", "l"}).Draw(t, "end")
		odds := oddsOf(t, fmt.Sprintf("%dd%dk%s%d", count, sides, end, kept))
		want, got := map[int64]int64{}, map[int64]int64{}
		for throw := range new(big.Int).Exp(big.NewInt(int64(sides)), big.NewInt(int64(count)), nil).Int64() {
			faces := make([]int64, count)
			for i := range faces {
				faces[i], throw = throw%int64(sides)+1, throw/int64(sides)
			}
			if slices.Sort(faces); end == "h" {
				slices.Reverse(faces)
			}
			var sum int64
			for _, face := range faces[:kept] {
				sum += face
			}
			want[sum]++
		}
		for _, outcome := range odds.Outcomes {
			got[outcome.Value] = outcome.Ways.Int64()
		}
		if !maps.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestChance(t *testing.T) {
	for text, want := range map[string]string{
		"2d6 < 7": "5/12 41.7%", "2d6≥7": "7/12 58.3%", "d6 = 6": "1/6 16.7%", "d6 != 6": "5/6 83.3%", "d20 > d20": "19/40 47.5%",
		"d66 <= 21": "7/36 19.4%", "5d6 == 30": "1/7776 <0.1%", "5d6 < 30": "7775/7776 >99.9%", "d6 > 6": "0/1 0.0%",
	} {
		if chance, _, err := Chance(text); err != nil || fmt.Sprint(chance, " ", Percent(chance)) != want {
			t.Errorf("%s: got %v, %v", text, chance, err)
		}
	}
	if _, _, err := Chance("2d6"); !strings.Contains(fmt.Sprint(err), "which results count") {
		t.Errorf("without a comparison: %v", err)
	}
}

func TestThrowsFollowTheOdds(t *testing.T) {
	const throws = 20_000
	for _, text := range []string{"4d6kh3", "d66", "4dF", "2d8kl1-d3x2"} {
		roll, _ := Parse(text)
		odds, seen := oddsOf(t, text), map[int64]float64{}
		for i := range throws {
			seen[NewCup(text, fmt.Sprint(i)).Throw(roll)]++
		}
		for _, outcome := range odds.Outcomes {
			chance, _ := odds.Chance(Range{{outcome.Value, outcome.Value}}).Float64()
			if off := seen[outcome.Value] - chance*throws; off*off > 16*chance*throws { // four standard deviations
				t.Errorf("%s gives %d %v times, not about %.0f", text, outcome.Value, seen[outcome.Value], chance*throws)
			}
		}
	}
}

func TestThrowsAreTheSameInEveryVersion(t *testing.T) {
	if got := NewCup("1", "heroes").ThrowIn("d1000000 d1000000"); got != "359811 254604" {
		t.Errorf("got %s: printed characters would change", got)
	}
}

func TestThrowIn(t *testing.T) {
	for text, want := range map[string]string{
		"+2D1x2 eyes, -1D1 toes": "+4 eyes, -1 toes", "3d1 + 1 days - 2d1-1 nights": "4 days - 1 nights", "2d1 × 2,500 gp, 5d1%": "5000 gp, 5%",
		"a 3D map of Rd6, d20s and 2d1 xylophones": "a 3D map of Rd6, d20s and 2 xylophones", "9999d6": "9999d6",
	} {
		if got := NewCup().ThrowIn(text); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestRanges(t *testing.T) {
	for text, want := range map[string]Range{
		"7": {{7, 7}}, "01–05": {{1, 5}}, "99–00": {{99, 100}}, "00": {{100, 100}}, "00-09": {{0, 9}}, "9-0": {{9, 10}}, "1 - 3": {{1, 3}}, "1--3": {{1, 3}},
		"10+": {{10, Open}}, "6-": {{-Open, 6}}, "-2": {{-Open, 2}}, "3 or less": {{-Open, 3}}, "<3": {{-Open, 2}}, "≥ 12": {{12, Open}},
		"11,12": {{11, 11}, {12, 12}}, "1 or 2": {{1, 1}, {2, 2}}, "1-3, 5": {{1, 3}, {5, 5}}, "2 to 4": {{2, 4}}, "１〜３": {{1, 3}}, "4.": {{4, 4}}, "—": nil,
	} {
		if got, ok := ParseRange(text, false); !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, %v", text, []Span(got), ok)
		}
	}
	for text, want := range map[string]Span{"−2": {-2, -2}, "-4 to -2": {-4, -2}, "−4–−2": {-4, -2}, "+1": {1, 1}, "-2 or less": {-Open, -2}} {
		if got, ok := ParseRange(text, true); !ok || got[0] != want {
			t.Errorf("%q: got %v, %v", text, []Span(got), ok)
		}
	}
	for _, text := range []string{"", "Rain", "5-2", "1 2", "2d6", "3 days"} {
		if got, ok := ParseRange(text, false); ok {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}

func FuzzDice(f *testing.F) {
	for _, seed := range []string{"(4d6kh3+1D)x-2", "d66 <= 4dF", "01–05, 10+", "0d6", "d% or less"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		NewCup().ThrowIn(text)
		if chance, _, err := Chance(text); err == nil && (chance.Sign() < 0 || chance.Cmp(big.NewRat(1, 1)) > 0) {
			t.Errorf("the chance is %v", chance)
		}
		spans, _ := ParseRange(text, len(text)%2 == 0)
		if slices.ContainsFunc(spans, func(s Span) bool { return s.From > s.To }) {
			t.Errorf("%v runs backwards", spans)
		}
		if roll, err := Parse(text); err == nil {
			result := NewCup(text).Throw(roll)
			if odds, err := roll.Odds(); err == nil && len(odds.Within(Span{result, result})) != 1 {
				t.Errorf("%d is thrown, but has no odds", result)
			}
		}
	})
}
