package web

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"math"
	"net/http"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/answer"
	"example.com/cardmatch/lookup"
)

const apiRoot = "/api/v1/"

// An api answers requests from a table, and writes each result or error as JSON.
type api struct {
	table *lookup.Table
	// Apart, so that slow uploads hold up nothing but other large uploads.
	uploads, longReplies, parsers queue
}

// An endpoint gives the result of a call: a list, or else a value for encoding/json.
type endpoint func(*call) (any, error)

// A list is a JSON array whose elements are worked out as they are sent, and so are never
// all in memory.
type list iter.Seq[any]

func listOf[T, U any](items iter.Seq[T], element func(T) U) list {
	return func(yield func(any) bool) {
		for item := range items {
			if !yield(element(item)) {
				return
			}
		}
	}
}

func addAPI(mux *http.ServeMux, t *lookup.Table) {
	a := &api{table: t, uploads: make(queue, queueWidth), longReplies: make(queue, queueWidth), parsers: make(queue, parserWidth)}
	route := func(name string, get, post endpoint) {
		var allowed []string
		if get != nil {
			mux.Handle("GET "+apiRoot+name, get)
			allowed = append(allowed, http.MethodGet, http.MethodHead)
		}
		if post != nil {
			mux.Handle("POST "+apiRoot+name, post)
			allowed = append(allowed, http.MethodPost)
		}
		// The mux's own 405 and 404 are not JSON.
		mux.Handle(apiRoot+name, wrongMethod(strings.Join(allowed, ", ")))
	}
	route("query", single(a.answer), batch(a, a.answer, math.MaxInt))
	route("hint", single(a.hint), batch(a, a.hint, maxDescribed))
	route("explain", a.explain, batch(a, a.bestLine, maxDescribed))
	route("positions", nil, batch(a, a.position, math.MaxInt))
	route("stats", a.stats, nil)
	route("sample", a.sample, nil)
	mux.Handle("/api", endpoint(noRoute))
	mux.Handle("/api/", endpoint(noRoute))
}

func wrongMethod(allowed string) endpoint {
	return func(c *call) (any, error) {
		c.w.Header().Set("Allow", allowed)
		return nil, refuse(http.StatusMethodNotAllowed, "%s does not take %.20s; it takes %s", c.r.URL.Path, c.r.Method, allowed)
	}
}

func noRoute(c *call) (any, error) {
	return nil, refuse(http.StatusNotFound, "%.40q is not a route; %s has query, explain, hint, positions, stats and sample", c.r.URL.Path, apiRoot)
}

// apiHeader is in every reply. They share its values, which saves allocations.
var apiHeader = http.Header{
	"Content-Type":            {"application/json"},
	"Content-Security-Policy": {"default-src 'none'; frame-ancestors 'none'"},
	"X-Content-Type-Options":  {"nosniff"},
}

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	maps.Copy(w.Header(), apiHeader)
	c := &call{w: w, r: r}
	defer c.leave()
	result, err := e(c)
	if err != nil {
		var status int
		status, result = refusal(err)
		w.WriteHeader(status)
	}
	// Writing fails only if the client has gone.
	if elements, ok := result.(list); ok {
		_ = elements.write(w)
	} else {
		_ = json.NewEncoder(w).Encode(result)
	}
}

func (l list) write(w io.Writer) error {
	out := bufio.NewWriterSize(w, 32<<10)
	_ = out.WriteByte('[') // an error sticks in out
	separator := ""
	for element := range l {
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
func refusal(err error) (status int, body any) {
	// The line is given just where the error's own text would give it.
	if bad, ok := errors.AsType[*game.ParseError](err); ok && bad.Error() != bad.Err.Error() {
		return http.StatusBadRequest, answer.Refusal{Error: bad.Err.Error(), Line: bad.Line}
	}
	status = http.StatusBadRequest
	if refused, ok := errors.AsType[statusError](err); ok {
		status = refused.status
	}
	return status, map[string]string{"error": err.Error()}
}
