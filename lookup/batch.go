package lookup

import (
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/solved"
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
		if !t.empty() && readChunk(t.rows, chunk, keys) {
			continue
		}
		for i, p := range chunk {
			if t.empty() || keys[i] == unanswered {
				keys[i] = t.MinKeys(p)
			}
		}
	}
	return dst
}

// unanswered stands in the place of a value that takes more than one read.
const unanswered = -1

// readChunk answers the positions that take one read, and reports whether that was all of them.
func readChunk(rows *solved.Rows, ps []game.Position, keys []int) (all bool) {
	// Locate every position before reading any row, so that the cache misses overlap.
	var at [chunkSize]index.Location
	rows.Prefetch(ps, at[:])
	keys, all = keys[:len(ps)], true
	for i := range ps {
		p, at := ps[i], at[i%chunkSize]
		row := rows.Peek(at.Slot())
		if _, _, up := p.FaceUp(); up || row == 0 {
			keys[i], all = unanswered, false
		} else {
			keys[i] = row.Value(at.Symmetry().Cell(board.CellAt(p.Cursor())), p.Pairs())
		}
	}
	return all
}
