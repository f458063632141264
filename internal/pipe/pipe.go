// Package pipe answers the Python module, so that one process with one open table serves
// all of its calls.
//
// A request is a line of JSON, and then as many bytes as its "size" says. So is its reply.
// The bytes of a request are positions, as records. Those of a reply are the answer for each
// in turn: numbers as a byte each, or a record. A reply with an "error" has no bytes.
//
// Nothing is written until a request has been read whole, so the caller needs no thread to
// keep the pipes from filling. The protocol is private: python/cardmatch has its other end.
package pipe

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"example.com/cardmatch/lookup"
	"example.com/cardmatch/table"
)

// Protocol goes up with each change to the messages, here and in _process.py. Ends that
// differed could wait for each other forever.
const Protocol = 2

type request struct {
	Question string
	Size     uint32
	First    *int // the index of the first position in the caller's list, if it has one

	// Keys to press, by their names or else as one text.
	Names []string
	Text  string

	// The flags of "cardmatch sample".
	Count, Pairs, Keys, Seed string
	Distinct                 bool
}

type reply struct {
	Size  int    `json:"size"`
	Error string `json:"error,omitempty"`
}

// Serve answers the requests in r, until it ends.
func Serve(w io.Writer, r io.Reader, t *lookup.Table) error {
	in, out := bufio.NewReader(r), bufio.NewWriter(w)
	s := server{table: t}
	for {
		if _, err := in.Peek(1); errors.Is(err, io.EOF) {
			return nil
		}
		q, records, err := read(in)
		if err != nil {
			return fmt.Errorf("reading a request: %w", err)
		}
		answers, err := s.answer(q, records)
		if errors.Is(err, table.ErrDamaged) {
			return err // no fault of the request
		}
		head := reply{Size: len(answers)}
		if err != nil {
			head.Error = err.Error()
		}
		// An error in writing sticks in out until Flush.
		_ = json.NewEncoder(out).Encode(head)
		_, _ = out.Write(answers)
		if err := out.Flush(); err != nil {
			return err
		}
	}
}

func read(in *bufio.Reader) (q request, records []byte, err error) {
	line, err := in.ReadBytes('\n')
	if err != nil {
		return q, nil, err
	}
	if err := json.Unmarshal(line, &q); err != nil {
		return q, nil, err
	}
	records = make([]byte, q.Size)
	_, err = io.ReadFull(in, records)
	return q, records, err
}
