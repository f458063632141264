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
	plainBoard   = "[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"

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

// match reads the start of text by a form in which each 0 is a small number, and spaces
// may come before anything. It returns the size of what matches, or -1.
func match[T string | []byte](all *numbers, form string, text T) int {
	i, k := 0, uint(0)
	for j := range len(form) {
		for i < len(text) && text[i] == ' ' {
			i++
		}
		switch {
		case i == len(text):
			return -1
		case form[j] != '0' && text[i] == form[j]:
			i++
		case form[j] == '0' && isDigit(text[i]):
			n := int(text[i] - '0')
			for i++; i < len(text) && isDigit(text[i]) && n <= board.MaxPicture; i++ {
				n = 10*n + int(text[i]-'0')
			}
			all[k/4][k%4] = n
			k++
		default:
			return -1
		}
	}
	return i
}

// bracketed reads a position as cardmatch prints it, perhaps with its answer in a comment.
func (all *numbers) bracketed(line []byte) bool {
	const form = plainBoard + ",0,0"
	n := len(form)
	for i, k := 0, uint(0); i < len(form); i++ { // the usual line has one digit for each picture
		if i < len(line) && form[i] == '0' && isDigit(line[i]) {
			all[k/4][k%4] = int(line[i] - '0')
			k++
		} else if i == len(line) || line[i] != form[i] {
			n = match(all, form, line)
			break
		}
	}
	rest := bytes.TrimLeft(line[max(n, 0):], " ")
	return n > 0 && (len(rest) == 0 || bytes.HasPrefix(rest, []byte("# ")) && !bytes.ContainsRune(rest, '\ufeff'))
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

// setPlain takes a field that is a short number, or a board as JSON has it, and reports
// whether it has.
func (f *fields) setPlain(col column, text string) bool {
	if col.role == roleBoard && col.cell == 0 {
		var all numbers
		if match(&all, plainBoard, text) != len(text) && match(&all, "[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]", text) != len(text) {
			return false
		}
		f.give(roleBoard, 0)
		f.grid = [4][4]int(all[:])
		return true
	}
	if col.role == roleFaceUp {
		return text == "" || text == "null"
	}
	n := 0
	for i := range len(text) {
		if !isDigit(text[i]) || i == 3 {
			return false
		}
		n = 10*n + int(text[i]-'0')
	}
	switch {
	case text == "" || col.role > roleBoard:
		return false
	case col.cell != 0:
		f.has |= hasBoard
		f.grid[(col.cell-1)/4][(col.cell-1)%4] = n
	default:
		f.give(col.role, 0)
		f.coordinates[col.role] = n
	}
	return true
}
