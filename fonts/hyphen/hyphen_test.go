package hyphen

import (
	"flag"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func init() { flag.Set("rapid.seed", "1") }

func TestPoints(t *testing.T) {
	for _, c := range [][2]string{
		{"en", "hy-phen-ation"}, {"en", "project"}, {"en", "knowl-edge"}, {"en-gb", "know-ledge"},
		{"de", "Schiff-fahrts-ge-sell-schaft"}, {"de", "Über-ra-schung"}, {"fr", "che-va-lier"}, {"es", "ca-ba-llero"},
		{"it", "av-ven-tura"}, {"nl", "to-ve-naar"}, {"pl", "przy-goda"}, {"fi", "seik-kai-lu"}, {"el", "θη-σαυ-ρός"},
		{"uk", "при-года"}, {"ru", "сок-ро-ви-ще"}, {"ru", "боль-шой"}, {"tr", "ej-der-ha"},
	} {
		word := strings.ReplaceAll(c[1], "-", "")
		for _, at := range slices.Backward(For(c[0]).Points(word)) {
			word = word[:at] + "-" + word[at:]
		}
		if word != c[1] {
			t.Errorf("%s: got %s, want %s", c[0], word, c[1])
		}
	}
	if For("xx") != nil {
		t.Error("an unknown language has patterns")
	}
}

func TestPointsLieBetweenLetters(t *testing.T) {
	languages := []string{"ru", "tr"}
	tries, _ := fs.ReadDir(files, "patterns")
	for _, trie := range tries {
		languages = append(languages, strings.TrimSuffix(trie.Name(), ".trie"))
	}
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringMatching(`[a-zA-ZäéİẞȺа-яα-ω]{0,20}`).Draw(t, "word")
		for _, language := range languages {
			for _, at := range For(language).Points(word) {
				if !utf8.RuneStart(word[at]) || utf8.RuneCountInString(word[:at]) < 2 || utf8.RuneCountInString(word[at:]) < 2 {
					t.Fatalf("%s divides %q at %d", language, word, at)
				}
			}
		}
	})
}
