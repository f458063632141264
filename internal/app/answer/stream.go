package answer

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/notation"
)

const batchSize = 256

// A Printer writes the results of up to batchSize positions. An error in writing sticks in w.
type Printer func(w *bufio.Writer, ps []board.Position)

// A Stream answers any number of positions, in constant memory.
type Stream struct {
	Print     Printer
	Format    notation.Format
	JSON      bool // the line for a bad position is a Refusal
	KeepGoing bool // write a line for a bad position too, and go on
}

// Run answers the positions in r. Whenever it needs more input, it first writes all the
// answers so far, so a program may write a line and wait. It returns the first bad
// position, as a *notation.Error, and how many there were.
func (s Stream) Run(w io.Writer, r io.Reader) (bad int, err error) {
	run := &run{Stream: s, in: r, out: bufio.NewWriterSize(w, 64<<10)}
	positions := notation.NewReader(run)
	positions.Format = s.Format
	var first error
	for {
		p, err := positions.Next()
		if err == nil {
			if run.waiting = append(run.waiting, p); len(run.waiting) == batchSize {
				run.answer()
			}
			continue
		}
		if refused, ok := errors.AsType[*notation.Error](err); ok {
			bad, first = bad+1, cmp.Or(first, err)
			if s.KeepGoing {
				run.refuse(refused)
				continue
			}
		}
		if errors.Is(err, io.EOF) {
			err = first
		}
		return bad, cmp.Or(run.flush(), err)
	}
}

// A run is the state of one Stream.Run. An error in writing sticks in out until flush.
type run struct {
	Stream
	in      io.Reader
	out     *bufio.Writer
	waiting []board.Position
}

func (r *run) Read(buf []byte) (int, error) {
	if err := r.flush(); err != nil {
		return 0, err
	}
	return r.in.Read(buf)
}

func (r *run) flush() error {
	r.answer()
	return r.out.Flush()
}

func (r *run) answer() {
	r.Print(r.out, r.waiting)
	r.waiting = r.waiting[:0]
}

func (r *run) refuse(bad *notation.Error) {
	r.answer()
	if r.JSON {
		_ = json.NewEncoder(r.out).Encode(Refusal{bad.Err.Error(), bad.Line})
	} else {
		fmt.Fprintln(r.out, "error:", bad)
	}
}
