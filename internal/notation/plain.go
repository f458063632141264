package notation

import (
	"encoding/binary"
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
	for n := record.readPlain(r.rest()); n > 0 && !r.done; n = record.readPlain(r.text[r.offset:]) {
		record.Line, r.place = r.line, place{r.offset + n, r.line + 1}
		r.give(record, nil)
	}
	return r.offset > 0
}

// readPlain reads a line of 18 numbers, or a position as cardmatch prints it. It returns
// the size of the line with its end, or 0 if the line is not plain.
func (r *Record) readPlain(text string) int {
	const shortest, longest = 36, 200
	if r.has = position; len(text) >= shortest && r.readDigits(text[:shortest]) {
		return shortest
	}
	size := strings.IndexByte(text[:min(len(text), longest)], '\n') + 1
	for _, form := range lineForms {
		if rest, ok := r.match(form, text[:size]); ok && (rest == "\n" || hasPrefix(rest, " # ", "  # ")) {
			return size
		}
	}
	return 0
}

// readDigits reads the usual line, with one digit for each number, a grid row at a time.
func (r *Record) readDigits(line string) bool {
	const eachPair = 0x0001000100010001
	gap, bad := line[1], uint64(0)
	for i := range 4 {
		w := binary.LittleEndian.Uint64([]byte(line[8*i:8*i+8])) ^ (uint64(gap)<<8|'0')*eachPair
		bad |= (w | (w + 6*eachPair)) & (0xfff0 * eachPair) // another gap, or no digit
		r.numbers[i] = [4]int{int(w & 15), int(w >> 16 & 15), int(w >> 32 & 15), int(w >> 48)}
	}
	r.numbers[4][0], r.numbers[4][1] = int(line[32]-'0'), int(line[34]-'0')
	isGap := gap == ' ' || gap == ',' || gap == '\t' || gap == ';'
	return bad == 0 && isGap && isDigit(line[32]) && line[33] == gap && isDigit(line[34]) && line[35] == '\n'
}

// match reads the start of text by a form, and returns what follows.
func (r *Record) match(form, text string) (rest string, ok bool) {
	i, k := 0, uint(0)
	for _, want := range []byte(form) {
		for i < len(text) && text[i] == ' ' {
			i++
		}
		if want == '0' {
			n, size := plainNumber(text[i:])
			if size == 0 {
				return "", false
			}
			r.numbers[k/4][k%4], i, k = n, i+size, k+1
		} else if i++; i > len(text) || text[i-1] != want {
			return "", false
		}
	}
	return text[i:], true
}

// plainNumber reads the number of up to three digits that text starts with. Else its size is 0.
func plainNumber(text string) (n, size int) {
	for ; size < len(text) && isDigit(text[size]); size++ {
		n = 10*n + int(text[size]-'0')
	}
	if size > 3 {
		return 0, 0
	}
	return n, size
}

// setPlain takes a field that is a short number or a plain board, and reports whether it has.
func (r *Record) setPlain(part role, text string) bool {
	if n, size := plainNumber(text); size > 0 {
		return size == len(text) && part < nearFaceUp && part.size() == 1 && r.has&part == 0 && r.put(part, n) == nil
	}
	if part != board || r.has&board != 0 {
		return part&position == 0 && (text == "" || text == "null")
	}
	rest, ok := r.match(boardForm, text)
	if ok = ok && rest == ""; ok {
		r.has |= board
	}
	return ok
}
