package lookup_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/testaid"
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

// fixture covers 2 pairs. The first release wrote it, and it must never be generated again.
const fixture = "testdata/format-1.db"

func build(tb testing.TB, maxPairs int) *lookup.Table {
	return must(lookup.Build(tb.Context(), maxPairs))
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

func TestATableOfFormat1OpensAndIsRight(t *testing.T) {
	for _, tb := range []*lookup.Table{must(lookup.Open(fixture)), must(lookup.OpenBytes(must(os.ReadFile(fixture))))} {
		answersRight(t, tb, testaid.DealMixed(1, 2, 1000))
		if err := tb.Verify(t.Context()); err != nil || tb.MaxPairs() != 2 || tb.Stats() != (lookup.Stats{}) {
			t.Errorf("got %v, %d pairs and %+v", err, tb.MaxPairs(), tb.Stats())
		}
	}
	if got := must(table.Describe(fixture)).Digest; got != "21f64de9e0b5100e0d6dc8fd5a0726e8ab28a80ea61e0094252df4854b95aeae" {
		t.Errorf("its digest is %s", got)
	}
}

func TestWhatTheTableLacksIsAnsweredLiveAndCounted(t *testing.T) {
	const each = 100
	positions := testaid.DealMixed(2, 8, each)
	closed := build(t, 4)
	must(0, closed.Close())
	for layers, tb := range map[int][]*lookup.Table{0: {new(lookup.Table), closed}, 5: {build(t, 4)}} {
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

func TestANilAClosedAndTheZeroTableActAlike(t *testing.T) {
	failed, _ := lookup.Open("testdata/missing.db")
	closed, p := build(t, 1), testaid.Deal(1, 1, 1)[0].Position()
	must(0, closed.Close())
	for name, tb := range map[string]*lookup.Table{"nil": failed, "closed": closed, "zero": new(lookup.Table)} {
		if tb.Stats() != (lookup.Stats{}) || tb.MaxPairs() != 0 || tb.Covers(p) || tb.Histogram(0) != nil {
			t.Errorf("the %s Table holds something", name)
		}
		answersRight(t, tb, testaid.DealMixed(1, 3, 10))
		if !slices.Equal(tb.Solve(p), solver.Solve(p)) || tb.MinKeysAfter(p) != build(t, 1).MinKeysAfter(p) {
			t.Errorf("the %s Table does not answer live", name)
		}
		_, errSample := tb.Sample(rand.New(rand.NewPCG(1, 1)), lookup.Filter{})
		if errVerify := tb.Verify(t.Context()); errSample == nil || errVerify == nil || errors.Is(errVerify, table.ErrDamaged) || tb.Close() != nil {
			t.Errorf("the %s Table gives %v and %v", name, errSample, errVerify)
		}
	}
}

// The table has rows for the boards of up to 6 pairs, which is more than an endgame has.
func TestHintsLinesAndLossesAreTheLiveSolvers(t *testing.T) {
	tb, random := build(t, 6), rand.New(rand.NewPCG(6, 6))
	for _, p := range testaid.DealMixed(6, 7, 200) {
		keys := slices.Insert(solver.Solve(p), 0, game.Key(random.IntN(9)), game.Enter)
		if tb.MinKeysAfter(p) != solver.MinKeysAfter(p) || !slices.Equal(tb.Solve(p), keys[2:]) || !slices.Equal(tb.Losses(p, keys), solver.Losses(p, keys)) {
			t.Fatalf("%v: the table gives %v, %v and %v", p, tb.MinKeysAfter(p), tb.Solve(p), tb.Losses(p, keys))
		}
	}
}

func TestBuildRefusesBadSizesAndStopsWithItsContext(t *testing.T) {
	for _, maxPairs := range []int{-1, 9} {
		if tb, err := lookup.Build(t.Context(), maxPairs); tb != nil || err == nil {
			t.Errorf("%d pairs were built", maxPairs)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if tb, err := lookup.Build(ctx, 0); tb != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("building gives %v", err)
	}
	if err := build(t, 1).Verify(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("proving gives %v", err)
	}
}
