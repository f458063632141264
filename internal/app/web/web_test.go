package web

import (
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/cardmatch/lookup"
)

const (
	first     = "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0" // the published examples: 14 keys
	second    = "[[3,0,0,2],[0,0,1,0],[0,1,0,0],[2,0,0,3]],0,1" // and 16
	onePair   = "[[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0" // 3 keys
	fivePairs = "[[1,1,2,2],[4,4,3,3],[5,5,0,0],[0,0,0,0]],0,0" // 19 keys
	loneCard  = "[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0"
	hostile   = "<img src=x onerror=alert(1)>"
)

func newTable(t testing.TB, maxPairs int) *lookup.Table {
	t.Helper()
	built, err := lookup.Build(t.Context(), maxPairs)
	check(t, err)
	return built
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func ask(h http.Handler, method, target, body string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, target, strings.NewReader(body))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded") // as curl does
	reply := httptest.NewRecorder()
	h.ServeHTTP(reply, request)
	return reply
}

func TestEveryFileOfThePageHasItsTypeAndThePolicy(t *testing.T) {
	h := Handler(nil)
	check(t, fs.WalkDir(page, "page", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		reply := ask(h, http.MethodGet, strings.TrimPrefix(path, "page"), "")
		header := reply.Header()
		if reply.Code != http.StatusOK || header.Get("Content-Type") == "application/octet-stream" {
			t.Errorf("%s: status %d, type %q", path, reply.Code, header.Get("Content-Type"))
		}
		if policy := header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s: the policy is %q", path, policy)
		}
		return nil
	}))
}

func TestNothingButThePageIsServed(t *testing.T) {
	h := Handler(nil)
	for _, path := range []string{"/js", "/js/", "/page.go", "/%2e%2e/web.go", "/js/%2e%2e/index.html"} {
		if reply := ask(h, http.MethodGet, path, ""); reply.Code != http.StatusNotFound {
			t.Errorf("%s: status %d", path, reply.Code)
		}
	}
	if reply := ask(h, http.MethodGet, "/../page.go", ""); reply.Header().Get("Location") != "/page.go" {
		t.Errorf("/../page.go: status %d, %v", reply.Code, reply.Header())
	}
	if reply := ask(h, http.MethodPost, "/", first); reply.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST /: status %d", reply.Code)
	}
}

func TestABodyOfUnstatedLengthIsBoundedToo(t *testing.T) {
	server := httptest.NewServer(Handler(nil))
	defer server.Close()
	body := io.MultiReader(strings.NewReader(strings.Repeat("\n", maxBody)), strings.NewReader(first))
	reply, err := server.Client().Post(server.URL+apiRoot+"query", "text/plain", body)
	check(t, err)
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("status %d", reply.StatusCode)
	}
}

// newHandler serves a table of so many pairs, or no table if that is 0.
func newHandler(t testing.TB, maxPairs int) http.Handler {
	if maxPairs == 0 {
		return Handler(nil)
	}
	return Handler(newTable(t, maxPairs))
}
