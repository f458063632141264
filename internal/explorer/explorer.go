// Package explorer serves the explorer (docs/serve.md) and the HTTP API (docs/api.md).
//
// The page is in the folder of that name. Command site, in tools, publishes it without a server.
package explorer

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strings"
	"time"

	"example.com/cardmatch/lookup"
)

const (
	maxHeader    = 64 << 10         // bytes, with the URL
	readTimeout  = 30 * time.Second // for a client to send its request
	writeTimeout = time.Minute      // and to take the reply
	grace        = 2 * time.Second  // for requests under way, once the server is told to stop
)

// Handler returns the explorer and the API. With a table that holds nothing, stats and sample
// are refused and all else works.
func Handler(t *lookup.Table) http.Handler {
	calls := &apiServer{table: t, uploads: make(queue, queueWidth), longReplies: make(queue, queueWidth), parsers: make(queue, parserWidth)}
	// An http.ServeMux would answer an unclean path with a redirect, in HTML.
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if folder, _, _ := strings.Cut(strings.TrimLeft(r.URL.Path, "/"), "/"); folder == "api" {
			calls.ServeHTTP(w, r)
		} else {
			servePage(w, r)
		}
	})
}

// Serve has handler answer on listener until ctx is done, and then returns nil.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    maxHeader,
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	// Browsers open spare connections and leave them silent, so running out of time is no failure.
	if err := server.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}
