package check

import (
	"cmp"
	"math/rand/v2"
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check/suite"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/solver"
)

const (
	// Up to smallPairs, even a slow solution is quick, and every known mistake shows.
	smallPairs = 3
	// overtime is what a stage of small positions gets when the search's time is up.
	overtime = 2 * time.Second
)

// A stage is a sequence of positions, and the time that they get.
type stage struct {
	queue []game.Position
	draw  func() game.Position // if set, it gives more when the queue is empty

	share    float64       // of the time that is left when the stage starts
	atLeast  time.Duration // however little that is
	required int           // how many are still to be run even when its time is up
}

// plan returns the fixed tests, then every position of one pair, and then samples of each
// larger size.
func (s *search) plan() []*stage {
	if len(s.Cases) > 0 {
		return []*stage{{queue: s.Cases, required: len(s.Cases)}}
	}
	overtime := cmp.Or(s.overtime, overtime)
	var tests, samples []*stage
	for pairs := 1; pairs <= s.MaxPairs; pairs++ {
		fixed := &stage{queue: testsOf(pairs), share: 1, required: 1}
		if pairs <= smallPairs {
			fixed.atLeast = overtime
		}
		sample := &stage{draw: newSampler(s.Seed, pairs).draw, share: 1 / float64(s.MaxPairs-pairs+1)}
		if pairs == 1 {
			all := allOfOnePair() // shuffled, since there may not be time for them all
			newSampler(s.Seed, pairs).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
			sample = &stage{queue: all, share: max(sample.share, 0.5), atLeast: overtime / 2}
		}
		tests, samples = append(tests, fixed), append(samples, sample)
	}
	return append(tests, samples...)
}

// testsOf returns the fixed tests of one size. Beyond the published problem, the hardest
// positions and a fixed sample stand in.
func testsOf(pairs int) []game.Position {
	var positions []game.Position
	if pairs > suite.PublishedPairs {
		positions = suite.Hardest(pairs)
		for s, n := newSampler(0, pairs), len(testsOf(suite.PublishedPairs)); len(positions) < n; {
			positions = append(positions, s.draw())
		}
	}
	for _, test := range suite.Tests() {
		if test.Position.Pairs() == pairs {
			positions = append(positions, test.Position)
		}
	}
	return positions
}

func allOfOnePair() []game.Position {
	var all []game.Position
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

// A sampler draws positions of one size. The same seed gives the same draws.
type sampler struct {
	*rand.Rand
	pairs   int
	telling []game.Position // the hardest positions, and the fixed tests
}

func newSampler(seed uint64, pairs int) sampler {
	s := sampler{rand.New(rand.NewPCG(seed, uint64(pairs))), pairs, suite.Hardest(pairs)}
	if pairs <= suite.PublishedPairs {
		s.telling = append(s.telling, testsOf(pairs)...)
	}
	return s
}

// draw returns a random position, or now and then a telling or a hard one. It comes in any
// orientation and numbering, with gaps about one time in four if there is room for them.
func (s sampler) draw() game.Position {
	l := suite.Random(s.Rand, s.pairs)
	switch s.IntN(16) {
	case 0, 1, 2, 3:
		l = suite.LayoutOf(s.telling[s.IntN(len(s.telling))])
	case 4:
		l = s.harder(l)
	}
	highest := s.pairs
	if s.IntN(4) == 0 {
		highest = max(highest, suite.PublishedPairs)
	}
	var numbers []uint8
	for _, n := range s.Perm(highest) {
		numbers = append(numbers, uint8(n+1))
	}
	return l.Image(board.Symmetry(s.IntN(board.Symmetries))).Renumbered(numbers).Position()
}

// harder climbs from a position towards one that needs more keys.
func (s sampler) harder(best suite.Layout) suite.Layout {
	most := 0
	for range 40 {
		l, a, b := best, s.IntN(board.Cells), s.IntN(board.Cells)
		l.Cells[a], l.Cells[b] = l.Cells[b], l.Cells[a]
		if keys := solver.MinKeys(l.Position()); keys >= most {
			best, most = l, keys
		}
	}
	return best
}
