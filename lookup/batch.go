package lookup

import (
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/solved"
	"example.com/cardmatch/internal/engine/store"
)

// chunkSize is enough positions that the wait for the last row is a small part of their time.
const chunkSize = 256

// AppendMinKeys appends the fewest keys of each position to dst. Its reads of memory
// overlap, so on larger boards it is faster than [Table.MinKeys] on each.
func (t *Table) AppendMinKeys(dst []int, ps []game.Position) []int {
	dst = slices.Grow(dst, len(ps))
	for chunk := range slices.Chunk(ps, chunkSize) {
		keys := dst[len(dst):][:len(chunk)]
		dst = dst[:len(dst)+len(chunk)]
		if t.empty() {
			for i, p := range chunk {
				keys[i] = t.MinKeys(p)
			}
		} else {
			t.answerChunk(chunk, keys)
		}
	}
	return dst
}

func (t *Table) answerChunk(ps []game.Position, keys []int) {
	// Locate every position before reading any row, so that the cache misses overlap.
	var at [chunkSize]index.Location
	t.rows.Prefetch(ps, at[:])
	if !readChunk(t.rows, ps, &at, keys) {
		t.finishChunk(ps, &at, keys)
	}
}

// unanswered stands in the place of a value that takes more than one read.
const unanswered = -1

// readChunk answers the positions that take one read of a decoded block, and reports whether
// that was all of them. It calls nothing, so that its variables stay in registers.
func readChunk(rows *solved.Rows, ps []game.Position, at *[chunkSize]index.Location, keys []int) (all bool) {
	keys, all = keys[:len(ps)], true
	for i := range ps {
		p, at := ps[i], at[uint(i)%chunkSize]
		row := rows.Peek(at.Slot())
		if _, _, up := p.FaceUp(); up || row == 0 {
			keys[i], all = unanswered, false
		} else {
			keys[i] = row.Value(at.Symmetry(), board.CellAt(p.Cursor()), p.Pairs())
		}
	}
	return all
}

// finishChunk answers the rest. A card that is face up needs a second row, and those too are all
// located before any is read.
func (t *Table) finishChunk(ps []game.Position, at *[chunkSize]index.Location, keys []int) {
	var second [chunkSize]struct {
		at   index.Location
		row  store.Packed
		mate board.Cell
	}
	for i, p := range ps {
		if row, col, up := p.FaceUp(); up {
			_, second[i].mate, second[i].at = t.clear(p, board.CellAt(row, col))
		}
	}
	for i := range ps {
		second[i].row = t.rows.Peek(second[i].at.Slot())
	}
	var down dp.View
	for i, p := range ps {
		row, col, up := p.FaceUp()
		switch first, second := t.rows.Peek(at[i].Slot()), &second[i]; {
		case up && first != 0 && second.row != 0:
			_, cards := p.Packed()
			down.Set(first.Unpack(p.Pairs()), at[i].Symmetry())
			cleared := second.row.Value(second.at.Symmetry(), second.mate, p.Pairs()-1)
			keys[i] = dp.FaceUp(cards, board.CellAt(p.Cursor()), board.CellAt(row, col), second.mate, &down, cleared)
		case keys[i] == unanswered:
			keys[i] = t.MinKeys(p)
		}
	}
}
