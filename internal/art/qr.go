package art

import (
	"image/color"

	"github.com/boombuler/barcode/qr"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/style"
)

const (
	// quietZone is the white margin that the standard asks for, in modules.
	quietZone = 4
	// module is the natural size of a code's squares, 0.7 mm, which a phone
	// reads from a home print.
	module = 2 * style.Pt
	// qrCapacity is how many bytes the largest code holds at medium error correction.
	qrCapacity = 2331
)

// QR returns a QR code of text, black on white whatever lies behind it.
func (l *Library) QR(text string, at diag.Pos) (*canvas.Form, error) {
	switch {
	case text == "":
		return nil, diag.Errorf(at, "this QR code has no text").Hintf("give it a web address or some words")
	case len(text) > qrCapacity:
		return nil, diag.Errorf(at, "a QR code holds at most %d bytes, and this text has %d", qrCapacity, len(text)).
			Hintf("shorten the text, or put it on a web page and give its address")
	}
	return l.forms.Try("qr:"+text, func() (*canvas.Form, error) { return drawQR(text) })
}

func drawQR(text string) (*canvas.Form, error) {
	code, err := qr.Encode(text, qr.M, qr.Unicode)
	if err != nil {
		return nil, err
	}
	n := code.Bounds().Dx()
	dark := func(x, y int) bool { return x < n && color.GrayModel.Convert(code.At(x, y)) == color.Gray{} }
	// One path, because separate squares show seams on screen.
	var squares canvas.Path
	for y := range n {
		for x := 0; x < n; x++ {
			start := x
			for dark(x, y) {
				x++
			}
			if x > start {
				squares = append(squares, canvas.Rectangle(style.Rect{
					X: style.Length(quietZone+start) * module, Y: style.Length(quietZone+y) * module,
					W: style.Length(x-start) * module, H: module,
				})...)
			}
		}
	}
	side := style.Length(n+2*quietZone) * module
	return &canvas.Form{
		Size: style.Size{W: side, H: side},
		Items: canvas.List{
			&canvas.Shape{Path: canvas.Rectangle(style.Rect{W: side, H: side}), Fill: style.White},
			&canvas.Shape{Path: squares, Fill: style.Black},
		},
		Source: "qr:" + text,
	}, nil
}
