package starter

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kitpress/content"
	"kitpress/internal/build"
	"kitpress/internal/kit"
	"kitpress/internal/reprint"
	"kitpress/internal/source"
	"kitpress/internal/testenv"
)

func TestKitsAreEmbeddedWholeAndWithoutResults(t *testing.T) {
	onDisk := os.DirFS(filepath.Join(testenv.Checkout(t), "content"))
	fs.WalkDir(onDisk, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			t.Fatal(err)
		}
		if entry.IsDir() || path.Dir(name) == "." || source.Hidden(entry.Name()) {
			return nil
		}
		private := strings.Contains(name, "/out/") || entry.Name() == reprint.File
		if _, err := fs.Stat(content.Files, name); (err == nil) == private {
			t.Errorf("content/%s: embedded is %v; mend the patterns in content/embed.go", name, err == nil)
		}
		return nil
	})
}

func TestStartersAreCleanOnBothPapersInEveryTheme(t *testing.T) {
	for _, name := range []string{"book", "deck", "event"} {
		dir := filepath.Join(t.TempDir(), name)
		files, err := Files(name)
		if err == nil {
			_, err = Write(dir, files)
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, set := range [][]string{nil, {"paper=letter"}, {"theme=scifi"}, {"theme=plain", "paper=letter"}} {
			b := build.Run(build.Request{Input: kit.Input{Path: dir, Set: set}, Strict: true})
			for _, problem := range b.Problems() {
				t.Errorf("%s %v: %v", name, set, problem)
			}
			if len(b.Files) < 3 {
				t.Errorf("%s %v: only %d files", name, set, len(b.Files))
			}
			b.Close()
		}
	}
}

func TestNamesAreUnique(t *testing.T) {
	if names := Names(); len(slices.Compact(slices.Sorted(slices.Values(names)))) != len(names) {
		t.Errorf("one kit hides another: %v", names)
	}
}
