package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"

	"kitpress/internal/build"
	"kitpress/internal/kit"
	"kitpress/internal/watch"
)

func buildOnEachSave(flags *kitFlags, inputs []string) error {
	requests, err := flags.requests(inputs)
	if err != nil {
		return err
	}
	return onEachSave(requests, func() (sources []string) {
		flags.built = func(b *build.Build) { sources = append(sources, b.Sources()...) }
		if err := buildAll(flags, inputs, true); !errors.Is(err, errReported) {
			printError(err, false)
		}
		fmt.Fprintln(os.Stderr, "Watching for changes. Press Ctrl-C to stop.")
		return sources
	})
}

// onEachSave runs work, which returns what it read, until Ctrl-C.
func onEachSave(requests []build.Request, work func() (sources []string)) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait for the build
	var inputs []kit.Input
	for _, request := range requests {
		inputs = append(inputs, request.Input)
	}
	return watch.Run(ctx, inputs, work)
}
