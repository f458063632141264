// Package census counts the positions in a table by their values, and draws from them.
//
// Its counts are of real positions: each stored row stands for all the symmetric twins of
// its board. Boards that differ only in their picture numbers count once.
package census

import (
	"context"
	"iter"
	"math/bits"
	"runtime"
	"sync"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/solved"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys"
)

// Positions are counted for each group of slots, so that a draw scans just one group.
const (
	groupSlots  = 64
	blockGroups = index.BlockSlots / groupSlots
	levels      = 16
)

// A Census counts each layer of a table when it is first asked about, on all cores. It is
// safe for concurrent use. A nil *Census has no table, and gives [solved.ErrClosed].
type Census struct {
	layers []func() (*layer, error) // by number of pairs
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
	groups    [][levels]uint16 // for each group from the first slot on, its positions by their level
}

func count(rows *solved.Rows, pairs int) (*layer, error) {
	first, end := index.Layer(pairs)
	l := &layer{
		Layer:  Layer{Pairs: pairs},
		first:  index.Slot(first * index.BlockSlots),
		rows:   rows,
		groups: make([][levels]uint16, (end-first)*blockGroups),
	}
	err := sys.Parallel(context.Background(), runtime.GOMAXPROCS(0), first, end, func(_, block int) error {
		if err := rows.Decode(block); err != nil {
			return err
		}
		for e := range rows.Index.Block(block) {
			row, group, twins := rows.Peek(e.Slot), &l.groups[(e.Slot-l.first)/groupSlots], uint16(rows.Index.Twins(e))
			if row == 0 {
				return rows.Name.Missing(e.Slot)
			}
			if pairs == 0 && row != store.Pack(board.Words{}, 0) { // its levels could stand for less than 0
				return rows.Name.Damaged("the empty board has a value that is not 0")
			}
			for _, level := range row.Levels() {
				group[level%levels] += twins
			}
		}
		return nil
	})
	if err != nil {
		return nil, rows.Blame(err)
	}
	l.summarize()
	return l, nil
}

// row returns the row of a board that has been counted. Once the table is closed it solves the
// board live, so that draws go on, and stay the same.
func (l *layer) row(e index.Entry) store.Packed {
	if row := l.rows.Peek(e.Slot); row != 0 {
		return row
	}
	live, _ := dp.Solve(e.Board, e.Occupancy)
	return store.Pack(live, l.Pairs)
}

// A match is a cell of a stored row whose value is in a wanted range. It stands for the
// position with the cursor there, on each twin of the board.
type match struct {
	index.Entry
	cursor board.Cell
	keys   int
	twins  int
}

// A cellSet has a bit for each cell, like the set of those that hold a card.
type cellSet = board.Occupancy

// boards yields the canonical boards of a group, each with the cells whose value is in range.
func (l *layer) boards(group int, keys Range) iter.Seq2[index.Entry, cellSet] {
	var wanted [levels]cellSet
	for level := range wanted {
		if keys.has(store.Value(level, l.Pairs)) {
			wanted[level] = 1
		}
	}
	return func(yield func(index.Entry, cellSet) bool) {
		first := l.first + index.Slot(group*groupSlots)
		for e := range index.Shared().Range(first, first+groupSlots) {
			cells := cellSet(0)
			for cell, level := range l.row(e).Levels() {
				cells |= wanted[level%levels] << cell
			}
			if cells != 0 && !yield(e, cells) {
				return
			}
		}
	}
}

// find returns the match for the nth position of a group whose value is in range. They are in
// the order of their slots, and then of their cells.
func (l *layer) find(group int, keys Range, nth int) match {
	for e, cells := range l.boards(group, keys) {
		twins := index.Shared().Twins(e)
		if positions := twins * bits.OnesCount16(uint16(cells)); nth >= positions {
			nth -= positions
			continue
		}
		for range nth / twins {
			cells &= cells - 1
		}
		return l.match(e, cells.First(), twins)
	}
	panic("census: a group has fewer positions than were counted")
}

func (l *layer) match(e index.Entry, cursor board.Cell, twins int) match {
	return match{e, cursor, l.row(e).Value(0, cursor, l.Pairs), twins}
}

// under returns the position that a symmetry makes of m.
func (m match) under(s board.Symmetry) Draw {
	return Draw{m.Position(s, m.cursor), m.keys}
}
