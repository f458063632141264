// Package census counts the positions in a table by their values, and draws from them.
//
// Its counts are of real positions: each stored row stands for all the symmetric twins of
// its board. Boards that differ only in their picture numbers count once.
package census

import (
	"context"
	"errors"
	"iter"
	"math/bits"
	"runtime"
	"sync"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys/parallel"
)

// Positions are counted for each group of slots, so that a draw scans just one group.
const (
	groupSlots  = 64
	blockGroups = index.BlockSlots / groupSlots
	nibbles     = 16
)

// ErrNoTable is the error of a question about all of a table that holds nothing.
var ErrNoTable = errors.New("the table is closed, or was never opened")

// A Census counts each layer of a table when it is first asked about, on all cores. It is
// safe for concurrent use. A nil *Census has no table.
type Census struct {
	layers []func() (*layer, error) // by number of pairs
}

// New returns the Census of a table whose blocks come from decode.
func New(name store.Name, maxPairs int, decode func(block int) (*store.Block, error)) *Census {
	c := new(Census)
	for pairs := range maxPairs + 1 {
		c.layers = append(c.layers, sync.OnceValues(func() (*layer, error) { return count(name, pairs, decode) }))
	}
	return c
}

// A layer is the rows of the boards with one number of pairs, and their counts.
type layer struct {
	Layer
	histogram []int // positions, by their value
	first     index.Slot
	blocks    store.Blocks      // only those of this layer are set
	groups    [][nibbles]uint16 // for each group from the first slot on, its positions by their nibble
}

func count(name store.Name, pairs int, decode func(block int) (*store.Block, error)) (*layer, error) {
	first, end := index.Layer(pairs)
	l := &layer{
		Layer:  Layer{Pairs: pairs},
		first:  index.Slot(first * index.BlockSlots),
		blocks: make(store.Blocks, end),
		groups: make([][nibbles]uint16, (end-first)*blockGroups),
	}
	x := index.Shared()
	err := parallel.Each(context.Background(), runtime.GOMAXPROCS(0), first, end, func(_, block int) error {
		rows, err := decode(block)
		if err != nil {
			return err
		}
		l.blocks[block] = rows
		for e := range x.Block(block) {
			row, group, twins := rows[e.Slot.Offset()], &l.groups[(e.Slot-l.first)/groupSlots], uint16(x.Twins(e))
			for cell := range board.Cell(board.Cells) {
				group[row.Nibble(cell)] += twins
			}
			if group[0] != 0 {
				return name.Missing(e.Slot)
			}
			if pairs == 0 && row != store.Pack(&board.Row{}, 0) { // its nibbles could stand for less than 0
				return name.Damaged("the empty board has a value that is not 0")
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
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

// A cellSet has a bit for each cell, like the set of those that hold a card.
type cellSet = board.Occupancy

// boards yields the canonical boards of a group, each with the cells whose value is in range.
func (l *layer) boards(group int, keys Range) iter.Seq2[index.Entry, cellSet] {
	var wanted [nibbles]cellSet
	for nibble := range wanted {
		if keys.has(store.Value(nibble, l.Pairs)) {
			wanted[nibble] = 1
		}
	}
	return func(yield func(index.Entry, cellSet) bool) {
		first := l.first + index.Slot(group*groupSlots)
		for e := range index.Shared().Range(first, first+groupSlots) {
			row, cells := l.blocks.Row(e.Slot), cellSet(0)
			for cell := range board.Cell(board.Cells) {
				cells |= wanted[row.Nibble(cell)] << cell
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
	return match{e, cursor, l.blocks.Row(e.Slot).Value(cursor, l.Pairs), twins}
}

// under returns the position that a symmetry makes of m.
func (m match) under(s board.Symmetry) Draw {
	return Draw{game.Position(s.Board(m.Board).At(s.Cell(m.cursor))), m.keys}
}
