package board

import "strconv"

// String is game.Position.String.
func (p Position) String() string {
	text := appendCell(append(p.appendGrid(make([]byte, 0, 96)), ','), p.Cursor(), ",")
	if up, ok := p.FaceUp(); ok {
		text = appendCell(append(text, " face_up="...), up, ",")
	}
	return string(text)
}

// MarshalJSON is game.Position.MarshalJSON.
func (p Position) MarshalJSON() ([]byte, error) {
	text := p.appendGrid(append(make([]byte, 0, 128), `{"board":`...))
	text = appendCell(append(text, `,"r":`...), p.Cursor(), `,"c":`)
	if up, ok := p.FaceUp(); ok {
		text = append(appendCell(append(text, `,"face_up":[`...), up, ","), ']')
	}
	return append(text, '}'), nil
}

func (p Position) appendGrid(text []byte) []byte {
	for c, picture := range p.Pictures() {
		switch {
		case c == 0:
			text = append(text, "[["...)
		case c%4 == 0:
			text = append(text, "],["...)
		default:
			text = append(text, ',')
		}
		text = strconv.AppendUint(text, uint64(picture), 10)
	}
	return append(text, "]]"...)
}

// appendCell appends the row and the column of c, with some text between them.
func appendCell(text []byte, c Cell, between string) []byte {
	return append(append(append(text, '0'+byte(c/4)), between...), '0'+byte(c%4))
}
