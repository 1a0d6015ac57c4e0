package build

import (
	"regexp"
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/markdown"
	"kitpress/internal/testenv/excess"
)

func TestExcessIsRefusedWithItsLimitAndPlace(t *testing.T) {
	for name, c := range excess.Kits() {
		t.Run(name, func(t *testing.T) {
			b := built(t, files(c.Files))
			if all := b.Problems(); !b.Failed() || len(all) != 1 || !regexp.MustCompile(c.Refusal).MatchString(all[0].Error()) {
				t.Errorf("want %s, got:\n%.2000s", c.Refusal, printed(b))
			}
		})
	}
}

func TestPagesThatWereNotForeseenAreCounted(t *testing.T) {
	b := built(t, files{"kit.yaml": "packs: [roles]\ntables: {roles: {each: n in 1..5000}}",
		"templates/b.yaml": "kind: box\nbox: {padding: 100mm 0}", "a.md": frontMatter("give: {roles: 1}", strings.Repeat("::: b\n:::\n\n", 200))})
	wantError(t, b, "250,000 pages")
}

func TestPaperworkDoesNotRefuseAKitThatIsWithinTheLimits(t *testing.T) {
	most := "a\n\n<!-- " + strings.Repeat("*", markdown.MaxMarks*2/3) + " -->"
	b := built(t, files{"kit.yaml": "title: Game", "a.md": most, "templates/print-order.md": most})
	if b.Failed() || len(b.Files) < 2 {
		t.Errorf("%d files, and:\n%.2000s", len(b.Files), printed(b))
	}
}

func TestAMistakeInEveryRowStopsTheBuild(t *testing.T) {
	b := built(t, files{"kit.yaml": "", "a.md": "x", "data/t.csv": "name,n\n" + strings.Repeat("a,1,2\n", 9000)})
	if all := b.Problems(); len(all) != diag.MaxErrors+1 || !strings.Contains(all[0].Message, "limit of 1,000 errors") {
		t.Errorf("%d problems, the first of which is %v", len(all), all[0])
	}
}
