package kit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"kitpress/internal/data"
)

const (
	// ValuesSlot takes a deck's short columns, each with a label and a value.
	ValuesSlot = "values"
	// TitlePlaceSlot is set for a whole deck, so that its cards look alike.
	TitlePlaceSlot = "title_place"

	// longestValue is the most characters in a cell that is shown as a labelled value.
	longestValue = 60
	// longestScore is the most in one that stands in a cell of its own.
	longestScore = 7
	// longestTitle is the most that a column may hold to be guessed as the titles.
	longestTitle = 60
	// lineEnd is how many letters' room a paragraph loses at its end.
	lineEnd = 24
)

// textWords name the columns of a piece's text, in the order in which they are printed.
var textWords = []string{"text", "question", "prompt", "description", "desc", "rules",
	"rule", "effect", "effects", "ability", "abilities", "flavor", "flavour", "quote", "lore"}

// slotShares are the percentages of a piece's room that filled slots take at the least.
var slotShares = map[string]int{"icon": 29, "image": 29, "subtitle": 9, "code": 6, "footer": 6}

// A guess fills a slot from a column that is not named after it.
type guess struct {
	slot    string
	endings []string // of the column's name, the likeliest first
	longest int
}

var guesses = []guess{
	{"subtitle", []string{"type", "type_line", "kind", "category", "school", "class", "role"}, 45},
	{"corner", []string{"cost", "mana_cost", "mana"}, 3},
	{"code", []string{"id"}, 10},
	{"back", []string{"answer", "back"}, 400},
	{"image", []string{"image", "art", "artwork", "picture", "illustration", "img", "file", "filename"}, 1000},
	{"icon", []string{"icon", "gameicon", "symbol"}, 1000},
}

// A Face is what a template can show of a row.
type Face struct {
	Slots   []string // that the user has not filled
	Columns []string // from which slots fill themselves
	HasText bool
	Letters int // about how many it has room for
	// Try returns why a slot for a picture or a colour cannot take a cell.
	Try func(slot string, cell data.Cell) error
}

// A DeckPlan says what becomes of each column, by its header.
type DeckPlan struct {
	Slots     []SlotColumn
	Text      []TextColumn
	Values    []ValueColumn
	Unprinted []string
	Wordy     bool    // some piece needs its room for text, so all keep their titles out of the way
	Missing   []error // pictures without which their pieces are made
}

// A SlotColumn fills a slot, but for the cells that the slot cannot take.
type SlotColumn struct {
	Header, Slot string // the slot stays empty if there is no header
	Guessed      bool
	Unusable     map[string]bool
}

// A TextColumn is a part of the text.
type TextColumn struct {
	Header           string
	Labelled, Italic bool
	rank             int
}

// A ValueColumn is shown with its header as a label.
type ValueColumn struct {
	Header string
	Ticks  bool // it holds only yes and no, so the label alone says all
	RunOn  bool // some cell is too long to stand apart, so none does
}

// A planner shares out columns.
type planner struct {
	*Deck
	DeckPlan
	face  Face
	names []string // of the columns; "" once one is dealt with
	load  []int    // the letters on each row's piece so far
}

// Plan shares out the columns.
func (d *Deck) Plan(face Face) DeckPlan {
	p := planner{Deck: d, face: face, load: make([]int, len(d.table.Rows))}
	printed := make([]bool, len(d.table.Columns))
	for _, column := range d.table.Columns {
		name := data.Name(column.Header)
		if column.Header == d.Quantity {
			name = ""
		}
		p.names = append(p.names, name)
	}
	for i, name := range p.names {
		if printed[i] = !isSecretColumn(name) && (slices.Contains(face.Columns, name) || !isRemark(name)); !printed[i] {
			p.names[i] = ""
		}
	}
	p.takeNamedText()
	p.takeTitle()
	p.takeNamedSlots()
	for _, g := range guesses {
		p.takeGuess(g)
	}
	p.takeRest()
	p.Wordy = p.isFree(TitlePlaceSlot) && slices.Max(p.load) > p.face.Letters/3
	for i, column := range d.table.Columns {
		if p.names[i] != "" || !printed[i] {
			p.Unprinted = append(p.Unprinted, column.Header)
		}
	}
	slices.SortStableFunc(p.Text, func(a, b TextColumn) int { return a.rank - b.rank })
	return p.DeckPlan
}

