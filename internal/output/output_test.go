package output

import (
	"flag"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/testenv"
)

func init() { flag.Set("rapid.seed", "1") }

func batch(owner, content string, paths ...string) Batch {
	b := Batch{Owner: owner, Supersedes: func(string) bool { return true }}
	for _, path := range paths {
		b.Files = append(b.Files, File{path, []byte(content)})
	}
	return b
}

func mustWrite(t *testing.T, dir string, b Batch) {
	t.Helper()
	if _, err := b.Write(dir); err != nil {
		t.Error(err)
	}
}

// contents returns what is in a folder, but for the ledger.
func contents(dir string) map[string]string {
	files := map[string]string{}
	fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, _ error) error {
		if entry.Type().IsRegular() && filepath.Dir(path) != StateFolder {
			data, _ := os.ReadFile(filepath.Join(dir, path))
			files[path] = string(data)
		}
		return nil
	})
	return files
}

func expect(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	if got := contents(dir); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRemovesOnlyItsOwnStaleResults(t *testing.T) {
	dir := t.TempDir()
	mustWrite(t, dir, batch("other", "theirs", "other.pdf"))
	mustWrite(t, dir, batch("kit", "old", "a.pdf", "packs/roles/gone.pdf", "annotated.pdf"))
	testenv.Write(t, filepath.Join(dir, "annotated.pdf"), "with notes")
	testenv.Write(t, filepath.Join(dir, "mine.pdf"), "mine")
	testenv.Write(t, filepath.Join(dir, stagingFolder, "7"), "left by a killed build")
	mustWrite(t, dir, batch("kit", "new", "a.pdf"))
	expect(t, dir, map[string]string{"a.pdf": "new", "annotated.pdf": "with notes", "mine.pdf": "mine", "other.pdf": "theirs"})
	if _, err := os.Stat(filepath.Join(dir, "packs")); err == nil {
		t.Error("an emptied folder is left")
	}
}

func TestFailureLeavesEarlierResults(t *testing.T) {
	for want, paths := range map[string][]string{
		"cannot write":            {"a.pdf", "folder.pdf"},
		"is one of the sources":   {"a.pdf", "art.png"},
		"share one file":          {"a.pdf", "A.pdf"},
		"not written by kitpress": {"a.pdf", "manifest.json"},
		"would replace it":        {"a.pdf", "credits.txt"},
	} {
		dir := t.TempDir()
		mustWrite(t, dir, batch("kit", "old", "a.pdf", "b.pdf"))
		for _, name := range []string{"folder.pdf/x", "art.png", "manifest.json", "credits.txt"} {
			testenv.Write(t, filepath.Join(dir, name), "mine")
		}
		before := contents(dir)
		b := batch("kit", "new", paths...)
		b.Sources = []string{filepath.Join(dir, "art.png")}
		if _, err := b.Write(dir); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), paths[1]) {
			t.Errorf("got %v, want %q", err, want)
		}
		expect(t, dir, before)
	}
}

func TestDoctoredLedgerReachesNothingOutside(t *testing.T) {
	top := t.TempDir()
	dir, victim := filepath.Join(top, "out"), filepath.Join(top, "thesis.pdf")
	testenv.Write(t, victim, "years of work")
	entry := fmt.Sprintf(`{"owner":"kit","checksum":%d}`, crc32.ChecksumIEEE([]byte("years of work")))
	testenv.Write(t, filepath.Join(dir, ledgerPath), fmt.Sprintf(`{"../thesis.pdf":%s,%q:%[1]s,"up/thesis.pdf":%[1]s}`, entry, victim))
	os.Symlink(top, filepath.Join(dir, "up"))
	mustWrite(t, dir, batch("kit", "new", "a.pdf"))
	if _, err := os.Stat(victim); err != nil {
		t.Error(err)
	}
}

