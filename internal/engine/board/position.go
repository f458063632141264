package board

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// MaxPicture is the highest picture number.
const MaxPicture = 255

// Pictures holds the picture on each cell, or 0 where the cell is empty.
type Pictures [Cells]uint8

// Grid returns the pictures by grid row and column.
func (pictures Pictures) Grid() (grid [4][4]int) {
	for c, picture := range pictures {
		grid[c/4][c%4] = int(picture)
	}
	return grid
}

// Distinct returns each picture on the board once, in rising order.
func (pictures Pictures) Distinct() []uint8 {
	all := append(pictures[:], 0) // so that a full board has a 0 to drop too
	slices.Sort(all)
	return slices.Compact(all)[1:]
}

// A Position is a board with its pictures, its cursor and at most one card face up.
// The zero value is the empty board.
//
// It is four words because the compiler keeps a struct of up to four fields in
// registers. The board's pairs are in the order of their first cells, so equal
// positions compare equal.
type Position struct {
	low, high uint64 // the pictures of cells 0 to 7 and 8 to 15, a byte each
	board     Board
	state     uint64 // the occupancy, then the fields below
}

const (
	cursorShift = 16      // four bits
	faceUpShift = 24      // four bits
	hasFaceUp   = 1 << 28 // whether those four bits count
)

// newPortable is [New] in plain Go.
func newPortable(grid *[4][4]int, row, col int) (Position, error) {
	var pictures Pictures
	all := 0
	for c := range pictures {
		picture := grid[c/4][c%4]
		pictures[c] = uint8(picture)
		all |= picture
	}
	p, ok := pair(&pictures)
	if !ok || uint(all) > MaxPicture || uint(row|col) > 3 {
		return Position{}, whyInvalid(grid, row, col)
	}
	return p.WithCursor(Cell(4*row + col)), nil
}

// pair matches the cards up, and reports whether each has exactly one mate.
func pair(pictures *Pictures) (Position, bool) {
	var cells [MaxPicture + 1]Occupancy
	for c, picture := range pictures {
		cells[picture] |= 1 << c
	}
	var b Board
	for i, rest := 0, ^cells[0]; rest != 0; i++ {
		both := cells[pictures[rest.First()%Cells]]
		second := both & (both - 1)
		if second == 0 || second&(second-1) != 0 {
			return Position{}, false
		}
		b = b.With(i, both.First(), Cell(bits.Len16(uint16(both))-1))
		rest &^= both
	}
	return Position{binary.LittleEndian.Uint64(pictures[:8]), binary.LittleEndian.Uint64(pictures[8:]), b, uint64(^cells[0])}, true
}

// whyInvalid says what is wrong with a grid and cursor that did not pack.
func whyInvalid(grid *[4][4]int, row, col int) error {
	var cards [MaxPicture + 1]Occupancy
	for c := range Cells {
		picture := grid[c/4][c%4]
		if picture < 0 || picture > MaxPicture {
			return fmt.Errorf("row %d, column %d holds %d; a cell is 0 (empty) or a picture from 1 to %d", c/4, c%4, picture, MaxPicture)
		}
		cards[picture] |= 1 << c
	}
	for picture := 1; picture <= MaxPicture; picture++ {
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

// Board returns the pairs.
func (p Position) Board() Board { return p.board }

// Occupancy returns the cells that hold a card.
func (p Position) Occupancy() Occupancy { return Occupancy(p.state) }

// Cursor returns the cell under the cursor.
func (p Position) Cursor() Cell { return Cell(p.state >> cursorShift % Cells) }

// FaceUp returns the card that is face up, if there is one.
func (p Position) FaceUp() (Cell, bool) {
	return Cell(p.state >> faceUpShift % Cells), p.state&hasFaceUp != 0
}

// Matched returns the position after Enter on the mate of the card that is face up.
func (p Position) Matched() Position {
	const everyNibble = 0x1111111111111111
	up, _ := p.FaceUp()
	// The lowest nibble that is zero here names the card. Cell 0 can be only in pair 0, so the
	// zeroes past the end of the list are never mistaken for it.
	others := uint64(p.board) ^ uint64(up)*everyNibble
	i := bits.TrailingZeros64((others-everyNibble)&^others&(8*everyNibble)) / 4 % MaxPairs
	x, y := p.board.Pair(i)
	return Position{
		low:   p.low &^ (0xff<<(8*x) | 0xff<<(8*y)),
		high:  p.high &^ (0xff<<(8*x^64) | 0xff<<(8*y^64)),
		board: p.board.Without(i),
		state: uint64(p.Occupancy().Without(x, y)),
	}.WithCursor(x ^ y ^ up)
}

// Pictures returns the picture on each cell.
func (p Position) Pictures() (pictures Pictures) {
	binary.LittleEndian.PutUint64(pictures[:8], p.low)
	binary.LittleEndian.PutUint64(pictures[8:], p.high)
	return pictures
}

// WithCursor returns p with the cursor at c.
func (p Position) WithCursor(c Cell) Position {
	p.state = p.state&^(15<<cursorShift) | uint64(c%Cells)<<cursorShift
	return p
}

// WithFaceUp returns p with the card at row and col face up, and no other.
func (p Position) WithFaceUp(row, col int) (Position, error) {
	if uint(row|col) > 3 {
		return Position{}, offBoard("the face-up card", row, col)
	}
	c := Cell(4*row + col)
	if !p.Occupancy().Has(c) {
		return Position{}, fmt.Errorf("row %d, column %d is empty, so no card there can be face up", row, col)
	}
	return p.turnUp(c), nil
}

func (p Position) turnUp(c Cell) Position {
	p = p.turnDown()
	p.state |= hasFaceUp | uint64(c)<<faceUpShift
	return p
}

func (p Position) turnDown() Position {
	p.state &= 1<<faceUpShift - 1
	return p
}
