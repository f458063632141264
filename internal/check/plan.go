package check

import (
	"math/rand/v2"
	"slices"
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/internal/engine/board"
)

// Up to smallPairs, even a slow solution is quick, and every known mistake shows.
const smallPairs = 3

// A stage is a sequence of positions, and the time that they get.
type stage struct {
	queue []game.Position
	draw  func() game.Position // if set, it gives more when the queue is empty
	share float64              // of the time that is left when it starts; with none, it runs to its end
}

// plan lays out the fixed tests and the hardest of any larger size, which take what time
// they need. Then come every position of one pair, and samples of each larger size.
func (s *search) plan() {
	if len(s.Cases) > 0 {
		s.tests, s.stages = len(s.Cases), []*stage{{queue: slices.Clone(s.Cases)}}
		return
	}
	tests, beyond, all := testsOf(1, s.MaxPairs), &stage{}, allOfOnePair()
	rand.New(rand.NewPCG(s.Seed, 1)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] }) // time may run out among them
	s.tests, s.stages = len(tests), []*stage{{queue: tests}, beyond, {queue: all, share: 1 / float64(min(s.MaxPairs, 2))}}
	for pairs := 2; pairs <= s.MaxPairs; pairs++ {
		s.stages = append(s.stages, &stage{draw: sampler(s.Seed, pairs), share: 1 / float64(s.MaxPairs-pairs+1)})
		if pairs > suite.PublishedPairs {
			beyond.queue = append(beyond.queue, suite.Hardest(pairs)...)
		}
	}
}

// deadline returns when a stage that starts now must end. The first with a share starts the clock.
func (s *search) deadline(stage *stage) time.Time {
	if stage.share == 0 {
		return time.Time{}
	}
	if s.begun.IsZero() {
		s.begun = time.Now()
	}
	return time.Now().Add(time.Duration(stage.share * float64(s.Time-time.Since(s.begun))))
}

// refill readies a stage's queue for a round, and reports whether it holds anything.
func (s *search) refill(stage *stage) bool {
	for stage.draw != nil && len(stage.queue) < 16*maxBatch {
		stage.queue = append(stage.queue, stage.draw())
	}
	switch {
	case s.gapless && len(s.Cases) > 0: // a user's own cases are never changed
		stage.queue = slices.DeleteFunc(stage.queue, hasGaps)
	case s.gapless:
		for i, p := range stage.queue {
			stage.queue[i] = suite.LayoutOf(p).Gapless().Position()
		}
	}
	return len(stage.queue) > 0
}

// testsOf returns the fixed tests that have from least to most pairs.
func testsOf(least, most int) (positions []game.Position) {
	for _, test := range suite.Tests() {
		if pairs := test.Position.Pairs(); least <= pairs && pairs <= most {
			positions = append(positions, test.Position)
		}
	}
	return positions
}

func allOfOnePair() (all []game.Position) {
	for a := range board.Cell(board.Cells) {
		for b := a + 1; b < board.Cells; b++ {
			for cursor := range board.Cell(board.Cells) {
				l := suite.Layout{Cursor: cursor}
				l.Cells[a], l.Cells[b] = 1, 1
				all = append(all, l.Position())
			}
		}
	}
	return all
}

// sampler returns a function that draws positions of one size: most at random, and some
// from the hardest and the fixed tests. They come in any orientation and numbering, with
// gaps about one time in four if there is room for them. The same seed gives the same draws.
func sampler(seed uint64, pairs int) func() game.Position {
	random := rand.New(rand.NewPCG(seed, uint64(pairs)))
	telling := append(suite.Hardest(pairs), testsOf(pairs, pairs)...)
	return func() game.Position {
		l, highest := suite.Random(random, pairs), pairs
		if random.IntN(4) == 0 {
			l = suite.LayoutOf(telling[random.IntN(len(telling))])
		}
		if random.IntN(4) == 0 {
			highest = max(highest, suite.PublishedPairs)
		}
		var numbers []uint8
		for _, n := range random.Perm(highest) {
			numbers = append(numbers, uint8(n+1))
		}
		return l.Image(board.Symmetry(random.IntN(board.Symmetries))).Renumbered(numbers).Position()
	}
}
