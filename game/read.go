package game

import (
	"errors"
	"io"
	"iter"

	"example.com/cardmatch/internal/notation"
)

// Read returns the positions in r, in order. It takes every form that [Parse] does, and
// whole files of them: CSV, JSON, test code or a position a line.
//
// A bad position yields a [*ParseError] in its place, and the sequence goes on. Any other
// error ends it: one from r, or that r held no position at all.
//
// Each position comes as soon as its text is complete, and a stream of any length takes
// constant memory. The sequence can be used once, as it consumes r.
func Read(r io.Reader) iter.Seq2[Position, error] {
	return func(yield func(Position, error) bool) {
		positions := notation.NewReader(r)
		for {
			p, err := positions.Next()
			bad, goesOn := errors.AsType[*notation.Error](err)
			switch {
			case goesOn:
				err = &ParseError{Line: bad.Line, Err: bad.Err}
			case err == io.EOF: //nolint:errorlint // an error of r's that only wraps io.EOF is no clean end
				return
			}
			if !yield(Position(p), err) || err != nil && !goesOn {
				return
			}
		}
	}
}
