// Package dp holds the recurrence that solves the game.
//
// With every card face down, a best play never turns two cards that do not match: it
// could leave out both Enters, and the cursor would move just the same, since a card
// stops Ctrl+arrow whichever way it faces. So a best play is an order of the pairs, and
// an order within each. Between two Enters the occupancy does not change, and the
// cursor takes a shortest way, whose length d the distance package knows. Hence
//
//	V(board, cursor) = min over cards a, with mate b, of
//	                   d(cursor, a) + 1 + d(a, b) + 1 + V(board without a and b, b)
//
// All but the first term are the same for every cursor. Call them the cost of card a.
// A board's whole row is then the least, cell by cell, of "the distances to a, plus the
// cost of a": a broadcast, an add and a minimum on 16 bytes for each card.
//
// [Solve] runs that over the 2^n subsets of one board's pairs, with the smaller subsets
// as its memo. Distances are kept only for classes, so it works out each subset's row in
// the cells of its class, and follows the cards there by a symmetry. The generator's memo
// is the layer below, so it works out the costs itself and calls [Spread].
package dp

import (
	"math/bits"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
	"example.com/cardmatch/internal/sys"
)

// noCard is the cost of an empty cell: more than any value, with room to add a distance.
const noCard = 100

// NoCards returns the costs of a board before any card is counted.
func NoCards() (costs board.Row) {
	costs.Set(unreached())
	return costs
}

// Solve is the [Source] that works a board's row out, in the board's own cells.
func Solve(b board.Board, o board.Occupancy) (board.Words, board.Symmetry) {
	var row board.Row
	pairs := o.Pairs()
	var occupancies subsets
	occupancies.fill(b, pairs)
	if sys.Vector {
		solveVector(&row, b, pairs, &occupancies, distance.Shared())
	} else {
		solvePortable(&row, b, pairs, &occupancies, distance.Shared())
	}
	return row.Words(), 0
}

// subsets holds the occupancy of each subset of a board's pairs, four to a word. Each is
// halved, as [distance.Tables] takes it.
type subsets [1 << board.MaxPairs / 4]uint64

func (s *subsets) fill(b board.Board, pairs int) {
	pair := func(i int) uint64 {
		x, y := b.Pair(i)
		return (1<<x ^ 1<<y) / 2
	}
	s[0] = pair(0)*0x0001_0000_0001_0000 | pair(1)*0x0001_0001_0000_0000
	for i, size := 2, 1; i < pairs; i, size = i+1, 2*size {
		added := pair(i) * 0x0001_0001_0001_0001
		for j, four := range s[:size] {
			s[size+j] = four | added
		}
	}
}

func (s *subsets) occupancy(subset uint8) board.Occupancy {
	return 2 * board.Occupancy(s[subset/4]>>(subset%4*16))
}

func solvePortable(row *board.Row, b board.Board, pairs int, occupancies *subsets, tables *distance.Tables) {
	var memo [1 << board.MaxPairs]board.Row
	var symmetries [len(memo)]board.Symmetry // by which each row of the memo is seen
	var images [board.Symmetries][board.MaxPairs][2]board.Cell
	for i := range pairs {
		x, y := b.Pair(i)
		for s := range board.Symmetry(board.Symmetries) {
			images[s][i] = [2]board.Cell{s.Cell(x), s.Cell(y)}
		}
	}
	for subset := 1; subset < 1<<pairs; subset++ {
		d, s := tables.For(occupancies.occupancy(uint8(subset)))
		best, cells := unreached(), &images[s]
		for rest := uint64(subset); rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest) & 7
			smaller := uint8(subset) ^ 1<<i
			after, ends := &memo[smaller], &images[symmetries[smaller]&7][i]
			x, y := cells[i][0]&15, cells[i][1]&15
			costX, costY := d[y][x]+2+after[ends[1]&15], d[x][y]+2+after[ends[0]&15]
			best.Low = lower(lower(best.Low, d[x][:8], costX), d[y][:8], costY)
			best.High = lower(lower(best.High, d[x][8:], costX), d[y][8:], costY)
		}
		memo[subset].Set(best)
		symmetries[subset] = s
	}
	all := 1<<pairs - 1
	for c := range row {
		row[c] = memo[all][symmetries[all].Cell(board.Cell(c))]
	}
}

// Spread turns the costs of the cells of each board into its row. The boards all have the
// distances d.
func Spread(rows, costs []board.Row, d *distance.Table) {
	if sys.Vector {
		spreadVector(rows[:len(costs)], costs, d)
	} else {
		spreadPortable(rows, costs, d)
	}
}

func spreadPortable(rows, costs []board.Row, d *distance.Table) {
	for i := range costs {
		best := unreached()
		for c, cost := range &costs[i] {
			if cost != noCard {
				best.Low, best.High = lower(best.Low, d[c][:8], cost), lower(best.High, d[c][8:], cost)
			}
		}
		rows[i].Set(best)
	}
}
