package notation

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"example.com/cardmatch/internal/board"
)

// Programs write positions by the million as 18 plain numbers a line. This file reads
// such a line a word at a time. It never refuses: whatever it
// is not sure of, a bad position too, it leaves to the general path.

const (
	plainNumbers = board.Cells + 2
	shortestLine = 2*plainNumbers - 1
	longestLine  = 120

	eachByte = 0x0101010101010101
	topBits  = 0x80 * eachByte
	zeros    = '0' * eachByte
)

// numbers holds a grid, and then the cursor, so that board.New can read it in place.
type numbers [5][4]int

// plainLine returns the position on the first line of text, and that line's size with
// its end. The size is 0 if the line is not plain. Text must have slack behind it.
func plainLine(text []byte) (board.Position, int) {
	if len(text) <= shortestLine || !isDigit(text[0]) && text[0] != '[' {
		return board.Position{}, 0
	}
	var all numbers
	n := shortestLine
	if text[n] != '\n' || !all.oneDigitEach((*[shortestLine]byte)(text)) {
		n = bytes.IndexByte(text[:min(len(text), longestLine)], '\n')
		if n < 0 || !all.bracketed(text[:n]) && !all.anyDigits(text[:n+slack], n) {
			return board.Position{}, 0
		}
	}
	p, err := board.New((*[4][4]int)(all[:]), all[4][0], all[4][1])
	if err != nil {
		return board.Position{}, 0
	}
	return p, n + 1
}

func isPlainSeparator(c byte) bool { return c == ' ' || c == ',' || c == '\t' || c == ';' }

// aboveNine sets the top bit of each byte that is above 9.
func aboveNine(w uint64) uint64 { return (w&^topBits + 0x76*eachByte | w) & topBits }

// oneDigitEach reads the usual line, where each grid row is one word.
func (all *numbers) oneDigitEach(line *[shortestLine]byte) bool {
	const eachPair = 0x0001000100010001
	emptyRow := (uint64(line[1])<<8 | '0') * eachPair
	var bad uint64
	for i := range 4 {
		w := binary.LittleEndian.Uint64(line[8*i:]) ^ emptyRow
		bad |= aboveNine(w) | w&(0xff00*eachPair)
		row := &all[i]
		row[0], row[1], row[2], row[3] = int(uint8(w)), int(uint8(w>>16)), int(uint8(w>>32)), int(uint8(w>>48))
	}
	row, col := line[32]-'0', line[34]-'0'
	all[4][0], all[4][1] = int(row), int(col)
	return bad == 0 && line[33] == line[1] && isPlainSeparator(line[1]) && row|col < 4
}

// bracketed reads a position as cardmatch prints it, with one digit for each picture and
// perhaps its answer in a comment.
func (all *numbers) bracketed(line []byte) bool {
	const form = "[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0"
	if line[0] != '[' || len(line) < len(form) {
		return false
	}
	k := uint(0)
	for i, c := range line[:len(form)] {
		if form[i] == '0' && isDigit(c) {
			all[k/4][k%4] = int(c - '0')
			k++
		} else if c != form[i] {
			return false
		}
	}
	rest := bytes.TrimLeft(line[len(form):], " ")
	return len(rest) == 0 || len(rest) > 1 && rest[0] == '#' && rest[1] == ' ' && !bytes.ContainsRune(rest, '\ufeff')
}

// anyDigits reads numbers of up to three digits from a line of n bytes. Each has the same
// separator right behind it, and then any spaces.
//
// It works out, eight bytes at a time, what number would end at every byte, and then
// picks the bytes where one does. So no number waits for the length of the one before.
func (all *numbers) anyDigits(line []byte, n int) bool {
	separator := line[bits.TrailingZeros64(aboveNine(binary.LittleEndian.Uint64(line)^zeros))/8%8]
	if !isPlainSeparator(separator) {
		return false
	}
	var belowHundred, hundreds [128 + 8]byte // by the offset past a number's last digit
	var ends [2]uint64                       // a bit for each such offset
	var bad, lastMask, lastDigits, lastPairs uint64
	for i := uint(0); i <= uint(n); i += 8 {
		inLine := ^uint64(0) >> (64 - 8*min(uint(n)-i, 8))
		text := binary.LittleEndian.Uint64(line[i:])
		mask := ^(aboveNine(text^zeros) >> 7 * 0xff) & inLine // 0xff on each digit
		digits := (text ^ zeros) & mask
		afterDigit := mask<<8 | lastMask>>56
		pairs := mask & afterDigit

		filler := ' '*eachByte ^ uint64(separator^' ')*eachByte&afterDigit
		bad |= (text ^ filler) &^ mask & inLine
		bad |= pairs & (pairs<<16 | lastPairs>>48) // four digits in a row

		binary.LittleEndian.PutUint64(belowHundred[i%128+1:], digits+10*(digits<<8|lastDigits>>56))
		binary.LittleEndian.PutUint64(hundreds[i%128+1:], (digits<<16|lastDigits>>48)&afterDigit)
		const gather = 0x0002040810204081 // moves the eight top bits into the top byte
		ends[i/64%2] |= afterDigit &^ mask & topBits * gather >> 56 << (i % 64)
		lastMask, lastDigits, lastPairs = mask, digits, pairs
	}
	if bad != 0 || bits.OnesCount64(ends[0])+bits.OnesCount64(ends[1]) != plainNumbers {
		return false
	}
	k := uint(0)
	for half, rest := range ends {
		for ; rest != 0; rest &= rest - 1 {
			end := 64*half + bits.TrailingZeros64(rest)
			all[k/4][k%4] = int(belowHundred[end]) + 100*int(hundreds[end])
			k++
		}
	}
	return true
}