func isRemark(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "_"), func(word string) bool { return slices.Contains(remarkWords, word) }) && textRank(name) < 0
}

// textRank returns the place among textWords of "Rules text" or "Ability 2", or -1.
func textRank(name string) int {
	name = strings.TrimRight(name, "_0123456789")
	last := func(name string) int { return slices.Index(textWords, name[strings.LastIndexByte(name, '_')+1:]) }
	if rank := last(strings.TrimSuffix(name, "_text")); rank >= 0 {
		return rank
	}
	return last(name)
}

var flavourRank = slices.Index(textWords, "flavor")

// take marks a column as dealt with, and returns its header.
func (p *planner) take(i int) string {
	p.names[i] = ""
	return p.table.Columns[i].Header
}

func (p *planner) isFree(slot string) bool {
	return slices.Contains(p.face.Slots, slot) && !slices.Contains(p.names, slot) &&
		!slices.ContainsFunc(p.Slots, func(s SlotColumn) bool { return s.Slot == slot })
}

func (p *planner) takeNamedText() {
	for i, name := range p.names {
		if rank := textRank(name); rank >= 0 && p.face.HasText && !slices.Contains(p.face.Columns, name) {
			p.addLoad(i, lineEnd)
			p.Text = append(p.Text, TextColumn{Header: p.take(i), Italic: rank >= flavourRank, rank: rank})
		}
	}
}

