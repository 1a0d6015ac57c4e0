package markdown

import (
	"strings"
	"unicode/utf8"

	"kitpress/internal/diag"
)

// A cursor is the last place that was asked for. Places are asked for almost
// in order, so counting on from it takes linear time in all.
type cursor struct {
	diag.Pos
	offset int
	fixed  bool // the text is no part of a file that could be quoted
}

func (r *reader) pos(offset int) diag.Pos {
	c := &r.cursor
	if c.fixed || offset < 0 {
		return c.Pos
	}
	offset = min(offset, len(r.source))
	between, direction := "", int32(1)
	if offset >= c.offset {
		between = r.source[c.offset:offset]
	} else {
		between, direction = r.source[offset:c.offset], -1
	}
	if lines := strings.Count(between, "\n"); lines > 0 {
		lineStart := strings.LastIndexByte(r.source[:offset], '\n') + 1
		c.Line += direction * int32(lines)
		c.Column = 1 + int32(utf8.RuneCountInString(r.source[lineStart:offset]))
	} else {
		c.Column += direction * int32(utf8.RuneCountInString(between))
	}
	c.offset = offset
	return c.Pos
}
