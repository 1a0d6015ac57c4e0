//go:build ignore

// Pack makes index.tsv and paths.bin. README.md says how to run it.
package main

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run pack.go package/icons.json")
	}
	var set struct {
		Icons map[string]struct{ Body string }
	}
	var authors map[string][]string
	read(os.Args[1], &set)
	read("authors.json", &authors)

	onePath := regexp.MustCompile(`^<path fill="currentColor" d="([^"]*)"/>$`)
	var index, paths bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(set.Icons)) {
		if len(authors[name]) == 0 {
			continue // the licence asks for a credit, which could not be given
		}
		path := onePath.FindStringSubmatch(set.Icons[name].Body)
		if path == nil {
			log.Fatalf("%s is not a single path", name)
		}
		fmt.Fprintf(&index, "%s\t%s\t%d\n", name, strings.Join(authors[name], ","), paths.Len())
		writer, err := flate.NewWriter(&paths, flate.BestCompression)
		check(err)
		_, err = writer.Write([]byte(path[1]))
		check(err)
		check(writer.Close())
	}
	check(os.WriteFile("index.tsv", append([]byte("name\tauthors\toffset\n"), index.Bytes()...), 0o644))
	check(os.WriteFile("paths.bin", paths.Bytes(), 0o644))
}

func read[T any](name string, into *T) {
	content, err := os.ReadFile(name)
	check(err)
	check(json.Unmarshal(content, into))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
