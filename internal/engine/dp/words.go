package dp

import (
	"encoding/binary"

	"example.com/cardmatch/internal/engine/board"
)

// Portable code works on eight cells at once, in [board.Words]. Every byte is below 128.
const everyByte = 0x0101010101010101

func unreached() board.Words { return board.Words{Low: noCard * everyByte, High: noCard * everyByte} }

// lower returns, byte by byte, the lesser of w and of eight distances plus a cost. It takes
// half a row, because the compiler would not inline a function of both.
func lower(w uint64, distances []uint8, cost uint8) uint64 {
	const tops = 0x80 * everyByte
	excess := (w | tops) - binary.LittleEndian.Uint64(distances) - uint64(cost)*everyByte
	over := excess & tops // a byte keeps its top bit where w is not the lesser
	return w - excess&(over-over>>7)
}
