package data

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"kitpress/internal/diag"
	"kitpress/internal/source"
)

// read returns the tables of a file, a line to a row, and what the user is told.
func read(name, content string) (tables []*Table, rows, told string) {
	var problems diag.List
	tables, err := Read(source.NewRoot(fstest.MapFS{name: {Data: []byte(content)}}, ""), name, &problems)
	problems.Add(err)
	var lines []string
	for _, table := range tables {
		var cells []string
		for _, column := range table.Columns {
			cells = append(cells, Name(column.Header))
		}
		lines = append(lines, strings.Join(cells, "|"))
		for _, row := range table.Rows {
			cells = nil
			for _, cell := range row.Cells {
				cells = append(cells, cell.Text)
			}
			lines = append(lines, strings.Join(cells, "|"))
		}
	}
	for _, p := range problems.All() {
		told += fmt.Sprintf("%s (%s)\n", p.Error(), p.Hint)
	}
	return tables, strings.Join(lines, "\n"), told
}

func TestOrdinaryFilesGiveTheSameTable(t *testing.T) {
	const want = "name|hit_points\nÉpée|010\nAxe|+1"
	for _, file := range [][2]string{
		{"a.csv", "name,hit_points\nÉpée,010\nAxe,+1\n"},
		{"a.CSV", "\ufeffNAME,Hit Points\r\nE\u0301pe\u0301e,010\r\nAxe,+1"},
		{"a.csv", "name;hit-points\rÉpée;010\rAxe;+1\r"},
		{"a.csv", "name\thit points\nÉpée\t010\nAxe\t+1"},
		{"a.tsv", "name\thit points\nÉpée\t010\nAxe\t+1"},
		{"a.csv", "sep=|\nname|hit points\nÉpée|010\nAxe|+1"},
		{"a.csv", ` name , "hit points" ` + "\n\u00a0Épée , 010\n \"Axe\" ,+1 "},
		{"a.csv", "\n,,,\n,name,,hit points,\n,Épée,,010,\n,,,,\n,Axe,,+1,\n\n"},
		{"a.csv", "Weapons, second draft\n\nname;hit points\nÉpée;010\nAxe;+1"},
		{"a.csv", "Weapons,\n,\nname,hit points\nÉpée,010\nAxe,+1"},
		{"a.csv", "Weapons,\nBy Ann\nDraft\nDo not print\nname,hit points\nÉpée,010\nAxe,+1"},
		{"a.csv", "\xff\xfe" + strings.Join(strings.Split("name\thit points\r\n\xc9p\xe9e\t010\r\nAxe\t+1", ""), "\x00") + "\x00"},
		{"a.csv", "name,hit points\nÉpée,010\nname,hit points\nAxe,+1"},
		{"a.yaml", "- name: Épée\n  Hit Points: 010\n- {Name: Axe, hit-points: +1}"},
		{"a.yml", "---\nÉpée:\n  hit points: 010\nAxe:\n  hit points: +1"},
		{"a.yaml", "weapons:\n- {name: Épée, hit points: 010}\n- {name: Axe, hit points: +1}"},
		{"a.json", "\ufeff" + `[{"name": "E\u0301pée", "hit points": "010"}, {"hit points": "+1", "name": " Axe"}]`},
		{"a.json", `[["name", "hit points"], ["Épée", "010"], ["Axe", "+1"]]`},
	} {
		if tables, got, told := read(file[0], file[1]); got != want || told != "" || tables[0].Name != "a" {
			t.Errorf("%q gives\n%s\n%s", file, got, told)
		}
	}
}

func TestCellsStayAsTyped(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\n1.10,n/a":                                 "a|b\n1.10|n/a",
		"a,b\n12\" pole,5'10\"\nnext,1":                 "a|b\n12\" pole|5'10\"\nnext|1",
		"a,b\n\"one\r\n\"\"two\"\", 3\",x":              "a|b\none\n\"two\", 3|x",
		"a,b\n\"Run!\" she said,x":                      "a|b\n\"Run!\" she said|x",
		"a;b\n1,5;x, y\n2,5;z":                          "a|b\n1,5|x, y\n2,5|z",
		"a,b\nx;y;z,1\np;q;r,2":                         "a|b\nx;y;z|1\np;q;r|2",
		"name\nrope; lamp\nsword\naxe":                  "name\nrope; lamp\nsword\naxe",
		"name;cost (gp, sp)\nAxe;1,5\nBow;2,5":          "name|cost_(gp,_sp)\nAxe|1,5\nBow|2,5",
		"Weapons,,v2\n,,\nname,kind,text\nAxe,a,b":      "name|kind|text\nAxe|a|b",
		"Weapons, second draft\nname,qty,cost\nAxe,1,2": "name|qty|cost\nAxe|1|2",
		"Weapons\n\nname\nAxe":                          "name\nAxe",
		"Cast,\nname,player\nAnn,\nBob,":                "name|player\nAnn|\nBob|",
		"Loot,\nroll,find\n1,Rope\n2,Lamp":              "roll|find\n1|Rope\n2|Lamp",
		"key,value\n\ntitle,Dawn\nturns,3":              "key|value\ntitle|Dawn\nturns|3",
		"name,qty\nA,1\nB,2\nTotal,4\nC,1":              "name|qty\nA|1\nB|2\nTotal|4\nC|1",
		"a,b,c\nshort":                                  "a|b|c\nshort||",
		"name,qty\nA,1\nB,2\nC,3":                       "name|qty\nA|1\nB|2\nC|3",
		"name,qty\nA,1\nB,2\nTotal eclipse,3":           "name|qty\nA|1\nB|2\nTotal eclipse|3",
	} {
		if _, got, told := read("a.csv", text); got != want || told != "" {
			t.Errorf("%q gives\n%s\n%s", text, got, told)
		}
	}
}

func TestWhatIsAmbiguousIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"a.csv", "name\ncaf\xe9", "a.csv:2: this file is not UTF-8"},
		{"a.csv", "name,qty\nA,1\nB,2\nTotal,3", "a.csv:4: this row looks like the total"},
		{"a.csv", "name,qty\nA,1\nB,2\n,3", "a.csv:4: this row looks like the total"},
		{"a.csv", "name,qty\nA,1\nB,2\nTotal cards,3", "a.csv:4: this row looks like the total"},
		{"a.csv", "name,qty\nA,1\nB,2\nTotal:,3\nChecked by Ann,", "a.csv:4: this row looks like the total"},
		{"a.csv", "name,qty\nA,1\nB,2\nSubtotal,3\nC,4\nD,4\nSubtotal,8\nTotal,11", "a.csv:7: this row looks like the total"},
		{"a.csv", "name,qty\nA,1\nB,2\nSubtotal,3\nC,4\nD,4\nSubtotal,8\nTotal,11", "a.csv:8: this row looks like the total"},
		{"a.csv", "name,cost\nA,$900.50\nB,\"$1,000\"\nTotal,\"$1,900.50\"", "a.csv:4: this row looks like the total"},
		{"a.csv", "name;cost\nA;900,50 €\nB;1.000,00 €\nSumme;1.900,50 €", "a.csv:4: this row looks like the total"},
		{"a.csv", "name,qty,cost\nA,1,5\nB,2,5\n,,\nAll cards,3,", "a.csv:5: this row looks like the total"},
		{"a.csv", ",qty\nAxe,1\nBow,2", `column A has no header, so "Axe"`},
		{"a.csv", "word,\nAxe,\nBow,check this\nCat,", `column B has no header, so "check this"`},
		{"a.csv", "name;qty\nA;#RIF!", "shows #RIF!"},
		{"a.csv", "name,#REF!\nA,1", "a header shows #REF!"},
		{"a.json", `[{"name": "#N/A"}]`, "shows #N/A"},
		{"a.csv", "name,qty\nA,#REF!", `a.csv:2:3: the column "qty" shows #REF!`},
		{"a.csv", "Qty,name,qty\n1,A,2", `a.csv:1:10: the columns "Qty" and "qty" count as the same name`},
		{"a.csv", "name,text\nA,one, two\nB,three", "a.csv:2:8: this row has 3 cells, but the header has only 2 (if a cell has a comma"},
		{"a.csv", "name,text\nA,\"open\nB,x\nC,\"y\"", "a.csv:2:3: this cell starts with a quotation mark"},
		{"a.csv", "name,,qty\nA,note,1", "column B has no header"},
		{"a.csv", "Details,Values,\nitem,qty,cost\nA,1,2", "a.csv:1: the header seems to take two rows"},
		{"a.csv", "\n\n", "this file is empty"},
		{"a.json", "", `holds no list of rows (write them as in [{"name"`},
		{"a.yaml", "- {name: A, cost: 1}\n- {name: B, cost: 1}\n- {name: C, cots: 1}", `only this row has "cots" (did you mean "cost"?)`},
		{"a.yaml", "- {name: A, Name: B}", "count as the same name"},
		{"a.yaml", "- name: A\n- B", "a row takes names with values"},
		{"a.ods", "", "save it as XLSX"},
		{"a.xlsx", "name,qty", "this workbook is damaged"},
		{"a.xlsx", "\xd0\xcf\x11\xe0", "has a password"},
		{"~$a.xlsx", "", "lock file"},
		{"a.csv", "n\n" + strings.Repeat("x\n", MaxRows+1), "a.csv:100002: this table has more rows than the limit of 100000"},
		{"a.csv", strings.Repeat("x,", MaxColumns+1), "more columns than the limit of 1000"},
		{"a.csv", strings.Repeat("x"+strings.Repeat(",", 999)+"\n", 2001), "more cells than the limit"},
	} {
		if _, _, told := read(c[0], c[1]); !strings.Contains(told, c[2]) {
			t.Errorf("%.60q: got %q, want %q", c[1], told, c[2])
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"Title\n\na;b\n\"x\"\"\n\";1,5\nTotal;2", "sep=|\na||b\n1|2|3|4", "- a: [1]\n- {b: 2}", `[["a"],[1]]`, "a: {b: 1}\nc: 2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"a.csv", "a.tsv", "a.yaml", "a.json"} {
			tables, _, told := read(name, text)
			checkShape(t, tables, told)
		}
	})
}

func checkShape(t *testing.T, tables []*Table, told string) {
	if len(tables) == 0 && told == "" {
		t.Error("there is neither a table nor a message")
	}
	for _, table := range tables {
		for _, row := range table.Rows {
			if len(row.Cells) != len(table.Columns) {
				t.Errorf("%s: %d cells under %d columns", row.Where(), len(row.Cells), len(table.Columns))
			}
		}
	}
}
