package game

import "fmt"

// String returns the position as the published problem writes its arguments, such as
// "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0". If a card is face up,
// " face_up=ROW,COL" follows.
func (p Position) String() string {
	row, col := p.Cursor()
	text := fmt.Appendf(p.appendGrid(nil), ",%d,%d", row, col)
	if row, col, ok := p.FaceUp(); ok {
		text = fmt.Appendf(text, " face_up=%d,%d", row, col)
	}
	return string(text)
}

// MarshalJSON returns an object with "board", "r" and "c", and "face_up" as [row, col]
// if a card is face up.
func (p Position) MarshalJSON() ([]byte, error) {
	row, col := p.Cursor()
	text := fmt.Appendf(p.appendGrid([]byte(`{"board":`)), `,"r":%d,"c":%d`, row, col)
	if row, col, ok := p.FaceUp(); ok {
		text = fmt.Appendf(text, `,"face_up":[%d,%d]`, row, col)
	}
	return append(text, '}'), nil
}

func (p Position) appendGrid(text []byte) []byte {
	before := '['
	for _, cells := range p.Grid() {
		text = fmt.Appendf(text, "%c[%d,%d,%d,%d]", before, cells[0], cells[1], cells[2], cells[3])
		before = ','
	}
	return append(text, ']')
}
