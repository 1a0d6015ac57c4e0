package svg

import "strconv"

// A scanner reads numbers as SVG writes them, where "1.5.5-2" is three.
type scanner struct{ text string }

// more skips spaces and commas, and reports whether anything is left.
func (s *scanner) more() bool {
	for s.text != "" && (s.text[0] <= ' ' || s.text[0] == ',') {
		s.text = s.text[1:]
	}
	return s.text != ""
}

func (s *scanner) number() (float64, bool) {
	s.more()
	end := s.digits(s.sign(0))
	if s.has(end, '.', '.') {
		end = s.digits(end + 1)
	}
	if s.has(end, 'e', 'E') {
		if exponent := s.sign(end + 1); s.digits(exponent) > exponent { // else it is the unit em
			end = s.digits(exponent)
		}
	}
	value, err := strconv.ParseFloat(s.text[:end], 64)
	if err != nil {
		return 0, false
	}
	s.text = s.text[end:]
	return value, true
}

// flag reads the 0 or 1 of an arc, which needs no space after it.
func (s *scanner) flag() (float64, bool) {
	if !s.more() || !s.has(0, '0', '1') {
		return 0, false
	}
	value := float64(s.text[0] - '0')
	s.text = s.text[1:]
	return value, true
}

func (s *scanner) has(i int, a, b byte) bool {
	return i < len(s.text) && (s.text[i] == a || s.text[i] == b)
}

func (s *scanner) sign(i int) int {
	if s.has(i, '+', '-') {
		i++
	}
	return i
}

func (s *scanner) digits(i int) int {
	for i < len(s.text) && '0' <= s.text[i] && s.text[i] <= '9' {
		i++
	}
	return i
}
