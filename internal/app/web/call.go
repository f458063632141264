package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

// Memory across requests.
//
// A request holds its body, then its positions, and one element of its reply at a time. A large
// one first waits in a queue that lets only a few through, so the memory in use does not grow
// with their number. Meanwhile the rest of its body stays with the client.
//
// Parsing a long line takes up to 150 times its size. So text that is not short also passes
// the queue of parsers, which no client can hold up: whoever is in it has all its text.
const (
	smallBody  = 64 << 10 // bytes
	shortReply = 100      // elements
	queueWidth = 4

	shortText   = maxQuery
	parserWidth = 2
)

// A queue holds a token for each request that it has let through.
type queue chan struct{}

func (q queue) enter(ctx context.Context) error {
	select {
	case q <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (q queue) leave() { <-q }

// A call is one request to the API.
type call struct {
	w      http.ResponseWriter
	r      *http.Request
	passed queue // the one that let it through, if any
}

// wait returns once q lets the call through for the rest of its life, or at once if some queue
// already has.
func (c *call) wait(q queue) error {
	if c.passed != nil {
		return nil
	}
	if err := q.enter(c.r.Context()); err != nil {
		return err
	}
	c.passed = q
	// The time spent waiting is not the client's. Only a test's recorder has no deadlines.
	_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(writeTimeout))
	return nil
}

// leave lets the next call through.
func (c *call) leave() {
	if c.passed != nil {
		c.passed.leave()
	}
}

// readBody returns the whole body. If that is not small, the call waits in q to read the rest.
func (c *call) readBody(q queue) ([]byte, error) {
	r := http.MaxBytesReader(c.w, c.r.Body, maxBody)
	var body bytes.Buffer
	_, err := body.ReadFrom(io.LimitReader(r, smallBody+1))
	if err == nil && body.Len() > smallBody {
		err = c.readRest(q, &body, r)
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, refuse(http.StatusRequestEntityTooLarge, "the body is over the limit of %d MiB; send it in parts", maxBody>>20)
	} else if err != nil {
		return nil, fmt.Errorf("the body did not arrive whole: %w", err)
	}
	return body.Bytes(), nil
}

func (c *call) readRest(q queue, body *bytes.Buffer, r io.Reader) error {
	if err := c.wait(q); err != nil {
		return err
	}
	deadlines := http.NewResponseController(c.w)
	_ = deadlines.SetReadDeadline(time.Now().Add(readTimeout))
	// Growing by steps would take twice the memory.
	size := maxBody
	if stated := c.r.ContentLength; stated > 0 && stated < maxBody {
		size = int(stated)
	}
	body.Grow(size + bytes.MinRead - body.Len())
	if _, err := body.ReadFrom(r); err != nil {
		return err
	}
	// From here on the server reads only to learn whether the client has left.
	_ = deadlines.SetReadDeadline(time.Time{})
	return nil
}
