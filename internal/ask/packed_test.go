package ask_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"example.com/cardmatch/internal/ask"
)

const (
	example = "\x01\x00\x00\x03\x02\x00\x00\x00\x00\x00\x00\x02\x03\x00\x01\x00\x01\x00"
	pair    = "\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
	down    = pair + "\xff\xff"
	up      = pair + "\x00\x00"
)

func TestPackedRowsGetARowEach(t *testing.T) {
	for _, c := range []struct {
		question, positions string
		size                int
		keys                string
		width               int
		want                string
	}{
		{"min_keys", strings.Repeat(example+pair, 3000), 18, "", 0, strings.Repeat("\x0e\x03", 3000)},
		{"min_keys", down + up, 20, "", 0, "\x03\x02"},
		{"min_keys", "", 18, "", 0, ""},
		{"after", example, 18, "", 0, "\x0f\x0f\x0e\x0f\x0f\x0f\x0e\x0f\x0d"},
		{"keys", pair, 18, "", 0, "\x08\x03\x08"},
		{"keys", down + up, 20, "", 3, "\x08\x03\x08\x03\x08\xff"},
		{"canonical", "\x07\x07" + pair[2:], 18, "", 0, down},
		{"press", pair + pair, 18, "\x08\xff", 1, up + down},
		{"losses", pair + pair, 18, "\x00\xff\x08\x01\x00\xff", 3, "\x01\x00\x00\x02\x00\x00"},
	} {
		var got bytes.Buffer
		in := ask.Packed{Positions: []byte(c.positions), Size: c.size, Keys: []byte(c.keys), Width: c.width}
		if err := in.Answer(&got, nil, c.question); err != nil || got.String() != c.want {
			t.Errorf("%s of %.60q: got %.60q, %v; want %.60q", c.question, c.positions, &got, err, c.want)
		}
	}
}

func TestABadRowIsNamedByItsIndex(t *testing.T) {
	for _, c := range []struct {
		positions, keys string
		column          int
		cause           string
	}{
		{down + "\x09" + down[1:], "\x00\x00", -1, "on one card"},
		{down + pair + "\xff\x00", "\x00\x00", -1, "row -1, column 0"},
		{down + pair + "\xc8\x00", "\x00\x00", -1, "row 200, column 0"},
		{down + down, "\x00\x09", 0, "9 is not a key"},
	} {
		err := ask.Packed{Positions: []byte(c.positions), Size: ask.StateSize, Keys: []byte(c.keys), Width: 1}.Answer(new(bytes.Buffer), nil, "press")
		if bad, ok := errors.AsType[*ask.RowError](err); !ok || bad.Row != 1 || bad.Column != c.column || !strings.Contains(bad.Error(), c.cause) {
			t.Errorf("%q, %q: got %#v", c.positions, c.keys, err)
		}
	}
}

func TestALineThatOverflowsItsRowIsRefused(t *testing.T) {
	empty := strings.Repeat("\x00", ask.PositionSize)
	for _, width := range []int{0, 1, 13} {
		var got bytes.Buffer
		err := ask.Packed{Positions: []byte(empty + example + pair), Size: ask.PositionSize, Width: width}.Answer(&got, nil, "keys")
		if bad, ok := errors.AsType[*ask.RowError](err); !ok || bad.Row != 1 || got.Len() > 0 {
			t.Errorf("width %d: got %q, %v", width, &got, err)
		}
	}
}
