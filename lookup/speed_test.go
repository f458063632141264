package lookup_test

import (
	"iter"
	"math/rand/v2"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
)

// These benchmarks need no file, so unlike those in package benchmarks they run as WebAssembly too.

func buildAndSample(b *testing.B) (*lookup.Table, iter.Seq[game.Position]) {
	tb := must(lookup.Build(b.Context(), 6))
	return tb, must(tb.Sample(rand.New(rand.NewPCG(1, 0)), lookup.Filter{Pairs: &lookup.Range{Min: 6, Max: 6}}))
}

func BenchmarkBuildAndFirstDraw(b *testing.B) {
	for b.Loop() {
		tb, draws := buildAndSample(b)
		for range draws {
			break
		}
		must(0, tb.Close())
	}
}

func BenchmarkDraw(b *testing.B) {
	tb, draws := buildAndSample(b)
	defer tb.Close()
	for range draws {
		if !b.Loop() {
			break
		}
	}
}
