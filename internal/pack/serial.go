package pack

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"sync"

	"kitpress/internal/data"
	"kitpress/internal/diag"
	"kitpress/internal/eval"
)

const (
	// serialLetters has no vowels, so no code is a word, and none of 0, 1 and L, which are misread.
	serialLetters = "23456789BCDFGHJKMNPQRSTVWXZ"
	// serialLength gives ten thousand million codes: a kit of a thousand chits has
	// one chance in twenty thousand that two need to be told apart by more letters.
	serialLength = 7
)

// serials are the codes of one item's copies, made when the first is asked for.
type serials struct {
	plan   *Plan
	seed   string
	issued *issued

	once  sync.Once
	codes map[Copy]string
	err   error
}

// issued holds the codes of all items.
type issued struct {
	sync.Mutex
	to map[string]*Plan
}

// Serial returns a copy's code. It depends on which copy this is and on no
// other, so that it stays when the cast changes.
func (plan *Plan) Serial(c Copy) (string, error) {
	s := plan.serials
	s.once.Do(s.issue)
	return s.codes[c], s.err
}

func (s *serials) issue() {
	s.codes = make(map[Copy]string, len(s.plan.Copies))
	sharing := map[string]int{}
	for _, c := range s.plan.Copies {
		s.codes[c] = s.fullCode(c)
		sharing[s.codes[c][:serialLength]]++
	}
	s.issued.Lock()
	defer s.issued.Unlock()
	if s.issued.to == nil {
		s.issued.to = map[string]*Plan{}
	}
	for _, c := range s.plan.Copies {
		code := s.codes[c]
		if sharing[code[:serialLength]] == 1 {
			code = code[:serialLength]
		}
		if other := s.issued.to[code]; other != nil {
			s.err = diag.Errorf(s.plan.Item.Pos, "by a rare chance, %s and %s both have the serial %s", s.plan.Item.Name, other.Item.Name, code).
				Hintf("rename one of the two files")
		}
		s.codes[c], s.issued.to[code] = code, s.plan
	}
}

func (s *serials) fullCode(c Copy) string {
	holder := ""
	if c.Holder != nil {
		holder = c.Holder.ID()
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %d", s.seed, s.plan.Item.Name, c.Row.ID, holder, c.Number))
	code := make([]byte, serialLength+4)
	for i := range code {
		code[i] = serialLetters[(int(sum[2*i])<<8|int(sum[2*i+1]))%len(serialLetters)]
	}
	return string(code)
}

// made is the function that lists an item's copies, for Control.
func (p *Packs) made(call *eval.Call) (eval.Value, error) {
	if err := call.Want(1, 1, `made("chits")`); err != nil {
		return nil, err
	}
	name, err := call.Text(0)
	if err != nil {
		return nil, err
	}
	item, err := p.kit.Item(name, call.Pos)
	if err != nil {
		return nil, err
	}
	plan := p.plan(item)
	if plan == nil {
		return nil, diag.Errorf(call.Pos, "the copies of %s are worked out from themselves", item.Name).Hintf("use made() in another item")
	}
	if err := call.Spend(50 * len(plan.Copies)); err != nil {
		return nil, err
	}
	call.Scope.Reads().Note(call.Pos, &eval.Secret{Name: fmt.Sprintf("made(%q)", item.Name), Pos: call.Pos})
	table := &data.Table{Pos: call.Pos, Name: item.Name}
	for _, header := range []string{"key", "holder", "copy", "serial"} {
		table.Columns = append(table.Columns, data.Column{Pos: call.Pos, Header: header})
	}
	for _, c := range plan.Copies {
		serial, err := plan.Serial(c)
		if err != nil {
			return nil, err
		}
		cells := []data.Cell{{Text: c.Row.Key()}, {}, {Text: strconv.Itoa(c.Number)}, {Text: serial}}
		if c.Holder != nil {
			cells[1].Text = c.Holder.Key
		}
		for i := range cells {
			cells[i].Pos = call.Pos
		}
		table.Rows = append(table.Rows, data.Row{Pos: call.Pos, Cells: cells})
	}
	return eval.NewTable(table), nil
}
