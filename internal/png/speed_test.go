package png_test

import (
	"path/filepath"
	"testing"

	"kitpress/internal/build"
	"kitpress/internal/face"
	"kitpress/internal/kit"
	"kitpress/internal/png"
	"kitpress/internal/testenv"
)

// BenchmarkFaces draws and encodes the example kit's faces at 300 dpi.
func BenchmarkFaces(b *testing.B) {
	for _, item := range []string{"fighting-cards", "handbook"} {
		made := build.Run(build.Request{Input: kit.Input{Path: filepath.Join(testenv.Checkout(b), "content", "yendor", item+".md")}, Unbound: true})
		if made.Close(); made.Failed() {
			b.Fatal(made.Problems())
		}
		faces := face.Of(made.Runs[0].Things[0])
		b.Run(item, func(b *testing.B) {
			var painter png.Painter
			for i := 0; b.Loop(); i++ {
				pixels, _ := painter.Page(faces[i%len(faces)].Page, 300, 0)
				png.Encode(pixels, 300)
			}
		})
	}
}
