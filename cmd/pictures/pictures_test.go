package main

import (
	"path/filepath"
	"testing"

	"kitpress/internal/testenv"
)

func TestEachPictureCanBeDrawnAndIsSmall(t *testing.T) {
	const mostBytes = 300_000
	for name, rows := range pictures {
		data, err := draw(filepath.Join(testenv.Checkout(t), "content"), rows)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if size := testenv.Picture(t, data).Bounds().Size(); size.X != 1660 || size.Y < 400 || size.Y > size.X || len(data) > mostBytes {
			t.Errorf("%s has %v pixels in %d bytes", name, size, len(data))
		}
	}
}
