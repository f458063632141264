// Package notation reads positions from text: one a line, as 16 cells and the cursor.
package notation

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/cardmatch/internal/board"
)

// ErrNoPosition is the end of an input that held no position, good or bad.
var ErrNoPosition = errors.New("no position in the input")

// An Error is a bad position.
type Error struct {
	Line int // counts from 1
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// Parse reads text that holds exactly one position.
func Parse(text string) (board.Position, error) {
	r := NewReader(strings.NewReader(text))
	p, err := r.Next()
	if err != nil {
		return board.Position{}, err
	}
	if _, err := r.Next(); !errors.Is(err, io.EOF) {
		return board.Position{}, errors.New("the text holds more than one position")
	}
	return p, nil
}

// A Reader reads a stream of positions.
type Reader struct {
	lines *bufio.Scanner
	line  int
	found bool
}

// NewReader returns a Reader of the positions in r.
func NewReader(r io.Reader) *Reader { return &Reader{lines: bufio.NewScanner(r)} }

// Next returns the next position, an *Error in place of a bad one, or io.EOF.
func (r *Reader) Next() (board.Position, error) {
	for r.lines.Scan() {
		r.line++
		words := strings.FieldsFunc(r.lines.Text(), func(c rune) bool { return strings.ContainsRune(" \t,[]", c) })
		if len(words) == 0 {
			continue
		}
		r.found = true
		p, err := position(words)
		if err != nil {
			return p, &Error{r.line, err}
		}
		return p, nil
	}
	if err := r.lines.Err(); err != nil {
		return board.Position{}, err
	}
	if !r.found {
		return board.Position{}, ErrNoPosition
	}
	return board.Position{}, io.EOF
}

func position(words []string) (board.Position, error) {
	var n [18]int
	if len(words) != len(n) {
		return board.Position{}, fmt.Errorf("found %d values; a position has 18", len(words))
	}
	for i, word := range words {
		var err error
		if n[i], err = strconv.Atoi(word); err != nil {
			return board.Position{}, fmt.Errorf("%.20q is not a whole number", word)
		}
	}
	return board.New(&[4][4]int{[4]int(n[:]), [4]int(n[4:]), [4]int(n[8:]), [4]int(n[12:])}, n[16], n[17])
}
