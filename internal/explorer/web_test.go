package explorer

import (
	"bufio"
	"fmt"
	"io"
	"io/fs"
	"net"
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

func request(h http.Handler, method, target, body string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, target, strings.NewReader(body))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded") // as curl does
	reply := httptest.NewRecorder()
	h.ServeHTTP(reply, request)
	return reply
}

func TestEveryFileOfThePageHasItsTypeAndThePolicy(t *testing.T) {
	h := Handler(nil)
	check(t, fs.WalkDir(Files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		reply := request(h, http.MethodGet, "/"+path, "")
		header := reply.Header()
		if reply.Code != http.StatusOK || header.Get("Content-Type") == "" {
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
	for _, path := range []string{"/js", "/js/", "/page.go", "/%2e%2e/web.go", "/js/%2e%2e/index.html", "/../page.go"} {
		if reply := request(h, http.MethodGet, path, ""); reply.Code != http.StatusNotFound {
			t.Errorf("%s: status %d", path, reply.Code)
		}
	}
	if reply := request(h, http.MethodPost, "/", first); reply.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST /: status %d", reply.Code)
	}
}

func TestABodyOfUnstatedLengthIsBoundedToo(t *testing.T) {
	body := io.MultiReader(strings.NewReader(strings.Repeat("\n", maxBody)), strings.NewReader(first))
	reply := httptest.NewRecorder()
	Handler(nil).ServeHTTP(reply, httptest.NewRequest(http.MethodPost, apiRoot+"query", body))
	if reply.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("status %d", reply.Code)
	}
}

// send writes a whole request and closes its side of the connection, and only then reads the reply.
func send(t *testing.T, addr, request, body string) (status int, reply string) {
	t.Helper()
	conn, err := net.Dial("tcp", addr)
	check(t, err)
	defer conn.Close()
	_, err = fmt.Fprintf(conn, "%s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s", request, len(body), body)
	check(t, err)
	check(t, conn.(*net.TCPConn).CloseWrite())
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	check(t, err)
	text, err := io.ReadAll(response.Body)
	check(t, err)
	return response.StatusCode, string(text)
}

func TestAClientThatHalfClosesGetsItsAnswers(t *testing.T) {
	addr := onLoopback(t, Handler(nil))
	for range 50 {
		if status, reply := send(t, addr, "POST /api/v1/query", strings.Repeat(first+"\n", 1000)); strings.Count(reply, "14") != 1000 {
			t.Fatalf("got %d %.100s", status, reply)
		}
	}
}

func TestARefusalReachesAClientThatReadsOnlyAfterSending(t *testing.T) {
	addr := onLoopback(t, Handler(nil))
	for request, want := range map[string]int{
		"POST /api/v1/query":     413,
		"POST /api/v1/query?a=1": 400,
		"POST /api/v1/stats":     405,
		"POST /api/v1//query":    404,
		"POST //api/v1/query":    404,
	} {
		if status, reply := send(t, addr, request, strings.Repeat("\n", 12<<20)); status != want || !strings.HasPrefix(reply, `{"error":`) {
			t.Errorf("%s: got %d %s, want %d", request, status, reply, want)
		}
	}
}
