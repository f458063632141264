package check

import (
	"slices"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check/mistake"
	"example.com/cardmatch/solver"
)

func draw(pairs int, seed uint64, n int) []game.Position {
	d := newDeck(pairs, seed)
	positions := make([]game.Position, n)
	for i := range positions {
		positions[i] = d.next()
	}
	return positions
}

func TestOnePairIsExhaustive(t *testing.T) {
	different := map[game.Position]bool{}
	for _, p := range draw(1, 1, newDeck(1, 1).owed) {
		different[p] = p.Pairs() == 1
	}
	if len(different) != 1920 {
		t.Errorf("%d positions, want 1920", len(different))
	}
}

func TestRecordsNeedTheMostKeys(t *testing.T) {
	for pairs, most := range map[int]int{2: 12, 3: 17, 4: 23, 5: 28, 6: 33, 7: 39, 8: 44} {
		if len(records(pairs)) == 0 {
			t.Errorf("no record of %d pairs", pairs)
		}
		for _, p := range records(pairs) {
			if keys := solver.MinKeys(p); keys != most {
				t.Errorf("%v needs %d keys, want %d", p, keys, most)
			}
		}
	}
}

func TestSamplesVaryWithinThePublishedProblem(t *testing.T) {
	for pairs := 2; pairs <= 8; pairs++ {
		gaps, cursors := 0, map[int]bool{}
		for _, p := range draw(pairs, 1, 300) {
			l := layoutOf(p)
			if p.Pairs() != pairs || int(slices.Max(l.pictures())) > max(pairs, publishedPairs) {
				t.Fatalf("%v is among the samples of %d pairs", p, pairs)
			}
			if cursors[int(l.cursor)] = true; l.hasGaps() {
				gaps++
			}
		}
		if len(cursors) != 16 || (gaps > 0) != (pairs < publishedPairs) {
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

func TestEveryModelIsTrippedEvenWithNoTime(t *testing.T) {
	for seed := range uint64(3) {
		owed := slices.Concat(newDeck(2, seed).opening, newDeck(3, seed).opening)
		for _, m := range mistake.All() {
			for i, model := range m.Models {
				if !slices.ContainsFunc(owed, trips(model)) {
					t.Errorf("seed %d: model %d of %s passes", seed, i, m.Name)
				}
			}
		}
	}
}
