package notation

import (
	"bytes"
	"encoding/binary"

	"example.com/cardmatch/internal/engine/board"
)

// Programs write positions by the million as 18 plain numbers a line. This file reads such
// lines quickly. It never refuses: whatever it is not sure of, a bad position too, it
// leaves to the general path.

const (
	plainNumbers = board.Cells + 2
	shortestLine = 2*plainNumbers - 1
	longestLine  = 120

	eachByte = 0x0101010101010101
	topBits  = 0x80 * eachByte
)

// numbers holds a grid, and then the cursor, so that board.New can read it in place.
type numbers [5][4]int

// plainLine returns the position on the first line of text, and that line's size with
// its end. The size is 0 if the line is not plain.
func plainLine(text []byte) (board.Position, int) {
	if len(text) <= shortestLine || !isDigit(text[0]) && text[0] != '[' {
		return board.Position{}, 0
	}
	var all numbers
	n := shortestLine
	if text[n] != '\n' || !all.oneDigitEach((*[shortestLine]byte)(text)) {
		n = bytes.IndexByte(text[:min(len(text), longestLine)], '\n')
		if n < 0 || !all.bracketed(text[:n]) && !all.anyDigits(text[:n]) {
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

// anyDigits reads numbers of up to three digits from a line. Each but the last has the
// same separator right behind it, and then any spaces.
func (all *numbers) anyDigits(line []byte) bool {
	var separator byte
	for k, i := 0, 0; ; k++ {
		start, n := i, 0
		for ; i < len(line) && isDigit(line[i]); i++ {
			n = 10*n + int(line[i]-'0')
		}
		if i == start || i > start+3 {
			return false
		}
		all[k/4][k%4] = n
		if last := k == plainNumbers-1; last || i == len(line) {
			return last && i == len(line)
		}
		if k == 0 {
			separator = line[i]
		}
		if line[i] != separator || !isPlainSeparator(separator) {
			return false
		}
		for i++; i < len(line) && line[i] == ' '; i++ {
		}
	}
}
