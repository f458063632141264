package notation

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
)

// A Position is a game.Position, which cannot be named here: package game imports this one.
type Position[P any] interface {
	FaceUp() (row, col int, ok bool)
	WithFaceUp(row, col int) (P, error)
}

// Rules is game.NewPosition.
type Rules[P Position[P]] func(grid [4][4]int, row, col int) (P, error)

// PositionOf returns the position of a record, or an [*Error] if it breaks the rules.
func PositionOf[P Position[P]](r *Record, rules Rules[P]) (P, error) {
	p, err := rules([4][4]int(r.numbers[:]), r.numbers[4][0], r.numbers[4][1])
	if err == nil && r.has&faceUp != 0 {
		p, err = p.WithFaceUp(r.numbers[4][2], r.numbers[4][3])
	}
	if err != nil {
		return p, &Error{Line: r.Line, Err: err}
	}
	return p, nil
}

// Read returns the positions in r, with errors as [Records] has them.
func Read[P Position[P]](r io.Reader, format Format, rules Rules[P]) iter.Seq2[P, error] {
	return func(yield func(P, error) bool) {
		for record, err := range Records(r, format) {
			var p P
			if err == nil {
				p, err = PositionOf(record, rules)
			}
			if !yield(p, err) {
				return
			}
		}
	}
}

// Parse reads text that holds exactly one position. The error is an [*Error], whose message
// gives the line only if the text has more than one.
func Parse[P Position[P]](text string, format Format, rules Rules[P]) (p P, err error) {
	record, err := onlyRecord(text, format)
	if err == nil {
		p, err = PositionOf(&record, rules)
	}
	if bad, ok := errors.AsType[*Error](err); ok {
		bad.noLine = !strings.ContainsAny(strings.TrimRight(text, "\r\n"), "\r\n")
	} else if err != nil {
		err = &Error{Line: 1, Err: err, noLine: true}
	}
	return p, err
}

func onlyRecord(text string, format Format) (only Record, _ error) {
	// A plain line needs no reader, which takes far longer to set up than the line to read.
	plain := Record{Line: 1}
	size := plain.readPlain(text + "\n")
	if format == Auto && size >= max(len(text), 1) {
		return plain, nil
	}
	for record, err := range Records(strings.NewReader(text), format) {
		if err != nil {
			return only, err
		} else if only.Line > 0 {
			return only, &Error{Line: record.Line, Err: errors.New("a second position starts here; give exactly one")}
		}
		only = *record
	}
	return only, nil
}

// WithFaceUp returns p with the card at "ROW,COL" face up, for a flag or a parameter that
// stands beside the position. name is what the errors call it. Empty text leaves p as it is.
func WithFaceUp[P Position[P]](p P, name, cell string) (P, error) {
	if cell == "" {
		return p, nil
	}
	var r Record
	err := r.setText(faceUp, cell)
	if err != nil || r.has == 0 {
		return p, fmt.Errorf("%s is %.40q; it takes ROW,COL, such as 0,3", name, cell)
	}
	row, col := r.numbers[4][2], r.numbers[4][3]
	if upRow, upCol, up := p.FaceUp(); up && (upRow != row || upCol != col) {
		return p, fmt.Errorf("%s is %d,%d, but the position has %d,%d face up; only one card can be", name, row, col, upRow, upCol)
	}
	return p.WithFaceUp(row, col)
}
