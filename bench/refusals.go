package main

import (
	"errors"
	"maps"
	"path/filepath"
	"regexp"
	"slices"

	"kitpress/internal/testenv/excess"
)

// refusals is a build of each kit that passes a limit.
func (b bench) refusals() (all []work) {
	const folder = "excess"
	kits := excess.Kits()
	for _, name := range slices.Sorted(maps.Keys(kits)) {
		all = append(all, work{name: name, kitpress: kitpress("build", folder), refusal: regexp.MustCompile(kits[name].Refusal),
			prepare: func() error {
				err := b.remove(folder)
				for file, text := range kits[name].Files {
					err = errors.Join(err, b.write(filepath.Join(folder, file), text))
				}
				return err
			}})
	}
	return all
}
