package game

import (
	"io"
	"iter"
	"strings"

	"example.com/cardmatch/internal/notation"
)

// A ParseError is a bad position in the text given to [Parse] or [Read]. It has two fields,
// and its Unwrap method returns the second:
//
//	Line int   // counts from 1
//	Err  error // the cause
type ParseError = notation.Error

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
func Parse(text string) (Position, error) { return notation.Parse(text, notation.Auto, NewPosition) }

// Read returns the positions in r, in order. It takes every form that [Parse] does, and
// whole files of them: CSV, JSON, test code or a position a line.
//
// A bad position yields a [*ParseError] in its place, and the sequence goes on. Any other
// error ends it: one from r, or that r held no position at all.
//
// Each position comes as soon as its text is complete, and a stream of any length takes
// constant memory. The sequence can be used once, as it consumes r.
func Read(r io.Reader) iter.Seq2[Position, error] {
	return notation.Read(r, notation.Auto, NewPosition)
}

// UnmarshalJSON reads the object that [Position.MarshalJSON] writes, or any other JSON
// value that [Parse] reads, such as a string that holds [Position.String]. It leaves p
// as it is on null, and on an error.
func (p *Position) UnmarshalJSON(data []byte) error {
	if strings.TrimSpace(string(data)) == "null" {
		return nil
	}
	return p.UnmarshalText(data)
}
