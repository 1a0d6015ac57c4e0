// Package heap suits Go's memory management to a program that builds for a
// moment and keeps most of what it makes until the end.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
)

const (
	// uncollected is the heap that a build may fill before any garbage is
	// collected. Most builds end sooner.
	uncollected = 84 << 20
	// usualStart is the heap at which Go first collects, at its usual 100 percent.
	usualStart = 4 << 20
)

// Prepare is called once, at the start. It leaves a user's GOGC in force.
func Prepare() {
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(-1)
	askForHugePages(uncollected)
	debug.SetGCPercent(uncollected / usualStart * 100)
	// The first collection finds this object unused, and so ends the holiday.
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
