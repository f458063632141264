package check

import (
	"slices"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check/suite"
)

func draw(pairs int, seed uint64, n int) []game.Position {
	s := newSampler(seed, pairs)
	positions := make([]game.Position, n)
	for i := range positions {
		positions[i] = s.draw()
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

func TestTheFixedTestsComeFirst(t *testing.T) {
	var planned []game.Position
	for _, stage := range (&search{Options: Options{MaxPairs: 6}}).plan() {
		planned = append(planned, stage.queue...)
	}
	for i, test := range suite.Tests() {
		if planned[i] != test.Position {
			t.Fatalf("case %d is %v, want %v", i, planned[i], test.Position)
		}
	}
}
