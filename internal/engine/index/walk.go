package index

import (
	"iter"
	"math/bits"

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

// A Run is the slots from First to before End, whose boards each have so many twins. Holes have none.
type Run struct {
	First, End Slot
	Twins      int
}

// Exceptions yields the slots of a block that do not hold a canonical board with all 8 twins: the
// runs of holes, and each board that some symmetry keeps as it is. That is much quicker than to
// go through the boards, as most classes have no exception at all.
func (x *Index) Exceptions(block int) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		w := walk{first: Slot(block) * BlockSlots, end: Slot(block+1) * BlockSlots, exception: yield}
		w.run(x)
	}
}

// A walk goes through the slots from first to before end. It has one of the two callbacks,
// which reports whether to go on.
type walk struct {
	first, end Slot
	board      func(Entry) bool
	exception  func(Run) bool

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
	if past := layer + Slot(len(x.classes[pairs]))*run; w.exception != nil && past < w.end {
		w.exception(Run{past, w.end, 0})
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
			return w.exception == nil || w.exception(Run{max(slot, w.first), min(slot+Slot(matchings[open.Pairs()]), w.end), 0})
		case order > 0:
			rivals &^= 1 << rest.first()
		}
	}
	switch {
	case w.board == nil && rivals == 0:
		return true
	case w.board == nil && open == 0: // the rivals that are left all keep the board
		return w.exception(Run{slot, slot + 1, board.Symmetries / (1 + bits.OnesCount8(uint8(rivals)))})
	case open == 0:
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
	// The open cards are a list of nibbles, from which a digit picks without a branch.
	open := uint64(0)
	for i, rest := 0, e.Occupancy; rest != 0; i, rest = i+4, rest&(rest-1) {
		open |= uint64(rest.First()) << (i % 64)
	}
	rank %= matchings[pairs]
	for i := range pairs {
		weight, others := matchings[pairs-i-1], open>>4
		shift := rank / weight * 4 % 64
		e.Board = e.Board.With(i, board.Cell(open&15), board.Cell(others>>shift&15))
		earlier := uint64(1)<<shift - 1
		open, rank = others&earlier|others>>4&^earlier, rank%weight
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
