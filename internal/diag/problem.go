package diag

import (
	"fmt"
	"slices"
)

// Severity says whether a problem stops the build.
type Severity uint8

const (
	// Error stops the build.
	Error Severity = iota
	// Flaw can be marked on the page, like a missing image or glyph. It is an
	// error in a kit and a warning in files written for other tools.
	Flaw
	// Warning has an id, by which it can be waived.
	Warning
	// Note tells of a choice that was made, such as the use of a system font.
	Note
)

func (s Severity) String() string {
	return [...]string{"error", "flaw", "warning", "note"}[s]
}

// A Problem is something that the user should know or mend.
type Problem struct {
	Pos      Pos
	Severity Severity
	ID       string // of a flaw or a warning, such as "missing-image"
	Message  string
	Hint     string // the remedy
	Excess   bool   // it is past a limit, and a List does not go on
}

// Errorf returns an error at a place.
func Errorf(at Pos, format string, args ...any) *Problem {
	return &Problem{Pos: at, Message: fmt.Sprintf(format, args...)}
}

// Excessf returns an error about input that is past a limit. Finding one takes as
// long as the limit allows, so it stops the list that it is added to.
func Excessf(at Pos, format string, args ...any) *Problem {
	return &Problem{Pos: at, Excess: true, Message: fmt.Sprintf(format, args...)}
}

// Flawf returns a flaw at a place.
func Flawf(at Pos, id, format string, args ...any) *Problem {
	return &Problem{Pos: at, Severity: Flaw, ID: id, Message: fmt.Sprintf(format, args...)}
}

// Warnf returns a warning at a place.
func Warnf(at Pos, id, format string, args ...any) *Problem {
	return &Problem{Pos: at, Severity: Warning, ID: id, Message: fmt.Sprintf(format, args...)}
}

// Notef returns a note about a place.
func Notef(at Pos, format string, args ...any) *Problem {
	return &Problem{Pos: at, Severity: Note, Message: fmt.Sprintf(format, args...)}
}

// Hintf sets the remedy and returns p.
func (p *Problem) Hintf(format string, args ...any) *Problem {
	p.Hint = fmt.Sprintf(format, args...)
	return p
}

func (p *Problem) Error() string {
	if p.Pos.File == nil {
		return p.Message
	}
	return p.Pos.Where() + ": " + p.Message
}

// AnyError reports whether one of some problems stops the build.
func AnyError(problems []*Problem) bool {
	return slices.ContainsFunc(problems, func(p *Problem) bool { return p.Severity == Error })
}
