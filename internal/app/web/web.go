// Package web serves the explorer and the HTTP API, which docs/serve.md describes.
//
// The page in page/ is a client of the API like any other. It knows no rule of the game:
// every successor, value and error comes from the server.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/lookup"
)

// What one request may ask for, so that none takes much time or memory.
const (
	maxHeader    = 64 << 10 // bytes, with the URL
	maxQuery     = 16 << 10 // bytes after the "?"
	maxBody      = 4 << 20  // bytes
	maxKeys      = 1000     // to replay
	maxCount     = 10_000   // to draw
	maxDescribed = 1000     // positions to explain or hint, at some kilobytes each
)

// grace is how long requests under way may go on, once the server is told to stop.
const grace = 2 * time.Second

// Handler returns the explorer and the API. With nil counts, stats and sample are refused
// and all else works.
func Handler(table *lookup.Table, counts *census.Census) http.Handler {
	api := newAPI(table, counts)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path := r.URL.Path; path == "/api" || strings.HasPrefix(path, "/api/") {
			api.ServeHTTP(w, r)
		} else {
			servePage(w, r)
		}
	})
}

// Serve has handler answer on listener until ctx is done, and then returns nil.
// Meanwhile it has the process collect garbage sooner, unless GOGC is set.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	if os.Getenv("GOGC") == "" {
		// The heap is mostly decoded rows. They cost the collector nothing to scan,
		// so garbage need not grow to their size between its runs.
		defer debug.SetGCPercent(debug.SetGCPercent(20))
	}
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      time.Minute,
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
