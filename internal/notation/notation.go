// Package notation reads positions as people write them. docs/input.md is the contract.
//
// Words are passed over only where they cannot change a position: above a header, in a field
// that has a name of its own, and between calls whose arguments are all literals. Where the
// reader has to guess what words mean (guess.go), the guess can lead only to a refusal.
//
// Text goes one way. source.go decodes it, and choose.go settles its format, once. The reader
// of that format (json.go, table.go, typed.go or calls.go) fills a Record (record.go), and
// position.go hands that to the rules of the game. No reader looks past the last line of a
// good record, as the writer may be waiting for the answer.
package notation

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
)

const example = "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0"

// ErrNoPosition is the end of an input that held no record, good or bad.
var ErrNoPosition = errors.New("no position in the input; one looks like " + example)

// An Error is a bad position. Package game exports it as ParseError.
type Error struct {
	Line int   // counts from 1
	Err  error // the cause

	noLine bool // the message leaves out a line that would tell nothing
}

func (e *Error) Error() string {
	if e.noLine {
		return e.Err.Error()
	}
	return fmt.Sprintf("line %d: %v", e.Line, e.Err)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// A Format says how to take an input. A *Format is a command-line flag's value.
type Format uint8

// The formats.
const (
	Auto  Format = iota // the start of the input tells
	JSON                // objects, one after another or in arrays
	Table               // a header, and rows under it
	Text                // typed text or calls, perhaps under titles
)

var formatNames = []string{Auto: "auto", JSON: "json", Table: "table", Text: "text"}

func (f Format) String() string { return formatNames[f] }

// Set takes the name of a format.
func (f *Format) Set(name string) error {
	i := slices.Index(formatNames, strings.ToLower(name))
	if i < 0 {
		return errors.New("the formats are auto, json, table and text")
	}
	*f = Format(i)
	return nil
}

// Type is what a flag's help calls the value.
func (*Format) Type() string { return "format" }

// Records returns the records in r, in constant memory. Each is valid until the next, but its
// strings and its header never change. A bad record comes with an [*Error]. Any other error
// comes alone, and is the last: one from r, or [ErrNoPosition].
func Records(r io.Reader, format Format) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		in := &reader{source: newSource(r), yield: yield}
		in.read(format)
		switch {
		case in.stopped:
		case in.err != io.EOF: //nolint:errorlint // an error that only wraps io.EOF is no clean end
			yield(nil, in.err)
		case in.sent == 0:
			yield(nil, ErrNoPosition)
		}
	}
}

// A reader is what the readers of all formats share: the text, and where its records go.
type reader struct {
	source
	record, ahead Record
	yield         func(*Record, error) bool
	sent          int
	stopped       bool // the caller wants no more

	isJSON bool
	header *Header // of a table
	fields []field // of its last row

	refusal   error // of a line that may name other columns; the rows below it give this
	refusedAt int   // how many records came before that line
}

// errorHere returns an error that names the line where the record starts.
func (r *reader) errorHere(cause error) error { return &Error{Line: r.start.line, Err: cause} }

// newRecord returns an empty record that starts on a line.
func (r *reader) newRecord(line int) *Record {
	r.record = Record{Line: line, IsJSON: r.isJSON, Header: r.header}
	return &r.record
}

// give yields a record, with the cause if it is bad.
func (r *reader) give(record *Record, cause error) {
	if cause == nil {
		cause = record.lacks()
	}
	if _, hasLine := errors.AsType[*Error](cause); cause != nil && !hasLine {
		cause = &Error{Line: record.Line, Err: cause}
	}
	r.send(record, cause)
}

func (r *reader) send(record *Record, err error) {
	r.sent++
	if !r.done && !r.yield(record, err) {
		r.done, r.stopped = true, true
	}
}
