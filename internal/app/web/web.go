// Package web serves the explorer (docs/serve.md) and the HTTP API (docs/api.md).
//
// The page in page/ is a client of the API like any other. It knows no rule of the game:
// every successor, value and error comes from the server.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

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

const (
	readTimeout  = 30 * time.Second // for a client to send its request
	writeTimeout = time.Minute      // and to take the reply
	grace        = 2 * time.Second  // for requests under way, once the server is told to stop
)

// Handler returns the explorer and the API. With a table that holds nothing, stats and sample
// are refused and all else works.
func Handler(t *lookup.Table) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/", servePage)
	addAPI(mux, t)
	return mux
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
