// Package index gives every board a slot by arithmetic, so that a table stores no keys.
//
// A board is an occupancy and a matching of its cells. The eight symmetries of the
// square keep a board's values, so the occupancies fall into 4,324 classes, each named
// by its least member. A class of n pairs has (2n-1)!! slots in a run, one for each
// matching. To find a board's slot, take it to its class by a symmetry, and add the
// rank of the matching there to the class's first slot.
//
// The rank is a number in a mixed radix. The lowest card has 2n-1 possible mates, and
// which of them it has is the first digit. Clear that pair, and the lowest card left
// gives the next digit, of 2n-3, and so on. No digit waits for another: a pair's digit is
// how many cells of later pairs lie before its second cell, and its weight is (2k-1)!!
// for k later pairs. That is one 8x8 comparison, which is how the vector kernel ranks.
//
// Where the occupancy is itself symmetric, several symmetries lead to the class. Of
// the boards that they give, the one of least rank is canonical. The slots of the others
// are holes, never stored or read. That leaves 5,791,492 canonical boards in 8,669,908 slots.
//
// Slots are cut into blocks, and each layer (all boards with the same number of pairs)
// starts a new block.
package index

import (
	"math/bits"
	"sync"

	"example.com/cardmatch/internal/engine/board"
)

const (
	// BlockSlots is the number of slots in a block.
	BlockSlots = 1 << blockBits
	// Blocks is the number of blocks in the whole game.
	Blocks = 534
	// Classes is the number of classes in the whole game.
	Classes = 4324

	blockBits = 14
	lastLayer = 410 // the first block of the full boards
)

var (
	// matchings[n] is (2n-1)!!, the number of ways to pair up 2n cards.
	matchings = [board.MaxPairs + 1]uint32{1, 1, 3, 15, 105, 945, 10395, 135135, 2027025}
	// firstBlock[n] is where layer n starts.
	firstBlock = [board.MaxPairs + 2]int{0, 1, 2, 3, 4, 15, 76, 236, lastLayer, Blocks}
)

// A Slot is a board's number in the whole game.
type Slot uint32

// Block returns the block that holds s.
func (s Slot) Block() int { return int(s / BlockSlots) }

// Offset returns the number of s within its block.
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

// Matchings returns the number of slots in a class of so many pairs.
func Matchings(pairs int) int { return int(matchings[pairs]) }

// Positions returns the number of positions with so many pairs, all face down, counting
// boards that differ only in their picture numbers once.
func Positions(pairs int) int {
	occupancies := 1
	for i := range 2 * pairs {
		occupancies = occupancies * (board.Cells - i) / (i + 1)
	}
	return occupancies * Matchings(pairs) * board.Cells
}

// PositionsUpTo returns the sum of [Positions] from 0 to maxPairs.
func PositionsUpTo(maxPairs int) (total int) {
	for pairs := range maxPairs + 1 {
		total += Positions(pairs)
	}
	return total
}

// symmetries is a set of symmetries, a bit for each.
type symmetries uint8

func (set symmetries) first() board.Symmetry { return board.Symmetry(bits.TrailingZeros8(uint8(set))) }
func (set symmetries) rest() symmetries      { return set & (set - 1) }

// A route packs two things for an occupancy: in its upper 24 bits, the first slot of its
// class; in its lower 8, the set of symmetries that take it to that class.
type route uint32

func (r route) first() Slot            { return Slot(r >> 8) }
func (r route) symmetries() symmetries { return symmetries(r) }

// An Index maps boards to slots and back. It does not change once it is built.
type Index struct {
	routes  [1 << (board.Cells - 1)]route // at occupancy/2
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
	for i := range x.routes {
		if x.routes[i] != 0 {
			continue
		}
		class := board.Occupancy(2 * i)
		if (class | 1).Pairs() > class.Pairs() {
			class |= 1
		}
		pairs := class.Pairs()
		first := route(firstBlock[pairs]*BlockSlots + len(x.classes[pairs])*int(matchings[pairs]))
		x.classes[pairs] = append(x.classes[pairs], class)
		for s := range board.Symmetry(board.Symmetries) {
			x.routes[s.Inverse().Occupancy(class)/2] |= first<<8 | 1<<s
		}
	}
}

// Classes returns the classes of a layer, in the order of their slots. They must not be changed.
func (x *Index) Classes(pairs int) []board.Occupancy { return x.classes[pairs] }

// Class returns the first slot of o's class, and one symmetry that takes o there.
func (x *Index) Class(o board.Occupancy) (Slot, board.Symmetry) {
	r := x.routes[o/2]
	return r.first(), r.symmetries().first()
}
