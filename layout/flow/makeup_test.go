package flow_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/flow"
	"kitpress/layout/style"
)

// sweep slides some text over the foot of a column, a line at a time.
func sweep(t *testing.T, source string, check func(p printed, fill int)) {
	for fill := 18; fill < 34; fill++ {
		check(set(t, plainMaster(2), parse(t, filler(fill)+source+"\n\n"+filler(70))), fill)
	}
}

func TestNoWidowOrOrphan(t *testing.T) {
	broken := 0
	sweep(t, each(5, "line%d<br>"), func(p printed, fill int) {
		if !p.find("line0").sameColumn(p.find("line1")) || !p.find("line3").sameColumn(p.find("line4")) {
			t.Errorf("after %d lines, one line is left by itself", fill)
		}
		if !p.find("line0").sameColumn(p.find("line4")) {
			broken++
		}
	})
	if broken == 0 {
		t.Error("the paragraph never breaks")
	}
}

func TestHeadingStaysWithWhatFollows(t *testing.T) {
	for name, source := range map[string]string{
		"text":     "## Head\n\nfirst<br>second<br>third",
		"headings": "## Head\n\n### Sub\n\nfirst",
		"bold":     "**Head**\n\nfirst",
		"table":    "## Head\n\n|a|\n|-|\n|first|\n|b|",
		"list":     "## Head\n\n- first\n- second",
		"quote":    "## Head\n\n> first",
		"rule":     "## Head\n\n---\n\nfirst",
	} {
		sweep(t, source, func(p printed, fill int) {
			if !p.find("Head").sameColumn(p.find("first")) {
				t.Errorf("%s: stranded after %d lines", name, fill)
			}
		})
	}
}

func TestStatBlockStaysTogether(t *testing.T) {
	sweep(t, "### Goblin\n\n*Small fey*\n\n**Armor** 15\n\n|STR|DEX|CON|\n|-|-|-|\n|8|14|10|\n\n#### Actions\n\n**Bite.** Ouch\n\n### Next", func(p printed, fill int) {
		if !p.find("Goblin").sameColumn(p.find("Ouch")) {
			t.Errorf("parted after %d lines", fill)
		}
		if p.find("Ouch").Size != 9*pt {
			t.Error("not set as a stat block")
		}
	})
}

func TestColumnsBalance(t *testing.T) {
	p := set(t, plainMaster(2), parse(t, prose(20)))
	if d := p.foot(1, 0) - p.foot(1, 1); d < 0 || d > 12*pt {
		t.Errorf("at the end, the columns differ by %v", d)
	}
	p = set(t, plainMaster(2), parse(t, each(10, "above%d\n\n")+"::: wide\nWide\n:::\n\nbelow"))
	if p.find("above5").Y != p.find("above0").Y || p.find("above5").column != 1 {
		t.Error("the columns above a wide block are not level")
	}
	if d := p.find("Wide").Y - p.find("above4").Y; d < 0 || d > 30*pt {
		t.Errorf("the wide block is %v under them", d)
	}
}

func TestWideBlockAfterColumnBreakStaysHigh(t *testing.T) {
	for _, source := range []string{"left\n\n\\column\n\nright\n\n", "left\n\n\\column\n\n"} {
		p := set(t, plainMaster(2), parse(t, source+"::: wide\nWide\n:::"))
		if at := p.find("Wide"); at.page != 1 || at.Y > 90*pt {
			t.Errorf("%q: on page %d at %v", source, at.page, at.Y)
		}
	}
}

func TestBreaks(t *testing.T) {
	p := set(t, plainMaster(2), parse(t, "\\page\n\na\n\n\\column\n\nb\n\n\\column\n\nc\n\n\\page\n\n\\page\n\nd\n\n::: keep\ne\n\n\\page\n\nf\n:::\n\n\\page\n"))
	var got string
	for _, word := range strings.Fields("a b c d f") {
		got += fmt.Sprintf("%d.%d ", p.find(word).page, p.find(word).column)
	}
	if want := "1.0 1.1 2.0 3.0 4.0 "; got != want || len(p.Pages) != 4 {
		t.Errorf("got %s on %d pages, want %s", got, len(p.Pages), want)
	}
}

func TestOverflowGoesToTheNextPage(t *testing.T) {
	p := set(t, plainMaster(2), parse(t, "a\n\n\\column\n\n"+each(100, "w%d\n\n")+"\\page\n\nend"))
	for i := range 100 {
		p.find(fmt.Sprint("w", i))
	}
}

