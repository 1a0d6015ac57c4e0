package main

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"kitpress/internal/diag"
)

func TestProgressLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		var progress diag.Progress
		hide := drawProgress(&screen, 80, &progress)
		time.Sleep(patience / 2)
		if hide(); screen.Len() > 0 {
			t.Errorf("a quick build shows %q", screen.String())
		}

		hide = drawProgress(&screen, 40, &progress)
		item, page := progress.Track("items", 2, func(int) {}), progress.Track("pages", 2, func(int) {})
		item(0)
		time.Sleep(patience + redraw/2)
		item(1)
		page(0)
		time.Sleep(redraw)
		hide()
		hide()
		want := "\rWorking, 0.3 s: 1 of 2 items, 0 of 2 pa" +
			"\rWorking, 0.4 s: 1 of 2 pages           " +
			"\r                            \r"
		if screen.String() != want {
			t.Errorf("got  %q\nwant %q", screen.String(), want)
		}
	})
}
