package notation

import "bytes"

// A role is what a name says of its value. The first five are the fields of a position.
type role uint8

const (
	noRole role = iota
	roleRow
	roleCol
	roleFaceRow
	roleFaceCol
	roleBoard
	roleCursor
	roleFaceUp
	roleAnswer   // it stands beside positions, and is no part of them
	rolePosition // a column with the board, and maybe the cursor
	roleAxis     // x or y, of which either may be the row
)

func (r role) String() string {
	switch r {
	case roleRow:
		return "the cursor's row"
	case roleCol:
		return "the cursor's column"
	case roleCursor:
		return "the cursor"
	case roleFaceRow, roleFaceCol, roleFaceUp:
		return "the face-up card"
	}
	return "the board"
}

// letters appends the letters of name in lower case, so that cursor_row, cursorRow2 and
// "Cursor Row" are one name. It stops when dst is full.
func letters(dst, name []byte) []byte {
	for _, c := range name {
		if isLetter(c) && len(dst) < cap(dst) {
			if 'A' <= c && c <= 'Z' {
				c += 'a' - 'A'
			}
			dst = append(dst, c)
		}
	}
	return dst
}

// serial returns the digits of name as a number, or -1 if it has none.
func serial(name []byte) int {
	n := -1
	for _, c := range name {
		if isDigit(c) {
			n = min(max(n, 0), 1e6)*10 + int(c-'0')
		}
	}
	return n
}

func roleOf(name []byte) role {
	name = letters(make([]byte, 0, 32), name)
	switch string(name) {
	case "board", "grid", "gameboard", "보드":
		return roleBoard
	case "cursor", "start", "cursorpos", "cursorposition", "커서":
		return roleCursor
	case "result", "expected", "expect", "answer", "ans", "output", "want", "return", "minkeys", "keys",
		"기댓값", "결과", "테스트":
		return roleAnswer
	case "position", "input", "cells", "matrix":
		return rolePosition
	case "x", "y":
		return roleAxis
	}
	// Any name that speaks of a face-up card counts: to pass over it would change the answer.
	for _, prefix := range [...]string{"faceup", "flipped"} {
		if rest, ok := bytes.CutPrefix(name, []byte(prefix)); ok {
			if r := coordinate(rest); r != noRole {
				return r - roleRow + roleFaceRow
			}
			return roleFaceUp
		}
	}
	for _, prefix := range [...]string{"cursor", "start", "cur"} {
		if rest, ok := bytes.CutPrefix(name, []byte(prefix)); ok {
			return coordinate(rest)
		}
	}
	return coordinate(name)
}

func coordinate(name []byte) role {
	switch string(name) {
	case "r", "row", "행":
		return roleRow
	case "c", "col", "column", "열":
		return roleCol
	}
	return noRole
}

// keepsValue reports whether a function only converts its argument. Any other might turn
// the board or change a number.
func keepsValue(function []byte) bool {
	switch string(letters(make([]byte, 0, 16), function)) {
	case "", "array", "asarray", "tensor", "matrix", "vector", "list", "tuple", "deepcopy", "int", "uint", "some":
		return true
	}
	return false
}

// meansNone reports whether a word stands for the lack of a value.
func meansNone(word []byte) bool {
	switch string(letters(make([]byte, 0, 16), word)) {
	case "null", "none", "nil", "undefined", "false", "na", "nan":
		return true
	}
	return string(word) == "-"
}
