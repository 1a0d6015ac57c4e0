package build

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/paperwork"
	"kitpress/internal/press"
	"kitpress/internal/setting"
)

const manifestName = "manifest.json"

// A Manifest describes a kit's results, for tools.
type Manifest struct {
	Generator string        `json:"generator"`
	Kit       string        `json:"kit"`
	Files     []FileEntry   `json:"files"`
	Holders   []HolderEntry `json:"holders"`
}

// A FileEntry is one PDF.
type FileEntry struct {
	Path    string      `json:"path"`
	Item    string      `json:"item,omitempty"`
	Pages   int         `json:"pages"`
	Sheets  int         `json:"sheets"`
	Sides   int         `json:"sides"`
	Flip    string      `json:"flip,omitempty"`
	Paper   string      `json:"paper"`
	Stock   string      `json:"stock,omitempty"`
	Copies  int         `json:"copies"` // in a full print; 0 if other files hold the same
	Readers kit.Readers `json:"readers"`
	Holder  string      `json:"holder,omitempty"`
}

// A HolderEntry is one envelope.
type HolderEntry struct {
	Table string           `json:"table"`
	Key   string           `json:"key"`
	Name  string           `json:"name"`
	Gets  []paperwork.Line `json:"gets"`
}

// Entry describes a file.
func Entry(file *press.File) FileEntry {
	entry := FileEntry{Path: file.Path, Pages: len(file.Document.Pages), Sheets: file.Sheets, Sides: file.Sides, Paper: setting.SizeName(file.Paper),
		Stock: file.Stock(), Copies: file.Prints, Readers: file.Readers}
	if file.Sides > 1 {
		entry.Flip = string(file.Flip)
	}
	if file.Run != nil {
		entry.Item = file.Run.Item.Name
	}
	if file.Holder != nil {
		entry.Holder = file.Holder.ID()
	}
	return entry
}

// manifest keeps, after a build of some items, what the one in the folder says of the others.
func (b *Build) manifest(folder string) output.File {
	var earlier Manifest
	if text, err := os.ReadFile(filepath.Join(folder, manifestName)); !b.Whole && err == nil && json.Unmarshal(text, &earlier) != nil {
		earlier = Manifest{}
	}
	m := Manifest{Generator: "kitpress", Kit: b.Press.Kit.Title, Files: []FileEntry{}, Holders: []HolderEntry{}}
	m.Files = append(m.Files, slices.DeleteFunc(earlier.Files, func(entry FileEntry) bool { return b.supersedes(entry.Path) })...)
	for _, file := range b.Files {
		m.Files = append(m.Files, Entry(file))
	}
	slices.SortFunc(m.Files, func(a, b FileEntry) int { return strings.Compare(a.Path, b.Path) })

	kept := map[string][]paperwork.Line{}
	for _, holder := range earlier.Holders {
		kept[holder.Table+"/"+holder.Key] = slices.DeleteFunc(holder.Gets, func(line paperwork.Line) bool {
			return slices.ContainsFunc(b.Runs, func(run *press.Run) bool { return run.Item.Name == line.Item })
		})
	}
	for _, holder := range b.Press.Packs.Holders {
		gets := append(append([]paperwork.Line{}, kept[holder.ID()]...), b.Office.Lines(holder)...)
		m.Holders = append(m.Holders, HolderEntry{holder.Table, holder.Key, holder.Name, gets})
	}
	data, _ := json.MarshalIndent(m, "", "  ") // it holds only text and numbers
	return output.File{Path: manifestName, Data: append(data, '\n')}
}
