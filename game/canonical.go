package game

import (
	"math"

	"example.com/cardmatch/internal/engine/board"
)

// Canonical returns the one position that stands for p and all that are like it: those that
// come from p by rotating or mirroring it, and by numbering its pictures otherwise. They all need
// the same number of keys. The form is the same in every release.
//
// Its grid depends on the board alone: it is the board that a table stores, with pictures numbered
// from 1 in reading order. Compare those grids to keep test data apart from training data.
func (p Position) Canonical() Position {
	best := p.leastSymmetry()
	row, col := best.Cell(p.cursor()).RowCol()
	canonical, _ := NewPosition(best.Board(p.board).Pictures().Grid(), row, col) // it is as valid as p
	if _, _, up := p.FaceUp(); up {
		return canonical.turnUp(best.Cell(p.up()))
	}
	return canonical
}

// leastSymmetry returns a symmetry that gives the least image of p. Images are ordered by their
// occupancy, then by the mate of each cell, which is the order of their ranks, then by the cursor
// and by the face-up card.
func (p Position) leastSymmetry() board.Symmetry {
	// Sorting numbers that end in the symmetry takes no branch that the processor could guess wrong.
	var images [board.Symmetries]uint
	least, second := uint(math.MaxUint), uint(math.MaxUint)
	for s := range board.Symmetry(board.Symmetries) {
		images[s] = uint(s.Occupancy(p.cards()))*board.Symmetries + uint(s)
		least, second = min(least, images[s]), min(second, max(least, images[s]))
	}
	best := board.Symmetry(least % board.Symmetries)
	if second/board.Symmetries != least/board.Symmetries {
		return best
	}
	leastMates, leastMarks := p.tieBreak(best)
	for s := best + 1; s < board.Symmetries; s++ {
		if images[s]/board.Symmetries != least/board.Symmetries {
			continue
		}
		if mates, marks := p.tieBreak(s); mates < leastMates || mates == leastMates && marks < leastMarks {
			best, leastMates, leastMarks = s, mates, marks
		}
	}
	return best
}

// tieBreak returns what orders the images of p that have one occupancy: a nibble for the mate of each
// cell, with cell 0 highest; and the cursor above the face-up card.
func (p Position) tieBreak(s board.Symmetry) (mates uint64, marks board.Cell) {
	for b := p.board; b != 0; b = b.Rest() {
		x, y := b.Pair(0)
		x, y = s.Cell(x), s.Cell(y)
		mates |= uint64(y)<<((60-4*x)%64) | uint64(x)<<((60-4*y)%64)
	}
	marks = s.Cell(p.cursor()) << 4
	if _, _, up := p.FaceUp(); up {
		marks |= s.Cell(p.up())
	}
	return mates, marks
}
