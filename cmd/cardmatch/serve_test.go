package main

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"example.com/cardmatch/gen"
)

func TestServePrintsItsURLAndStopsCleanlyOnCtrlC(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send Ctrl+C to one process")
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	path := filepath.Join(t.TempDir(), "table.db")
	must(gen.Generate(t.Context(), path, gen.Options{MaxPairs: 3}))
	server := exec.CommandContext(t.Context(), "cardmatch", "serve", "--addr", "127.0.0.1:0", "--table", path)
	var stderr strings.Builder
	server.Stderr = &stderr
	stdout, err := server.StdoutPipe()
	must(err)
	must(server.Start())
	url, err := bufio.NewReader(stdout).ReadString('\n')
	must(err)

	for route, want := range map[string]string{
		"":                                 "<title>cardmatch</title>",
		"api/v1/query?position=" + example: `{"min_keys":14,"source":"table"}`,
		"api/v1/sample?pairs=3&keys=17":    `"min_keys":17`,
	} {
		reply, err := http.Get(strings.TrimSpace(url) + route)
		must(err)
		body, err := io.ReadAll(reply.Body)
		must(err)
		reply.Body.Close()
		if !strings.Contains(string(body), want) {
			t.Errorf("/%s: got %s, want %s", route, body, want)
		}
	}

	must(server.Process.Signal(os.Interrupt))
	if err := server.Wait(); err != nil || stderr.Len() > 0 {
		t.Errorf("got %v and %q, want a silent exit with status 0", err, &stderr)
	}
}

func TestServeSaysWhyItCannotStart(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	missing := filepath.Join(t.TempDir(), "missing.db")
	for addr, want := range map[string]string{
		taken.Addr().String(): "cannot listen on " + taken.Addr().String(),
		"8080":                "it takes HOST:PORT",
		"127.0.0.1:65536":     "it takes HOST:PORT",
		"127.0.0.1:0":         "there is no table at",
	} {
		var stdout, stderr strings.Builder
		status := run([]string{"serve", "--addr", addr, "--table", missing}, nil, &stdout, &stderr)
		if status != exitError || stdout.Len() > 0 || !strings.Contains(stderr.String(), want) {
			t.Errorf("%s: got status %d, %q and %q, want %q", addr, status, &stdout, &stderr, want)
		}
	}
}

func TestServeWarnsOfAnAddressThatOthersCanReach(t *testing.T) {
	for _, c := range []struct {
		ip    net.IP
		url   string
		warns bool
	}{
		{net.IPv6loopback, "http://[::1]:8080/\n", false},
		{net.IPv6unspecified, "http://127.0.0.1:8080/\n", true},
	} {
		var stdout, stderr strings.Builder
		cmd := new(cobra.Command)
		cmd.SetOut(&stdout)
		cmd.SetErr(&stderr)
		err := announce(cmd, net.TCPAddr{IP: c.ip, Port: 8080})
		if err != nil || stdout.String() != c.url || strings.Contains(stderr.String(), "warning") != c.warns {
			t.Errorf("%v: got %q, %q and %v", c.ip, &stdout, &stderr, err)
		}
	}
}
