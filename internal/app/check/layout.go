package check

import (
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
)

// publishedPairs is the most pairs, and the highest picture, in the published problem.
const publishedPairs = 6

// A layout is a position taken apart, so that it can be changed.
type layout struct {
	cells  board.Pictures
	cursor board.Cell
}

func layoutOf(p game.Position) layout {
	return layout{board.Position(p).Pictures(), board.Position(p).Cursor()}
}

func (l layout) position() game.Position {
	row, col := l.cursor.RowCol()
	p, err := game.NewPosition(l.cells.Grid(), row, col)
	if err != nil {
		panic(err) // every change to a layout keeps its cards in pairs
	}
	return p
}

// pictures returns the pictures on the board, in rising order.
func (l layout) pictures() []uint8 { return l.cells.Distinct() }

// hasGaps reports whether the pictures are other than 1 to the number of pairs.
func (l layout) hasGaps() bool {
	pictures := l.pictures()
	return int(slices.Max(pictures)) > len(pictures)
}

// renumbered gives the i-th lowest picture the number numbers[i]. A 0 removes the pair.
func (l layout) renumbered(numbers []uint8) layout {
	pictures := l.pictures()
	for c, picture := range l.cells {
		if picture != 0 {
			l.cells[c] = numbers[slices.Index(pictures, picture)]
		}
	}
	return l
}

// gapless numbers the pictures from 1, in the order that they have.
func (l layout) gapless() layout { return l.renumbered([]uint8{1, 2, 3, 4, 5, 6, 7, 8}) }

func (l layout) turned(s index.Symmetry) layout {
	turned := layout{cursor: s.Cell(l.cursor)}
	for c, picture := range l.cells {
		turned.cells[s.Cell(board.Cell(c))] = picture
	}
	return turned
}
