package source

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"kitpress/internal/diag"
)

// Text returns a text file with composed accents (NFC) and "\n" line ends.
func (r *Root) Text(name string) (*diag.File, error) {
	return r.texts.Try(name, func() (*diag.File, error) {
		content, err := r.read(name, MaxTextSize)
		if err != nil {
			return nil, err
		}
		return decode(r.Display(name), content)
	})
}

func decode(shown string, content []byte) (*diag.File, error) {
	decoded, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), content)
	// Unmarked UTF-16 passes for UTF-8 that is full of zeros.
	before, _, binary := bytes.Cut(decoded, []byte{0})
	if err != nil || binary {
		line := 1 + bytes.Count(before, []byte{'\n'})
		return nil, diag.Errorf((&diag.File{Name: shown}).At(line, 0),
			"this file is not UTF-8 text, so its accents and symbols cannot be read with certainty").
			Hintf(`save it again with the encoding UTF-8; from a spreadsheet, save as "CSV UTF-8" or XLSX`)
	}
	text := strings.ReplaceAll(strings.ReplaceAll(string(decoded), "\r\n", "\n"), "\r", "\n")
	return &diag.File{Name: shown, Text: norm.NFC.String(text)}, nil
}
