// Package game holds the rules of "Matching card pairs": positions, keys and their
// text forms.
//
// The board is 4x4, and each picture on it is on exactly two cards. Nine keys move a
// cursor and turn cards; see [Key]. When two cards are face up they vanish if they
// match, and turn face down if they do not. Rows and columns count from 0.
//
// The machinery is in internal/engine/board, and that of the text forms in internal/notation.
package game

import "example.com/cardmatch/internal/engine/board"

// A Position is a board, its cursor and at most one card face up. It is a small
// comparable value, and is always valid. The zero value is the empty board.
type Position board.Position

// NewPosition returns the position with the given cards, all face down, and the cursor
// at row and col. A cell is 0 if it is empty, or else a picture from 1 to 255.
// The error names the cell, picture or cursor that breaks the rules.
func NewPosition(grid [4][4]int, row, col int) (Position, error) {
	p, err := board.New(&grid, row, col)
	return Position(p), err
}

// Grid returns the picture on each cell, or 0 where the cell is empty.
func (p Position) Grid() [4][4]int { return board.Position(p).Pictures().Grid() }

// Cursor returns the cell under the cursor.
func (p Position) Cursor() (row, col int) { return board.Position(p).Cursor().RowCol() }

// Pairs returns the number of pairs on the board, from 0 to 8.
func (p Position) Pairs() int { return board.Position(p).Occupancy().Pairs() }

// FaceUp returns the card that is face up, if there is one.
func (p Position) FaceUp() (row, col int, ok bool) {
	c, ok := board.Position(p).FaceUp()
	row, col = c.RowCol()
	return row, col, ok
}

// WithFaceUp returns p with the card at row and col face up, and no other.
// It is an error if there is no card there.
func (p Position) WithFaceUp(row, col int) (Position, error) {
	q, err := board.Position(p).WithFaceUp(row, col)
	return Position(q), err
}

// Press returns the position after k. A key that can do nothing there, or that is not
// one of the nine, leaves it as it is.
func (p Position) Press(k Key) Position { return Position(board.Position(p).Press(uint(k))) }

// Packed is for this module's engine, and may change in any release. It returns which cells
// pair up, and which hold a card.
func (p Position) Packed() (board.Board, board.Occupancy) {
	return board.Position(p).Board(), board.Position(p).Occupancy()
}
