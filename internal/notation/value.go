package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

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
	kind    kind
	role    role // of its label
	sign    byte // of its label: ':', '=', '>', a space as in "row 1", or 0 for no label
	open    byte // a list's bracket or quote
	changed bool // a word before it, or an operator after it, might change it
	isBoard bool // it has the rough shape of a board, with no cursor inside
	inside  bool // it is a board, or has one further in
	line    int
	name    string // of its label
	head    string // the words before a list: its type or function
	text    string // less its label
	items   []*value
}

func isNamed(v *value) bool    { return v.sign != 0 }
func holdsBoard(v *value) bool { return v.inside }
func isNumber(v *value) bool   { return !isNamed(v) && v.bare().kind == kindNumber }
func isObject(v *value) bool   { return v.open == '{' && len(v.items) > 0 && isNamed(v.items[0]) }
func isPair(v *value) bool     { return len(v.items) == 2 && isNumber(v.items[0]) && isNumber(v.items[1]) }

// isRow tells a grid row, even one with a cell too few or too many, from a cursor.
func isRow(v *value) bool {
	b := v.bare()
	return !isNamed(v) && !v.inside && (b.isDigits(4) || len(b.items) > 2 && !isObject(b))
}

// bare returns v without brackets, quotes and conversions that hold nothing else.
func (v *value) bare() *value {
	for len(v.items) == 1 || len(v.items) == 2 && v.items[1].name == "dtype" {
		inner := v.items[0]
		if v.changed || isNamed(inner) || !inner.inside && (v.open == '[' || v.open == '{') {
			break
		}
		v = inner
	}
	return v
}

// isDigits reports whether v is n digits and no more, as in the grid row 1003.
func (v *value) isDigits(n int) bool { return len(v.text) == n && countDigits(v.text) == n }

func (v *value) isNone() bool { return v.kind == kindEmpty || meansNone(v.text) }

// findBoard notes whether a list is meant as a board: it has rows, or the cells of three.
// So a board with a row or a cell too few is still found, and is refused for that.
func (v *value) findBoard() {
	rows, numbers := 0, 0
	for _, item := range v.items {
		switch {
		case item.inside:
			v.inside = true
			return
		case isRow(item):
			rows++
		case isNumber(item):
			numbers++
		}
	}
	hasCursor := len(v.items) >= plainNumbers || rows == 4 && len(v.items) > 4
	v.inside = rows > 1 || numbers >= 3*4
	v.isBoard = v.inside && !hasCursor
}

// unnamed returns the length of the run that the first item starts: up to the next label.
func unnamed(items []*value) int {
	if n := slices.IndexFunc(items[1:], isNamed); n >= 0 {
		return n + 1
	}
	return len(items)
}

// number returns v as a whole number that is not negative.
func (v *value) number() (int, error) {
	v = v.bare()
	n, whole := wholeNumber(v.text)
	switch {
	case v.kind == kindEmpty:
		return 0, errors.New("a value is missing; an empty cell is written 0")
	case v.kind != kindNumber || v.changed:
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
func wholeNumber(text string) (n int, ok bool) {
	if len(text) == 1 {
		return int(text[0] - '0'), isDigit(text[0])
	}
	var exponent int64
	var err error
	if i := strings.IndexAny(text, "eE"); i >= 0 {
		exponent, err = strconv.ParseInt(text[i+1:], 10, 8)
		text = text[:i]
	}
	integer, fraction, _ := strings.Cut(text, ".")
	left := len(integer) + int(exponent) // how many digits stand before the true point
	for _, c := range integer + fraction {
		switch {
		case !isDigit(c), left <= 0 && c != '0':
			return 0, false
		case left > 0:
			n, left = min(n*10+int(c-'0'), tooLarge), left-1
		}
	}
	for range left {
		n = min(n*10, tooLarge)
	}
	return n, err == nil
}

// show quotes the start of some user text, so that it is safe on one line of a terminal.
func show(text string) string {
	text = strings.TrimSpace(text)
	for i := range text {
		if i >= 24 {
			return strconv.Quote(text[:i] + "...")
		}
	}
	return strconv.Quote(text)
}
