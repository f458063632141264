// Package notation reads positions as people write them. docs/input.md is the contract.
//
// Text goes one way. source.go decodes it. The start of each record settles its format,
// and one reader for that format fills the fields of a position (fields.go):
//
//	plain.go   a line of 18 numbers, or one that cardmatch printed
//	table.go   a row under a header, by encoding/csv
//	json.go    an object, by fastjson; header.go reads it as a row, with its keys as the header
//	text.go    code and typed text, and what those two libraries reject
//
// # Grammar
//
// Code and typed text become tokens (lexer.go), records (record.go) and a tree of values
// (parser.go). A record is a line, with the lines after it while a bracket is open, or
// else one element of a list of positions. Commas, semicolons, bars and spaces all part
// its values, and (), [], {} and quotes all make a list.
//
//	record   = { value }
//	value    = { label } { word } [ number | string | list ]
//	label    = { word } ( "=" | ":" | "==" | "->" ... )
//	list     = open { value } close
//
//	row      = list of 4 numbers | 4 digits
//	board    = list of 4 rows | 4 rows | list of 16 numbers | 16 numbers
//	cursor   = 2 numbers | list of 2 numbers
//	position = board cursor [ answer ]
//
// A board is known by its shape. Its cursor is what follows it in the same list, or what is
// labelled r and c (name.go has the names). A word that is not known to be harmless is
// refused, unless it stands outside a call (code.go).
//
// A position may also be spread over records: variables, or four rows and then the cursor
// (draft.go). It ends with the line that gives it both a board and a cursor, because the
// writer may be waiting for the answer before it sends more.
package notation

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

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
func Parse(text string) (board.Position, error) { return ParseAs(text, Auto) }

// ParseAs is [Parse] for text of a given format.
func ParseAs(text string, format Format) (board.Position, error) {
	// A plain line needs no Reader, which takes far longer to set up than the line to read.
	var line [longestLine]byte
	if len(text) < len(line) && (format == Auto || format == Text) {
		line[copy(line[:], text)] = '\n'
		if p, n := plainLine(line[:len(text)+1]); n > len(text) {
			return p, nil
		}
	}
	r := newReader(strings.NewReader(text), min(len(text)+utf8.UTFMax, chunkSize))
	r.Format = format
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

	in      source
	results []result // of the last record
	taken   int      // how many of them Next has returned
	line    int      // where the last position starts
	found   bool     // there has been a result, so the time for titles is over
	err     error    // what ended the input

	record     record
	containers []container
	indent     int  // of the line that the record starts on
	discarding bool // the record is too long, and has yet to be passed over
	objects    objectReader

	table *table
	csv   csvFeed
	inRow bool // the record is a row that does not fit its header

	draft draft
	gap   bool  // a blank line or a comment came before the record
	order order // of the last draft

	program
}

type result struct {
	position board.Position
	line     int
	err      error
	name     string // of an unused board
}

// NewReader returns a Reader of the positions in r.
func NewReader(r io.Reader) *Reader { return newReader(r, chunkSize) }

func newReader(r io.Reader, chunk int) *Reader {
	return &Reader{in: source{r: r, raw: make([]byte, 0, chunk), line: 1}}
}

// Next returns the next position, or an [*Error] in place of a bad one, after which it
// goes on. Any other error is final: io.EOF at the end, [ErrNoPosition] at the end of an
// input that held none, or the error of the underlying reader.
func (r *Reader) Next() (board.Position, error) {
	for r.taken == len(r.results) {
		if r.err != nil {
			return board.Position{}, r.err
		}
		if in := &r.in; r.takesPlain() {
			p, n := plainLine(in.rest())
			if n == 0 && r.startsPlain() { // the buffer may have ended within the line
				p, n = plainLine(in.lineAt(0))
			}
			if n > 0 {
				r.line, in.line, in.start = in.line, in.line+1, in.start+n
				r.found, r.gap, r.order, r.inCode, r.body = true, false, anyOrder, false, 0
				return p, nil
			}
		}
		r.advance()
	}
	next := &r.results[r.taken]
	r.taken++
	r.line = next.line
	if next.err != nil {
		return board.Position{}, &Error{next.line, next.err}
	}
	return next.position, nil
}

