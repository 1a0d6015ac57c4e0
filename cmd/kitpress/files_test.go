package main

import (
	"fmt"
	"image/png"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// pixels FILE prints a PNG's size and the colour of its first pixel.
func pixels(ts *testscript.TestScript, _ bool, args []string) {
	picture, err := png.Decode(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	r, g, b, _ := picture.At(0, 0).RGBA()
	fmt.Fprintf(ts.Stdout(), "%dx%d #%02x%02x%02x\n", picture.Bounds().Dx(), picture.Bounds().Dy(), r>>8, g>>8, b>>8)
}

// await PATTERN FILE waits until a command in the background has written a match.
func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile(args[0])
	for end := time.Now().Add(30 * time.Second); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		if content, _ := os.ReadFile(ts.MkAbs(args[1])); pattern.Match(content) {
			return
		}
	}
	ts.Fatalf("%s never matched %s", args[1], args[0])
}
