package notation

import (
	"strings"
	"unicode/utf8"
)

// A role is what a name says of its value.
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
	rolePosition // the board, and maybe the cursor
	roleAxis     // x or y, of which either may be the row
	roleAnswer   // it stands beside positions, and is no part of them
	roleNote     // so does this, and it cannot change what they mean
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

// isField reports whether r names a part of a position.
func (r role) isField() bool { return roleRow <= r && r <= roleFaceUp }

// letters returns the letters of name in lower case, so that cursor_row, cursorRow2 and
// "Cursor Row" are one name.
func letters(name string) string {
	return strings.Map(func(c rune) rune {
		switch c = fold(c); {
		case !isLetter(c):
			return -1
		case c < utf8.RuneSelf:
			return c | 0x20
		}
		return c
	}, name)
}

// serial returns the digits of name as a number, or -1 if it has none.
func serial(name string) int {
	n := -1
	for _, c := range name {
		if isDigit(c) {
			n = min(max(n, 0), 1e6)*10 + int(c-'0')
		}
	}
	return n
}

// member returns the last name in the likes of np.array.
func member(word string) string {
	word = strings.TrimRight(word, ".")
	return word[strings.LastIndexByte(word, '.')+1:]
}

func roleOf(name string) role {
	name = letters(name)
	switch name {
	case "board", "grid", "gameboard", "보드", "게임판":
		return roleBoard
	case "cursor", "start", "cursorpos", "cursorposition", "커서":
		return roleCursor
	case "position", "input", "cells", "matrix", "입력", "입력값":
		return rolePosition
	case "x", "y":
		return roleAxis
	case "result", "expected", "expect", "answer", "ans", "output", "want", "return", "minkeys", "keys",
		"기댓값", "결과", "테스트", "출력":
		return roleAnswer
	case "id", "name", "note", "comment", "index", "pairs", "example", "test", "case", "testcase", "sample", "예제",
		"n", "size", "ok", "pass", "passed", "fail", "failed":
		return roleNote
	}
	// Any name that speaks of a face-up card counts: to pass over it would change the answer.
	for _, prefix := range [...]string{"faceup", "flipped"} {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			if r := coordinate(rest); r != noRole {
				return r - roleRow + roleFaceRow
			}
			return roleFaceUp
		}
	}
	for _, prefix := range [...]string{"cursor", "start", "cur", "커서", "시작"} {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			return coordinate(rest)
		}
	}
	return coordinate(name)
}

func coordinate(name string) role {
	switch name {
	case "r", "row", "행":
		return roleRow
	case "c", "col", "column", "열":
		return roleCol
	}
	return noRole
}

// keepsValue reports whether a word is known to leave the value next to it as it is. Any
// other might transpose the board or change a number.
func keepsValue(word string) bool {
	switch letters(member(word)) {
	case "array", "asarray", "ndarray", "tensor", "vec", "vector", "list", "tuple", "deepcopy", "int", "uint", "some", "seq",
		"of", "aslist", "arraylist", "arrayof", "intarrayof", "listof", "mutablelistof", "arraylistof",
		"new", "const", "let", "var", "assert", "the", "is", "and", "with", "at", "for", "from", "card":
		return true
	}
	return roleOf(member(word)) != noRole
}

// isKeyword reports whether a line that starts with word is one of a program.
func isKeyword(word string) bool {
	switch word {
	case "import", "from", "package", "using", "use", "mod", "namespace", "require", "export", "typedef", "type",
		"def", "async", "class", "struct", "func", "fn", "fun", "function", "public", "private", "protected", "static", "void",
		"if", "elif", "else", "for", "while", "do", "try", "except", "finally", "with", "return", "pass", "assert":
		return true
	}
	return false
}

// meansNone reports whether a word stands for the lack of a value.
func meansNone(word string) bool {
	switch letters(word) {
	case "null", "none", "nil", "undefined", "false", "na", "nan":
		return true
	}
	return word == "-" || word == "[]" || word == "()" || word == "{}"
}

// reorders reports whether the text around some positions may give their values another
// order than board, row, column: it lists columns, or names a column just before a row.
func reorders(text string) bool {
	last := noRole
	for word := range strings.FieldsFuncSeq(text, notWord) {
		r := roleOf(word)
		listsColumns := word == "columns" || word == "fields" || word == "header"
		if listsColumns || last == roleCol && r == roleRow || last == roleAxis && r == roleAxis {
			return true
		}
		last = r
	}
	return false
}
