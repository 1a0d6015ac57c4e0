package words

import (
	"strings"
	"testing"
)

func TestEveryLanguageHasEveryWord(t *testing.T) {
	for name, words := range languages() {
		for key, english := range For("en") {
			if key != "numbers" && (words[key] == "" || strings.Count(words[key], "#") != strings.Count(english, "#")) {
				t.Errorf("%s has %q for %q", name, words[key], english)
			}
		}
	}
}

func TestChapter(t *testing.T) {
	for language, want := range map[string]string{"en-GB": "Chapter Four", "de_AT": "Kapitel 4", "no": "Kapittel 4", "ja": "第4章", "tlh": "Chapter Four"} {
		if got := For(language).Chapter(4, 9); got != want {
			t.Errorf("%s: got %q, want %q", language, got, want)
		}
	}
}
