package game

import (
	"errors"
	"fmt"
	"strings"

	"example.com/cardmatch/internal/notation"
)

// A ParseError is a bad position in the text given to [Parse] or [Read].
type ParseError struct {
	Line int   // counts from 1
	Err  error // the cause

	noLine bool // the message leaves out a line that would tell nothing
}

func (e *ParseError) Error() string {
	if e.noLine {
		return e.Err.Error()
	}
	return fmt.Sprintf("line %d: %v", e.Line, e.Err)
}

// Unwrap returns the cause.
func (e *ParseError) Unwrap() error { return e.Err }

// Parse reads text that holds exactly one position. It reads back what
// [Position.String] and [Position.MarshalJSON] write, and takes a position as people
// write it:
//
//	[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0
//	1 0 0 3 2 0 0 0 0 0 0 2 3 0 1 0 1 0
//	assert solution([[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], r=1, c=0) == 14
//
// Java, C++ and Go literals, variables, four lines of cells above the cursor, and a
// table row under its header all work; docs/input.md lists the forms. Text that could
// mean two things is refused. The error is a [*ParseError], whose message gives the
// cause, and the line if the text has more than one.
func Parse(text string) (Position, error) {
	p, err := notation.Parse(text)
	if err == nil {
		return Position(p), nil
	}
	bad, ok := errors.AsType[*notation.Error](err)
	if !ok { // there is no position, and so no line to point at
		return Position{}, &ParseError{Line: 1, Err: err, noLine: true}
	}
	oneLine := !strings.ContainsAny(strings.TrimRight(text, "\r\n"), "\r\n")
	return Position{}, &ParseError{Line: bad.Line, Err: bad.Err, noLine: oneLine}
}

// UnmarshalJSON reads the object that [Position.MarshalJSON] writes, or any other JSON
// value that [Parse] reads, such as a string that holds [Position.String]. It leaves p
// as it is on null, and on an error.
func (p *Position) UnmarshalJSON(data []byte) error {
	text := strings.TrimSpace(string(data))
	if text == "null" {
		return nil
	}
	q, err := Parse(text)
	if err == nil {
		*p = q
	}
	return err
}
