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

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys/parallel"
)

// A Proof counts what was proved.
type Proof struct {
	MaxPairs  int `json:"max_pairs"`
	Boards    int `json:"boards"`
	Positions int `json:"positions"`
}

// A WrongValue is the first position whose stored value breaks the rules.
type WrongValue struct {
	Position board.Position `json:"position"`
	Stored   int            `json:"stored"`
	Expected int            `json:"expected"`
}

func (w *WrongValue) Error() string {
	return fmt.Sprintf("it has %d for %v, where the rules give %d", w.Stored, w.Position, w.Expected)
}

// Table proves every value in the table at path, on all cores. A table that fails gives
// a store.ErrDamaged, which wraps a *WrongValue if that is the cause. Calls of progress,
// from 0 to 1, do not overlap.
func Table(ctx context.Context, path string, progress func(done float64)) (Proof, error) {
	file, err := store.Read(path)
	if err != nil {
		return Proof{}, err
	}
	rows, err := file.DecodeAll(ctx)
	if err != nil {
		return Proof{}, err
	}
	var (
		mu        sync.Mutex
		done      int
		positions = make([]int, file.MaxPairs+1)
		faults    = make([]error, file.Blocks())
		proof     = Proof{MaxPairs: file.MaxPairs}
	)
	err = parallel.Each(ctx, runtime.GOMAXPROCS(0), 0, file.Blocks(), func(_, block int) error {
		part, err := proveBlock(file, rows, block)
		mu.Lock()
		defer mu.Unlock()
		faults[block] = err
		proof.Boards += part.Boards
		positions[index.Pairs(block)] += part.Positions
		done++
		progress(float64(done) / float64(file.Blocks()))
		return err
	})
	// Every block before a faulty one has run to its end, so this is the first fault of all.
	if err := cmp.Or(append(faults, err)...); err != nil {
		return Proof{}, err
	}
	for pairs, n := range positions {
		if want := index.Positions(pairs); n != want {
			return Proof{}, file.Damaged("it covers %d of the %d positions with %d pairs", n, want, pairs)
		}
		proof.Positions += n
	}
	return proof, nil
}

func proveBlock(file *store.File, rows store.Rows, block int) (part Proof, err error) {
	x, pairs := index.Shared(), index.Pairs(block)
	cursor := newCursor(0)
	for e := range x.Block(block) {
		if rows[e.Slot] == 0 {
			return part, file.Missing(e.Slot)
		}
		if cursor.cards != e.Occupancy {
			cursor = newCursor(e.Occupancy)
		}
		rules := rules{cursor: cursor}
		for i := range pairs {
			a, b := e.Board.Pair(i)
			slot, turn := x.Locate(e.Board.Without(i), e.Occupancy.Without(a, b))
			rules.mate[a], rules.cleared[a] = b, rows[slot].Value(turn.Cell(a), pairs-1)
			rules.mate[b], rules.cleared[b] = a, rows[slot].Value(turn.Cell(b), pairs-1)
		}
		var stored values
		for c := range stored {
			stored[c] = rows[e.Slot].Value(board.Cell(c), pairs)
		}
		if rules.apply(&stored) != stored {
			// A wrong value breaks its neighbours' equations too. Name the one at fault.
			right, c := rules.solve(), 0
			for right[c] == stored[c] {
				c++
			}
			return part, file.Damaged("%w", &WrongValue{e.Board.At(board.Cell(c)), stored[c], right[c]})
		}
		part.Boards++
		part.Positions += x.Twins(e) * board.Cells
	}
	holes := 0
	for _, row := range rows.Block(block) {
		if row == 0 {
			holes++
		}
	}
	if part.Boards+holes != index.BlockSlots {
		return part, file.Damaged("block %d has a row where there is no board", block)
	}
	return part, nil
}
