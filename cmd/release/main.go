// Release builds the program for each system, and packs it with its licences
// and manual. Run it in a checkout:
//
//	go run ./cmd/release -version v1.0.0
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const program = "kitpress/cmd/kitpress"

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	version := flag.String("version", "", "the `version`, such as v1.0.0")
	targets := flag.String("targets", strings.Join(allTargets, ","), "the `systems` to build for")
	out := flag.String("o", "dist", "the `folder` for the archives")
	notices := flag.Bool("notices", false, "only rewrite "+noticesFile+", after a change of modules")
	flag.Parse()

	var err error
	switch {
	case *notices:
		err = writeNotices()
	case flag.NArg() > 0 || !regexp.MustCompile(`^v\d+\.\d+\.\d+(-[\w.]+)?$`).MatchString(*version):
		flag.Usage()
		os.Exit(2)
	default:
		err = release(*version, strings.Split(*targets, ","), *out)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(version string, targets []string, out string) error {
	for _, target := range targets {
		if !slices.Contains(allTargets, target) {
			return fmt.Errorf("%q is not one of %s", target, strings.Join(allTargets, ", "))
		}
		if err := checkNotices(target); err != nil {
			return err
		}
	}
	papers, err := papers()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var checksums []byte
	for _, target := range targets {
		binary, err := compile(version, target)
		if err != nil {
			return err
		}
		name, data, err := archive(version, target, append([]member{binary}, papers...))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(out, name), data, 0o666); err != nil {
			return err
		}
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Printf("%5.1f MB  %s\n", float64(len(data))/1e6, filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), checksums, 0o666)
}

func compile(version, target string) (member, error) {
	binary := member{name: "kitpress", mode: 0o755}
	if strings.HasPrefix(target, "windows/") {
		binary.name += ".exe"
	}
	scratch, err := os.MkdirTemp("", "release")
	if err != nil {
		return binary, err
	}
	defer os.RemoveAll(scratch)
	file := filepath.Join(scratch, binary.name)
	if _, err := goFor(target, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.version="+version, "-o", file, program); err != nil {
		return binary, err
	}
	binary.data, err = os.ReadFile(file)
	return binary, err
}

// goFor runs the go command for a system. Without cgo, binaries are static.
func goFor(target string, args ...string) (string, error) {
	system, processor, _ := strings.Cut(target, "/")
	var complaints bytes.Buffer
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor, "GOAMD64=v1", "GOARM64=v8.0")
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s: %w\n%s", args[0], target, err, &complaints)
	}
	return strings.TrimSpace(string(output)), nil
}

func checkout() (string, error) { return goFor(allTargets[0], "list", "-m", "-f", "{{.Dir}}") }
