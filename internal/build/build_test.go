package build

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/testenv"
)

// files are a kit's, by name.
type files map[string]string

func (f files) with(more files) files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func (f files) writeTo(t testing.TB, dir string) {
	t.Helper()
	for name, text := range f {
		testenv.Write(t, filepath.Join(dir, name), text)
	}
}

// built lays out a kit in a folder that is removed after the test.
func built(t *testing.T, kitFiles files) *Build {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "game")
	kitFiles.writeTo(t, dir)
	b := Run(Request{Input: kit.Input{Path: dir}})
	t.Cleanup(b.Close)
	return b
}

func printed(b *Build) string {
	var text strings.Builder
	diag.Print(&text, b.Problems(), false)
	return text.String()
}

func TestASlotIsNotFilledTwiceUnderTwoSpellings(t *testing.T) {
	b := built(t, intrigue.with(item("template: card; title: One; Title: Other", "Text")))
	wantError(t, b, `"Title" is given twice; it is also on line 3`)
}
