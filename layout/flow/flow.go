// Package flow sets blocks in columns and on pages.
//
// # Styles
//
// Every look comes from the sheet. A style that the sheet lacks falls back to
// the one named after it in brackets, and at last to body. Text is always
// honoured; "spacing" is Above and Below, of which neighbours share the larger.
//
//	body            Align, Hyphenate, spacing; Indent of a paragraph that follows another,
//	                which then has no space above it
//	run-in          Weight, Italic, Color of the bold words that open a paragraph and end in . or :
//	h1 … h6         Align, spacing; Rule under the heading, Padding.Bottom from it; Fill with
//	                Padding; Marker and MarkerColor before it. h1 is a chapter that gets no
//	                opener; in a book h2 is a section. (each the one before)
//	heading-hint    italic words that end a heading, set at its far end; as typed if absent
//	drop-cap        Family, Weight, Color; Padding.Right. Three lines deep; none if absent
//	list            spacing round the list; Indent of the items' text; Padding.Left before the marker;
//	                Padding.Top between the items of a tight list; Marker, MarkerColor.
//	                Its Text is not used. list-2 is a nested list (list)
//	list-number     Family, Weight, Color of numbers; Marker follows the number ("." or "")
//	term            a definition's term: spacing; Indent of the meaning
//	quote, code     Align, spacing, Padding, Fill; Rule down the left side
//	mono            Family and Color of code within a line, sized by its ratio to body
//	highlight       Fill behind marked words
//	link            Color, Weight (if not 400), Underline of web links
//	reference       the same for links to a heading (link)
//	icon            Color of icons within a line; if absent, that of the text.
//	                They are sized by its ratio to body
//	rule            a thematic break: spacing, Rule; Marker and MarkerColor in its middle
//	caption         under a picture: Align, spacing
//	picture         spacing; Text, Fill, Rule of the labelled space for a missing one
//	footnote        Rule above a column's notes; Above them; Below between them; MarkerColor
//	blank           what is written in: Text; Rule of the lines and tick boxes; Leading between lines
//	blank-lines     Rule of whole lines to write on (that of blank)
//	changed         Rule of the bar beside changed lines; Indent is its distance
//	table           spacing; Rule at the top and the foot (Text is not used)
//	table-cell      Padding, Hyphenate; Rule between rows
//	table-head      Padding, Fill; Rule under the head (table-cell). If there is a caption and
//	                no Fill, this Rule stands for the table's top one when Marker is "open"
//	table-group     a head cell that spans columns: Fill, Padding (table-head)
//	table-row-head  a cell that heads its row, or a row of one spanning cell (table-cell)
//	table-stripe    Fill of alternate rows
//	table-caption   Align, Below (caption)
//	table-label     "Table 4.1" before a caption; tables are not numbered if absent
//	table-key       the meanings under a tinted table; Above (table-cell)
//	NAME            a cell's Tint: Fill, Rule, Color, Weight, Italic
//	contents        Padding.Left and Right narrow the list
//	contents-1 … 3  an entry: spacing, Indent; Marker is the leader ("."), MarkerColor; Rule under it
//	index           an entry: Indent of sub-entries
//	index-letter    the letter over a group (h3)
//	statblock       text of a stat block in plain Markdown: spacing, Padding, Fill; Rule round it
//	statblock-name  its heading, as h1 … h6 (h3)
//	statblock-head  headings within it (h4)
//	aside           the side panel's text: Padding, Fill; Rule at its top and foot
//
// Within a box, a stat block or the side panel, and in a Stack with a Scope,
// "SCOPE.NAME" (note.h3, aside.table-cell, card.list) is tried before NAME.
// Where the surrounding text is not body, lists, tables and headings without
// such a style are scaled with it.
package flow

import (
	"kitpress/internal/diag"
	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
	"kitpress/layout/text"
)

// An Env is what all layout needs.
type Env struct {
	Fonts    *text.Library
	Sheet    *style.Sheet
	Problems *diag.List
}

// A Figure is a block that draws itself, and is never broken. It must be safe
// for concurrent use, and may be drawn more than once.
type Figure interface {
	doc.Block
	Placement() Placement
	// Draw returns the figure at this width, with its top left at the origin.
	Draw(width style.Length) (items canvas.List, height style.Length)
}

// A Frame is decoration round the Blocks of the doc.Box whose Design it is.
// They flow on through columns and pages, and each part is framed by itself.
// It must be safe for concurrent use.
type Frame interface {
	doc.Block
	Placement() Placement
	// Text returns the look of the paragraphs inside, or nil for that of the surroundings.
	Text() *style.Block
	// Sheet returns the styles inside, or nil for those of the surroundings.
	Sheet() *style.Sheet
	// Insets returns the room that the frame takes round a part's content.
	// Left and Right are the same for all parts.
	Insets(width style.Length, part Part) style.Sides
	// Decorate returns what is drawn behind a part of this outer size.
	Decorate(size style.Size, part Part) canvas.List
}

// Placement says how a figure or a frame stands among its neighbours.
type Placement struct {
	Above, Below style.Length
	Least        style.Length // a height that it has at any width, for Foresee
	Wide         bool         // across all columns, and the side panel
	Keep         bool         // a frame is broken only if no column can hold it
	KeepWithNext bool
	Flush        bool // a figure hangs from the rule of a heading just above it
}

// A Part says which of a frame's ends are cut.
type Part uint8

const (
	Whole  Part = 0
	First  Part = 1 // more follows
	Last   Part = 2 // more went before
	Middle      = First | Last
)
