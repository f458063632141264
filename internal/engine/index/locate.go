package index

import (
	"sync/atomic"
	"unsafe"

	"example.com/cardmatch/internal/engine/board"
)

// A Location is where a board's values are: 8 times its slot, plus the symmetry that takes
// the board to the canonical one there.
type Location uint32

// Slot returns the slot of the canonical board.
func (l Location) Slot() Slot { return Slot(l / board.Symmetries) }

// Symmetry returns the symmetry that leads to the canonical board.
func (l Location) Symmetry() board.Symmetry { return board.Symmetry(l % board.Symmetries) }

// Find returns the location of a board with occupancy o.
func (x *Index) Find(b board.Board, o board.Occupancy) Location { return locate(b, x.routes[o/2]) }

// Locate is [Index.Find], unpacked.
func (x *Index) Locate(b board.Board, o board.Occupancy) (Slot, board.Symmetry) {
	at := x.Find(b, o)
	return at.Slot(), at.Symmetry()
}

// FindAll sets at[i] to the location of the board of ps[i]. The vector kernels also start
// to bring each slot's row from blocks into the cache, so that the waits for memory overlap
// the ranking. A block may be nil.
func FindAll[Block ~[BlockSlots]Row, Row ~uint64](x *Index, ps []board.Position, at []Location, blocks *[Blocks]atomic.Pointer[Block]) {
	locateAll(x, ps, at[:len(ps)], unsafe.Pointer(blocks))
}
