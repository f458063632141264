// Package verify proves a table right from the rules.
//
// The empty board needs 0 keys, and any other position 1 more than its best successor
// over the nine keys. Only the true values satisfy all those equations: following best
// successors lowers the value by 1 with each key, so the board is clear after that many;
// and no key lowers it by more, so no play is shorter.
//
// The proof shares the index and the decoder with the generator. It has its own cursor
// rules and its own search, and uses no distance table or solving kernel.
package verify

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys"
)

// A Proof counts what was proved.
type Proof struct {
	MaxPairs  int `json:"max_pairs"`
	Boards    int `json:"boards"`
	Positions int `json:"positions"`
}

// A WrongValue is the first position whose stored value breaks the rules.
type WrongValue struct {
	Position game.Position `json:"position"`
	Stored   int           `json:"stored"`
	Expected int           `json:"expected"`
}

func (w *WrongValue) Error() string {
	return fmt.Sprintf("it has %d for %v, where the rules give %d", w.Stored, w.Position, w.Expected)
}

// Rows gives the row at any slot of a table.
type Rows func(index.Slot) store.Packed

// Table proves every value in a table of up to maxPairs, on all
// cores. A table that fails gives a store.ErrDamaged, which wraps a *WrongValue if that is
// the cause. Calls of progress, from 0 to 1, do not overlap.
func Table(ctx context.Context, name store.Name, maxPairs int, rows Rows, progress func(done float64)) (Proof, error) {
	_, blocks := index.Layer(maxPairs)
	var (
		mu        sync.Mutex
		done      int
		proof     = Proof{MaxPairs: maxPairs}
		positions = make([]int, maxPairs+1)
		errs      = make([]error, blocks)
	)
	err := sys.Parallel(ctx, runtime.GOMAXPROCS(0), 0, blocks, func(_, block int) error {
		proved, err := proveBlock(name, rows, block)
		mu.Lock()
		defer mu.Unlock()
		errs[block] = err
		proof.Boards += proved.Boards
		positions[index.Pairs(block)] += proved.Positions
		done++
		progress(float64(done) / float64(blocks))
		return err
	})
	// Every block before one that fails has run to its end, so this is the first error of all.
	if err := cmp.Or(append(errs, err)...); err != nil {
		return Proof{}, err
	}
	for pairs, n := range positions {
		if want := index.Positions(pairs); n != want {
			return Proof{}, name.Damaged("it covers %d of the %d positions with %d pairs", n, want, pairs)
		}
		proof.Positions += n
	}
	return proof, nil
}

func proveBlock(name store.Name, rows Rows, block int) (proved Proof, err error) {
	x, pairs := index.Shared(), index.Pairs(block)
	cursor := newCursor(0)
	for e := range x.Block(block) {
		row := rows(e.Slot)
		if row == 0 {
			return proved, name.Missing(e.Slot)
		}
		if cursor.cards != e.Occupancy {
			cursor = newCursor(e.Occupancy)
		}
		rules := rules{cursor: cursor}
		for i := range pairs {
			a, b := e.Board.Pair(i)
			at := x.Locate(e.Board.Without(i), e.Occupancy.Without(a, b))
			smaller := rows(at.Slot())
			rules.mate[a], rules.cleared[a] = b, smaller.Value(at.Symmetry(), a, pairs-1)
			rules.mate[b], rules.cleared[b] = a, smaller.Value(at.Symmetry(), b, pairs-1)
		}
		var stored values
		for c := range stored {
			stored[c] = row.Value(0, board.Cell(c), pairs)
		}
		if rules.apply(&stored) != stored {
			// A wrong value breaks its neighbours' equations too. Name the wrong one.
			right, c := rules.solve(), 0
			for right[c] == stored[c] {
				c++
			}
			return proved, name.Damaged("%w", &WrongValue{e.Position(0, board.Cell(c)), stored[c], right[c]})
		}
		proved.Boards++
		proved.Positions += x.Twins(e) * board.Cells
	}
	holes := 0
	for i := range index.BlockSlots {
		if rows(index.Slot(block*index.BlockSlots+i)) == 0 {
			holes++
		}
	}
	if proved.Boards+holes != index.BlockSlots {
		return proved, name.Damaged("block %d has a row where there is no board", block)
	}
	return proved, nil
}
