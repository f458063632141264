package notation

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"

	"example.com/cardmatch/internal/engine/board"
)

type kind uint8

const (
	kindEmpty  kind = iota // nothing, between two separators or after a label
	kindNumber             // anything that starts like one
	kindWords
	kindText // a quoted string that is not data
	kindList
)

// A value is a node in the tree of a record.
type value struct {
	kind     kind
	role     role
	labelled bool
	computed bool // an operator follows it, or words that are no label precede a number
	isBoard  bool // it has the rough shape of a board, or stands for one in a call
	open     byte // a list's bracket or quote
	boards   int  // how many it is or holds
	at       int  // its offset in the record
	name     []byte
	head     []byte // the last word before a list: its type or function
	text     []byte
	items    []value
}

// named reports whether v says what it is, so that its place in a list does not.
func (v *value) named() bool { return v.labelled || v.role != noRole && v.kind != kindWords }

// bare returns v without brackets, quotes and conversions that hold nothing else.
func (v *value) bare() *value {
	for v.kind == kindList && !v.computed && len(v.items) > 0 {
		inner := &v.items[0]
		alone := len(v.items) == 1 || len(v.items) == 2 && string(v.items[1].name) == "dtype"
		encloses := v.open == '[' || v.open == '{'
		if !alone || inner.named() || encloses && inner.boards == 0 || !encloses && !keepsValue(v.head) {
			break
		}
		v = inner
	}
	return v
}

// isDigits reports whether v is n digits and no more, as in the grid row 1003.
func (v *value) isDigits(n int) bool {
	return v.kind == kindNumber && len(v.text) == n && len(bytes.TrimLeft(v.text, "0123456789")) == 0
}

func (v *value) isRow() bool {
	b := v.bare()
	return !v.labelled && (b.isDigits(4) || b.kind == kindList && b.boards == 0 && len(b.items) > 1 && !b.items[0].labelled)
}

// number returns v as a whole number that is not negative.
func (v *value) number() (int, error) {
	v = v.bare()
	if v.kind == kindEmpty {
		return 0, errors.New("a value is missing; an empty cell is written 0")
	}
	n, whole := wholeNumber(v.text)
	switch {
	case v.kind != kindNumber || v.computed:
		return 0, fmt.Errorf("%s is not a number", show(v.text))
	case v.text[0] == '-':
		return 0, fmt.Errorf("%s is negative; pictures, rows and columns count from 0", show(v.text))
	case !whole:
		return 0, fmt.Errorf("%s is not a whole number", show(v.text))
	case n == tooLarge:
		return 0, fmt.Errorf("%s is too large; a picture is at most %d", show(v.text), board.MaxPicture)
	}
	return n, nil
}

const tooLarge = 100_000_000

// wholeNumber reads the likes of 12, 12.0 and 1.20e+01, up to tooLarge. It goes by the
// digits, since a float would round 1.00000000000000001 to a whole number.
func wholeNumber(text []byte) (n int, ok bool) {
	if len(text) == 1 {
		return int(text[0] - '0'), isDigit(text[0])
	}
	exponent := 0
	if i := bytes.IndexAny(text, "eE"); i >= 0 {
		e, err := strconv.ParseInt(string(text[i+1:]), 10, 8)
		if err != nil {
			return 0, false
		}
		text, exponent = text[:i], int(e)
	}
	point := bytes.IndexByte(text, '.')
	places := exponent + point // how many digits are left before the true point
	if point < 0 {
		places = exponent + len(text)
	}
	for i, c := range text {
		switch {
		case i == point:
		case !isDigit(c), places <= 0 && c != '0':
			return 0, false
		case places > 0:
			n, places = min(n*10+int(c-'0'), tooLarge), places-1
		}
	}
	for range places {
		n = min(n*10, tooLarge)
	}
	return n, true
}

// findBoards marks what is meant as a board in a list. The test is loose, so that a board
// with a row or a cell too few is still found, and refused for that.
func (v *value) findBoards() {
	rows, numbers := 0, 0
	for i := range v.items {
		switch item := &v.items[i]; {
		case item.boards > 0:
			v.boards += item.boards
		case item.isRow():
			rows++
		case !item.labelled && item.bare().kind == kindNumber:
			numbers++
		}
	}
	switch {
	case v.boards > 0:
	case rows >= 2, numbers >= 12, v.role == roleBoard:
		v.isBoard, v.boards = true, 1
	case v.open == '(' && len(v.head) > 0 && len(v.items) == 3 && v.items[0].kind == kindWords:
		// A call such as solution(board, 1, 0), where a variable stands for the board.
		v.items[0].isBoard, v.items[0].boards, v.boards = true, 1, 1
	}
}
