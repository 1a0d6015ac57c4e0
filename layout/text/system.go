package text

import (
	"cmp"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-text/typesetting/fontscan"
)

// systemCatalog lists the installed fonts. It reads only their names, which is
// quicker than fontscan's index and leaves no cache on the disk.
func systemCatalog() *catalog {
	var c catalog
	folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0)) // a system may have none
	slices.Sort(folders)
	for _, folder := range folders {
		known := len(c.entries)
		c.scan(os.DirFS(folder), fromSystem)
		for _, e := range c.entries[known:] {
			e.folder = filepath.Join(folder, filepath.Dir(e.path))
		}
	}
	return &c
}

// A systemQuery says what kind of installed font would suit best.
type systemQuery struct {
	region string // whose forms of the ideographs are wanted: a key of eastAsianFamilies
	serif  bool
	weight int
}

// eastAsianFamilies gives each region's usual families on Linux, macOS and
// Windows: first with serifs, then without.
var eastAsianFamilies = map[string][2][]string{
	"JP": {{"Noto Serif CJK JP", "Noto Serif JP", "Source Han Serif", "Hiragino Mincho ProN", "Yu Mincho", "MS Mincho"},
		{"Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans", "Hiragino Sans", "Yu Gothic", "Meiryo", "MS Gothic"}},
	"SC": {{"Noto Serif CJK SC", "Noto Serif SC", "Source Han Serif SC", "Songti SC", "SimSun"},
		{"Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei"}},
	"TC": {{"Noto Serif CJK TC", "Noto Serif TC", "Source Han Serif TC", "Songti TC", "PMingLiU"},
		{"Noto Sans CJK TC", "Noto Sans TC", "Source Han Sans TC", "PingFang TC", "Heiti TC", "Microsoft JhengHei"}},
	"KR": {{"Noto Serif CJK KR", "Noto Serif KR", "Source Han Serif K", "AppleMyungjo", "Batang"},
		{"Noto Sans CJK KR", "Noto Sans KR", "Source Han Sans K", "Apple SD Gothic Neo", "Malgun Gothic"}},
}

// eastAsianRegion returns the key of eastAsianFamilies for a language.
func eastAsianRegion(language string) string {
	subtags := strings.Split(language, "-")
	switch {
	case subtags[0] == "ko":
		return "KR"
	case subtags[0] != "zh" && subtags[0] != "yue":
		return "JP"
	case !slices.Contains(subtags, "hans") && slices.ContainsFunc(subtags, func(s string) bool {
		return s == "hant" || s == "tw" || s == "hk" || s == "mo" || s == "yue"
	}):
		return "TC"
	}
	return "SC"
}

// systemFallbacks returns one upright font of each installed family, the most
// suitable first.
func (l *Library) systemFallbacks(q systemQuery) []*entry {
	return l.systemFonts.Get(q, func() []*entry {
		kind, prefix := 1, "Noto Sans"
		if q.serif {
			kind, prefix = 0, "Noto Serif"
		}
		preferred := []string{"Noto Naskh Arabic", "Noto Sans Arabic"} // else an ornamental one comes first
		for _, region := range []string{q.region, "JP", "SC", "TC", "KR"} {
			preferred = slices.Concat(preferred, eastAsianFamilies[region][kind], eastAsianFamilies[region][1-kind])
		}
		rank := func(e *entry) int {
			if i := slices.Index(preferred, e.family); i >= 0 {
				return i - len(preferred)
			}
			if strings.HasPrefix(e.family, prefix) {
				return 0
			}
			return 1
		}
		// The last-resort fonts claim every character and draw none of them.
		all := slices.DeleteFunc(oneOfEachFamily(l.system(), q.weight, false), func(e *entry) bool {
			return strings.Contains(e.familyKeys[0], "lastresort") || e.family == "Adobe Blank"
		})
		slices.SortFunc(all, func(a, b *entry) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a.family, b.family)) })
		return all
	})
}

// oneOfEachFamily returns the nearest font of each family that may be embedded.
func oneOfEachFamily(c *catalog, weight int, italic bool) []*entry {
	var order []string
	members := map[string][]*entry{}
	for _, e := range c.entries {
		if e.restricted {
			continue
		}
		if members[e.family] == nil {
			order = append(order, e.family)
		}
		members[e.family] = append(members[e.family], e)
	}
	chosen := make([]*entry, len(order))
	for i, family := range order {
		chosen[i] = nearest(members[family], weight, italic).entry
	}
	return chosen
}
