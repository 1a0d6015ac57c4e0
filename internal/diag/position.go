// Package diag says where something stands in the user's files, and what is
// wrong there.
package diag

import (
	"fmt"
	"strings"
	"sync"
)

// A File is a source as messages name and quote it.
type File struct {
	Name string // the path as the user would type it
	Text string // empty for a binary file, such as a workbook

	split sync.Once
	lines []string
}

// Line returns the text of line n, counted from 1, or "" if there is none.
func (f *File) Line(n int) string {
	f.split.Do(func() { f.lines = strings.Split(f.Text, "\n") })
	if n < 1 || n > len(f.lines) {
		return ""
	}
	return strings.TrimSuffix(f.lines[n-1], "\r")
}

// A Pos is a place in a file. Lines and columns count from 1, columns in
// characters; 0 is unknown. In a workbook they are the cell's row and column.
type Pos struct {
	File         *File
	Line, Column int32
}

// At returns the place of a line and column in f.
func (f *File) At(line, column int) Pos {
	return Pos{f, int32(line), int32(column)}
}

// Named returns the place of something that has only a name: a whole file, or a flag.
func Named(name string) Pos { return Pos{File: &File{Name: name}} }

// Place returns p, so that a node that embeds a Pos can say where it stands.
func (p Pos) Place() Pos { return p }

// Or returns p, or fallback if p is unknown.
func (p Pos) Or(fallback Pos) Pos {
	if p.File == nil {
		return fallback
	}
	return p
}

// Where returns "file:line:column", or as much of it as is known.
func (p Pos) Where() string {
	switch {
	case p.File == nil:
		return ""
	case p.Line == 0:
		return p.File.Name
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File.Name, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File.Name, p.Line, p.Column)
}
