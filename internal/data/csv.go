package data

import (
	"strings"
	"unicode/utf8"

	"kitpress/internal/diag"
	"kitpress/internal/source"
)

func readCSV(root *source.Root, name string, problems *diag.List) ([]*Table, error) {
	file, err := root.Text(name)
	if err != nil {
		return nil, err
	}
	table, err := parseCSV(file, source.Stem(name), source.Ext(name) == ".tsv", problems)
	if err != nil {
		return nil, err
	}
	return []*Table{table}, nil
}

func parseCSV(file *diag.File, name string, tabs bool, problems *diag.List) (*Table, error) {
	s := scanner{file: file, rest: file.Text, line: 1, column: 1}
	first, rest, _ := strings.Cut(s.rest, "\n")
	if declared, ok := strings.CutPrefix(strings.ToLower(strings.Trim(first, `" `)), "sep="); ok && declared != "" && declared[0] < utf8.RuneSelf {
		s.rest, s.line, s.separator = rest, 2, declared[0]
	} else {
		s.separator = s.findSeparator(tabs)
	}
	g := grid{Table: &Table{Pos: diag.Pos{File: file}, Name: name, DecimalComma: s.separator == ';'}, problems: problems, separator: s.separator}
	for s.rest != "" {
		row, err := s.row()
		if err == nil {
			err = g.add(row)
		}
		if err != nil {
			return nil, err
		}
	}
	return g.finish()
}

// A scanner reads delimited text. encoding/csv would refuse an inch mark or a
// space beside a quoted cell or, if lenient, swallow rows after an open quote.
type scanner struct {
	file         *diag.File
	rest         string
	separator    byte
	line, column int
	width        int // of the last row
}

// sampleRows is how many rows may decide the separator: a title, the header, and enough data.
const sampleRows = 20

// findSeparator returns the header's separator. As a title may stand above the
// header, that is the one with which most rows are as wide as an earlier one.
func (s scanner) findSeparator(tabs bool) byte {
	best, bestScore := byte(','), 0
	if tabs {
		best = '\t'
	}
	// Of two that fit alike, the comma is the likelier to be punctuation or a decimal mark.
	for _, separator := range []byte{'\t', ';', ','} {
		trial := s
		trial.separator = separator
		var widths []int
		for trial.rest != "" && len(widths) < sampleRows {
			row, err := trial.row()
			if err != nil {
				break
			}
			if filled(row.Cells) > 0 {
				widths = append(widths, len(row.Cells))
			}
		}
		if score := evenness(widths); score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

// evenness scores the widths of the first rows; 0 means a single column.
func evenness(widths []int) int {
	for i, header := range widths[:min(len(widths), maxTitleRows+1)] {
		if header == 1 {
			continue
		}
		alike, split := 0, 0
		for _, width := range widths[i:] {
			if width == header {
				alike++
			}
			if width > 1 {
				split++
			}
		}
		// Under a lone header, a separator in some of the cells is only punctuation.
		if i > 0 && (split < len(widths)-i || alike < 2) {
			return 0
		}
		return (alike+split)*MaxColumns + header
	}
	return 0
}

func (s *scanner) advance(bytes int) {
	passed := s.rest[:bytes]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		s.line, s.column, passed = s.line+strings.Count(passed, "\n"), 1, passed[last+1:]
	}
	s.column, s.rest = s.column+utf8.RuneCountInString(passed), s.rest[bytes:]
}

func (s *scanner) row() (Row, error) {
	// Blank lines take no memory, however many there are.
	s.advance(len(s.rest) - len(strings.TrimLeft(s.rest, "\n")))
	row := Row{Pos: s.file.At(s.line, 0), Cells: make([]Cell, 0, s.width)}
	for {
		cell, err := s.cell()
		if err != nil {
			return row, err
		}
		// Spreadsheets may pad a row with thousands of empty cells.
		if len(row.Cells) < MaxColumns {
			row.Cells = append(row.Cells, cell)
		} else if cell.Text != "" {
			return row, tooManyColumns(cell.Pos)
		} else {
			s.advance(max(len(s.rest)-len(strings.TrimLeft(s.rest, string(s.separator)))-1, 0))
		}
		last := s.rest == "" || s.rest[0] == '\n'
		s.advance(min(1, len(s.rest)))
		if last {
			s.width = len(row.Cells)
			return row, nil
		}
	}
}

// end returns the length of text up to the next separator or line end.
func (s *scanner) end(text string) int {
	for i := range len(text) {
		if text[i] == s.separator || text[i] == '\n' {
			return i
		}
	}
	return len(text)
}

func (s *scanner) cell() (Cell, error) {
	raw := s.rest[:s.end(s.rest)]
	spaces := len(raw) - len(strings.TrimLeft(raw, " \t"))
	s.advance(spaces)
	cell, raw := Cell{Pos: s.file.At(s.line, s.column)}, raw[spaces:]
	length := len(raw)
	if strings.HasPrefix(raw, `"`) {
		closing := closingQuote(s.rest)
		if closing < 0 {
			return cell, unclosedQuote(cell.Pos)
		}
		inside, after := s.rest[1:closing], s.rest[closing+1:]
		after = after[:s.end(after)]
		switch {
		case strings.TrimSpace(after) == "":
			raw, length = strings.ReplaceAll(inside, `""`, `"`), closing+1+len(after)
		case closing >= len(raw): // otherwise it is text that starts with a quotation: "Run!" she said
			return cell, unclosedQuote(cell.Pos)
		}
	}
	s.advance(length)
	cell.Text = trim(raw)
	return cell, nil
}

// closingQuote returns the index of the quotation mark that ends a cell, or -1.
func closingQuote(text string) int {
	for i := 1; i < len(text); i++ {
		if text[i] == '"' {
			if !strings.HasPrefix(text[i+1:], `"`) {
				return i
			}
			i++
		}
	}
	return -1
}

func unclosedQuote(at diag.Pos) error {
	return diag.Errorf(at, "this cell starts with a quotation mark, but does not end with one").
		Hintf(`put the whole cell in quotes, and double those inside it: """Run,"" she said"`)
}
