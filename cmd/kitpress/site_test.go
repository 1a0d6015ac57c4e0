package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"kitpress/internal/testenv"
	"kitpress/internal/testenv/browser"
)

// harbourSite makes the site beside the organiser's results, and returns its folder.
func harbourSite(t *testing.T) string {
	t.Helper()
	dir, results := harbour(t), t.TempDir()
	testenv.Output(t, nil, "kitpress", "build", dir, "-o", results)
	testenv.Output(t, nil, "kitpress", "site", dir, "-o", results)
	return filepath.Join(results, "site")
}

func TestNothingElseGetsIntoTheSite(t *testing.T) {
	t.Parallel()
	site := os.DirFS(harbourSite(t))
	var pdfs []string
	must(t, fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		content, _ := fs.ReadFile(site, name)
		switch ending := path.Ext(name); {
		case entry.IsDir() || ending == ".ttf" || ending == ".png" || ending == ".zip":
			content = nil
		case ending == ".pdf":
			pdfs, content = append(pdfs, path.Base(name)), testenv.Output(t, content, "pdftotext", "-htmlmeta", "-", "-")
		case name != "index.html" && name != "site.css" && path.Dir(name) != "fonts":
			t.Errorf("the site holds %s", name)
		}
		for _, private := range []string{"odile", "bran ", "ferry", "briefing"} {
			if strings.Contains(strings.ToLower(name+string(content)), private) {
				t.Errorf("%s gives away %q", name, private)
			}
		}
		return err
	}))
	content, err := fs.ReadFile(site, "harbour.zip")
	must(t, err)
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	must(t, err)
	zipped, _ := fs.Glob(archive, "*")
	if want := slices.Sorted(slices.Values(append(pdfs, "credits.txt"))); !slices.Equal(zipped, want) || len(pdfs) < 12 {
		t.Errorf("the zip holds %v, want %v", zipped, want)
	}
}

func TestSiteOnAPhoneWithoutJavaScript(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, chromedp.Flag("blink-settings", "scriptEnabled=false"))
	host := httptest.NewServer(http.StripPrefix("/games/harbour", http.FileServer(http.Dir(harbourSite(t)))))
	defer host.Close()
	tab.Do(chromedp.EmulateViewport(340, 2400, chromedp.EmulateMobile), chromedp.Navigate(host.URL+"/games/harbour/"))

	tab.Await(`document.querySelector("h1").textContent`, "Harbour <b>Lights</b>")
	tab.Await(`document.body.innerText.includes('"duels" <i>and</i> brawls') && /<script>.*Icons by/s.test(document.querySelector("footer").innerText)`, "true")
	tab.Await(markup+" + document.scripts.length", "0")
	tab.Await(`[...document.images].map(i => i.naturalWidth > 0)`, "true,true,true")
	tab.Await(`[...document.fonts].map(f => f.status)`, "loaded,loaded,loaded")
	tab.Await(foreign, "")
	tab.Await(`document.documentElement.scrollWidth`, "340")
	tab.Await(`[...document.links].filter(a => a.offsetHeight < 44).length`, "0")
	tab.Keep("site-phone")

	for address := range strings.FieldsSeq(tab.Text(`[...document.links].map(a => a.href).join(" ")`)) {
		status, body := fetch(t, address)
		size := fmt.Sprintf("%d kB", (len(body)+999)/1000)
		if status != 200 || !strings.Contains(tab.Text(fmt.Sprintf(`[...document.links].find(a => a.href == %q).innerText`, address)), size) && len(body) < 999_000 {
			t.Errorf("%s: status %d, or not shown as %s", address, status, size)
		}
	}
}
