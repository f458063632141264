package solved

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
)

// read returns the row at a slot, or zero if its block is not decoded.
func (t *Table) read(slot index.Slot) store.Packed {
	if rows := t.blocks[slot.Block()].Load(); rows != nil {
		return rows[slot.Offset()]
	}
	return 0
}

// Answer returns the fewest keys from p, and whether the live solver gave them.
func (t *Table) Answer(p board.Position) (keys int, live bool) {
	if _, up := p.FaceUp(); !up && t != nil && t.index != nil {
		at := t.index.Find(p.Board(), p.Occupancy())
		if row := t.read(at.Slot()); row != 0 {
			return row.Value(at.Symmetry().Cell(p.Cursor()), p.Occupancy().Pairs()), false
		}
	}
	return t.answerSlowly(p)
}

// answerSlowly answers what one read of a decoded block does not.
func (t *Table) answerSlowly(p board.Position) (keys int, live bool) {
	if keys, ok := t.Stored(p); ok {
		return keys, false
	}
	if t != nil {
		t.fallbacks.Add(1)
	}
	return dp.Value(p), true
}

// Stored returns the value of p, if the table has all the rows that it needs.
func (t *Table) Stored(p board.Position) (keys int, ok bool) {
	if t == nil || t.index == nil {
		return 0, false
	}
	at := t.index.Find(p.Board(), p.Occupancy())
	if _, up := p.FaceUp(); !up {
		row := t.row(at.Slot())
		return row.Value(at.Symmetry().Cell(p.Cursor()), p.Occupancy().Pairs()), row != 0
	}
	matched := p.Matched()
	return t.faceUp(p, matched, at, t.index.Find(matched.Board(), matched.Occupancy()))
}

// faceUp is [Table.Stored] for a position with a card face up, given the position once that
// card is matched, and the locations of the two.
func (t *Table) faceUp(p, matched board.Position, at, matchedAt index.Location) (keys int, ok bool) {
	row, after := t.row(at.Slot()), t.row(matchedAt.Slot())
	pairs, mate := p.Occupancy().Pairs(), matched.Cursor()
	same := func(c board.Cell) int { return row.Value(at.Symmetry().Cell(c), pairs) }
	return dp.FaceUp(p, mate, after.Value(matchedAt.Symmetry().Cell(mate), pairs-1), same), row != 0 && after != 0
}

// row returns the row at a slot, or zero if the table lacks it.
func (t *Table) row(slot index.Slot) store.Packed {
	if row := t.read(slot); row != 0 {
		return row
	}
	return t.fetch(slot)
}
