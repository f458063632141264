package game

import (
	"bytes"

	"example.com/cardmatch/internal/engine/board"
)

// Canonical returns the one position that stands for p and all that are like it: those that
// come from p by rotating or mirroring it, and by numbering its pictures otherwise. They all need
// the same number of keys. The form is the same in every release.
//
// Its grid depends on the board alone: it is the board that a table stores, with pictures numbered
// from 1 in reading order. Compare those grids to keep test data apart from training data.
func (p Position) Canonical() Position {
	best, least := board.Symmetry(0), sortKey(p, 0)
	for s := board.Symmetry(1); s < board.Symmetries; s++ {
		if key := sortKey(p, s); bytes.Compare(key[:], least[:]) < 0 {
			best, least = s, key
		}
	}
	row, col := best.Cell(p.cursor()).RowCol()
	canonical, _ := NewPosition(best.Board(p.board).Pictures().Grid(), row, col) // it is as valid as p
	if _, _, up := p.FaceUp(); up {
		return canonical.turnUp(best.Cell(p.up()))
	}
	return canonical
}

// sortKey orders the images of p under the symmetries: by their occupancy, then by the mate of
// each cell, which is the order of their ranks, then by the cursor and by the face-up card.
func sortKey(p Position, s board.Symmetry) (key [2 + board.Cells + 2]byte) {
	var occupancy board.Occupancy
	mates := key[2:][:board.Cells]
	for i := range board.MaxPairs {
		if a, b := p.board.Pair(i); a != b {
			a, b = s.Cell(a), s.Cell(b)
			mates[a], mates[b] = byte(b), byte(a)
			occupancy |= 1<<a | 1<<b
		}
	}
	key[0], key[1] = byte(occupancy>>8), byte(occupancy)
	key[2+board.Cells] = byte(s.Cell(p.cursor()))
	if _, _, up := p.FaceUp(); up {
		key[3+board.Cells] = byte(s.Cell(p.up()))
	}
	return key
}
