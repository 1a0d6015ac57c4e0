package pdf

import (
	"fmt"
	"strconv"
)

// recentResources bounds the search of a stream's resources, which keeps a page
// of thousands linear. One that is listed twice is still embedded once.
const recentResources = 64

// enlist returns a resource's place in a list, adding it if need be.
func enlist[T comparable](list *[]T, resource T) int {
	for i := max(0, len(*list)-recentResources); i < len(*list); i++ {
		if (*list)[i] == resource {
			return i
		}
	}
	*list = append(*list, resource)
	return len(*list) - 1
}

// resources returns a stream's resource dictionary, adding what it names to the file.
func (f *file) resources(s *stream) []byte {
	b := []byte("<<")
	section := func(name string, entries []byte) {
		if len(entries) > 0 {
			b = append(append(append(append(b, name...), "<<"...), entries...), ">>"...)
		}
	}
	var fonts, xobjects, states, shadings []byte
	for i, face := range s.faces {
		fonts = appendEntry(fonts, 'F', i, f.fonts[face].number)
	}
	for i, form := range s.forms {
		xobjects = appendEntry(xobjects, 'X', i, f.form(form))
	}
	for i, raster := range s.images {
		xobjects = appendEntry(xobjects, 'I', i, f.images[raster])
	}
	for i, transparency := range s.alphas {
		states = fmt.Appendf(states, "/A%d<</ca %[2]s/CA %[2]s>>", i, appendChannel(nil, 255-transparency))
	}
	for i, mask := range s.masks {
		states = fmt.Appendf(states, "/M%d<</SMask<</S/Luminosity/G %d 0 R>>>>", i, f.form(mask))
	}
	for i, shading := range s.shadings {
		shadings = fmt.Appendf(shadings, "/S%d%s", i, shading)
	}
	section("/Font", fonts)
	section("/XObject", xobjects)
	section("/ExtGState", states)
	section("/Shading", shadings)
	return append(b, ">>"...)
}

func appendEntry(b []byte, kind byte, index, object int) []byte {
	b = strconv.AppendInt(append(b, '/', kind), int64(index), 10)
	return append(strconv.AppendInt(append(b, ' '), int64(object), 10), " 0 R"...)
}
