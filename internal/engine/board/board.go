// Package board holds the packed forms of cells, boards and rows, and their geometry.
package board

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

const (
	// Cells is the number of cells on the board.
	Cells = 16
	// MaxPairs is the number of pairs on a full board.
	MaxPairs = Cells / 2
)

// A Cell is 4*row + column.
type Cell uint8

// CellAt returns the cell at a grid row and column.
func CellAt(row, col int) Cell { return Cell(4*row + col) }

// RowCol returns the cell's grid row and column.
func (c Cell) RowCol() (row, col int) { return int(c / 4), int(c % 4) }

// Occupancy is the set of cells that hold a card: bit 4*row+col.
type Occupancy uint16

// Has reports whether c holds a card.
func (o Occupancy) Has(c Cell) bool { return o>>(c%Cells)&1 != 0 }

// First returns the lowest cell that holds a card.
func (o Occupancy) First() Cell { return Cell(bits.TrailingZeros16(uint16(o))) }

// Pairs returns half the number of cards.
func (o Occupancy) Pairs() int { return bits.OnesCount16(uint16(o)) >> 1 }

// Without returns the occupancy after the pair at a and b is cleared.
func (o Occupancy) Without(a, b Cell) Occupancy { return o &^ (1<<(a%Cells) | 1<<(b%Cells)) }

// A Board says which cells pair up, and nothing of their pictures. It is a list of up to
// eight pairs: nibble i is one cell of pair i, and nibble 8+i is the other. Past the end of
// the list, both are zero.
type Board uint64

// Pair returns the cells of pair i. They are equal if there is no such pair.
func (b Board) Pair(i int) (Cell, Cell) {
	b >>= 4 * uint(i) % 32
	return Cell(b & 15), Cell(b >> 32 & 15)
}

// With returns b with x and y as pair i, which it must not have yet.
func (b Board) With(i int, x, y Cell) Board {
	return b | (Board(x)|Board(y)<<32)<<(4*uint(i)%32)
}

// Push returns b, which must not be full, with x and y ahead of its other pairs.
func (b Board) Push(x, y Cell) Board { return (b << 4).With(0, x, y) }

// Rest returns b without pair 0.
func (b Board) Rest() Board { return b >> 4 & 0x0fffffff_0fffffff }

// Without returns b without pair i. The later pairs move up.
func (b Board) Without(i int) Board {
	earlier := Board(1<<(4*uint(i)%32)-1) * 0x1_00000001
	return b&earlier | b.Rest()&^earlier
}

// Clear returns the mate of the card at c, and b without the two. The pairs must be in the
// order of their first cells.
func (b Board) Clear(c Cell) (mate Cell, rest Board) {
	const everyNibble = 0x1111111111111111
	// The lowest nibble that is zero here names the card. Cell 0 can be only in pair 0, so the
	// zeroes past the end of the list are never mistaken for it.
	others := uint64(b) ^ uint64(c)*everyNibble
	i := bits.TrailingZeros64((others-everyNibble)&^others&(8*everyNibble)) / 4 % MaxPairs
	x, y := b.Pair(i)
	return x ^ y ^ c, b.Without(i)
}

// Occupancy returns the cells that hold a card.
func (b Board) Occupancy() Occupancy {
	var o Occupancy
	for i := range MaxPairs {
		x, y := b.Pair(i)
		o |= 1<<x ^ 1<<y
	}
	return o
}

// Pictures returns the board with pictures numbered from 1 in reading order.
func (b Board) Pictures() (pictures Pictures) {
	firsts := uint64(0) // the first cell of each pair
	for rest := b; rest != 0; rest = rest.Rest() {
		x, y := rest.Pair(0)
		firsts |= 1 << min(uint(x), uint(y))
	}
	for ; b != 0; b = b.Rest() {
		x, y := b.Pair(0)
		n := uint8(bits.OnesCount64(firsts << (63 - min(uint(x), uint(y)))))
		pictures[x], pictures[y] = n, n
	}
	return pictures
}

// MaxPicture is the highest picture number.
const MaxPicture = 255

// Pictures holds the picture on each cell, or 0 where the cell is empty.
type Pictures [Cells]uint8

// PicturesOf is the inverse of [Pictures.Grid].
func PicturesOf(grid [4][4]int) (pictures Pictures) {
	for c := range pictures {
		pictures[c] = uint8(grid[c/4][c%4])
	}
	return pictures
}

// Grid returns the pictures by grid row and column.
func (pictures Pictures) Grid() (grid [4][4]int) {
	for row := range grid {
		four := pictures[4*row:][:4]
		grid[row] = [4]int{int(four[0]), int(four[1]), int(four[2]), int(four[3])}
	}
	return grid
}

// Distinct returns each picture on the board once, in rising order.
func (pictures Pictures) Distinct() []uint8 {
	all := append(pictures[:], 0) // so that a full board has a 0 to drop too
	slices.Sort(all)
	return slices.Compact(all)[1:]
}

// A Row holds a board's 16 values: the fewest keys from each cursor cell.
type Row [Cells]uint8

// Words is a Row as two integers, a byte for each cell. Unlike an array, it stays in registers.
type Words struct{ Low, High uint64 }

// Words returns r as two integers.
func (r *Row) Words() Words {
	return Words{binary.LittleEndian.Uint64(r[:8]), binary.LittleEndian.Uint64(r[8:])}
}

// Set is the inverse of [Row.Words].
func (r *Row) Set(w Words) {
	binary.LittleEndian.PutUint64(r[:8], w.Low)
	binary.LittleEndian.PutUint64(r[8:], w.High)
}
