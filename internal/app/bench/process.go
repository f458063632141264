package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"

	"example.com/cardmatch/internal/timing"
)

// A query travels to a new process as a byte for each cell, and five more. A general
// encoding would take longer than the runs that it serves.
const querySize = 16 + 5

// NewProcess returns a timing.Options.NewProcess that runs a program with args and then
// the table's path, which is empty for the live solver. The program must call [ServeCold].
func NewProcess(program string, args ...string) func(string, []timing.Query) (timing.ColdStart, error) {
	return func(path string, queries []timing.Query) (start timing.ColdStart, err error) {
		cmd := exec.Command(program, append(args[:len(args):len(args)], path)...)
		var complaint bytes.Buffer
		cmd.Stdin, cmd.Stderr = bytes.NewReader(encode(queries)), &complaint
		said, err := cmd.Output()
		if err == nil {
			err = json.Unmarshal(said, &start)
		}
		if err != nil {
			return start, fmt.Errorf("a cold start in a new process failed: %w %s", err, bytes.TrimSpace(complaint.Bytes()))
		}
		return start, nil
	}
}

// ServeCold is the other end of [NewProcess]: it reads the queries, and writes their times.
func ServeCold(w io.Writer, r io.Reader, path string) error {
	data, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	start, err := timing.StartCold(path, decode(data))
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(start)
}

func encode(queries []timing.Query) []byte {
	data := make([]byte, 0, querySize*len(queries))
	for _, q := range queries {
		for cell := range 16 {
			data = append(data, byte(q.Grid[cell/4][cell%4]))
		}
		var up byte
		if q.FaceUp {
			up = 1
		}
		data = append(data, q.Row, q.Col, up, q.UpRow, q.UpCol)
	}
	return data
}

func decode(data []byte) []timing.Query {
	queries := make([]timing.Query, len(data)/querySize)
	for i := range queries {
		q, b := &queries[i], data[i*querySize:]
		for cell := range 16 {
			q.Grid[cell/4][cell%4] = int(b[cell])
		}
		q.Row, q.Col, q.FaceUp, q.UpRow, q.UpCol = b[16], b[17], b[18] != 0, b[19], b[20]
	}
	return queries
}
