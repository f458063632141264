package explorer

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strconv"
	"time"

	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/explorer/api"
	"example.com/cardmatch/lookup"
)

// Memory across requests.
//
// A request holds its body, then its positions, and a few batches of its reply at a time. A large
// one first waits in a queue that lets only a few through, so the memory in use does not grow
// with their number. Meanwhile the rest of its body stays with the client.
//
// Parsing a long line takes many times its size. So text that is not short also passes
// the queue of parsers, which no client can hold up: whoever is in it has all its text.
const (
	smallBody  = 64 << 10 // bytes
	shortReply = 100      // elements
	queueWidth = 4

	shortText   = api.MaxQuery
	parserWidth = 2
)

// A queue holds a token for each request that it has let through. A request never gives up its
// wait: its context ends as soon as the client stops sending, and such a client may still read.
type queue chan struct{}

func (q queue) enter() { q <- struct{}{} }
func (q queue) leave() { <-q }

// An apiServer brings requests to package api.
type apiServer struct {
	table *lookup.Table
	// Apart, so that slow uploads hold up nothing but other large uploads.
	uploads, longReplies, parsers queue
}

// apiHeader is in every reply. They share its values, which saves allocations.
var apiHeader = http.Header{
	"Content-Type":            {"application/json"},
	"Content-Security-Policy": {"default-src 'none'; frame-ancestors 'none'"},
	"X-Content-Type-Options":  {"nosniff"},
}

func (s *apiServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	maps.Copy(w.Header(), apiHeader)
	c := &call{apiServer: s, w: w, r: r}
	defer c.leave()
	reply := api.Answer(s.table, api.Request{Method: r.Method, Path: r.URL.Path, Query: r.URL.RawQuery, Body: c.list, Admit: c.admit})
	if reply.Status == http.StatusOK {
		_ = reply.Encode(w) // writing fails only if the client has gone
	} else {
		c.refuse(reply)
	}
}

// A call is one request to the API.
type call struct {
	*apiServer
	w      http.ResponseWriter
	r      *http.Request
	passed queue // the one that let it through, if any
}

// refuse sends a refusal whole, and then takes what is left of the body, for as long as the
// client has to send it. Many clients read only when they have sent all, and a connection
// that is closed before then gives them a broken pipe in place of the cause.
func (c *call) refuse(reply api.Reply) {
	c.leave()
	var text bytes.Buffer
	_ = reply.Encode(&text)
	if reply.Allow != "" {
		c.w.Header().Set("Allow", reply.Allow)
	}
	c.w.Header().Set("Content-Length", strconv.Itoa(text.Len()))
	control := http.NewResponseController(c.w)
	_ = control.EnableFullDuplex()
	c.w.WriteHeader(reply.Status)
	_, _ = text.WriteTo(c.w)
	_ = control.Flush()
	_, _ = io.Copy(io.Discard, c.r.Body)
}

// wait returns once q lets the call through, or at once if some queue already has.
func (c *call) wait(q queue) {
	if c.passed != nil {
		return
	}
	q.enter()
	c.passed = q
	// The time spent waiting is not the client's. Only a test's recorder has no deadlines.
	_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(writeTimeout))
}

// leave lets the next call through.
func (c *call) leave() {
	if c.passed != nil {
		c.passed.leave()
		c.passed = nil
	}
}

func (c *call) admit(elements int) {
	if elements > shortReply {
		c.wait(c.longReplies)
	}
}

func (c *call) list(games bool) (*ask.List, error) {
	body, err := c.readBody()
	if err != nil {
		return nil, fmt.Errorf("the body did not arrive whole: %w", err)
	}
	if len(body) > shortText {
		c.parsers.enter()
		defer c.parsers.leave()
	}
	return api.Parse(body, games)
}

// readBody returns the body, or enough of it to show that it is too long. If it is not small,
// the call waits its turn to read the rest.
func (c *call) readBody() ([]byte, error) {
	var body bytes.Buffer
	if _, err := body.ReadFrom(io.LimitReader(c.r.Body, smallBody+1)); err != nil || body.Len() <= smallBody {
		return body.Bytes(), err
	}
	c.wait(c.uploads)
	_ = http.NewResponseController(c.w).SetReadDeadline(time.Now().Add(readTimeout))
	// Growing by steps would take twice the memory.
	size := api.MaxBody + 1
	if stated := c.r.ContentLength; stated > 0 && stated < int64(size) {
		size = int(stated)
	}
	rest := size - body.Len()
	body.Grow(rest + bytes.MinRead)
	_, err := body.ReadFrom(io.LimitReader(c.r.Body, int64(rest)))
	return body.Bytes(), err
}
