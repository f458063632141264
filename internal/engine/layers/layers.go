// Package layers solves the whole game, layer by layer from the empty board up.
//
// Clearing a pair leads to the layer below, which is the memo of the recurrence (package
// dp). A board of n pairs needs n of its rows: tens of millions in all. To locate each of those
// boards by itself would take most of the time. But boards in neighbouring slots have
// nearly the same pairs, and are located together.
//
// The unit of work is a tile: the 945 slots of a class whose boards share all but their
// last five pairs. The shared pairs are fixed, and the other ten cards are free. Take any
// two cards that are a pair somewhere in the tile. The boards that are left when they are
// cleared all have one occupancy, so one symmetry takes them all to one class, and their
// ranks there come from a few passes over small tables (ranks.go). That gives the two
// cards' costs on every board that has the pair. When all pairs are done, each
// slot's costs are spread into its row. A tile's costs fit in the nearest cache, and each
// layer from 5 pairs on has over a thousand tiles to share among the workers.
//
// That one symmetry need not lead to the canonical board. So every slot is solved, holes
// too, and a layer's holes are emptied only when the layer above is done with it. In the
// top layer, tiles of nothing but holes are skipped.
package layers

import (
	"context"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys"
)

// Solve fills rows, which must be zero and end with a whole layer, on so many workers. If
// solved is not nil, a worker calls it once for each block, when its rows are final and Solve
// has no more use for them. An error from it, or a ctx that is done, ends the work.
func Solve(ctx context.Context, rows store.Rows, workers int, solved func(worker, block int) error) error {
	x, maxPairs := index.Shared(), index.Pairs(len(rows)/index.BlockSlots-1)
	inserts := newInserts(max(maxPairs-1, tilePairs))
	solvers := make([]*solver, min(workers, len(rows)/tileSlots))
	report := progressOf(ctx)

	solve := func(pairs int) error {
		block, _ := index.Layer(pairs)
		size := index.Matchings(min(pairs, tilePairs))
		tiles := len(x.Classes(pairs)) * index.Matchings(pairs) / size
		return sys.Parallel(ctx, len(solvers), 0, tiles, func(worker, tile int) error {
			if solvers[worker] == nil {
				solvers[worker] = &solver{rows: rows, ranker: newRanker(inserts)}
			}
			first := index.Slot(block*index.BlockSlots + tile*size)
			report(float64(first) / float64(len(rows)))
			if pairs < maxPairs || x.HasBoard(first, first+index.Slot(size)) {
				solvers[worker].solveTile(x.At(first))
			}
			return nil
		})
	}
	finish := func(pairs int) error {
		first, end := index.Layer(pairs)
		return sys.Parallel(ctx, workers, first, end, func(worker, block int) error {
			for run := range x.Exceptions(block) {
				if run.Twins == 0 {
					clear(rows[run.First:run.End])
				}
			}
			if solved == nil {
				return nil
			}
			return solved(worker, block)
		})
	}

	rows[0] = store.Pack(board.Words{}, 0)
	for pairs := 1; pairs <= maxPairs; pairs++ {
		if err := solve(pairs); err != nil {
			return err
		}
		if err := finish(pairs - 1); err != nil {
			return err
		}
	}
	return finish(maxPairs)
}
