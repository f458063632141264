package benchmarks

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/cardmatch/gen"
	"example.com/cardmatch/internal/explorer"
	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/lookup"
)

// inputs writes so many random positions of 6 pairs in each format. A game is a best line.
func inputs(b *testing.B, table *lookup.Table, count int) map[string][]byte {
	var plain, rows, objects, games, gameObjects bytes.Buffer
	rowWriter, gameWriter := csv.NewWriter(&rows), csv.NewWriter(&games)
	_ = rowWriter.Write([]string{"id", "board", "r", "c"})
	_ = gameWriter.Write([]string{"id", "board", "r", "c", "keys"})
	for id, r := range testaid.Deal(1, 6, count) {
		p := r.Position()
		grid, _ := json.Marshal(r.Grid)
		keys, _ := json.Marshal(table.Solve(p))
		row := []string{strconv.Itoa(id), string(grid), strconv.Itoa(r.Row), strconv.Itoa(r.Col)}
		fmt.Fprintln(&plain, strings.NewReplacer("[", "", "]", "", ",", " ").Replace(p.String()))
		fmt.Fprintf(&objects, "%s\n", p.AppendJSON(nil))
		fmt.Fprintf(&gameObjects, `{"id":%d,"board":%s,"r":%d,"c":%d,"keys":%s}`+"\n", id, grid, r.Row, r.Col, keys)
		_ = rowWriter.Write(row)
		_ = gameWriter.Write(append(row, strings.Trim(fmt.Sprint(table.Solve(p)), "[]")))
	}
	rowWriter.Flush()
	gameWriter.Flush()
	return map[string][]byte{"plain": plain.Bytes(), "rows.csv": rows.Bytes(), "objects.jsonl": objects.Bytes(),
		"games.csv": games.Bytes(), "games.jsonl": gameObjects.Bytes()}
}

// timeEach gives the time for each of the positions that one call of ask is about.
func timeEach(b *testing.B, question string, count int, ask func() error) {
	b.Run(fmt.Sprintf("%s/positions=%d", question, count), func(b *testing.B) {
		for b.Loop() {
			if err := ask(); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/position")
	})
}

// BenchmarkCommand times whole runs of the command, from its start to its exit.
func BenchmarkCommand(b *testing.B) {
	path, folder := generate(b, gen.Options{}), b.TempDir()
	program := filepath.Join(folder, "cardmatch.exe")
	if out, err := exec.Command("go", "build", "-o", program, "../cmd/cardmatch").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	for _, count := range []int{1, 500_000} {
		for name, text := range inputs(b, open(b, path), count) {
			if err := os.WriteFile(filepath.Join(folder, name), text, 0o600); err != nil {
				b.Fatal(err)
			}
		}
		for _, words := range []string{
			"query --file plain", "query --file rows.csv", "query --file objects.jsonl", "query --json --file plain",
			"query --annotate --file rows.csv", "query --annotate --file objects.jsonl",
			"query --after --file plain", "query --canonical --file plain", "query --line --file plain",
			"grade --file games.csv", "grade --json --file games.jsonl", "grade --annotate --file games.csv",
			"hint --file plain", "hint --json --file plain", "explain --file plain", "explain --json --file plain",
			"sample --pairs 6 --count N", "sample --json --pairs 6 --count N",
		} {
			timeEach(b, words, count, func() error {
				cmd := exec.Command(program, append(strings.Fields(strings.Replace(words, "N", strconv.Itoa(count), 1)), "--table", path)...)
				cmd.Dir, cmd.Stderr = folder, os.Stderr
				return cmd.Run()
			})
		}
	}
}

// BenchmarkAPI times requests from one client on loopback, until the last byte of the reply.
func BenchmarkAPI(b *testing.B) {
	table := open(b, generate(b, gen.Options{}), lookup.Preload())
	server := httptest.NewServer(explorer.Handler(table))
	defer server.Close()
	call := func(route string, body []byte) func() error {
		return func() error {
			method := http.MethodPost
			if body == nil {
				method = http.MethodGet
			}
			request, _ := http.NewRequest(method, server.URL+"/api/v1/"+route, bytes.NewReader(body))
			reply, err := server.Client().Do(request)
			if err != nil {
				return err
			}
			defer reply.Body.Close()
			if _, err = io.Copy(io.Discard, reply.Body); err == nil && reply.StatusCode != http.StatusOK {
				err = fmt.Errorf("%s: %s", route, reply.Status)
			}
			return err
		}
	}
	const most = 1000 // that every route takes
	one, many := inputs(b, table, 1), inputs(b, table, most)
	for _, route := range []string{"query?", "query?after=true&", "query?line=true&", "query?canonical=true&", "hint?", "explain?"} {
		name := strings.TrimRight(route, "?&")
		timeEach(b, name, 1, call(route+"position="+url.QueryEscape(string(one["plain"])), nil))
		timeEach(b, name, most, call(route, many["plain"]))
	}
	timeEach(b, "grade", 1, call("grade", one["games.jsonl"]))
	timeEach(b, "grade", most, call("grade", many["games.jsonl"]))
	timeEach(b, "sample", 1, call("sample?pairs=6", nil))
	timeEach(b, "sample", most, call("sample?pairs=6&count="+strconv.Itoa(most), nil))
}
