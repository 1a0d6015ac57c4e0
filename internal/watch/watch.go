// Package watch builds again whenever a source is saved.
package watch

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"kitpress/internal/art"
	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/source"
)

// settle is long enough for an editor to empty a file and fill it again, or to
// move a new one into its place.
const settle = 25 * time.Millisecond

// Run calls build at once and after each save, until ctx ends. build returns
// the paths of the files that it read.
func Run(ctx context.Context, inputs []kit.Input, build func() (sources []string)) error {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return cannotWatch("files", err)
	}
	defer notifier.Close()
	w := watcher{Watcher: notifier, sources: map[string]bool{}}
	for _, input := range inputs {
		dir, whole, err := input.Folder()
		if err != nil {
			return err
		}
		w.folders = append(w.folders, dir)
		if whole {
			w.trees = append(w.trees, dir)
		} else { // a lone file may lie in a home folder, with a million others below it
			w.trees = append(w.trees, filepath.Join(dir, art.Folder), filepath.Join(dir, "fonts"), filepath.Join(dir, "templates"))
		}
	}
	for {
		// Before the build, so that nothing saved during it is missed.
		if err := w.follow(); err != nil {
			return err
		}
		for _, name := range build() {
			w.sources[name] = true
			if dir := filepath.Dir(name); !slices.Contains(w.folders, dir) {
				w.folders = append(w.folders, dir)
			}
		}
		if err := w.follow(); err != nil || !w.awaitSave(ctx) {
			return err
		}
	}
}

type watcher struct {
	*fsnotify.Watcher
	folders []string
	trees   []string // folders with all those in them
	sources map[string]bool
}

func (w *watcher) follow() error {
	folders := slices.Clone(w.folders)
	for _, tree := range w.trees {
		filepath.WalkDir(tree, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() { // the build reports what cannot be read
				return nil
			}
			if name != tree && (isHidden(name) || isResults(name)) {
				return fs.SkipDir
			}
			folders = append(folders, name)
			return nil
		})
	}
	for _, folder := range folders {
		if err := w.Add(folder); err != nil && !os.IsNotExist(err) && !os.IsPermission(err) {
			return cannotWatch(folder, err)
		}
	}
	return nil
}

// awaitSave returns false if ctx ends first.
func (w *watcher) awaitSave(ctx context.Context) bool {
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return false
		case <-settled:
			return true
		case <-w.Errors: // events were lost, and a save may be among them
			settled = time.After(settle)
		case event := <-w.Events:
			if w.matters(event) {
				settled = time.After(settle)
			}
		}
	}
}

func (w *watcher) matters(event fsnotify.Event) bool {
	name := event.Name
	switch {
	case event.Op == fsnotify.Chmod:
		return false
	case w.sources[name]:
		return true
	case isHidden(name) || isResults(name):
		return false
	}
	info, err := os.Stat(name)
	if err == nil && info.IsDir() || err != nil && source.Ext(name) == "" {
		return event.Op != fsnotify.Write
	}
	if printed, _ := os.Stdout.Stat(); os.SameFile(info, printed) { // as in --watch --json > outcome.json
		return false
	}
	return kit.IsMarkdown(name) || data.Readable(name) || art.IsPicture(name) || slices.Contains(strings.Split(filepath.ToSlash(name), "/"), "fonts")
}

// isHidden also covers the lock files of editors and of Excel.
func isHidden(name string) bool { return strings.ContainsAny(filepath.Base(name)[:1], ".~") }

func isResults(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, output.StateFolder))
	return err == nil
}

func cannotWatch(what string, err error) error {
	return diag.Errorf(diag.Pos{}, "cannot watch %s for changes: %v", what, err).Hintf("close other programs that watch many files, and try again")
}
