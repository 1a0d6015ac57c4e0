package data

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"io"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"kitpress/internal/source"
	"kitpress/internal/testenv"
)

// customFormats are the styles from 6 on.
var customFormats = []string{`\+0;\-0;0`, `"Yes";;"No"`, `General" ft"`, `[=1]"one";[<0]"owes "0;0.0`, `ddd\ d\ mmmm\ yyyy`, `;;;`}

// workbookOf returns a workbook whose sheets, of which the second is hidden, hold this XML.
func workbookOf(sheets ...string) string {
	const schemas = "http://schemas.openxmlformats.org/"
	const main, relation = `xmlns="` + schemas + `spreadsheetml/2006/main"`, schemas + "officeDocument/2006/relationships"
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	add := func(name, text string) {
		part, _ := archive.Create(name)
		part.Write([]byte(text))
	}
	var entries, links string
	for i, sheet := range sheets {
		name := []string{"Deck", "Costs"}[i]
		entries += `<sheet name="` + name + `" sheetId="` + "12"[i:i+1] + `" state="` + []string{"visible", "hidden"}[i] + `" r:id="` + name + `"/>`
		links += `<Relationship Id="` + name + `" Type="` + relation + `/worksheet" Target="worksheets/sheet` + "12"[i:i+1] + `.xml"/>`
		add("xl/worksheets/sheet"+"12"[i:i+1]+".xml", `<worksheet `+main+`>`+sheet+`</worksheet>`)
	}
	relationships := `<Relationships xmlns="` + schemas + `package/2006/relationships">`
	add("[Content_Types].xml", `<Types xmlns="`+schemas+`package/2006/content-types"/>`)
	add("_rels/.rels", relationships+`<Relationship Id="a" Type="`+relation+`/officeDocument" Target="xl/workbook.xml"/></Relationships>`)
	add("xl/workbook.xml", `<workbook `+main+` xmlns:r="`+relation+`"><sheets>`+entries+`</sheets></workbook>`)
	add("xl/_rels/workbook.xml.rels", relationships+links+`</Relationships>`)
	var codes, styles string
	for i, code := range customFormats {
		codes += fmt.Sprintf(`<numFmt numFmtId="%d" formatCode='%s'/>`, 164+i, html.EscapeString(code))
		styles += fmt.Sprintf(`<xf numFmtId="%d"/>`, 164+i)
	}
	add("xl/styles.xml", `<styleSheet `+main+`><numFmts>`+codes+`</numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="2"/><xf numFmtId="9"/>`+
		`<xf numFmtId="14"/><xf numFmtId="3"/><xf numFmtId="12"/>`+styles+`</cellXfs></styleSheet>`)
	archive.Close()
	return content.String()
}

// sheetOf takes rows of cells between bars. A cell is text, or XML if it starts with <c.
func sheetOf(rows ...string) string {
	xml := "<sheetData>"
	for _, row := range rows {
		xml += "<row>"
		for cell := range strings.SplitSeq(row, "|") {
			if !strings.HasPrefix(cell, "<c") {
				cell = `<c t="inlineStr"><is><t>` + cell + `</t></is></c>`
			}
			xml += cell
		}
		xml += "</row>"
	}
	return xml + "</sheetData>"
}

func merge(area string) string { return `<mergeCells><mergeCell ref="` + area + `"/></mergeCells>` }

