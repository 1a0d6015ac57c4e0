package flow_test

import (
	"fmt"
	"strings"
	"testing"

	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/style"
)

func TestWidthsComeFromContent(t *testing.T) {
	p := set(t, plainMaster(2), parse(t, "|d6|Event|\n|-|-|\n|1|start "+strings.TrimSpace(prose(3))+"|"))
	if x := p.find("start").X; x > 70*pt {
		t.Errorf("the second column starts at %v", x)
	}
}

func TestWideTableSpansThenTightensThenTurns(t *testing.T) {
	for _, c := range []struct {
		columns                int
		spans, smaller, turned bool
	}{{3, false, false, false}, {8, true, false, false}, {16, true, true, false}, {20, true, true, true}, {40, true, true, true}} {
		p := set(t, plainMaster(2), parse(t, "## Head\n\n"+pipeTable(c.columns, 3, "cel")))
		first, last := p.all("cel0x0")[0], p.find(fmt.Sprintf("cel2x%d", c.columns-1))
		spans := last.X > 250*pt || last.Turned
		if spans != c.spans || first.Size < 9*pt != c.smaller || first.Turned != c.turned || first.Size < 7*pt || p.find("Head").page != first.page {
			t.Errorf("%d columns: spans %v, size %v, turned %v", c.columns, spans, first.Size.Points(), first.Turned)
		}
		for i := range c.columns - 1 {
			p.find(fmt.Sprintf("cel1x%d", i+1))
		}
	}
}

func TestLongTableRepeatsItsHead(t *testing.T) {
	p := set(t, plainMaster(2), parse(t, pipeTable(4, 399, "r")))
	heads := map[[2]int]bool{}
	for _, head := range p.all("head0") {
		heads[[2]int{head.page, head.column}] = true
	}
	for r := range 399 {
		if at := p.find(fmt.Sprintf("r%dx0", r)); !heads[[2]int{at.page, at.column}] {
			t.Fatalf("row %d has no head over it", r)
		}
	}
}

func TestRowTallerThanAPage(t *testing.T) {
	p := set(t, plainMaster(1), parse(t, "|Left|Right|\n|-|-|\n|"+each(130, "a%d<br>")+"|"+each(70, "b%d<br>")+"|\n|after|all|"))
	for i := range 130 {
		p.find(fmt.Sprint("a", i))
	}
	if p.find("b69").page != 2 || p.find("after").page != len(p.Pages) || len(p.all("Left")) != len(p.Pages) {
		t.Errorf("%d pages, %d heads", len(p.Pages), len(p.all("Left")))
	}
}

func TestSpans(t *testing.T) {
	p := set(t, plainMaster(1), parse(t, `<table><tr><th colspan=2>both</th><th>third</th></tr>
<tr><td rowspan=2>tall</td><td>upper</td><td>one</td></tr><tr><td>lower</td><td>two</td></tr></table>`))
	if p.find("lower").X != p.find("upper").X || p.find("lower").Y <= p.find("upper").Y || p.find("third").X != p.find("two").X {
		t.Error(p.words)
	}
}

func TestNumbersLineUpOnTheRight(t *testing.T) {
	p := set(t, plainMaster(1), parse(t, "|Item|Cost|\n|-|-|\n|Rope|5|\n|Boat|1500|"))
	if a, b := p.find("5"), p.find("1500"); max(a.X+a.W-b.X-b.W, b.X+b.W-a.X-a.W) > pt/10 {
		t.Errorf("%v and %v", a, b)
	}
}

func TestLongNarrowTableIsFolded(t *testing.T) {
	p := set(t, plainMaster(1), parse(t, "|d20|Name|\n|-|-|\n"+each(20, "|%d|name%d|\n")))
	if first, last := p.find("name0"), p.find("name15"); first.Y != last.Y {
		t.Errorf("%v and %v", first, last)
	}
}

