package notation

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"strconv"
	"strings"
)

// Programs write positions by the million, as plain lines or plain fields. This file reads
// those quickly. It never refuses: whatever it is not sure of, it leaves to the tokens.

// In a form, each 0 is a number of up to three digits, and spaces may come before anything.
const boardForm = "[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"

var lineForms = []string{boardForm + ",0,0", flatForm(""), flatForm(","), flatForm("\t"), flatForm(";")}

func flatForm(separator string) string { return strings.Repeat("0"+separator, 17) + "0" }

// takePlain gives the plain lines that lie ahead, and reports whether there were any.
func (r *reader) takePlain() bool {
	record := r.newRecord(r.line)
	n := record.readPlain([]byte(r.text))
	if n == 0 {
		return false
	}
	r.skip(r.text[:n])
	r.give(record, nil)
	// The next lines are read where they lie, and never become strings.
	ahead, _ := r.in.Peek(r.in.Buffered())
	size := 0
	for ; r.offset == len(r.text) && !r.done; r.line++ {
		if n = record.readPlain(ahead[size:]); n == 0 {
			break
		}
		size, record.Line = size+n, r.line
		r.send(record, nil)
	}
	_, _ = r.in.Discard(size) // it is all buffered
	return true
}

// readPlain reads a line of 18 numbers, or a position as cardmatch prints it. It returns
// the size of the line with its end, or 0 if the line is not plain.
func (r *Record) readPlain(text []byte) int {
	const shortest, longest = 36, 200
	if len(text) < shortest || !isDigit(text[0]) && text[0] != '[' {
		return 0
	}
	if r.has = position; text[shortest-1] == '\n' && r.readDigits((*[shortest]byte)(text)) {
		return shortest
	}
	line := text[:bytes.IndexByte(text[:min(len(text), longest)], '\n')+1]
	for _, form := range lineForms {
		if n := r.match(form, line); n > 0 && (n == len(line)-1 || bytes.HasPrefix(bytes.TrimLeft(line[n:], " "), []byte("# "))) {
			return len(line)
		}
	}
	return 0
}

// readDigits reads the usual line, with one digit for each number, a grid row at a time.
func (r *Record) readDigits(line *[36]byte) bool {
	const eachPair = 0x0001000100010001
	gap, bad := line[1], uint64(0)
	emptyRow := (uint64(gap)<<8 | '0') * eachPair
	for i := range 4 {
		w, row := binary.LittleEndian.Uint64(line[8*i:])^emptyRow, &r.numbers[i]
		bad |= w | (w + 6*eachPair) // another gap, or no digit, sets a high bit
		row[0], row[1], row[2], row[3] = int(uint8(w)), int(uint8(w>>16)), int(uint8(w>>32)), int(w>>48)
	}
	row, col := line[32]-'0', line[34]-'0'
	r.numbers[4][0], r.numbers[4][1] = int(row), int(col)
	isGap := gap == ' ' || gap == ',' || gap == '\t' || gap == ';'
	return bad&(0xfff0*eachPair) == 0 && row|col < 4 && line[33] == gap && isGap
}

// match reads the start of text by a form, and returns the size of what matches, or 0.
func (r *Record) match(form string, text []byte) int {
	i, k := 0, uint(0)
	for j := 0; j < len(form); i++ {
		switch {
		case i == len(text):
			return 0
		case form[j] == '0' && text[i]-'0' <= 9:
			n := int(text[i] - '0')
			for last := i + 2; i+1 < len(text) && text[i+1]-'0' <= 9; i++ {
				if n = 10*n + int(text[i+1]-'0'); i == last {
					return 0
				}
			}
			r.numbers[k/4][k%4] = n
			j, k = j+1, k+1
		case text[i] == form[j]:
			j++
		case text[i] != ' ':
			return 0
		}
	}
	return i
}

// setPlain takes a field that is a short number, a plain board or no face-up card, and reports whether it has.
func (r *Record) setPlain(part role, text string) bool {
	switch i := uint(bits.TrailingZeros32(uint32(part))); {
	case r.has&part != 0 || part == nearFaceUp:
		return false
	case part == 1<<i && isShortNumber(text):
		r.numbers[i/4][i%4], _ = strconv.Atoi(text)
	case part == board && text != "" && r.match(boardForm, []byte(text)) == len(text):
	default:
		return part&position == 0 && (text == "" || text == "null")
	}
	r.has |= part
	return true
}

func isShortNumber(text string) bool {
	n := len(text)
	return n > 0 && n <= 3 && isDigit(text[0]) && isDigit(text[n/2]) && isDigit(text[n-1])
}

// isPlain reports whether a line's fields are just what stands between its delimiters.
func (d dialect) isPlain(line string) bool {
	return !d.brackets && strings.ContainsRune(",;\t", d.delimiter) && !strings.Contains(line, `"`) && strings.HasSuffix(line, "\n")
}

func splitPlain(fields []string, line string, delimiter byte) []string {
	from := 0
	for i := range len(line) {
		if line[i] == delimiter || line[i] == '\n' {
			fields, from = append(fields, line[from:i]), i+1
		}
	}
	return fields
}
