package board

import "fmt"

// String is game.Position.String.
func (p Position) String() string {
	row, col := p.Cursor().RowCol()
	text := fmt.Appendf(p.appendGrid(nil), ",%d,%d", row, col)
	if up, ok := p.FaceUp(); ok {
		row, col := up.RowCol()
		text = fmt.Appendf(text, " face_up=%d,%d", row, col)
	}
	return string(text)
}

// MarshalJSON is game.Position.MarshalJSON.
func (p Position) MarshalJSON() ([]byte, error) {
	row, col := p.Cursor().RowCol()
	text := fmt.Appendf(p.appendGrid([]byte(`{"board":`)), `,"r":%d,"c":%d`, row, col)
	if up, ok := p.FaceUp(); ok {
		row, col := up.RowCol()
		text = fmt.Appendf(text, `,"face_up":[%d,%d]`, row, col)
	}
	return append(text, '}'), nil
}

func (p Position) appendGrid(text []byte) []byte {
	before := '['
	for _, cells := range p.Pictures().Grid() {
		text = fmt.Appendf(text, "%c[%d,%d,%d,%d]", before, cells[0], cells[1], cells[2], cells[3])
		before = ','
	}
	return append(text, ']')
}