func TestWorkbookCellsPrintAsShownAndComputeAsStored(t *testing.T) {
	for cell, want := range map[string][2]string{
		`<c s="1"><v>1.006</v></c>`:                       {"1.01", "1.006"},
		`<c s="1"><v>1.005</v></c>`:                       {"1.01", "1.005"},
		`<c s="1"><v>-2.675</v></c>`:                      {"-2.68", "-2.675"},
		`<c s="1"><v>0.5</v></c>`:                         {"0.50", "0.5"},
		`<c s="2"><v>0.145</v></c>`:                       {"15%", "0.145"},
		`<c s="4"><v>2.5</v></c>`:                         {"3", "2.5"},
		`<c s="2"><v>0.25</v></c>`:                        {"25%", "0.25"},
		`<c s="3"><v>45000</v></c>`:                       {"2023-03-15", "45000"},
		`<c s="4"><v>1200</v></c>`:                        {"1,200", "1200"},
		`<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>`: {"0.3", "0.3"},
		`<c t="str"><f>""</f><v></v></c>`:                 {"", ""},
		`<c t="b"><v>0</v></c>`:                           {"FALSE", ""},
		`<c s="5"><v>0.125</v></c>`:                       {"1/8", "0.125"},
		`<c s="5"><v>1.5</v></c>`:                         {"1 1/2", "1.5"},
		`<c s="6"><v>0</v></c>`:                           {"0", "0"},
		`<c s="6"><v>2</v></c>`:                           {"+2", "2"},
		`<c s="7"><v>0</v></c>`:                           {"No", "0"},
		`<c s="8"><v>2.5</v></c>`:                         {"2.5 ft", "2.5"},
		`<c s="8"><v>-3</v></c>`:                          {"-3 ft", "-3"},
		`<c s="9"><v>1</v></c>`:                           {"one", "1"},
		`<c s="9"><v>-4</v></c>`:                          {"owes 4", "-4"},
		`<c s="9"><v>2</v></c>`:                           {"2.0", "2"},
		`<c s="3"><v>-4381</v></c>`:                       {"1888-01-01", "-4381"},
		`<c s="10"><v>-4138</v></c>`:                      {"Fri 31 August 1888", "-4138"},
		`<c s="11"><v>5</v></c>`:                          {"5", "5"},
		` 010 `:                                           {"010", ""},
	} {
		tables, _, told := read("a.xlsx", workbookOf(sheetOf("name|cost", "Axe|"+cell)))
		if told != "" {
			t.Errorf("%s: %s", cell, told)
		} else if got := tables[0].Rows[0].Cells[1]; [2]string{got.Text, got.Stored} != want {
			t.Errorf("%s: got %q and %q", cell, got.Text, got.Stored)
		}
	}
}

func TestWorkbookLayouts(t *testing.T) {
	const want = "kind|name\nblade|Sword\nblade|Axe"
	clean := sheetOf("kind|name", "blade|Sword", "blade|Axe")
	for _, sheet := range []string{
		sheetOf("kind|name", "blade|Sword", "|Axe") + merge("A2:A3"),
		sheetOf("Weapons", "", "kind|name", "blade|Sword", "blade|Axe") + merge("A1:B1"),
		sheetOf("kind||name", "blade||Sword", "blade||Axe") + merge("A1:B1") + merge("A2:B2") + merge("A3:B3"),
		sheetOf("kind|name", "blade|Sword", "blade|Axe", "|<c><f>Z4</f><v>0</v></c>", "|<c><f>Z5</f><v>0</v></c>"),
		`<cols><col min="1" max="1" hidden="1"/></cols>` + strings.ReplaceAll(clean, "<row>", `<row hidden="1">`),
	} {
		if _, got, told := read("a.xlsx", workbookOf(sheet)); got != want || told != "" {
			t.Errorf("%s gives\n%s\n%s", sheet, got, told)
		}
	}
	if _, got, _ := read("a.xlsx", workbookOf(sheetOf("turn", "<c><v>1</v></c>", "<c><f>A2-1</f><v>0</v></c>"))); got != "turn\n1\n0" {
		t.Errorf("a countdown gives\n%s", got)
	}
	if tables, _, told := read("a.xlsx", workbookOf(clean, clean)); len(tables) != 2 || tables[0].Hidden || !tables[1].Hidden || tables[1].Name != "Costs" {
		t.Errorf("two sheets give %v, %s", tables, told)
	}
}

func TestWorkbookMistakes(t *testing.T) {
	for sheet, want := range map[string]string{
		sheetOf("name|cost", "Axe|<c><f>1+1</f></c>"):                   "a.xlsx[Deck]:2:2: the formula in B2 was saved without its result",
		sheetOf("name|cost", `Axe|<c t="e"><v>#REF!</v></c>`):           "shows #REF!",
		sheetOf("name|born", `Ann|<c s="3"><v>-200000</v></c>`):         "before 15 October 1582",
		sheetOf("name|cost", "Blades|", "Axe|1") + merge("A2:B2"):       "merged across its row",
		sheetOf("name|cost", `Axe|<c t="s"><v>7</v></c>`):               "damaged",
		sheetOf("name|cost", "Axe|1")[:150]:                             "damaged",
		sheetOf("name", "Axe") + strings.Repeat(" ", MaxUnzippedSheets): "larger than the limit of 24 MB",
	} {
		if _, _, told := read("a.xlsx", workbookOf(sheet)); !strings.Contains(told, want) {
			t.Errorf("%.200s: got %q", sheet, told)
		}
	}
}

