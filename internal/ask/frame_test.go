package ask_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"testing"

	"example.com/cardmatch/internal/ask"
)

// counting returns the numbers from first to last, each in a format.
func counting(format string, first, last int) (names []string, numbers []int) {
	for n := first; n <= last; n++ {
		names, numbers = append(names, fmt.Sprintf(format, n)), append(numbers, n)
	}
	return names, numbers
}

func TestColumnsAreFoundByTheirNames(t *testing.T) {
	cells, first16 := counting("cell%d", 0, 15)
	bare, last16 := counting("%d", 1, 16)
	numbered, first18 := counting("column_%d", 0, 17)
	for _, c := range []struct {
		names []string
		want  []int
	}{
		{slices.Concat(cells, []string{"c", "r"}), slices.Concat(first16, []int{17, 16})},
		{slices.Concat([]string{"Col"}, bare, []string{"a, \"b\"\n", "Row"}), slices.Concat(last16, []int{18, 0})},
		{slices.Concat(cells, []string{"r", "c", "face_up_col", "face_up_row"}), slices.Concat(first18, []int{19, 18})},
		{numbered, first18},
		{slices.Concat(cells, []string{"x", "y"}), nil},
		{slices.Concat(cells, []string{"r", "c", "face_up"}), nil},
		{[]string{"board", "r", "c"}, nil},
	} {
		if got, err := (ask.Frame{Names: c.names}).Columns(); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%q: got %v, %v; want %v", c.names, got, err, c.want)
		}
	}
	slices.Sort(numbered) // 0, 1, 10, 11
	if got, err := (ask.Frame{Names: numbered}).Columns(); err == nil {
		t.Errorf("numbers out of order gave %v", got)
	}
}

func TestEachRowOfAFrameGivesAStateOrIsNamed(t *testing.T) {
	const board = "[[1,1,0,0],\n[0,0,0,0],[0,0,0,0],[0,0,0,0]]"
	names := []string{"note", "board", "r", "c", "face_up"}
	good := [][]string{{"# one", board, "0", "0", ""}, {"two\r\nlines", board, "0", "0", "[0, 0]"}}
	var got bytes.Buffer
	if err := (ask.Frame{Names: names, Rows: good}).Pack(&got); err != nil || got.String() != down+up {
		t.Errorf("got %q, %v", &got, err)
	}
	for _, row := range [][]string{{"", board, "4", "0", ""}, {"", "", "", "", ""}, names} {
		for _, rest := range [][][]string{nil, good} {
			err := ask.Frame{Names: names, Rows: slices.Concat(good, [][]string{row}, rest)}.Pack(&got)
			if bad, ok := errors.AsType[*ask.RowError](err); !ok || bad.Row != 2 {
				t.Errorf("%q: got %#v", row, err)
			}
		}
	}
	if (ask.Frame{Names: []string{"note", "board", "x", "y", "face_up"}, Rows: good}).Pack(&got) == nil {
		t.Error("x and y passed for the cursor")
	}
}
