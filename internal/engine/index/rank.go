package index

import (
	"math"
	"math/bits"

	"example.com/cardmatch/internal/engine/board"
)

// placePortable returns the least slot that any of a route's symmetries, of which there
// must be one, gives to b, and the least symmetry that does.
func placePortable(b board.Board, r route) (Slot, Symmetry) {
	least := uint32(math.MaxUint32)
	for symmetries := uint8(r); symmetries != 0; symmetries &= symmetries - 1 {
		s := Symmetry(bits.TrailingZeros8(symmetries))
		least = min(least, rank(b, s)*Symmetries+uint32(s))
	}
	return Slot(r>>8) + Slot(least/Symmetries), Symmetry(least % Symmetries)
}

// rank returns the rank of the matching of s(b).
func rank(b board.Board, s Symmetry) (r uint32) {
	var mate [board.Cells]board.Cell
	var cards board.Occupancy
	for ; b != 0; b = b.Without(0) >> 4 {
		if x, y := b.Pair(0); x != y {
			x, y = s.Cell(x)%board.Cells, s.Cell(y)%board.Cells
			mate[x], mate[y] = y, x
			cards |= 1<<x | 1<<y
		}
	}
	for choices := 2*cards.Pairs() - 1; choices > 1; choices -= 2 {
		second := board.Occupancy(1) << (mate[cards.First()%board.Cells] % board.Cells)
		cards &= cards - 1
		r = r*uint32(choices) + uint32(bits.OnesCount16(uint16(cards&(second-1))))
		cards &^= second
	}
	return r
}
