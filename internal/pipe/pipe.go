// Package pipe carries the Python module's questions to package ask and the answers back, so
// that one process with one open table serves all of its calls.
//
// A request is a [head], and then its body and its keys. A reply is any number of parts with
// answers, and then one part that ends it. So a large sample needs no large buffer at either end.
// A part is its kind in a byte, its length in four, and then so many bytes. Numbers are
// little-endian. None of this is JSON, which would take many times as long as one answer.
//
// Nothing is written until a request has been read whole, so the caller needs no thread to
// keep the pipes from filling. The protocol is private: python/cardmatch has its other end.
package pipe

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/table"
)

// Protocol goes up with each change to the messages, here and in _process.py. Ends that
// differed could wait for each other forever.
const Protocol = 3

type head struct {
	Question    [16]byte // its name, and then zeros
	Body, Keys  uint32   // their lengths
	Size, Width uint32   // those of an ask.Packed
}

// The kinds of part.
const (
	answers = iota
	done
	refused // the answers so far do not count; it holds a refusal, as JSON
)

type refusal struct {
	Error string `json:"error"`
	Row   *int   `json:"row,omitempty"`
}

// Serve answers the requests in r, until it ends.
func Serve(w io.Writer, r io.Reader, t *lookup.Table) error {
	in, out := bufio.NewReader(r), reply{bufio.NewWriter(w)}
	var data []byte
	for {
		var h head
		err := binary.Read(in, binary.LittleEndian, &h)
		if errors.Is(err, io.EOF) {
			return nil
		}
		length := int(h.Body + h.Keys)
		data = slices.Grow(data[:0], length)[:length]
		if _, errData := io.ReadFull(in, data); cmp.Or(err, errData) != nil {
			return fmt.Errorf("reading a request: %w", cmp.Or(err, errData))
		}
		err = answer(out, t, h, data[:h.Body], data[h.Body:])
		if errors.Is(err, table.ErrDamaged) {
			return err // no fault of the request
		}
		if err := out.end(err); err != nil {
			return err
		}
	}
}

// answer hands a request to the question that it names.
func answer(w io.Writer, t *lookup.Table, h head, body, keys []byte) error {
	switch question := string(bytes.TrimRight(h.Question[:], "\x00")); question {
	case "sample":
		return withJSON(body, func(o ask.Options) error { return sample(w, t, o) })
	case "histogram":
		return withJSON(body, func(o ask.Options) error {
			counts, err := ask.Histogram(t, o)
			return cmp.Or(err, json.NewEncoder(w).Encode(counts))
		})
	case "frame_columns":
		return withJSON(body, func(f ask.Frame) error {
			columns, err := f.Columns()
			return cmp.Or(err, json.NewEncoder(w).Encode(columns))
		})
	case "pack_frame":
		return withJSON(body, func(f ask.Frame) error { return f.Pack(w) })
	case "pack_keys":
		packed, err := ask.PackKeys(string(body))
		_, errWrite := w.Write(packed)
		return cmp.Or(err, errWrite)
	default:
		return ask.Packed{Positions: body, Size: int(h.Size), Keys: keys, Width: int(h.Width)}.Answer(w, t, question)
	}
}

func withJSON[T any](body []byte, use func(T) error) error {
	var value T
	if err := json.Unmarshal(body, &value); err != nil {
		return err
	}
	return use(value)
}

func sample(w io.Writer, t *lookup.Table, o ask.Options) error {
	order, err := ask.OrderOf(o, math.MaxInt)
	if err != nil {
		return err
	}
	draws, err := ask.Sample(t, order)
	if err != nil {
		return err
	}
	return ask.PrintStates(w, draws)
}

// A reply makes a part of each Write. Package ask writes whole rows, so a part holds whole rows.
type reply struct{ out *bufio.Writer }

func (r reply) Write(data []byte) (int, error) { return r.part(answers, data) }

func (r reply) part(kind byte, data []byte) (int, error) {
	start := binary.LittleEndian.AppendUint32(append(r.out.AvailableBuffer(), kind), uint32(len(data)))
	_, _ = r.out.Write(start) // an error sticks in out
	return r.out.Write(data)
}

func (r reply) end(cause error) error {
	kind, data := byte(done), []byte(nil)
	if cause != nil {
		why := refusal{Error: cause.Error()}
		if bad, ok := errors.AsType[*ask.RowError](cause); ok {
			why.Row = &bad.Row
		}
		kind = refused
		data, _ = json.Marshal(why) // it never fails
	}
	_, err := r.part(kind, data)
	return cmp.Or(err, r.out.Flush())
}
