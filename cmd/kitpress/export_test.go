package main

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kitpress/internal/testenv"
)

// A card's id must lead to a cell that shows that card.
func TestTabletopDeckLoadsItsCards(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	table := "name,qty,back\n"
	for i := range 71 {
		table += fmt.Sprintf("Card %d,%d,%s\n", i, 1+i%2, map[bool]string{false: "Deck", true: "Other"}[i == 70])
	}
	deck, results := filepath.Join(dir, "my deck.csv"), filepath.Join(dir, "out")
	must(t, os.WriteFile(deck, []byte(table), 0o666))
	testenv.Output(t, nil, "kitpress", "export", deck, "--to", "tts", "-o", results)
	read := func(name string) []byte {
		content, err := os.ReadFile(name)
		must(t, err)
		return content
	}
	var saved struct {
		ObjectStates []struct {
			DeckIDs    []int
			CustomDeck map[int]struct {
				FaceURL, BackURL    string
				NumWidth, NumHeight int
				UniqueBack          bool
			}
			ContainedObjects []struct {
				CardID   int
				Nickname string
			}
		}
	}
	must(t, json.Unmarshal(read(filepath.Join(results, "export", "tts", "my deck", "my deck.json")), &saved))
	pile := saved.ObjectStates[0]
	if len(pile.DeckIDs) != 106 || len(pile.CustomDeck) != 2 || pile.CustomDeck[1].UniqueBack || !pile.CustomDeck[2].UniqueBack {
		t.Fatalf("%d cards on the sheets %v", len(pile.DeckIDs), pile.CustomDeck)
	}
	ids := map[string]int{}
	for i, card := range pile.ContainedObjects {
		if ids[card.Nickname] = card.CardID; card.CardID != pile.DeckIDs[i] {
			t.Errorf("card %d has two ids", i)
		}
	}

	testenv.Output(t, nil, "kitpress", "export", deck, "--to", "pdf-bleed", "-o", results)
	pdf := read(filepath.Join(results, "export", "pdf-bleed", "my deck.pdf"))
	cell := func(address string, columns, rows, n int) image.Image {
		onDisk := strings.TrimPrefix(address, "file:///")
		if filepath.VolumeName(onDisk) == "" {
			onDisk = "/" + onDisk
		}
		sheet := testenv.Picture(t, read(onDisk)).(*image.RGBA)
		size := sheet.Rect.Size()
		if size.X > 4096 || size.Y > 4096 || size.X%columns != 0 || size.Y%rows != 0 || columns > 10 || rows > 7 {
			t.Errorf("a sheet of %d × %d cells has %v pixels", columns, rows, size)
		}
		w, h := size.X/columns, size.Y/rows
		one := sheet.SubImage(image.Rect(0, 0, w, h).Add(image.Pt(n%columns*w, n/columns*h))).(*image.RGBA)
		one.Rect = image.Rect(0, 0, w, h)
		return one
	}
	// trimmed draws a page of the PDF without its 1/8 in of bleed, for a cell 750 pixels wide.
	trimmed := func(page int) image.Image {
		whole := testenv.Poppler(t, pdf, page, image.Pt(825, 1125)).(*image.RGBA)
		one := whole.SubImage(image.Rect(37, 37, 787, 1087)).(*image.RGBA)
		one.Rect = image.Rect(0, 0, 750, 1050)
		return one
	}
	first, last := pile.CustomDeck[1], pile.CustomDeck[ids["Card 70"]/100]
	testenv.Alike(t, cell(first.FaceURL, first.NumWidth, first.NumHeight, 69), cell(first.BackURL, 1, 1, 0))
	testenv.Alike(t, cell(last.FaceURL, last.NumWidth, last.NumHeight, ids["Card 70"]%100), trimmed(211))
	testenv.Alike(t, cell(last.BackURL, last.NumWidth, last.NumHeight, ids["Card 70"]%100), trimmed(212))
}
