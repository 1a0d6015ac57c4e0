package testenv

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// Output runs an installed program on input, and fails if it complains.
func Output(t testing.TB, input []byte, program string, args ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.Command(Program(t, program), args...)
	command.Stdin, command.Stderr = bytes.NewReader(input), &complaints
	output, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s %s: %v\n%s", program, strings.Join(args, " "), err, &complaints)
	}
	return output
}

// Picture decodes a PNG file.
func Picture(t testing.TB, file []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// Poppler returns poppler's drawing of a page, counted from 1, at a size.
func Poppler(t testing.TB, pdf []byte, page int, size image.Point) image.Image {
	t.Helper()
	return Picture(t, Output(t, pdf, "pdftoppm", "-png", "-singlefile", "-f", strconv.Itoa(page),
		"-scale-to-x", strconv.Itoa(size.X), "-scale-to-y", strconv.Itoa(size.Y), "-"))
}

// Alike fails if two pictures differ by more than programs do in smoothing
// edges. It saves both in the folder that KITPRESS_TEST_PICTURES names, if any.
func Alike(t testing.TB, got, want image.Image) {
	t.Helper()
	if folder := os.Getenv("KITPRESS_TEST_PICTURES"); folder != "" {
		for ending, picture := range map[string]image.Image{"-got.png": got, "-want.png": want} {
			var file bytes.Buffer
			if err := png.Encode(&file, picture); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(filepath.Join(folder, strings.ReplaceAll(t.Name(), "/", "-")+ending), file.Bytes(), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
	if got.Bounds() != want.Bounds() {
		t.Fatalf("the picture is %v, want %v", got.Bounds().Size(), want.Bounds().Size())
	}
	if count, first := Unlike(got, want); count > 0 {
		t.Errorf("%d pixels differ, the first at %v: %v, want %v", count, first, got.At(first.X, first.Y), want.At(first.X, first.Y))
	}
}

// Unlike counts the pixels of either picture whose colour is well outside the
// range of those within two pixels of it in the other.
func Unlike(a, b image.Image) (count int, first image.Point) {
	const reach, flatSlack, edgeSlack = 2, 14, 150
	channels := func(picture image.Image, x, y int) [3]int {
		c := color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)
		return [3]int{int(c.R), int(c.G), int(c.B)}
	}
	inner := a.Bounds().Inset(reach)
	strays := func(one, other image.Image, x, y int) bool {
		for i, v := range channels(one, x, y) {
			low, high := 255, 0
			for dy := -reach; dy <= reach; dy++ {
				for dx := -reach; dx <= reach; dx++ {
					near := channels(other, x+dx, y+dy)[i]
					low, high = min(low, near), max(high, near)
				}
			}
			// A thin line is sharp in one drawing and spread over two pixels in another.
			if slack := flatSlack + min(edgeSlack, 2*(high-low)); v < low-slack || v > high+slack {
				return true
			}
		}
		return false
	}
	for y := inner.Min.Y; y < inner.Max.Y; y++ {
		for x := inner.Min.X; x < inner.Max.X; x++ {
			if channels(a, x, y) != channels(b, x, y) && (strays(a, b, x, y) || strays(b, a, x, y)) {
				count++
				if count == 1 {
					first = image.Pt(x, y)
				}
			}
		}
	}
	return count, first
}
