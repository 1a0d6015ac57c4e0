// Package bitmap reads PNG, JPEG, WebP, GIF and TIFF files, and gives their
// pixels to a PDF without the metadata that came with them.
package bitmap

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif"
	_ "image/jpeg"
	_ "image/png"
	"strings"

	_ "golang.org/x/image/tiff"
	_ "golang.org/x/image/webp"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/parallel"
	"kitpress/layout/style"
)

const (
	// MaxPixels is room for an A1 poster at 300 ppi, and keeps one decoded
	// picture within 640 MB.
	MaxPixels = 80_000_000
	// maxSide is the most that JPEG can hold.
	maxSide = 65535
	// naturalPPI sizes a picture whose file states no finer resolution. It is
	// the coarsest that prints well.
	naturalPPI = 150
)

// A raster is one picture file.
type raster struct {
	shown, format string
	content       []byte
	width, height int
	orientation   int             // as EXIF numbers it
	ppi           int             // as the file states it, or 0
	stored        *canvas.Samples // the file's own compressed pixels, if PDF can take them

	pixels  image.Image                         // kept only if the file had to be decoded to be checked
	encoded parallel.Memo[int, *canvas.Samples] // by the factor of reduction
}

// Load returns the upright picture in a file, which messages call shown. Its
// errors have no place, so that they take that of whatever named the file.
func Load(content []byte, shown string) (*canvas.Form, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(content))
	if errors.Is(err, image.ErrFormat) {
		return nil, diag.Errorf(diag.Pos{}, "%s is not a picture that kitpress can read", shown).
			Hintf("save it as PNG, JPEG, SVG, WebP, GIF or TIFF")
	}
	r := &raster{shown: shown, format: format, content: content, width: config.Width, height: config.Height}
	switch {
	case err != nil:
		return nil, r.damaged(err)
	case min(r.width, r.height) < 1:
		return nil, r.damaged(errors.New("it has no pixels"))
	case max(r.width, r.height) > maxSide || r.width*r.height > MaxPixels:
		return nil, diag.Errorf(diag.Pos{}, "%s has %d × %d pixels, past the limit of %d million, or %d on a side",
			shown, r.width, r.height, MaxPixels/1_000_000, maxSide).Hintf("save a smaller copy: print needs 300 pixels to the inch")
	}
	if err := r.inspect(); err != nil {
		return nil, err
	}
	return r.form(), nil
}

// inspect finds damage now, when it can still be given a place. PNG and JPEG
// show theirs without being decoded, which most of them never need to be.
func (r *raster) inspect() error {
	switch r.format {
	case "jpeg":
		return r.damaged(r.inspectJPEG())
	case "png":
		return r.damaged(r.inspectPNG())
	case "tiff":
		r.readEXIF(r.content)
	case "webp":
		r.inspectWebP()
	}
	var err error
	r.pixels, err = r.Decode()
	return err
}

func (r *raster) damaged(cause error) error {
	if cause == nil {
		return nil
	}
	reason := strings.TrimPrefix(cause.Error(), r.format+": ")
	if strings.Contains(reason, "EOF") {
		reason = errCutShort.Error()
	}
	return diag.Errorf(diag.Pos{}, "%s is damaged, or a kind of %s that kitpress cannot read: %s", r.shown, strings.ToUpper(r.format), reason).
		Hintf("open it in a picture editor and save it again as PNG or JPEG")
}

var (
	errCutShort = errors.New("it ends too soon")
	errGarbled  = errors.New("its data is garbled")
)

func (r *raster) form() *canvas.Form {
	ppi := style.Length(max(r.ppi, naturalPPI))
	w, h := max(1, style.Length(r.width)*style.Inch/ppi), max(1, style.Length(r.height)*style.Inch/ppi)
	form := &canvas.Form{
		Size:   style.Size{W: w, H: h},
		Pixels: r.width,
		Items:  canvas.List{&canvas.Image{Raster: r, Rect: style.Rect{W: w, H: h}}},
	}
	if r.orientation > 1 {
		form.Items = canvas.List{&canvas.Group{Matrix: upright(r.orientation, w, h), Items: form.Items}}
	}
	if r.orientation > 4 {
		form.Size, form.Pixels = form.Size.Turned(), r.height
	}
	return form
}

// Decode does not keep a PNG or a JPEG: a deck's photographs would fill the memory.
func (r *raster) Decode() (pixels image.Image, err error) {
	if r.pixels != nil {
		return r.pixels, nil
	}
	defer func() { // the decoders are not ours, and the file may be anything
		if cause := recover(); cause != nil {
			pixels, err = nil, r.damaged(fmt.Errorf("%v", cause))
		}
	}()
	pixels, _, err = image.Decode(bytes.NewReader(r.content))
	if err != nil {
		return nil, r.damaged(err)
	}
	switch r.format {
	case "gif":
		pixels = onScreen(pixels, image.Rect(0, 0, r.width, r.height))
	case "webp":
		expandRange(pixels)
	}
	if pixels.Bounds().Empty() {
		return nil, r.damaged(errors.New("it has no pixels"))
	}
	return pixels, nil
}
