package canvas

import "kitpress/layout/style"

// A Document is the pages of one file, or of one part of a combined file.
type Document struct {
	Title, Author, Language string
	Credit                  string // of the pictures, as their licences require
	Pages                   []*Page
	Bookmarks               []Bookmark
	Duplex                  Duplex
	ActualSize              bool // ask the viewer not to scale when it prints
}

// A Page is one side of a sheet. It is known by its address, and may stand in
// several documents.
type Page struct {
	Size  style.Size   // trimmed
	Bleed style.Length // paper beyond the trim on every side
	Label string       // the folio, where it is not the page's place in its document
	Items List
}

// A Target is a place to which a link or a bookmark leads.
type Target struct {
	Page *Page
	At   style.Point
}

// A Bookmark is an entry in a viewer's outline. Levels count from 0.
type Bookmark struct {
	Title string
	Level int
	To    Target
}

// Duplex is the edge about which a printer turns the sheet.
type Duplex uint8

const (
	AnySides Duplex = iota // the viewer's own setting stands
	OneSided
	LongEdge
	ShortEdge
)
