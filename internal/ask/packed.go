package ask

import (
	"bytes"
	"cmp"
	"fmt"
	"io"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/lookup"
)

// The sizes of a packed position, with a byte for each number: the 16 cells in reading order, the
// cursor's row and column, and in a state the row and column of the face-up card, or None twice.
const (
	PositionSize = 18
	StateSize    = 20
)

// None stands for no card or no key. As a signed byte it is -1.
const None = 0xff

// Packed is positions as rows of bytes, the way that Python and JavaScript keep arrays.
// Its answers are rows of bytes too, one for each position:
//
//	min_keys   1 byte
//	after      9 bytes
//	canonical  a state
//	press      a state, after all the position's keys
//	losses     Width bytes, with 0 for None
//	keys       Width bytes: the best line, and then None. A longer line is an error,
//	           but a single position with no Width gets its line alone
type Packed struct {
	Positions []byte
	Size      int // PositionSize or StateSize

	Keys  []byte // for press and losses: Width for each position, each a game.Key or None
	Width int
}

// A RowError is the first bad position or key of a [Packed].
type RowError struct {
	Row    int
	Column int // of a bad key, or -1 for a bad position
	Err    error
}

func (e *RowError) Error() string { return e.Err.Error() }

// Answer writes the answers to the question of that name. After an error they are incomplete.
func (in Packed) Answer(w io.Writer, t *lookup.Table, name string) error {
	q, err := packedQuestion(name)
	if err != nil {
		return err
	}
	games := q == press || q == packedLosses
	if in.Size != PositionSize && in.Size != StateSize || len(in.Positions)%in.Size != 0 || in.Width < 0 ||
		games && len(in.Keys) != len(in.Positions)/in.Size*in.Width {
		return fmt.Errorf("%d and %d bytes are not rows of %d and %d", len(in.Positions), len(in.Keys), in.Size, in.Width)
	}
	if q == line && (in.Width > 0 || len(in.Positions) > in.Size) {
		if err := in.linesFit(t); err != nil {
			return err
		}
	}
	r := newRelay(w, t, Request{games: games}.printer(asBytes{in.Width}).add("", q))
	return cmp.Or(in.unpack(r), r.finish())
}

func packedQuestion(name string) (*question, error) {
	for _, q := range [...]*question{value, after, canonical, press, packedLosses, line} {
		if q.name == name {
			return q, nil
		}
	}
	return nil, fmt.Errorf("there is no question %q", name)
}

// linesFit refuses a line that is longer than a row. A value is the length of its line, and far
// quicker to find.
func (in Packed) linesFit(t *lookup.Table) error {
	var lengths bytes.Buffer
	err := in.Answer(&lengths, t, value.name)
	for row, length := range lengths.Bytes() {
		if int(length) > in.Width {
			return &RowError{row, -1, fmt.Errorf("the best line has %d keys, and a row has room for %d", length, in.Width)}
		}
	}
	return err
}

func (in Packed) unpack(r *relay) error {
	keys := make([]game.Key, len(in.Keys))
	for row := range len(in.Positions) / in.Size {
		p, err := unpackPosition(in.Positions[row*in.Size:][:in.Size])
		if err != nil {
			return &RowError{row, -1, err}
		}
		var played []game.Key
		if r.printer.Games {
			played = keys[row*in.Width:][:in.Width]
			if column, err := unpackKeys(played, in.Keys[row*in.Width:][:in.Width]); err != nil {
				return &RowError{row, column, err}
			}
		}
		if err := r.add(p, played); err != nil {
			return err
		}
	}
	return nil
}

func unpackPosition(row []byte) (game.Position, error) {
	p, err := game.NewPosition(board.Pictures(row).Grid(), int(row[16]), int(row[17]))
	if err != nil || len(row) == PositionSize || row[18] == None && row[19] == None {
		return p, err
	}
	return p.WithFaceUp(asGiven(row[18]), asGiven(row[19]))
}

// unpackKeys fills keys from a row, or returns the column of a bad one.
func unpackKeys(keys []game.Key, row []byte) (int, error) {
	for column, key := range row {
		if keys[column] = game.Key(key); game.Key(key) > game.Enter && key != None {
			return column, fmt.Errorf("%d is not a key; they count from 0 to %d", key, uint(game.Enter))
		}
	}
	return 0, nil
}

// asGiven returns the number that a caller packed, so that an error quotes that.
func asGiven(b byte) int {
	if b == None {
		return -1
	}
	return int(b)
}

// PackKeys returns a byte for each key that text names.
func PackKeys(text string) ([]byte, error) {
	keys, err := game.ParseKeys(text)
	return asBytes{}.keys(nil, keys), err
}

// PrintStates writes each position as a packed state.
func PrintStates(w io.Writer, positions Games) error {
	return Request{}.printer(asBytes{}).add("", itself).Print(w, nil, positions)
}

// To the table None is a key that does nothing, and so loses 1. It is spared those at the end,
// which are most of a row when one game is far longer than the others.
var packedLosses = &question{losses.name, needsPosition, func(dst []byte, f form, s *subject) []byte {
	played := s.keys
	for len(played) > 0 && played[len(played)-1] == None {
		played = played[:len(played)-1]
	}
	losses := s.table.Losses(s.position, played)
	for i, key := range played {
		if key == None {
			losses[i] = 0
		}
	}
	return append(f.numbers(dst, losses), make([]byte, len(s.keys)-len(played))...)
}}

// asBytes fills each line up to a width.
type asBytes struct{ width int }

func (asBytes) number(dst []byte, n int) []byte { return append(dst, byte(n)) }

func (asBytes) numbers(dst []byte, ns []int) []byte {
	for _, n := range ns {
		dst = append(dst, byte(n))
	}
	return dst
}

func (f asBytes) keys(dst []byte, keys []game.Key) []byte {
	for _, key := range keys {
		dst = append(dst, byte(key))
	}
	for range f.width - len(keys) {
		dst = append(dst, None)
	}
	return dst
}

func (asBytes) position(dst []byte, p game.Position) []byte {
	for _, cells := range p.Grid() {
		dst = append(dst, byte(cells[0]), byte(cells[1]), byte(cells[2]), byte(cells[3]))
	}
	row, col := p.Cursor()
	if upRow, upCol, up := p.FaceUp(); up {
		return append(dst, byte(row), byte(col), byte(upRow), byte(upCol))
	}
	return append(dst, byte(row), byte(col), None, None)
}
