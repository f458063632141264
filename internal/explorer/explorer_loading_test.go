package explorer

import (
	"crypto/sha256"
	"encoding/base64"
	"io/fs"
	"net/http"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestThePolicyHasTheHashOfTheInlineScript(t *testing.T) {
	index, err := fs.ReadFile(Files, "index.html")
	check(t, err)
	_, script, _ := strings.Cut(strings.ReplaceAll(string(index), "\r\n", "\n"), "<script>")
	script, _, _ = strings.Cut(script, "</script>")
	sum := sha256.Sum256([]byte(script))
	if want := "sha256-" + base64.StdEncoding.EncodeToString(sum[:]); inlineScript != want {
		t.Errorf("set inlineScript to %q", want)
	}
}

// serveFiles has h answer for the page's files whose names end in suffix. Chromium logs what goes wrong with them.
func (b *tab) serveFiles(suffix string, h http.HandlerFunc) {
	b.noisy = true
	b.divert(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, suffix) {
			h(w, r)
		} else {
			b.handler.ServeHTTP(w, r)
		}
	}), files)
}

// reports waits for a message in both languages, with one cause and one cure.
func (b *tab) reports(failed, cure string) {
	b.Helper()
	b.sees("#failed > :not([hidden])", failed)
	b.sees("#cure > :not([hidden])", cure)
	b.await(`$$("#loading [lang=ko], #failure [lang=ko]").filter((e) => e.checkVisibility()).length`, "2")
	b.inView("#failure")
	b.await(`$("main").checkVisibility()`, "false")
}

func TestThePageSaysWhatDidNotLoad(t *testing.T) {
	run := explore(t)

	run("ItIsLoadingWhileAFileIsOnItsWay", func(b *tab) {
		for _, suffix := range []string{"/game.js", "/base.css"} {
			release := make(chan struct{})
			b.serveFiles(suffix, func(w http.ResponseWriter, r *http.Request) {
				select {
				case <-release:
					b.handler.ServeHTTP(w, r)
				case <-b.Context().Done():
				}
			})
			b.do(chromedp.Navigate("about:blank"))
			instruct(b, network.ClearBrowserCache, struct{}{})
			instruct(b, page.Navigate, page.NavigateParams{URL: b.url + "/"}) // which does not wait for the files
			b.sees("#loading", "Loading")
			b.await(`performance.getEntriesByName("first-contentful-paint").length`, "1")
			close(release)
			b.await(`$("main")?.hidden`, "false")
			b.await(`$("#loading").hidden && !$("#failure").open`, "true")
		}
	})

	for suffix, failed := range map[string]string{"main.js": "A script", "game.js": "A script", "base.css": "A style sheet"} {
		run("ADroppedConnection/"+suffix, func(b *tab) {
			b.serveFiles("/"+suffix, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
			b.do(chromedp.Navigate(b.url + "/"))
			b.reports(failed, "Check the connection")
			b.mend()
			b.do(chromedp.Reload())
			b.scores("14 0 14 0")
		})
	}

	run("ScriptsAsPlainText", func(b *tab) {
		b.serveFiles(".js", func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "text/plain")
			b.handler.ServeHTTP(w, r)
		})
		b.do(chromedp.Navigate(b.url + "/"))
		b.reports("A script", "text/javascript")
	}, "site")

	run("AScriptThatTheBrowserCannotRead", func(b *tab) {
		b.serveFiles("/game.js", func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = w.Write([]byte("syntax of the future"))
		})
		b.do(chromedp.Navigate(b.url + "/"))
		b.reports("A script", "Update")
	})

	run("AFolderWithNoSlash", func(b *tab) {
		b.serveFiles(path.Base(b.folder), func(w http.ResponseWriter, r *http.Request) {
			http.ServeFile(w, r, filepath.Join(siteDir, "index.html"))
		})
		b.do(chromedp.Navigate(b.url + "?position=" + second))
		b.reports("did not load", "slash")
		b.do(chromedp.Navigate(b.eval(`$("#cure a").href`)))
		b.scores("16 0 16 0")
	}, "site")

	run("AFile", func(b *tab) {
		b.noisy = true
		b.do(chromedp.Navigate("file://" + filepath.ToSlash(filepath.Join(siteDir, "index.html"))))
		b.reports("did not load", "python3 -m http.server")
	}, "site")
}
