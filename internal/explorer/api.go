package explorer

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strings"

	"example.com/cardmatch/lookup"
)

// apiRoot starts the path of every route.
const apiRoot = "/api/v1/"

// What one request may ask for, so that none takes much time or memory.
const (
	maxQuery     = 16 << 10 // bytes after the "?"
	maxBody      = 4 << 20  // bytes
	maxKeys      = 1000     // to replay
	maxCount     = 10_000   // to draw
	maxDescribed = 1000     // positions to explain or hint, at some kilobytes each
)

// An apiServer brings requests to package ask.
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
	if write, err := c.answer(); err != nil {
		c.refuse(err)
	} else {
		_ = write(w) // it fails only if the client has gone
	}
}

func (c *call) answer() (document, error) {
	path, method := c.r.URL.Path, c.r.Method
	name, underRoot := strings.CutPrefix(path, apiRoot)
	route, known := routes[name]
	if !underRoot || !known {
		return nil, withStatus(http.StatusNotFound, "%.40q is not a route; %s has query, explain, hint, grade, positions, stats and sample", path, apiRoot)
	}
	endpoint := route[strings.Replace(method, "HEAD", "GET", 1)]
	if endpoint == nil {
		c.w.Header().Set("Allow", route.methods())
		return nil, withStatus(http.StatusMethodNotAllowed, "%s does not take %.20s; it takes %s", path, method, route.methods())
	}
	return endpoint(c)
}

// A document writes its JSON, and a line end. It can be called once. The elements of an array
// are worked out as they are sent, and so are never all in memory.
type document func(io.Writer) error

func documentOf(value any) document {
	return func(w io.Writer) error { return json.NewEncoder(w).Encode(value) }
}

// A statusError has a status of its own. Any other error is bad input.
type statusError struct {
	error
	status int
}

func withStatus(status int, format string, args ...any) error {
	return statusError{fmt.Errorf(format, args...), status}
}

func statusOf(err error) int {
	if refused, ok := errors.AsType[statusError](err); ok {
		return refused.status
	}
	return http.StatusBadRequest
}
