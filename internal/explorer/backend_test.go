package explorer

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path"
	"strings"
	"sync"
	"testing"
)

// The browser's tests have a table of 4 pairs, behind each back end.
const testPairs = 4

// A backEnd is what the page is served by.
type backEnd struct {
	name    string
	handler http.Handler
	folder  string // of the page
	failure string // what the page says when it fails
}

func backEnds(t *testing.T) []backEnd {
	check(t, buildSite())
	const folder = "/some/where"
	return []backEnd{
		{"server", Handler(newTable(t, testPairs)), "", "does not answer"},
		{"site", http.StripPrefix(folder, http.FileServer(http.Dir(siteDir))), folder, "did not load"},
	}
}

var buildSite = sync.OnceValue(func() error { return buildSiteIn(siteDir, testPairs) })

func buildSiteIn(dir string, maxPairs int) error {
	build := exec.Command("go", "run", "../../tools/site", "-max-pairs", fmt.Sprint(maxPairs), dir)
	build.Stderr = os.Stderr
	return build.Run()
}

// The parts of a back end that a test can make fail or stall.
const (
	answers = "answers" // about positions
	counts  = "counts"
	deals   = "deals"
	files   = "files" // of the page
)

func partOf(r *http.Request) string {
	switch name := path.Base(r.URL.Path); {
	case name == "stats", name == "stats.json":
		return counts
	case name == "sample", r.URL.RawQuery == "gate=sample":
		return deals
	case name == "program.bin", r.URL.Query().Has("gate"), strings.HasPrefix(r.URL.Path, apiRoot):
		return answers
	}
	return files
}

// gate has each message to a worker of the site wait for a request, and the worker die if that fails.
// So what a test does to the server's answers, it does to the worker's.
const gate = `window.gate ??= (async (post = Worker.prototype.postMessage) => {
	Worker.prototype.postMessage = function (message) {
		this.gate = Promise.resolve(this.gate).then(() => fetch("?gate=" + message.route, {cache: "no-store"}))
			.then(({ok}) => ok ? post.call(this, message) : this.onerror());
	};
})()`

func (b *tab) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if other, ok := b.diverted.Load(partOf(r)); ok {
		other.(http.Handler).ServeHTTP(w, r)
	} else {
		b.handler.ServeHTTP(w, r)
	}
}

// divert has h answer for some parts, until mend.
func (b *tab) divert(h http.Handler, parts ...string) {
	b.eval("void (" + gate + ")")
	for _, part := range parts {
		b.diverted.Store(part, h)
	}
}

func (b *tab) mend() { b.diverted.Clear() }

// fail makes a part answer as a proxy does whose server is down.
func (b *tab) fail(part string) {
	b.refused = http.StatusBadGateway
	b.divert(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "Bad Gateway", http.StatusBadGateway)
	}), part)
}

// stall makes a part hold its replies until release is called. It stops the page's clock too, or
// on a loaded machine they could time out.
func (b *tab) stall(part string) (release func()) {
	b.holdTimers()
	released, release := context.WithCancel(b.Context())
	b.divert(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		<-released.Done()
		b.handler.ServeHTTP(w, r)
	}), part)
	return release
}

// holdTimers stops the page's clock. From then on its timers fire, and its requests time
// out, only when the test calls elapse.
func (b *tab) holdTimers() {
	b.Helper()
	b.eval(`(() => {
		const timers = new Map(), clear = clearTimeout;
		let count = 0;
		window.setTimeout = (f, delay, ...args) => (timers.set(--count, {delay, fire: () => f(...args)}), count);
		window.clearTimeout = (id) => timers.delete(id) || clear(id);
		AbortSignal.timeout = (delay, stop = new AbortController()) => (setTimeout(() => stop.abort(), delay), stop.signal);
		window.elapse = (most) => [...timers].forEach(([id, {delay, fire}]) => delay <= most && timers.delete(id) && fire());
	})()`)
}
