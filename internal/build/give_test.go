package build

import "testing"

func TestEachHolderGetsARollOfTheirOwn(t *testing.T) {
	for _, count := range []string{`roll("d100")`, `roll("d100") * weight`} {
		b := sound(t, files{
			"kit.yaml":       "packs: [roles]\n",
			"data/roles.csv": "name\nAnn\nBob\nCy\nDi\n",
			"data/coins.csv": "name,weight\nPenny,1\n",
			"pay.md":         "---\ntemplate: chit\neach: coins\ngive:\n  roles: " + count + "\n---\n",
		})
		shares := map[int]bool{}
		for _, holder := range b.Press.Packs.Holders {
			shares[b.Office.Lines(holder)[0].Count] = true
		}
		if len(shares) == 1 {
			t.Errorf("%s gives all four the same: %v", count, shares)
		}
	}
}
