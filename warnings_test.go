package kitpress

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualListsEachWarning(t *testing.T) {
	manual, err := os.ReadFile("docs/warnings.md")
	if err != nil {
		t.Fatal(err)
	}
	warning, found := regexp.MustCompile(`(?:Warnf\(|Flawf\(|flaw\(|\.ID = diag\.Warning)[^"\n]*"([a-z-]+)"`), 0
	err = filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		code, err := os.ReadFile(path)
		for _, match := range warning.FindAllStringSubmatch(string(code), -1) {
			found++
			if !strings.Contains(string(manual), "`"+match[1]+"`") {
				t.Errorf("docs/warnings.md lacks %s, of %s", match[1], path)
			}
		}
		return err
	})
	if err != nil || found == 0 {
		t.Fatalf("found %d warnings: %v", found, err)
	}
}
