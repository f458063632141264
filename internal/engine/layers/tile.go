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
	// A tile sets the cost of every card, so those of the empty cells last for the whole class.
	if e.Occupancy != v.tile.Occupancy {
		noCards := dp.NoCards()
		for i := range index.Matchings(min(e.Occupancy.Pairs(), tilePairs)) {
			v.costs[i] = noCards
		}
	}
	v.tile = e
	// A slot's occupancy names its class, so its cells are those of the class's distances.
	v.distances, _ = distance.Shared().For(e.Occupancy)
	pairs, inserts := e.Occupancy.Pairs(), v.ranker.inserts
	fixed, free := board.Board(0), e.Occupancy
	for i := range pairs - tilePairs {
		a, b := e.Board.Pair(i)
		fixed, free = fixed.With(i, a, b), free.Without(a, b)
	}
	costs := v.costs[:index.Matchings(free.Pairs())]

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
	store.PackAll(v.rows[e.Slot:], v.values[:len(costs)], pairs)
}

// costPair sets the costs of cards a and b at the slots of the tile where they are a pair.
// Without them, the boards there are the fixed pairs with each matching of the free cards.
func (v *solver) costPair(a, b board.Cell, slots []uint32, fixed board.Board, free board.Occupancy) {
	left := v.tile.Occupancy.Without(a, b)
	first, s := index.Shared().Class(left)
	ranks := v.ranker.ranks(v.ranksBelow[:len(slots)], fixed, free, s)
	// The rows are read in a loop of their own, so that many cache misses overlap.
	gather(v.rowsBelow[:], v.rows[first:], ranks)
	v.costCards(v.card(a, b, s, left.Pairs()), v.card(b, a, s, left.Pairs()), slots)
}

// A card says how its cost follows from the row that is left when its pair is cleared: that is the
// level at its mate's cell, plus keys.
type card struct {
	cell board.Cell
	mate store.Reader
	keys uint8
}

// card returns the card at a cell. The rows below have so many pairs, and s leads to their cells.
func (v *solver) card(cell, mate board.Cell, s board.Symmetry, pairs int) card {
	return card{cell, store.NewReader(s, mate), v.distances[mate][cell] + 2 + uint8(store.Value(0, pairs))}
}

// costCards sets the costs of a pair's cards at the given slots, from the rows below. It calls
// nothing, so that its variables stay in registers.
func (v *solver) costCards(a, b card, slots []uint32) {
	x, y := uint(a.cell)%board.Cells, uint(b.cell)%board.Cells
	for i, row := range v.rowsBelow[:len(slots)] {
		costs := &v.costs[slots[i]]
		costs[x], costs[y] = a.keys+a.mate.Level(row), b.keys+b.mate.Level(row)
	}
}
