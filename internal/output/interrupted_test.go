package output

import (
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Between these, a file is removed with its folder, two are replaced, and one is added in a new folder.
var (
	earlierBatch = batch("kit", "old", SealPath, "a.pdf", "b/c.pdf", "gone/d.pdf")
	laterBatch   = batch("kit", "new", SealPath, "a.pdf", "b/c.pdf", "added/e.pdf")
	renamed      = []string{SealPath, "gone/d.pdf", "a.pdf", "b/c.pdf", "added/e.pdf", SealPath, ledgerPath}
)

// beforeRename calls event before the rename of that number, from 0, which fails if event does.
func beforeRename(t *testing.T, step int, event func() error) {
	t.Cleanup(func() { rename = (*os.Root).Rename })
	rename = func(root *os.Root, from, to string) error {
		if step--; step == -1 {
			if err := event(); err != nil {
				return err
			}
		}
		return root.Rename(from, to)
	}
}

func TestAFileHeldOpenIsNamedAndNothingChanges(t *testing.T) {
	for step, name := range renamed {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			mustWrite(t, dir, earlierBatch)
			before := contents(dir)
			beforeRename(t, step, func() error { return errors.New("it is being used by another process") })
			if _, err := laterBatch.Write(dir); err == nil || !strings.Contains(err.Error(), "cannot replace "+filepath.Join(dir, name)) {
				t.Errorf("got %v", err)
			}
			expect(t, dir, before)
			if seal, err := os.ReadFile(filepath.Join(dir, SealPath)); string(seal) != "old" {
				t.Errorf("the seal is %q: %v", seal, err)
			}
			if _, err := os.Stat(filepath.Join(dir, "added")); err == nil {
				t.Error("an empty folder is left")
			}
		})
	}
}

// signalled writes the later batch in a process that sends itself a signal before one of its renames.
func signalled(t *testing.T, signal os.Signal, check func(dir string, exit error)) {
	if dir := os.Getenv("SIGNALLED_FOLDER"); dir != "" {
		step, _ := strconv.Atoi(os.Getenv("SIGNALLED_STEP"))
		self, _ := os.FindProcess(os.Getpid())
		beforeRename(t, step, func() error { return self.Signal(signal) })
		mustWrite(t, dir, laterBatch)
		return
	}
	for step := range renamed {
		dir := t.TempDir()
		mustWrite(t, dir, earlierBatch)
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "SIGNALLED_FOLDER="+dir, "SIGNALLED_STEP="+strconv.Itoa(step))
		check(dir, child.Run())
	}
}

func TestTheNextBuildClearsUpAfterAKill(t *testing.T) {
	signalled(t, os.Kill, func(dir string, exit error) {
		left := contents(dir)
		if _, locked := left[lockName]; exit == nil || !locked {
			t.Fatalf("the process was not killed while it wrote: %v", exit)
		}
		for _, name := range []string{"a.pdf", "b/c.pdf"} {
			if left[name] != "old" && left[name] != "new" {
				t.Errorf("%s holds %q", name, left[name])
			}
		}
		if seal, err := os.ReadFile(filepath.Join(dir, SealPath)); err == nil {
			delete(left, lockName)
			maps.DeleteFunc(left, func(name, _ string) bool { return strings.HasPrefix(name, stagingFolder) })
			if len(left) != 3 || slices.ContainsFunc(slices.Collect(maps.Values(left)), func(text string) bool { return text != string(seal) }) {
				t.Errorf("the %s seal vouches for %v", seal, left)
			}
		}
		mustWrite(t, dir, batch("kit", "next", "f.pdf"))
		expect(t, dir, map[string]string{"f.pdf": "next"})
		if entries, _ := os.ReadDir(dir); len(entries) != 2 {
			t.Errorf("the folder holds %v", entries)
		}
	})
}

func TestCtrlCLeavesOneWholeSet(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot send itself Ctrl-C")
	}
	signalled(t, os.Interrupt, func(dir string, _ error) {
		left := contents(dir)
		maps.DeleteFunc(left, func(name, _ string) bool { return strings.HasPrefix(name, ".") })
		if want := map[string]string{"a.pdf": "new", "b/c.pdf": "new", "added/e.pdf": "new"}; !maps.Equal(left, want) {
			t.Errorf("got %v, want %v", left, want)
		}
	})
}
