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

// Tables holds the distances of every occupancy. It does not change once it is built.
// The vector kernels read its fields.
type Tables struct {
	Classes [index.Classes]Table
	// Views has, at occupancy/2, 8 times the number of the occupancy's class, plus a
	// symmetry that takes it there.
	Views [1 << (board.Cells - 1)]uint16
	// Images holds where each symmetry takes each cell.
	Images [index.Symmetries][board.Cells]board.Cell
}

// For returns the table of o's class, and the symmetry that takes the cells of o to its cells.
func (t *Tables) For(o board.Occupancy) (*Table, index.Symmetry) {
	view := t.Views[o/2]
	return &t.Classes[view/index.Symmetries], index.Symmetry(view % index.Symmetries)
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
	t, n := &Tables{Images: index.Images()}, uint16(0)
	for pairs := range board.MaxPairs + 1 {
		for _, class := range index.Shared().Classes(pairs) {
			t.Classes[n].search(class)
			for s := range index.Symmetry(index.Symmetries) {
				t.Views[s.Inverse().Occupancy(class)/2] = n*index.Symmetries + uint16(s)
			}
			n++
		}
	}
	shared.Store(t)
	return t
}

// search fills t by a breadth-first search backwards from each cell. A word holds four
// sets of cells, so four searches go at once.
func (t *Table) search(o board.Occupancy) {
	const (
		everySet                 = 0x0001_0001_0001_0001
		top, bottom, left, right = 0x000f * everySet, 0xf000 * everySet, 0x1111 * everySet, 0x8888 * everySet
	)
	cards := uint64(o) * everySet
	for to := 0; to < board.Cells; to += 4 {
		var keys [8]uint64 // a byte for each bit of reached
		for reached := uint64(0x0008_0004_0002_0001) << to; reached != math.MaxUint64; {
			for i := range keys {
				keys[i] += bitsToBytes(^uint8(reached >> (8 * i)))
			}
			reached |= before(reached, cards, top, func(s uint64) uint64 { return s &^ bottom << 4 }) |
				before(reached, cards, bottom, func(s uint64) uint64 { return s &^ top >> 4 }) |
				before(reached, cards, left, func(s uint64) uint64 { return s &^ right << 1 }) |
				before(reached, cards, right, func(s uint64) uint64 { return s &^ left >> 1 })
		}
		for i, eight := range keys {
			binary.LittleEndian.PutUint64(t[to+i/2][i%2*8:], eight)
		}
	}
}

// before returns the cells from which an arrow toward an edge, with or without Ctrl, ends
// in reached. back moves a set one cell away from that edge.
func before(reached, cards, edge uint64, back func(uint64) uint64) uint64 {
	two := back(reached&(cards|edge)) &^ cards
	return back(reached | two | back(two)&^cards)
}

// bitsToBytes returns a word whose byte i is bit i of b.
func bitsToBytes(b uint8) uint64 {
	const everyByte = 0x0101010101010101
	return (uint64(b)*everyByte&0x8040201008040201 + 0x7f*everyByte) >> 7 & everyByte
}
