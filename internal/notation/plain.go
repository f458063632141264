package notation

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

// Programs write positions by the million, as plain lines or plain fields. This file reads
// those quickly. It never refuses: whatever it is not sure of, it leaves to the tokens.

// In a form, each 0 is a number of up to three digits, and spaces may come before anything.
const boardForm = "[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"

var lineForms = []struct {
	form      string
	delimiter rune
	fields    int
}{{boardForm + ",0,0", ',', 3}, {flat(" "), ' ', 18}, {flat(","), ',', 18}, {flat("\t"), '\t', 18}, {flat(";"), ';', 18}}

func flat(delimiter string) string { return strings.Repeat("0"+delimiter, 17) + "0" }

// takePlain gives the plain lines that lie ahead, and reports whether there were any. Each is read
// before the one above it is given, as the processor stalls if it copies numbers just written.
func (r *reader) takePlain() bool {
	record, next, first := r.newRecord(r.line), &r.ahead, r.line
	next.Header = r.header
	for size := record.readPlain(r.text); size > 0 && r.refusal == nil && !r.done && r.header.takes(record); r.line++ {
		record.Line, r.offset = r.line, r.offset+size
		size = next.readPlain(r.text[r.offset:])
		r.send(record, nil)
		record, next = next, record
	}
	return r.line > first
}

// takes reports whether a plain line has the fields of the header, if there is one.
func (h *Header) takes(line *Record) bool {
	return h == nil || line.Fields == len(h.columns) && (line.Delimiter == h.Delimiter || h.comment && line.Delimiter == ' ')
}

// readPlain reads a line of 18 numbers, or a position as cardmatch prints it. It returns
// the size of the line with its end, or 0 if the line is not plain.
func (r *Record) readPlain(text string) int {
	const shortest, longest = 35, 200
	if len(text) <= shortest || text[0]-'0' > 9 && text[0] != '[' {
		return 0
	}
	r.has = position
	size := shortest + 1
	if text[shortest] == '\r' {
		size++
	}
	if size <= len(text) && text[size-1] == '\n' && r.numbers.readDigits(text[:shortest]) {
		r.Text, r.End, r.Fields, r.Delimiter = text[:shortest], shortest, 18, rune(text[1])
		return size
	}
	size = strings.IndexByte(text[:min(len(text), longest)], '\n') + 1
	line := withoutLineEnd(text[:size])
	for i := range lineForms {
		f := &lineForms[i]
		n := r.numbers.match(f.form, line)
		if n > 0 && (n == len(line) || strings.HasPrefix(line[n:], " # ") || strings.HasPrefix(line[n:], "  # ")) {
			r.Text, r.End, r.Fields, r.Delimiter = line, n, f.fields, f.delimiter
			return size
		}
	}
	return 0
}

// eachPair has a 1 for each digit and the gap after it, in the eight bytes of a grid row such as "1,0,0,3]".
const eachPair = 0x0001000100010001

// readDigits reads the usual line, with one digit for each number.
func (n *numbers) readDigits(line string) bool {
	col, row, gap := line[34]-'0', line[32]-'0', line[1]
	emptyRow := (uint64(gap)<<8 | '0') * eachPair
	bad := readRow(&n[0], wordAt(line[0:])^emptyRow) | readRow(&n[1], wordAt(line[8:])^emptyRow) |
		readRow(&n[2], wordAt(line[16:])^emptyRow) | readRow(&n[3], wordAt(line[24:])^emptyRow)
	n[4][0], n[4][1] = int(row), int(col)
	isGap := gap == ' ' || gap == ',' || gap == '\t' || gap == ';'
	return bad == 0 && row|col < 4 && line[33] == gap && isGap
}

func wordAt(text string) uint64 { return binary.LittleEndian.Uint64([]byte(text)) }

// rowAt returns the eight bytes of what may be a grid row, without the spaces in "1, 0, 0, 3]", and its size.
func rowAt(text string) (word uint64, size int) {
	first, last := wordAt(text), wordAt(text[3:])
	if text[2] != ' ' || text[5] != ' ' || text[8] != ' ' {
		return first, 8
	}
	return first&0xffff | first>>8&0xffff_0000 | first>>48<<32 | last>>48<<48, 11
}

// readRow reads a grid row from how it differs from an empty one. It returns 0 if that is only in its digits.
func readRow(row *[4]int, w uint64) (bad uint64) {
	*row = [4]int{int(uint8(w)), int(uint8(w >> 16)), int(uint8(w >> 32)), int(w >> 48)}
	return (w | (w + 6*eachPair)) & (0xfff0 * eachPair) // another gap, or no digit, sets a high bit
}

// match reads the start of text by a form, and returns the size of what matches, or 0.
func (n *numbers) match(form, text string) int {
	i, k := 0, uint(0)
	for j := 0; j < len(form); i++ {
		switch {
		case i == len(text):
			return 0
		case form[j] == '0' && text[i]-'0' <= 9:
			if k%4 == 0 && k < 16 && i+11 <= len(text) {
				if word, size := rowAt(text[i:]); readRow(&n[k/4], word^wordAt(form[j:])) == 0 {
					i, j, k = i+size-1, j+8, k+4
					continue
				}
			}
			x := int(text[i] - '0')
			for last := i + 2; i+1 < len(text) && text[i+1]-'0' <= 9; i++ {
				if i == last {
					return 0
				}
				x = 10*x + int(text[i+1]-'0')
			}
			n[k/4][k%4] = x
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
		n := 0
		for _, digit := range []byte(text) {
			n = 10*n + int(digit-'0')
		}
		r.numbers[i/4][i%4] = n
	case part == board && text != "" && r.numbers.match(boardForm, text) == len(text):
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
