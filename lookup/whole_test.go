package lookup_test

import (
	"crypto/sha256"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// draw returns the first n draws, a line each.
func draw(positions iter.Seq[game.Position], n int) string {
	var lines strings.Builder
	for p := range positions {
		if n--; n < 0 {
			break
		}
		fmt.Fprintln(&lines, p)
	}
	return lines.String()
}

// These are what "cardmatch sample" drew in the first release. They must never change.
func TestASeedGivesTheSameDrawsInEveryRelease(t *testing.T) {
	const want = `[[0,1,2,0],[0,1,0,3],[3,0,2,0],[0,0,0,0]],2,1
[[0,0,1,2],[0,3,0,2],[0,0,0,3],[0,0,1,0]],2,0
[[0,1,0,0],[0,0,0,1],[2,2,0,3],[0,0,0,3]],2,0
`
	four := build(t, 4)
	for _, tb := range []*lookup.Table{build(t, 3), four} {
		if got := draw(must(tb.Sample(seeded(7), lookup.Filter{Pairs: &lookup.Range{Min: 2, Max: 3}, Keys: &lookup.Range{Min: 12, Max: 13}})), 3); got != want {
			t.Errorf("a table of %d pairs gives\n%s", tb.MaxPairs(), got)
		}
	}
	const digest = "1d37150a6951d22a7992d9883dde07812c3421741aad1035c0b51ef81b65d2f7"
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(draw(must(four.Sample(seeded(7), lookup.Filter{})), 1000)))); got != digest {
		t.Errorf("1,000 draws have the digest %s", got)
	}
}

func TestAFilterThatNothingMatchesIsAnError(t *testing.T) {
	tb := build(t, 2)
	for _, f := range []lookup.Filter{
		{Pairs: &lookup.Range{Min: 2, Max: 3}},
		{Pairs: &lookup.Range{Min: 2, Max: 1}},
		{Keys: &lookup.Range{Min: 13, Max: 99}},
		{Keys: &lookup.Range{Min: 7, Max: 6}},
		{Pairs: &lookup.Range{Min: 1, Max: 1}, Keys: &lookup.Range{}},
	} {
		if _, err := tb.Sample(rand.New(rand.NewPCG(1, 1)), f); err == nil {
			t.Errorf("%v pairs and %v keys were taken", f.Pairs, f.Keys)
		}
	}
}

func TestAHistogramIsTheCallersOwn(t *testing.T) {
	tb := build(t, 1)
	clear(tb.Histogram(1))
	for pairs, want := range map[int][]int{-1: nil, 0: {16}, 1: {0, 0, 0, 96, 524, 996, 304}, 2: nil, 9: nil} {
		if got := tb.Histogram(pairs); !slices.Equal(got, want) || (got == nil) != (want == nil) {
			t.Errorf("%d pairs: got %v, want %v", pairs, got, want)
		}
	}
}
