package game

import (
	"strconv"

	"example.com/cardmatch/internal/engine/board"
)

// String returns the position as the published problem writes its arguments, such as
// "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0". If a card is face up,
// " face_up=ROW,COL" follows.
func (p Position) String() string {
	text := appendCell(append(p.appendGrid(make([]byte, 0, 96)), ','), p.cursor(), ",")
	if _, _, up := p.FaceUp(); up {
		text = appendCell(append(text, " face_up="...), p.up(), ",")
	}
	return string(text)
}

// MarshalJSON returns an object with "board", "r" and "c", and "face_up" as [row, col]
// if a card is face up.
func (p Position) MarshalJSON() ([]byte, error) {
	text := p.appendGrid(append(make([]byte, 0, 128), `{"board":`...))
	text = appendCell(append(text, `,"r":`...), p.cursor(), `,"c":`)
	if _, _, up := p.FaceUp(); up {
		text = append(appendCell(append(text, `,"face_up":[`...), p.up(), ","), ']')
	}
	return append(text, '}'), nil
}

// MarshalText returns [Position.String], so that a position can be the key of a JSON object.
func (p Position) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what [Parse] reads. It leaves p as it is on an error.
func (p *Position) UnmarshalText(text []byte) error {
	q, err := Parse(string(text))
	if err == nil {
		*p = q
	}
	return err
}

func (p Position) appendGrid(text []byte) []byte {
	text = append(text, '[')
	for _, cells := range p.Grid() {
		text = append(text, '[')
		for _, picture := range cells {
			text = append(strconv.AppendInt(text, int64(picture), 10), ',')
		}
		text = append(text[:len(text)-1], "],"...)
	}
	return append(text[:len(text)-1], ']')
}

// appendCell appends the row and the column of c, with some text between them.
func appendCell(text []byte, c board.Cell, between string) []byte {
	return append(append(append(text, '0'+byte(c/4)), between...), '0'+byte(c%4))
}
