package notation

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"example.com/cardmatch/internal/board"
)

// Programs write positions by the million as 18 plain numbers a line. This file reads
// such a line with no branch that depends on its numbers. It never refuses: whatever it
// is not sure of, a bad position too, it leaves to the general path.

const (
	plainNumbers = board.Cells + 2
	shortestLine = 2*plainNumbers - 1
	longestLine  = 5 * plainNumbers
	eachByte     = 0x0101010101010101
)

// plainLine returns the position on the first line of text, and that line's size with
// its end. The size is 0 if the line is not plain. Text must have slack behind it.
func plainLine(text []byte) (board.Position, int) {
	if len(text) <= shortestLine || !isDigit(text[0]) {
		return board.Position{}, 0
	}
	var grid [4][4]int
	var cursor [2]int
	n := shortestLine
	if text[n] != '\n' || !oneDigitEach((*[shortestLine + 5]byte)(text[:n+5]), &grid, &cursor) {
		n = bytes.IndexByte(text[:min(len(text), longestLine)], '\n')
		if n < 0 || !anyDigits(text[:n+slack], n, &grid, &cursor) {
			return board.Position{}, 0
		}
	}
	p, err := board.New(&grid, cursor[0], cursor[1])
	if err != nil {
		return board.Position{}, 0
	}
	return p, n + 1
}

func isPlainSeparator(c byte) bool {
	return c < 64 && uint64(1<<' '|1<<','|1<<'\t'|1<<';')>>(c%64)&1 != 0
}

// nonDigits sets the top bit of each byte that is above 9.
func nonDigits(w uint64) uint64 {
	return (w&(0x7f*eachByte) + 0x76*eachByte | w) & (0x80 * eachByte)
}

// oneDigitEach reads the usual line, where each grid row is one word.
func oneDigitEach(line *[shortestLine + 5]byte, grid *[4][4]int, cursor *[2]int) bool {
	const eachPair = 0x0001000100010001
	zeros := (uint64(line[1])<<8 | '0') * eachPair
	var bad uint64
	for i := range grid {
		w := binary.LittleEndian.Uint64(line[8*i:]) ^ zeros
		bad |= nonDigits(w) | w&(0xff00*eachPair)
		row := &grid[i]
		row[0], row[1], row[2], row[3] = int(uint8(w)), int(uint8(w>>16)), int(uint8(w>>32)), int(uint8(w>>48))
	}
	cursor[0], cursor[1] = int(line[32]-'0'), int(line[34]-'0')
	return bad == 0 && line[33] == line[1] && isPlainSeparator(line[1]) && cursor[0]|cursor[1] < 4
}

// anyDigits reads numbers of up to three digits from a line of n bytes. It finds all
// their ends first, so that no number waits for the length of the one before it.
func anyDigits(line []byte, n int, grid *[4][4]int, cursor *[2]int) bool {
	var numbers [32]int
	count, start := 0, 0
	separator, wide := uint32(0), 0
	if i := bits.TrailingZeros64(nonDigits(binary.LittleEndian.Uint64(line)^'0'*eachByte)) / 8; i < 4 && isPlainSeparator(line[i]) {
		if separator = uint32(line[i]); line[i+1] == ' ' {
			separator, wide = separator|' '<<8, 1
		}
	} else {
		return false
	}
	mask := uint32(1)<<(8+8*wide) - 1
	var bad, after uint32
	var carry uint64
	for base := 0; base <= n; base += 64 {
		var digits uint64
		for i := base; i <= min(n, base+63); i += 8 {
			top := ^nonDigits(binary.LittleEndian.Uint64(line[i:])^'0'*eachByte) & (0x80 * eachByte)
			digits |= top * 0x0002040810204081 >> 56 << (uint(i) % 64)
		}
		ends := (digits<<1 | carry) &^ digits
		carry = digits >> 63
		if n-base < 63 {
			ends &= 2<<uint(n-base) - 1
		}
		for ; ends != 0; ends &= ends - 1 {
			end := base + bits.TrailingZeros64(ends)
			length := uint32(end - start)
			w := binary.LittleEndian.Uint64(line[start : start+8])
			bad |= after | (length-1)>>2 | length>>2 | (uint32(uint8(w)^'0')+6)>>4
			after = uint32(w>>(8*length%64))&mask ^ separator
			// With the last digit in the third byte, one product adds up all three.
			d := uint32(w) & 0x0f0f0f << ((24 - 8*length) % 32) & 0x0f0f0f
			numbers[count%len(numbers)] = int(d&15*100 + (d>>8)*(10<<8|1)>>8&0xff)
			count++
			if start = end + 1 + wide; start > n {
				break
			}
		}
	}
	for i := range grid {
		grid[i] = [4]int(numbers[4*i:])
	}
	*cursor = [2]int(numbers[board.Cells:])
	return bad == 0 && count == plainNumbers && start == n+1+wide
}
