package store

import (
	"encoding/binary"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
)

// A Row is a board's 16 values in four bits each: nibble c is the value from cell c, less
// the [Bias] of its layer. Nibbles run from 1 to 14, so zero stands for a hole.
type Row uint64

// A Block is the rows of consecutive slots.
type Block [index.BlockSlots]Row

// Bias is what turns a nibble into a value. The first pair takes at least three keys,
// and each other at least four.
func Bias(pairs int) int { return 4*pairs - 2 }

// Nibble returns the stored form of the value from cell c.
func (r Row) Nibble(c board.Cell) int { return int(r >> (4 * c % 64) & 15) }

// Values returns all the values of a row in the layer of so many pairs.
func (r Row) Values(pairs int) (values board.Row) {
	for c := range values {
		values[c] = uint8(r.Nibble(board.Cell(c)) + Bias(pairs))
	}
	return values
}

// Pack returns the stored form of the values of a board with so many pairs.
func Pack(values *board.Row, pairs int) Row {
	half := func(bytes []byte) Row {
		n := binary.LittleEndian.Uint64(bytes) - uint64(Bias(pairs))*0x0101010101010101
		n = (n | n>>4) & 0x00ff00ff00ff00ff
		n = (n | n>>8) & 0x0000ffff0000ffff
		return Row(uint32(n | n>>16))
	}
	return half(values[:8]) | half(values[8:])<<32
}
