package benchmarks

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/cardmatch/gen"
	"example.com/cardmatch/internal/testaid/deal"
	"example.com/cardmatch/internal/testaid/oracle"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/solver"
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
	return table
}

func TestBaselinesEqualTheOracle(t *testing.T) {
	for pairs := range 9 {
		for _, r := range deal.Many(1, pairs, 40-4*pairs) {
			want := oracle.MinKeys(r.Position())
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

func TestCompareTimesTheLayersThatTheTableCovers(t *testing.T) {
	report, err := compare(generate(t, gen.Options{MaxPairs: 2}), 2*batchSize, nil)
	if err != nil || len(report.Timings) != 2 || report.Timings[1].Pairs != 2 {
		t.Fatalf("got %+v, %v; want timings for 1 and 2 pairs", report, err)
	}
}

func TestADisagreementIsAnError(t *testing.T) {
	m := measurement{table: new(lookup.Table), hands: deal.Many(1, 2, batchSize)}
	m.coldRun(0)
	m.run("a guess", batchSize, single(func(*deal.Raw) int { return 9 }))
	if m.err == nil || !strings.Contains(m.err.Error(), "a guess 9") {
		t.Errorf("got %v", m.err)
	}
}

func TestBreakEvenIsWhereTheTableLeadsForGood(t *testing.T) {
	cold := []time.Duration{10 * batchSize, 50 * batchSize, 51 * batchSize, 52 * batchSize}
	for liveNs, want := range map[float64]int{100: batchSize, 20: 3 * batchSize, 7: 8 * batchSize} {
		if got := breakEven(cold, liveNs, 1); got == nil || *got != want {
			t.Errorf("live at %v ns: got %v, want %d", liveNs, got, want)
		}
	}
	if got := breakEven(cold, 1, 2); got != nil {
		t.Errorf("a slower lookup breaks even at %d", *got)
	}
}

func BenchmarkQuery(b *testing.B) {
	table := open(b, generate(b, gen.Options{}), lookup.Preload())
	methods := []struct {
		name   string
		answer method
	}{
		{"every-order", single(func(r *deal.Raw) int { return EveryOrder(r.Grid, r.Row, r.Col) })},
		{"plain-dp", single(func(r *deal.Raw) int { return PlainDP(r.Grid, r.Row, r.Col) })},
		{"live", single(func(r *deal.Raw) int { return solver.MinKeys(r.Position()) })},
		{"lookup", single(func(r *deal.Raw) int { return table.MinKeys(r.Position()) })},
		{"batched", batched(table)},
	}
	answers := make([]int, positionCount)
	for pairs := 1; pairs <= 8; pairs++ {
		hands := deal.Many(1, pairs, positionCount)
		for _, m := range methods {
			b.Run(fmt.Sprintf("pairs=%d/method=%s", pairs, m.name), func(b *testing.B) {
				b.ReportAllocs()
				for left := b.N; left > 0; left -= len(hands) {
					m.answer(answers, hands[:min(left, len(hands))])
				}
			})
		}
	}
}

// Run with -cpu 1,2 to see how lookups scale.
func BenchmarkParallelLookup(b *testing.B) {
	table := open(b, generate(b, gen.Options{MaxPairs: 6}), lookup.Preload())
	hands := deal.Many(1, 6, 2*positionCount)
	var started atomic.Int64
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for i := int(started.Add(1)) * len(hands) * 5 / 13; pb.Next(); i++ {
			table.MinKeys(hands[i%(2*positionCount)].Position())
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
	path, p := generate(b, gen.Options{}), deal.Many(1, 6, 1)[0].Position()
	for name, opts := range map[string][]lookup.Option{"lazy": nil, "preload": {lookup.Preload()}} {
		b.Run("decode="+name, func(b *testing.B) {
			for b.Loop() {
				table := open(b, path, opts...)
				table.MinKeys(p)
				_ = table.Close()
			}
		})
	}
}
