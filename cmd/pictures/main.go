// Pictures draws the README's pictures from the example kits. Run it at the top
// of a checkout:
//
//	go run ./cmd/pictures
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"kitpress/internal/build"
	"kitpress/internal/face"
	"kitpress/internal/kit"
	"kitpress/internal/output"
	"kitpress/internal/png"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

// A pick is a page or a side of one of an item's things, counted from 1, and
// its height as a percentage of its row's.
type pick struct {
	item               string
	thing, side, share int
}

// pictures gives the rows of each.
var pictures = map[string][][]pick{
	"yendor.png": {
		{{"yendor/handbook", 1, 1, 100}, {"yendor/handbook", 1, 8, 100}, {"yendor/handbook", 1, 9, 100}, {"yendor/briefing", 1, 1, 100}},
		{
			{"yendor/fighting-cards", 1, 1, 100}, {"yendor/fighting-cards", 4, 1, 100}, {"yendor/fighting-cards", 1, 2, 100},
			{"yendor/prestige-counters", 2, 1, 42}, {"yendor/prestige-counters", 3, 1, 42},
			{"yendor/name-badges", 1, 1, 66}, {"yendor/thief-chits", 1, 1, 66},
		},
	},
	"more-games.png": {
		{{"cydoria/mutations", 1, 1, 100}, {"cydoria/mutations", 1, 3, 100},
			{"all-seeing-eye/party-sheets", 1, 1, 100}, {"wizards-miscellany/miscellany", 1, 3, 100}},
	},
}

// Twice the width at which a README is shown keeps small type sharp.
const (
	width, gap = 830 * style.Pt, 14 * style.Pt
	dpi        = 144
)

var table = style.Color{R: 0xd8, G: 0xd4, B: 0xcc, A: 0xff}

func main() {
	for name, rows := range pictures {
		data, err := draw("content", rows)
		if err == nil {
			err = output.WriteFile(filepath.Join("docs", "pictures", name), data)
		}
		if err != nil {
			fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
			os.Exit(1)
		}
	}
}

// draw makes each row as high as fills the width.
func draw(content string, rows [][]pick) ([]byte, error) {
	var items canvas.List
	y := gap
	for _, row := range rows {
		faces := make([]face.Face, len(row))
		var across int64 // the row's width if its height were canvas.One
		for i, p := range row {
			var err error
			if faces[i], err = p.face(content); err != nil {
				return nil, err
			}
			across += canvas.One * int64(p.share) * int64(faces[i].Size.W) / int64(faces[i].Size.H) / 100
		}
		x, height := gap, (width-gap*style.Length(len(row)+1))*canvas.One/style.Length(across)
		for i, f := range faces {
			h := height * style.Length(row[i].share) / 100
			scale := int64(canvas.One * h / f.Size.H)
			items = append(items, f.Laid(canvas.Matrix{A: scale, D: scale, E: x, F: y + (height-h)/2})...)
			x += f.Size.W*h/f.Size.H + gap
		}
		y += height + gap
	}
	ground := &canvas.Shape{Path: canvas.Rectangle(style.Rect{W: width, H: y}), Fill: table}
	pixels, err := new(png.Painter).Page(&canvas.Page{Size: style.Size{W: width, H: y}, Items: append(canvas.List{ground}, items...)}, dpi, 0)
	if err != nil {
		return nil, err
	}
	return encodeSmall(pixels)
}

func (p pick) face(content string) (face.Face, error) {
	b := build.Run(build.Request{Input: kit.Input{Path: filepath.Join(content, p.item+".md")}, Unbound: true})
	defer b.Close()
	if b.Failed() {
		return face.Face{}, b.Problems()[0]
	}
	if things := b.Runs[0].Things; p.thing <= len(things) {
		if faces := face.Of(things[p.thing-1]); p.side <= len(faces) {
			return faces[p.side-1], nil
		}
	}
	return face.Face{}, fmt.Errorf("%s has no side %d of thing %d", p.item, p.side, p.thing)
}
