package explorer

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

// A stalled stream passes no bytes until it is released, and counts those who wait on it.
type stalled struct {
	*httptest.ResponseRecorder
	release chan struct{}
	waiting *atomic.Int32
}

func (s stalled) wait() {
	s.waiting.Add(1)
	<-s.release
}

func (s stalled) Read([]byte) (int, error) {
	s.wait()
	return 0, io.EOF
}

func (s stalled) Write(data []byte) (int, error) {
	s.wait()
	return s.ResponseRecorder.Write(data)
}

func TestLargeRequestsWaitAndSmallOnesPassThem(t *testing.T) {
	built := newTable(t, 3)
	positions := func(n int) string { return strings.Repeat(first+"\n", n) }
	for name, large := range map[string]func(s stalled) (http.ResponseWriter, *http.Request){
		"slow uploads": func(s stalled) (http.ResponseWriter, *http.Request) {
			return s.ResponseRecorder, httptest.NewRequest(http.MethodPost, apiRoot+"query", io.MultiReader(strings.NewReader(positions(2000)), s))
		},
		"slow readers of hints": func(s stalled) (http.ResponseWriter, *http.Request) {
			return s, httptest.NewRequest(http.MethodPost, apiRoot+"hint", strings.NewReader(positions(shortReply+1)))
		},
		"slow readers of draws": func(s stalled) (http.ResponseWriter, *http.Request) {
			return s, httptest.NewRequest(http.MethodGet, fmt.Sprint(apiRoot, "sample?count=", shortReply+1), nil)
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			h, release := Handler(built), make(chan struct{})
			var waiting atomic.Int32
			var requests sync.WaitGroup
			for range 3 * queueWidth {
				requests.Go(func() {
					s := stalled{httptest.NewRecorder(), release, &waiting}
					if h.ServeHTTP(large(s)); s.Code != http.StatusOK || !strings.HasSuffix(s.Body.String(), "}]\n") {
						t.Errorf("%s: got %d %.100s", name, s.Code, s.Body)
					}
				})
			}
			synctest.Wait()
			if n := waiting.Load(); n != queueWidth {
				t.Errorf("%s: %d are served at once", name, n)
			}
			// If one of these waited too, the test would end in a deadlock.
			for _, reply := range []*httptest.ResponseRecorder{
				request(h, http.MethodGet, apiRoot+"query?position="+first, ""),
				request(h, http.MethodGet, apiRoot+"sample", ""),
				request(h, http.MethodPost, apiRoot+"hint", positions(shortReply)),
				request(h, http.MethodPost, apiRoot+"query", first+strings.Repeat("\n", shortText)),
			} {
				if reply.Code != http.StatusOK {
					t.Errorf("%s: got %d %s", name, reply.Code, reply.Body)
				}
			}
			close(release)
			requests.Wait()
		})
	}
}

func TestARefusedRequestLeavesItsQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := Handler(nil)
		for range queueWidth + 1 {
			if reply := request(h, http.MethodPost, apiRoot+"query", loneCard+strings.Repeat("\n", smallBody)); reply.Code != http.StatusBadRequest {
				t.Errorf("got %d %s", reply.Code, reply.Body)
			}
		}
	})
}
