package main

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// yendorFolder is from the top of the repository.
const yendorFolder = "content/yendor"

// otherWork is what only kitpress does.
func (b bench) otherWork(books []book) []work {
	large, small := books[0], books[len(books)-1]
	writing := func(book book) func() error {
		return func() error { return b.write(book.name+".md", book.markdown) }
	}
	yendor := func(casts int) func() error { return func() error { return b.copyYendor(casts) } }
	return []work{
		{name: "Yendor, 40 roles", prepare: yendor(1), kitpress: kitpress("build", "yendor", "--strict"), pdfs: 40},
		{name: "Yendor, 1,000 roles", prepare: yendor(25), kitpress: kitpress("build", "yendor"), pdfs: 1000},
		{name: "Yendor, `check`", prepare: yendor(1), kitpress: []string{"check", "yendor"}},
		{name: "Yendor's handbook alone, as the preview rebuilds it",
			prepare: yendor(1), kitpress: kitpress("build", "yendor", "--only", "handbook"), pdfs: 1},
		{name: "Yendor, `reprint` after a change of rule", prepare: b.printYendor,
			kitpress: kitpress("reprint", "yendor", "--set", "victory_gain=4"), pdfs: 1},
		{name: "Yendor, `site`", prepare: yendor(1), kitpress: kitpress("site", "yendor"), pdfs: 1},
		{name: large.name + ".md, `check`", prepare: writing(large), kitpress: []string{"check", large.name + ".md"}},
		{name: small.name + ".md as a booklet", prepare: writing(small),
			kitpress: kitpress("build", small.name+".md", "--set", "booklet=true"), pdfs: 2},
		{name: "100 cards, each with a photograph of 1600 × 1200", pdfs: 1,
			prepare: func() error { return b.illustrate(large, "jpg", photograph) }, kitpress: kitpress("build", "jpg/cards.csv")},
		{name: "100 cards, each with an SVG of 300 curves", pdfs: 1,
			prepare: func() error { return b.illustrate(large, "svg", drawing) }, kitpress: kitpress("build", "svg/cards.csv")},
		{name: "100 cards, `export --to png`",
			prepare: func() error {
				return b.writeTable("cards.csv", quoting(large).cards(100))
			}, kitpress: kitpress("export", "cards.csv", "--to", "png")},
	}
}

// copyYendor copies the example kit, with its cast so many times over. Each
// cast's goals and contacts stay within it.
func (b bench) copyYendor(casts int) error {
	kit := filepath.Join(b.dir, "yendor")
	if err := errors.Join(os.RemoveAll(kit), os.CopyFS(kit, os.DirFS(yendorFolder))); err != nil {
		return err
	}
	ids := map[string]bool{}
	for _, table := range []string{"roles", "goals", "contacts"} {
		text, err := os.ReadFile(filepath.Join(kit, "data", table+".csv"))
		if err != nil {
			return err
		}
		rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
		if err != nil {
			return err
		}
		header, first := rows[0], rows[1:]
		for _, row := range first {
			ids[row[0]] = ids[row[0]] || table == "roles"
		}
		for cast := 2; cast <= casts; cast++ {
			for _, row := range first {
				row = slices.Clone(row)
				for i, cell := range row {
					if ids[cell] || header[i] == "name" {
						row[i] = fmt.Sprint(cell, cast)
					}
				}
				rows = append(rows, row)
			}
		}
		if err := b.writeTable("yendor/data/"+table+".csv", rows); err != nil {
			return err
		}
	}
	return nil
}

func (b bench) printYendor() error {
	if err := b.copyYendor(1); err != nil {
		return err
	}
	_, built := b.execute(b.kitpress, kitpress("build", "yendor")...)
	_, recorded := b.execute(b.kitpress, kitpress("printed", "yendor")...)
	return errors.Join(built, recorded)
}

// illustrate writes a deck in which each card has a picture of its own.
func (b bench) illustrate(words book, kind string, picture func(writer) string) error {
	w := quoting(words)
	rows := [][]string{{"title", "image", "text"}}
	for i := range 100 {
		name := fmt.Sprintf("%d.%s", i, kind)
		if err := b.write(kind+"/"+name, picture(w)); err != nil {
			return err
		}
		rows = append(rows, []string{fmt.Sprint(w.phrase(1), " ", i), name, w.prose(1, 15)})
	}
	return b.writeTable(kind+"/cards.csv", rows)
}

// photograph returns bands with grain, which compress about as a camera's pictures do.
func photograph(w writer) string {
	picture := image.NewYCbCr(image.Rect(0, 0, 1600, 1200), image.YCbCrSubsampleRatio420)
	for _, plane := range [][]byte{picture.Y, picture.Cb, picture.Cr} {
		for i := range plane {
			plane[i] = byte(80 + i%800/10 + w.IntN(16))
		}
	}
	var file strings.Builder
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 85}) // a builder does not fail
	return file.String()
}

func drawing(w writer) string {
	var file strings.Builder
	file.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300">`)
	point := func() string { return fmt.Sprintf("%.2f %.2f", 400*w.Float64(), 300*w.Float64()) }
	for range 300 {
		fmt.Fprintf(&file, `<path fill="#%06x" stroke="black" d="M%s C%s %s %sz"/>`, w.IntN(1<<24), point(), point(), point(), point())
	}
	return file.String() + "</svg>"
}
