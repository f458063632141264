package ask

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/notation"
	"example.com/cardmatch/lookup"
)

// A Stream answers any number of positions, or of games, in constant memory.
type Stream struct {
	Printer   *Printer
	Format    notation.Format
	KeepGoing bool // write a line for a bad record too, and go on
}

// An Outcome is what a Stream has met.
type Outcome struct {
	Bad    int // records
	Totals Totals
}

// Run answers the records in r. No answer waits for more input, so a program may write a line
// and wait. The error is the first bad record, as a *notation.Error, unless reading or writing fails.
func (s Stream) Run(w io.Writer, t *lookup.Table, r io.Reader) (outcome Outcome, first error) {
	relay := newRelay(w, t, s.Printer)
	in := &input{relay: relay, from: r}
	var around frame
	for record, err := range notation.Records(bufio.NewReaderSize(in, 64<<10), s.Format) {
		var p game.Position
		var keys []game.Key
		if err == nil {
			p, keys, err = read(record, s.Printer.Games)
		}
		if s.Printer.Annotates && around == nil && record != nil {
			around = frameFor(record, s, in.isMarked())
		}
		if err == nil {
			relay.addWithin(around, record, p, keys)
			continue
		}
		bad, ok := errors.AsType[*notation.Error](err)
		if !ok {
			first = err
			break
		}
		outcome.Bad, first = outcome.Bad+1, cmp.Or(first, err)
		if !s.KeepGoing {
			break
		}
		if around != nil {
			relay.text = around.refuse(relay.text, record, bad)
		} else {
			relay.text = s.appendRefusal(relay.text, bad)
		}
		relay.insert(s.Printer)
	}
	err := relay.finish()
	outcome.Totals = relay.written.totals
	return outcome, cmp.Or(err, first)
}

// addWithin adds a position, in a frame if there is one. An error in writing is left to the next read.
func (r *relay) addWithin(around frame, record *notation.Record, p game.Position, keys []game.Key) {
	if around == nil {
		_ = r.add(p, keys)
		return
	}
	var printer *Printer
	r.text, printer = around.open(r.text, record, p)
	r.insert(printer)
	_ = r.add(p, keys)
	r.text = around.close(r.text, record)
}

// An input sends the positions so far on their way before each read, which may wait.
type input struct {
	relay *relay
	from  io.Reader
	start []byte // its first two bytes
}

func (in *input) Read(buf []byte) (int, error) {
	if err := in.relay.send(); err != nil {
		return 0, err
	}
	n, err := in.from.Read(buf)
	in.start = append(in.start, buf[:min(n, 2-len(in.start))]...)
	return n, err
}

// isMarked reports whether the input starts with a byte-order mark.
func (in *input) isMarked() bool {
	return slices.Contains([]string{"\xef\xbb", "\xff\xfe", "\xfe\xff"}, string(in.start))
}

func (s Stream) appendRefusal(dst []byte, bad *notation.Error) []byte {
	if s.Printer.form != (asJSON{}) {
		return fmt.Appendln(dst, "error:", bad)
	}
	object, _ := json.Marshal(Refusal{bad.Err.Error(), bad.Line}) // it never fails
	return append(append(dst, object...), '\n')
}

// A Refusal is the JSON that stands for an answer that could not be given.
type Refusal struct {
	Error string `json:"error"`
	Line  int    `json:"line,omitempty"`
}

// RefusalOf gives the line of a bad position apart, just where the error's own text would give it.
func RefusalOf(err error) Refusal {
	if bad, ok := errors.AsType[*notation.Error](err); ok && bad.Error() != bad.Err.Error() {
		return Refusal{bad.Err.Error(), bad.Line}
	}
	return Refusal{Error: err.Error()}
}

// ReadList returns all the positions in text, or all the games, or else the first error.
func ReadList(text []byte, games bool) (*List, error) {
	// Growing by steps would leave five times as much garbage. Few positions are written shorter.
	const shortPosition = len("1122 3344 5566 7788 0 0\n")
	list := &List{positions: make([]game.Position, 0, len(text)/shortPosition+1)}
	for record, err := range notation.Records(bytes.NewReader(text), notation.Auto) {
		if err != nil {
			return nil, err
		}
		p, keys, err := read(record, games)
		if err != nil {
			return nil, err
		}
		list.add(p, keys, games)
	}
	return list, nil
}

var errNoKeys = errors.New(`this game has no field "keys"; give JSON or a table, with a position and its keys in each record`)

// read returns the position of a record, and its keys if it is a game. An error is a *notation.Error.
func read(r *notation.Record, isGame bool) (p game.Position, keys []game.Key, err error) {
	if p, err = notation.PositionOf(r, game.NewPosition); err != nil || !isGame {
		return p, nil, err
	}
	if !r.HasKeys {
		return p, nil, &notation.Error{Line: r.Line, Err: errNoKeys}
	}
	if keys, err = game.ParseKeys(r.Keys); err != nil {
		return p, nil, &notation.Error{Line: r.Line, Err: err}
	}
	return p, keys, nil
}
