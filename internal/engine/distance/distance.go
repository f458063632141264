// Package distance knows how many keys take the cursor from one cell to another.
//
// That depends only on the occupancy. Building the tables of all 32,768 occupancies
// would take tens of milliseconds, so each is built when it is first needed.
package distance

import (
	"sync"
	"sync/atomic"
	"unsafe"

	"example.com/cardmatch/internal/engine/board"
)

// A Table holds the fewest keys between cells, as table[to][from]. Ctrl+arrow makes the
// two directions differ.
type Table [board.Cells][board.Cells]uint8

// Cache holds a Table for each occupancy, at occupancy/2: cards come in pairs, so the
// lowest bit follows from the others.
type Cache [1 << (board.Cells - 1)]Table

const cacheLine = 64

var (
	// space is 8 MB of addresses; only the pages that are used take memory.
	space    [unsafe.Sizeof(Cache{}) + cacheLine]byte
	built    [len(Cache{}) / 32]atomic.Uint32
	building sync.Mutex
)

// cache returns the part of space that starts on a cache line, which the linker does not
// promise. There a Table takes four lines, not five.
func cache() *Cache {
	return (*Cache)(unsafe.Pointer(&space[-uintptr(unsafe.Pointer(&space))%cacheLine]))
}

// For returns the table of o. It is shared, and must not be changed.
func For(o board.Occupancy) *Table {
	if !isBuilt(o) {
		build(o)
	}
	return &cache()[o/2]
}

// ForSubsets builds the tables of the boards that are left when any of b's pairs are
// cleared. It sets occupancies[s] for each set s of the first n places of b.
func ForSubsets(b board.Board, n int, occupancies *[1 << board.MaxPairs]board.Occupancy) *Cache {
	for i := range n {
		x, y := b.Pair(i)
		pair, size := board.Occupancy(1<<x|1<<y), uint8(1)<<(i%8)
		for s := range size {
			o := occupancies[s] | pair
			occupancies[size+s] = o
			if !isBuilt(o) {
				build(o)
			}
		}
	}
	return cache()
}

func isBuilt(o board.Occupancy) bool { return built[o/64].Load()>>(o/2%32)&1 != 0 }

func build(o board.Occupancy) {
	building.Lock()
	defer building.Unlock()
	if !isBuilt(o) {
		cache()[o/2].search(o)
		built[o/64].Or(1 << (o / 2 % 32))
	}
}

// search fills t by a breadth-first search backwards from each cell.
func (t *Table) search(o board.Occupancy) {
	var oneKeyFrom [board.Cells]board.Occupancy
	for c := range board.Cell(board.Cells) {
		for d := range board.Direction(board.Directions) {
			oneKeyFrom[c.Step(d)] |= 1 << c
			oneKeyFrom[c.Jump(d, o)] |= 1 << c
		}
	}
	for to := range t {
		ring := board.Occupancy(1) << to
		for keys, seen := uint8(0), ring; ring != 0; keys++ {
			var next board.Occupancy
			for ; ring != 0; ring &= ring - 1 {
				from := ring.First() % board.Cells
				t[to][from] = keys
				next |= oneKeyFrom[from]
			}
			ring = next &^ seen
			seen |= next
		}
	}
}
