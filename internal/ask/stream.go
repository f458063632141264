package ask

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/notation"
)

const batchSize = 256

// A Printer writes the results of up to batchSize questions. An error in writing sticks in w.
type Printer[Q any] func(w *bufio.Writer, questions []Q)

// A Stream answers any number of questions, such as positions or games, in constant memory.
type Stream[Q any] struct {
	Question  func(*notation.Record) (Q, error) // its error is a *notation.Error
	Print     Printer[Q]
	Format    notation.Format
	JSON      bool // the line for a bad record is a Refusal
	KeepGoing bool // write a line for a bad record too, and go on
}

// Position is the question of a stream of positions.
func Position(r *notation.Record) (game.Position, error) {
	return notation.PositionOf(r, game.NewPosition)
}

// Run answers the records in r. Whenever it needs more input, it first writes all the
// answers so far, so a program may write a line and wait. It returns the first bad
// record, as a *notation.Error, and how many there were.
func (s Stream[Q]) Run(w io.Writer, r io.Reader) (bad int, first error) {
	const bufferSize = 64 << 10
	run := &run[Q]{Stream: s, in: r, out: bufio.NewWriterSize(w, bufferSize)}
	for record, err := range notation.Records(bufio.NewReaderSize(run, bufferSize), s.Format) {
		if err == nil {
			err = run.ask(record)
		}
		if err == nil {
			continue
		}
		refused, ok := errors.AsType[*notation.Error](err)
		if !ok {
			return bad, cmp.Or(run.flush(), err)
		}
		if bad, first = bad+1, cmp.Or(first, err); !s.KeepGoing {
			break
		}
		run.refuse(refused)
	}
	return bad, cmp.Or(run.flush(), first)
}

// A run is the state of one Stream.Run. An error in writing sticks in out until flush.
type run[Q any] struct {
	Stream[Q]
	in      io.Reader
	out     *bufio.Writer
	waiting []Q
}

func (r *run[Q]) Read(buf []byte) (int, error) {
	if err := r.flush(); err != nil {
		return 0, err
	}
	return r.in.Read(buf)
}

func (r *run[Q]) ask(record *notation.Record) error {
	question, err := r.Question(record)
	if err != nil {
		return err
	}
	if r.waiting = append(r.waiting, question); len(r.waiting) == batchSize {
		r.answer()
	}
	return nil
}

func (r *run[Q]) flush() error {
	r.answer()
	return r.out.Flush()
}

func (r *run[Q]) answer() {
	r.Print(r.out, r.waiting)
	r.waiting = r.waiting[:0]
}

func (r *run[Q]) refuse(bad *notation.Error) {
	r.answer()
	if r.JSON {
		_ = json.NewEncoder(r.out).Encode(Refusal{bad.Err.Error(), bad.Line})
	} else {
		fmt.Fprintln(r.out, "error:", bad)
	}
}
