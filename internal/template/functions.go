package template

import (
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"kitpress/internal/art"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// millimetres returns a length to a hundredth of a millimetre.
func millimetres(l style.Length) eval.Number {
	return eval.Ratio(big.NewRat(int64((2540*l+style.Inch/2)/style.Inch), 100))
}

// isPicture lets one slot hold either words or the name of a picture file.
func isPicture(c *eval.Call) (eval.Value, error) {
	if err := c.Want(1, 1, "is_picture(back)"); err != nil {
		return nil, err
	}
	if _, formatted := c.Args[0].(eval.Content); formatted {
		return eval.Bool(false), nil
	}
	text, err := c.Text(0)
	return eval.Bool(art.IsPicture(text)), err
}

// letters counts the characters of any text, so that a design can suit its length.
func letters(c *eval.Call) (eval.Value, error) {
	if err := c.Want(1, 1, "letters(title)"); err != nil {
		return nil, err
	}
	content, formatted := c.Args[0].(eval.Content)
	if !formatted {
		text, err := c.Text(0)
		return eval.Int(utf8.RuneCountInString(text)), err
	}
	return eval.Int(utf8.RuneCountInString(doc.Plain(content.Spans)) + lettersIn(content.Blocks)), nil
}

func lettersIn(blocks []doc.Block) (count int) {
	for spans := range doc.AllTexts(blocks) {
		count += utf8.RuneCountInString(doc.Plain(spans))
	}
	return count
}

// require lets a template refuse slots that it cannot draw truthfully.
func require(c *eval.Call) (eval.Value, error) {
	if err := c.Want(2, 2, `require(left <= full, "more is left than there is")`); err != nil || c.Scope.Truth(c.Args[0], c.Pos) {
		return eval.Bool(true), err
	}
	message, err := c.Text(1)
	if err == nil {
		err = diag.Errorf(c.Pos, "%s", message)
	}
	return nil, err
}

var hues = []string{"red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "brown", "grey", "black", "white"}

// hue names a colour's family, so that a pattern can say in black what the colour says.
func (s *setup) hue(c *eval.Call) (eval.Value, error) {
	if err := c.Want(1, 1, "hue(color)"); err != nil {
		return nil, err
	}
	text, err := c.Text(0)
	if text == "" || s.base == nil {
		return eval.Text(""), err
	}
	if name := strings.ToLower(text); slices.Contains(hues, name) {
		return eval.Text(name), nil // the web's brown is a red
	}
	// A mistake in the colour is reported where it is used.
	color, problem := parseColor(text, s.base.color, func() []string { return nil })
	if problem != nil || color.IsNone() {
		return eval.Text(""), nil
	}
	return eval.Text(hueOf(color)), nil
}

func hueOf(c style.Color) string {
	r, g, b := int(c.R), int(c.G), int(c.B)
	high, low := max(r, g, b), min(r, g, b)
	const greyish = 24
	switch {
	case high-low < greyish && high < 80:
		return "black"
	case high-low < greyish && low > 225:
		return "white"
	case high-low < greyish:
		return "grey"
	}
	degrees := 240 + 60*(r-g)/(high-low)
	if high == r {
		degrees = (360 + 60*(g-b)/(high-low)) % 360
	} else if high == g {
		degrees = 120 + 60*(b-r)/(high-low)
	}
	switch {
	case (degrees < 14 || degrees >= 335) && low > 150, 310 <= degrees && degrees < 335:
		return "pink"
	case degrees < 14 || degrees >= 335:
		return "red"
	case degrees < 65 && high < 150:
		return "brown"
	case degrees < 41:
		return "orange"
	case degrees < 70:
		return "yellow"
	case degrees < 165:
		return "green"
	case degrees < 195:
		return "teal"
	case degrees < 255:
		return "blue"
	}
	return "purple"
}
