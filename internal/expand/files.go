package expand

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/markdown"
	"kitpress/internal/source"
	"kitpress/layout/doc"
)

// A fileIndex finds files by the paths that wikis and web sites have for
// them, which may lack folders, the ending, and the number before the name.
type fileIndex struct{ byBase map[string][]string }

// pageParts returns the parts of a path in the form in which they are compared.
func pageParts(name string) []string {
	name = strings.TrimRight(name, "/")
	if kit.IsMarkdown(name) || source.Ext(name) == ".html" {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '/' || r == '\\' })
	for i := range parts {
		parts[i] = looseKey(parts[i])
	}
	if n := len(parts); n > 1 && (parts[n-1] == "index" || parts[n-1] == "readme") {
		return parts[:n-1]
	}
	return parts
}

func (x *fileIndex) add(name string, aliases ...string) {
	if x.byBase == nil {
		x.byBase = map[string][]string{}
	}
	for _, alias := range append(aliases, name, withoutNumber(path.Base(name))) {
		if parts := pageParts(alias); len(parts) > 0 {
			if base := parts[len(parts)-1]; !slices.Contains(x.byBase[base][max(0, len(x.byBase[base])-1):], name) {
				x.byBase[base] = append(x.byBase[base], name)
			}
		}
	}
}

// find returns the file whose path ends most like the typed one, and among
// those the nearest to the folder; or "".
func (x *fileIndex) find(folder, typed string) (best string) {
	if !strings.HasPrefix(typed, "/") && (strings.HasPrefix(typed, ".") || !strings.Contains(typed, "/")) {
		typed = path.Join(folder, typed)
	}
	wanted, here := pageParts(typed), pageParts(folder)
	if len(wanted) == 0 {
		return ""
	}
	most := -1
	for _, name := range x.byBase[wanted[len(wanted)-1]] {
		parts, alike, near := pageParts(name), 0, 0
		for alike < min(len(parts), len(wanted)) && parts[len(parts)-1-alike] == wanted[len(wanted)-1-alike] {
			alike++
		}
		for near < min(len(parts), len(here)) && parts[near] == here[near] {
			near++
		}
		if score := alike<<16 + near<<8 + max(0, 255-len(parts)); score > most {
			best, most = name, score
		}
	}
	return best
}

// vaultDepth keeps a file that lies in a home folder from having all of it searched.
const vaultDepth = 6

// indexVault lists the files that a wikilink may name without their folders.
func (x *Expander) indexVault() *fileIndex {
	names, _ := x.Root.Walk(".", func(folder string) bool {
		return strings.Count(folder, "/") >= vaultDepth
	}) // what cannot be listed is reported as missing
	index := new(fileIndex)
	for _, name := range names {
		index.add(name)
	}
	return index
}

// withoutNumber returns a name without the number that only puts it in order.
func withoutNumber(name string) string {
	rest := strings.TrimLeft(name, "0123456789")
	if trimmed := strings.TrimLeft(rest, " ._-"); rest != name && trimmed != rest {
		return trimmed
	}
	return name
}

// frontNames returns the other names that a file's front matter gives it.
func frontNames(file *diag.File) (names []string) {
	matter := markdown.Matter(file)
	for _, key := range [...]string{"permalink", "slug", "aliases", "redirect_from"} {
		items, _ := matter.Get(key).AsList(key)
		for _, item := range items {
			names = append(names, item.Text)
		}
	}
	return names
}

// chapterTitle returns the heading that a file of a book needs if it has none
// of its own, as web pages and the notes of a wiki often do.
func chapterTitle(name string, file *diag.File, body []doc.Block) []doc.Block {
	if len(body) == 0 || slices.ContainsFunc(body, func(block doc.Block) bool {
		heading, ok := block.(*doc.Heading)
		return ok && heading.Level == 1
	}) {
		return nil
	}
	title, _ := markdown.Matter(file).Get("title").AsText("title")
	if first, headed := body[0].(*doc.Heading); headed && (title == "" || looseKey(title) == looseKey(doc.Plain(first.Spans))) {
		return nil
	}
	if title == "" {
		title = kit.Readable(withoutNumber(source.Stem(name)))
		if !strings.ContainsFunc(title, unicode.IsLetter) {
			return nil
		}
	}
	at := file.At(1, 1)
	return []doc.Block{&doc.Heading{Pos: at, Level: 1, Spans: []doc.Span{{Pos: at, Text: title}}}}
}
