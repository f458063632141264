package store

import (
	"encoding/binary"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
)

// Packed is a row in its stored form: a nibble for each cell, which [Value] turns into the
// value from that cell. Nibbles run from 1 to 14, so a Packed of zero stands for a hole.
type Packed uint64

// A Block is the rows of consecutive slots.
type Block [index.BlockSlots]Packed

// Value returns what a nibble stands for on a board of so many pairs. The first pair takes
// at least three keys, and each other at least four.
func Value(nibble, pairs int) int { return nibble + 4*pairs - 2 }

// Nibble returns the stored form of the value from cell c.
func (r Packed) Nibble(c board.Cell) int { return int(r >> (4 * c % 64) & 15) }

// Value returns the value from cell c, on a board of so many pairs.
func (r Packed) Value(c board.Cell, pairs int) int { return Value(r.Nibble(c), pairs) }

// Unpack returns all the values of a board with so many pairs.
func (r Packed) Unpack(pairs int) (row board.Row) {
	for c := range row {
		row[c] = uint8(r.Value(board.Cell(c), pairs))
	}
	return row
}

// Pack returns the stored form of the values of a board with so many pairs.
func Pack(values *board.Row, pairs int) Packed {
	half := func(bytes []byte) Packed {
		n := binary.LittleEndian.Uint64(bytes) - uint64(Value(0, pairs))*0x0101010101010101
		n = (n | n>>4) & 0x00ff00ff00ff00ff
		n = (n | n>>8) & 0x0000ffff0000ffff
		return Packed(uint32(n | n>>16))
	}
	return half(values[:8]) | half(values[8:])<<32
}
