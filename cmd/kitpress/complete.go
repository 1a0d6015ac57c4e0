package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/press"
	"kitpress/internal/schema"
	"kitpress/internal/setting"
	"kitpress/internal/template"
)

// addCompletions serves the flags that mean the same to every command that has them.
func addCompletions(root *cobra.Command) {
	for _, command := range root.Commands() {
		for flag, complete := range map[string]cobra.CompletionFunc{"only": completeItem,
			"for": completeHolder, "set": completeSetting, "root": completeFolder} {
			if command.Flags().Lookup(flag) != nil {
				command.RegisterFlagCompletionFunc(flag, complete)
			}
		}
	}
}

func completeFolder(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveFilterDirs
}

// fromKit returns words from the input named so far. Its mistakes can wait for a build.
func fromKit(inputs []string, words func(*kit.Kit, *diag.List) []string) []string {
	var ignored diag.List
	defer ignored.Recover()
	k := kit.Open(kit.Input{Path: append(inputs, ".")[0]}, &ignored)
	if k == nil {
		return nil
	}
	defer k.Root.Close()
	return words(k, &ignored)
}

// offer returns those words that, after a prefix, continue what is typed. A tab
// in a word starts its description.
func offer(typed, prefix string, words []string) (offers []string, _ cobra.ShellCompDirective) {
	for _, word := range words {
		if strings.HasPrefix(prefix+word, typed) {
			offers = append(offers, prefix+word)
		}
	}
	return offers, cobra.ShellCompDirectiveNoFileComp
}

func completeItem(_ *cobra.Command, inputs []string, typed string) ([]string, cobra.ShellCompDirective) {
	earlier := typed[:strings.LastIndex(typed, ",")+1]
	return offer(typed, earlier, fromKit(inputs, func(k *kit.Kit, _ *diag.List) (names []string) {
		for _, item := range k.Items {
			names = append(names, diag.Printable(item.Name))
		}
		return names
	}))
}

func completeHolder(_ *cobra.Command, inputs []string, typed string) ([]string, cobra.ShellCompDirective) {
	return offer(typed, "", fromKit(inputs, func(k *kit.Kit, problems *diag.List) (keys []string) {
		packs := press.New(k, false, problems).Packs
		for _, holder := range packs.Holders {
			key := holder.Key
			if _, err := packs.Holder(key, diag.Pos{}); err != nil {
				key = holder.ID()
			}
			keys = append(keys, diag.Printable(key)+"\t"+diag.Printable(holder.Name))
		}
		return keys
	}))
}

func completeSetting(_ *cobra.Command, inputs []string, typed string) ([]string, cobra.ShellCompDirective) {
	if key, _, found := strings.Cut(typed, "="); found {
		values := schema.Suggestions(key)
		if kinds := map[string][]template.Kind{"theme": {template.Theme}, "template": {template.Piece, template.Document}}[key]; kinds != nil {
			values = append(values, fromKit(inputs, func(k *kit.Kit, problems *diag.List) []string {
				return template.NewLibrary(template.Env{Root: k.Root, Problems: problems}).Names(kinds...)
			})...)
			values = slices.Compact(slices.Sorted(slices.Values(values)))
		}
		return offer(typed, key+"=", values)
	}
	keys := fromKit(inputs, func(k *kit.Kit, _ *diag.List) (keys []string) {
		if k.Lone {
			return []string{"template=\tThe design: book, handout, card, badge and so on."}
		}
		for _, name := range k.ValueNames() {
			keys = append(keys, diag.Printable(name)+"=\tA value in "+kit.File+".")
		}
		return keys
	})
	for _, definition := range setting.Definitions {
		keys = append(keys, definition.Key+"=\t"+definition.Meaning)
	}
	offers, directive := offer(typed, "", keys)
	return offers, directive | cobra.ShellCompDirectiveNoSpace
}

// completeTemplate serves the arguments of the template command.
func completeTemplate(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return completeFolder(command, args, typed)
	}
	var names []string
	for _, shelf := range template.Shelves() {
		names = append(names, shelf.Names...)
	}
	return offer(typed, "", names)
}
