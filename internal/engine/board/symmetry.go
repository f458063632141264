package board

import "math/bits"

// A Symmetry is one of the eight ways to rotate or mirror the board. Bit 2 swaps rows with
// columns; then bit 1 mirrors top and bottom, and bit 0 mirrors left and right.
type Symmetry uint8

// Symmetries is the number of symmetries.
const Symmetries = 8

// Transposition is the symmetry that swaps rows with columns.
const Transposition Symmetry = 4

// Images[s][c] is where s takes c. The vector kernels use each as a byte shuffle.
var Images = [Symmetries][Cells]Cell{
	{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
	{3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12},
	{12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3},
	{15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0},
	{0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15},
	{3, 7, 11, 15, 2, 6, 10, 14, 1, 5, 9, 13, 0, 4, 8, 12},
	{12, 8, 4, 0, 13, 9, 5, 1, 14, 10, 6, 2, 15, 11, 7, 3},
	{15, 11, 7, 3, 14, 10, 6, 2, 13, 9, 5, 1, 12, 8, 4, 0},
}

var inverses = [Symmetries]Symmetry{0, 1, 2, 3, 4, 6, 5, 7}

// Cell returns where s takes c.
func (s Symmetry) Cell(c Cell) Cell { return Images[s%Symmetries][c%Cells] }

// Board returns where s takes b, for all its cells at once. A transposition swaps a cell's two row
// bits with its two column bits. A mirror then flips the same bits in every cell as in cell 0.
func (s Symmetry) Board(b Board) Board {
	const columns = 0x3333333333333333
	if s&Transposition != 0 {
		b = b&columns<<2 | b>>2&columns
	}
	pairs := (bits.Len32(uint32(b^b>>32)) + 3) / 4
	return b ^ Board(s.Cell(0))*(0x11111111>>(32-4*uint(pairs)))*0x1_00000001
}

// Inverse returns the symmetry that undoes s. Only the quarter turns are not their own.
func (s Symmetry) Inverse() Symmetry { return inverses[s%Symmetries] }

// Occupancy returns where s takes o. Each step swaps two of the four bits of every cell's
// number, or flips one, so it moves all cards at once.
func (s Symmetry) Occupancy(o Occupancy) Occupancy {
	if s&Transposition != 0 {
		o = exchange(exchange(o, 0x0a0a, 3), 0x00cc, 6)
	}
	if s&2 != 0 {
		o = exchange(exchange(o, 0x0f0f, 4), 0x00ff, 8)
	}
	if s&1 != 0 {
		o = exchange(exchange(o, 0x5555, 1), 0x3333, 2)
	}
	return o
}

// exchange swaps each of the given cells with the one that is so many further on.
func exchange(o, cells Occupancy, further uint) Occupancy {
	differ := (o ^ o>>further) & cells
	return o ^ differ ^ differ<<further
}
