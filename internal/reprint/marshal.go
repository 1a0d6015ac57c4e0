package reprint

import (
	"bytes"
	"encoding/json"
	"slices"
)

// marshal writes JSON with a line for each passage and each row of figures, so
// that a diff shows an edit as one line.
func (r *Record) marshal() ([]byte, error) {
	var compact bytes.Buffer
	encoder := json.NewEncoder(&compact)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r); err != nil {
		return nil, err
	}
	var out []byte
	var keys []string // under which the open lists and maps stand
	var key string
	oneLine := func() bool {
		n := len(keys)
		return n > 1 && slices.ContainsFunc(keys[:n-1], func(k string) bool { return k == `"text"` || k == `"figures"` })
	}
	breakLine := func() {
		out = append(append(out, '\n'), bytes.Repeat([]byte("  "), len(keys))...)
	}
	text := compact.Bytes()
	for i := 0; i < len(text); i++ {
		switch c := text[i]; c {
		case '"':
			end := i + 1
			for ; text[end] != '"'; end++ {
				if text[end] == '\\' {
					end++
				}
			}
			key = string(text[i : end+1])
			out = append(out, text[i:end+1]...)
			i = end
		case '{', '[':
			keys = append(keys, key)
			key = ""
			out = append(out, c)
			if !oneLine() {
				breakLine()
			}
		case '}', ']':
			same := oneLine()
			keys, key = keys[:len(keys)-1], ""
			if !same {
				breakLine()
			}
			out = append(out, c)
		case ',':
			out = append(out, c)
			key = ""
			if oneLine() {
				out = append(out, ' ')
			} else {
				breakLine()
			}
		case ':':
			out = append(out, c, ' ')
		default:
			out = append(out, c)
		}
	}
	return out, nil
}
