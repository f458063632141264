package suite

import (
	"math/rand/v2"
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
)

// A Layout is a position taken apart, so that it can be changed.
type Layout struct {
	Cells  board.Pictures
	Cursor board.Cell
}

// LayoutOf takes p apart.
func LayoutOf(p game.Position) Layout {
	return Layout{Cells: board.PicturesOf(p.Grid()), Cursor: board.CellAt(p.Cursor())}
}

// Random draws any board and cursor, with any numbering that has no gaps.
func Random(r *rand.Rand, pairs int) Layout {
	l := Layout{Cursor: board.Cell(r.IntN(board.Cells))}
	for card, c := range r.Perm(board.Cells)[:2*pairs] {
		l.Cells[c] = uint8(card/2 + 1)
	}
	return l
}

// Position puts l together.
func (l Layout) Position() game.Position {
	row, col := l.Cursor.RowCol()
	p, err := game.NewPosition(l.Cells.Grid(), row, col)
	if err != nil {
		panic(err) // every change to a layout keeps its cards in pairs
	}
	return p
}

// Pictures returns the pictures on the board, in rising order.
func (l Layout) Pictures() []uint8 { return l.Cells.Distinct() }

// HasGaps reports whether the pictures are other than 1 to the number of pairs.
func (l Layout) HasGaps() bool { return int(slices.Max(l.Cells[:])) > len(l.Pictures()) }

// Renumbered gives the i-th lowest picture the number numbers[i]. A 0 removes the pair.
func (l Layout) Renumbered(numbers []uint8) Layout {
	pictures := l.Pictures()
	for c, picture := range l.Cells {
		if picture != 0 {
			l.Cells[c] = numbers[slices.Index(pictures, picture)]
		}
	}
	return l
}

// Gapless numbers the pictures from 1, in the order that they have.
func (l Layout) Gapless() Layout { return l.Renumbered([]uint8{1, 2, 3, 4, 5, 6, 7, 8}) }

// Image returns where a symmetry takes l.
func (l Layout) Image(s board.Symmetry) Layout {
	image := Layout{Cursor: s.Cell(l.Cursor)}
	for c, picture := range l.Cells {
		image.Cells[s.Cell(board.Cell(c))] = picture
	}
	return image
}
