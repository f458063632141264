// Package layers solves the whole game, layer by layer from the empty board up.
package layers

import (
	"context"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys/parallel"
)

// Solve fills rows, which must be zero and end with a whole layer, on so many workers. If
// solved is not nil, a worker calls it once for each block, as soon as its rows are final.
// An error from it, or a ctx that is done, ends the work.
func Solve(ctx context.Context, rows store.Rows, workers int, solved func(worker, block int) error) error {
	for pairs := range index.Pairs(len(rows)/index.BlockSlots-1) + 1 {
		first, end := index.Layer(pairs)
		err := parallel.Each(ctx, workers, first, end, func(worker, block int) error {
			solveBlock(rows, block)
			if solved == nil {
				return nil
			}
			return solved(worker, block)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// solveBlock fills in the rows of a block from those of the layer below.
func solveBlock(rows store.Rows, block int) {
	x, pairs := index.Shared(), index.Pairs(block)
	if pairs == 0 {
		rows[0] = store.Pack(&board.Row{}, 0)
		return
	}
	for e := range x.Block(block) {
		d, costs := distance.For(e.Occupancy), dp.NoCards()
		for i := range pairs {
			a, b := e.Board.Pair(i)
			slot, turn := x.Locate(e.Board.Without(i), e.Occupancy.Without(a, b))
			after := rows[slot]
			costs[a] = d[b][a] + 2 + uint8(after.Value(turn.Cell(b), pairs-1))
			costs[b] = d[a][b] + 2 + uint8(after.Value(turn.Cell(a), pairs-1))
		}
		var values board.Row
		dp.Spread(&values, d, &costs)
		rows[e.Slot] = store.Pack(&values, pairs)
	}
}
