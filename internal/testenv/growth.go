package testenv

import (
	"runtime/debug"
	"slices"
	"testing"
	"time"
)

// Linear fails the test if work of this size costs far more than ten times as
// much as a tenth of it. It counts this process's processor time, so neither a
// slow machine nor a busy one changes the result; no other test may run beside it.
func Linear(t testing.TB, what string, size int, work func(size int)) {
	t.Helper()
	// The race detector empties pools at random, which costs more than the work.
	if build, _ := debug.ReadBuildInfo(); build != nil && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		work(size / 10)
		return
	}
	// Growth by the square would be a factor of 100. The rest is for caches and the collector.
	const factor, noise = 40, 250 * time.Millisecond
	cost := func(size int) time.Duration {
		before := processorTime()
		work(size)
		return processorTime() - before
	}
	if small, large := cost(size/10), cost(size); large > factor*small+noise {
		t.Errorf("%s takes %v at a size of %d, and %v at a tenth of that", what, large, size, small)
	}
}