func (p *planner) takeTitle() {
	name, title := slices.Index(p.names, "name"), slices.Index(p.names, "title")
	if !slices.Contains(p.face.Slots, "title") {
		return
	}
	if name >= 0 && title >= 0 {
		// Beside a name, a title is a rank or a job.
		p.Slots = append(p.Slots, SlotColumn{Header: p.take(name), Slot: "title", Guessed: true})
		p.names[title] = "the_title"
		if p.isFree("subtitle") {
			p.Slots = append(p.Slots, SlotColumn{Header: p.take(title), Slot: "subtitle", Guessed: true})
		}
	}
	if name >= 0 || title >= 0 {
		return
	}
	best, bestScore := -1, 0
	for i, name := range p.names {
		if name == "" || name == "id" || name == "answer" || slices.Contains(p.face.Columns, name) ||
			p.longest(i) > longestTitle || p.longest(i) == 0 || p.namesFiles(i) {
			continue
		}
		score := 1
		if strings.HasSuffix(name, "name") || strings.HasSuffix(name, "title") || name == "card" {
			score = 3
		} else if p.holdsNames(i) {
			score = 2
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	if best >= 0 {
		p.Slots = append(p.Slots, SlotColumn{Header: p.take(best), Slot: "title", Guessed: true})
	}
}

// takeNamedSlots deals with the columns that are named like slots, but may mean something else.
func (p *planner) takeNamedSlots() {
	for i, name := range p.names {
		if !slices.Contains(p.face.Columns, name) {
			continue
		}
		slot := SlotColumn{Header: p.table.Columns[i].Header, Slot: strings.Replace(name, "colour", "color", 1)}
		if !slices.Contains(p.face.Slots, slot.Slot) {
			p.take(i)
			continue
		}
		var problems []error
		slot.Unusable, problems = p.try(slot.Slot, i)
		switch {
		case name == ValuesSlot || name == "strip":
			if !p.all(i, func(c data.Cell) bool { return c.Nested != nil }) {
				p.Slots = append(p.Slots, SlotColumn{Slot: name})
				continue
			}
			p.take(i)
			p.face.Slots = slices.DeleteFunc(slices.Clone(p.face.Slots), func(other string) bool { return other == name })
			continue
		case problems != nil && strings.HasSuffix(slot.Slot, "color"):
			// It is a colour in the game's sense, so it is also printed.
		default:
			p.Missing = append(p.Missing, problems...)
			p.take(i)
		}
		p.Slots = append(p.Slots, slot)
	}
}

func (p *planner) takeGuess(g guess) {
	if !p.isFree(g.slot) {
		return
	}
	isPicture := g.slot == "icon" || g.slot == "image"
	for _, ending := range g.endings {
		for i, name := range p.names {
			matches := name == ending || name == "card_"+ending || isPicture && strings.HasSuffix(name, "_"+ending)
			if !matches || p.longest(i) == 0 || p.longest(i) > g.longest {
				continue
			}
			unusable, problems := p.try(g.slot, i)
			if isPicture && !p.namesFiles(i) && 2*len(unusable) > p.distinct(i) {
				continue
			}
			p.Missing = append(p.Missing, problems...)
			p.Slots = append(p.Slots, SlotColumn{Header: p.take(i), Slot: g.slot, Guessed: true, Unusable: unusable})
			return
		}
	}
}

// try returns the cells of a column that a slot cannot take, and why, once for each text.
func (p *planner) try(slot string, column int) (unusable map[string]bool, problems []error) {
	if !slices.Contains([]string{"icon", "back_icon", "image", "back", "color", "back_color"}, slot) {
		return nil, nil
	}
	tried := map[string]bool{"": true}
	unusable = map[string]bool{}
	for _, row := range p.table.Rows {
		if cell := row.Cells[column]; !tried[cell.Text] {
			tried[cell.Text] = true
			if err := p.face.Try(slot, cell); err != nil {
				unusable[cell.Text] = true
				problems = append(problems, err)
			}
		}
	}
	return unusable, problems
}

// takeRest prints the other columns, the short ones first, for as long as every piece has room.
func (p *planner) takeRest() {
	whole := int64(p.face.Letters)
	for _, s := range p.Slots {
		if s.Slot != "icon" || !slices.ContainsFunc(p.Slots, func(s SlotColumn) bool { return s.Slot == "image" }) {
			p.face.Letters -= int(whole * int64(slotShares[s.Slot]) / 100)
		}
	}
	if slices.Contains(p.face.Slots, ValuesSlot) {
		for i, name := range p.names {
			header := p.table.Columns[i].Header
			if name != "" && p.longest(i) <= longestValue && !p.namesFiles(i) && p.makeRoom(i, len(header)+len(":  · ")) {
				ticks := p.all(i, func(c data.Cell) bool {
					return IsTick(c.Text) || data.SaysNo(c.Text)
				})
				ticks = ticks && !p.all(i, func(c data.Cell) bool { return !IsTick(c.Text) })
				p.Values = append(p.Values, ValueColumn{Header: p.take(i), Ticks: ticks, RunOn: p.longest(i) > longestScore})
			}
		}
	}
	named := len(p.Text)
	for i, name := range p.names {
		if name != "" && p.face.HasText && p.longest(i) > longestValue && !p.namesFiles(i) && p.makeRoom(i, len(name)+lineEnd) {
			p.Text = append(p.Text, TextColumn{Header: p.take(i), Labelled: true, rank: flavourRank - 1})
		}
	}
	if named == 0 && len(p.Text) == 1 {
		p.Text[0].Labelled = false
	}
}

// IsTick reports whether a cell says yes.
func IsTick(text string) bool {
	return slices.Contains([]string{"x", "X", "✓", "✔"}, text) || data.SaysYes(text)
}

// makeRoom counts a column in each row's load, if all have room for it.
func (p *planner) makeRoom(column, extra int) bool {
	for i, row := range p.table.Rows {
		if text := row.Cells[column].Text; text != "" && p.load[i]+lettersOf(text)+extra > p.face.Letters {
			return false
		}
	}
	p.addLoad(column, extra)
	return true
}

func (p *planner) addLoad(column, extra int) {
	for i, row := range p.table.Rows {
		if text := row.Cells[column].Text; text != "" {
			p.load[i] += lettersOf(text) + extra
		}
	}
}

func lettersOf(text string) int {
	return utf8.RuneCountInString(text) + lineEnd*strings.Count(text, "\n")
}
