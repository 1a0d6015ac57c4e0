package main

import (
	"bufio"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/rogpeppe/go-internal/txtar"

	"kitpress/fonts"
	"kitpress/internal/testenv"
	"kitpress/internal/testenv/browser"
)

// harbour unpacks the test kit, and returns its folder.
func harbour(t *testing.T) string {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/harbour.txtar")
	must(t, err)
	dir := filepath.Join(t.TempDir(), "harbour")
	must(t, txtar.Write(archive, dir))
	return dir
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// replace edits a file as most editors do, by moving a new one into its place.
func replace(t *testing.T, name, old, new string) {
	t.Helper()
	text, err := os.ReadFile(name)
	must(t, err)
	must(t, os.WriteFile(name+".tmp", []byte(strings.Replace(string(text), old, new, 1)), 0o666))
	must(t, os.Rename(name+".tmp", name))
}

// serve starts a preview, and returns its address once the first build is shown.
func serve(t *testing.T, input string) (address string, process *os.Process) {
	t.Helper()
	command := exec.Command("kitpress", "serve", input, "--port", "0", "--no-open")
	printed, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	t.Cleanup(func() { command.Process.Kill(); command.Wait() })
	line, _ := bufio.NewReader(printed).ReadString('\n')
	if address = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line); address == "" {
		t.Fatalf("no loopback address in %q", line)
	}
	events, err := http.Get(address + "/events")
	must(t, err)
	defer events.Body.Close()
	for lines := bufio.NewScanner(events.Body); lines.Scan() && (!strings.HasPrefix(lines.Text(), "data:") || lines.Text() == "data: 0"); {
	}
	return address, command.Process
}

// fetch takes headers as names and values in turn.
func fetch(t *testing.T, address string, headers ...string) (status int, body []byte) {
	t.Helper()
	request, err := http.NewRequest("GET", address, nil)
	must(t, err)
	for i := 0; i < len(headers); i += 2 {
		if request.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, body
}

func TestPreviewServesOnlyResultsToItsOwnPages(t *testing.T) {
	t.Parallel()
	dir := harbour(t)
	address, _ := serve(t, dir)
	for _, c := range []struct {
		path    string
		headers []string
		want    int
	}{
		{"/", nil, 200},
		{"/", []string{"Host", "localhost:1"}, 200},
		{"/?item=gone&holder=gone&part=-9&view=x", nil, 200},
		{"/pdf/cards%20%231.pdf", nil, 200},
		{"/pdf/packs/roles/odile.pdf", nil, 200},
		{"/", []string{"Host", "example.invalid"}, 403},
		{"/events", []string{"Host", "127.0.0.1.example.invalid"}, 403},
		{"/pdf/briefing.pdf", []string{"Host", "localhost.example.invalid:80"}, 403},
		{"/picture?item=briefing&dpi=50", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "image"}, 403},
		{"/kit.yaml", nil, 404},
		{"/pdf/data/roles.csv", nil, 404},
		{"/pdf/%2e%2e%2fkit.yaml", nil, 404},
		{"/faces/kit.yaml", nil, 404},
		{"/picture?item=rules&thing=0&face=99&dpi=50", nil, 404},
		{"/picture?item=rules&thing=-1&face=0&dpi=50", nil, 404},
		{"/picture?item=rules&thing=0&face=0&dpi=99999", nil, 404},
		{"/picture?item=briefing/bran.pdf&holder=roles/odile&dpi=50", nil, 404},
	} {
		if got, _ := fetch(t, address+c.path, c.headers...); got != c.want {
			t.Errorf("%s with %v: status %d, want %d", c.path, c.headers, got, c.want)
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "out")); err == nil {
		t.Error("the preview wrote results")
	}
	busy := exec.Command("kitpress", "serve", dir, "--port", address[strings.LastIndex(address, ":")+1:])
	if said, _ := busy.CombinedOutput(); busy.ProcessState.ExitCode() != badInput || !strings.Contains(string(said), "choose another --port") {
		t.Errorf("on a port that is taken: %s", said)
	}
}

func TestPreviewPagesMatchPopplersDrawingOfThePDF(t *testing.T) {
	t.Parallel()
	// A kit's own font must still be drawn when its folder has been closed.
	dir := harbour(t)
	font, err := fs.ReadFile(fonts.Files(), "faces/Alegreya-Regular.ttf")
	must(t, err)
	must(t, os.Mkdir(filepath.Join(dir, "fonts"), 0o777))
	must(t, os.WriteFile(filepath.Join(dir, "fonts", "own.ttf"), font, 0o666))
	address, _ := serve(t, dir)
	for item, file := range map[string]string{"rules": "rules.pdf", "briefing": "briefing/odile.pdf", "cards+%231.pdf": "cards%20%231.pdf"} {
		_, picture := fetch(t, address+"/picture?thing=0&face=0&dpi=144&item="+item)
		_, pdf := fetch(t, address+"/pdf/"+file)
		got := testenv.Picture(t, picture)
		t.Run(item, func(t *testing.T) { testenv.Alike(t, got, testenv.Poppler(t, pdf, 1, got.Bounds().Size())) })
	}
}

