package flow

import (
	"strings"

	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
	"kitpress/layout/words"
)

func (s setter) picture(p *doc.Picture) {
	look, captionLook := s.get("picture"), s.get("caption")
	caption := s.apart(s.width)
	caption.write(p.Caption, captionLook, p.Pos)
	lines := caption.g.finish()
	var under length
	if len(lines) > 0 {
		under = captionLook.Above + heightOf(lines)
	}
	apart := under > s.room/3 // so long a caption flows on by itself
	if apart {
		lines, under = nil, 0
	}
	// A heading or two must fit over even the tallest picture.
	size, draw := s.fitted(p.Image, s.room*7/8-under, p.Pos)
	x, left := s.x, s.x+(s.width-size.W)/2
	s.g.skip(look.Above)
	s.g.add(strip{height: size.H + under, pos: p.Pos, marks: marksOf(lines), floats: s.g.frame == nil && s.depth == 0 && s.g.cost == free && !apart,
		draw: func(items canvas.List, at style.Point) canvas.List {
			items = draw(items, style.Point{X: at.X + left, Y: at.Y})
			return painter{}.paint(items, lines, style.Point{X: at.X + x, Y: at.Y + size.H + captionLook.Above})
		}})
	if apart {
		s.g.skip(captionLook.Above)
		s.write(p.Caption, captionLook, p.Pos)
	}
	s.g.skip(look.Below)
	s.fillWidth()
}

func marksOf(strips []strip) (marks []mark) {
	for i := range strips {
		marks = append(marks, strips[i].marks...)
	}
	return marks
}

// askedWidth returns the width that an image would have in a column with room for it.
func askedWidth(image *doc.Image, column length) length {
	switch {
	case image.Percent > 0:
		return column * length(min(image.Percent, 100)) / 100
	case image.Width > 0:
		return image.Width
	case image.Form == nil:
		return column
	}
	return image.Form.Size.W
}

// wantsWidth reports whether a picture should span the columns: it was asked to
// be wider than one, or it is a large landscape.
func wantsWidth(image *doc.Image, column length) bool {
	if image.Form == nil || image.Percent > 0 {
		return false
	}
	if image.Width > 0 {
		return image.Width > column*11/10
	}
	size := image.Form.Size
	sharp := image.Form.Pixels == 0 || length(image.Form.Pixels)*style.Inch >= canvas.Coarsest*2*column
	return sharp && size.W >= 2*column && size.W*10 >= size.H*13
}

// sizeWithin returns the size that an image asks for, reduced to fit.
func sizeWithin(image *doc.Image, widest, tallest length) style.Size {
	width := min(askedWidth(image, widest), widest)
	height := image.Form.Size.H * width / max(image.Form.Size.W, 1)
	if height > tallest {
		return style.Size{W: width * tallest / height, H: tallest}
	}
	return style.Size{W: width, H: height}
}

// fitted returns an image as large as it asks to be, within the width and this height.
func (s setter) fitted(image *doc.Image, tallest length, pos diag.Pos) (style.Size, drawing) {
	form := image.Form
	if form == nil {
		return s.missingPicture(image, pos)
	}
	size := sizeWithin(image, s.width, tallest)
	s.Problems.Add(form.CheckResolution(image.Path, size.W, pos))
	tint := s.body.Color
	return size, func(items canvas.List, at style.Point) canvas.List {
		return append(items, form.Into(style.Rect{X: at.X, Y: at.Y, W: size.W, H: size.H}, tint))
	}
}

// missingLabel names a missing image by its description, or else by its file.
func missingLabel(image *doc.Image) string {
	if image.Alt != "" {
		return image.Alt
	}
	const longest = 60
	name, _, _ := strings.Cut(image.Path, "?")
	runes := []rune(name[strings.LastIndexByte(name, '/')+1:])
	return string(runes[:min(len(runes), longest)])
}

func (s setter) missingPicture(image *doc.Image, pos diag.Pos) (style.Size, drawing) {
	look := *s.get("picture")
	look.Align, look.Hyphenate = style.AlignCenter, false
	padding := min(look.Size, s.width/8)
	label := s.apart(s.width - 2*padding)
	label.write([]doc.Span{{Text: words.For(s.Sheet.Language)["missing_image"]}, {Kind: doc.LineBreak}, {Text: missingLabel(image)}}, &look, pos)
	lines := label.g.finish()
	size := style.Size{W: s.width, H: heightOf(lines) + 4*padding}
	if look.Rule.IsNone() && look.Fill.IsNone() {
		look.Rule = s.writingRule()
	}
	return size, func(items canvas.List, at style.Point) canvas.List {
		r := style.Rect{X: at.X, Y: at.Y, W: size.W, H: size.H}
		items = outline(fill(items, r, look.Fill), r, look.Rule)
		return painter{}.paint(items, lines, style.Point{X: at.X + padding, Y: at.Y + 2*padding})
	}
}

// inlinePicture makes out an icon or an image within a line.
func (s setter) inlinePicture(out *text.Span, span *doc.Span) {
	image, em := span.Inset.Image, out.Style.Size
	if image.Form == nil {
		out.Text = "[" + missingLabel(image) + "]"
		return
	}
	middle := s.Fonts.Metrics(out.Style).CapHeight / 2
	if span.Kind == doc.InlineImage {
		size, draw := s.fitted(image, s.room/2, out.Pos)
		descent := min(max(size.H/2-middle, 0), em/4)
		out.Object = &text.Object{Width: size.W, Ascent: size.H - descent, Descent: descent,
			Draw: func(items canvas.List, at style.Point, _ length) canvas.List {
				return draw(items, style.Point{X: at.X, Y: at.Y + descent - size.H})
			}}
		return
	}
	tint := out.Style.Color
	if look := s.find("icon"); look != nil {
		em = em * look.Size / max(s.body.Size, 1)
		if tint == s.sheet.Block("body").Color {
			tint = look.Color
		}
	}
	height, bearing := em*105/100, em/16
	width := min(height*image.Form.Size.W/max(image.Form.Size.H, 1), 6*em)
	// The icon claims less height than it has, so that it never opens up the lines.
	out.Object = &text.Object{Width: width + 2*bearing, Ascent: 2 * middle,
		Draw: func(items canvas.List, at style.Point, _ length) canvas.List {
			return append(items, image.Form.Into(style.Rect{X: at.X + bearing, Y: at.Y - middle - height/2, W: width, H: height}, tint))
		}}
}
