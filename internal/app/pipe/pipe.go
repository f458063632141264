// Package pipe answers the Python module, so that one process with one open table does the
// work of "query", "explain" and "sample".
//
// A request is a header and a body, and so is its reply. A header is two little-endian
// 64-bit integers: a code, and the size of the body. A request's code is its kind. A reply's
// code is -1 for a result. Otherwise the request is refused, the body is the cause, and the
// code is the index of the position at fault, or 0 if the request holds no list.
//
// Nothing is written until a request has been read whole, so the caller needs no thread to
// keep the pipes from filling. Each position is parsed alone, so a bad one cannot spill
// into the next. The protocol is private: a wheel holds both of its ends.
package pipe

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/render"
	"example.com/cardmatch/lookup"
)

// The kinds of request. python/cardmatch/_process.py has the same numbers.
const (
	queryText   = 1 // positions, a line each; the reply has a byte for each: its fewest keys
	queryPacked = 2 // positions of packedSize bytes each; the same reply
	solve       = 3 // a position; the reply is the names of its keys, between spaces
	sample      = 4 // see server.sample
)

// packedSize is a byte for each cell in reading order, and two for the cursor.
const packedSize = 18

const accepted = -1

type header struct{ Code, Size int64 }

// Serve answers the requests in r, until it ends.
func Serve(w io.Writer, r io.Reader, t *lookup.Table) error {
	in, out := bufio.NewReader(r), bufio.NewWriter(w)
	s := server{table: t}
	var body bytes.Buffer
	for {
		var request header
		if err := binary.Read(in, binary.LittleEndian, &request); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("reading a request: %w", err)
		}
		body.Reset()
		if _, err := io.CopyN(&body, in, request.Size); err != nil {
			return fmt.Errorf("reading a request: %w", err)
		}
		code := accepted
		reply, err := s.answer(request.Code, body.Bytes())
		if err != nil {
			code, reply = len(s.positions), []byte(err.Error())
		}
		// An error in writing sticks in out until Flush.
		_ = binary.Write(out, binary.LittleEndian, header{int64(code), int64(len(reply))})
		_, _ = out.Write(reply)
		if err := out.Flush(); err != nil {
			return err
		}
	}
}

// A server keeps its buffers from one request to the next.
type server struct {
	table     *lookup.Table
	positions []game.Position // those of this request, up to the first that is bad
	minKeys   []int
}

func (s *server) answer(kind int64, body []byte) ([]byte, error) {
	s.positions = s.positions[:0]
	switch kind {
	case queryText:
		for line := range bytes.Lines(body) {
			p, err := game.Parse(string(line))
			if err != nil {
				return nil, err
			}
			s.positions = append(s.positions, p)
		}
		return s.query(), nil
	case queryPacked:
		for ; len(body) >= packedSize; body = body[packedSize:] {
			p, err := unpack((*[packedSize]byte)(body))
			if err != nil {
				return nil, err
			}
			s.positions = append(s.positions, p)
		}
		return s.query(), nil
	case solve:
		p, err := game.Parse(string(body))
		if err != nil {
			return nil, err
		}
		return []byte(render.Keys(s.table.Solve(p))), nil
	case sample:
		return s.sample(body)
	}
	return nil, fmt.Errorf("there is no request of kind %d", kind)
}

func unpack(packed *[packedSize]byte) (game.Position, error) {
	var grid [4][4]int
	for row := range grid {
		cells := packed[4*row:]
		grid[row] = [4]int{int(cells[0]), int(cells[1]), int(cells[2]), int(cells[3])}
	}
	return game.NewPosition(grid, int(packed[16]), int(packed[17]))
}

func (s *server) query() []byte {
	s.minKeys = s.table.AppendMinKeys(s.minKeys[:0], s.positions)
	reply := make([]byte, len(s.minKeys))
	for i, keys := range s.minKeys {
		reply[i] = byte(keys)
	}
	return reply
}
