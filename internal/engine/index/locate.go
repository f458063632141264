package index

import (
	"sync/atomic"
	"unsafe"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
)

// A Location is where a board's values are: 8 times its slot, plus the symmetry that takes
// the board to the canonical one there.
type Location uint32

// Slot returns the slot of the canonical board.
func (l Location) Slot() Slot { return Slot(l / board.Symmetries) }

// Symmetry returns the symmetry that leads to the canonical board.
func (l Location) Symmetry() board.Symmetry { return board.Symmetry(l % board.Symmetries) }

// Locate returns the location of a board with occupancy o.
func (x *Index) Locate(b board.Board, o board.Occupancy) Location { return locate(b, x.routes[o/2]) }

// LocateAll sets at[i] to the location of the board of ps[i]. The vector kernels also start
// to bring each slot's row from blocks into the cache, so that the waits for memory overlap
// the ranking. A block may be nil.
func LocateAll[Block ~[BlockSlots]Row, Row ~uint32](x *Index, ps []game.Position, at []Location, blocks *[Blocks]atomic.Pointer[Block]) {
	locateAll(x, ps, at[:len(ps)], unsafe.Pointer(blocks))
}
