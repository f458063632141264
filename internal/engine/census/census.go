// Package census counts the positions in a table by their values, and draws from them.
//
// Its counts are of real positions: each stored row stands for all the symmetric twins of
// its board. Boards that differ only in their picture numbers count once.
package census

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/solved"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys"
)

// A Census counts each layer of a table when it is first asked about, on all cores. It is
// safe for concurrent use. A nil *Census has no table, and gives [solved.ErrClosed].
type Census struct {
	layers []func() (*layer, error) // by number of pairs

	// Making a Sampler takes as long as a thousand draws, and a program that deals one position
	// at a time asks for the same one again.
	last atomic.Pointer[Sampler]
}

// New returns the Census of a table's rows.
func New(rows *solved.Rows) *Census {
	c := new(Census)
	for pairs := range rows.MaxPairs + 1 {
		c.layers = append(c.layers, sync.OnceValues(func() (*layer, error) { return count(rows, pairs) }))
	}
	return c
}

// A layer is the rows of the boards with one number of pairs, and their counts.
type layer struct {
	Layer
	histogram []int // positions, by their value
	first     index.Slot
	rows      *solved.Rows
	groups    []group // from the first slot on
}

func count(rows *solved.Rows, pairs int) (*layer, error) {
	first, end := index.Layer(pairs)
	l := &layer{
		Layer:  Layer{Pairs: pairs},
		first:  index.Slot(first * index.BlockSlots),
		rows:   rows,
		groups: make([]group, (end-first)*blockGroups),
	}
	tally := newTally()
	err := sys.Parallel(context.Background(), runtime.GOMAXPROCS(0), first, end, func(_, block int) error {
		if err := rows.Decode(block); err != nil {
			return err
		}
		if err := l.countBlock(block, tally); err != nil {
			return err
		}
		if pairs == 0 && rows.Peek(0) != store.Pack(board.Words{}, 0) { // its levels could stand for less than 0
			return rows.Name.Damaged("the empty board has a value that is not 0")
		}
		return nil
	})
	if err != nil {
		return nil, rows.Blame(err)
	}
	l.summarize()
	return l, nil
}

// A match is a cell of a stored row whose value is in a wanted range. It stands for the
// position with the cursor there, on each twin of the board.
type match struct {
	index.Entry
	cursor board.Cell
	keys   int
	twins  int
}

// under returns the position that a symmetry makes of m.
func (m match) under(s board.Symmetry) Draw {
	return Draw{m.Position(s, m.cursor), m.keys}
}
