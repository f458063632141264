package gen_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/gen"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/solver"
	"example.com/cardmatch/table"
)

// wholeDigest is the one in docs/format.md. Both kernels must arrive at it.
const wholeDigest = "c08131e29d42747afc38504dc7d88d4f50329f08999040c9027dc39a0a26d168"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// records returns the lines of a file of test data, without its header.
func records(name string) []string {
	text := strings.ReplaceAll(string(must(os.ReadFile(filepath.Join("testdata", name)))), "\r", "")
	return strings.Split(strings.TrimSpace(text), "\n")[1:]
}

func TestTheWholeGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves the whole game")
	}
	path, solved := filepath.Join(t.TempDir(), "table.db"), 0
	if err := gen.Generate(t.Context(), path, gen.Options{Progress: func(boards int, _ float64) { solved = boards }}); err != nil {
		t.Fatal(err)
	}
	whole := must(lookup.Open(path))

	agree := func(t *testing.T, p game.Position, want string) {
		t.Helper()
		got := []int{solver.MinKeys(p), whole.MinKeys(p), whole.AppendMinKeys(nil, []game.Position{p})[0], len(whole.Solve(p))}
		if fmt.Sprint(slices.Compact(slices.Clone(got))) != "["+want+"]" {
			t.Errorf("%v: want %s; live, single, batched and the line give %v", p, want, got)
		}
	}

	t.Run("has every canonical board", func(t *testing.T) {
		info := must(table.Describe(path))
		if solved != 5_791_492 || info.Boards != solved || info.Positions != 739_307_776 || info.Digest != wholeDigest {
			t.Errorf("%d boards solved; %+v", solved, info)
		}
	})
	// The portable solver counts on this.
	t.Run("has no row that spans more than 4", func(t *testing.T) {
		file, rows, spans := must(store.Read(path)), new(store.Block), make([]int, store.MaxLevel)
		defer file.Close()
		for block := range file.Blocks() {
			must(0, file.Decode(block, rows))
			for _, row := range rows {
				levels := row.Levels()
				spans[slices.Max(levels[:])-slices.Min(levels[:])]++
			}
		}
		if spans[4] != 250 || slices.Max(spans[5:]) != 0 {
			t.Errorf("the rows, by their span: %v", spans)
		}
	})
	t.Run("has the known histogram", func(t *testing.T) {
		var got []string
		for pairs := range whole.MaxPairs() + 1 {
			for keys, n := range whole.Histogram(pairs) {
				if n > 0 {
					got = append(got, fmt.Sprintf("%d\t%d\t%d", pairs, keys, n))
				}
			}
		}
		if want := records("histogram.tsv"); !slices.Equal(got, want) {
			t.Errorf("got\n%s", strings.Join(got, "\n"))
		}
	})
	t.Run("has the published answers", func(t *testing.T) {
		agree(t, must(game.Parse("[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0")), "14")
		agree(t, must(game.Parse("[[3,0,0,2],[0,0,1,0],[0,1,0,0],[2,0,0,3]],0,1")), "16")
	})
	t.Run("has the known answers", func(t *testing.T) {
		for _, record := range slices.Concat(records("positions.tsv"), records("face-up.tsv")) {
			fields := strings.Split(record, "\t")
			agree(t, must(game.Parse(strings.Join(fields[:len(fields)-1], " face_up="))), fields[len(fields)-1])
		}
	})
	t.Run("equals the oracle", func(t *testing.T) {
		for _, p := range testaid.DealMixed(1, 8, 24) {
			agree(t, p, fmt.Sprint(testaid.Search(p)))
			if !slices.Equal(whole.Solve(p), solver.Solve(p)) {
				t.Errorf("%v: the table and the live solver give different lines", p)
			}
		}
	})
	t.Run("equals the live solver in bulk", func(t *testing.T) {
		positions := testaid.DealMixed(2, 8, 3000)
		for i, got := range whole.AppendMinKeys(nil, positions) {
			if want := solver.MinKeys(positions[i]); got != want {
				t.Fatalf("%v: got %d, want %d", positions[i], got, want)
			}
		}
	})
	t.Run("gives the first release's draws", func(t *testing.T) {
		for p := range must(whole.Sample(rand.New(rand.NewPCG(1, 0)), lookup.Filter{})) {
			if want := "[[1,0,2,3],[4,1,5,0],[0,6,0,5],[4,3,6,2]],0,1"; p.String() != want {
				t.Errorf("got %v, want %s", p, want)
			}
			break
		}
	})
	t.Run("yields its 12 hardest positions of 7 pairs", func(t *testing.T) {
		hardest := lookup.Filter{Pairs: &lookup.Range{Min: 7, Max: 7}, Keys: &lookup.Range{Min: 39, Max: 39}}
		seen, draws := map[game.Position]bool{}, 0
		for p := range must(whole.Sample(rand.New(rand.NewPCG(1, 0)), hardest)) {
			seen[p] = true
			if draws++; draws == 300 {
				break
			}
		}
		for p := range seen {
			agree(t, p, "39")
		}
		if len(seen) != 12 {
			t.Errorf("drew %d different ones", len(seen))
		}
	})
	if stats := whole.Stats(); stats != (lookup.Stats{}) {
		t.Errorf("the table did not answer everything: %+v", stats)
	}
}
