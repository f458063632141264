// Package distance knows how many keys take the cursor from one cell to another.
//
// That depends only on the occupancy, and a symmetry keeps it. So there is a table for
// each class of occupancies. All of them take 1.1 MB, which stays in the processor's
// cache; a table for each occupancy would take 8.
package distance

import (
	"encoding/binary"
	"math"
	"sync"
	"sync/atomic"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
)

// A Table holds the fewest keys between cells, as table[to][from]. Ctrl+arrow makes the
// two directions differ.
type Table [board.Cells][board.Cells]uint8

// Tables holds the distances of every occupancy. It is safe for concurrent use.
// The vector kernels read its fields.
type Tables struct {
	Classes [index.Classes]Table
	// Views has, at occupancy/2, 8 times the number of the occupancy's class, plus the
	// least symmetry that takes it there. For the occupancy that names the class, that is 0.
	Views [1 << (board.Cells - 1)]uint16
	// Images holds where each symmetry takes each cell.
	Images [board.Symmetries][board.Cells]board.Cell

	// For a cell and the cards in its column, or in its grid row, the part of its [Moves] that
	// stays in that line.
	inColumn, inRow [board.Cells][16]Moves

	near atomic.Pointer[[index.Classes]Near] // nil until portable code asks
}

// Moves holds the cell to which each of the eight moving keys leads, a nibble for each.
type Moves uint32

// To returns where a key leads, which is numbered as a game.Key is.
func (m Moves) To(key uint) board.Cell { return board.Cell(m >> (4 * key % 32) & 15) }

// Moves returns where the moving keys take the cursor from c.
func (t *Tables) Moves(o board.Occupancy, c board.Cell) Moves {
	// The product gathers bits 0, 4, 8 and 12 into the top nibble.
	column, row := o>>(c%4)&0x1111*0x1248>>12, o>>(c&12)&15
	return t.inColumn[c%board.Cells][column] | t.inRow[c%board.Cells][row]
}

func (t *Tables) listMoves() {
	along := func(c board.Cell, d board.Direction, o board.Occupancy) Moves {
		return (Moves(c.Step(d)) | Moves(c.Jump(d, o))<<(4*board.Directions)) << (4 * d)
	}
	for c := range board.Cell(board.Cells) {
		for cards := range board.Occupancy(16) {
			row := cards << (c & 12)
			column := board.Transposition.Occupancy(cards) << (c % 4)
			t.inColumn[c][cards] = along(c, board.Up, column) | along(c, board.Down, column)
			t.inRow[c][cards] = along(c, board.Left, row) | along(c, board.Right, row)
		}
	}
}

// For returns the table of o's class, and the symmetry that takes the cells of o to its cells.
func (t *Tables) For(o board.Occupancy) (*Table, board.Symmetry) {
	view := t.Views[o/2]
	return &t.Classes[view/board.Symmetries], board.Symmetry(view % board.Symmetries)
}

var (
	shared   atomic.Pointer[Tables]
	building sync.Mutex
)

// Shared returns the program's one set of Tables, which the first call builds.
func Shared() *Tables {
	if t := shared.Load(); t != nil {
		return t
	}
	return build()
}

// Forget makes the next call of [Shared] build again, so that a benchmark can start cold.
// Tables that are in use stay valid.
func Forget() { shared.Store(nil) }

func build() *Tables {
	building.Lock()
	defer building.Unlock()
	if t := shared.Load(); t != nil {
		return t
	}
	t, n := &Tables{Images: board.Images}, uint16(0)
	for pairs := range board.MaxPairs + 1 {
		for _, class := range index.Shared().Classes(pairs) {
			t.Classes[n].search(class)
			for i := range board.Symmetry(board.Symmetries) {
				s := board.Symmetries - 1 - i // so that the least one stays
				t.Views[s.Inverse().Occupancy(class)/2] = n*board.Symmetries + uint16(s)
			}
			n++
		}
	}
	t.listMoves()
	shared.Store(t)
	return t
}

// search fills t by a breadth-first search backwards from each cell. Four searches go at
// once: a word has a nibble for each cell, and the nibble a bit for each search.
func (t *Table) search(o board.Occupancy) {
	const (
		everyNibble = 0x1111111111111111
		top, bottom = 0xffff, 0xffff << 48
		left, right = 0x000f000f000f000f, 0xf000f000f000f000
	)
	var cards uint64
	for c := range board.Cells {
		cards |= uint64(o>>c&1) * 15 << (4 * c)
	}
	for to := 0; to < board.Cells; to += 4 {
		var keys [4]uint64 // for each search, a nibble for each cell
		for reached := uint64(0x8421) << (4 * to); reached != math.MaxUint64; {
			keys[0] += ^reached & everyNibble
			keys[1] += ^reached >> 1 & everyNibble
			keys[2] += ^reached >> 2 & everyNibble
			keys[3] += ^reached >> 3 & everyNibble
			reached |= before(reached, cards, top, func(s uint64) uint64 { return s << 16 }) |
				before(reached, cards, bottom, func(s uint64) uint64 { return s >> 16 }) |
				before(reached, cards, left, func(s uint64) uint64 { return s &^ right << 4 }) |
				before(reached, cards, right, func(s uint64) uint64 { return s &^ left >> 4 })
		}
		for i, nibbles := range keys {
			binary.LittleEndian.PutUint64(t[to+i][:8], toBytes(uint32(nibbles)))
			binary.LittleEndian.PutUint64(t[to+i][8:], toBytes(uint32(nibbles>>32)))
		}
	}
}

// before returns the cells from which an arrow toward an edge, with or without Ctrl, ends
// in reached. back moves a set of cells one step away from that edge.
func before(reached, cards, edge uint64, back func(uint64) uint64) uint64 {
	passed := back(reached&(cards|edge)) &^ cards // the empty cells that Ctrl+arrow passes last
	return back(reached | passed | back(passed)&^cards)
}

// toBytes spreads eight nibbles into eight bytes.
func toBytes(nibbles uint32) uint64 {
	w := uint64(nibbles)
	w = (w | w<<16) & 0x0000ffff0000ffff
	w = (w | w<<8) & 0x00ff00ff00ff00ff
	return (w | w<<4) & 0x0f0f0f0f0f0f0f0f
}
