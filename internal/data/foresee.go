package data

import (
	"bytes"
	"io/fs"
	"strings"

	"kitpress/internal/source"
)

// foreseeYAML counts keys, or the items of a plain list.
func foreseeYAML(root *source.Root, name string) int {
	file, err := root.Text(name)
	if err != nil || len(file.Text) > source.MaxYAMLSize {
		return 0
	}
	return max(strings.Count(file.Text, ": "), strings.Count(file.Text, "\n- "))
}

// foreseeJSON counts keys.
func foreseeJSON(root *source.Root, name string) int {
	file, err := root.Text(name)
	if err != nil {
		return 0
	}
	return min(strings.Count(file.Text, `":`), source.MaxJSONValues)
}

// foreseeWorkbook counts stored values.
func foreseeWorkbook(root *source.Root, name string) (cells int) {
	content, err := root.Bytes(name)
	w := &workbook{}
	if err != nil || w.unzip(content) != nil {
		return 0
	}
	for _, part := range w.archive.File {
		if strings.HasPrefix(part.Name, "xl/worksheets/") {
			sheet, _ := fs.ReadFile(w.archive, part.Name)
			cells += bytes.Count(sheet, []byte("</v>")) + bytes.Count(sheet, []byte("</is>"))
		}
	}
	return cells
}
