package flow

import (
	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

// A Master is the design of a document's pages. Any callback may be nil; all
// must be safe for concurrent use.
type Master struct {
	Pos      diag.Pos // of the document, for problems with it as a whole
	Title    string   // as the user gave it; "" takes a lone top heading's
	Fallback string   // the title if there is neither, such as the file's name

	TakesSubtitle bool // the cover and the masthead print a Title's Subtitle

	Size     style.Size
	Bleed    style.Length
	Margins  style.Sides // of a right-hand page: Left is the inner one
	Mirrored bool        // left-hand pages swap Left and Right
	Columns  int
	Gutter   style.Length
	Panel    style.Length // width of the side panel at the right, on pages that have an aside; 0 for none

	TitlePage, Contents Choice

	// Cover draws the whole title page.
	Cover func(Title) canvas.List
	// Masthead opens the first page of text, across its width. If there is a
	// Cover callback, it is used only when the document gets no title page.
	Masthead func(Title) Figure
	// Opener heads a chapter, which then starts a page. Without it, or where
	// chapters are very short, they run on under the style h1. It also heads
	// the index, with Number 0.
	Opener func(Chapter) Figure
	// ContentsHeading heads the contents; it is given the word in the sheet's language.
	ContentsHeading func(title string) Figure
	// ContentsEntry draws one entry, which flow makes a link. Where the callback or
	// its result is nil, or the contents run to two columns, the entry is set in the styles contents-1 to contents-3.
	ContentsEntry func(Entry) Figure
	// Furniture draws what lies behind the text of any page but the title page.
	Furniture func(PageInfo) canvas.List
}

// A Choice forces something on or off, or leaves it to the document's length.
type Choice uint8

const (
	Auto Choice = iota
	Always
	Never
)

// A Title is what heads a document. Icon and Subtitle are set only where they
// came with a lone top heading.
type Title struct {
	Text     string
	Icon     *doc.Image
	Subtitle []doc.Span
}

// A Chapter is a top-level heading.
type Chapter struct {
	Pos      diag.Pos
	Number   int    // from 1; 0 if chapters are not numbered, as when their titles bring numbers
	Label    string // "Chapter Four" in the sheet's language, or ""
	Title    []doc.Span
	Icon     *doc.Image // the icon that led the heading, or nil
	Subtitle []doc.Span // an italic first paragraph, without that mark
}

// An Entry is a line of the contents.
type Entry struct {
	Level  int // from 1
	Number int // as in Chapter
	Title  []doc.Span
	Icon   *doc.Image
	Page   string
}

// PageInfo is what running heads and folios are made from.
type PageInfo struct {
	Number, Count int // from 1, the title page included
	Left          bool
	Opens         bool       // the page starts with a masthead, an opener or the contents heading
	Text          style.Rect // the area inside the margins
	Title         string     // of the document
	Chapter       Chapter    // zero before the first
	Section       string     // the first that starts on the page, else the one that runs on
}

// A Book is a document's pages, and what stands on each.
type Book struct {
	*canvas.Document
	Holds []Holding // one for each page
}

// A Holding is the places of the paragraphs, headings, table rows and pictures
// that stand on one page, whole or in part, in the order of reading.
type Holding []diag.Pos
