package flow_test

import (
	"fmt"
	"strings"
	"testing"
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
