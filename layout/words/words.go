// Package words holds the few words that kitpress itself prints, in each language.
package words

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"
)

// The file has a column for each language and a row for each word.
//
//go:embed words.tsv
var file string

var languages = sync.OnceValue(func() map[string]Words {
	rows := strings.Split(strings.TrimSuffix(file, "\n"), "\n")
	names := strings.Split(rows[0], "\t")[1:]
	all := make(map[string]Words, len(names))
	for _, name := range names {
		all[name] = make(Words, len(rows))
	}
	for _, row := range rows[1:] {
		cells := strings.Split(row, "\t")
		for i, name := range names {
			all[name][cells[0]] = cells[i+1]
		}
	}
	return all
})

// Words gives each word by its key: contents, index, page, chapter, table,
// continued, of, missing_image, note, example, secret, roll, roll_again, odds.
// In page_n, chapter_n,
// table_n and reference, # stands for a number. It must not be changed.
type Words map[string]string

// For returns the words of a BCP 47 language, or the English ones.
func For(language string) Words {
	if found, ok := languages()[base(language)]; ok {
		return found
	}
	return languages()["en"]
}

// Numbered returns the words under key with n in its place: "page 12".
func (w Words) Numbered(key, n string) string { return strings.Replace(w[key], "#", n, 1) }

// Chapter returns a chapter's label, with the number spelt out if the language does
// so for all the book's chapters.
func (w Words) Chapter(n, all int) string {
	if spelt := strings.Fields(w["numbers"]); 1 <= n && max(n, all) <= len(spelt) {
		return w.Numbered("chapter_n", spelt[n-1])
	}
	return w.Numbered("chapter_n", strconv.Itoa(n))
}

func base(language string) string {
	language, _, _ = strings.Cut(strings.ReplaceAll(strings.ToLower(language), "_", "-"), "-")
	if language == "no" || language == "nn" {
		return "nb"
	}
	return language
}

// RightToLeft reports whether a language's lines and columns run from right to left.
func RightToLeft(language string) bool {
	switch base(language) {
	case "ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi":
		return true
	}
	return false
}
