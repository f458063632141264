// Package index gives every board a slot by arithmetic, so that a table stores no keys.
//
// A board is an occupancy and a matching of its cells. The eight symmetries of the
// square keep a board's values, so the occupancies fall into 4,324 classes, each named
// by its least member. A class of n pairs has (2n-1)!! slots in a run, one for each
// matching. To find a board's slot, turn it onto its class by a symmetry, and add the
// rank of the turned matching to the class's first slot.
//
// The rank is a number in a mixed radix. The lowest card has 2n-1 possible mates, and
// which of them it has is the first digit. Clear that pair, and the lowest card left
// gives the next digit, of 2n-3, and so on. No digit waits for another: a pair's digit is
// how many cells of later pairs lie before its second cell, and its weight is (2k-1)!!
// for k later pairs. That is one 8x8 comparison, which is how the vector kernel ranks.
//
// Where the occupancy is itself symmetric, several symmetries lead to the class. The
// turned board of least rank is canonical. The slots of the others are holes, never
// solved, stored or read. That leaves 5,791,492 canonical boards in 8,669,908 slots.
//
// Slots are cut into blocks, and each layer (all boards with the same number of pairs)
// starts a new block.
package index

import (
	"sync"

	"example.com/cardmatch/internal/engine/board"
)

const (
	// BlockSlots is the number of slots in a block.
	BlockSlots = 1 << 14
	// Blocks is the number of blocks in the whole game.
	Blocks = 534
)

var (
	// matchings[n] is (2n-1)!!, the number of ways to pair up 2n cards.
	matchings = [board.MaxPairs + 1]uint32{1, 1, 3, 15, 105, 945, 10395, 135135, 2027025}
	// firstBlock[n] is where layer n starts.
	firstBlock = [board.MaxPairs + 2]int{0, 1, 2, 3, 4, 15, 76, 236, 410, Blocks}
)

// A Slot is a board's place in the whole game.
type Slot uint32

// Block returns the block that holds s.
func (s Slot) Block() int { return int(s / BlockSlots) }

// Offset returns the place of s within its block.
func (s Slot) Offset() int { return int(s % BlockSlots) }

// Layer returns the blocks of the boards with so many pairs, from first to before end.
func Layer(pairs int) (first, end int) { return firstBlock[pairs], firstBlock[pairs+1] }

// Pairs returns the number of pairs on the boards of a block.
func Pairs(block int) int {
	pairs := 0
	for firstBlock[pairs+1] <= block {
		pairs++
	}
	return pairs
}

// A route leads from an occupancy to its class: it is the class's first slot, above a bit
// for each of the symmetries that turn the one into the other.
type route uint32

// An Index maps boards to slots and back. It does not change once it is built.
type Index struct {
	entries [1 << (board.Cells - 1)]route // at occupancy/2
	classes [board.MaxPairs + 1][]board.Occupancy
}

var (
	shared Index
	once   sync.Once
)

// Shared returns the program's one Index, which the first call builds.
func Shared() *Index {
	once.Do(shared.build)
	return &shared
}

func (x *Index) build() {
	// Cards come in pairs, so the parity of the other 15 bits gives the lowest.
	for i := range x.entries {
		if x.entries[i] != 0 {
			continue
		}
		class := board.Occupancy(2 * i)
		if (class | 1).Pairs() > class.Pairs() {
			class |= 1
		}
		pairs := class.Pairs()
		first := route(firstBlock[pairs]*BlockSlots + len(x.classes[pairs])*int(matchings[pairs]))
		x.classes[pairs] = append(x.classes[pairs], class)
		for s := range Symmetry(Symmetries) {
			x.entries[s.Inverse().occupancy(class)/2] |= first<<8 | 1<<s
		}
	}
}

// Locate returns the slot of a board with occupancy o, and the symmetry that turns it
// into the canonical board there.
func (x *Index) Locate(b board.Board, o board.Occupancy) (Slot, Symmetry) {
	return place(b, x.entries[o/2])
}
