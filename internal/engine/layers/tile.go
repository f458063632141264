package layers

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
)

const (
	tilePairs = 5
	tileSlots = 9 * 7 * 5 * 3
)

// A solver solves tiles, one at a time.
type solver struct {
	rows   store.Rows
	ranker *ranker

	tile          index.Entry     // its first board
	distances     *distance.Table // of its class
	costs, values [tileSlots]board.Row
	ranksBelow    [tileSlots]uint32
	rowsBelow     [tileSlots]store.Packed
}

// solveTile fills in the rows of the tile that starts with the board e.
func (v *solver) solveTile(e index.Entry) {
	v.tile = e
	// A slot's occupancy names its class, so its cells are those of the class's distances.
	v.distances, _ = distance.Shared().For(e.Occupancy)
	pairs, inserts := e.Occupancy.Pairs(), v.ranker.inserts
	fixed, free := board.Board(0), e.Occupancy
	for i := range pairs - tilePairs {
		a, b := e.Board.Pair(i)
		fixed, free = fixed.With(i, a, b), free.Without(a, b)
	}
	costs, noCards := v.costs[:index.Matchings(free.Pairs())], dp.NoCards()
	for i := range costs {
		costs[i] = noCards
	}

	for i := range pairs - tilePairs {
		a, b := fixed.Pair(i)
		v.costPair(a, b, inserts.all[:len(costs)], fixed.Without(i), free)
	}
	for firsts := free; firsts != 0; firsts &= firsts - 1 {
		for seconds := firsts & (firsts - 1); seconds != 0; seconds &= seconds - 1 {
			a, b := firsts.First(), seconds.First()
			v.costPair(a, b, inserts.of(free, a, b), fixed, free.Without(a, b))
		}
	}

	dp.Spread(v.values[:], costs, v.distances)
	for i := range costs {
		v.rows[int(e.Slot)+i] = store.Pack(v.values[i].Words(), pairs)
	}
}

// costPair sets the costs of cards a and b at the slots of the tile where they are a pair.
// Without them, the boards there are the fixed pairs with each matching of the free cards.
func (v *solver) costPair(a, b board.Cell, slots []uint32, fixed board.Board, free board.Occupancy) {
	left := v.tile.Occupancy.Without(a, b)
	first, s := index.Shared().Class(left)
	ranks := v.ranksBelow[:len(slots)]
	v.ranker.ranks(ranks, fixed, free, s)
	// The rows are read in a loop of their own, so that many cache misses overlap.
	rows := v.rows[first:]
	for i, rank := range ranks {
		v.rowsBelow[i] = rows[rank]
	}
	v.costCard(a, b, s, left.Pairs(), slots)
	v.costCard(b, a, s, left.Pairs(), slots)
}

// costCard sets the cost of a card. The rows below have so many pairs, and s leads to their cells.
func (v *solver) costCard(card, mate board.Cell, s board.Symmetry, pairs int, slots []uint32) {
	levels, shift := store.Corner(s, mate)
	keys := v.distances[mate][card] + 2 + uint8(store.Value(0, pairs))
	card, shift = card%board.Cells, shift%32 // so that the loop checks neither
	for i, row := range v.rowsBelow[:len(slots)] {
		v.costs[slots[i]][card] = keys + levels[uint8(row>>shift)]
	}
}