const (
	sources = `[...document.querySelectorAll("figure img")].map(i => i.src)`
	tiles   = `[...document.querySelectorAll("aside .tile b")].map(b => b.textContent)`
	titles  = `[...document.querySelectorAll("h2")].map(h => h.textContent)`
	// foreign lists what a page has fetched from anywhere but its own server.
	foreign = `performance.getEntriesByType("resource").map(r => r.name).filter(n => !n.startsWith(location.origin))`
	markup  = `document.querySelectorAll("body script, body i, b b, h1 *, img[src=x]").length`
)

func TestPreviewInTheBrowser(t *testing.T) {
	t.Parallel()
	tab, dir := browser.Open(t), harbour(t)
	address, process := serve(t, dir)

	tab.Do(chromedp.Navigate(address))
	tab.Await(`document.querySelector(".gallery img").naturalWidth > 0`, "true")
	tab.Await(`document.querySelector(".kit b").textContent`, "Harbour <b>Lights</b>")
	tab.Await(markup, "0")
	tab.Await(foreign, "")

	// Cards have their backs and their lines.
	tab.Do(chromedp.Click(`.gallery a[href*="cards"]`))
	tab.Await(titles, "Parry ×3,Thrust ×2")
	tab.Await(`[...document.querySelectorAll("figcaption")].map(c => c.textContent)`, "front,back,front,back")
	tab.Do(chromedp.Click(`.tabs a[href*="Trim"]`))
	tab.Await(sources+`.filter(s => s.includes("guides")).length`, "4")
	tab.Await(`document.querySelector("figure img").naturalWidth > 0`, "true")
	tab.Keep("preview-guides")

	// A holder sees just their own.
	tab.Do(chromedp.SendKeys("#holder", "B"))
	tab.Await(titles, "Thrust")
	tab.Await(tiles, "Pack of Bran <img src=x>,Briefing,Cards #1,Rules")
	tab.Await(markup, "0")
	tab.Do(chromedp.Click(`aside a[href*="briefing"]`))
	tab.Await(`[...document.querySelectorAll(".files a")].map(a => a.pathname)`, "/pdf/briefing/bran.pdf")

	// A save changes one page, and keeps the place.
	tab.Do(chromedp.Navigate(address + "/?item=rules"))
	tab.Await(`(scrollTo(0, 900), scrollY)`, "900")
	before := tab.Text(`window.before = ` + sources)
	rules := filepath.Join(dir, "rules.md")
	replace(t, rules, "holds four", "holds five")
	tab.Await(sources+`.map((s, i) => s != before[i])`, "false,true,false")
	tab.Await(`scrollY`, "900")

	// An error shows with its place over the last good pages, until it is mended.
	good := tab.Text(sources)
	replace(t, rules, "holds five", "holds {{ crew }} <img src=x>")
	tab.Await(`/rules\.md:16:\d+ .*crew/.test(document.querySelector("#problems[open] .error").innerText)`, "true")
	tab.Await(sources, good)
	tab.Await(markup, "0")
	tab.Keep("preview-error")
	replace(t, rules, "holds {{ crew }} <img src=x>", "holds four")
	tab.Await(sources, before)
	tab.Await(`document.querySelector("#problems").checkVisibility() + " " + scrollY`, "false 900")

	// The items that are not open follow too.
	replace(t, filepath.Join(dir, "log.md"), "Captain's log", "Ship's log")
	tab.Await(tiles+`.some(title => title.startsWith("Ship"))`, "true")

	process.Kill()
	tab.Await(`document.querySelector("#stopped").checkVisibility()`, "true")
}

func TestPreviewOfAKitThatStartsBroken(t *testing.T) {
	t.Parallel()
	tab, dir := browser.Open(t), harbour(t)
	replace(t, filepath.Join(dir, "kit.yaml"), "[roles]", "[roles")
	address, _ := serve(t, dir)
	tab.Do(chromedp.Navigate(address + "/?item=rules"))
	tab.Await(`document.querySelector("#problems[open]").innerText.includes("kit.yaml:")`, "true")
	replace(t, filepath.Join(dir, "kit.yaml"), "[roles", "[roles]")
	tab.Await(sources+".length", "3")
}
