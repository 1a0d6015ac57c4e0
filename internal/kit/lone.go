package kit

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/setting"
	"kitpress/internal/source"
)

// asksForKitpress finds the keys that mark a lone file as written for kitpress.
var asksForKitpress = regexp.MustCompile(`(?m)^(template|each)\s*:`)

// readLoneItem reads one Markdown file outside a kit. Its tables are those in
// data/, and those beside it that it mentions.
func (k *Kit) readLoneItem(name string, overrides []source.Entry) {
	item := k.readItem(name, k.takeOverrides(overrides))
	if item == nil {
		return
	}
	k.Items = []*Item{item}
	if item.Foreign {
		return
	}
	k.findData()
	beside, _, err := k.Root.List(path.Dir(name))
	k.problems.Add(err)
	text := data.Name(item.File.Text)
	for _, other := range beside {
		if data.Readable(other) && strings.Contains(text, data.Name(source.Stem(other))) && !slices.Contains(k.dataFiles, other) {
			k.dataFiles = append(k.dataFiles, other)
		}
	}
}

// readBook reads a folder of Markdown as one book.
func (k *Kit) readBook(dir string, overrides []source.Entry) {
	files, err := k.Root.Walk(dir, func(folder string) bool {
		return k.isKit(folder) || k.IsResults(folder) || path.Base(folder) == "node_modules"
	})
	k.problems.Add(err)
	item := newItem(k.Name, k.Root.Place(dir), "book")
	item.Foreign, item.Files = true, slices.DeleteFunc(files, func(name string) bool { return !IsMarkdown(name) })
	if len(item.Files) == 0 {
		k.problems.Add(diag.Errorf(item.Pos, "this folder has no %s and no Markdown files", File).
			Hintf("name a Markdown file, a spreadsheet or a kit's folder; kitpress init starts a kit"))
		return
	}
	item.Files = k.chapters(dir, item.Files)
	k.readFront(item, k.takeOverrides(overrides))
	k.Items = []*Item{item}
}

// takeOverrides keeps the settings among --set, and returns the rest, which
// outside a kit stand for front matter.
func (k *Kit) takeOverrides(overrides []source.Entry) (rest []source.Entry) {
	k.Secrets = &Secrets{kit: k}
	for _, entry := range overrides {
		if entry.Key == "title" || !k.readSetting(entry, &k.Overrides) {
			rest = append(rest, entry)
		}
	}
	return rest
}

// usable returns what kitpress can make of front matter written for another
// tool, where a key such as "theme" may mean something else.
func (k *Kit) usable(front *source.Node) (entries []source.Entry) {
	all, _ := front.AsMap("")
	for _, entry := range all {
		if entry.Key == "lang" {
			entry.Key = "language"
		}
		text := entry.Value.Text
		switch {
		case entry.Value.Kind != source.Scalar:
		case entry.Key == "author" || entry.Key == "credits":
			if k.Credits == "" {
				k.Credits = text
			}
		case setting.Exists(entry.Key):
			if err := (setting.Entry{Key: entry.Key, Text: text}).Check(); err != nil {
				k.problems.Add(diag.Warnf(entry.Pos, "unused-setting", "%v, so this line is passed over", err))
			} else {
				entries = append(entries, entry)
			}
		case slices.Contains([]string{"title", "subtitle", "footer"}, entry.Key):
			entries = append(entries, entry)
		}
	}
	return entries
}
