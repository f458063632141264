package lookup_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/gen"
	"example.com/cardmatch/internal/engine/verify"
	"example.com/cardmatch/internal/testaid/deal"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/solver"
	"example.com/cardmatch/table"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func generate(tb testing.TB, maxPairs int) string {
	path := filepath.Join(tb.TempDir(), "table.db")
	must(0, gen.Generate(context.Background(), path, gen.Options{MaxPairs: maxPairs}))
	return path
}

// answersRight asks for each position twice: in a batch, and alone.
func answersRight(t *testing.T, tb *lookup.Table, positions []game.Position) {
	t.Helper()
	batch := tb.AppendMinKeys([]int{-1}, positions)
	if len(batch) != 1+len(positions) || batch[0] != -1 {
		t.Errorf("the answers were not appended")
		return
	}
	for i, p := range positions {
		if got, want := tb.MinKeys(p), solver.MinKeys(p); got != want || batch[1+i] != want {
			t.Errorf("%v: got %d, and %d in a batch; want %d", p, got, batch[1+i], want)
			return
		}
	}
}

// The file was written by the first release. It must never be generated again.
func TestATableOfFormat1OpensAndIsRight(t *testing.T) {
	const path = "testdata/format-1.db"
	tb := must(lookup.Open(path))
	answersRight(t, tb, deal.Mixed(1, 2, 1000))
	if stats := tb.Stats(); stats != (lookup.Stats{}) {
		t.Errorf("got %+v", stats)
	}
	if proof, err := verify.Table(t.Context(), path, func(float64) {}); err != nil || proof.Positions != 89_296 {
		t.Errorf("got %+v, %v", proof, err)
	}
	if got, want := must(table.Describe(path)).Digest, must(table.Describe(generate(t, 2))).Digest; got != want {
		t.Errorf("its digest is %s, and a new table's %s", got, want)
	}
}

func TestWhatTheTableLacksIsAnsweredLiveAndCounted(t *testing.T) {
	const each = 100
	positions := deal.Mixed(2, 8, each)
	closed := must(lookup.Open(generate(t, 4), lookup.Preload()))
	must(0, closed.Close())
	for layers, tb := range map[int][]*lookup.Table{0: {new(lookup.Table), closed}, 5: {must(lookup.Open(generate(t, 4)))}} {
		for _, tb := range tb {
			answersRight(t, tb, positions)
			if i := slices.IndexFunc(positions, func(p game.Position) bool { return tb.Covers(p) != (p.Pairs() < layers) }); i >= 0 {
				t.Errorf("%d layers: Covers(%v) is wrong", layers, positions[i])
			}
			if got, want := tb.Stats(), (lookup.Stats{Fallbacks: uint64(2 * each * (9 - layers))}); got != want {
				t.Errorf("%d layers: got %+v, want %+v", layers, got, want)
			}
			must(0, tb.Close())
		}
	}
}

func TestAfterPreloadNoQueryAllocates(t *testing.T) {
	path, positions := generate(t, 4), deal.Mixed(3, 5, 200)
	// AllocsPerRun does not count its first call, so the second gets an untouched table.
	tables := []*lookup.Table{must(lookup.Open(path)), must(lookup.Open(path, lookup.Preload()))}
	answers := make([]int, 0, len(positions))
	if n := testing.AllocsPerRun(1, func() {
		for _, p := range positions {
			tables[0].MinKeys(p)
		}
		tables[0].AppendMinKeys(answers, positions)
		tables = tables[1:]
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestCloseIsSafeDuringQueriesAndTwice(t *testing.T) {
	path, positions := generate(t, 4), deal.Mixed(4, 4, 100)
	for range 20 {
		tb := must(lookup.Open(path))
		var goroutines sync.WaitGroup
		for i := range 4 {
			goroutines.Go(func() {
				answersRight(t, tb, positions[100*i:])
				if i >= 2 && tb.Close() != nil {
					t.Error("Close failed")
				}
			})
		}
		goroutines.Wait()
	}
}

func TestAnOpenTableOutlivesItsFile(t *testing.T) {
	for name, accident := range map[string]func(path string) error{
		"replaced":    func(path string) error { return gen.Generate(t.Context(), path, gen.Options{MaxPairs: 1}) },
		"overwritten": func(path string) error { return os.WriteFile(path, make([]byte, 1<<20), 0o666) },
		"cut":         func(path string) error { return os.Truncate(path, 100) },
		"removed":     os.Remove,
	} {
		path := generate(t, 4)
		tb := must(lookup.Open(path))
		must(0, accident(path))
		answersRight(t, tb, deal.Mixed(5, 4, 100))
		if stats := tb.Stats(); stats != (lookup.Stats{}) {
			t.Errorf("%s: %+v", name, stats)
		}
	}
}
