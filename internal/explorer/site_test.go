package explorer

import (
	"bytes"
	"context"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func TestTheSiteIsSmallAndKeepsThePolicy(t *testing.T) {
	check(t, buildSite())
	site, size := os.DirFS(siteDir), 0
	check(t, fs.WalkDir(site, ".", func(path string, _ fs.DirEntry, err error) error {
		content, _ := fs.ReadFile(site, path) // a folder has none
		size += len(content)
		return err
	}))
	if size > 1.7e6 {
		t.Errorf("it has %d bytes", size)
	}
	if index, _ := fs.ReadFile(site, "index.html"); !bytes.Contains(index, []byte(Policy)) {
		t.Error("its page has no policy")
	}
}

// folderOf returns the one thing that a site has beside index.html.
func folderOf(t *testing.T, site string) string {
	entries, err := os.ReadDir(site)
	check(t, err)
	if len(entries) != 2 || entries[1].Name() != "index.html" {
		t.Fatalf("the site has %v", entries)
	}
	return entries[0].Name()
}

func TestTheSitesFolderIsNamedByItsContent(t *testing.T) {
	if testing.Short() {
		t.Skip("building sites is too slow for -short")
	}
	check(t, buildSite())
	for pairs, same := range map[int]bool{testPairs: true, testPairs - 1: false} {
		other := t.TempDir()
		check(t, buildSiteIn(other, pairs))
		if got := folderOf(t, other) == folderOf(t, siteDir); got != same {
			t.Errorf("with %d pairs, whether the name is the same is %v", pairs, got)
		}
	}
}

func TestTheSite(t *testing.T) {
	run := explore(t)

	run("BuildsTheTableForADealWithItsProgressOnShow", func(b *tab) {
		b.visit("/")
		b.eval(`(window.shown = []), new MutationObserver(() => $("#progress").hidden || shown.push([$("#waiting-for").textContent, $("#progress").position]))
			.observe($("#progress"), {attributes: true})`)
		b.click("#deal")
		b.scores("19 0 19 0")
		b.await(`shown.length > 10 && shown.every(([text, done], i) => text.startsWith("Solving") && done >= (shown[i-1]?.[1] ?? 0) && done < 1)`, "true")
		b.await(`$("#progress").hidden`, "true")
		b.await(`performance.getEntriesByType("resource").filter((e) => e.name.endsWith("program.bin")).length`, "1")
	}, "site")

	run("ShowsHowMuchOfItsProgramHasCome", func(b *tab) {
		program, err := os.ReadFile(filepath.Join(siteDir, folderOf(b.T, siteDir), "program.bin"))
		check(b, err)
		released, release := context.WithCancel(b.Context())
		b.divert(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			// After half of it, a trickle keeps the page from giving up, however loaded the machine is.
			rest := bytes.NewBuffer(program)
			for size := len(program) / 2; released.Err() == nil; size = 1 {
				_, _ = w.Write(rest.Next(size))
				_ = http.NewResponseController(w).Flush()
				time.Sleep(50 * time.Millisecond)
			}
			_, _ = rest.WriteTo(w)
		}), answers)
		b.do(chromedp.Navigate(b.url + "/"))
		b.sees("#waiting", "Loading the solver")
		b.await(`$("#progress").position.toFixed(1)`, "0.5")
		release()
		b.scores("14 0 14 0")
	}, "site")

	run("FetchesItsProgramAgainIfSomethingElseCame", func(b *tab) {
		b.divert(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Cache-Control", "max-age=3600")
			_, _ = w.Write([]byte("<h1>Welcome</h1>"))
		}), answers)
		b.do(chromedp.Navigate(b.url + "/"))
		b.sees("#problem", "program.bin")
		b.mend()
		b.click("#retry")
		b.scores("14 0 14 0")
	}, "site")

	run("WaitsLongForItsProgramToStartComingButNotForEver", func(b *tab) {
		b.fail(answers)
		b.do(chromedp.Navigate(b.url + "/"))
		b.sees("#retry", "Try again")
		b.stall(answers)
		b.click("#retry")
		b.eval(`elapse(60000)`)
		b.sees("#waiting", "Loading the solver")
		b.eval(`elapse(120000)`)
		b.sees("#problem", "program.bin")
	}, "site")

	run("KeepsItsProgramForASecondVisit", func(b *tab) {
		var fetched atomic.Int32
		b.divert(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			fetched.Add(1)
			w.Header().Set("Cache-Control", "max-age=3600")
			b.handler.ServeHTTP(w, r)
		}), answers)
		for range 2 {
			b.do(chromedp.Navigate("about:blank"))
			b.visit("/")
		}
		if n := fetched.Load(); n != 1 {
			b.Errorf("the program was fetched %d times", n)
		}
	}, "site")
}
