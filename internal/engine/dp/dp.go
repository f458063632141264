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
// as its memo. The generator's memo is the layer below, so it works out the costs
// itself and calls [Spread].
package dp

import (
	"math/bits"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
	"example.com/cardmatch/internal/sys/cpu"
)

// noCard is the cost of an empty cell: more than any value, with room to add a distance.
const noCard = 100

// NoCards returns the costs of a board before any card is counted.
func NoCards() (costs board.Row) {
	unreached().store(&costs)
	return costs
}

// subsets holds the occupancy of each subset of a board's pairs.
type subsets = [1 << board.MaxPairs]board.Occupancy

// Value returns the fewest keys from p.
func Value(p board.Position) int {
	row := Solve(p)
	if _, up := p.FaceUp(); up {
		return FaceUp(p, row, Solve)
	}
	return int(row[p.Cursor()])
}

// Solve returns the row of p's board.
func Solve(p board.Position) (row board.Row) {
	var occupancies subsets
	pairs := p.Occupancy().Pairs()
	tables := distance.ForSubsets(p.Board(), pairs, &occupancies)
	if cpu.Vector {
		solveVector(&row, p.Board(), pairs, &occupancies, tables)
	} else {
		solvePortable(&row, p.Board(), pairs, &occupancies, tables)
	}
	return row
}

// Spread sets row to a board's values, given its distances and the cost of each cell.
func Spread(row *board.Row, d *distance.Table, costs *board.Row) {
	if cpu.Vector {
		spreadVector(row, d, costs)
	} else {
		spreadPortable(row, d, costs)
	}
}

func solvePortable(row *board.Row, b board.Board, pairs int, occupancies *subsets, tables *distance.Cache) {
	var memo [1 << board.MaxPairs]board.Row
	for s := 1; s < 1<<pairs; s++ {
		d := &tables[occupancies[s]/2]
		best := unreached()
		for rest := s; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros(uint(rest))
			x, y := b.Pair(i)
			after := &memo[uint8(s&^(1<<i))]
			best = best.through(&d[x], d[y][x]+2+after[y])
			best = best.through(&d[y], d[x][y]+2+after[x])
		}
		best.store(&memo[s])
	}
	*row = memo[1<<pairs-1]
}

func spreadPortable(row *board.Row, d *distance.Table, costs *board.Row) {
	best := unreached()
	for c, cost := range costs {
		if cost != noCard {
			best = best.through(&d[c], cost)
		}
	}
	best.store(row)
}
