package main

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"kitpress/internal/licenses"
)

const noticesFile = "internal/licenses/code.txt"

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([.-](txt|md|mit|bsd))?$`)

// moduleNotices adds, by title, the notices of the code that is linked for a
// target: those in each package's folder and the folders above it.
func moduleNotices(target string, notices map[string]string) error {
	listed, err := goFor(target, "list", "-deps", "-f",
		"{{if and .Module (not .Module.Main)}}{{.Module.Path}}\t{{.Module.Dir}}\t{{.ImportPath}}{{end}}", program)
	if err != nil {
		return err
	}
	for line := range strings.SplitSeq(listed, "\n") {
		parts := strings.Split(line, "\t")
		module, dir, found := parts[0], parts[1], false
		for folder := parts[2]; len(folder) >= len(module); folder = path.Dir(folder) {
			onDisk := filepath.Join(dir, strings.TrimPrefix(folder, module))
			entries, err := os.ReadDir(onDisk)
			if err != nil {
				return err
			}
			for _, entry := range entries {
				if noticeName.MatchString(entry.Name()) {
					text, err := os.ReadFile(filepath.Join(onDisk, entry.Name()))
					if err != nil {
						return err
					}
					notices[folder+"/"+entry.Name()], found = string(text), true
				}
			}
		}
		if !found {
			return fmt.Errorf("the module %s has no licence file", module)
		}
	}
	return nil
}

// checkNotices fails if the program lacks a notice that it must carry on a target.
func checkNotices(target string) error {
	notices := map[string]string{}
	if err := moduleNotices(target, notices); err != nil {
		return err
	}
	for _, title := range slices.Sorted(maps.Keys(notices)) {
		if !strings.Contains(licenses.Code, licenses.Section(title, notices[title])) {
			return fmt.Errorf("%s lacks %s as it is now: run go generate ./internal/licenses", noticesFile, title)
		}
	}
	return nil
}

func writeNotices() error {
	notices := map[string]string{}
	for _, target := range allTargets {
		if err := moduleNotices(target, notices); err != nil {
			return err
		}
	}
	goRoot, err := goFor(allTargets[0], "env", "GOROOT")
	if err != nil {
		return err
	}
	own, err := os.ReadFile(filepath.Join(goRoot, "LICENSE"))
	if err != nil {
		return err
	}
	text := licenses.Section("Go and its standard library", string(own))
	for _, title := range slices.Sorted(maps.Keys(notices)) {
		text += licenses.Section(title, notices[title])
	}
	dir, err := checkout()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, noticesFile), []byte(text), 0o666)
}
