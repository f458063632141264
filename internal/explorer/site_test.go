package explorer

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"net/http"
	"os"
	"testing"
)

func TestTheSiteIsSmallAndKeepsThePolicy(t *testing.T) {
	check(t, buildSite())
	site := os.DirFS(siteDir)
	var packed bytes.Buffer
	check(t, fs.WalkDir(site, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path == "table.db" {
			return err
		}
		content, err := fs.ReadFile(site, path)
		check(t, err)
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(content)
		return w.Close()
	}))
	if index, _ := fs.ReadFile(site, "index.html"); !bytes.Contains(index, []byte(Policy)) {
		t.Error("its page has no policy")
	}
	if packed.Len() > 2e6 {
		t.Errorf("it has %d bytes gzipped, without its table", packed.Len())
	}
}

func TestTheSiteFetchesItsTable(t *testing.T) {
	const fetches = `performance.getEntriesByType("resource").filter((e) => e.name.endsWith("table.db")).length`
	run := explore(t)

	run("OnlyForTheFirstDealAndWithProgress", func(b *tab) {
		b.visit("/")
		b.click("#record")
		b.scores("23 0 23 0")
		b.await(fetches, "0")

		b.holdTimers()
		rest := make(chan struct{})
		b.divert(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			table, _ := os.ReadFile(siteDir + "/table.db")
			_, _ = w.Write(table[:len(table)/2])
			_ = http.NewResponseController(w).Flush()
			select {
			case <-rest:
				_, _ = w.Write(table[len(table)/2:])
			case <-b.Context().Done():
			}
		}), deals)
		b.click("#deal")
		b.eval(`elapse(1000)`)
		b.sees("#waiting", "Loading the table")
		b.await(`$("#progress").position.toFixed(1)`, "0.5")
		close(rest)
		b.scores("19 0 19 0")
		b.click("#record")
		b.scores("23 0 23 0")
		b.click("#deal")
		b.scores("19 0 19 0")
		b.await(fetches, "1")
	}, "site")

	run("AgainIfItIsNoTable", func(b *tab) {
		b.visit("/")
		b.divert(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<h1>Welcome</h1>")) }), deals)
		b.click("#deal")
		b.sees("#problem", "not a cardmatch table")
		b.mend()
		b.click("#retry")
		b.scores("19 0 19 0")
	}, "site")
}
