// Package kitpress holds only the tests of the project as a whole.
package kitpress

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// pipeline returns the packages in the order in which docs/architecture.md lists them.
func pipeline(t *testing.T) (packages []string) {
	page, err := os.ReadFile("docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range regexp.MustCompile("(?m)^\\| (`.*?) \\|").FindAllStringSubmatch(string(page), -1) {
		packages = append(packages, strings.Split(strings.ReplaceAll(row[1], "`", ""), ", ")...)
	}
	return packages
}

// importsByPackage leaves out tests and what only they use.
func importsByPackage(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || strings.HasPrefix(name, "internal/testenv") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil || file.Name.Name == "main" && path.Dir(name) != "cmd/kitpress" {
			return err
		}
		dir := path.Dir(name)
		imports[dir] = append(imports[dir], "")
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			imports[dir] = append(imports[dir], imported)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}

func TestImportsFollowThePipeline(t *testing.T) {
	order, imports := pipeline(t), importsByPackage(t)
	soleImporter := map[string]string{"github.com/yuin/goldmark": "internal/markdown", "codeberg.org/go-pdf/fpdf": "internal/pdf"}
	for _, listed := range order {
		if imports[listed] == nil {
			t.Errorf("docs/architecture.md lists %s, which does not exist", listed)
		}
	}
	for from, all := range imports {
		place := slices.Index(order, from)
		if place < 0 {
			t.Errorf("docs/architecture.md does not list %s", from)
			continue
		}
		for _, imported := range slices.Compact(slices.Sorted(slices.Values(all))) {
			if own, ok := strings.CutPrefix(imported, "kitpress/"); ok && !slices.Contains(order[:place], own) {
				t.Errorf("%s imports %s, which does not come before it", from, own)
			}
			for library, importer := range soleImporter {
				if strings.HasPrefix(imported, library) && from != importer {
					t.Errorf("%s imports %s, which is for %s alone", from, imported, importer)
				}
			}
		}
	}
}
