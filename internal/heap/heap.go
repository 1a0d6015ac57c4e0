// Package heap suits Go's memory management to a program that builds for a
// moment and keeps most of what it makes until the end.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

const (
	// uncollected is the heap that a build may fill before any garbage is
	// collected. Most builds end sooner.
	uncollected = 84 << 20
	// growth, in percent, is how far the heap may grow between later collections. At Go's
	// usual 100, a large build would take more time for each card than a small one.
	growth = 300
	// usualStart is the heap at which Go first collects, at its usual 100 percent.
	usualStart = 4 << 20
	// smallFile is the size below which a lone file's build is over before huge pages have paid.
	smallFile = 32 << 10
)

var prepared atomic.Bool

// Prepare is called before the file or folder at input is read. Only the first
// call counts, and a user's GOGC stays in force.
func Prepare(input string) {
	if prepared.Swap(true) || os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(-1)
	if info, err := os.Stat(input); err == nil && (info.IsDir() || info.Size() > smallFile) {
		askForHugePages()
	}
	debug.SetGCPercent(uncollected / usualStart * 100)
	// The first collection finds this object unused.
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, growth)
}
