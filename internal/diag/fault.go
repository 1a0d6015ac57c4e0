package diag

import (
	"path"
	"runtime/debug"
	"strings"
)

// placesShown is enough of a stack to find a fault by.
const placesShown = 6

// FaultOf returns what has just been recovered from a panic as an error that
// says where it arose. Recover takes a panic with that error as it is.
func FaultOf(cause any) *Problem {
	if known, ok := cause.(*Problem); ok {
		return known
	}
	// The frames above the panic are those of its recovery.
	_, stack, _ := strings.Cut(string(debug.Stack()), "\npanic(")
	var places []string
	for line := range strings.Lines(stack) {
		if strings.HasPrefix(line, "\t") && !strings.Contains(line, "runtime/") && len(places) < placesShown {
			file, _, _ := strings.Cut(path.Base(strings.TrimSpace(line)), " ")
			places = append(places, file)
		}
	}
	return Errorf(Pos{}, "kitpress itself has failed: %v (%s)", cause, strings.Join(places, " ")).
		Hintf("please report this, with the files that cause it")
}

// Recover, when deferred, turns a panic into an error.
func (l *List) Recover() {
	if cause := recover(); cause != nil {
		l.Add(FaultOf(cause))
	}
}
