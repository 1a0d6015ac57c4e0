package main

import (
	"strings"

	"github.com/spf13/cobra"

	"kitpress/internal/build"
	"kitpress/internal/heap"
)

// kitFlags are the flags of every command that lays out a kit.
type kitFlags struct {
	request build.Request
	out     string
	json    bool
	built   func(*build.Build) // if not nil, is told of each build
}

func (f *kitFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringArrayVar(&f.request.Set, "set", nil, "change a setting or a value for this run, as `key=value`")
	flags.StringVar(&f.request.Root, "root", "", "let a file outside a kit read from this wider `folder`")
	flags.BoolVar(&f.request.Strict, "strict", false, "treat warnings as errors")
}

func (f *kitFlags) addOut(command *cobra.Command, usage string) {
	command.Flags().StringVarP(&f.out, "out", "o", "", usage)
}

func (f *kitFlags) addOnly(command *cobra.Command) {
	command.Flags().StringSliceVar(&f.request.Only, "only", nil, "take only this `item`; may be repeated")
}

func (f *kitFlags) addJSON(command *cobra.Command) {
	command.Flags().BoolVar(&f.json, "json", false, "print the outcome as JSON, for tools")
}

// oneInput checks the arguments of a command that works on one kit, file or folder.
func oneInput(command *cobra.Command, inputs []string) error {
	if len(inputs) > 1 {
		return wrongCallf("%s takes one input at a time, but is given %d; a path with spaces needs quotes", command.Name(), len(inputs))
	}
	return nil
}

// requests returns one for each input, or for the current folder.
func (f *kitFlags) requests(inputs []string) ([]build.Request, error) {
	for _, pair := range f.request.Set {
		if !strings.Contains(pair, "=") {
			return nil, wrongCallf("--set %s has no value: write a key, = and a value, as in --set paper=letter", pair)
		}
	}
	if len(inputs) == 0 {
		inputs = []string{"."}
	}
	heap.Prepare(inputs[0])
	requests := make([]build.Request, len(inputs))
	for i, input := range inputs {
		requests[i] = f.request
		requests[i].Path = input
	}
	return requests, nil
}
