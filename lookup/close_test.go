//go:build !wasm

package lookup_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/solver"
	"example.com/cardmatch/table"
)

// Five pairs are enough for the rows to have a mapping of their own.
func TestCloseIsSafeAtAnyTimeAndTwice(t *testing.T) {
	path, positions := generate(t, 5), testaid.DealMixed(4, 5, 100)
	whole := must(lookup.Open(path))
	draws, histogram := draw(must(whole.Sample(seeded(1), lookup.Filter{})), 300), whole.Histogram(5)
	for round := range 12 {
		tb := must(lookup.Open(path))
		var askers sync.WaitGroup
		ask := func(question func()) {
			askers.Go(func() {
				for open := true; open; question() {
					open = tb.MaxPairs() > 0
				}
			})
		}
		ask(func() { answersRight(t, tb, positions) })
		ask(func() {
			if p := positions[rand.IntN(len(positions))]; !slices.Equal(tb.Solve(p), solver.Solve(p)) {
				t.Errorf("%v: the line is wrong", p)
			}
		})
		ask(func() {
			if got := tb.Histogram(5); got != nil && !slices.Equal(got, histogram) {
				t.Errorf("the histogram is %v", got)
			}
		})
		ask(func() {
			if got, err := tb.Sample(seeded(1), lookup.Filter{}); errors.Is(err, table.ErrDamaged) || err == nil && draw(got, 300) != draws {
				t.Errorf("the draws are wrong, or %v", err)
			}
		})
		ask(func() {
			if err := tb.Verify(t.Context()); errors.Is(err, table.ErrDamaged) {
				t.Error(err)
			}
		})
		time.Sleep(200 * time.Microsecond << round) // any time will do
		askers.Go(func() { must(0, tb.Close()) })
		must(0, tb.Close())
		if askers.Wait(); tb.Stats().Damage != nil {
			t.Error(tb.Stats().Damage)
		}
	}
}

func TestTheSameDrawsGoOnAfterClose(t *testing.T) {
	tb := build(t, 5)
	want, later := draw(must(tb.Sample(seeded(1), lookup.Filter{})), 300), must(tb.Sample(seeded(1), lookup.Filter{}))
	if must(0, tb.Close()); draw(later, 300) != want {
		t.Error("they differ")
	}
}
