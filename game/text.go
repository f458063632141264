package game

import (
	"strconv"

	"example.com/cardmatch/internal/engine/board"
)

// String returns the position as the published problem writes its arguments, such as
// "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0". If a card is face up,
// " face_up=ROW,COL" follows.
func (p Position) String() string {
	text, _ := p.AppendText(make([]byte, 0, 96))
	return string(text)
}

// AppendText appends [Position.String] to dst. It never fails.
func (p Position) AppendText(dst []byte) ([]byte, error) {
	row, col := digits(p.cursor())
	dst = append(p.appendGrid(dst), ',', row, ',', col)
	if _, _, up := p.FaceUp(); up {
		row, col = digits(p.up())
		dst = append(append(dst, " face_up="...), row, ',', col)
	}
	return dst, nil
}

// AppendJSON appends an object with "board", "r" and "c", and "face_up" as [row, col]
// if a card is face up.
func (p Position) AppendJSON(dst []byte) []byte {
	row, col := digits(p.cursor())
	dst = p.appendGrid(append(dst, `{"board":`...))
	dst = append(append(dst, `,"r":`...), row)
	dst = append(append(dst, `,"c":`...), col)
	if _, _, up := p.FaceUp(); up {
		row, col = digits(p.up())
		dst = append(append(dst, `,"face_up":[`...), row, ',', col, ']')
	}
	return append(dst, '}')
}

// MarshalJSON returns the object of [Position.AppendJSON].
func (p Position) MarshalJSON() ([]byte, error) { return p.AppendJSON(make([]byte, 0, 128)), nil }

// MarshalText returns [Position.String], so that a position can be the key of a JSON object.
func (p Position) MarshalText() ([]byte, error) { return p.AppendText(make([]byte, 0, 96)) }

// UnmarshalText reads what [Parse] reads. It leaves p as it is on an error.
func (p *Position) UnmarshalText(text []byte) error {
	q, err := Parse(string(text))
	if err == nil {
		*p = q
	}
	return err
}

// appendGrid fills in a form if each picture is one digit, as nearly all are.
func (p Position) appendGrid(dst []byte) []byte {
	const form, eachByte = "[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]", 0x0101010101010101
	// A byte is under 10 if it is under 16 both before and after 6 is added.
	if (p.low|p.high|(p.low+6*eachByte)|(p.high+6*eachByte))&(0xf0*eachByte) != 0 {
		return p.appendAnyGrid(dst)
	}
	dst = append(dst, form...)
	text := (*[len(form)]byte)(dst[len(dst)-len(form):])
	low, high := p.low+'0'*eachByte, p.high+'0'*eachByte
	for i := 2; i < 10; i += 2 {
		text[i], text[i+10], text[i+20], text[i+30] = byte(low), byte(low>>32), byte(high), byte(high>>32)
		low, high = low>>8, high>>8
	}
	return dst
}

func (p Position) appendAnyGrid(dst []byte) []byte {
	dst = append(dst, '[')
	for _, cells := range p.Grid() {
		dst = append(dst, '[')
		for _, picture := range cells {
			dst = append(strconv.AppendInt(dst, int64(picture), 10), ',')
		}
		dst = append(dst[:len(dst)-1], "],"...)
	}
	return append(dst[:len(dst)-1], ']')
}

func digits(c board.Cell) (row, col byte) { return '0' + byte(c/4), '0' + byte(c%4) }
