package explorer

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sync/errgroup"

	"example.com/cardmatch/internal/testaid"
)

// BenchmarkMemory reports the peak memory of "cardmatch serve" with the whole game, when it
// gets 64 of the largest requests of a kind at once.
func BenchmarkMemory(b *testing.B) {
	command, path := filepath.Join(b.TempDir(), "cardmatch"), filepath.Join(b.TempDir(), "table.db")
	check(b, exec.Command("go", "build", "-o", command, "../../cmd/cardmatch").Run())
	check(b, exec.Command(command, "gen", "--table", path).Run())
	var described strings.Builder
	for _, raw := range testaid.Deal(1, 8, maxDescribed) {
		fmt.Fprintln(&described, raw.Position())
	}
	fill := func(text string) string { return strings.Repeat(text, maxBody/len(text)) }
	const object = `{"board":[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],"r":1,"c":0}`
	// The reader holds every number of a record at once.
	line := func(size int) string {
		return `{"notes": [` + strings.Repeat("0,", size/2-50) + "0], " + object[1:] + "\n"
	}
	padded := described.String() + strings.Repeat("\n", maxBody-described.Len())
	for _, kind := range []struct{ name, route, body string }{
		{"query", "query", fill(described.String())},
		{"query-dense", "query", fill("1122 3344 5566 7788 0 0\n")},
		{"query-json", "query", "[" + strings.Repeat(object+",", maxBody/len(object+",")-2) + object + "]"},
		{"positions", "positions", fill(described.String())},
		{"short-line", "query", line(shortText)},
		{"long-line", "query", line(smallBody)},
		{"long-lines", "query", fill(line(smallBody))},
		{"hint", "hint", padded},
		{"explain", "explain", padded},
		{"replay", "explain?position=" + first + "&keys=" + strings.Repeat("up,", maxKeys), ""},
		{"sample", fmt.Sprint("sample?distinct=true&count=", maxCount), ""},
	} {
		b.Run(kind.name, func(b *testing.B) {
			server := exec.CommandContext(b.Context(), command, "serve", "--addr", "127.0.0.1:0", "--table", path)
			stdout, err := server.StdoutPipe()
			check(b, err)
			check(b, server.Start())
			url, err := bufio.NewReader(stdout).ReadString('\n')
			check(b, err)
			for b.Loop() {
				var requests errgroup.Group
				for range connections {
					requests.Go(func() error { return fetch(strings.TrimSuffix(url, "/\n")+apiRoot+kind.route, kind.body) })
				}
				check(b, requests.Wait())
			}
			b.ReportMetric(peakMB(b, server.Process.Pid), "peak-MB")
			check(b, server.Process.Signal(syscall.SIGINT))
			check(b, server.Wait())
		})
	}
}

// fetch makes a request, which is a POST if it has a body, and reads the whole reply.
func fetch(url, body string) (err error) {
	var reply *http.Response
	if body == "" {
		reply, err = http.Get(url)
	} else {
		reply, err = http.Post(url, "text/plain", strings.NewReader(body))
	}
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return fmt.Errorf("%.60s: %s", url, reply.Status)
	}
	_, err = io.Copy(io.Discard, reply.Body)
	return err
}

func peakMB(b *testing.B, pid int) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	check(b, err)
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(line, &kibibytes)
	check(b, err)
	return kibibytes * 1024 / 1e6
}
