// Package browser drives headless Chromium for tests.
package browser

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"kitpress/internal/testenv"
)

// patience is enough for a machine that is busy with other tests.
const patience = 30 * time.Second

// A Tab fails its test when a step fails.
type Tab struct {
	t   *testing.T
	ctx context.Context
}

// Open starts a browser, with further flags, that can reach only 127.0.0.1.
func Open(t *testing.T, flags ...chromedp.ExecAllocatorOption) *Tab {
	t.Helper()
	flags = append(flags, chromedp.ExecPath(testenv.Program(t, "chromium")), chromedp.NoSandbox, chromedp.WindowSize(1400, 900),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:], flags...)...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return &Tab{t, ctx}
}

// Get returns the result of an action.
func Get[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	ctx, stop := context.WithTimeout(tab.ctx, patience)
	defer stop()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		tab.t.Fatal(err)
	}
	return result
}

// Do takes steps in turn.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	Get(tab, chromedp.Steps(steps...))
}

// Text returns the value of a JavaScript expression as text.
func (tab *Tab) Text(expression string) string {
	tab.t.Helper()
	return Get(tab, chromedp.Evaluate[string]("String("+expression+")"))
}

// Await waits until an expression has a value, even on a page that is still to be opened.
func (tab *Tab) Await(expression, want string) {
	tab.t.Helper()
	for end := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		got, err := chromedp.Run(tab.ctx, chromedp.Evaluate[string]("String("+expression+")"))
		if err == nil && got == want {
			return
		}
		if time.Now().After(end) {
			tab.t.Fatalf("%s is %q, want %q (error: %v)", expression, got, want, err)
		}
	}
}

// Keep saves a screenshot in the folder that KITPRESS_TEST_PICTURES names, if any.
func (tab *Tab) Keep(name string) {
	tab.t.Helper()
	if folder := os.Getenv("KITPRESS_TEST_PICTURES"); folder != "" {
		time.Sleep(time.Second)
		if err := os.WriteFile(filepath.Join(folder, name+".png"), Get(tab, chromedp.CaptureScreenshot()), 0o666); err != nil {
			tab.t.Fatal(err)
		}
	}
}
