package explorer

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"example.com/cardmatch/internal/ask"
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

	shortText   = maxQuery
	parserWidth = 2
)

// A queue holds a token for each request that it has let through. A request never gives up its
// wait: its context ends as soon as the client stops sending, and such a client may still read.
type queue chan struct{}

func (q queue) enter() { q <- struct{}{} }
func (q queue) leave() { <-q }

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
func (c *call) refuse(err error) {
	c.leave()
	var text bytes.Buffer
	_ = documentOf(ask.RefusalOf(err))(&text)
	c.w.Header().Set("Content-Length", strconv.Itoa(text.Len()))
	control := http.NewResponseController(c.w)
	_ = control.EnableFullDuplex()
	c.w.WriteHeader(statusOf(err))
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

// admit may hold up the work on a reply of so many elements.
func (c *call) admit(elements int) {
	if elements > shortReply {
		c.wait(c.longReplies)
	}
}

// list returns all the positions in the body, or all the games, or else the first error.
func (c *call) list(games bool) (*ask.List, error) {
	body, err := c.readBody()
	if err != nil {
		return nil, fmt.Errorf("the body did not arrive whole: %w", err)
	}
	if len(body) > maxBody {
		return nil, withStatus(http.StatusRequestEntityTooLarge, "the body is over the limit of %d MiB; send it in parts", maxBody>>20)
	}
	if len(body) > shortText {
		c.parsers.enter()
		defer c.parsers.leave()
	}
	return ask.ReadList(body, games)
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
	size := maxBody + 1
	if stated := c.r.ContentLength; stated > 0 && stated < int64(size) {
		size = int(stated)
	}
	rest := size - body.Len()
	body.Grow(rest + bytes.MinRead)
	_, err := body.ReadFrom(io.LimitReader(c.r.Body, int64(rest)))
	return body.Bytes(), err
}
