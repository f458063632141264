package dp

import (
	"encoding/binary"

	"example.com/cardmatch/internal/engine/board"
)

// words is a row as two integers, so that portable code works on eight cells at once.
// Every byte is below 128.
type words struct{ low, high uint64 }

const everyByte = 0x0101010101010101

func unreached() words { return words{noCard * everyByte, noCard * everyByte} }

// through lowers each value to its distance plus cost, where that is less.
func (w words) through(distances *[board.Cells]uint8, cost uint8) words {
	costs := uint64(cost) * everyByte
	return words{
		byteMin(w.low, binary.LittleEndian.Uint64(distances[:8])+costs),
		byteMin(w.high, binary.LittleEndian.Uint64(distances[8:])+costs),
	}
}

func (w words) store(row *board.Row) {
	binary.LittleEndian.PutUint64(row[:8], w.low)
	binary.LittleEndian.PutUint64(row[8:], w.high)
}

func byteMin(a, b uint64) uint64 {
	const tops = 0x80 * everyByte
	excess := (a | tops) - b // a byte keeps its top bit where a >= b
	over := excess & tops
	return a - excess&(over-over>>7)
}
