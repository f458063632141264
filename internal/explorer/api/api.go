// Package api answers the questions of docs/api.md, in JSON.
//
// It has two callers: the HTTP server, and the WebAssembly program of the static site. So it
// leaves out net/http, which would make that program much larger.
package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/lookup"
)

// Root starts the path of every route.
const Root = "/api/v1/"

// What one request may ask for, so that none takes much time or memory.
const (
	MaxQuery     = 16 << 10 // bytes after the "?"
	MaxBody      = 4 << 20  // bytes
	MaxKeys      = 1000     // to replay
	MaxCount     = 10_000   // to draw
	MaxDescribed = 1000     // positions to explain or hint, at some kilobytes each
)

// The statuses of HTTP that a Reply can have.
const (
	statusOK          = 200
	statusBadRequest  = 400
	statusNoRoute     = 404
	statusWrongMethod = 405
	statusBodyTooLong = 413
	statusURLTooLong  = 414
	statusNoTable     = 503
)

// A Request is one question, in the terms of HTTP.
type Request struct {
	Method, Path string
	Query        string // after the "?", still escaped
	// Body returns what [Parse] makes of the body. Only a route that takes one calls it.
	Body func(games bool) (*ask.List, error)
	// Admit is called before the work on a list of so many elements starts, and may hold it up.
	Admit func(elements int)
}

// A Reply is the result of a Request, or the cause of its refusal.
type Reply struct {
	Status int
	Allow  string // the methods that the route takes, if the Request had another
	Encode document
}

// A document writes its JSON, and a line end. It can be called once. The elements of an array
// are worked out as they are sent, and so are never all in memory.
type document func(io.Writer) error

func documentOf(value any) document {
	return func(w io.Writer) error { return json.NewEncoder(w).Encode(value) }
}

// Answer answers r from t. If t holds nothing, stats and sample are refused and all else works.
func Answer(t *lookup.Table, r Request) Reply {
	name, underRoot := strings.CutPrefix(r.Path, Root)
	route, known := routes[name]
	if !underRoot || !known {
		return refusal(refuse(statusNoRoute, "%.40q is not a route; %s has query, explain, hint, grade, positions, stats and sample", r.Path, Root))
	}
	answer := route[strings.Replace(r.Method, "HEAD", "GET", 1)]
	if answer == nil {
		reply := refusal(refuse(statusWrongMethod, "%s does not take %.20s; it takes %s", r.Path, r.Method, route.methods()))
		reply.Allow = route.methods()
		return reply
	}
	result, err := answer(t, r)
	if err != nil {
		return refusal(err)
	}
	return Reply{Status: statusOK, Encode: result}
}

// A statusError has a status of its own. Any other error is bad input.
type statusError struct {
	error
	status int
}

func refuse(status int, format string, args ...any) error {
	return statusError{fmt.Errorf(format, args...), status}
}

// refusal returns the reply that stands for err.
func refusal(err error) Reply {
	status := statusBadRequest
	if refused, ok := errors.AsType[statusError](err); ok {
		status = refused.status
	}
	return Reply{Status: status, Encode: documentOf(ask.RefusalOf(err))}
}