func TestStackedTablesRepeatTheirOwnHead(t *testing.T) {
	p := set(t, plainMaster(2), parse(t, "|d6|Trait|\n|-|-|\n|1|brave|\n|**d100**|**Flaw**|\n"+each(100, "|%d|a flaw too long to fold, f%d|\n")))
	if p.find("Trait"); len(p.all("Flaw")) < 3 {
		t.Errorf("the second head is printed %d times", len(p.all("Flaw")))
	}
}

func TestSmallTablesPairUpInOneColumn(t *testing.T) {
	p := set(t, plainMaster(1), parse(t, each(4, "### T%d\n\n"+pipeTable(2, 4, "c"))))
	if a, b := p.find("T0"), p.find("T2"); a.Y != b.Y || b.column != 1 {
		t.Errorf("%v and %v", a, b)
	}
}

func TestTintedCellsAndTheirKey(t *testing.T) {
	env, blocks := newEnv(), parse(t, "|a|b|\n|-|-|\n|x|Hit|")
	blue := style.RGB(0x0000ff)
	env.Sheet.Blocks["good"] = &style.Block{Text: env.Sheet.Block("body").Text, Fill: blue}
	table := blocks[0].(*doc.Table)
	table.Body[0].Cells[1].Tint = "good"
	table.Key = []doc.KeyEntry{{Tint: "good", Label: []doc.Span{{Text: "Hit"}}, Meaning: []doc.Span{{Text: "wounds"}}}}
	p := setIn(t, env, plainMaster(1), blocks)
	hits, under := p.all("Hit"), 0
	for _, item := range p.Pages[0].Items {
		if shape, ok := item.(*canvas.Shape); ok && shape.Fill == blue {
			from, to, word := shape.Path[0].To, shape.Path[2].To, hits[under]
			if from.X < word.X && word.X+word.W < to.X && from.Y < word.Y && word.Y+word.H < to.Y {
				under++
			}
		}
	}
	if under != 2 || p.find("wounds").Y != hits[1].Y {
		t.Errorf("%d of 2 words lie on their tint", under)
	}
}

func TestDiceAreCentred(t *testing.T) {
	p := set(t, plainMaster(1), parse(t, "|Item|Damage|\n|-|-|\n|Knife|d4|\n|Maul|12d10|"))
	if a, b := p.find("d4"), p.find("12d10"); a.X <= b.X || a.X+a.W >= b.X+b.W {
		t.Errorf("%v and %v", a, b)
	}
}

func TestTableWithoutAHeadHangsFromAHeadingsRule(t *testing.T) {
	env := newEnv()
	env.Sheet.Blocks["h2"].Rule = env.Sheet.Block("table").Rule
	p := setIn(t, env, plainMaster(2), parse(t, "## Scars\n\n| | |\n|-|-|\n|1|cut|\n|2|burn|"))
	rules := 0
	for _, item := range p.Pages[0].Items {
		if group, ok := item.(*canvas.Group); ok {
			rules += len(group.Items)
		}
	}
	if rules != 2 {
		t.Errorf("%d rules, want the heading's and the table's foot", rules)
	}
}

func TestLongTableIsNotBothTightAndWrapped(t *testing.T) {
	spans := func(sets, words int) bool {
		row := "|1|2" + strings.Repeat("|"+strings.Repeat("it ", words), 3) + "|\n"
		env := newEnv()
		env.Sheet.Blocks["table-cell"].Padding = style.AllSides(6 * pt)
		long := "|1|2" + strings.Repeat("|"+strings.Repeat("it ", 14), 3) + "|\n"
		return setIn(t, env, plainMaster(2), parse(t, "|HP|Pips|A|B|Last|\n|-|-|-|-|-|\n"+strings.Repeat(long+strings.Repeat(row, 6), sets))).all("Last")[0].X > 230*pt
	}
	for words := range 12 {
		if spans(3, words) && !spans(1, words) {
			return
		}
	}
	t.Error("a long table stays in its column whenever a short one does")
}
