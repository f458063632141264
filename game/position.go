// Package game holds the rules of "Matching card pairs": positions, keys and their
// text forms.
//
// The board is 4x4, and each picture on it is on exactly two cards. Nine keys move a
// cursor and turn cards; see [Key]. When two cards are face up they vanish if they
// match, and turn face down if they do not. Rows and columns count from 0.
//
// The reader of the text forms is in internal/notation.
package game

import (
	"fmt"

	"example.com/cardmatch/internal/engine/board"
)

// A Position is a board, its cursor and at most one card face up. It is a small
// comparable value, and is always valid. The zero value is the empty board.
type Position struct {
	// The compiler keeps a struct of up to four fields in registers.
	low, high uint64      // the pictures of cells 0 to 7 and 8 to 15, a byte each
	board     board.Board // its pairs are in the order of their first cells, so equal positions compare equal
	state     uint64      // the occupancy, then the fields below
}

const (
	cursorShift = 16      // four bits
	faceUpShift = 24      // four bits
	hasFaceUp   = 1 << 28 // whether those four bits count
)

// NewPosition returns the position with the given cards, all face down, and the cursor
// at row and col. A cell is 0 if it is empty, or else a picture from 1 to 255.
// The error names the cell, picture or cursor that breaks the rules.
func NewPosition(grid [4][4]int, row, col int) (Position, error) { return pack(&grid, row, col) }

// Grid returns the picture on each cell, or 0 where the cell is empty.
func (p Position) Grid() [4][4]int {
	var pictures board.Row
	pictures.Set(board.Words{Low: p.low, High: p.high})
	return board.Pictures(pictures).Grid()
}

// Cursor returns the cell under the cursor.
func (p Position) Cursor() (row, col int) {
	return int(p.state >> (cursorShift + 2) & 3), int(p.state >> cursorShift & 3)
}

// Pairs returns the number of pairs on the board, from 0 to 8.
func (p Position) Pairs() int { return p.cards().Pairs() }

// FaceUp returns the card that is face up, if there is one.
func (p Position) FaceUp() (row, col int, ok bool) {
	row, col = p.up().RowCol()
	return row, col, p.state&hasFaceUp != 0
}

// WithFaceUp returns p with the card at row and col face up, and no other.
// It is an error if there is no card there.
func (p Position) WithFaceUp(row, col int) (Position, error) {
	switch {
	case uint(row|col) > 3:
		return Position{}, offBoard("the face-up card", row, col)
	case !p.cards().Has(board.CellAt(row, col)):
		return Position{}, fmt.Errorf("row %d, column %d is empty, so no card there can be face up", row, col)
	}
	return p.turnUp(board.CellAt(row, col)), nil
}

// Press returns the position after k. A key that can do nothing there, or that is not
// one of the nine, leaves it as it is.
func (p Position) Press(k Key) Position {
	switch {
	case k < CtrlUp:
		return p.withCursor(p.cursor().Step(board.Direction(k)))
	case k < Enter:
		return p.withCursor(p.cursor().Jump(board.Direction(k-CtrlUp), p.cards()))
	case k == Enter && p.cards().Has(p.cursor()):
		return p.turn(p.cursor())
	}
	return p
}

// Packed is for this module's engine, and may change in any release. It returns which cells
// pair up, and which hold a card.
func (p Position) Packed() (board.Board, board.Occupancy) { return p.board, p.cards() }

func (p Position) cards() board.Occupancy { return board.Occupancy(p.state) }
func (p Position) cursor() board.Cell     { return board.Cell(p.state >> cursorShift % board.Cells) }
func (p Position) up() board.Cell         { return board.Cell(p.state >> faceUpShift % board.Cells) }

func (p Position) withCursor(c board.Cell) Position {
	p.state = p.state&^(15<<cursorShift) | uint64(c%board.Cells)<<cursorShift
	return p
}

// turn returns the position after Enter on the card at c.
func (p Position) turn(c board.Cell) Position {
	if p.state&hasFaceUp == 0 || c == p.up() {
		return p.turnUp(c)
	}
	mate, rest := p.board.Clear(c)
	if mate != p.up() {
		return p.turnDown()
	}
	return Position{
		low:   p.low &^ (0xff<<(8*c) | 0xff<<(8*mate)),
		high:  p.high &^ (0xff<<(8*c^64) | 0xff<<(8*mate^64)),
		board: rest,
		state: uint64(p.cards().Without(c, mate)),
	}.withCursor(c)
}

func (p Position) turnUp(c board.Cell) Position {
	p = p.turnDown()
	p.state |= hasFaceUp | uint64(c)<<faceUpShift
	return p
}

func (p Position) turnDown() Position {
	p.state &= 1<<faceUpShift - 1
	return p
}
