package index

import (
	"iter"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
)

// An Entry is a board and its slot.
type Entry struct {
	Slot      Slot
	Board     board.Board // with its pairs in the order of their first cells
	Occupancy board.Occupancy
}

// Position returns what a symmetry makes of the board with the cursor on a cell. Its pictures are
// numbered from 1 in reading order.
func (e Entry) Position(s board.Symmetry, cursor board.Cell) game.Position {
	row, col := s.Cell(cursor).RowCol()
	p, _ := game.NewPosition(s.Board(e.Board).Pictures().Grid(), row, col) // every board is valid
	return p
}

// Block yields the canonical boards of a block, in the order of their slots.
func (x *Index) Block(block int) iter.Seq[Entry] {
	return x.Range(Slot(block)*BlockSlots, Slot(block+1)*BlockSlots)
}

// Range yields the canonical boards from slot first to before end, within one layer.
func (x *Index) Range(first, end Slot) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		w := walk{first: first, end: end, board: yield}
		w.run(x)
	}
}

// HasBoard reports whether [Index.Range] yields anything.
func (x *Index) HasBoard(first, end Slot) bool {
	for range x.Range(first, end) {
		return true
	}
	return false
}

// Holes yields the runs of slots in a block whose boards are not canonical, each from its
// first slot to before its end.
func (x *Index) Holes(block int) iter.Seq2[Slot, Slot] {
	return func(yield func(first, end Slot) bool) {
		w := walk{first: Slot(block) * BlockSlots, end: Slot(block+1) * BlockSlots, holes: yield}
		w.run(x)
	}
}

// A walk goes through the slots from first to before end. It has one of the two callbacks,
// which reports whether to go on.
type walk struct {
	first, end Slot
	board      func(Entry) bool
	holes      func(first, end Slot) bool

	class board.Occupancy
	mates mates // of the pairs chosen so far
}

func (w *walk) run(x *Index) {
	pairs := Pairs(w.first.Block())
	layer, run := Slot(firstBlock[pairs])*BlockSlots, Slot(matchings[pairs])
	for i := (w.first - layer) / run; int(i) < len(x.classes[pairs]); i++ {
		w.class, w.mates = x.classes[pairs][i], matesOf(0)
		// The first symmetry of a class's own route is the identity.
		if !w.match(0, 0, w.class, layer+i*run, x.routes[w.class/2].symmetries().rest()) {
			return
		}
	}
}

// match takes the first i pairs of a board, and pairs up the open cards in every way. The
// first of those boards has the given slot. The rivals are the symmetries that keep the
// class, and might yet make a board of less rank. It reports whether to go on.
func (w *walk) match(b board.Board, i int, open board.Occupancy, slot Slot, rivals symmetries) bool {
	if slot >= w.end {
		return false
	}
	for rest := rivals; rest != 0; rest = rest.rest() {
		switch order := w.mates.compare(rest.first(), 0, open); {
		case order < 0:
			return w.holes == nil || w.holes(max(slot, w.first), min(slot+Slot(matchings[open.Pairs()]), w.end))
		case order > 0:
			rivals &^= 1 << rest.first()
		}
	}
	if w.board == nil && (rivals == 0 || open == 0) {
		return true
	}
	if open == 0 {
		return w.board(Entry{slot, b, w.class})
	}
	x, run := open.First(), Slot(matchings[open.Pairs()-1])
	for others := open & (open - 1); others != 0; others, slot = others&(others-1), slot+run {
		y := others.First()
		w.mates.pair(x, y)
		if slot+run > w.first && !w.match(b.With(i, x, y), i+1, open.Without(x, y), slot, rivals) {
			return false
		}
	}
	return true
}

// At returns the board of a slot, which may be a hole but not past the end of its layer.
func (x *Index) At(slot Slot) Entry {
	pairs := Pairs(slot.Block())
	rank := uint32(slot) - uint32(firstBlock[pairs])*BlockSlots
	e := Entry{Slot: slot, Occupancy: x.classes[pairs][rank/matchings[pairs]]}
	for i, open := 0, e.Occupancy; open != 0; i++ {
		rank %= matchings[pairs-i]
		others := open & (open - 1)
		for range rank / matchings[pairs-i-1] {
			others &= others - 1
		}
		e.Board, open = e.Board.With(i, open.First(), others.First()), open.Without(open.First(), others.First())
	}
	return e
}

// Twins returns how many different boards the symmetries make of e's: 1, 2, 4 or 8.
// Each has 16 positions with the same 16 values.
func (x *Index) Twins(e Entry) int {
	same := 1
	if others := x.routes[e.Occupancy/2].symmetries().rest(); others != 0 {
		for m := matesOf(e.Board); others != 0; others = others.rest() {
			if m.compare(others.first(), 0, 0) == 0 {
				same++
			}
		}
	}
	return board.Symmetries / same
}
