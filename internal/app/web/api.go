package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strings"

	"example.com/cardmatch/internal/app/answer"
	"example.com/cardmatch/internal/app/play"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/notation"
	"example.com/cardmatch/lookup"
)

const apiRoot = "/api/v1/"

// An api takes a request to its route, and writes the result or the error as JSON.
type api struct {
	table  *lookup.Table
	values play.Values
	counts *census.Census // nil if there is no table to count
	routes map[string]route
	header http.Header // of every reply; they share its values, which saves allocations
}

// A route answers GET from the parameters that it takes, and perhaps POST from the body.
type route struct {
	takes []string
	get   func(params) (any, error)
	post  func(*http.Request) (any, error)
}

func newAPI(table *lookup.Table, counts *census.Census) *api {
	a := &api{table: table, values: table.MinKeys, counts: counts, header: http.Header{
		"Content-Type":            {"application/json"},
		"Content-Security-Policy": {"default-src 'none'; frame-ancestors 'none'"},
		"X-Content-Type-Options":  {"nosniff"},
	}}
	a.routes = map[string]route{
		"query":   {[]string{"position", "face_up"}, single(a.answer), batch(a.answer, math.MaxInt)},
		"hint":    {[]string{"position", "face_up"}, single(a.values.Hint), batch(a.values.Hint, maxDescribed)},
		"explain": {[]string{"position", "face_up", "keys"}, a.explain, batch(a.values.Explain, maxDescribed)},
		"stats":   {nil, a.stats, nil},
		"sample":  {[]string{"pairs", "keys", "count", "seed"}, a.sample, nil},
	}
	return a
}

func (a *api) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	for name, values := range a.header {
		header[name] = values
	}
	result, err := a.dispatch(w, r)
	if err != nil {
		var status int
		status, result = refusal(err)
		w.WriteHeader(status)
	}
	_ = json.NewEncoder(w).Encode(result) // it fails only if the client has gone
}

func (a *api) dispatch(w http.ResponseWriter, r *http.Request) (any, error) {
	route, ok := a.routes[strings.TrimPrefix(r.URL.Path, apiRoot)]
	switch {
	case !ok:
		return nil, refuse(http.StatusNotFound, "%.40q is not a route; %s has query, explain, hint, stats and sample", r.URL.Path, apiRoot)
	case r.Method == http.MethodGet || r.Method == http.MethodHead:
		params, err := parseParams(r.URL.RawQuery, route.takes)
		if err != nil {
			return nil, err
		}
		return route.get(params)
	case r.Method == http.MethodPost && route.post != nil:
		if r.URL.RawQuery != "" {
			return nil, errors.New("POST takes no parameters; put the positions in the body, or use GET")
		}
		r.Body = http.MaxBytesReader(w, r.Body, maxBody)
		return route.post(r)
	}
	allow := "GET, HEAD"
	if route.post != nil {
		allow += ", POST"
	}
	w.Header().Set("Allow", allow)
	return nil, refuse(http.StatusMethodNotAllowed, "%s does not take %.20s; it takes %s", r.URL.Path, r.Method, allow)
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
	if bad, ok := errors.AsType[*notation.Error](err); ok {
		return http.StatusBadRequest, answer.Refusal{Error: bad.Err.Error(), Line: bad.Line}
	}
	status = http.StatusBadRequest
	if refused, ok := errors.AsType[statusError](err); ok {
		status = refused.status
	}
	return status, map[string]string{"error": err.Error()}
}