func TestPictureLeavesNoHole(t *testing.T) {
	for name, image := range map[string]*doc.Picture{"column": picture(180*pt, 300*pt), "wide": picture(600*pt, 440*pt)} {
		before := 20
		if name == "wide" {
			before = 30
		}
		p := set(t, plainMaster(2), slices.Concat(parse(t, filler(before)), []doc.Block{image}, parse(t, filler(120))))
		if p.foot(1, 0) < 510*pt || p.foot(1, 1) < 510*pt {
			t.Errorf("%s: the columns end at %v and %v", name, p.foot(1, 0), p.foot(1, 1))
		}
		if at := p.find("PICTURE"); at.Y > 50*pt || at.page != p.find("CAPTION").page {
			t.Errorf("%s: the picture is at %v", name, at)
		}
	}
}

func TestHugePictureFitsThePage(t *testing.T) {
	p := set(t, plainMaster(1), append(parse(t, "## Map"), picture(3000*pt, 9000*pt)))
	if len(p.Pages) != 1 {
		t.Errorf("%d pages", len(p.Pages))
	}
}

// A border is a frame that writes which part it is.
type border struct{ banner }

func (border) Text() *style.Block                         { return nil }
func (border) Sheet() *style.Sheet                        { return nil }
func (border) Insets(style.Length, flow.Part) style.Sides { return style.AllSides(14 * pt) }
func (border) Decorate(size style.Size, part flow.Part) canvas.List {
	items, _ := banner{words: fmt.Sprint("part", part)}.Draw(size.W)
	return items
}

func TestBoxBreaksOnlyWhenItMust(t *testing.T) {
	box := func(lines int) doc.Block {
		return &doc.Box{Name: "note", Design: border{}, Blocks: parse(t, each(lines, "in%d\n\n"))}
	}
	p := set(t, plainMaster(2), slices.Concat(parse(t, filler(28)), []doc.Block{box(5)}, parse(t, filler(60))))
	if p.find("part0").column != 1 {
		t.Error("a short box did not move on whole")
	}
	p = set(t, plainMaster(2), []doc.Block{box(80)})
	if p.find("part1").page != 1 || p.all("part3")[0].column != 1 || p.find("part2").page != 2 || p.find("in79").page != 2 {
		t.Error("a long box is not in a first, a middle and a last part")
	}
}

func TestFootnoteIsOnThePageThatCitesIt(t *testing.T) {
	for fill := 54; fill < 66; fill++ {
		p := set(t, plainMaster(2), parse(t, filler(fill)+"cited [^a]\n\n"+filler(70)+"[^a]: noted "+prose(6)))
		cited, noted := p.find("cited"), p.find("noted")
		if cited.page != noted.page || noted.Y < 480*pt {
			t.Errorf("after %d lines: cited on page %d, noted at %v", fill, cited.page, noted)
		}
	}
}

func TestLongFootnoteRunsOn(t *testing.T) {
	p := set(t, plainMaster(1), parse(t, "cited[^a]\n\n"+filler(30)+"[^a]: "+each(150, "n%d<br>")))
	for i := range 150 {
		p.find(fmt.Sprint("n", i))
	}
	if p.find("n0").page != 1 {
		t.Error("the note starts on a later page")
	}
}

func TestSidePanel(t *testing.T) {
	master := plainMaster(1)
	master.Panel = 130 * pt
	p := set(t, master, parse(t, "first\n\n"+strings.Repeat(prose(4), 30)+"::: aside\nbeside\n:::"))
	if at := p.find("beside"); at.page != 1 || at.X < 310*pt || at.Y > 60*pt {
		t.Errorf("the aside is at %v", at)
	}
	right := func(page int) (x style.Length) {
		for _, w := range p.words[page-1] {
			if w.Size == 10*pt {
				x = max(x, w.X+w.W)
			}
		}
		return x
	}
	if right(1) > 292*pt || right(2) < 400*pt || len(p.all("dusk.")) != 120 {
		t.Errorf("the text reaches %v beside the panel and %v after it", right(1), right(2))
	}
}

func TestChangedLinesGetABar(t *testing.T) {
	blocks := parse(t, "same\n\nnew<br>words\n\nsame")
	for spans := range doc.Texts(blocks[1]) {
		for i := range spans {
			spans[i].Marks |= doc.Changed
		}
	}
	p := set(t, plainMaster(1), blocks)
	var bars []canvas.Path
	for _, item := range p.Pages[0].Items {
		if shape, ok := item.(*canvas.Shape); ok {
			bars = append(bars, shape.Path)
		}
	}
	if len(bars) != 1 || bars[0][0].To != (style.Point{X: 34 * pt, Y: 56 * pt}) || bars[0][1].To.Y != 80*pt {
		t.Errorf("bars: %v", bars)
	}
}

