package flow_test

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"kitpress/layout/canvas"
	"kitpress/layout/doc"
	"kitpress/layout/flow"
)

func chapters(n int) string {
	return each(n, "# Chapter%d\n\n"+prose(8)+"## Section%d\n\n"+filler(110))
}

func TestShortDocumentHasOnlyAMasthead(t *testing.T) {
	p := set(t, bookMaster(2), parse(t, "# Rules\n\n"+each(5, "## Part%d\n\n"+prose(5))))
	if len(p.Pages) != 1 || !strings.HasPrefix(p.text(1), "MASTHEAD Rules Part0") || p.Title != "Rules" {
		t.Errorf("%d pages, starting %.40s", len(p.Pages), p.text(1))
	}
}

func TestEmptyDocumentHasAPage(t *testing.T) {
	if p := set(t, plainMaster(2), nil); len(p.Pages) != 1 {
		t.Errorf("%d pages", len(p.Pages))
	}
}

func TestBook(t *testing.T) {
	master := bookMaster(2)
	master.Title = "Tides"
	p := set(t, master, parse(t, chapters(5)))
	for page, want := range map[int]string{1: "COVER Tides", 2: "Contents 1\u2002 Chapter0 3 Section0", 3: "OPENER Chapter One Chapter0 The tide"} {
		if !strings.HasPrefix(p.text(page), want) {
			t.Errorf("page %d starts %.50q, want %q", page, p.text(page), want)
		}
	}
	if first := p.all("The")[0]; first.X < 60*pt || !slices.ContainsFunc(p.Pages[2].Items, func(item canvas.Item) bool {
		shape, ok := item.(*canvas.Shape)
		return ok && len(shape.Path) > 10
	}) {
		t.Errorf("there is no drop capital before %v", first)
	}
	if len(p.all("OPENER")) != 5 || len(p.Bookmarks) != 10 || p.Bookmarks[2].To.Page != p.Pages[p.all("Chapter1")[1].page-1] {
		t.Errorf("%d openers, and bookmarks %v", len(p.all("OPENER")), p.Bookmarks)
	}
}

func TestTitlesWithNumbersAreNotNumberedAgain(t *testing.T) {
	p := set(t, bookMaster(2), parse(t, strings.ReplaceAll(chapters(5), "# Chapter", "# Part ")))
	if len(p.all("OPENER")) != 5 || len(p.all("Chapter")) != 0 {
		t.Error(p.text(3))
	}
}

func TestManyShortChaptersRunOn(t *testing.T) {
	p := set(t, bookMaster(2), parse(t, each(300, "# File%d\n\n"+prose(3))))
	if len(p.all("OPENER")) != 0 || len(p.Pages) > 35 {
		t.Errorf("%d openers on %d pages", len(p.all("OPENER")), len(p.Pages))
	}
}

func TestLongContentsAreRight(t *testing.T) {
	p := set(t, bookMaster(1), parse(t, each(200, "# File%d\n\n"+prose(6))))
	if p.all("File199")[0].page < 4 {
		t.Fatal("the contents are too short for this test")
	}
	for i := range 200 {
		at := p.all(fmt.Sprint("File", i))
		_, after, _ := strings.Cut(p.text(at[0].page), at[0].Text+" ")
		if got := strings.Fields(strings.ReplaceAll(after, ".", ""))[0]; got != fmt.Sprint(at[1].page) {
			t.Fatalf("%s is on page %d, and listed on %s", at[0].Text, at[1].page, got)
		}
	}
}

func TestPageReferences(t *testing.T) {
	link := func(name string) doc.Block {
		return &doc.Paragraph{Spans: []doc.Span{{Text: name, Link: &doc.Link{ID: "it"}}}}
	}
	// Page breaks make the book far longer than its words suggest.
	blocks := append([]doc.Block{link("forward")}, parse(t, strings.Repeat("a\n\n\\page\n\n", 120))...)
	blocks = append(blocks, &doc.Heading{Level: 2, ID: "it", Spans: []doc.Span{{Text: "It"}}}, link("back"))
	for language, want := range map[string]string{"en": "(page 121 )", "de": "(Seite 121 )"} {
		env := newEnv()
		env.Sheet.Language = language
		p := setIn(t, env, plainMaster(1), blocks)
		for _, page := range []int{1, p.find("It").page} {
			if got := strings.ReplaceAll(p.text(page), " ", ""); !strings.Contains(got, strings.ReplaceAll(want, " ", "")) {
				t.Errorf("page %d reads %q, want %q", page, p.text(page), want)
			}
		}
	}
}

