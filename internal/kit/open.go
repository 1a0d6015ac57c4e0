package kit

import (
	"slices"
	"strings"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/source"
)

// An Input is what a user named on the command line.
type Input struct {
	Path string
	Root string   // a wider folder from which a lone file may read; "" for its own
	Set  []string // each key=value
}

// Open reads a kit, a folder of Markdown or a lone file. It returns nil if there
// is nothing to go on with; otherwise the caller closes the kit's Root.
func Open(in Input, problems *diag.List) *Kit {
	k, name, err := locate(in)
	if err != nil {
		problems.Add(err)
		return nil
	}
	k.problems = problems
	overrides := parseOverrides(in.Set, problems)
	switch {
	case !k.Lone:
		k.readFolder(name, overrides)
	case k.Root.IsDir(name):
		k.readBook(name, overrides)
	case IsMarkdown(name):
		k.readLoneItem(name, overrides)
	case data.Readable(name):
		k.readDecks(name, overrides)
	default:
		problems.Add(diag.Errorf(k.Root.Place(name), "this is neither Markdown nor a table").
			Hintf("save text as .md, and tables as .xlsx, .csv, .tsv, .yaml or .json"))
	}
	if len(k.Items) == 0 {
		k.Root.Close()
		return nil
	}
	return k
}

// IsMarkdown reports whether a file's ending is that of Markdown.
func IsMarkdown(name string) bool {
	return slices.Contains([]string{".md", ".markdown"}, source.Ext(name))
}

func isItem(name string) bool {
	return IsMarkdown(name) && !slices.Contains([]string{"readme", "license", "licence", "changelog"}, strings.ToLower(source.Stem(name)))
}

// readFolder reads a kit. named is the path in it that the user gave.
func (k *Kit) readFolder(named string, overrides []source.Entry) {
	files, folders, err := k.Root.List(".")
	k.problems.Add(err)
	if i := slices.IndexFunc(files, isKitFile); i >= 0 && !slices.Contains(files, File) {
		k.problems.Add(diag.Errorf(k.Root.Place(files[i]), "a kit's settings must be named %s", File).Hintf("rename this file"))
		return
	}
	if named != "." && named != File && !(isItem(named) && slices.Contains(files, named)) {
		k.problems.Add(diag.Errorf(k.Root.Place(named), "this is part of the kit in %s, and is not one of its items", k.Root.Display(".")).
			Hintf("build the kit, or one of the Markdown files beside its %s; a part by itself could give away the kit's secrets", File))
		return
	}
	if !k.readSettings(overrides) {
		return
	}
	k.findData()
	for _, name := range folders {
		if strings.EqualFold(name, "data") && !k.Root.Exists("data") {
			k.problems.Add(diag.Notef(k.Root.Place(name), "this folder is not read").Hintf("rename it to data, in small letters"))
		}
	}
	for _, name := range slices.DeleteFunc(files, func(name string) bool { return !isItem(name) }) {
		if item := k.readItem(name, nil); item != nil {
			k.Items = append(k.Items, item)
			if name == named {
				k.Named = item
			}
		}
	}
	if len(k.Items) == 0 && !k.problems.Failed() {
		k.problems.Add(diag.Errorf(k.Pos(), "this kit has nothing to print").Hintf("put a Markdown file, such as handbook.md, beside %s", File))
	}
}

func (k *Kit) findData() {
	files, err := k.Root.Walk("data", nil)
	k.problems.Add(err)
	k.dataFiles = slices.DeleteFunc(slices.Clone(files), func(name string) bool { return !data.Readable(name) })
	for _, name := range files {
		isExport := func(other string) bool { return data.Name(source.Stem(other)) == data.Name(source.Stem(name)) }
		if slices.Contains([]string{".ods", ".xls", ".numbers", ".gsheet"}, source.Ext(name)) && !slices.ContainsFunc(k.dataFiles, isExport) {
			k.problems.Add(diag.Notef(k.Root.Place(name), "this kind of spreadsheet is not read").Hintf(`to use it as a table, save it as XLSX or "CSV UTF-8"`))
		}
	}
}