func TestHoldings(t *testing.T) {
	p := set(t, plainMaster(1), parse(t, "## One\n\na\n\n\\page\n\nb\n\n### Two\n\nc"))
	var got []int32
	for _, at := range p.Holds[1] {
		got = append(got, at.Line)
	}
	if want := []int32{7, 9, 11}; !slices.Equal(got, want) {
		t.Errorf("page 2 holds the lines %v, want %v", got, want)
	}
}

func TestColumnsTooNarrowForTextAreRefused(t *testing.T) {
	env := newEnv()
	flow.Pages(env, plainMaster(12), parse(t, filler(40)))
	if got, want := fmt.Sprint(env.Problems.All()), "too small for text of 10 pt"; !strings.Contains(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNoLargeHoles(t *testing.T) {
	tall := "|d6|Event|\n|-|-|\n" + each(6, "|%d|a<br>b<br>c|\n")
	stats := "### Troll\n\n**Armor** 15\n\n|STR|DEX|CON|\n|-|-|-|\n|8|14|10|\n\n" + each(3, "#### Part%d\n\n"+prose(5)) + "### Next"
	for name, c := range map[string]struct {
		source  string
		percent style.Length
	}{"table": {pipeTable(2, 9, "r"), 24}, "tall rows": {tall, 24}, "stat block": {stats, 29}, "list": {each(4, "- a%d<br>b\n"), 6}} {
		for fill := 14; fill < 34; fill++ {
			p := set(t, plainMaster(2), parse(t, filler(fill)+c.source+"\n\n"+filler(90)))
			if hole := 540*pt - p.foot(1, 0); hole > 5*pt*c.percent {
				t.Errorf("%s after %d lines leaves %v", name, fill, hole.Points())
			}
		}
	}
}

func TestOverrunColumnBreakLeavesNoEmptyColumn(t *testing.T) {
	for lines, page := range map[int]int{33: 1, 50: 2} {
		if at := set(t, plainMaster(2), parse(t, filler(lines)+"\\column\n\nafter")).find("after"); at.page != page {
			t.Errorf("after %d lines, the text goes on at %v", lines, at)
		}
	}
}

func TestLabelledLinesHangAndLookAlike(t *testing.T) {
	env := newEnv()
	env.Sheet.Blocks["run-in"] = &style.Block{Text: style.Text{Italic: true}}
	p := setIn(t, env, plainMaster(2), parse(t, "**Range:** "+each(12, "far%d ")+"\n**Range:** 12 **Cost:** 3\n\n"+filler(40)))
	labels := p.all("Range:")
	if labels[0].W != labels[1].W || labels[0].X != labels[1].X {
		t.Errorf("the labels differ: %v", labels)
	}
	for _, w := range p.words[0] {
		if strings.HasPrefix(w.Text, "far") && w.X < 50*pt {
			t.Errorf("%s stands under the label", w.Text)
		}
	}
}

func TestAdviceWithATableIsNoStatBlock(t *testing.T) {
	p := set(t, plainMaster(1), parse(t, "## Converting\n\n- **Armor:** "+prose(8)+"|ML|4|8|\n|-|-|-|\n|WIL|6|12|\n\nafter"))
	if p.find("after").Size != 10*pt {
		t.Error("set as a stat block")
	}
}

func TestFootnoteInAFootnote(t *testing.T) {
	p := set(t, plainMaster(1), parse(t, "cited[^a]\n\n[^a]: outer [^b]\n[^b]: inner"))
	if outer, inner := p.find("outer"), p.find("inner"); inner.Size != 8*pt || inner.Y <= outer.Y {
		t.Errorf("%v and %v", outer, inner)
	}
}

func TestStatBlockOfLinesWithoutBlankOnes(t *testing.T) {
	p := set(t, plainMaster(2), parse(t, "### Goblin\n*Small fey*\n**AC** 12\n**HP** 7\n\n|STR|DEX|CON|\n|-|-|-|\n|8|14|10|"))
	if ac, hp := p.find("AC"), p.find("HP"); ac.Size != 9*pt || ac.X != hp.X || ac.Y <= p.find("fey").Y {
		t.Errorf("%v and %v", ac, hp)
	}
}

func TestBoxLeavesNoLineByItself(t *testing.T) {
	for fill := 10; fill < 22; fill++ {
		box := &doc.Box{Name: "note", Design: border{}, Blocks: parse(t, each(14, "in%d\n\n"))}
		p := set(t, plainMaster(2), slices.Concat(parse(t, filler(fill)), []doc.Block{box}, parse(t, filler(90))))
		if !p.find("in12").sameColumn(p.find("in13")) {
			t.Errorf("after %d lines", fill)
		}
	}
}
