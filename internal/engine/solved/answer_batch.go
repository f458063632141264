package solved

import (
	"math/bits"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
)

// chunkSize is enough positions for the first row to arrive before the last is ranked.
const chunkSize = 64

// Batch sets keys[i], and live[i] unless live is nil, to the [Table.Answer] of ps[i].
func (t *Table) Batch(ps []board.Position, keys []int, live []bool) {
	var unwanted [chunkSize]bool
	for first := 0; first < len(ps); first += chunkSize {
		chunk, chunkLive := ps[first:min(first+chunkSize, len(ps))], unwanted[:]
		if live != nil {
			chunkLive = live[first:]
		}
		t.answerChunk(chunk, keys[first:][:len(chunk)], chunkLive[:len(chunk)])
	}
}

func (t *Table) answerChunk(ps []board.Position, keys []int, live []bool) {
	if t == nil || t.index == nil {
		for i, p := range ps {
			keys[i], live[i] = t.answerSlowly(p)
		}
		return
	}
	// Rank every position before reading any row, so that the cache misses overlap.
	var at [chunkSize]index.Location
	index.FindAll(t.index, ps, at[:], &t.blocks)
	clear(live)
	faceUps, missing := t.readChunk(ps, &at, keys)
	if faceUps != 0 {
		missing |= t.answerFaceUps(ps, &at, faceUps, keys)
	}
	for ; missing != 0; missing &= missing - 1 {
		i := bits.TrailingZeros64(missing)
		keys[i], live[i] = t.answerSlowly(ps[i])
	}
}

// readChunk answers the positions that take one read of a decoded block. It returns the
// others as two sets. It calls nothing, so that its variables stay in registers.
func (t *Table) readChunk(ps []board.Position, at *[chunkSize]index.Location, keys []int) (faceUps, missing uint64) {
	keys = keys[:len(ps)]
	for i := range ps {
		p, at := ps[i], at[i%chunkSize]
		if _, up := p.FaceUp(); up {
			faceUps |= 1 << (i % chunkSize)
		} else if row := t.read(at.Slot()); row != 0 {
			keys[i] = row.Value(at.Symmetry().Cell(p.Cursor()), p.Occupancy().Pairs())
		} else {
			missing |= 1 << (i % chunkSize)
		}
	}
	return faceUps, missing
}

// answerFaceUps answers a set of the positions, which need a second row each. It returns
// those for which the table lacks a row.
func (t *Table) answerFaceUps(ps []board.Position, at *[chunkSize]index.Location, set uint64, keys []int) (missing uint64) {
	matched := make([]board.Position, 0, chunkSize)
	for rest := set; rest != 0; rest &= rest - 1 {
		matched = append(matched, ps[bits.TrailingZeros64(rest)].Matched())
	}
	var matchedAt [chunkSize]index.Location
	index.FindAll(t.index, matched, matchedAt[:], &t.blocks)
	for n := range matched {
		i, ok := bits.TrailingZeros64(set), false
		if keys[i], ok = t.faceUp(ps[i], matched[n], at[i], matchedAt[n]); !ok {
			missing |= 1 << i
		}
		set &= set - 1
	}
	return missing
}
