// Package api answers the questions of docs/api.md, in JSON.
//
// It has two callers: the HTTP server, and the WebAssembly program of the static site. So it
// leaves out net/http, which would make that program much larger.
package api

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"example.com/cardmatch/game"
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
	// Positions returns what [Parse] makes of the body. Only a route that takes one calls it.
	Positions func() ([]game.Position, error)
	// Admit is called before the work on a list of so many elements starts, and may hold it up.
	Admit func(elements int)
}

// A Reply is the result of a Request, or the cause of its refusal.
type Reply struct {
	Status int
	Allow  string // the methods that the route takes, if the Request had another
	value  any    // a list, or else a value for encoding/json
}

// A list is a JSON array whose elements are worked out as they are sent, and so are never
// all in memory.
type list iter.Seq[any]

// Answer answers r from t. If t holds nothing, stats and sample are refused and all else works.
func Answer(t *lookup.Table, r Request) Reply {
	name, underRoot := strings.CutPrefix(r.Path, Root)
	route, known := routes[name]
	if !underRoot || !known {
		return refusal(refuse(statusNoRoute, "%.40q is not a route; %s has query, explain, hint, positions, stats and sample", r.Path, Root))
	}
	ask := route[strings.Replace(r.Method, "HEAD", "GET", 1)]
	if ask == nil {
		reply := refusal(refuse(statusWrongMethod, "%s does not take %.20s; it takes %s", r.Path, r.Method, route.methods()))
		reply.Allow = route.methods()
		return reply
	}
	value, err := ask(t, r)
	if err != nil {
		return refusal(err)
	}
	return Reply{Status: statusOK, value: value}
}

// Encode writes the reply's JSON document, and a line end. It can be called once.
func (r Reply) Encode(w io.Writer) error {
	elements, isList := r.value.(list)
	if !isList {
		return json.NewEncoder(w).Encode(r.value)
	}
	out := bufio.NewWriterSize(w, 32<<10)
	_ = out.WriteByte('[') // an error sticks in out
	separator := ""
	for element := range elements {
		text, err := json.Marshal(element)
		if err != nil {
			return err
		}
		_, _ = out.WriteString(separator)
		if _, err := out.Write(text); err != nil {
			return err
		}
		separator = ","
	}
	_, _ = out.WriteString("]\n")
	return out.Flush()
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
	// The line is given just where the error's own text would give it.
	if bad, ok := errors.AsType[*game.ParseError](err); ok && bad.Error() != bad.Err.Error() {
		return Reply{Status: statusBadRequest, value: ask.Refusal{Error: bad.Err.Error(), Line: bad.Line}}
	}
	status := statusBadRequest
	if refused, ok := errors.AsType[statusError](err); ok {
		status = refused.status
	}
	return Reply{Status: status, value: map[string]string{"error": err.Error()}}
}
