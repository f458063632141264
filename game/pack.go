package game

import (
	"fmt"
	"strings"

	"example.com/cardmatch/internal/engine/board"
)

// packPortable is pack in plain Go.
func packPortable(grid *[4][4]int, row, col int) (Position, error) {
	var pictures board.Row
	var cards [board.MaxPicture + 1]board.Occupancy // of each picture
	all := 0
	for c := range pictures {
		picture := grid[c/4][c%4]
		pictures[c] = uint8(picture)
		cards[uint8(picture)] |= 1 << c
		all |= picture
	}
	if uint(all) > board.MaxPicture || uint(row|col) > 3 {
		return Position{}, whyInvalid(grid, row, col)
	}
	var b board.Board
	for i, rest := 0, ^cards[0]; rest != 0; i++ {
		both := cards[pictures[rest.First()%board.Cells]]
		second := both & (both - 1)
		if second == 0 || second&(second-1) != 0 {
			return Position{}, whyInvalid(grid, row, col)
		}
		b, rest = b.With(i, both.First(), second.First()), rest&^both
	}
	words := pictures.Words()
	return Position{words.Low, words.High, b, uint64(^cards[0])}.withCursor(board.CellAt(row, col)), nil
}

// whyInvalid says what is wrong with a grid and cursor that did not pack.
func whyInvalid(grid *[4][4]int, row, col int) error {
	var cards [board.MaxPicture + 1]board.Occupancy
	for c := range board.Cells {
		picture := grid[c/4][c%4]
		if picture < 0 || picture > board.MaxPicture {
			return fmt.Errorf("row %d, column %d holds %d; a cell is 0 (empty) or a picture from 1 to %d", c/4, c%4, picture, board.MaxPicture)
		}
		cards[picture] |= 1 << c
	}
	for picture := 1; picture <= board.MaxPicture; picture++ {
		var cells []string
		for rest := cards[picture]; rest != 0; rest &= rest - 1 {
			r, c := rest.First().RowCol()
			cells = append(cells, fmt.Sprintf("row %d, column %d", r, c))
		}
		switch n := len(cells); {
		case n == 1:
			return fmt.Errorf("picture %d is on one card, at %s; it needs two", picture, cells[0])
		case n > 2:
			return fmt.Errorf("picture %d is on %d cards, at %s; it needs two", picture, n, strings.Join(cells, " and "))
		}
	}
	return offBoard("the cursor", row, col)
}

func offBoard(what string, row, col int) error {
	return fmt.Errorf("%s is off the board, at row %d, column %d; rows and columns count from 0 to 3", what, row, col)
}
