package style

// Text is the look of a stretch of letters.
type Text struct {
	Family    string
	Weight    int // 400 is regular, 700 bold
	Italic    bool
	Size      Length
	Leading   Length // from one baseline to the next
	Color     Color
	Tracking  int // thousandths of an em added after each letter
	WordSpace int // per cent of the font's space; 0 means 100
	Case      Case
	Figures   Figures
	Underline bool
	Strike    bool
	Rise      Length // of the baseline, for superscripts

	OutlineWidth Length
	OutlineColor Color
}

// Case changes the letters that are drawn, never those that are copied.
type Case uint8

const (
	AsTyped Case = iota
	Capitals
	SmallCapitals
)

// Figures chooses among a font's digits.
type Figures uint8

const (
	Lining Figures = iota
	Tabular
	OldStyle
)

// Align places lines between their margins.
type Align uint8

const (
	AlignStart Align = iota // left, or right in a right-to-left paragraph
	AlignLeft
	AlignCenter
	AlignRight
	AlignJustify
)
