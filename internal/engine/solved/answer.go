package solved

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys/cpu"
)

// decoded returns the row at a slot, or nil if its block is not decoded.
func (t *Table) decoded(slot index.Slot) *store.Packed {
	if rows := t.blocks[slot.Block()].Load(); rows != nil {
		return &rows[slot.Offset()]
	}
	return nil
}

// Answer returns the fewest keys from p, and whether the live solver gave them.
func (t *Table) Answer(p board.Position) (keys int, live bool) {
	if _, up := p.FaceUp(); !up && t != nil && t.index != nil {
		slot, symmetry := t.index.Locate(p.Board(), p.Occupancy())
		if row := t.decoded(slot); row != nil && *row != 0 {
			return row.Value(symmetry.Cell(p.Cursor()), p.Occupancy().Pairs()), false
		}
	}
	return t.answerCold(p)
}

// chunkSize is enough positions for the first row to arrive before the last is ranked.
const chunkSize = 64

// Batch sets keys[i], and live[i] unless live is nil, to the [Table.Answer] of ps[i].
func (t *Table) Batch(ps []board.Position, keys []int, live []bool) {
	for at := 0; at < len(ps); at += chunkSize {
		// Rank every position before reading any row, so that the cache misses overlap.
		chunk := ps[at:min(at+chunkSize, len(ps))]
		var rows [chunkSize]*store.Packed
		var cells [chunkSize]board.Cell
		for i, p := range chunk {
			if _, up := p.FaceUp(); up || t == nil || t.index == nil {
				continue
			}
			slot, symmetry := t.index.Locate(p.Board(), p.Occupancy())
			rows[i], cells[i] = t.decoded(slot), symmetry.Cell(p.Cursor())
			cpu.Prefetch((*uint64)(rows[i]))
		}
		for i, p := range chunk {
			fellBack := false
			if row := rows[i]; row != nil && *row != 0 {
				keys[at+i] = row.Value(cells[i], p.Occupancy().Pairs())
			} else {
				keys[at+i], fellBack = t.answerCold(p)
			}
			if live != nil {
				live[at+i] = fellBack
			}
		}
	}
}

// answerCold answers what one read of a decoded block does not.
func (t *Table) answerCold(p board.Position) (keys int, live bool) {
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
	values, ok := t.row(p)
	if _, up := p.FaceUp(); !up || !ok {
		return int(values[p.Cursor()]), ok
	}
	keys = dp.FaceUp(p, values, func(cleared board.Position) (values board.Row) {
		values, ok = t.row(cleared)
		return values
	})
	return keys, ok
}

// row returns the values of p's board, as p has it turned, if the table has them.
func (t *Table) row(p board.Position) (values board.Row, ok bool) {
	if t == nil || t.index == nil {
		return values, false
	}
	slot, symmetry := t.index.Locate(p.Board(), p.Occupancy())
	row := t.fetch(slot)
	for c := range board.Cell(board.Cells) {
		values[c] = uint8(row.Value(symmetry.Cell(c), p.Occupancy().Pairs()))
	}
	return values, row != 0
}
