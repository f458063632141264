// Package notation reads positions as people write them.
//
// Text goes one way, through one file for each step:
//
//	input.go     bytes to characters: UTF-16, line ends, look-alikes of ASCII
//	cut.go       characters to records, without their comments
//	tree.go      a record to a tree of values, which value.go describes
//	part.go      values to a part of a position; table.go does it under a header
//	assemble.go  parts to positions; draft.go holds one that spans records
//
// A line of 18 plain numbers, or one that cardmatch printed, takes the short cut in
// plain.go past all but the first.
//
// # Grammar
//
// A record is a line, with the lines after it while a bracket is open, or else one
// element of a list of positions. Commas, semicolons, bars and spaces all part its
// values, and (), [], {} and quotes all make a list.
//
//	record   = { value }
//	value    = [ label ] { word } [ number | list ]
//	label    = { word } ( "=" | ":" | "==" | "->" ... )
//	list     = open { value } close
//
//	row      = list of 4 numbers | 4 digits
//	board    = list of 4 rows | 4 rows | list of 16 numbers | 16 numbers
//	cursor   = 2 numbers | list of 2 numbers
//	position = board cursor [ answer ]
//
// A board is known by its shape, wherever it is in the tree. Its cursor is what follows
// it in the same list, or what is labelled r and c (name.go has the names). Every list
// further out is a wrapper, such as an assertion, and its unlabelled numbers mean
// nothing. Types, with their sizes, are words. So no digit counts for being near a
// board, only for its place in the structure.
//
// A position may also be spread over records: variables, or four rows and then the
// cursor. It ends with the line that gives it both a board and a cursor, because the
// writer may be waiting for the answer before it sends more.
//
// # Bad input
//
// A wrong answer is worse than none, so whatever could mean two things is refused. A
// bad position still takes in the records that belong to it. It yields one error, and
// leaves nothing behind that the next position could take for its own.
package notation

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/cardmatch/internal/engine/board"
)

// ErrNoPosition is the end of an input that held no position, good or bad.
var ErrNoPosition = errors.New("no position in the input; one looks like [[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0")

var errSeveral = errors.New("a second position starts here; give exactly one")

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
	// A plain line needs no Reader, which takes far longer to set up than the line to read.
	var line [longestLine]byte
	if len(text) < len(line) {
		line[copy(line[:], text)] = '\n'
		if p, n := plainLine(line[:len(text)+1]); n > len(text) {
			return p, nil
		}
	}
	r := newReader(strings.NewReader(text), min(len(text)+2, chunkSize))
	p, err := r.Next()
	if err != nil {
		return board.Position{}, err
	}
	switch _, err := r.Next(); {
	case err == nil:
		return board.Position{}, &Error{r.line, errSeveral}
	case !errors.Is(err, io.EOF):
		return board.Position{}, err
	}
	return p, nil
}

// A Reader reads a stream of positions, of any length, in constant memory. It calls Read
// only when the text that it already has completes no position.
type Reader struct {
	// Format may be set before the first call of Next.
	Format Format

	cutter    cutter
	assembler assembler
	taken     int   // how many of the assembler's results Next has returned
	line      int   // where the last position starts
	err       error // what ended the input
}

// NewReader returns a Reader of the positions in r.
func NewReader(r io.Reader) *Reader { return newReader(r, chunkSize) }

func newReader(r io.Reader, chunk int) *Reader {
	return &Reader{cutter: cutter{in: input{r: r, raw: make([]byte, 0, chunk)}, line: 1}}
}

// Next returns the next position, or an [*Error] in place of a bad one, after which it
// goes on. Any other error is final: io.EOF at the end, [ErrNoPosition] at the end of an
// input that held none, or the error of the underlying reader.
func (r *Reader) Next() (board.Position, error) {
	c, a := &r.cutter, &r.assembler
	for r.taken == len(a.results) {
		if r.err != nil {
			return board.Position{}, r.err
		}
		if c.atLineStart() && a.takesPlain() {
			if p, n := plainLine(c.in.buffered()); n > 0 {
				r.line = c.line
				c.skipLine(n)
				a.sawWhole()
				return p, nil
			}
		}
		r.advance()
	}
	next := &a.results[r.taken]
	r.taken++
	r.line = next.line
	if next.err != nil {
		return board.Position{}, &Error{next.line, next.err}
	}
	return next.position, nil
}

// advance takes one more record from the input.
func (r *Reader) advance() {
	a := &r.assembler
	a.results, r.taken = a.results[:0], 0
	rec, err := r.cutter.next(a.header != nil)
	if r.err = err; err == nil {
		a.add(rec)
	} else if errors.Is(err, io.EOF) {
		if a.finish(); !a.found {
			r.err = ErrNoPosition
		}
	}
}
