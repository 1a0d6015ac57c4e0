package source

import (
	"fmt"
	"testing"
	"testing/fstest"

	"kitpress/internal/diag"
)

// Composing a name allocates, which makes a search through every name show.
func TestFindDoesNotGoThroughTheFolder(t *testing.T) {
	files := fstest.MapFS{}
	for i := range 2000 {
		files[fmt.Sprintf("images/e\u0301pe\u0301e-%d.png", i)] = &fstest.MapFile{}
	}
	root := NewRoot(files, ".")
	allocations := testing.AllocsPerRun(5, func() {
		if found, err := root.Find("images", "épée-1999.png", diag.Pos{}); found != "images/e\u0301pe\u0301e-1999.png" {
			t.Fatalf("got %q, %v", found, err)
		}
	})
	if allocations > 50 {
		t.Errorf("finding one of 2,000 files takes %v allocations", allocations)
	}
}
