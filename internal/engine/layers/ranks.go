package layers

import (
	"math/bits"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
)

// inserts says what adding a pair does to the rank of a matching. That depends only on the
// order of the cards, not on their cells, so it serves every occupancy.
type inserts struct {
	// tables[n][i][j][r] is the rank, among the matchings of 2n cards, of the one that pairs
	// card i with card j, and the others as their own matching of rank r does.
	tables [board.MaxPairs][board.Cells][board.Cells][]uint32
	all    [tileSlots]uint32 // the numbers from 0
}

func newInserts(maxPairs int) *inserts {
	t := new(inserts)
	for r := range t.all {
		t.all[r] = uint32(r)
	}
	for n := 1; n <= maxPairs; n++ {
		for j := range 2 * n {
			for i := range j {
				ranks := t.build(n, i, j)
				t.tables[n][i][j], t.tables[n][j][i] = ranks, ranks
			}
		}
	}
	return t
}

// build returns tables[n][i][j], for i < j, given the tables for n-1.
func (t *inserts) build(n, i, j int) []uint32 {
	// The first digit of a rank is the mate of card 0, and this is its weight.
	weight := index.Matchings(n - 1)
	ranks := make([]uint32, 0, weight)
	if i == 0 {
		for r := range weight {
			ranks = append(ranks, uint32((j-1)*weight+r))
		}
		return ranks
	}
	for mate := 1; mate < 2*n; mate++ {
		if mate != i && mate != j {
			rest := board.Occupancy(1<<(2*n)-1).Without(0, board.Cell(mate))
			for _, r := range t.of(rest, board.Cell(i), board.Cell(j)) {
				ranks = append(ranks, uint32((mate-1)*weight)+r)
			}
		}
	}
	return ranks
}

// of returns the ranks of the matchings of cards that pair a with b, in rising order.
func (t *inserts) of(cards board.Occupancy, a, b board.Cell) []uint32 {
	return t.tables[cards.Pairs()][before(cards, a)][before(cards, b)]
}

// before counts the cards that come before c.
func before(cards board.Occupancy, c board.Cell) int {
	return bits.OnesCount16(uint16(cards & (1<<c - 1)))
}

// A ranker ranks many boards at once, as a symmetry shows them. It is for one goroutine.
type ranker struct {
	inserts *inserts
	// known holds the ranks for a few free cards and no fixed pair. They depend only on the
	// order into which the symmetry puts those cards, which is the key: a nibble for each.
	known map[uint32][]uint32
}

// knownPairs is the most pairs whose ranks are kept: 105 numbers for each order.
const knownPairs = 4

func newRanker(t *inserts) *ranker {
	return &ranker{inserts: t, known: map[uint32][]uint32{0: {0}}}
}

// ranks returns, at each r, the rank of what s makes of a board: the fixed pairs, with the matching
// of rank r of the free cards. The result is in room, unless it is a list that is kept.
func (k *ranker) ranks(room []uint32, fixed board.Board, free board.Occupancy, s board.Symmetry) []uint32 {
	if free.Pairs() > knownPairs {
		k.split(room, fixed, free, s)
		return room
	}
	cards, order := s.Occupancy(free), uint32(0)
	for rest := free; rest != 0; rest &= rest - 1 {
		order = order<<4 | uint32(1+before(cards, s.Cell(rest.First())))
	}
	ranks, ok := k.known[order]
	if !ok {
		ranks = make([]uint32, len(room))
		k.split(ranks, 0, free, s)
		k.known[order] = ranks
	}
	for ; fixed != 0; fixed, ranks = fixed.Rest(), room {
		a, b := fixed.Pair(0)
		a, b = s.Cell(a), s.Cell(b)
		cards |= 1<<a | 1<<b
		gather(room, k.inserts.of(cards, a, b), ranks)
	}
	return ranks
}

// split does the work of ranks by fixing the first free card to each mate in turn.
func (k *ranker) split(out []uint32, fixed board.Board, free board.Occupancy, s board.Symmetry) {
	a, run := free.First(), index.Matchings(free.Pairs()-1)
	for mates := free & (free - 1); mates != 0; mates, out = mates&(mates-1), out[run:] {
		b := mates.First()
		k.ranks(out[:run], fixed.Push(a, b), free.Without(a, b), s)
	}
}

// gather sets dst[i] to src[at[i]]. Inlined into a larger function, it would lose its registers.
//
//go:noinline
func gather[T ~uint32](dst, src []T, at []uint32) {
	dst = dst[:len(at)]
	for i, j := range at {
		dst[i] = src[j]
	}
}
