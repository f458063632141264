//go:build !wasm

package lookup_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"example.com/cardmatch/gen"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/table"
)

func generate(tb testing.TB, maxPairs int) string {
	path := filepath.Join(tb.TempDir(), "table.db")
	must(0, gen.Generate(context.Background(), path, gen.Options{MaxPairs: maxPairs}))
	return path
}

func TestAfterPreloadNoQueryAllocates(t *testing.T) {
	path, positions := generate(t, 4), testaid.DealMixed(3, 5, 200)
	// AllocsPerRun does not count its first call, so the second gets an untouched table.
	tables := []*lookup.Table{must(lookup.Open(path)), must(lookup.Open(path, lookup.Preload()))}
	answers := make([]int, 0, len(positions))
	if n := testing.AllocsPerRun(1, func() {
		for _, p := range positions {
			tables[0].MinKeys(p)
			tables[0].MinKeysAfter(p)
		}
		tables[0].AppendMinKeys(answers, positions)
		tables = tables[1:]
	}); n != 0 {
		t.Errorf("%v allocations", n)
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
		answersRight(t, tb, testaid.DealMixed(5, 4, 100))
		if stats := tb.Stats(); stats != (lookup.Stats{}) {
			t.Errorf("%s: %+v", name, stats)
		}
	}
}

func TestOpenBytesCopiesNothing(t *testing.T) {
	data := must(os.ReadFile(generate(t, 5)))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	tb := must(lookup.OpenBytes(data))
	runtime.ReadMemStats(&after)
	// In some builds the room for the rows is in the heap too. It is larger than the file.
	_, blocks := index.Layer(5)
	room := uint64(4 * blocks * index.BlockSlots)
	if used := after.TotalAlloc - before.TotalAlloc; used >= 2*room || used%room > uint64(len(data)/4) {
		t.Errorf("opening %d bytes allocated %d", len(data), used)
	}
	answersRight(t, tb, testaid.DealMixed(7, 5, 100))
}

func TestALargeFileIsRefusedFromItsHeader(t *testing.T) {
	path := filepath.Join(t.TempDir(), "film")
	must(0, errors.Join(os.WriteFile(path, []byte("no table"), 0o666), os.Truncate(path, 100<<20)))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := lookup.Open(path)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, table.ErrNotTable) || used > 1<<20 {
		t.Errorf("got %v, after allocating %d bytes", err, used)
	}
}

// BenchmarkWholeGame times each way to get a Table, with gen beside Build for comparison.
func BenchmarkWholeGame(b *testing.B) {
	path := generate(b, 0)
	data := must(os.ReadFile(path))
	for _, way := range []struct {
		name string
		run  func()
	}{
		{"Open", func() { must(lookup.Open(path)) }},
		{"OpenBytes", func() { must(lookup.OpenBytes(data)) }},
		{"Build", func() { build(b, 0) }},
		{"gen", func() { must(0, gen.Generate(b.Context(), path, gen.Options{})) }},
	} {
		b.Run(way.name, func(b *testing.B) {
			for b.Loop() {
				way.run()
			}
		})
	}
}
