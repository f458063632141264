package index

import (
	"iter"

	"example.com/cardmatch/internal/engine/board"
)

// An Entry is a canonical board and its slot.
type Entry struct {
	Slot      Slot
	Board     board.Board // with its places filled from 0
	Occupancy board.Occupancy
}

// Block yields the canonical boards of a block, in the order of their slots.
func (x *Index) Block(block int) iter.Seq[Entry] {
	return x.Range(Slot(block)*BlockSlots, Slot(block+1)*BlockSlots)
}

// Range yields the canonical boards from slot first to before end, within one layer.
func (x *Index) Range(first, end Slot) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		pairs := Pairs(first.Block())
		layer, run := Slot(firstBlock[pairs])*BlockSlots, Slot(matchings[pairs])
		w := walk{index: x, first: first, end: end, yield: yield}
		for i := (first - layer) / run; int(i) < len(x.classes[pairs]); i++ {
			w.class = x.classes[pairs][i]
			if !w.match(0, w.class, 0, layer+i*run) {
				return
			}
		}
	}
}

// A walk unranks the matchings of a class, one digit at each depth.
type walk struct {
	index      *Index
	class      board.Occupancy
	first, end Slot
	yield      func(Entry) bool
}

// match pairs up the rest of the cards in every way, from place i of b on. The first of
// those boards has the given slot. It reports whether to go on.
func (w *walk) match(b board.Board, rest board.Occupancy, i int, slot Slot) bool {
	if slot >= w.end {
		return false
	}
	if rest == 0 {
		return w.isHole(b, slot) || w.yield(Entry{slot, b, w.class})
	}
	x, run := rest.First(), Slot(matchings[rest.Pairs()-1])
	for mates := rest & (rest - 1); mates != 0; mates, slot = mates&(mates-1), slot+run {
		y := mates.First()
		if slot+run > w.first && !w.match(b.With(i, x, y), rest.Without(x, y), i+1, slot) {
			return false
		}
	}
	return true
}

func (w *walk) isHole(b board.Board, slot Slot) bool {
	others := w.index.entries[w.class/2] &^ 1 // all but the identity
	if uint8(others) == 0 {
		return false
	}
	least, _ := place(b, others)
	return least < slot
}

// Twins returns how many different boards the symmetries make of e's: 1, 2, 4 or 8.
// Each has 16 positions with the same 16 values.
func (x *Index) Twins(e Entry) int {
	same := 1
	for others := x.entries[e.Occupancy/2] &^ 1; uint8(others) != 0; same++ {
		least, turn := place(e.Board, others)
		if least != e.Slot {
			break
		}
		others &^= 1 << turn
	}
	return Symmetries / same
}

// Positions returns the number of positions with so many pairs, all face down, counting
// boards that differ only in their picture numbers once.
func Positions(pairs int) int {
	occupancies := 1
	for i := range 2 * pairs {
		occupancies = occupancies * (board.Cells - i) / (i + 1)
	}
	return occupancies * int(matchings[pairs]) * board.Cells
}

// PositionsUpTo returns the sum of [Positions] from 0 to maxPairs.
func PositionsUpTo(maxPairs int) (total int) {
	for pairs := range maxPairs + 1 {
		total += Positions(pairs)
	}
	return total
}
