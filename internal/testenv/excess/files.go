package excess

import (
	"archive/zip"
	"fmt"
	"io"
	"maps"
	"strings"
)

// files are texts by their names.
type files map[string]string

func (f files) with(more files) files {
	maps.Copy(f, more)
	return f
}

func frontMatter(keys, body string) string { return "---\n" + keys + "\n---\n" + body + "\n" }

// numbered returns n copies of a text, each with its number for #.
func numbered(n int, text string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(strings.ReplaceAll(text, "#", fmt.Sprint(i)))
	}
	return all.String()
}

// alike returns n files of one text, each with its number for the # in name.
func alike(n int, name, text string) files {
	all := files{}
	for name := range strings.Lines(numbered(n, name+"\n")) {
		all[strings.TrimSpace(name)] = text
	}
	return all
}

func withHolders(n int, item string) files {
	return files{"kit.yaml": "packs: [roles]", "data/roles.csv": "name,n\n" + numbered(n, "r#,#\n"), "a.md": item}
}

// unprintable gives a second problem if layout reaches it. Likewise, the data
// files of the cases about cells are broken, and must not be parsed.
const unprintable = "\U0010FFFD\n\n"

func pages(keys, body string) files { return files{"a.md": frontMatter(keys, unprintable+body)} }

func selfRepeating() string {
	drawing := `<svg viewBox="0 0 9 9"><defs><path id="a0" d="M0 0L1 1L2 0z"/>`
	for i := range 8 {
		drawing += fmt.Sprintf(`<g id="a%d">%s</g>`, i+1, strings.Repeat(fmt.Sprintf(`<use href="#a%d"/>`, i), 10))
	}
	return drawing + `</defs><use href="#a8"/></svg>`
}

func zipped(name, content string) string {
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	part, _ := archive.Create(name)
	io.WriteString(part, content)
	archive.Close()
	return packed.String()
}