func TestPublishedDecks(t *testing.T) {
	for name, rows := range map[string]int{"plunder-items.csv": 21, "spider-monkey-deck.xlsx": 52} {
		content, err := os.ReadFile(testenv.Shared(t, "corpus/cards/"+name))
		if tables, _, told := read(name, string(content)); err != nil || told != "" || len(tables[0].Rows) != rows {
			t.Errorf("%s: %v, %s", name, err, told)
		}
	}
}

func FuzzSheet(f *testing.F) {
	f.Add(sheetOf("Title", "a|b", `<c r="A3" s="3"><f>1</f><v>2</v></c>|x`, "|y") + merge("A3:A4"))
	f.Fuzz(func(t *testing.T, sheet string) {
		tables, _, told := read("a.xlsx", workbookOf(sheet))
		checkShape(t, tables, told)
	})
}

func TestASheetOfNotesLeavesTheFileItsName(t *testing.T) {
	for second, want := range map[string]string{"Ask Ann first": "cards", "item|price": ""} {
		book := workbookOf(sheetOf("name|cost", "Axe|3"), sheetOf(second))
		root := source.NewRoot(fstest.MapFS{"cards.xlsx": {Data: []byte(book)}}, ".")
		if tables, _ := Read(root, "cards.xlsx", nil); len(tables) != 2 || tables[0].Alias != want || tables[1].Alias != "" {
			t.Errorf("beside %q, the tables are %+v", second, tables)
		}
	}
}

func TestLabelsMergedOverHeadersAreLeftOut(t *testing.T) {
	sheet := sheetOf("weapon|Damage|", "|least|most", "Axe|<c><v>1</v></c>|<c><v>6</v></c>") + merge("A1:A2") + merge("B1:C1")
	if _, got, told := read("a.xlsx", workbookOf(sheet)); got != "weapon|least|most\nAxe|1|6" || told != "" {
		t.Errorf("got\n%s\n%s", got, told)
	}
}

// rewritten returns a workbook with some of its XML replaced.
func rewritten(book, old, replacement string) string {
	from, _ := zip.NewReader(strings.NewReader(book), int64(len(book)))
	var content bytes.Buffer
	to := zip.NewWriter(&content)
	for _, file := range from.File {
		text, _ := fs.ReadFile(from, file.Name)
		part, _ := to.Create(file.Name)
		io.WriteString(part, strings.ReplaceAll(string(text), old, replacement))
	}
	to.Close()
	return content.String()
}

func TestAZeroThatAwaitsRecalculationIsNoResult(t *testing.T) {
	book := workbookOf(sheetOf("name|cost", "Axe|<c><f>1+1</f><v>0</v></c>"))
	if _, _, told := read("a.xlsx", rewritten(book, "</sheets>", `</sheets><calcPr fullCalcOnLoad="1"/>`)); !strings.Contains(told, "without its result") {
		t.Errorf("got %q", told)
	}
}

func TestASheetWithAnUnderscoreIsSkipped(t *testing.T) {
	book := workbookOf(sheetOf("name", "Axe"), sheetOf("name", "#REF!"))
	if _, got, told := read("a.xlsx", rewritten(book, `name="Costs"`, `name="_Costs"`)); got != "name\nAxe" || told != "" {
		t.Errorf("got %q, %s", got, told)
	}
}

func TestPicturesCountTowardsTheUnzippedSize(t *testing.T) {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	archive.CreateRaw(&zip.FileHeader{Name: "xl/media/a.png", UncompressedSize64: MaxUnzipped + 1})
	archive.Close()
	if _, _, told := read("a.xlsx", content.String()); !strings.Contains(told, "256 MB in all") {
		t.Errorf("got %q", told)
	}
}
