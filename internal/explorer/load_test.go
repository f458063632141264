package explorer

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/cardmatch/internal/engine/census"
)

const (
	connections   = 64
	roundRequests = 10_000
	roundTimeout  = time.Minute
)

// BenchmarkQuery compares GET query, on positions drawn from the whole game, with a handler
// that does nothing. They get the same requests in alternate rounds, so that whatever else
// the machine is doing weighs on both.
func BenchmarkQuery(b *testing.B) {
	whole := newTable(b, 8)
	draws, err := whole.Census().Sample(census.Order{Filter: census.Filter{Pairs: census.Any, Keys: census.Any}, Count: roundRequests})
	check(b, err)
	toQuery, toEmpty := make([]exchange, roundRequests), make([]exchange, roundRequests)
	for i, draw := range slices.Collect(draws) {
		request := fmt.Appendf(nil, "GET %squery?position=%s HTTP/1.1\r\nHost: localhost\r\n\r\n", apiRoot, url.QueryEscape(draw.Position.String()))
		toQuery[i] = exchange{request, fmt.Sprintf(`{"min_keys":%d,"source":"table"}`+"\n", draw.MinKeys)}
		toEmpty[i] = exchange{request, ""}
	}
	query := connect(b, Handler(whole))
	empty := connect(b, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	// An untimed round warms both up.
	round(b, query, toQuery)
	round(b, empty, toEmpty)

	var queryTime, emptyTime time.Duration
	for b.Loop() {
		queryTime += round(b, query, toQuery)
		emptyTime += round(b, empty, toEmpty)
	}
	requests := float64(b.N * roundRequests)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(requests/queryTime.Seconds(), "query-req/s")
	b.ReportMetric(requests/emptyTime.Seconds(), "empty-req/s")
	b.ReportMetric(emptyTime.Seconds()/queryTime.Seconds(), "ratio")
}

// An exchange is a request, and the body that must come back.
type exchange struct {
	request []byte
	body    string
}

// A client is one keep-alive connection. An http.Client would cost more than the server
// does, and so flatter the ratio.
type client struct {
	net.Conn
	replies *bufio.Reader
}

// onLoopback serves h on loopback until the test ends, and returns the address.
func onLoopback(t testing.TB, h http.Handler) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- Serve(ctx, listener, h) }()
	t.Cleanup(func() {
		stop()
		check(t, <-stopped)
	})
	return listener.Addr().String()
}

func connect(b *testing.B, h http.Handler) []client {
	addr := onLoopback(b, h)
	clients := make([]client, connections)
	for i := range clients {
		conn, err := net.Dial("tcp", addr)
		check(b, err)
		b.Cleanup(func() { conn.Close() })
		clients[i] = client{conn, bufio.NewReader(conn)}
	}
	return clients
}

func round(b *testing.B, clients []client, exchanges []exchange) time.Duration {
	start := time.Now()
	var taken atomic.Int64
	var group errgroup.Group
	for _, c := range clients {
		group.Go(func() error {
			err := c.SetDeadline(start.Add(roundTimeout))
			for i := taken.Add(1); i <= int64(len(exchanges)) && err == nil; i = taken.Add(1) {
				err = c.do(exchanges[i-1])
			}
			return err
		})
	}
	check(b, group.Wait())
	return time.Since(start)
}

func (c client) do(e exchange) error {
	if _, err := c.Write(e.request); err != nil {
		return err
	}
	reply, err := http.ReadResponse(c.replies, nil)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	body := make([]byte, max(reply.ContentLength, 0))
	if _, err := io.ReadFull(reply.Body, body); err != nil {
		return err
	}
	if reply.StatusCode != http.StatusOK || string(body) != e.body {
		return fmt.Errorf("%s: got %s %q, want %q", strings.Fields(string(e.request))[1], reply.Status, body, e.body)
	}
	return nil
}
