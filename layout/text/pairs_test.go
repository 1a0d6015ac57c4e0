package text

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"kitpress/layout/style"
)

func TestWordsFromPairsAreAsShaped(t *testing.T) {
	const common = "aefijlrtyTVAW1.,-:'"
	random := rand.New(rand.NewPCG(1, 2))
	var words []string
	for _, a := range common {
		for _, b := range common {
			for _, c := range common {
				words = append(words, string([]rune{a, b, c}))
			}
		}
	}
	for range 3000 {
		word := make([]byte, 3+random.IntN(6))
		for i := range word {
			if word[i] = byte('!' + random.IntN('~'-' ')); random.IntN(2) == 0 {
				word[i] = common[random.IntN(len(common))]
			}
		}
		words = append(words, string(word))
	}
	library := NewLibrary(nil)
	for _, family := range pairwiseFamilies {
		for figures, language := range map[style.Figures]string{style.Lining: "en", style.Tabular: "nl", style.OldStyle: "tr"} {
			h, made := library.hand(&style.Text{Family: family, Figures: figures}, language, false), 0
			for _, word := range words {
				if got := h.fromPairs(word); got != nil {
					made++
					if want := h.shape(word, h.face, false); !reflect.DeepEqual(got.Word, want.Word) || got.width != want.width || got.overhang != want.overhang {
						t.Fatalf("%s, %s: got %v, want %v", family, language, got.Word, want.Word)
					}
				}
			}
			if made < len(words)/2 {
				t.Errorf("%s, %s: only %d of %d words came from pairs", family, language, made, len(words))
			}
		}
	}
}