func TestBuildsDoNotMix(t *testing.T) {
	dir := t.TempDir()
	var builds sync.WaitGroup
	for i := range 8 {
		builds.Go(func() { mustWrite(t, dir, batch("kit", fmt.Sprint(i), "a.pdf", "b/c.pdf", fmt.Sprint(i, ".pdf"))) })
	}
	builds.Wait()
	last := contents(dir)["a.pdf"]
	expect(t, dir, map[string]string{"a.pdf": last, "b/c.pdf": last, last + ".pdf": last})
}

func TestSingleFilesDoNotMix(t *testing.T) {
	dir := t.TempDir()
	var builds sync.WaitGroup
	for i := range 8 {
		builds.Go(func() {
			if err := WriteFiles(dir, batch("", fmt.Sprint(i), "a.pdf", "a-booklet.pdf").Files, nil); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	last := contents(dir)["a.pdf"]
	expect(t, dir, map[string]string{"a.pdf": last, "a-booklet.pdf": last})
}

func TestMergedFilesLoseNoBuild(t *testing.T) {
	dir := t.TempDir()
	var builds sync.WaitGroup
	for range 8 {
		builds.Go(func() {
			mustWrite(t, dir, Batch{Merged: func() []File { return []File{{"list", []byte(contents(dir)["list"] + "x")}} }})
		})
	}
	builds.Wait()
	expect(t, dir, map[string]string{"list": "xxxxxxxx"})
}

func TestAResultThatBecameASourceStays(t *testing.T) {
	dir := t.TempDir()
	mustWrite(t, dir, batch("kit", "old", "card.png"))
	b := batch("kit", "new", "a.pdf")
	b.Sources = []string{filepath.Join(dir, "card.png")}
	mustWrite(t, dir, b)
	expect(t, dir, map[string]string{"a.pdf": "new", "card.png": "old"})
}

func TestAKeyMayChangeOnlyItsCase(t *testing.T) {
	dir := t.TempDir()
	mustWrite(t, dir, batch("kit", "same", "odile.pdf"))
	mustWrite(t, dir, batch("kit", "same", "Odile.pdf"))
	expect(t, dir, map[string]string{"Odile.pdf": "same"})
}

func TestWriteFileClearsUp(t *testing.T) {
	dir := t.TempDir()
	testenv.Write(t, filepath.Join(dir, stagingFolder, "0"), "half")
	testenv.Write(t, filepath.Join(dir, lockName), "")
	if err := WriteFile(filepath.Join(dir, "a.pdf"), []byte("whole")); err != nil {
		t.Fatal(err)
	}
	expect(t, dir, map[string]string{"a.pdf": "whole"})
}

func TestSafeName(t *testing.T) {
	for key, want := range map[string]string{
		"Odile Farthing": "Odile Farthing", "../../etc": "etc", "a/b": "a-b", "CON": "_CON",
		"nul.txt": "_nul.txt", "..": "_", "Who? ": "Who-", "東京": "東京", "-rf": "rf",
		strings.Repeat("東", 90): strings.Repeat("東", 33),
	} {
		if got := SafeName(key); got != want {
			t.Errorf("%q: got %q, want %q", key, got, want)
		}
	}
}

func TestAnAccentIsOneNameHoweverItIsStored(t *testing.T) {
	names := Names{}
	if first, second := names.For("Zoé"), names.For("zoe\u0301"); first != "Zoé" || second != "zoe\u0301-2" {
		t.Errorf("got %q and %q", first, second)
	}
}

func TestNamesDiffer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names, seen := Names{}, map[string]bool{}
		for _, key := range rapid.SliceOf(rapid.StringMatching(`[aA/.2-]{0,3}`)).Draw(t, "keys") {
			name := names.For(key)
			if seen[strings.ToLower(name)] || !filepath.IsLocal(name) || filepath.Base(name) != name {
				t.Fatalf("%q is named %q", key, name)
			}
			seen[strings.ToLower(name)] = true
		}
	})
}
