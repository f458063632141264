package index

import (
	"math/bits"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
)

// mates is a board as the mate of each cell. An empty cell is its own mate.
type mates [board.Cells]board.Cell

func matesOf(b board.Board) mates {
	m := mates(board.Images[0])
	for ; b != 0; b = b.Rest() {
		m.pair(b.Pair(0))
	}
	return m
}

func (m *mates) pair(x, y board.Cell) { m[x%board.Cells], m[y%board.Cells] = y, x }

// compare orders the boards that s and t make of m as their ranks do, given that they have
// one occupancy: by the mate of the first cell on which they differ. The cells in open have
// no mates yet. The result is 0 for equal boards, and where the order hangs on those cells.
func (m *mates) compare(s, t board.Symmetry, open board.Occupancy) int {
	sBack, tBack := s.Inverse(), t.Inverse()
	for c := range board.Cell(board.Cells) {
		x, y := sBack.Cell(c)%board.Cells, tBack.Cell(c)%board.Cells
		if open.Has(x) || open.Has(y) {
			break
		}
		if order := int(s.Cell(m[x])) - int(t.Cell(m[y])); order != 0 {
			return order
		}
	}
	return 0
}

// locatePortable returns the least slot that any of the symmetries of b's route gives to b,
// and the least symmetry that does.
func locatePortable(b board.Board, r route) Location {
	least := r.symmetries().first()
	if others := r.symmetries().rest(); others != 0 {
		for m := matesOf(b); others != 0; others = others.rest() {
			if m.compare(others.first(), least, 0) < 0 {
				least = others.first()
			}
		}
	}
	return Location(r.first()+rank(b, least))*board.Symmetries + Location(least)
}

// rank returns the rank of the matching of s(b).
func rank(b board.Board, s board.Symmetry) (r Slot) {
	var m mates
	var cards board.Occupancy
	for ; b != 0; b = b.Rest() {
		x, y := b.Pair(0)
		x, y = s.Cell(x)%board.Cells, s.Cell(y)%board.Cells
		m.pair(x, y)
		cards |= 1<<x | 1<<y
	}
	for choices := 2*cards.Pairs() - 1; choices > 1; choices -= 2 {
		second := board.Occupancy(1) << (m[cards.First()%board.Cells] % board.Cells)
		cards &= cards - 1
		r = r*Slot(choices) + Slot(bits.OnesCount16(uint16(cards&(second-1))))
		cards &^= second
	}
	return r
}

func locateAllPortable(x *Index, ps []game.Position, at []Location) {
	for i, p := range ps {
		b, o := p.Packed()
		at[i] = locatePortable(b, x.routes[o/2])
	}
}
