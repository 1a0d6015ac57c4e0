package output

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// longestName, in bytes, leaves room for two keys in a name of 255.
const longestName = 100

// devicePattern matches the names that Windows keeps for devices, with any ending.
var devicePattern = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\.|$)`)

// SafeName returns a key as a file's or folder's name that every system takes.
func SafeName(key string) string {
	name := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) || !unicode.IsGraphic(r) {
			return '-'
		}
		return r
	}, key)
	if len(name) > longestName {
		name = strings.ToValidUTF8(name[:longestName], "")
	}
	name = strings.TrimLeft(strings.TrimRight(name, ". "), ".- ")
	if name == "" || devicePattern.MatchString(name) {
		return "_" + name
	}
	return name
}

// Folded returns the same text for all names that some system takes for one file.
func Folded(name string) string {
	return strings.ToLower(strings.ToUpper(norm.NFC.String(name)))
}

// Names hands out safe names that differ from each other.
type Names map[string]int

// For returns a key's safe name, with a number if that is taken.
func (n Names) For(key string) string {
	base := SafeName(key)
	name := base
	for n[Folded(name)] > 0 {
		n[Folded(base)]++
		name = base + "-" + strconv.Itoa(n[Folded(base)])
	}
	n[Folded(name)] = 1
	return name
}

// IsPDF reports whether an -o names one PDF, and not a folder.
func IsPDF(out string) bool { return strings.EqualFold(filepath.Ext(out), ".pdf") }