// takesPlain reports whether a plain line would now be a position by itself.
func (r *Reader) takesPlain() bool {
	if r.in.midLine || r.discarding || r.draft.start+len(r.containers)+len(r.unused) > 0 {
		return false
	}
	if r.table != nil {
		return r.table.usual && r.table.hasCells && r.table.has[roleCol] && len(r.table.columns) == plainNumbers
	}
	return r.Format == Auto || r.Format == Text
}

// startsPlain reports whether the next line starts with a number or a board, so that nothing
// can be answered before its end.
func (r *Reader) startsPlain() bool {
	first, _ := r.in.char(0)
	return isDigit(first) || opensBoard(r.in.rest()[:min(len(r.in.rest()), len("[[0"))])
}

// advance takes one more record from the input.
func (r *Reader) advance() {
	r.results, r.taken, r.inRow = r.results[:0], 0, false
	switch _, size := r.in.char(0); {
	case size == 0:
		r.finish()
	case r.discarding:
		r.discard()
		r.discarding = false
	default:
		taken := !r.in.midLine && r.readLine()
		if !taken {
			r.readRecord()
		}
	}
	if r.in.starved && !errors.Is(r.in.err, io.EOF) {
		r.results, r.err = r.results[:0], r.in.err
	}
}

// readLine takes what is known by a whole line, and reports whether it has: a line with no
// content, a line of JSON, a table's row or its header.
func (r *Reader) readLine() bool {
	first, size := r.in.char(0)
	n := 0
	for r.indent = 0; first == ' ' || first == '\t'; r.indent++ {
		n += size
		first, size = r.in.char(n)
	}
	if r.indent < r.body && !oneOf(first, "\n#/") {
		r.body = 0
	}
	// A list of positions may be one endless line.
	if len(r.containers) > 0 || first == '\ufeff' && n == 0 || first == '[' && r.table == nil {
		return false
	}
	line := r.in.lineAt(0)
	switch {
	case !bytes.HasSuffix(line, []byte("\n")):
		return false
	case isDecoration(line):
		r.gap = true
		r.in.skip(len(line))
		return true
	case r.inBody() || r.Format == Text:
		return false
	}
	var f fields
	isJSON := first == '{' && r.Format != Table && r.objects.read(&f, line)
	if isJSON {
		r.emitWhole(&f, r.in.line)
		r.in.skip(len(line))
		return true
	}
	isRow := r.table != nil && r.readRow(line)
	return isRow || r.Format != JSON && !r.inRow && r.readHeader(line)
}

// isDecoration knows blank lines, empty spreadsheet rows, rules, code fences, and the hint
// that Excel takes its delimiter from.
func isDecoration(line []byte) bool {
	only := func(set string) bool {
		return !bytes.ContainsFunc(line, func(c rune) bool { return !oneOf(fold(c), set) })
	}
	switch text := bytes.TrimLeft(line, " \t\""); {
	case isDigit(text[0]) || isOpener(text[0]) || bytes.Count(line, []byte(`"`))%2 == 1:
		return false
	case bytes.HasPrefix(text, []byte("```")) || bytes.HasPrefix(text, []byte("~~~")):
		return !bytes.ContainsAny(text, "[{") && countDigits(text) < 4
	case len(text) > 4 && bytes.EqualFold(text[:4], []byte("sep=")):
		line = text[4:]
	}
	return only(" \t\n,;|\"") || only(" \n|-=+:~") || only(" \t\n,;|-:") && bytes.Contains(line, []byte("--"))
}

// finish gives what the end of the input leaves open.
func (r *Reader) finish() {
	r.endDraft()
	r.refuseUnused()
	if len(r.containers) > 0 {
		r.refuse(r.in.line-1, errOpenList)
	}
	if r.err = io.EOF; !r.found {
		r.err = ErrNoPosition
	}
}

// emit gives the result of a position that starts on a line.
func (r *Reader) emit(f *fields, line int) {
	p, err := f.position()
	if f.err != nil && f.line > 0 {
		line = f.line
	}
	r.results, r.found = append(r.results, result{position: p, line: line, err: err}), true
}

// emitWhole is emit for a position that is one record.
func (r *Reader) emitWhole(f *fields, line int) {
	r.endDraft()
	if !r.inBody() {
		r.refuseUnused()
	}
	r.emit(f, line)
	r.gap, r.order, r.inCode = false, anyOrder, r.inCode && (len(r.containers) > 0 || r.inBody())
}

func (r *Reader) refuse(line int, err error) { r.emit(&fields{err: err}, line) }
