package main

import (
	"errors"
	"fmt"
	"net"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/explorer"
	"example.com/cardmatch/internal/phrase"
)

func newServeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the explorer for the browser, and the HTTP API",
		Long: `Serve a page on which to set, see and play any position, and a JSON API under
/api/v1/ with the routes query, explain, hint, positions, stats and sample.
It prints its URL when it is ready, and runs until Ctrl+C.`,
		Example: `  cardmatch serve
  cardmatch serve --addr 127.0.0.1:0
  curl -g ` + phrase.Quote("http://127.0.0.1:8080/api/v1/query?position="+example),
		Args: cobra.NoArgs,
	}
	tables := tableFlag(cmd)
	addr := cmd.Flags().String("addr", "127.0.0.1:8080", "listen on `HOST:PORT`; port 0 takes any that is free")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		// Listen first, so that a bad address does not have to wait for the table.
		listener, err := listen(*addr)
		if err != nil {
			return err
		}
		defer listener.Close()
		t, err := tables.whole()
		if err != nil {
			return err
		}
		defer t.Close()
		// Count now, so that no request has to wait for that or for a block to decode.
		if _, err := t.Census().Summary(); err != nil {
			note(cmd, "%v; serving without stats, and with the live solver for that block", tables.cure(err))
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		if err := announce(cmd, *listener.Addr().(*net.TCPAddr)); err != nil {
			return err
		}
		return explorer.Serve(ctx, listener, explorer.Handler(t))
	}
	return cmd
}

func listen(addr string) (net.Listener, error) {
	_, port, err := net.SplitHostPort(addr)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return nil, fmt.Errorf("--addr is %.40q; it takes HOST:PORT, such as 127.0.0.1:8080", addr)
	}
	listener, err := net.Listen("tcp", addr)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s (%w); give --addr another address, or 127.0.0.1:0 for any free port", addr, failure.Err)
	}
	return listener, err
}

// announce prints the URL alone on standard output, where a script can wait for it.
func announce(cmd *cobra.Command, addr net.TCPAddr) error {
	if !addr.IP.IsLoopback() {
		note(cmd, "warning: %v is not a loopback address, and the server asks for no password; anyone who can reach it can use it", &addr)
	}
	if addr.IP.IsUnspecified() {
		addr.IP = net.IPv4(127, 0, 0, 1) // browsers refuse 0.0.0.0
	}
	if _, err := fmt.Fprintf(cmd.OutOrStdout(), "http://%v/\n", &addr); err != nil {
		return err
	}
	if isTerminal(cmd.ErrOrStderr()) {
		note(cmd, "open that address in a browser; Ctrl+C stops the server")
	}
	return nil
}
