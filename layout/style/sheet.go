package style

// A Block is the look of one kind of block: a paragraph, a heading, a cell.
type Block struct {
	Text
	Align        Align
	Hyphenate    bool
	Above, Below Length // neighbours share the larger of the two
	Indent       Length // of a first line, where a paragraph follows another
	Padding      Sides
	Fill         Color
	Rule         Stroke
	Marker       string // a list's bullet, or an ornament before a heading
	MarkerColor  Color
}

// A Sheet is a theme as layout sees it. It is not changed once it is in use.
type Sheet struct {
	Language string // a BCP 47 tag
	Colors   map[string]Color
	Blocks   map[string]*Block
}

// Block returns the named style, or that of body text if the theme has none.
func (s *Sheet) Block(name string) *Block {
	if block, ok := s.Blocks[name]; ok {
		return block
	}
	return s.Blocks["body"]
}
