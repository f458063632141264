package benchmarks

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"example.com/cardmatch/gen"
	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/internal/timing"
	"example.com/cardmatch/lookup"
)

func generate(tb testing.TB, opts gen.Options) string {
	path := filepath.Join(tb.TempDir(), "table.db")
	if err := gen.Generate(context.Background(), path, opts); err != nil {
		tb.Fatal(err)
	}
	return path
}

func open(tb testing.TB, path string, opts ...lookup.Option) *lookup.Table {
	table, err := lookup.Open(path, opts...)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = table.Close() })
	return table
}

func TestBaselinesEqualTheOracle(t *testing.T) {
	for pairs := range 9 {
		for _, r := range testaid.Deal(1, pairs, 40-4*pairs) {
			want := testaid.Search(r.Position())
			if got := PlainDP(r.Grid, r.Row, r.Col); got != want {
				t.Errorf("PlainDP(%v) = %d, want %d", r.Position(), got, want)
			}
			if pairs > 6 {
				continue
			}
			if got := EveryOrder(r.Grid, r.Row, r.Col); got != want {
				t.Errorf("EveryOrder(%v) = %d, want %d", r.Position(), got, want)
			}
		}
	}
}

func TestCompareTimesTheSizesThatTheTableCovers(t *testing.T) {
	var done []float64
	report, err := Compare(generate(t, gen.Options{MaxPairs: 1}), func(share float64) { done = append(done, share) })
	if err != nil || len(report.Timings) != 1 || !slices.Equal(done, []float64{1}) {
		t.Fatalf("got %+v, %v, with progress %v; want one timing", report, err, done)
	}
	got := report.Timings[0]
	if got.Pairs != 1 || report.Advice == "" || min(report.OpenNs, got.EveryOrderNs, got.ColdLookupNs) <= 0 ||
		got.LiveVsPlainDP != got.PlainDPNs/got.LiveNs || got.LookupVsPlainDP != got.PlainDPNs/got.LookupNs ||
		got.LookupVsLive != got.LiveNs/got.LookupNs || got.BatchedVsLive != got.LiveNs/got.BatchedNs {
		t.Errorf("the figures do not fit together: %+v", report)
	}
}

func TestCompareReturnsTheErrorsOfOpen(t *testing.T) {
	if _, err := Compare(filepath.Join(t.TempDir(), "none.db"), nil); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

// positionCount is far more positions than the caches hold.
const positionCount = 1 << 19

// queries deals positions. With faceUp, each has one of its cards face up.
func queries(pairs int, faceUp bool) []timing.Query {
	random, all := rand.New(rand.NewPCG(1, 2)), make([]timing.Query, positionCount)
	for i, r := range testaid.Deal(1, pairs, positionCount) {
		p := r.Position()
		for turn := faceUp; turn; {
			if turned, err := p.WithFaceUp(random.IntN(4), random.IntN(4)); err == nil {
				p, turn = turned, false
			}
		}
		all[i] = timing.NewQuery(p)
	}
	return all
}

type namedMethod struct {
	name   string
	answer timing.Method
}

func BenchmarkQuery(b *testing.B) {
	benchmarkMethods(b, timing.Value, false, namedMethod{"every-order", timing.Baseline(EveryOrder)}, namedMethod{"plain-dp", timing.Baseline(PlainDP)})
}

func BenchmarkFaceUp(b *testing.B) { benchmarkMethods(b, timing.Value, true) }
func BenchmarkLine(b *testing.B)   { benchmarkMethods(b, timing.Line, false) }
func BenchmarkHints(b *testing.B)  { benchmarkMethods(b, timing.Hints, false) }

func benchmarkMethods(b *testing.B, ask timing.Question, faceUp bool, baselines ...namedMethod) {
	table := open(b, generate(b, gen.Options{}), lookup.Preload())
	methods := append(baselines, namedMethod{"live", timing.Live(ask)}, namedMethod{"lookup", timing.Lookup(ask, table)})
	if ask == timing.Value {
		methods = append(methods, namedMethod{"batched", timing.Batched(table)})
	}
	answers := make([]int, positionCount)
	for pairs := 1; pairs <= 8; pairs++ {
		b.Run(fmt.Sprintf("pairs=%d", pairs), func(b *testing.B) {
			all := queries(pairs, faceUp)
			for _, m := range methods {
				b.Run("method="+m.name, func(b *testing.B) {
					b.ReportAllocs()
					for left := b.N; left > 0; left -= len(all) {
						m.answer(answers, all[:min(left, len(all))])
					}
				})
			}
		})
	}
}

// Run with -cpu 1,2 to see how lookups scale.
func BenchmarkParallelLookup(b *testing.B) {
	table := open(b, generate(b, gen.Options{MaxPairs: 6}), lookup.Preload())
	dealt := testaid.Deal(1, 6, 2*positionCount)
	var started atomic.Int64
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for i := int(started.Add(1)) * len(dealt) * 5 / 13; pb.Next(); i++ {
			table.MinKeys(dealt[i%(2*positionCount)].Position())
		}
	})
}

// Run with -cpu 1,2 to see how generation scales.
func BenchmarkGenerate(b *testing.B) {
	for b.Loop() {
		generate(b, gen.Options{})
	}
}

func BenchmarkOpen(b *testing.B) {
	path, p := generate(b, gen.Options{}), testaid.Deal(1, 6, 1)[0].Position()
	for name, opts := range map[string][]lookup.Option{"lazy": nil, "preload": {lookup.Preload()}} {
		b.Run("decode="+name, func(b *testing.B) {
			for b.Loop() {
				table, err := lookup.Open(path, opts...)
				if err != nil {
					b.Fatal(err)
				}
				table.MinKeys(p)
				_ = table.Close()
			}
		})
	}
}
