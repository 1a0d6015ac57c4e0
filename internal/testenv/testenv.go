// Package testenv finds what some tests need beyond Go. Where it is missing
// they are skipped, except in CI, which must run them all.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// InCI reports whether nothing may be skipped. .ci/run sets the variable.
func InCI() bool { return os.Getenv("KITPRESS_TEST_ALL") != "" }

// Missing skips the test for want of something, or fails it in CI.
func Missing(t testing.TB, what string) {
	t.Helper()
	if InCI() {
		t.Fatalf("%s is missing", what)
	}
	t.Skipf("%s is missing", what)
}

// Program returns the path of an installed program.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(t, name)
	}
	return path
}

// Shared returns the path of reference material in the folder "shared" beside
// the checkout.
func Shared(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Checkout(t), "..", "shared", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		Missing(t, path)
	}
	return path
}

// started is the package's folder, noted before any test leaves it.
var started, _ = os.Getwd()

// Checkout returns the folder that holds go.mod.
func Checkout(t testing.TB) string {
	t.Helper()
	for dir := started; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatalf("no go.mod above %s", started)
	return ""
}
