package timing

import (
	"math/rand/v2"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/testaid"
)

// queryCount is the length of every workload: far more than the caches hold.
const queryCount = 500_000

// A workload is a set of positions to time.
type workload struct {
	pairs int             // on the largest board
	mixed bool            // whether it has smaller boards too
	given []game.Position // nil for random ones
	count int             // of the positions that given stands for
}

// queries deals the workload, or repeats the given positions until there are enough.
func (w workload) queries(seed uint64) []Query {
	queries := make([]Query, queryCount)
	if w.given == nil {
		for i, r := range testaid.Deal(seed, w.pairs, queryCount) {
			queries[i].Raw = r
		}
		return queries
	}
	for i := range queries {
		queries[i] = NewQuery(w.given[i%len(w.given)])
	}
	return queries
}

// A Sample stands for any number of positions. It keeps as many as a workload holds,
// chosen evenly and in random order, so that any stretch of them is typical of all.
type Sample struct {
	random *rand.Rand
	kept   []game.Position
	counts [board.MaxPairs + 1]int // of all that were added, by their pairs
	total  int
}

// NewSample returns an empty Sample.
func NewSample(seed uint64) *Sample { return &Sample{random: rand.New(rand.NewPCG(seed, 0))} }

// Len counts the positions that were added.
func (s *Sample) Len() int { return s.total }

// Add offers p to the sample. This is a Fisher-Yates shuffle that drops whatever lands
// past the end of kept.
func (s *Sample) Add(p game.Position) {
	s.counts[p.Pairs()]++
	s.total++
	at := s.random.IntN(s.total)
	if len(s.kept) < queryCount {
		s.kept = append(s.kept, p)
		s.kept[s.total-1] = s.kept[at]
	}
	if at < len(s.kept) {
		s.kept[at] = p
	}
}

// workloads returns one for each number of pairs, and a last one that has every position.
// With boards of one size, those are the same.
func (s *Sample) workloads() (loads []workload) {
	var byPairs [board.MaxPairs + 1][]game.Position
	for _, p := range s.kept {
		byPairs[p.Pairs()] = append(byPairs[p.Pairs()], p)
	}
	for pairs, given := range byPairs {
		if given != nil {
			loads = append(loads, workload{pairs: pairs, given: given, count: s.counts[pairs]})
		}
	}
	if last := loads[len(loads)-1]; len(loads) > 1 {
		loads = append(loads, workload{pairs: last.pairs, mixed: true, given: s.kept, count: s.total})
	}
	return loads
}
