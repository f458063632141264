package check

import (
	"slices"
	"testing"
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/suite"
)

func draw(pairs int, seed uint64, n int) []game.Position {
	next := sampler(seed, pairs)
	positions := make([]game.Position, n)
	for i := range positions {
		positions[i] = next()
	}
	return positions
}

func TestSamplesVaryWithinThePublishedProblem(t *testing.T) {
	for pairs := 2; pairs <= 8; pairs++ {
		gaps, cursors := 0, map[int]bool{}
		for _, p := range draw(pairs, 1, 300) {
			l := suite.LayoutOf(p)
			if p.Pairs() != pairs || int(slices.Max(l.Pictures())) > max(pairs, suite.PublishedPairs) {
				t.Fatalf("%v is among the samples of %d pairs", p, pairs)
			}
			cursors[int(l.Cursor)] = true
			if l.HasGaps() {
				gaps++
			}
		}
		if len(cursors) != 16 || (gaps > 0) != (pairs < suite.PublishedPairs) {
			t.Errorf("%d pairs: %d cursors, and %d boards with gaps", pairs, len(cursors), gaps)
		}
	}
}

func TestTheSeedChoosesTheSamples(t *testing.T) {
	first := draw(3, 7, 100)
	if !slices.Equal(first, draw(3, 7, 100)) || slices.Equal(first, draw(3, 8, 100)) {
		t.Error("want the same samples from the same seed, and others from another")
	}
}

func TestTheFixedTestsComeFirstAndOffTheClock(t *testing.T) {
	s := &search{Options: Options{MaxPairs: 6, Time: time.Hour}}
	s.plan()
	for i, test := range suite.Tests() {
		if got := s.stages[0].queue[i]; got != test.Position {
			t.Fatalf("case %d is %v, want %v", i, got, test.Position)
		}
	}
	if deadline := s.deadline(s.stages[0]); !deadline.IsZero() || !s.begun.IsZero() {
		t.Errorf("they end at %v, and the clock started at %v", deadline, s.begun)
	}
}
