package ask

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/notation"
)

// A Frame is a data frame: columns with names. What they mean is left to the command's reader,
// which gets the frame as CSV, so that a frame and a file are never read differently.
type Frame struct {
	Names []string
	Rows  [][]string
}

// Columns returns the column that holds each number of a packed position, so that the caller can
// pack the rows itself. It returns nil if they need [Frame.Pack], as when one column holds the board.
// Columns that are only numbered, such as 0 to 17 or column_1 to column_18, count by order.
func (f Frame) Columns() ([]int, error) {
	inOrder, probe := make([]int, len(f.Names)), make([]string, len(f.Names))
	for i := range f.Names {
		inOrder[i], probe[i] = i, strconv.Itoa(i)
	}
	switch numbers, numbered := f.numbers(); {
	case numbered && slices.IsSorted(numbers):
		return inOrder, nil
	case numbered:
		return nil, errors.New("the columns are numbered out of order, so either their numbers or their order may be meant; sort them, or give a plain array")
	}
	// In a row where each field is the index of its column, each number says where it came from.
	var found sources
	for record, err := range (Frame{f.Names, [][]string{probe}}).records() {
		if err == nil {
			found, _ = notation.PositionOf(record, sourcesOf) // which refuses nothing
		}
	}
	return found, nil
}

// numbers returns the number at the end of each name, if that is all that they differ in.
func (f Frame) numbers() (numbers []int, ok bool) {
	stem := func(name string) string { return strings.TrimRight(name, "0123456789") }
	for _, name := range f.Names {
		n, err := strconv.Atoi(name[len(stem(name)):])
		if err != nil || stem(name) != stem(f.Names[0]) || slices.Contains(numbers, n) {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, true
}

// sources stands in for a position, to keep a record's numbers as they are.
type sources []int

func sourcesOf(grid [4][4]int, row, col int) (sources, error) {
	return slices.Concat(grid[0][:], grid[1][:], grid[2][:], grid[3][:], []int{row, col}), nil
}

func (s sources) WithFaceUp(row, col int) (sources, error) { return append(s, row, col), nil }
func (sources) FaceUp() (row, col int, ok bool)            { return 0, 0, false }

// Pack writes each row as a packed state. The error of a bad row is a [*RowError].
func (f Frame) Pack(w io.Writer) error {
	const firstLine = 2 // under the header
	var list List
	for record, err := range f.records() {
		var p game.Position
		if err == nil {
			p, err = notation.PositionOf(record, game.NewPosition)
		}
		bad, isBad := errors.AsType[*notation.Error](err)
		switch {
		case isBad && bad.Line < firstLine:
			return fmt.Errorf("the names of the columns are read as a header: %w", bad.Err)
		case isBad && bad.Line == firstLine+list.Len():
			return &RowError{list.Len(), -1, bad.Err}
		}
		if err != nil || record.Line != firstLine+list.Len() {
			break
		}
		list.add(p, nil, false)
	}
	if list.Len() < len(f.Rows) { // a row that a file may skip would shift the answers here
		return &RowError{list.Len(), -1, errors.New("the row holds no position")}
	}
	return PrintStates(w, list.All)
}

// records reads the frame from CSV with a line for each row. As in pandas, a first column with no
// name counts the rows, so that none looks empty or like a comment.
func (f Frame) records() iter.Seq2[*notation.Record, error] {
	var text bytes.Buffer
	lines := csv.NewWriter(&text)
	write := func(first string, rest []string) {
		fields := append([]string{first}, rest...)
		for i, field := range fields {
			fields[i] = oneLine.Replace(field)
		}
		_ = lines.Write(fields) // a buffer takes all
	}
	write("", f.Names)
	for i, row := range f.Rows {
		write(strconv.Itoa(i), row)
	}
	lines.Flush()
	return notation.Records(&text, notation.Table)
}

var oneLine = strings.NewReplacer("\n", " ", "\r", " ")