func TestIndex(t *testing.T) {
	var blocks []doc.Block
	for _, terms := range []string{"zeal Éclat", "Zeal armour", "zeal armour/heavy", "egg", "zeal"} {
		p := &doc.Paragraph{Spans: []doc.Span{{Text: "text"}}}
		for _, term := range strings.Fields(terms) {
			p.Spans = append(p.Spans, doc.Span{Kind: doc.IndexTerm, Inset: &doc.Inset{Term: strings.Split(term, "/")}})
		}
		blocks = append(blocks, p, &doc.Break{})
	}
	master := bookMaster(2)
	master.TitlePage = flow.Always
	p := set(t, master, blocks)
	got := strings.ReplaceAll(p.text(len(p.Pages)), "– ", "–")
	if want := "Index A armour, 3 heavy, 4 E Éclat, 2 egg, 5 Z zeal, 2–4, 6"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestRightToLeftColumns(t *testing.T) {
	env := newEnv()
	env.Sheet.Language = "he"
	if p := setIn(t, env, plainMaster(2), parse(t, "first\n\nsecond")); p.find("first").column != 1 || p.find("second").column != 0 {
		t.Error("the first column is not at the right")
	}
}

func TestSamePagesOnAnyNumberOfCores(t *testing.T) {
	blocks := parse(t, chapters(6)+each(200, "## More%d\n\n"+prose(2)))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := set(t, bookMaster(2), blocks)
	runtime.GOMAXPROCS(4)
	if four := set(t, bookMaster(2), blocks); !reflect.DeepEqual(one.words, four.words) {
		t.Error("the pages differ")
	}
}

func TestPreambleGoesBehindTheTitlePage(t *testing.T) {
	p := set(t, bookMaster(2), parse(t, "Copyright\n\n"+chapters(5)))
	if at := p.find("Copyright"); at.page != 2 || at.Y < 500*pt || !strings.HasPrefix(p.text(3), "Contents") {
		t.Errorf("it is at %v, before %.30q", at, p.text(3))
	}
}

func TestMastheadComesBeforeContents(t *testing.T) {
	master := bookMaster(2)
	master.Contents = flow.Always
	if p := set(t, master, parse(t, "# Rules\n\n## One\n\ntext")); !strings.HasPrefix(p.text(1), "MASTHEAD Rules Contents One") || p.find("text").page != 2 {
		t.Error(p.text(1))
	}
}

func TestNoPageForTwoLines(t *testing.T) {
	if p := set(t, plainMaster(1), parse(t, filler(65))); len(p.Pages) != 2 {
		t.Errorf("%d pages", len(p.Pages))
	}
}

func TestCopyrightChapterGoesBehindTheTitlePage(t *testing.T) {
	p := set(t, bookMaster(2), parse(t, "# Legal\n\nCopyright us.\n\n"+chapters(5)))
	if p.find("Legal").page != 2 || !strings.HasPrefix(p.text(4), "OPENER Chapter One Chapter0") {
		t.Errorf("%q, then %.40q", p.text(2), p.text(4))
	}
}

func TestVeryShortChapterRunsOn(t *testing.T) {
	p := set(t, bookMaster(2), parse(t, chapters(5)+filler(200)+"# Thanks\n\n"+prose(4)))
	if last := p.text(len(p.Pages)); len(p.all("OPENER")) != 5 || !strings.Contains(last, "Filler. 6. Thanks The") {
		t.Errorf("%d openers, and the last page has %q", len(p.all("OPENER")), last)
	}
}

func TestLongContentsListOnePageChaptersAlone(t *testing.T) {
	p := set(t, bookMaster(2), parse(t, each(30, "# Trade%d\n\n## Gear%d\n\n## Names\n\n"+filler(45))+each(12, "# Lore%d\n\n"+filler(400)+"## Far%d\n\ntext\n\n")))
	if len(p.all("Trade7")) != 2 || len(p.all("Gear7")) != 1 || len(p.all("Far7")) != 2 {
		t.Error(p.text(2))
	}
}
