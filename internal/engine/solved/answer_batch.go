package solved

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
)

// chunkSize is enough positions that the wait for the last row is a small part of their time.
const chunkSize = 256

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

// unanswered stands in the place of a value that takes more than one read.
const unanswered = -1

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
	if t.readChunk(ps, &at, keys) {
		return
	}
	for first := 0; first < len(ps); first += faceUpGroup {
		t.answerFaceUps(ps[first:min(first+faceUpGroup, len(ps))], at[first:], keys[first:])
	}
	for i, p := range ps {
		if keys[i] == unanswered {
			keys[i], live[i] = t.answerSlowly(p)
		}
	}
}

// readChunk answers the positions that take one read of a decoded block, and reports whether
// that was all of them. It calls nothing, so that its variables stay in registers.
func (t *Table) readChunk(ps []board.Position, at *[chunkSize]index.Location, keys []int) (all bool) {
	keys, all = keys[:len(ps)], true
	for i := range ps {
		p, at := ps[i], at[i%chunkSize]
		row := t.read(at.Slot())
		if _, up := p.FaceUp(); up || row == 0 {
			keys[i], all = unanswered, false
		} else {
			keys[i] = row.Value(at.Symmetry().Cell(p.Cursor()), p.Occupancy().Pairs())
		}
	}
	return all
}

// faceUpGroup is less than a chunk, because even a short batch has to clear the room for it.
const faceUpGroup = 64

// answerFaceUps answers the positions with a card face up, which need a second row each.
func (t *Table) answerFaceUps(ps []board.Position, at []index.Location, keys []int) {
	matched, from := make([]board.Position, 0, faceUpGroup), make([]uint8, 0, faceUpGroup)
	for i, p := range ps {
		if _, up := p.FaceUp(); up {
			matched, from = append(matched, p.Matched()), append(from, uint8(i))
		}
	}
	var matchedAt [faceUpGroup]index.Location
	index.FindAll(t.index, matched, matchedAt[:], &t.blocks)
	for n, i := range from {
		if value, ok := t.faceUp(ps[i], matched[n], at[i], matchedAt[n]); ok {
			keys[i] = value
		}
	}
}
