package hyphen

import (
	"slices"
	"strings"
)

// syllableRules serve languages whose spelling shows their syllables, and whose
// patterns have no permissive licence. Each says whether a word may be divided
// before the letter at an index.
var syllableRules = map[string]func(letters []rune, at int) bool{"tr": turkish, "ru": russian}

// In Turkish a syllable starts with the one consonant before its vowel.
func turkish(letters []rune, at int) bool {
	vowel := func(r rune) bool { return strings.ContainsRune("aeıioöuüâîû", r) }
	return !vowel(letters[at]) && vowel(letters[at+1]) && slices.ContainsFunc(letters[:at], vowel)
}

// In Russian both parts need a vowel, a consonant keeps to the vowel after it,
// and й, ь and ъ keep to the letter before them. Of the breaks that this allows
// in a row of consonants, the one after the first is taken, or between twins.
func russian(letters []rune, at int) bool {
	vowel := func(r rune) bool { return strings.ContainsRune("аеёиоуыэюя", r) }
	sign := func(r rune) bool { return r == 'й' || r == 'ь' || r == 'ъ' }
	before, after := letters[at-1], letters[at]
	switch {
	case !slices.ContainsFunc(letters[:at], vowel) || !slices.ContainsFunc(letters[at:], vowel) || sign(after):
		return false
	case vowel(after):
		return vowel(before) && len(letters)-at > 3 || before == 'ъ'
	case sign(letters[at+1]):
		return false
	case sign(before) || before == after:
		return true
	case vowel(before):
		return vowel(letters[at+1])
	}
	return vowel(letters[at-2]) && after != letters[at+1]
}
