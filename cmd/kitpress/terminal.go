package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"kitpress/internal/diag"
)

const (
	// patience is how long a build may take before it needs to show a sign of life.
	patience = 300 * time.Millisecond
	redraw   = 100 * time.Millisecond
)

func onTerminal() bool { return term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb" }

// inColor follows no-color.org.
func inColor() bool { return os.Getenv("NO_COLOR") == "" && onTerminal() && allowEscapes() }

// showProgress keeps a line on the terminal about the requests that are made
// after it. Call hide, which may be called twice, before printing anything else.
func (f *kitFlags) showProgress() (hide func()) {
	if !onTerminal() {
		return func() {}
	}
	width, _, _ := term.GetSize(int(os.Stderr.Fd()))
	f.request.Progress = new(diag.Progress)
	return drawProgress(os.Stderr, width, f.request.Progress)
}

// drawProgress needs only a carriage return, which every terminal knows.
func drawProgress(w io.Writer, width int, progress *diag.Progress) (hide func()) {
	if width < 2 {
		width = 80
	}
	stop := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		start, shown := time.Now(), ""
		for wait := patience; ; wait = redraw {
			select {
			case <-stop:
				if shown != "" {
					fmt.Fprintf(w, "\r%*s\r", len(shown), "")
				}
				return
			case <-time.After(wait):
			}
			line := strings.TrimSuffix(fmt.Sprintf("Working, %.1f s: %v", time.Since(start).Seconds(), progress), ": ")
			line = line[:min(len(line), width-1)] // a line that wraps cannot be erased
			fmt.Fprintf(w, "\r%-*s", len(shown), line)
			shown = line
		}
	})
	return sync.OnceFunc(func() {
		close(stop)
		drawing.Wait()
	})
}
