// Package licenses gathers the notices that must go with each copy of the program.
package licenses

import (
	_ "embed"
	"io/fs"
	"strings"

	"kitpress/fonts"
	"kitpress/fonts/icons"
	"kitpress/internal/art"
	"kitpress/internal/source"
)

// Code holds the notices of Go and of the modules that are linked in.
//
//go:generate go run ../../cmd/release -notices
//go:embed code.txt
var Code string

// Text returns all notices.
func Text() string {
	text := "kitpress is under the MIT licence. It holds the following works of others.\n"
	text += Section("Icons", icons.License+"\n"+art.Credit(icons.Names()))
	files, _ := fs.Glob(fonts.Licenses(), "licenses/*")
	for _, file := range files {
		notice, _ := fs.ReadFile(fonts.Licenses(), file) // embedded
		text += Section("Fonts and patterns: "+source.Stem(file), string(notice))
	}
	return text + Code
}

// Section returns a notice under a heading.
func Section(title, notice string) string {
	rule := strings.Repeat("=", 78)
	return "\n" + rule + "\n" + title + "\n" + rule + "\n\n" + strings.Trim(strings.ReplaceAll(notice, "\r\n", "\n"), "\n") + "\n"
}
